const PAINT_MS = 40;
const REST_MS = 250;
const LONGEST_MS = 1000;

/** When to rewrite the address. That is slow, and Safari refuses more than a few a second. */
export class SaveTimer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the save that is planned may still be put off. */
  private canWait = true;
  private changedAt = -Infinity;
  private savedAt = -Infinity;

  constructor(private readonly save: () => void) {}

  /** One change is saved once it is painted. A burst is saved each second, and when it rests. */
  afterChange(): void {
    const now = performance.now();
    const isInBurst = now - this.changedAt < REST_MS && now - this.savedAt < LONGEST_MS;
    this.changedAt = now;
    if (!this.canWait) return;
    this.saveIn(isInBurst ? REST_MS : PAINT_MS);
    this.canWait = isInBurst;
  }

  /** Only the clock has moved the run on. */
  afterTick(): void {
    if (this.timer === undefined) this.saveIn(LONGEST_MS);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.canWait = true;
  }

  private saveIn(delayMs: number): void {
    this.cancel();
    this.timer = setTimeout(() => {
      this.cancel();
      this.savedAt = performance.now();
      this.save();
    }, delayMs);
  }
}
