/** What lasts from one interview to the next. */
import * as v from 'valibot';
import { toAskAgain } from '../../../course/mock/interview';
import { paramsOf, roleSchema, type InterviewId, type Role } from '../../../course/mock/link';
import { progressStore } from '../../../player/progress.svelte';
import { hrefOf } from '../../../player/route.svelte';

/** Short enough to read out to a friend. */
const SEEDS_DRAWN = 100_000;

export const record = progressStore(
  'mock',
  v.object({ ...roleSchema.entries, missed: v.optional(v.array(v.string()), []) }),
);

/** A miss is kept, the latest first, until the item is answered rightly. */
export function noteAnswer(id: string, isRight: boolean): void {
  const others = record.current.missed.filter((other) => other !== id);
  record.current = { ...record.current, missed: isRight ? others : [id, ...others] };
}

/** The misses that the next interview asks again. */
export function missedFor(role: Role): string[] {
  return toAskAgain(record.current.missed, role);
}

export function interviewHref(id: InterviewId): string {
  return hrefOf('interview/mock', paramsOf(id));
}

/** The same questions with no answers. Back still leads to the report. */
export function retakeHref(id: InterviewId): string {
  return hrefOf('interview/mock', { ...paramsOf(id), take: Date.now().toString(36) });
}

export function newInterviewHref({ level, stack }: Role): string {
  const seed = Math.floor(Math.random() * SEEDS_DRAWN);
  return interviewHref({ level, stack, seed, again: missedFor({ level, stack }) });
}
