/** How users fare under a proposal, against the current settings on the same calls. */
import { CLEAR_SHARE, CLEAR_WAIT } from '../sweep/verdict';
import type { UsersGot } from '../users/users-got';

export type Trend = 'more' | 'less' | 'same';

export type Outcome =
  | { readonly kind: 'halted' | 'noCalls' | 'identical' }
  | ({ readonly kind: 'compared' } & Readonly<Record<'served' | 'wait' | 'fallback', Trend>>);

function trendOf(from: number, to: number, least: number): Trend {
  if (Math.abs(to - from) < least) return 'same';
  return to > from ? 'more' : 'less';
}

export function shareTrend(from: number, to: number): Trend {
  return trendOf(from, to, CLEAR_SHARE);
}

export function waitTrend(from: number, to: number): Trend {
  return trendOf(from, to, Math.max(CLEAR_WAIT.ms, CLEAR_WAIT.share * Math.min(from, to)));
}

/** Whether one side has the service repeat its work at least twice as often as the other. */
export function repeatsDiffer(one: UsersGot, other: UsersGot): boolean {
  const most = Math.max(one.repeated, other.repeated);
  return most > 0 && most >= 2 * Math.min(one.repeated, other.repeated);
}

export function outcomeOf(current: UsersGot, proposed: UsersGot): Outcome {
  if (current.halted || proposed.halted) return { kind: 'halted' };
  if (current.users === 0) return { kind: 'noCalls' };
  const figures = ['served', 'fallback', 'waitMs'] as const;
  if (figures.every((figure) => current[figure] === proposed[figure])) return { kind: 'identical' };
  return {
    kind: 'compared',
    served: shareTrend(current.served, proposed.served),
    wait: waitTrend(current.waitMs, proposed.waitMs),
    fallback: shareTrend(current.fallback, proposed.fallback),
  };
}
