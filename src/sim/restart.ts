/** Restarting one instance of a fleet. */
import { createBreaker } from '../breaker/libraries';
import type { Move } from '../breaker/reasons';
import { breakersPerInstance, fleetBreakerIndex } from '../scenario/fleet';
import type { RestartAction } from '../scenario/scenario';
import { noteMove } from './breaker-port';
import type { CallId } from './call';
import type { ActionEntry } from './entry';
import { newInstance } from './fleet-state';
import type { BreakerState, World } from './world';

/** The new breaker has the settings in force, so a pushed rule outlives a restart. */
function replaceBreaker(world: World, old: BreakerState, entry: ActionEntry): ActionEntry {
  const from = old.breaker.lifecycle.state;
  const move: Move = {
    t: world.now,
    from,
    to: 'CLOSED',
    edge: 'restart',
    until: Infinity,
    reading: null,
  };
  const breaker = createBreaker<CallId>(old.spec, world.scenario.exceptionParents, move);
  const state = { ...old, breaker };
  const cause = { ...entry, move };
  world.breakers[old.index] = state;
  noteMove(world, state, cause);
  return cause;
}

export function restartInstance(world: World, action: RestartAction): void {
  const { fleet, scenario, now, callCount } = world;
  if (!fleet) return;
  const [model] = world.dependencies;
  world.useFleet(fleet.withRestart(newInstance(scenario, model, action.instance, callCount + 1)));

  const entry: ActionEntry = {
    kind: 'action',
    t: now,
    dependency: 0,
    move: null,
    action,
    applied: true,
  };
  const count = model.breaker < 0 ? 0 : breakersPerInstance(scenario);
  let shown = entry;
  for (let host = 0; host < count; host += 1) {
    const index = fleetBreakerIndex(scenario, action.instance, host);
    const cause = replaceBreaker(world, world.breakers[index], entry);
    if (index === 0) shown = cause;
  }
  world.log(shown, null);
}
