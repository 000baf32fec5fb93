/** Building the runs that show traps, and finding the moment in them. */
import { RUNTIME_EXCEPTION, type Fault } from '../../breaker/exceptions';
import { setService } from '../../scenario/draft';
import { LIMITS } from '../../scenario/limits';
import type { Action, Dependency, Scenario, ServiceAction } from '../../scenario/scenario';
import { TRAFFIC_SETTINGS } from '../../scenario/system-settings';
import { advance, startWorld } from '../../sim/advance';
import type { Entry } from '../../sim/entry';
import { retriesInside } from '../../sim/guards/retry';
import { isolated } from '../isolate';
import {
  attemptsOn,
  countsAsFailure,
  failuresToOpen,
  guardRate,
  rateOf,
  type TrapContext,
} from './context';
import type { Demonstration } from './trap';

export type Matcher = (entry: Entry) => boolean;

export const LEAD_IN_MS = 2000;
export const { min: MIN_RATE, max: MAX_RATE } = TRAFFIC_SETTINGS.perSecond;
const EVENT_BUDGET = 1_500_000;
const SLICE = 2000;
/** Waits are long and each refused call looks like the last, so `outageRun` thins the traffic. */
const RATE_WHILE_WAITING = 20;

/** The user's breaker and guards alone, with no end yet. */
export function runWith(context: TrapContext, dependency: Dependency, actions: Action[]): Scenario {
  const { scenario, spec } = context;
  return {
    ...scenario,
    title: '',
    question: '',
    askFirst: false,
    durationMs: LIMITS.durationMs,
    caller: { ...scenario.caller, threads: 0, queue: 0 },
    dependencies: [isolated(dependency)],
    chain: undefined,
    fleet: undefined,
    breakers: [spec],
    actions,
    lanes: [],
  };
}

/** The present traffic, or more where that could not fill the window within a minute. */
export function ampleRate(context: TrapContext): number {
  const fillMs = Math.min(context.windowMs ?? Infinity, 120_000) / 2;
  const needed = Math.ceil((context.minimumCalls * 1000) / fillMs);
  return Math.min(MAX_RATE, Math.max(rateOf(context.dependency) || 2, needed));
}

/** Ample traffic, or less where a guard would refuse calls that hold their slot so long. */
export function unrefusedRate(
  context: TrapContext,
  slotMs = context.dependency.service.latencyMs,
): number {
  const { guards } = context.dependency;
  const unrefused = (guardRate(guards, slotMs).perSecond * 0.8) / (guards.retry?.maxAttempts ?? 1);
  return Math.min(ampleRate(context), Math.max(MIN_RATE, unrefused));
}

/** The dependency in perfect health and steady traffic, so that only the trap moves the breaker. */
export function flawless(context: TrapContext, perSecond = ampleRate(context)): Dependency {
  const { service, guards } = context.dependency;
  const limitMs = Math.min(
    context.slowMs,
    guards.timeout?.durationMs ?? Infinity,
    ((guards.bulkhead?.size ?? Infinity) * 1000) / perSecond,
  );
  const latencyMs =
    service.latencyMs < limitMs ? service.latencyMs : Math.max(1, Math.floor(limitMs / 2));
  return {
    ...context.dependency,
    traffic: { kind: 'steady', perSecond },
    service: { ...service, errorPercent: 0, latencyMs, tailRatio: 1, capacity: 0 },
  };
}

export function healthyRun(context: TrapContext, perSecond: number, incident?: Action): Scenario {
  return runWith(context, flawless(context, perSecond), incident ? [incident] : []);
}

export function failWith(at: number, fault: Fault): ServiceAction {
  return setService(at, 'down', { faults: [{ ...fault, weight: 1 }] });
}

/** An error that this breaker counts: the outage's own, if it counts that. */
export function countedFault(context: TrapContext): Fault | undefined {
  const { profile, dependency } = context;
  const listed = profile.exceptions?.record.value ?? [];
  const others = [...listed, RUNTIME_EXCEPTION].map((exception) => ({ exception }));
  return [dependency.service.outage, ...others].find((fault) => countsAsFailure(context, fault));
}

