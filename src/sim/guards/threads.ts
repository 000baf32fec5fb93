/** The caller's threads. A call keeps its thread through retries and fallbacks. */
import { createCall, NO_SLOT, type Call, type Passage } from '../call';
import type { DependencyState } from '../dependency-state';
import { Turn } from '../event-queue';
import { mix } from '../random';
import type { World } from '../world';
import type { Pool } from './pool';

/** The service that makes this call, or null where the scenario's caller does. */
function callingService(world: World, { id }: Call): DependencyState | null {
  return world.scenario.chain && id.origin > 0 ? world.dependencies[id.origin - 1] : null;
}

function threadsFor(world: World, call: Call): Pool | null {
  if (world.fleet) return world.fleet.callerOf(call.id).threads;
  const caller = callingService(world, call);
  return caller ? caller.service.threads : world.threads;
}

export function askForThread(world: World, call: Call): Passage {
  const threads = threadsFor(world, call);
  if (!threads) return 'pass';
  call.thread = threads.take(call.id.dependency);
  if (call.thread !== NO_SLOT) return 'pass';
  const { queue } = callingService(world, call)?.spec.pool ?? world.scenario.caller;
  if (threads.waiting.length >= queue) return 'refuse';
  call.phase = 'queued';
  threads.waiting.push(call);
  return 'wait';
}

export function releaseThread(world: World, call: Call): void {
  if (call.thread === NO_SLOT) return;
  const next = threadsFor(world, call)?.release(call.thread);
  if (next) {
    next.thread = call.thread;
    world.queue.add(world.now, Turn.completion, 'attempt', next);
  }
  call.thread = NO_SLOT;
}

/** Hands a failed attempt's thread to the next attempt, which begins after `waitMs`. */
export function queueAttempt(
  world: World,
  failed: Call,
  dependency: number,
  attempt: number,
  waitMs: number,
  toHost?: number,
): Call {
  const seed = mix(mix(failed.seed, dependency), attempt);
  const host = toHost ?? world.fleet?.hostOfRetry(failed.id, seed, world.now) ?? 0;
  const id = { ...failed.id, dependency, attempt, host };
  const call = createCall(id, seed, failed.tried | (1 << dependency), failed.thread);
  call.phase = 'backingOff';
  call.parent = failed.parent;
  const threads = threadsFor(world, call);
  if (threads && call.thread !== NO_SLOT) threads.owners[call.thread] = dependency;
  world.queue.add(world.now + waitMs, Turn.arrival, 'attempt', call);
  return call;
}
