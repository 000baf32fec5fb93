/** How one lane has done up to a frame. Nothing that happens after the frame counts. */
import { sum } from 'd3-array';
import { dropChanceOf } from '../../breaker/breaker';
import type { State } from '../../breaker/states';
import type { Frame } from '../../sim/frame';
import type { Sample } from '../../sim/sample';
import { transitionsOf } from '../../sim/simulate';
import type { BreakerMove } from '../../sim/world';
import { mayGoOn, outagesOf, type Outage } from './outages';

/** From the start of the latest outage to the first opening after it. */
export type TimeToOpen =
  | { readonly kind: 'took'; readonly ms: number }
  | { readonly kind: 'withoutOutage'; readonly at: number }
  | { readonly kind: 'noBreaker' | 'noOutage' | 'alreadyOpen' | 'notYet' | 'stayedClosed' };

/** From the end of the latest outage until the breaker lets every call through again. */
export type TimeToRecover =
  | { readonly kind: 'took'; readonly ms: number }
  | { readonly kind: 'noBreaker' | 'noOutage' | 'outageGoesOn' | 'notYet' | 'stayedClosed' };

export interface LaneTotals {
  readonly timeToOpen: TimeToOpen;
  readonly timeToRecover: TimeToRecover;
  /** Openings since that recovery, which show that it did not last. */
  readonly reopenings: number;
  /** False where the two times are those of starting and ceasing to drop calls by chance. */
  readonly hasStates: boolean;
  /** The counts are over the whole run so far, and over all dependencies. */
  readonly failuresLetThrough: number;
  readonly goodCallsRefused: number;
}

type Times = Pick<LaneTotals, 'timeToOpen' | 'timeToRecover'>;

/** From this time on, the breaker refuses some calls, or none. */
interface Turn {
  readonly t: number;
  readonly refuses: boolean;
}

/** HALF_OPEN still refuses most calls, so a breaker has not recovered until it leaves that too. */
function refuses(state: State): boolean {
  return state === 'OPEN' || state === 'HALF_OPEN' || state === 'FORCED_OPEN';
}

function refusesAt(transitions: readonly Turn[], t: number): boolean {
  return transitions.filter((turn) => turn.t <= t).at(-1)?.refuses ?? false;
}

function timeToRecover(
  transitions: readonly Turn[],
  { until }: Outage,
  openedAt: number,
): TimeToRecover {
  if (until === Infinity) return { kind: 'outageGoesOn' };
  // Results arrive late, so an outage can open a breaker after it has ended.
  const from = Math.max(until, openedAt);
  if (!refusesAt(transitions, from)) return { kind: 'took', ms: from - until };
  const closing = transitions.find((turn) => turn.t > from && !turn.refuses);
  return closing ? { kind: 'took', ms: closing.t - until } : { kind: 'notYet' };
}

/** A failed round of probes belongs to the opening before it. */
function openingsAfter(transitions: readonly Turn[], t: number): number {
  return transitions.filter(
    (turn, index) => turn.t > t && turn.refuses && !transitions[index - 1]?.refuses,
  ).length;
}

function timesOf(transitions: readonly Turn[], outage: Outage | undefined, t: number): Times {
  const opening = transitions.find((turn) => turn.t >= (outage?.from ?? 0) && turn.refuses);
  if (!outage) {
    return {
      timeToOpen: opening ? { kind: 'withoutOutage', at: opening.t } : { kind: 'noOutage' },
      timeToRecover: { kind: 'noOutage' },
    };
  }
  if (refusesAt(transitions, outage.from - 1)) {
    return {
      timeToOpen: { kind: 'alreadyOpen' },
      timeToRecover: timeToRecover(transitions, outage, outage.from),
    };
  }
  if (opening) {
    return {
      timeToOpen: { kind: 'took', ms: opening.t - outage.from },
      timeToRecover: timeToRecover(transitions, outage, opening.t),
    };
  }
  return outage.until === Infinity
    ? { timeToOpen: { kind: 'notYet' }, timeToRecover: { kind: 'outageGoesOn' } }
    : {
        timeToOpen: { kind: mayGoOn(outage, t) ? 'notYet' : 'stayedClosed' },
        timeToRecover: { kind: 'stayedClosed' },
      };
}

/** The two times are those of the breaker that guards `dependency`. One with no states needs `samples`. */
export function laneTotals(
  frame: Frame,
  moves: readonly BreakerMove[],
  dependency = 0,
  samples: readonly Sample[] = [],
): LaneTotals {
  const counts = {
    failuresLetThrough: sum(frame.dependencies, ({ totals }) => totals.failuresLetThrough),
    goodCallsRefused: sum(frame.dependencies, ({ totals }) => totals.goodCallsRefused),
  };
  const { breaker } = frame.dependencies[dependency];
  if (breaker < 0) {
    return {
      ...counts,
      hasStates: true,
      reopenings: 0,
      timeToOpen: { kind: 'noBreaker' },
      timeToRecover: { kind: 'noBreaker' },
    };
  }
  const hasStates = dropChanceOf(frame.breakers[breaker].readings) === null;
  const turns = hasStates
    ? transitionsOf(moves, breaker).map(({ t, to }) => ({ t, refuses: refuses(to) }))
    : samples.map(({ t, readings }) => ({ t, refuses: readings[breaker][0].crossed }));
  const transitions = turns.filter(({ t }) => t <= frame.t);
  const outage = outagesOf(frame.scenario, dependency, frame.t).at(-1);
  const times = timesOf(transitions, outage, frame.t);
  const { timeToRecover: recovery } = times;
  const recoveredAt = outage && recovery.kind === 'took' ? outage.until + recovery.ms : Infinity;
  const reopenings = hasStates ? openingsAfter(transitions, recoveredAt) : 0;
  return { ...counts, hasStates, ...times, reopenings };
}
