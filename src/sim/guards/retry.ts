import { backoffMs } from '../../breaker/backoff';
import {
  COMPLETION_EXCEPTION,
  EXECUTION_EXCEPTION,
  isOnList,
  type ExceptionParents,
  type Fault,
} from '../../breaker/exceptions';
import type { GuardConfig, Guards } from '../../scenario/scenario';
import type { Call } from '../call';
import { isPastDeadline } from '../chain';
import { Purpose, uniform } from '../random';
import type { World } from '../world';
import { PARTS_PER_TOKEN } from './retry-budget';
import { queueAttempt } from './threads';
import { limiterNesting } from './timeout';

type Config = GuardConfig<'retry'>;

/** A time limiter or a pool returns a future, whose exception the retry unwraps. */
export function exceptionSeen(guards: Guards, { exception, cause }: Fault): string | null {
  const isWrapped = exception === COMPLETION_EXCEPTION || exception === EXECUTION_EXCEPTION;
  if (!isWrapped || !cause) return exception;
  const isFuture =
    limiterNesting(guards.timeout) !== null || guards.bulkhead?.kind === 'threadPool';
  return isFuture ? cause : exception;
}

/** Whether the breaker admits a call once, and hears only how its last attempt ended. */
export function retriesInside({ retry }: Guards): boolean {
  return retry?.placement === 'insideBreaker';
}

/** A fallback on the breaker returns, so a retry around the two sees no error. */
export function isRetryHidden(guards: Guards): boolean {
  return guards.fallback?.onBreaker === true && !retriesInside(guards);
}

export function shouldRetry(
  config: Config,
  attempt: number,
  exception: string,
  parents: ExceptionParents,
): boolean {
  if (attempt >= config.maxAttempts) return false;
  if (isOnList(exception, config.ignoreExceptions, parents)) return false;
  return (
    config.retryExceptions.length === 0 || isOnList(exception, config.retryExceptions, parents)
  );
}

/** Resilience4j's draw: its range is one millisecond wider at the top, and it is cut, not rounded. */
function randomized(waitMs: number, jitter: number, chance: number): number {
  const spreadMs = jitter * waitMs;
  return Math.max(1, Math.trunc(waitMs - spreadMs + chance * (2 * spreadMs + 1)));
}

/** The cap comes after the jitter, so a wait that has grown far past the cap has none. */
export function retryWaitMs(config: Config, failed: Call): number {
  const { multiplier, maxWaitMs, jitter } = config;
  const grownMs = backoffMs(config.waitMs, multiplier, 0, failed.id.attempt);
  const waitMs =
    jitter > 0 ? randomized(grownMs, jitter, uniform(failed.seed, Purpose.jitter)) : grownMs;
  return multiplier > 1 && maxWaitMs > 0 ? Math.min(waitMs, maxWaitMs) : waitMs;
}

/** Whether a call that threw gets another attempt. If so, that has taken its token. */
export function claimRetry(world: World, failed: Call, thrown: string): boolean {
  const dependency = world.dependencyOf(failed);
  const { guards } = dependency.spec;
  const { retry, retryBudget } = guards;
  if (!retry || !shouldRetry(retry, failed.id.attempt, thrown, world.scenario.exceptionParents)) {
    return false;
  }
  if (isRetryHidden(guards) || isPastDeadline(world, failed.parent)) return false;
  if (retryBudget) {
    if (dependency.budget < PARTS_PER_TOKEN) {
      dependency.totals.retriesDenied += 1;
      return false;
    }
    dependency.budget -= PARTS_PER_TOKEN;
  }
  return true;
}

/** Queues the attempt that `claimRetry` has allowed. */
export function queueRetry(world: World, failed: Call): void {
  const { id } = failed;
  const { guards } = world.dependencyOf(failed).spec;
  const waitMs = retryWaitMs(guards.retry as Config, failed);
  const t = world.now;
  world.log({ kind: 'retry', t, dependency: id.dependency, move: null, call: id, waitMs }, id);
  const isInside = retriesInside(guards);
  // A host's own breaker has admitted the call for that host alone.
  const host = isInside && guards.hostBreakers ? id.host : undefined;
  const next = queueAttempt(world, failed, id.dependency, id.attempt + 1, waitMs, host);
  next.isRepeat = failed.isRepeat || failed.goesOnUnseen;
  if (isInside) {
    next.admission = failed.admission;
    next.admittedAt = failed.admittedAt;
  }
}
