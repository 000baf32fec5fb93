/** The edits that the table of phases offers. */
import { LIMITS } from '../../scenario/limits';
import type { Scenario } from '../../scenario/scenario';
import { withFleet, withoutFleet } from '../../scenario/system-edits';
import { isTroubled, phasesOf, withPhases, type PhaseField } from './phases';

/** Far below the limit on actions, of which a phase takes two. */
export const MOST_PHASES = 200;
const LEAST_LENGTH_MS = 1000;

/** A fleet has one dependency and one breaker. */
export function canHaveInstances({ dependencies, breakers, lanes, chain }: Scenario): boolean {
  const lists = [dependencies, breakers, ...lanes.map((lane) => lane.breakers)];
  return !chain && lists.every(({ length }) => length <= 1);
}

export function withInstances(scenario: Scenario, instances: number): Scenario {
  const isPlain = instances === 1 && (scenario.fleet?.hosts ?? 1) === 1;
  return isPlain ? withoutFleet(scenario) : withFleet(scenario, { instances });
}

/** The first phase is the ordinary day: later phases that had its value take the new one too. */
export function withPhaseValue(
  scenario: Scenario,
  index: number,
  field: PhaseField,
  value: number,
  dependency = 0,
): Scenario {
  const phases = phasesOf(scenario, dependency);
  const edited = phases.map((phase, place) => {
    const follows = index === 0 && phase[field] === phases[0][field];
    return place === index || follows ? { ...phase, [field]: value } : phase;
  });
  return withPhases(scenario, edited, dependency);
}

/**
 * A start that reaches the next phase, or the end, pushes all that follows along, so that rows
 * keep their order while they are filled in. Null if that passes the longest run.
 */
export function withPhaseMoved(
  scenario: Scenario,
  index: number,
  fromMs: number,
  dependency = 0,
): Scenario | null {
  const phases = phasesOf(scenario, dependency);
  const nextMs = phases[index + 1]?.fromMs ?? scenario.durationMs;
  const pushMs = fromMs >= nextMs ? Math.max(0, fromMs - phases[index].fromMs) : 0;
  const moved = phases.map((phase, place) => {
    if (place === index) return { ...phase, fromMs };
    return place > index ? { ...phase, fromMs: phase.fromMs + pushMs } : phase;
  });
  const durationMs = scenario.durationMs + pushMs;
  if (Math.max(durationMs, moved[moved.length - 1].fromMs) > LIMITS.durationMs) return null;
  return withPhases({ ...scenario, durationMs }, moved, dependency);
}

/** Adds a phase at the end, as long as the last. After trouble it is a recovery. Null if full. */
export function withPhaseAdded(scenario: Scenario, dependency = 0): Scenario | null {
  const phases = phasesOf(scenario, dependency);
  const last = phases[phases.length - 1];
  const fromMs = Math.max(scenario.durationMs, last.fromMs + LEAST_LENGTH_MS);
  if (phases.length >= MOST_PHASES || fromMs >= LIMITS.durationMs) return null;
  const { service } = scenario.dependencies[dependency];
  const { latencyMs, errorPercent } = isTroubled(last, service) ? service : last;
  const added = { ...last, fromMs, latencyMs, errorPercent };
  const durationMs = Math.min(LIMITS.durationMs, 2 * fromMs - last.fromMs);
  return withPhases({ ...scenario, durationMs }, [...phases, added], dependency);
}

/** The phase before it goes on in its place. The only phase cannot be removed. */
export function withoutPhase(scenario: Scenario, index: number, dependency = 0): Scenario {
  const rest = phasesOf(scenario, dependency).filter((_, place) => place !== index);
  return rest.length > 0 ? withPhases(scenario, rest, dependency) : scenario;
}

/** One scenario's settings in another's incident. Both have the same dependencies. */
export function withIncidentOf(scenario: Scenario, incident: Scenario): Scenario {
  const dependencies = scenario.dependencies.map((dependency, index) => {
    const { traffic, service } = incident.dependencies[index];
    const { latencyMs, errorPercent, tailRatio } = service;
    return {
      ...dependency,
      traffic,
      service: { ...dependency.service, latencyMs, errorPercent, tailRatio },
    };
  });
  const { actions, durationMs, fleet } = incident;
  const joined = { ...scenario, dependencies, actions, durationMs };
  if (fleet) return withFleet(joined, fleet);
  return scenario.fleet ? withoutFleet(joined) : joined;
}
