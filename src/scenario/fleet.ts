/** How a fleet shares its traffic, and which of its breakers is which. */
import type { Fleet, Scenario, Traffic } from './scenario';
import { TRAFFIC_SETTINGS } from './system-settings';

export function instancesOf({ fleet }: Scenario): number {
  return fleet?.instances ?? 1;
}

/** An instance's share of the traffic. The shares fall evenly from the first to the last. */
export function shareOf({ instances, skew }: Fleet, instance: number): number {
  if (instances === 1) return 1;
  const weight = skew - ((skew - 1) * instance) / (instances - 1);
  return (2 * weight) / (instances * (skew + 1));
}

export function breakersPerInstance({ fleet, dependencies }: Scenario): number {
  return fleet && dependencies[0].guards.hostBreakers ? fleet.hosts : 1;
}

/** A breaker's index in a run. The watched one is 0, where the pictures look for the only one. */
export function fleetBreakerIndex(scenario: Scenario, instance: number, host: number): number {
  const { fleet } = scenario;
  if (!fleet) return 0;
  const each = breakersPerInstance(scenario);
  const count = fleet.instances * each;
  const place = instance * each + (host % each);
  const watched = fleet.watchedInstance * each + (fleet.watchedHost % each);
  return (place - watched + count) % count;
}

/** A rate that was worked out, as traffic that a scenario may hold. */
export function withRate(kind: Traffic['kind'], perSecond: number): Traffic {
  const { min, max } = TRAFFIC_SETTINGS.perSecond;
  return { kind, perSecond: Math.max(min, Math.min(max, Math.round(perSecond * 1000) / 1000)) };
}

/** The part of a dependency's traffic that the watched breaker sees. */
export function watchedTraffic(scenario: Scenario, traffic: Traffic): Traffic {
  const { fleet } = scenario;
  if (!fleet) return traffic;
  const share = shareOf(fleet, fleet.watchedInstance) / breakersPerInstance(scenario);
  // The calls are shared out by chance, so even steady traffic reaches one breaker unevenly.
  const kind = share < 1 && traffic.kind === 'steady' ? 'random' : traffic.kind;
  return withRate(kind, traffic.perSecond * share);
}
