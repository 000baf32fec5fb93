/** Making and editing the lanes of a comparison. */
import { convertSpec, LIBRARY_IDS, type Library } from '../../breaker/libraries';
import { laneOf, laneScenario, replaceAt } from '../../scenario/edits';
import { LIMITS } from '../../scenario/limits';
import { parseBreaker } from '../../scenario/parse';
import { smallBreaker } from '../../scenario/presets/building-blocks';
import type { Lane, Protection, Scenario } from '../../scenario/scenario';

export const MIN_LANES = 2;

type LaneKind = Library | 'none';

function protectionsOf(scenario: Scenario, lane: Lane): readonly Protection[] {
  return lane.protections ?? laneOf(scenario).protections ?? [];
}

function hasBreaker(scenario: Scenario, lane: Lane): boolean {
  const isUsed = protectionsOf(scenario, lane).some(({ breaker }) => breaker !== null);
  return isUsed && lane.breakers.length > 0;
}

/** The lane with the same guards and another library's breakers, or none. */
function laneAs(scenario: Scenario, lane: Lane, kind: LaneKind): Lane {
  const protections = protectionsOf(scenario, lane);
  if (kind === 'none') {
    const unguarded = protections.map(({ guards }) => ({ breaker: null, guards }));
    return { ...lane, breakers: [], protections: unguarded };
  }
  if (hasBreaker(scenario, lane)) {
    return { ...lane, breakers: lane.breakers.map((spec) => convertSpec(spec, kind)), protections };
  }
  const names = scenario.dependencies.map(({ name }) => name);
  return {
    ...lane,
    breakers: names.map((name) => convertSpec(parseBreaker(smallBreaker({}, name)), kind)),
    protections: protections.map(({ guards }, index) => ({ breaker: names[index], guards })),
  };
}

/** A run with too few lanes gets its own, then the first other libraries and one with no breaker. */
export function asComparison(scenario: Scenario): Scenario {
  if (scenario.lanes.length >= MIN_LANES) return scenario;
  const own = scenario.lanes[0] ?? laneOf(scenario);
  const rivals = LIBRARY_IDS.filter((library) => library !== own.breakers[0]?.library);
  const kinds: readonly LaneKind[] = hasBreaker(scenario, own)
    ? [...rivals.slice(0, LIMITS.lanes - 2), 'none']
    : [LIBRARY_IDS[0]];
  const others = kinds.map((kind) => laneAs(scenario, { ...own, label: '' }, kind));
  return { ...scenario, lanes: [own, ...others] };
}

/** The scenario's own breakers and guards follow its first lane, for whatever ignores lanes. */
function withLanes(scenario: Scenario, edited: readonly Lane[]): Scenario {
  const lanes = edited.map((lane) => ({ ...lane, protections: protectionsOf(scenario, lane) }));
  return { ...laneScenario({ ...scenario, lanes }, 0), lanes };
}

export function withLane(scenario: Scenario, index: number, lane: Lane): Scenario {
  return withLanes(scenario, replaceAt(scenario.lanes, index, lane));
}

/** The new lane is a copy of the first that has a breaker, to be changed from there. */
export function addLane(scenario: Scenario): Scenario {
  const { breakers, protections } =
    scenario.lanes.find((lane) => hasBreaker(scenario, lane)) ?? scenario.lanes[0];
  return withLanes(scenario, [...scenario.lanes, { label: '', breakers, protections }]);
}

export function removeLane(scenario: Scenario, index: number): Scenario {
  const kept = scenario.lanes.filter((_, place) => place !== index);
  return withLanes(scenario, kept);
}