/** An outage of the kind that this breaker watches for, or null if it can see none. */
export function visibleOutage(context: TrapContext, at = LEAD_IN_MS): ServiceAction | null {
  const { slowMs, dependency } = context;
  const fault = countedFault(context);
  if (fault) return failWith(at, fault);
  if (slowMs >= (dependency.guards.timeout?.durationMs ?? Infinity)) return null;
  const latencyMs = Math.min(LIMITS.durationMs, Math.ceil(slowMs * 1.5) + 1);
  // A guard's refusals are quick, so they would thin out the slow calls.
  const isThinnedOut = guardRate(dependency.guards, latencyMs).perSecond < ampleRate(context);
  return isThinnedOut ? null : setService(at, 'slow', { latencyMs });
}

/** The results that one call leaves in the window during `visibleOutage`. */
export function attemptsInOutage(context: TrapContext): number {
  const fault = countedFault(context);
  return fault && !retriesInside(context.dependency.guards) ? attemptsOn(context, fault) : 1;
}

/** Whether a guard's refusals, which the breaker does not count, crowd out the failures. */
function isCrowdedOut(context: TrapContext): boolean {
  const { guards, service } = flawless(context);
  const { perSecond, refusal } = guardRate(guards, service.latencyMs);
  const passingPercent = (100 * perSecond) / (ampleRate(context) * attemptsInOutage(context));
  return !countsAsFailure(context, refusal) && passingPercent < (context.failurePercent ?? 0);
}

/** Whether some outage opens it. The traps that follow an opening apply only then. */
export function canOpen(context: TrapContext): boolean {
  const { windowMs = Infinity, minimumCalls, profile } = context;
  if (!profile.wait) return false;
  // A success that is never forgotten, or a call in flight, keeps such a ratio below 100%.
  if (profile.judgesOn === 'failure' && context.failurePercent === 100) return false;
  const calls = (ampleRate(context) * Math.min(windowMs, LIMITS.durationMs)) / 1000;
  const isCrossable = !countedFault(context) || failuresToOpen(context, calls) <= Math.ceil(calls);
  const isSeen = visibleOutage(context) !== null && !isCrowdedOut(context);
  return isSeen && calls >= minimumCalls && isCrossable;
}

/** An outage that never ends, for a breaker that `canOpen`. */
export function outageRun(context: TrapContext): Scenario {
  const withoutTraffic = { ...context.dependency, traffic: { kind: 'off', perSecond: 1 } as const };
  const needed = ampleRate({ ...context, dependency: withoutTraffic });
  const isCounting = context.failurePercent === undefined && !context.profile.slow;
  const ceiling = isCounting ? Infinity : Math.max(needed, RATE_WHILE_WAITING);
  const unrefused = Math.max(needed, unrefusedRate(context));
  const perSecond = Math.min(ampleRate(context), unrefused, ceiling);
  return healthyRun(context, perSecond, visibleOutage(context) as Action);
}

export function isTrip(entry: Entry): boolean {
  return entry.move?.edge === 'trip';
}

export function isClosing(entry: Entry): boolean {
  return entry.move?.to === 'CLOSED';
}

/** The time of the first entry that matches, or null if none does within the budget. */
export function firstMoment(scenario: Scenario, matches: Matcher): number | null {
  let moment: number | null = null;
  const world = startWorld(scenario, {
    onEntry: (entry) => {
      if (moment === null && matches(entry)) moment = entry.t;
    },
  });
  const hasMore = (): boolean =>
    !world.halt && world.now < scenario.durationMs && world.eventCount < EVENT_BUDGET;
  while (moment === null && hasMore()) advance(world, scenario.durationMs, SLICE);
  return moment;
}

/** Ends the run a little after the moment. */
export function showAt(scenario: Scenario, momentMs: number | null): Demonstration | null {
  if (momentMs === null) return null;
  const seconds = Math.ceil(Math.max(momentMs * 1.25, momentMs + 5000) / 1000);
  const durationMs = Math.min(LIMITS.durationMs, seconds * 1000);
  const actions = scenario.actions.filter(({ at }) => at <= durationMs);
  return { scenario: { ...scenario, durationMs, actions }, momentMs };
}

export function showFirst(scenario: Scenario, matches: Matcher): Demonstration | null {
  return showAt(scenario, firstMoment(scenario, matches));
}
