/** The interview that was answered last, so that any tab can carry on with it or show its report. */
import * as v from 'valibot';
import { answerSchema } from '../../../course/mock/answers';
import { progressStore } from '../../../player/progress.svelte';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const sittingSchema = v.pipe(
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
export type SittingState = v.InferOutput<typeof sittingSchema>;

const interviewSchema = v.object({
  name: v.string(),
  params: v.record(v.string(), v.string()),
  isOver: v.boolean(),
  state: sittingSchema,
});

export const lastInterview = progressStore(
  'last-mock',
  v.object({ interview: v.optional(interviewSchema) }),
);
