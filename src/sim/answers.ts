/** What users got over a span of time. The chart draws this, and lessons quote it. */
import { sampleIntervalMs } from './sample';
import { answered, meanWaitingMs, noTotals, stillWaiting, type Totals } from './totals';

/** From the best to the worst. */
export const ANSWERS = ['succeeded', 'fallback', 'faked', 'waiting', 'refused', 'failed'] as const;
export type Answer = (typeof ANSWERS)[number];

export interface Answers {
  /** They add up to 1. */
  readonly shares: Readonly<Record<Answer, number>>;
  /** The mean wait for an answer, or so far for those who have none. */
  readonly waitMs: number;
}

/** How far back the present reaches. */
export const PRESENT_MS = 3000;
/** A shorter wait is just a call on its way. */
const NOTICED_WAIT_MS = 1000;
/** Fewer than this may be left waiting by the chance of when they came. */
const SMALLEST_PILE = 5;
const NOBODY = { succeeded: 0, fallback: 0, faked: 0, waiting: 0, refused: 0, failed: 0 };

/** Those who came in a burst and still wait, as long as they are most of all users. */
function crowdOf(totals: Totals): number {
  const waiting = stillWaiting(totals);
  return waiting >= SMALLEST_PILE && waiting > answered(totals) ? waiting : 0;
}

/** `now` is the time of `after`. Null if nobody was answered, or came and was kept waiting. */
export function answersBetween(before: Totals, after: Totals, now: number): Answers | null {
  const gain = (total: keyof Totals): number => after[total] - before[total];
  const users = answered(after) - answered(before);
  const waitMs = meanWaitingMs(after, now);
  const joined = gain('offered') > 0 ? gain('offered') - users : crowdOf(after);
  const unanswered = waitMs >= NOTICED_WAIT_MS ? joined : 0;
  if (users === 0) return unanswered > 0 ? { shares: { ...NOBODY, waiting: 1 }, waitMs } : null;
  // The few who get through a growing queue do not speak for the many who join it.
  const waiting = unanswered > users && unanswered >= SMALLEST_PILE ? unanswered : 0;
  const all = users + waiting;
  // A refusal that a fallback made up for is not among the errors.
  const refused = Math.min(gain('errors'), gain('rejected'));
  // Users who got no thread waited for nothing, and would make a starved caller look fast.
  const served = users - gain('rejectedByThreads');
  const waited = gain('userLatencyMs') + (waiting > 0 ? waiting * waitMs : 0);
  return {
    shares: {
      succeeded: gain('succeeded') / all,
      fallback: gain('degraded') / all,
      faked: gain('faked') / all,
      waiting: waiting / all,
      refused: refused / all,
      failed: (gain('errors') - refused) / all,
    },
    waitMs: waited > 0 ? waited / (served + waiting) : 0,
  };
}

/**
 * What users are getting at `now`: the last few seconds, or more where those saw nobody.
 * `totalsAt` is asked only about moments that a run of that duration samples.
 */
export function presentAnswers(
  totals: Totals,
  now: number,
  durationMs: number,
  totalsAt: (t: number) => Totals,
): Answers | null {
  const intervalMs = sampleIntervalMs(durationMs);
  function inLast(spanMs: number): Answers | null {
    const since = Math.floor((now - spanMs) / intervalMs) * intervalMs;
    return answersBetween(spanMs < now ? totalsAt(since) : noTotals(), totals, now);
  }

  /** Looks for a span between the two in which users came, and nobody was answered. */
  function waitingAlone(emptyMs: number, answeredMs: number): Answers | null {
    const spanMs = (emptyMs + answeredMs) / 2;
    const answers = inLast(spanMs);
    if (answers?.shares.waiting === 1) return answers;
    if (answeredMs - emptyMs < intervalMs) return null;
    return answers ? waitingAlone(emptyMs, spanMs) : waitingAlone(spanMs, answeredMs);
  }

  const present = inLast(PRESENT_MS);
  if (present) return present;
  for (let spanMs = 2 * PRESENT_MS; spanMs < 2 * now; spanMs *= 2) {
    const answers = inLast(spanMs);
    if (!answers) continue;
    // Earlier answers do not speak for those who came after them and still wait.
    const mayHideWaiting = stillWaiting(totals) > 0 && answers.shares.waiting < 1;
    return mayHideWaiting ? (waitingAlone(spanMs / 2, spanMs) ?? answers) : answers;
  }
  return null;
}
