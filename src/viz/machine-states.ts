/** What the state diagram and the pills both show. */
import { rulesOf } from '../breaker/libraries';
import type { State } from '../breaker/states';
import type { BreakerFrame } from '../sim/frame';

/** The states that the library moves through by itself. */
export function statesOf({ spec }: BreakerFrame): State[] {
  const hasHalfOpen = rulesOf(spec.library).machine.edges.some(({ to }) => to === 'HALF_OPEN');
  return hasHalfOpen ? ['CLOSED', 'OPEN', 'HALF_OPEN'] : ['CLOSED', 'OPEN'];
}

/** How much of the present state's time is left, if it has a limit. */
export function waitLeft(
  { since, until }: BreakerFrame,
  t: number,
): { ms: number; share: number } | null {
  if (!Number.isFinite(until)) return null;
  const ms = Math.max(0, until - t);
  return { ms, share: ms / (until - since || 1) };
}
