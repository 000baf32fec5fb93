/** A proposed change is a comparison: current, proposed and no breaker, on the same calls. */
import { laneOf, laneScenario, withDependency } from '../../scenario/edits';
import type { Lane, Scenario } from '../../scenario/scenario';

export const SIDES = ['current', 'proposed', 'noBreaker'] as const;
export type Side = (typeof SIDES)[number];
export type Sides<Value> = Readonly<Record<Side, Value>>;

/** The current guards stay, so that the lane shows what the breaker alone is worth. */
function unguarded(current: Scenario, dependency: number): Scenario {
  const opened = withDependency(current, dependency, { breaker: null });
  const isUsed = (name: string): boolean =>
    opened.dependencies.some(({ breaker }) => breaker === name);
  return { ...opened, breakers: opened.breakers.filter(({ name }) => isUsed(name)) };
}

/** The incident is that of `current`. Of `proposed`, only the breakers and guards count. */
export function proposalOf(current: Scenario, proposed: Scenario, dependency = 0): Scenario {
  const lanes: Lane[] = [
    { ...laneOf(current), role: 'current' },
    { ...laneOf(proposed), role: 'proposed' },
    laneOf(unguarded(current, dependency)),
  ];
  const exceptionParents = { ...proposed.exceptionParents, ...current.exceptionParents };
  return { ...current, askFirst: false, exceptionParents, lanes };
}

/** Each side as a scenario of its own, or null for a scenario that proposes nothing. */
export function sidesOf(scenario: Scenario, dependency = 0): Sides<Scenario> | null {
  const [current, proposed] = (['current', 'proposed'] as const).map((wanted) => {
    const lane = scenario.lanes.findIndex(({ role }) => role === wanted);
    return lane < 0 ? null : laneScenario(scenario, lane);
  });
  if (!current || !proposed) return null;
  return { current, proposed, noBreaker: unguarded(current, dependency) };
}
