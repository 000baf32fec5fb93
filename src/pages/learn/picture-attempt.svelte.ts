import * as v from 'valibot';
import type { Prediction, Task, Text } from '../../course/lessons/lesson';
import { missOf } from '../../course/lessons/why-not';
import { Kept } from '../../player/kept.svelte';
import { movesFreely } from '../../viz/motion';
import { guessSchema, type Attempt } from './attempt';
import type { Picture } from './pictures';

interface Pictured<Value, Seen> {
  readonly from: Value;
  readonly to: Value;
  readonly predict?: Prediction<Seen>;
  readonly task?: Task<Seen, Value>;
}

/** An attempt at a picture that has a value instead of a clock. */
export class PictureAttempt<Value, Seen> implements Attempt {
  /** What the picture shows now. */
  value: Value;
  /** Where it has been told to start and to go. Being told again starts it afresh. */
  order: { readonly start: Value; readonly target: Value };
  private isPlaying = $state(false);
  private hasPlayedOut = $state(false);
  /** While the picture plays, this has the value that it will come to rest at. */
  private readonly work: Kept<{ guess: number | null; value: Value }>;

  constructor(
    name: string,
    private readonly step: Pictured<Value, Seen>,
    private readonly picture: Picture<Value, Seen>,
  ) {
    const schema = v.object({ guess: guessSchema(step), value: picture.schema });
    this.work = new Kept(name, schema as v.GenericSchema<unknown, typeof this.work.current>, {
      guess: null,
      value: step.from,
    });
    const { guess, value } = this.work.current;
    this.value = $state.raw(value);
    this.order = $state.raw({ start: value, target: value });
    this.hasPlayedOut = guess !== null;
  }

  get guess(): number | null {
    return this.work.current.guess;
  }

  get isTouched(): boolean {
    return String(this.value) !== String(this.step.from);
  }

  get isSettled(): boolean {
    return this.step.task?.isDone(this.picture.see(this.value)) ?? this.hasPlayedOut;
  }

  get whyNot(): Text | undefined {
    const { task } = this.step;
    if (!task || !this.isTouched || this.isPlaying || this.isSettled) return undefined;
    const seen = this.picture.see(this.value);
    return missOf(task, seen) ?? this.picture.account(seen);
  }

  report(value: Value, isPlaying = false): void {
    this.value = value;
    this.isPlaying = isPlaying;
    if (isPlaying) return;
    this.work.current = { guess: this.guess, value };
    this.hasPlayedOut = this.guess !== null;
  }

  choose(option: number): void {
    this.work.current = { ...this.work.current, guess: option };
    this.show(this.step.to);
  }

  skip(): void {
    this.show(this.step.to, false);
  }

  showMe(): void {
    if (this.step.task) this.show(this.step.task.solution);
  }

  startOver(): void {
    this.show(this.step.from, false);
  }

  private show(target: Value, mayPlay = true): void {
    const plays = mayPlay && this.picture.isAnimated && movesFreely();
    this.work.current = { guess: this.guess, value: target };
    this.order = { start: plays ? this.step.from : target, target };
    this.report(this.order.start, plays);
  }
}
