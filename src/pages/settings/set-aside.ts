/** A scenario holds no guard or breaker that is off. These keep them, to come back as they were. */
import type { BreakerSpec } from '../../breaker/libraries';
import { breakerIndexOf, withDependency } from '../../scenario/edits';
import type { Guards, Scenario } from '../../scenario/scenario';

export interface SetAside {
  readonly guards: Guards;
  readonly breaker?: BreakerSpec;
}

/** By a dependency's guards, which other edits and Undo carry along, and no other run has. */
const setAside = new WeakMap<Guards, SetAside>();

export function setAsideIn(scenario: Scenario, dependency: number): SetAside {
  return setAside.get(scenario.dependencies[dependency].guards) ?? { guards: {} };
}

/** The edited scenario, which also remembers what the dependency had before. */
export function remembering(before: Scenario, edited: Scenario, dependency: number): Scenario {
  const earlier = setAsideIn(before, dependency);
  const guards = { ...edited.dependencies[dependency].guards };
  setAside.set(guards, {
    guards: { ...earlier.guards, ...before.dependencies[dependency].guards },
    breaker: before.breakers[breakerIndexOf(before, dependency)] ?? earlier.breaker,
  });
  return withDependency(edited, dependency, { guards });
}
