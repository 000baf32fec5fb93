import * as v from 'valibot';
import { rulesOf, type BreakerSpec } from '../breaker/libraries';
import { migrate } from './migrate';
import { ScenarioError, type ScenarioProblem } from './problems';
import { withSafeText } from './safe-scenario';
import { FORMAT_VERSION, PUSH_RULE_LIBRARY, type Protection, type Scenario } from './scenario';
import { breakerSchema, scenarioSchema } from './schema';

function refuse(problem: ScenarioProblem): never {
  throw new ScenarioError(problem);
}

function problemOf(issue: v.BaseIssue<unknown>): ScenarioProblem {
  const path = v.getDotPath(issue) ?? 'scenario';
  const limit = issue.requirement as number;
  switch (issue.type) {
    case 'max_value':
      return { code: 'tooLarge', path, limit };
    case 'min_value':
      return { code: 'tooSmall', path, limit };
    case 'max_length':
    case 'max_entries':
      return { code: 'tooLong', path, limit };
    case 'min_length':
      return { code: 'tooShort', path, limit };
    case 'integer':
      return { code: 'notWhole', path };
    case 'regex':
      return { code: 'notClassName', path };
    default:
      if (issue.expected === 'never') return { code: 'unknownField', path };
      if (issue.input === undefined) return { code: 'missing', path };
      return { code: 'wrongType', path, expected: issue.expected ?? '' };
  }
}

function parseWith(schema: v.GenericSchema, input: unknown): unknown {
  if (Array.isArray(input)) refuse({ code: 'wrongType', path: 'scenario', expected: 'Object' });
  const result = v.safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : refuse(problemOf(result.issues[0]));
}

function checkConfig({ library, config }: Omit<BreakerSpec, 'name'>, path: string): void {
  const limit = rulesOf(library).dependentLimit?.(config);
  if (limit && (config as Record<string, number>)[limit.field] > limit.max) {
    refuse({ code: 'tooLarge', path: `${path}config.${limit.field}`, limit: limit.max });
  }
}

function checkUniqueNames(named: readonly { name: string }[], path: string): void {
  named.forEach(({ name }, index) => {
    if (named.findIndex((other) => other.name === name) < index) {
      refuse({ code: 'duplicateName', path: `${path}.${index}.name`, name });
    }
  });
}

function checkBreakers(breakers: readonly BreakerSpec[], path: string): void {
  checkUniqueNames(breakers, path);
  breakers.forEach((spec, index) => checkConfig(spec, `${path}.${index}.`));
}

function checkProtections(
  protections: readonly Protection[],
  breakers: readonly BreakerSpec[],
  path: string,
  isChain: boolean,
): void {
  protections.forEach(({ breaker, guards: { fallback } }, index) => {
    const isKnown = breaker === null || breakers.some((spec) => spec.name === breaker);
    // An empty list of breakers is the short way to say "no breaker anywhere".
    if (!isKnown && breakers.length > 0) {
      refuse({ code: 'unknownBreaker', path: `${path}.${index}.breaker`, name: breaker });
    }
    // It could call a service that is waiting for this very call.
    if (fallback?.kind === 'dependency' && isChain) {
      refuse({ code: 'fallbackInChain', path: `${path}.${index}.guards.fallback` });
    }
    if (fallback?.kind === 'dependency' && (fallback.target ?? Infinity) >= protections.length) {
      refuse({ code: 'unknownDependency', path: `${path}.${index}.guards.fallback.target` });
    }
  });
}

function checkReferences({ dependencies, chain, breakers, actions, lanes }: Scenario): void {
  const isChain = chain !== undefined;
  checkUniqueNames(dependencies, 'dependencies');
  checkBreakers(breakers, 'breakers');
  checkProtections(dependencies, breakers, 'dependencies', isChain);
  actions.forEach((action, index) => {
    if (action.dependency >= dependencies.length) {
      refuse({ code: 'unknownDependency', path: `actions.${index}.dependency` });
    }
    if (action.type === 'pushRule') {
      checkConfig({ library: PUSH_RULE_LIBRARY, config: action.config }, `actions.${index}.`);
    }
  });
  lanes.forEach((lane, index) => {
    const path = `lanes.${index}`;
    const protections = lane.protections ?? dependencies;
    if (protections.length !== dependencies.length) {
      refuse({ code: 'protectionsMismatch', path: `${path}.protections` });
    }
    checkBreakers(lane.breakers, `${path}.breakers`);
    checkProtections(protections, lane.breakers, `${path}.protections`, isChain);
  });
}

function checkBelow(index: number | undefined, count: number, path: string): void {
  if (index !== undefined && index >= count) refuse({ code: 'tooLarge', path, limit: count - 1 });
}

function checkFleet({ fleet, chain, dependencies, breakers, lanes, actions }: Scenario): void {
  const { instances = 1, hosts = 1 } = fleet ?? {};
  const lists = [dependencies, breakers, ...lanes.map((lane) => lane.breakers)];
  if (fleet && (chain || lists.some(({ length }) => length > 1))) refuse({ code: 'fleetTooWide' });
  checkBelow(fleet?.watchedInstance, instances, 'fleet.watchedInstance');
  checkBelow(fleet?.watchedHost, hosts, 'fleet.watchedHost');
  actions.forEach((action, index) => {
    if (action.type === 'restart' && !fleet) {
      refuse({ code: 'needsFleet', path: `actions.${index}` });
    }
    if ('host' in action) checkBelow(action.host, hosts, `actions.${index}.host`);
    if ('instance' in action) checkBelow(action.instance, instances, `actions.${index}.instance`);
  });
}

/** Checks untrusted data and fills in the defaults. Throws a `ScenarioError`. */
export function parseScenario(input: unknown): Scenario {
  const version = (input as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > FORMAT_VERSION) refuse({ code: 'newer', version });
  const scenario = parseWith(scenarioSchema, migrate(input)) as Scenario;
  checkReferences(scenario);
  checkFleet(scenario);
  return withSafeText(scenario);
}

/** The same for one breaker: `{name?, library, config?}`. */
export function parseBreaker(input: unknown): BreakerSpec {
  const spec = parseWith(breakerSchema, input) as BreakerSpec;
  checkConfig(spec, '');
  return spec;
}
