import * as v from 'valibot';
import { answerSchema, isRight, type Answer, type Result } from '../../../course/mock/answers';
import { turnsOf, type Turn } from '../../../course/mock/interview';
import { paramsOf, type InterviewId } from '../../../course/mock/link';
import { Kept } from '../../../player/kept.svelte';
import { noteAnswer, unfinished } from './record';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const stateSchema = v.pipe(
  v.object({
    answers: v.array(answerSchema),
    /** The turn on screen. It stays there after an answer while that answer's run is shown. */
    at: count,
    /** Options picked or put in order, and not yet given as the answer. */
    draft: v.array(count),
    elapsedMs: count,
    askedAtMs: count,
  }),
  v.check(({ answers, at }) => answers.length === at || answers.length === at + 1),
);
type State = v.InferOutput<typeof stateSchema>;

const START: State = { answers: [], at: 0, draft: [], elapsedMs: 0, askedAtMs: 0 };

/** One go at an interview. It outlives a reload, and a visit to a lesson. */
export class Sitting {
  readonly turns: readonly Turn[];
  private readonly kept: Kept<State>;

  /** `take` tells apart the goes at the same questions. The first has none. */
  constructor(
    readonly id: InterviewId,
    private readonly take = '',
  ) {
    this.turns = turnsOf(id);
    // With the items in its name, kept answers never meet another release's questions.
    const items = this.turns.map(({ item }) => item.id).join('.');
    this.kept = new Kept(`interview/mock/${id.seed}/${take}/${items}`, stateSchema, START);
  }

  get state(): Readonly<State> {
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
    const { answers, at, elapsedMs, askedAtMs } = this.state;
    if (answers.length > at) return;
    const { item } = this.turns[at];
    const wasRight = isRight(item, chosen);
    noteAnswer(item.id, wasRight);
    const { id, take } = this;
    unfinished().current = { ...paramsOf(id), ...(take && { take }) };
    this.change({ answers: [...answers, { chosen, tookMs: elapsedMs - askedAtMs }], draft: [] });
    if (wasRight && item.kind !== 'predict') this.goOn();
  }

  goOn(): void {
    this.change({ at: this.state.answers.length, askedAtMs: this.state.elapsedMs });
    if (this.isOver) unfinished().current = null;
  }

  addTime(ms: number): void {
    this.change({ elapsedMs: this.state.elapsedMs + ms });
  }

  private change(changes: Partial<State>): void {
    this.kept.current = { ...this.state, ...changes };
  }
}
