import { TIMEOUT_EXCEPTION, type Fault } from '../../breaker/exceptions';
import { FAULTS } from '../../scenario/faults';
import type { Dependency, GuardConfig } from '../../scenario/scenario';
import type { Call } from '../call';
import { Turn } from '../event-queue';
import type { World } from '../world';

type Config = GuardConfig<'timeout'>;

export const TIME_IS_UP = { exception: TIMEOUT_EXCEPTION };

/** What the time limiter throws, or else the HTTP client when it gives up on a read. */
export function timeoutFault(
  { guards, clientWrapper }: Dependency,
  kind = guards.timeout?.kind,
): Fault & { exception: string } {
  if (kind === 'timeLimiter') return TIME_IS_UP;
  const bare = FAULTS.timeout;
  return clientWrapper ? { exception: clientWrapper, cause: bare.exception } : bare;
}

/** Where a time limiter sits. A read timeout is in the client, so its `nesting` means nothing. */
export function limiterNesting(timeout: Config | undefined): Config['nesting'] | null {
  return timeout?.kind === 'timeLimiter' ? timeout.nesting : null;
}

export function startTimeout(world: World, call: Call, { durationMs }: Config): void {
  call.hasTimeout = true;
  world.queue.add(world.now + durationMs, Turn.timeout, 'timeout', call);
}
