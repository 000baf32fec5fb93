/** Edits to the shape of the system: which dependencies there are, and whose breaker is whose. */
import type { BreakerSpec } from '../breaker/libraries';
import { defaultsOf } from '../breaker/setting';
import { laneOf, laneScenario, withDependency, withGuards } from './edits';
import { LIMITS } from './limits';
import { parseBreaker } from './parse';
import { smallBreaker } from './presets/building-blocks';
import type { Action, Dependency, Fleet, Scenario, Traffic } from './scenario';
import { FLEET_SETTINGS } from './system-settings';

const SPARE_NAMES = ['payments', 'recommendations', 'search', 'comments'];

/** Makes the same edit to the scenario and to each of its lanes. */
function inEveryLane(scenario: Scenario, edit: (scenario: Scenario) => Scenario): Scenario {
  const lanes = scenario.lanes.map(({ label }, index) =>
    laneOf(edit(laneScenario(scenario, index)), label),
  );
  return { ...edit(scenario), lanes };
}

function withoutUnusedBreakers(scenario: Scenario): Scenario {
  const isUsed = ({ name }: BreakerSpec): boolean =>
    scenario.dependencies.some(({ breaker }) => breaker === name);
  return { ...scenario, breakers: scenario.breakers.filter(isUsed) };
}

export function withBreakerNamed(
  scenario: Scenario,
  dependency: number,
  name: string | null,
): Scenario {
  return withoutUnusedBreakers(withDependency(scenario, dependency, { breaker: name }));
}

/** Gives a dependency a breaker that no other shares, set like the one it had or the first. */
export function withOwnBreaker(scenario: Scenario, dependency: number): Scenario {
  const { breakers, dependencies } = scenario;
  const { name: wanted, breaker: had } = dependencies[dependency];
  const model =
    breakers.find(({ name }) => name === had) ?? breakers[0] ?? parseBreaker(smallBreaker());
  // With no breakers at all, names that the other dependencies give refer to nothing.
  const cleared = dependencies.map((each, index) =>
    index === dependency || breakers.length === 0 ? { ...each, breaker: null } : each,
  );
  const rest = withoutUnusedBreakers({ ...scenario, dependencies: cleared });
  const stem = wanted.slice(0, LIMITS.nameLength - 2);
  const names = [wanted, `${stem}-2`, `${stem}-3`, `${stem}-4`];
  const name = names.find((each) => rest.breakers.every((spec) => spec.name !== each)) ?? wanted;
  return withDependency({ ...rest, breakers: [...rest.breakers, { ...model, name }] }, dependency, {
    breaker: name,
  });
}

export function withNewDependency(
  scenario: Scenario,
  traffic: Traffic['kind'] = scenario.chain ? 'off' : 'random',
): Scenario {
  const { dependencies } = scenario;
  const added: Dependency = {
    name: SPARE_NAMES.find((name) => dependencies.every((other) => other.name !== name)) as string,
    traffic: { kind: traffic, perSecond: 2 },
    service: dependencies[0].service,
    breaker: null,
    guards: {},
  };
  return inEveryLane(scenario, (lane) => {
    const longer = { ...lane, dependencies: [...lane.dependencies, added] };
    return lane.breakers.length > 0 ? withOwnBreaker(longer, dependencies.length) : longer;
  });
}

function keepActions(actions: readonly Action[], isKept: (action: Action) => boolean): Action[] {
  const kept = actions.filter(isKept);
  return kept.map((action) => {
    if (action.type !== 'override' || action.source === 0) return action;
    // An override names its call by the place of the action that sent it.
    return { ...action, source: kept.indexOf(actions[action.source - 1]) + 1 };
  });
}

function actionsWithout(actions: readonly Action[], removed: number): Action[] {
  return keepActions(actions, ({ dependency }) => dependency !== removed).map((action) =>
    action.dependency > removed ? { ...action, dependency: action.dependency - 1 } : action,
  );
}

export function withoutDependency(scenario: Scenario, removed: number): Scenario {
  function retargeted(dependency: Dependency): Dependency {
    const { fallback, ...guards } = dependency.guards;
    const target = fallback?.kind === 'dependency' ? (fallback.target ?? 0) : -1;
    if (target < removed) return dependency;
    if (target === removed) return { ...dependency, guards };
    return {
      ...dependency,
      guards: { ...guards, fallback: { ...fallback, kind: 'dependency', target: target - 1 } },
    };
  }
  // The users of a chain go on calling whichever service comes first.
  const { traffic } = scenario.dependencies[0];
  const fed = scenario.chain && removed === 0 ? withDependency(scenario, 1, { traffic }) : scenario;
  const base = scenario.dependencies.length > 2 ? fed : withoutChain(fed);
  return inEveryLane(base, (lane) =>
    withoutUnusedBreakers({
      ...lane,
      dependencies: lane.dependencies.filter((_, index) => index !== removed).map(retargeted),
      actions: actionsWithout(lane.actions, removed),
    }),
  );
}

/** Makes each dependency call the next. Only the first keeps traffic of its own. */
export function asChain(scenario: Scenario): Scenario {
  const long = scenario.dependencies.length > 1 ? scenario : withNewDependency(scenario);
  const dependencies = long.dependencies.map((each, index): Dependency => {
    return index === 0 ? each : { ...each, traffic: { ...each.traffic, kind: 'off' } };
  });
  return inEveryLane({ ...long, dependencies, chain: { passesDeadline: false } }, (lane) =>
    lane.dependencies.reduce((edited, { guards }, index) => {
      const callsAnother = guards.fallback?.kind === 'dependency';
      return callsAnother ? withGuards(edited, index, { fallback: undefined }) : edited;
    }, lane),
  );
}

export function withoutChain(scenario: Scenario): Scenario {
  const plain = { ...scenario };
  delete plain.chain;
  return plain;
}

/** For a scenario with one dependency. What named a lost instance or host moves to the last. */
export function withFleet(scenario: Scenario, changes: Partial<Fleet>): Scenario {
  const wanted = { ...defaultsOf(FLEET_SETTINGS), ...scenario.fleet, ...changes };
  const lastInstance = wanted.instances - 1;
  const lastHost = wanted.hosts - 1;
  const fleet = {
    ...wanted,
    watchedInstance: Math.min(wanted.watchedInstance, lastInstance),
    watchedHost: Math.min(wanted.watchedHost, lastHost),
  };
  const actions = scenario.actions.map((action) => ({
    ...action,
    ...('host' in action && { host: Math.min(action.host ?? 0, lastHost) }),
    ...('instance' in action && { instance: Math.min(action.instance ?? 0, lastInstance) }),
  }));
  return inEveryLane({ ...withoutChain(scenario), fleet, actions }, (lane) => {
    const used = withoutUnusedBreakers(lane);
    return fleet.routing === 'shards' ? withGuards(used, 0, { outlierEjection: undefined }) : used;
  });
}

export function withoutFleet(scenario: Scenario): Scenario {
  const actions = keepActions(scenario.actions, ({ type }) => type !== 'restart');
  const plain = { ...withFleet({ ...scenario, actions }, { instances: 1, hosts: 1 }) };
  delete plain.fleet;
  return inEveryLane(plain, (lane) =>
    withGuards(lane, 0, { hostBreakers: undefined, outlierEjection: undefined }),
  );
}
