/** The traffic that reaches one breaker of a fleet or a chain. */
import { replaceAt } from '../../scenario/edits';
import { watchedTraffic, withRate } from '../../scenario/fleet';
import type { Dependency, Scenario, Traffic } from '../../scenario/scenario';
import { callsPerSecond } from '../../sim/traffic';

/** These hold calls back or send more of them, by how much depending on the outage. */
function reshapesTraffic({ guards }: Dependency): boolean {
  return guards.retry !== undefined || guards.rateLimiter !== undefined;
}

/** False in a chain where a guard before a hop of this breaker changes how much it gets. */
export function isTrafficKnown({ chain, dependencies }: Scenario, index: number): boolean {
  if (!chain) return true;
  const names = dependencies.map(({ breaker }) => breaker);
  const lastHop = names.lastIndexOf(names[index]);
  return !dependencies.slice(0, lastHop).some(reshapesTraffic);
}

/** Each service of a chain passes on the calls that its own work does not fail. */
function alongChain(dependencies: readonly Dependency[]): Dependency[] {
  let passedOn = 0;
  let isRandom = false;
  return dependencies.map((dependency) => {
    const perSecond = passedOn + callsPerSecond(dependency.traffic);
    isRandom ||= dependency.traffic.kind === 'random';
    const traffic = withRate(isRandom ? 'random' : 'steady', perSecond);
    const reached = passedOn > 0 ? { ...dependency, traffic } : dependency;
    passedOn = perSecond * (1 - dependency.service.errorPercent / 100);
    isRandom ||= dependency.service.errorPercent > 0;
    return reached;
  });
}

/**
 * The dependencies, each with the traffic that its breaker sees while the one at `index` is given
 * `traffic`. Traffic that is not known counts as off, and no trap then rests on it.
 */
export function asSeenByBreaker(scenario: Scenario, index: number, traffic: Traffic): Dependency[] {
  const seen = { ...scenario.dependencies[index], traffic: watchedTraffic(scenario, traffic) };
  const dependencies = replaceAt(scenario.dependencies, index, seen);
  if (!scenario.chain) return dependencies;
  if (isTrafficKnown(scenario, index)) return alongChain(dependencies);
  return dependencies.map((each) => ({ ...each, traffic: { ...each.traffic, kind: 'off' } }));
}
