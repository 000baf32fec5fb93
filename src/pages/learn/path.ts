/** The reader's way along "Interview tomorrow". Its steps count for the path, not for their lessons. */
import * as v from 'valibot';
import type { LessonId } from '../../course/lessons/catalog';
import {
  PATH,
  PATH_PARAMS,
  PATH_STEPS,
  type PathEnd,
  type PathPart,
  type PathStep,
} from '../../course/lessons/path';
import { progressStore } from '../../player/progress.svelte';
import { hrefOf, route } from '../../player/route.svelte';

const store = progressStore('path', v.object({ done: v.optional(v.array(v.string()), []) }));

function nameOf(step: PathStep | PathEnd): string {
  return typeof step === 'string' ? step : `${step.lesson}/${step.step}`;
}

export function isDone(step: PathStep | PathEnd): boolean {
  return store.current.done.includes(nameOf(step));
}

export function hasBegunPath(): boolean {
  return PATH_STEPS.some(isDone);
}

export function markDone(step: PathStep | PathEnd): void {
  if (!isDone(step)) store.current = { done: [...store.current.done, nameOf(step)] };
}

/** With no step, the two-minute answer, which follows the last one. */
export function pathHref(step: PathStep | PathEnd = 'answer'): string {
  const section = typeof step === 'string' ? 'interview' : 'learn';
  return hrefOf(`${section}/${nameOf(step)}`, PATH_PARAMS);
}

export interface PathPlace {
  readonly part: PathPart;
  readonly step: PathStep;
  readonly previous?: PathStep;
  readonly next?: PathStep;
}

/** Null unless the address asks for the path and this step is on it. */
export function placeOnPath(lesson: LessonId, number: number): PathPlace | null {
  const index = PATH_STEPS.findIndex((each) => each.lesson === lesson && each.step === number);
  const step = PATH_STEPS[index];
  const part = PATH.find(({ steps }) => steps.includes(step));
  if (route.params.path !== PATH_PARAMS.path || !part) return null;
  return { part, step, previous: PATH_STEPS[index - 1], next: PATH_STEPS[index + 1] };
}
