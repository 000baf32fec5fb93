import { isRefusal, type Ending } from './call';

/** Running counts for one dependency. */
export interface Totals {
  /** Original calls. The next three say how each ended; a fallback changes none of them. */
  offered: number;
  succeeded: number;
  failed: number;
  rejected: number;
  /** Of `failed` and `rejected`, by how the last attempt ended. */
  timedOut: number;
  rejectedByThreads: number;
  rejectedByBreaker: number;
  rejectedByRateLimiter: number;
  rejectedByBulkhead: number;

  /** What users got besides `succeeded`: a fallback's answer, a faked success, or an error. */
  degraded: number;
  faked: number;
  errors: number;
  /** Summed over those four kinds of answer. */
  userLatencyMs: number;
  /** The arrival times of the users who are still waiting, summed. */
  waitingSinceMs: number;
  /** Jobs that the `queue` fallback holds, and those it has since delivered. */
  backlog: number;
  delivered: number;

  /** Attempts that reached this service, retries and others' fallback calls included. */
  attempts: number;
  /** Those of them that ended in an error or a timeout, or hang for ever. */
  failuresLetThrough: number;
  /** Attempts that the breaker refused and the service would have answered well. */
  goodCallsRefused: number;
  /** Attempts that this service finished after their caller, or any before it, had given up. */
  wasted: number;
  /** Times that it did a call's work again, because an attempt that it also did had timed out. */
  repeated: number;
  /** Retries that the budget had no token for. */
  retriesDenied: number;
}

export function noTotals(): Totals {
  return {
    offered: 0,
    succeeded: 0,
    failed: 0,
    rejected: 0,
    timedOut: 0,
    rejectedByThreads: 0,
    rejectedByBreaker: 0,
    rejectedByRateLimiter: 0,
    rejectedByBulkhead: 0,
    degraded: 0,
    faked: 0,
    errors: 0,
    userLatencyMs: 0,
    waitingSinceMs: 0,
    backlog: 0,
    delivered: 0,
    attempts: 0,
    failuresLetThrough: 0,
    goodCallsRefused: 0,
    wasted: 0,
    repeated: 0,
    retriesDenied: 0,
  };
}

const REJECTED_BY = {
  threads: 'rejectedByThreads',
  breaker: 'rejectedByBreaker',
  rateLimiter: 'rejectedByRateLimiter',
  bulkhead: 'rejectedByBulkhead',
} as const;

/** Counts how a call's last attempt ended. A success is counted as its user is answered. */
export function countEnding(totals: Totals, ending: Ending): void {
  if (ending === 'success') return;
  if (isRefusal(ending)) {
    totals.rejected += 1;
    totals[REJECTED_BY[ending]] += 1;
  } else {
    totals.failed += 1;
    if (ending === 'timeout') totals.timedOut += 1;
  }
}

export function inFlight(totals: Totals): number {
  return totals.offered - totals.succeeded - totals.failed - totals.rejected;
}

export function stillWaiting(totals: Totals): number {
  return totals.offered - answered(totals);
}

/** How long the users with no answer yet have waited, on average; NaN if there are none. */
export function meanWaitingMs(totals: Totals, now: number): number {
  return now - totals.waitingSinceMs / stillWaiting(totals);
}

/** Users who have had an answer of any kind. */
export function answered(totals: Totals): number {
  return totals.succeeded + totals.degraded + totals.faked + totals.errors;
}
