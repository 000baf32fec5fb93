/** A scenario holds no guard or breaker that is off. These keep them, to come back as they were. */
import * as v from 'valibot';
import type { BreakerSpec } from '../../breaker/libraries';
import { defaultsOf } from '../../breaker/setting';
import { Kept } from '../../player/kept.svelte';
import { breakerIndexOf, laneScenario, withDependency } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import type { GuardName, Guards, Scenario } from '../../scenario/scenario';
import { breakerSchema, guardsSchema } from '../../scenario/schema';

export interface SetAside {
  readonly guards: Guards;
  /** The last breaker that it had. One that has left the scenario goes before one that is still there. */
  readonly breaker?: BreakerSpec;
  /** Whether the retry had a budget when it was last on. */
  readonly hadRetryBudget?: boolean;
}

const setAsideSchema = v.object({
  guards: guardsSchema,
  breaker: v.optional(breakerSchema),
  hadRetryBudget: v.optional(v.boolean()),
}) as v.GenericSchema<unknown, SetAside>;

/** By a dependency's guards, which other edits and Undo carry along, and no other lane has. */
const byGuards = new WeakMap<Guards, SetAside>();

/** A reload or a link makes new objects, so there a dependency is known by its outline. */
function byOutline(scenario: Scenario, dependency: number, lane?: number): Kept<SetAside> {
  const { name, breaker, guards } = scenario.dependencies[dependency];
  const outline = JSON.stringify([scenario.title, lane, name, breaker, Object.keys(guards).sort()]);
  return new Kept(`set-aside/${outline}`, setAsideSchema, { guards: {} });
}

export function setAsideIn(scenario: Scenario, dependency: number, lane?: number): SetAside {
  const { guards } = scenario.dependencies[dependency];
  return byGuards.get(guards) ?? byOutline(scenario, dependency, lane).current;
}

/** The edited scenario, which also remembers what the dependency had before. */
export function remembering(
  before: Scenario,
  edited: Scenario,
  dependency: number,
  lane?: number,
): Scenario {
  const earlier = setAsideIn(before, dependency, lane);
  const had = before.dependencies[dependency].guards;
  const known = [before.breakers[breakerIndexOf(before, dependency)], earlier.breaker].filter(
    (each) => each !== undefined,
  );
  const gone = known.find((each) => edited.breakers.every(({ name }) => name !== each.name));
  const setAside = {
    guards: { ...earlier.guards, ...had },
    breaker: gone ?? known.at(0),
    hadRetryBudget: had.retry ? had.retryBudget !== undefined : earlier.hadRetryBudget,
  };
  const guards = { ...edited.dependencies[dependency].guards };
  byGuards.set(guards, setAside);
  byOutline(edited, dependency, lane).current = setAside;
  return withDependency(edited, dependency, { guards });
}

/** Call it as a lane is removed, since those after it are then known by other places. */
export function moveLanesUp(comparison: Scenario, removed: number): void {
  for (let lane = removed + 1; lane < comparison.lanes.length; lane += 1) {
    const run = laneScenario(comparison, lane);
    for (const dependency of run.dependencies.keys()) {
      byOutline(run, dependency, lane - 1).current = setAsideIn(run, dependency, lane);
    }
  }
}

/** The change that switches a guard on or off. A retry takes its budget with it, both ways. */
export function switched(name: GuardName, isOn: boolean, earlier: SetAside): Guards {
  const config = isOn ? (earlier.guards[name] ?? defaultsOf(GUARD_SETTINGS[name])) : undefined;
  const change = { [name]: config };
  if (name !== 'retry') return change;
  if (!isOn) return { ...change, retryBudget: undefined };
  return earlier.hadRetryBudget ? { ...change, retryBudget: earlier.guards.retryBudget } : change;
}
