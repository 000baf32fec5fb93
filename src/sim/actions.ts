import type { BreakerSpec } from '../breaker/libraries';
import type { Action, Traffic } from '../scenario/scenario';
import { freshMove, noteMove } from './breaker-port';
import { overrideKey } from './call';
import type { Entry } from './entry';
import { Turn } from './event-queue';
import { offerCall } from './path';
import { sourceSeed } from './random';
import { restartInstance } from './restart';
import { conditionOf } from './service';
import { nextArrivalAt, startStream } from './traffic';
import type { BreakerState, World } from './world';

export function queueArrival(world: World, index: number): void {
  const dependency = world.dependencies[index];
  dependency.arrivalSequence = dependency.stream
    ? world.queue.add(nextArrivalAt(dependency.stream), Turn.arrival, 'arrival', null, index)
    : 0;
}

export function startTraffic(world: World, index: number, traffic: Traffic, source: number): void {
  const dependency = world.dependencies[index];
  const seed = sourceSeed(world.scenario.seed, index, source);
  dependency.traffic = traffic;
  dependency.stream = startStream(traffic, source, seed, Math.max(0, world.now));
  queueArrival(world, index);
}

/** False when the breaker is of a library that has no such control, or nothing changes. */
function controlBreaker(world: World, state: BreakerState | null, action: Action): boolean {
  if (action.type === 'operate' && state?.breaker.operate) {
    if (!state.breaker.operate(world.now, action.to)) return false;
    world.listeners?.onOperation?.(state, null, { op: 'transition', to: action.to });
    return true;
  }
  if (action.type === 'pushRule' && state?.breaker.reload) {
    const changed = state.breaker.reload(world.now, action.config as never);
    state.spec = { ...state.spec, config: action.config } as BreakerSpec;
    world.listeners?.onOperation?.(state, null, { op: 'reload', config: action.config });
    return changed;
  }
  return false;
}

/** An order or a new rule reaches every breaker of a fleet. */
function controlUnwatched(world: World, action: Action): void {
  for (const state of world.breakers.slice(1)) {
    const applied = controlBreaker(world, state, action);
    const move = freshMove(state);
    noteMove(world, state, { kind: 'action', t: world.now, dependency: 0, move, action, applied });
  }
}

/** `source` is the action's place in the scenario's list, counting from 1. */
export function applyAction(world: World, action: Action, source: number): void {
  const index = action.dependency;
  const dependency = world.dependencies[index];
  const state = world.breakerOf(dependency);
  let applied = true;

  switch (action.type) {
    case 'send': {
      const seed = sourceSeed(world.scenario.seed, index, source);
      for (let sent = 0; sent < action.count; sent += 1) {
        offerCall(world, index, { source, seed, index: sent }, action);
      }
      world.eventCount += action.count;
      return;
    }
    case 'override': {
      const key = overrideKey(index, action.source, action.index, action.attempt, action.via);
      world.overrides = new Map(world.overrides).set(key, action.outcome);
      return;
    }
    case 'restart':
      return restartInstance(world, action);
    case 'service':
      world.hostsOf(dependency).forEach((service, host) => {
        if ((action.host ?? host) === host) service.condition = conditionOf(service.spec, action);
      });
      break;
    case 'traffic':
      startTraffic(world, index, { kind: action.kind, perSecond: action.perSecond }, source);
      break;
    case 'operate':
    case 'pushRule':
      applied = controlBreaker(world, state, action);
      if (world.fleet) controlUnwatched(world, action);
  }

  const move = freshMove(state);
  const entry: Entry = { kind: 'action', t: world.now, dependency: index, move, action, applied };
  world.log(entry, null);
  noteMove(world, state, entry);
}
