/** Rough odds, to decide without simulating whether a healthy service will open its breaker. */
import type { Service } from '../../scenario/scenario';
import { timeoutFault } from '../../sim/guards/timeout';
import {
  countsAsFailure,
  failuresToOpen,
  guardRate,
  hasCaveat,
  rateOf,
  type TrapContext,
} from './context';

const Z_OF_99TH_PERCENTILE = 2.3263;
/** With this many expected in a span, a run of that length all but surely has one. */
const SURE_TRIPS = 5;
const SECONDS_IN_SPAN = 3600;
const CALLS_IN_SPAN = 200_000;

/** The chance of at least `hits` in `trials`, each with the chance `share`. */
export function binomialTail(trials: number, hits: number, share: number): number {
  if (hits > trials) return 0;
  if (hits <= 0 || share >= 1) return 1;
  // Logarithms, because the first terms of a large window are too small for a double.
  let logTerm = trials * Math.log1p(-share);
  let below = 0;
  for (let count = 0; count < hits; count += 1) {
    below += Math.exp(logTerm);
    logTerm += Math.log(((trials - count) / (count + 1)) * (share / (1 - share)));
  }
  return Math.max(0, 1 - below);
}

/** The share of a healthy service's calls that take longer than a limit. */
export function shareSlowerThan({ latencyMs, tailRatio }: Service, limitMs: number): number {
  if (tailRatio === 1) return latencyMs > limitMs ? 1 : 0;
  const z = (Math.log(limitMs / latencyMs) / Math.log(tailRatio)) * Z_OF_99TH_PERCENTILE;
  // A logistic curve that stays close to the normal distribution.
  return 1 / (1 + Math.exp(0.07056 * z ** 3 + 1.5976 * z));
}

function failureShare(context: TrapContext): number {
  const { service, guards } = context.dependency;
  const weigh = (faults: typeof service.faults): number =>
    faults.reduce((sum, { weight }) => sum + weight, 0);
  const counted = service.faults.filter((fault) => countsAsFailure(context, fault));
  const errors = (service.errorPercent / 100) * (weigh(counted) / weigh(service.faults));
  if (!guards.timeout) return errors;
  const timeouts = shareSlowerThan(service, guards.timeout.durationMs);
  const timeoutsCount = countsAsFailure(context, timeoutFault(context.dependency));
  return errors * (1 - timeouts) + (timeoutsCount ? timeouts : 0);
}

/** How often a run of failures this long is expected in the span. */
function expectedStreaks(context: TrapContext, perSecond: number): number {
  const needed = failuresToOpen(context, 0);
  const share = failureShare(context);
  const perPeriod = (perSecond * (context.windowMs ?? Infinity)) / 1000;
  // A streak must start and end within one counting period.
  const room = Math.max(0, 1 - needed / perPeriod);
  const calls = Math.min(CALLS_IN_SPAN, perSecond * SECONDS_IN_SPAN);
  return calls * room * share ** needed * Math.max(1 - share, 1 / needed);
}

/** It counts only windows that do not overlap, so it errs on the side of saying nothing. */
export function tripsWhileHealthy(
  context: TrapContext,
): { cause: 'errors' | 'slowCalls'; percent: number } | null {
  const { dependency, minimumCalls, slowMs, profile } = context;
  if (hasCaveat(context, 'listedStatus')) return null;
  const { service, guards } = dependency;
  const perSecond = rateOf(dependency);
  const calls = context.windowCalls ?? Math.floor((perSecond * (context.windowMs ?? 0)) / 1000);
  // Behind a guard that is full, the window holds its refusals more than the service's answers.
  if (!profile.wait || guardRate(guards, service.latencyMs).perSecond < perSecond) return null;
  if (context.isStreak) {
    const isLikely = expectedStreaks(context, perSecond) >= SURE_TRIPS;
    return isLikely ? { cause: 'errors', percent: failureShare(context) * 100 } : null;
  }
  if (perSecond === 0 || calls === 0 || calls < minimumCalls || calls > CALLS_IN_SPAN) return null;

  const windows = Math.min(CALLS_IN_SPAN, perSecond * SECONDS_IN_SPAN) / calls;
  const isLikely = (share: number, needed: number): boolean => {
    const chance = share > 0 || needed === 0 ? binomialTail(calls, needed, share) : 0;
    return chance > 0.9 || chance * windows >= SURE_TRIPS;
  };
  const errors = failureShare(context);
  if (isLikely(errors, failuresToOpen(context, calls))) {
    return { cause: 'errors', percent: errors * 100 };
  }
  if (!profile.slow || slowMs >= (guards.timeout?.durationMs ?? Infinity)) return null;
  const slow = shareSlowerThan(service, slowMs);
  const slowNeeded = Math.min(calls, Math.floor((calls * profile.slow.limit.value) / 100) + 1);
  return isLikely(slow, slowNeeded) ? { cause: 'slowCalls', percent: slow * 100 } : null;
}
