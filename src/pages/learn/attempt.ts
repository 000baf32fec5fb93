import * as v from 'valibot';
import type { Prediction, Step, Text } from '../../course/lessons/lesson';

/** The reader's go at one step: the guess, or the work on the task. */
export interface Attempt {
  readonly guess: number | null;
  /** Whether the guess has been played out, or the task is done. */
  readonly isSettled: boolean;
  /** Whether the reader has changed anything. */
  readonly isTouched: boolean;
  /** Whether the task is done by pressing buttons, one after another. */
  readonly isLive?: boolean;
  /** Set once a change has been judged, and falls short. */
  readonly whyNot: Text | undefined;
  choose(option: number): void;
  skip(): void;
  showMe(): void;
  startOver(): void;
}

/** A kept guess must be one of the step's options. */
export function guessSchema(step: {
  readonly predict?: Prediction<never>;
}): v.GenericSchema<unknown, number | null> {
  return v.nullable(v.picklist([...(step.predict?.options.keys() ?? [])]));
}

/** A step's table, note and sources could give its answer away, so they wait for it. */
export function showsExtras({ predict, task }: Step, attempt: Attempt): boolean {
  return attempt.isSettled || !(predict ?? task);
}
