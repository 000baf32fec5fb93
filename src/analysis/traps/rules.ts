/** When each trap applies. A rule returns the facts that its advice needs, or something falsy. */
import { backoffMs } from '../../breaker/backoff';
import { BULKHEAD_FULL, isOnList } from '../../breaker/exceptions';
import { send } from '../../scenario/draft';
import { tripsWhileHealthy } from './chance';
import {
  classSeen,
  countedBusinessClass,
  countsAFraction,
  countsAsFailure,
  failuresToOpen,
  guardRate,
  hasCaveat,
  rateOf,
  sortingOf,
  timeoutClasses,
  type TrapContext,
} from './context';
import * as runs from './runs';

/** A surge beyond this multiple of the present traffic is too remote to warn of. */
export const LIKELY_SURGE = 5;
const LONG_LAG_MS = 60_000;
const BACKOFF_SHOWN = 5;

/** True at a threshold of 0, where it does not matter what the breaker fails to count. */
export function opensWithoutFailures(context: TrapContext): boolean {
  return failuresToOpen(context, 1) === 0;
}

/** The gravest first. */
export const RULES = {
  forcedOpen: ({ profile }) => profile.forced?.open.value,
  forcedClosed: ({ profile }) => profile.forced?.closed.value,
  ratioUnexceedable: ({ profile, failurePercent = 0 }) =>
    failurePercent >= 100 && !profile.failures?.inclusive,

  minimumUnreachable(context) {
    const { windowMs, minimumCalls, dependency, neighbours } = context;
    const outage = runs.visibleOutage(context);
    const perSecond = [dependency, ...neighbours].reduce((sum, each) => sum + rateOf(each), 0);
    if (windowMs === undefined || !outage || perSecond === 0) return null;

    const attempts = runs.attemptsInOutage(context);
    const calls = (perSecond * windowMs) / 1000;
    const deviation = dependency.traffic.kind === 'random' ? Math.sqrt(calls) : 0;
    const reaches = (deviations: number): boolean =>
      Math.ceil(calls + deviations * deviation) * attempts >= minimumCalls;
    if (reaches(1.5)) return null;
    return { outage, windowMs, perSecond, expected: calls * attempts, byChance: reaches(6) };
  },

  recordedButIgnored({ profile: { exceptions }, scenario }) {
    for (const exception of exceptions?.record.value ?? []) {
      const ignored = exceptions?.ignore.value.find((name) =>
        isOnList(exception, [name], scenario.exceptionParents),
      );
      if (ignored) return { exception, ignored };
    }
    return null;
  },

  outageUncounted(context) {
    const { profile, dependency } = context;
    const { counted, by } = sortingOf(context, dependency.service.outage);
    if (counted === 'failure' || opensWithoutFailures(context)) return null;
    const exception = classSeen(context, dependency.service.outage);
    const seesOnlyDuration = profile.slow && !profile.failures;
    if (seesOnlyDuration && hasCaveat(context, 'errorRule')) return null;
    return { exception, by: seesOnlyDuration ? 'onlyDuration' : by };
  },

  timeoutsUncounted(context) {
    const exception = timeoutClasses(context).find(
      (name) => !countsAsFailure(context, { exception: name }),
    );
    if (!exception || !context.profile.exceptions) return null;
    return { exception, ignored: sortingOf(context, { exception }).counted === 'ignored' };
  },

  tripsWhileHealthy,

  businessErrorsCount(context) {
    if (hasCaveat(context, 'listedStatus')) return null;
    for (const fault of context.dependency.service.faults) {
      const exception = countedBusinessClass(context, fault);
      if (exception) return runs.canOpen(context) && { fault, exception };
    }
    return null;
  },

  /** So few calls decide this one that it is found by running it. */
  hairTrigger(context) {
    const { minimumCalls: minimum, windowMs = Infinity, windowCalls, failurePercent = 0 } = context;
    const fault = runs.countedFault(context);
    const attempts = runs.attemptsInOutage(context);
    if (!fault || failuresToOpen(context, Math.max(minimum, attempts)) > attempts) return null;
    if (countsAFraction(context)) return null;

    const successes = Math.max(0, minimum - attempts);
    const dependency = runs.flawless(context, 2);
    const gapMs = Math.floor(Math.min(100, windowMs / (10 * minimum)));
    const lastAt = successes * gapMs + attempts * (dependency.service.latencyMs + 500) + 1000;
    const actions = [
      ...Array.from({ length: Math.min(successes, 100) }, (_, nth) => send(nth * gapMs, 'success')),
      send(successes * gapMs, 'failure', { fault }),
      ...(context.profile.judgesOn === 'call' ? [send(lastAt, 'success')] : []),
    ];
    const traffic = { kind: 'off', perSecond: 2 } as const;
    const run = runs.runWith(context, { ...dependency, traffic }, actions);
    const shown = runs.showFirst({ ...run, durationMs: 120_000 }, runs.isTrip);

    let cause: 'minimum' | 'window' | 'threshold' = 'minimum';
    if (windowCalls && failuresToOpen(context, windowCalls) <= attempts) cause = 'window';
    // Below 5%, only an unreasonable minimum outweighs one failure.
    if (failurePercent < 5 || !context.profile.minimum) cause = 'threshold';
    return shown && { shown, attempts, cause };
  },

  sharedBreaker: (context) => context.neighbours.length > 0 && runs.canOpen(context),

  refusalsCount(context) {
    // A streak needs this share of refusals between one admitted call and the next.
    const ofStreak = context.isStreak ? 100 - 100 / (failuresToOpen(context, 0) + 1) : 50;
    const { dependency, failurePercent = ofStreak } = context;
    const calm = runs.flawless(context, rateOf(dependency) || 1);
    const narrowest = guardRate(dependency.guards, calm.service.latencyMs);
    if (!countsAsFailure(context, narrowest.refusal) || !runs.canOpen(context)) return null;

    // At this traffic, the share that the guard refuses reaches the threshold.
    const perSecond = narrowest.perSecond / (1 - failurePercent / 100);
    const surge = Math.ceil(Math.max(perSecond * 1.5, runs.ampleRate(context)));
    const reaching = rateOf({ ...dependency, traffic: { kind: 'steady', perSecond: surge } });
    const isWithinReach = perSecond < rateOf(dependency) * LIKELY_SURGE && reaching === surge;
    if (!isWithinReach || surge > runs.MAX_RATE) return null;
    return { guard: narrowest.guard, perSecond, calm, surge };
  },

  minimumLowered(context) {
    const { minimum } = context.profile;
    const outage = runs.visibleOutage(context, 0);
    if (!minimum || minimum.value >= minimum.written || !outage) return null;
    return { outage, minimum: minimum.written, size: minimum.value };
  },

  windowLags(context) {
    const { windowCalls: size, dependency, neighbours } = context;
    const fault = runs.countedFault(context);
    const perSecond = rateOf(dependency);
    if (size === undefined || !fault || perSecond === 0 || neighbours.length > 0) return null;
    const failedCalls = Math.ceil(failuresToOpen(context, size) / runs.attemptsInOutage(context));
    const lagMs = (failedCalls * 1000) / perSecond;
    if (lagMs < LONG_LAG_MS || lagMs === Infinity || failedCalls < 2) return null;
    return { fault, size, perSecond, lagMs };
  },

  slowAboveTimeout({ profile: { slow }, dependency }) {
    const timeoutMs = dependency.guards.timeout?.durationMs ?? Infinity;
    return slow && slow.aboveMs.value >= timeoutMs && { timeoutMs };
  },

  probesHang(context) {
    const { probes } = context.profile;
    const { timeout, bulkhead } = context.dependency.guards;
    const hasDeadline = Number.isFinite(probes?.deadlineMs?.value);
    if (hasCaveat(context, 'spareTimeout')) return false;
    if (!probes || hasDeadline || timeout || !runs.canOpen(context)) return false;
    if (!bulkhead) return true;
    // A small bulkhead refuses some probes, which then bring a verdict or free their permits.
    const room = bulkhead.size + (bulkhead.kind === 'threadPool' ? bulkhead.queue : 0);
    const isIgnored = sortingOf(context, { exception: BULKHEAD_FULL }).counted === 'ignored';
    return probes.permits.value - room < (isIgnored ? 1 : probes.needed);
  },

  /** A bulkhead fills up with hung calls, and the breaker may count its refusals. */
  hangsUnseen(context) {
    const { timeout, bulkhead } = context.dependency.guards;
    if (hasCaveat(context, 'spareTimeout')) return false;
    const seesRefusals = bulkhead && countsAsFailure(context, { exception: BULKHEAD_FULL });
    return !timeout && !seesRefusals && !opensWithoutFailures(context);
  },

  probesCutShort(context) {
    const { probes } = context.profile;
    if (!probes || probes.needed >= probes.permits.value || !runs.canOpen(context)) return null;
    return { permits: probes.permits.value, needed: probes.needed };
  },

  backoffUncapped(context) {
    const { wait } = context.profile;
    if (wait?.backoff?.capMs.value !== Infinity || !runs.canOpen(context)) return null;
    const firstMs = wait.ms.value;
    const waitMs = backoffMs(firstMs, wait.backoff.multiplier.value, Infinity, BACKOFF_SHOWN);
    return waitMs !== firstMs && { nth: BACKOFF_SHOWN, firstMs, waitMs };
  },
} satisfies Record<string, (context: TrapContext) => unknown>;
