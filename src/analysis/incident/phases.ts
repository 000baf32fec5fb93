/** Phases are a view of a scenario's service and traffic actions, so an incident is a scenario. */
import { withDependency } from '../../scenario/edits';
import type {
  Action,
  Dependency,
  Scenario,
  Service,
  ServiceAction,
  ServiceMode,
} from '../../scenario/scenario';
import { conditionOf } from '../../sim/service';
import { callsPerSecond } from '../../sim/traffic';
import { isPhaseAction, withActionsReplaced, type PhaseAction } from './actions';

/** The latency of calls that never return. */
export const HANGS = Infinity;

export interface Phase {
  /** It lasts until the next phase, or the end of the run. */
  readonly fromMs: number;
  /** Of all instances together. */
  readonly perSecond: number;
  /** The median, or `HANGS`. */
  readonly latencyMs: number;
  readonly errorPercent: number;
  /** What its actions say besides. Carrying it along keeps it through an edit. */
  readonly details?: PhaseDetails;
}

export type PhaseField = 'perSecond' | 'latencyMs' | 'errorPercent';

interface PhaseDetails extends Pick<ServiceAction, 'capacity' | 'faults'> {
  readonly arrivals?: 'steady' | 'random';
}

type Health = Pick<Phase, 'latencyMs' | 'errorPercent'>;

/** A phase is in trouble from this many times the usual latency, or points over the usual errors. */
const SLOW_FACTOR = 2;
const FAILING_POINTS = 5;

/** In order of time. The first is from 0. */
export function phasesOf(scenario: Scenario, dependency = 0): Phase[] {
  const { service, traffic: opening } = scenario.dependencies[dependency];
  const actions = scenario.actions.filter((action) => isPhaseAction(action, dependency));
  const phases = new Map<number, Phase>();
  let traffic = opening;
  let change: ServiceAction | undefined;

  function note(fromMs: number): void {
    const { mode, latencyMs, errorPercent } = conditionOf(service, change);
    phases.set(fromMs, {
      fromMs,
      perSecond: callsPerSecond(traffic),
      latencyMs: mode === 'hanging' ? HANGS : latencyMs,
      errorPercent,
      details: {
        arrivals: traffic.kind === 'off' ? undefined : traffic.kind,
        capacity: change?.capacity,
        faults: change?.faults,
      },
    });
  }

  note(0);
  for (const action of actions.sort((a, b) => a.at - b.at)) {
    if (action.type === 'traffic') traffic = action;
    else change = action;
    note(action.at);
  }
  return [...phases.values()];
}

export function modeOf({ latencyMs, errorPercent }: Health, usual: Health): ServiceMode {
  if (latencyMs === HANGS) return 'hanging';
  if (errorPercent === 100) return 'down';
  if (latencyMs >= usual.latencyMs * SLOW_FACTOR) return 'slow';
  return errorPercent >= usual.errorPercent + FAILING_POINTS ? 'flaky' : 'healthy';
}

export function isTroubled(phase: Health, usual: Health): boolean {
  return modeOf(phase, usual) !== 'healthy';
}

/** The service on an ordinary day: the first phase, unless the table begins in the trouble. */
function usualOf(phases: readonly Phase[], service: Service): Health {
  const working = phases.filter((phase) => !isTroubled(phase, phase));
  const calm = working.find((phase) => working.every((other) => !isTroubled(phase, other)));
  const { latencyMs, errorPercent } = calm ?? working[0] ?? service;
  return { latencyMs, errorPercent };
}

function serviceAction(phase: Phase, usual: Health, dependency: number): ServiceAction {
  const { fromMs, latencyMs, errorPercent, details: { capacity, faults } = {} } = phase;
  const mode = modeOf(phase, usual);
  return {
    type: 'service',
    at: fromMs,
    dependency,
    mode,
    ...(errorPercent !== usual.errorPercent && mode !== 'down' && { errorPercent }),
    ...(latencyMs !== usual.latencyMs && latencyMs !== HANGS && { latencyMs }),
    ...(capacity !== undefined && { capacity }),
    ...(faults && { faults }),
  };
}

/** Traffic that is off keeps the rate before it. Traffic of no stated kind is random, as users are. */
function trafficOf({ perSecond, details }: Phase, before: Dependency['traffic']): typeof before {
  if (perSecond === 0) return { kind: 'off', perSecond: before.perSecond };
  return { kind: details?.arrivals ?? 'random', perSecond };
}

function isSame(a: object, b: object): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * The scenario with these phases in place of its own. They are in order of time, and the first
 * counts as from 0. Settings, lanes, the duration and all other actions stay.
 */
export function withPhases(scenario: Scenario, phases: readonly Phase[], dependency = 0): Scenario {
  const old = scenario.dependencies[dependency];
  const usual = usualOf(phases, old.service);
  const opening = trafficOf(phases[0], old.traffic);
  const wanted: PhaseAction[] = [];
  let traffic = opening;
  let condition: object = serviceAction({ ...usual, fromMs: 0, perSecond: 0 }, usual, dependency);

  phases.forEach((phase, index) => {
    const at = index === 0 ? 0 : phase.fromMs;
    const next = trafficOf(phase, traffic);
    const change = serviceAction({ ...phase, fromMs: 0 }, usual, dependency);
    const changesTraffic = !isSame(next, traffic);
    // A phase that changes nothing yet still needs an action, to stay in the table.
    const needsMark = index > 0 && !changesTraffic;
    if (needsMark || !isSame(change, condition)) wanted.push({ ...change, at });
    if (changesTraffic) wanted.push({ type: 'traffic', at, dependency, ...next });
    traffic = next;
    condition = change;
  });

  // New actions take the places of old ones, since a place in the list seeds an action's calls.
  const take = (type: Action['type']): PhaseAction | null => {
    const index = wanted.findIndex((action) => action.type === type);
    return index < 0 ? null : wanted.splice(index, 1)[0];
  };
  const replaced = withActionsReplaced(scenario, (action) =>
    isPhaseAction(action, dependency) ? take(action.type) : action,
  );
  return withDependency({ ...replaced, actions: [...replaced.actions, ...wanted] }, dependency, {
    traffic: opening,
    service: { ...old.service, ...usual },
  });
}
