/** What goes wrong in the user's incident, which decides the settings that are worth turning. */
import { ascending, greatest, sum } from 'd3-array';
import type { Scenario, Service, ServiceAction } from '../../scenario/scenario';
import { conditionOf, type Condition } from '../../sim/service';
import { isTroubled, modeOf } from '../incident/phases';

export interface Trouble {
  readonly fails: boolean;
  readonly isSlow: boolean;
  readonly hangs: boolean;
  /** The worst phase, and the length of all the bad ones together. */
  readonly worst: Condition;
  readonly lastsMs: number;
}

function symptomsOf(
  condition: Condition,
  usual: Service,
): Pick<Trouble, 'fails' | 'isSlow' | 'hangs'> {
  const { errorPercent, latencyMs } = condition;
  return {
    fails: isTroubled({ ...usual, errorPercent }, usual),
    isSlow: modeOf({ ...usual, latencyMs }, usual) === 'slow',
    hangs: condition.mode === 'hanging',
  };
}

/** A tenfold latency counts about as much as half of the calls failing. */
function badness({ mode, errorPercent, latencyMs }: Condition): number {
  return mode === 'hanging' ? Infinity : errorPercent + 50 * Math.log10(latencyMs);
}

/** Null for a run in which the dependency stays well. */
export function troubleIn(run: Scenario, dependency: number): Trouble | null {
  const { service } = run.dependencies[dependency];
  const changes = run.actions
    .filter((action): action is ServiceAction => action.type === 'service')
    .filter((action) => action.dependency === dependency && action.at < run.durationMs)
    .sort((one, other) => ascending(one.at, other.at));
  const bad = changes
    .map((action, index) => {
      const condition = conditionOf(service, action);
      const lastsMs = (changes[index + 1]?.at ?? run.durationMs) - action.at;
      return { condition, lastsMs, ...symptomsOf(condition, service) };
    })
    .filter(({ fails, isSlow, hangs, lastsMs }) => lastsMs > 0 && (fails || isSlow || hangs));
  const worst = greatest(bad, ({ condition }) => badness(condition));
  if (!worst) return null;
  return {
    fails: bad.some(({ fails }) => fails),
    isSlow: bad.some(({ isSlow }) => isSlow),
    hangs: bad.some(({ hangs }) => hangs),
    worst: worst.condition,
    lastsMs: sum(bad, ({ lastsMs }) => lastsMs),
  };
}

/** No setting that the search turns gives such a bulkhead its places back. */
export function hangsFillBulkhead(run: Scenario, dependency: number): boolean {
  const { bulkhead, timeout } = run.dependencies[dependency].guards;
  const freesPlaces = timeout?.kind === 'readTimeout' || timeout?.nesting === 'insideBulkhead';
  return bulkhead !== undefined && !freesPlaces && troubleIn(run, dependency)?.hangs === true;
}
