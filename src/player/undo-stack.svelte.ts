const DEPTH = 200;

export interface UndoSteps<Value> {
  readonly past: Value[];
  readonly future: Value[];
}

/** The values before and after the present one. */
export class UndoStack<Value> {
  private past = $state.raw<Value[]>([]);
  private future = $state.raw<Value[]>([]);
  private gesture: unknown;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get steps(): UndoSteps<Value> {
    return { past: this.past, future: this.future };
  }

  set steps({ past, future }: UndoSteps<Value>) {
    this.past = past;
    this.future = future;
    this.gesture = undefined;
  }

  /** Whether an edit belongs to the same drag as the last one. */
  continues(gesture: unknown): boolean {
    return gesture !== undefined && gesture === this.gesture;
  }

  remember(present: Value, gesture: unknown): void {
    if (!this.continues(gesture)) this.past = [...this.past.slice(1 - DEPTH), present];
    this.future = [];
    this.gesture = gesture;
  }

  undo(present: Value): Value {
    if (!this.canUndo) return present;
    const previous = this.past[this.past.length - 1];
    this.past = this.past.slice(0, -1);
    this.future = [present, ...this.future];
    this.gesture = undefined;
    return previous;
  }

  redo(present: Value): Value {
    const [next = present, ...rest] = this.future;
    if (this.canRedo) this.past = [...this.past, present];
    this.future = rest;
    return next;
  }

  clear(): void {
    this.steps = { past: [], future: [] };
  }
}
