/** One dependency's breaker and guards, with what the rules need to know about them. */
import {
  BULKHEAD_FULL,
  COMPLETION_EXCEPTION,
  EXECUTION_EXCEPTION,
  isOnList,
  REQUEST_NOT_PERMITTED,
  type Fault,
} from '../../breaker/exceptions';
import { profileOf, sortFault, type BreakerSpec } from '../../breaker/libraries';
import type { Profile } from '../../breaker/profile';
import type { Sorting } from '../../breaker/reasons';
import { breakerIndexOf } from '../../scenario/edits';
import { BUSINESS_EXCEPTION, FAULTS } from '../../scenario/faults';
import type { Caveat, Dependency, Guards, Scenario, Traffic } from '../../scenario/scenario';
import { exceptionSeen, isRetryHidden, shouldRetry } from '../../sim/guards/retry';
import { timeoutFault } from '../../sim/guards/timeout';
import { asSeenByBreaker } from './traffic';

export interface TrapContext {
  readonly scenario: Scenario;
  /** The dependency's place in the scenario. */
  readonly index: number;
  /** With the traffic of the moment in place of its opening traffic. */
  readonly dependency: Dependency;
  /** The other dependencies behind the same breaker. */
  readonly neighbours: readonly Dependency[];
  readonly spec: BreakerSpec;
  readonly profile: Profile;
  /** 0 for a breaker with no minimum. */
  readonly minimumCalls: number;
  /** Set for a count window, as `windowMs` is for a time window. */
  readonly windowCalls?: number;
  readonly windowMs?: number;
  /** Set where failures are judged as a rate. */
  readonly failurePercent?: number;
  /** Whether it takes failures in a row to open it. */
  readonly isStreak: boolean;
  /** Infinity where no call is ever slow. */
  readonly slowMs: number;
}

export const FEIGN_CLIENT_ERROR = 'feign.FeignException$FeignClientException';

const CALLERS_OWN_ERRORS = [BUSINESS_EXCEPTION, FAULTS.clientError.exception, FEIGN_CLIENT_ERROR];

/** Null for a dependency without a breaker. */
export function contextOf(scenario: Scenario, index: number, traffic: Traffic): TrapContext | null {
  const spec = scenario.breakers[breakerIndexOf(scenario, index)];
  if (!spec) return null;
  const profile = profileOf(spec);
  const { window, minimum, failures, slow } = profile;
  const dependencies = asSeenByBreaker(scenario, index, traffic);
  return {
    profile,
    minimumCalls: minimum?.value ?? 0,
    windowCalls: window.kind === 'count' ? window.calls.value : undefined,
    windowMs: window.kind === 'time' || window.kind === 'snapshot' ? window.ms.value : undefined,
    failurePercent: failures?.measure === 'failureRate' ? failures.limit.value : undefined,
    isStreak: failures?.measure === 'streak',
    slowMs: slow?.aboveMs.written ?? Infinity,
    scenario,
    index,
    spec,
    dependency: dependencies[index],
    neighbours: dependencies.filter(
      ({ breaker }, place) => place !== index && breaker === spec.name,
    ),
  };
}

/** The calls a second that get past a rate limiter at the way in. */
export function rateOf({ traffic, guards: { rateLimiter } }: Dependency): number {
  if (traffic.kind === 'off') return 0;
  if (rateLimiter?.placement !== 'entry') return traffic.perSecond;
  return Math.min(traffic.perSecond, (rateLimiter.limit * 1000) / rateLimiter.periodMs);
}

/** The guard inside the breaker that lets the fewest calls a second through, and how many. */
export function guardRate(
  { bulkhead, rateLimiter: limiter }: Guards,
  latencyMs: number,
): { guard: 'bulkhead' | 'rateLimiter'; perSecond: number; refusal: Fault } {
  const ofBulkhead = bulkhead ? (bulkhead.size * 1000) / latencyMs : Infinity;
  const ofLimiter =
    limiter?.placement === 'aroundCall' ? (limiter.limit * 1000) / limiter.periodMs : Infinity;
  return ofBulkhead < ofLimiter
    ? { guard: 'bulkhead', perSecond: ofBulkhead, refusal: { exception: BULKHEAD_FULL } }
    : { guard: 'rateLimiter', perSecond: ofLimiter, refusal: { exception: REQUEST_NOT_PERMITTED } };
}

export function hasCaveat({ dependency }: TrapContext, caveat: Caveat): boolean {
  return dependency.caveats?.includes(caveat) ?? false;
}

export function sortingOf({ spec, scenario }: TrapContext, fault: Fault): Sorting {
  return sortFault(spec, fault, scenario.exceptionParents);
}

export function countsAsFailure(context: TrapContext, fault: Fault): boolean {
  return sortingOf(context, fault).counted === 'failure';
}

/** What a call throws when the timeout guard, or else the client, gives up on it. */
export function timeoutClasses({ dependency }: TrapContext): string[] {
  const faults = [timeoutFault(dependency), timeoutFault(dependency, 'readTimeout')];
  return faults.map(({ exception }) => exception);
}

/** The class that exception lists are matched against, which is inside a future's wrapper. */
export function classSeen({ scenario }: TrapContext, { exception, cause }: Fault): string | null {
  const wrappers = [COMPLETION_EXCEPTION, EXECUTION_EXCEPTION];
  const isWrapped = exception && isOnList(exception, wrappers, scenario.exceptionParents);
  return cause && isWrapped ? cause : exception;
}

/** The class inside any wrapper, for an error that is the caller's own fault and yet counts. */
export function countedBusinessClass(context: TrapContext, fault: Fault): string | null {
  const name = fault.cause ?? fault.exception;
  const isOwn = name && isOnList(name, CALLERS_OWN_ERRORS, context.scenario.exceptionParents);
  return isOwn && countsAsFailure(context, fault) ? name : null;
}

/** How many attempts one call makes when each of them ends in this fault. */
export function attemptsOn({ dependency, scenario }: TrapContext, fault: Fault): number {
  const { retry, retryBudget } = dependency.guards;
  // Calls that all fail add nothing to a budget, which soon stops the retries.
  if (retryBudget || isRetryHidden(dependency.guards)) return 1;
  const exception = exceptionSeen(dependency.guards, fault);
  const isRetried =
    retry && exception && shouldRetry(retry, 1, exception, scenario.exceptionParents);
  return isRetried ? retry.maxAttempts : 1;
}

/** The fewest failures among so many calls that open the breaker; it may be more than the calls. */
export function failuresToOpen({ profile: { failures } }: TrapContext, calls: number): number {
  if (!failures) return Infinity;
  const { measure, limit, inclusive } = failures;
  const atLimit = measure === 'failureRate' ? (calls * limit.value) / 100 : limit.value;
  return inclusive ? Math.ceil(atLimit) : Math.floor(atLimit) + 1;
}

/** A limit on the number of errors that lies between 0 and 1, which was meant as a ratio. */
export function countsAFraction({ profile: { failures }, failurePercent }: TrapContext): boolean {
  const limit = failures?.limit.written ?? 0;
  return failurePercent === undefined && limit > 0 && limit < 1;
}
