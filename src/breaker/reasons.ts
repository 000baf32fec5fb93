/** Why a breaker did what it did, as data. Every sentence on screen is worded from these. */
import type { EdgeName } from './machine';
import type { State } from './states';

export type Measure = 'failureRate' | 'slowRate' | 'errorCount' | 'streak' | 'dropChance';

/** Whether a measure is a number of calls. The others are percentages. */
export function isCount(measure: Measure): boolean {
  return measure === 'errorCount' || measure === 'streak';
}

/** One measure held against its threshold. Rates are percentages. */
export interface Reading {
  readonly measure: Measure;
  /** The failed or slow calls among `calls`. */
  readonly count: number;
  readonly calls: number;
  readonly minimum: number;
  readonly value: number;
  readonly threshold: number;
  /** Whether reaching the threshold is enough (≥), or it must be exceeded (>). */
  readonly inclusive: boolean;
  /** True only when there are enough calls too. */
  readonly crossed: boolean;
  /** Set on a reading of probes of which every one must succeed. */
  readonly allMustPass?: boolean;
}

export interface Move {
  readonly t: number;
  readonly from: State;
  readonly to: State;
  readonly edge: EdgeName | 'operate' | 'restart';
  readonly until: number;
  readonly reading: Reading | null;
}

export type Admission =
  | { readonly permitted: true; readonly rule: 'closed' | 'unguarded' | 'forcedClosed' | 'trial' }
  | { readonly permitted: true; readonly rule: 'probe'; readonly permitsLeft: number }
  | { readonly permitted: false; readonly rule: 'waiting'; readonly remainingMs: number }
  | { readonly permitted: false; readonly rule: 'noPermit'; readonly permits: number }
  | { readonly permitted: false; readonly rule: 'forcedOpen' }
  | { readonly permitted: false; readonly rule: 'trippedNow'; readonly reading: Reading }
  /** `chance` is that of being dropped, from 0 to 1, as this call met it. */
  | {
      readonly permitted: true;
      readonly rule: 'unthrottled' | 'forcedPass' | 'spared';
      readonly chance: number;
    }
  | { readonly permitted: false; readonly rule: 'dropped'; readonly chance: number };

export const ADMITTED: Admission = { permitted: true, rule: 'closed' };
export const FORCED_OPEN: Admission = { permitted: false, rule: 'forcedOpen' };

export function isProbe(admission: Admission | null): boolean {
  return admission?.rule === 'probe' || admission?.rule === 'trial';
}

export type Counted = 'success' | 'failure' | 'ignored';

/** How a result was sorted, and by which rule. */
export interface Sorting {
  readonly counted: Counted;
  readonly by:
    | 'returned'
    | 'thrown'
    | 'recordList'
    | 'notOnRecordList'
    | 'ignoreList'
    | 'badRequest'
    | 'excluded'
    | 'onlyDuration';
}

export const RETURNED: Sorting = { counted: 'success', by: 'returned' };
export const THROWN: Sorting = { counted: 'failure', by: 'thrown' };

export type VerdictRule =
  | 'ignored'
  | 'notRecorded'
  | 'belowMinimum'
  | 'underThreshold'
  | 'tripped'
  | 'lateWhileOpen'
  | 'metricsOnly'
  | 'awaitingProbes'
  | 'probesPassed'
  | 'probesFailed'
  | 'awaitingSnapshot'
  | 'notAsked'
  | 'oldGeneration'
  | 'bucketGone'
  | 'weighed'
  | 'successCloses';

export interface Verdict {
  readonly rule: VerdictRule;
  readonly sorting: Sorting;
  readonly slow: boolean;
  /** The measure that decided, or else the one nearest its threshold. */
  readonly reading: Reading | null;
  /** The ring slot written, or null where the window is no ring. */
  readonly slot: number | null;
  /** The marks of the result that it overwrote; see `windows/marks`. */
  readonly evicted: number;
}

/** A verdict for a window without slots. */
export function plainVerdict(
  rule: VerdictRule,
  sorting: Sorting,
  slow = false,
  reading: Reading | null = null,
): Verdict {
  return { rule, sorting, slow, reading, slot: null, evicted: 0 };
}

const RULE_OF_EDGE: Partial<Record<Move['edge'], VerdictRule>> = {
  trip: 'tripped',
  probesPass: 'probesPassed',
  probesFail: 'probesFailed',
  successCloses: 'successCloses',
};

/** Names what the machine did with a result: the edge that it took, or why it stayed in `state`. */
export function verdictRule(move: Move | null, state: State, reading?: Reading): VerdictRule {
  const ofEdge = move && RULE_OF_EDGE[move.edge];
  if (ofEdge) return ofEdge;
  if (state === 'OPEN') return 'lateWhileOpen';
  if (state === 'HALF_OPEN') return 'awaitingProbes';
  if (state !== 'CLOSED') return 'metricsOnly';
  if (!reading) return 'awaitingSnapshot';
  return reading.calls < reading.minimum ? 'belowMinimum' : 'underThreshold';
}
