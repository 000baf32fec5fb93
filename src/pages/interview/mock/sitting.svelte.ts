import { isRight, type Answer, type Result } from '../../../course/mock/answers';
import { turnsOf, type Turn } from '../../../course/mock/interview';
import { paramsOf, type InterviewId } from '../../../course/mock/link';
import { Kept } from '../../../player/kept.svelte';
import { markDone } from '../../learn/path';
import { lastInterview, sittingSchema, type SittingState } from './last-interview';
import { noteAnswer } from './record';

const START: SittingState = { answers: [], at: 0, draft: [], elapsedMs: 0, askedAtMs: 0 };

function progressOf({ answers, at }: SittingState): number {
  return answers.length + at;
}

/** One go at an interview. It outlives a reload, and a visit to a lesson. */
export class Sitting {
  readonly turns: readonly Turn[];
  private readonly name: string;
  private readonly kept: Kept<SittingState>;

  /** `take` tells apart the goes at the same questions. The first has none. */
  constructor(
    readonly id: InterviewId,
    private readonly take = '',
  ) {
    this.turns = turnsOf(id);
    // With the items in its name, kept answers never meet another release's questions.
    const items = this.turns.map(({ item }) => item.id).join('.');
    this.name = `interview/mock/${id.seed}/${take}/${items}`;
    this.kept = new Kept(this.name, sittingSchema, START);
    this.catchUp();
  }

  get state(): Readonly<SittingState> {
    return this.kept.current;
  }

  get isOver(): boolean {
    return this.state.at >= this.turns.length;
  }

  get results(): Result[] {
    return this.state.answers.map(({ chosen, tookMs }, index) => {
      const { item } = this.turns[index];
      return { item, isRight: isRight(item, chosen), tookMs };
    });
  }

  toggle(option: number): void {
    const { draft } = this.state;
    const others = draft.filter((other) => other !== option);
    this.change({ draft: draft.includes(option) ? others : [...draft, option] });
  }

  /** A right answer leads straight on, unless it is a prediction, which is then played. */
  answer(chosen: Answer['chosen']): void {
    if (this.catchUp()) return;
    const { answers, at, elapsedMs, askedAtMs } = this.state;
    if (answers.length > at) return;
    const { item } = this.turns[at];
    const wasRight = isRight(item, chosen);
    noteAnswer(item.id, wasRight);
    this.change({ answers: [...answers, { chosen, tookMs: elapsedMs - askedAtMs }], draft: [] });
    if (wasRight && item.kind !== 'predict') this.goOn();
    else this.saveAsLast();
  }

  goOn(): void {
    if (this.catchUp()) return;
    this.change({ at: this.state.answers.length, askedAtMs: this.state.elapsedMs });
    this.saveAsLast();
    if (this.isOver) markDone('mock');
  }

  addTime(ms: number): void {
    this.change({ elapsedMs: this.state.elapsedMs + ms });
  }

  /** Takes up this interview where another tab has got further, and says whether one has. */
  private catchUp(): boolean {
    const { interview } = lastInterview.current;
    if (interview?.name !== this.name || interview.state.answers.length > this.turns.length)
      return false;
    if (progressOf(interview.state) <= progressOf(this.state)) return false;
    this.kept.current = interview.state;
    return true;
  }

  private saveAsLast(): void {
    const { id, take, name, isOver, state } = this;
    const params = { ...paramsOf(id), ...(take && { take }) };
    lastInterview.current = { interview: { name, params, isOver, state } };
  }

  private change(changes: Partial<SittingState>): void {
    this.kept.current = { ...this.state, ...changes };
  }
}
