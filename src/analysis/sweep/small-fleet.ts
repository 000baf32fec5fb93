/** Instances share nothing but the service, so a few of them can stand for all in a search. */
import type { Action, Scenario } from '../../scenario/scenario';
import { TRAFFIC_SETTINGS } from '../../scenario/system-settings';

const MOST_INSTANCES = 2;

/** Each instance keeps its traffic, and its share of the service's capacity. */
export function withSmallFleet(run: Scenario): Scenario {
  const { fleet } = run;
  if (!fleet || fleet.instances <= MOST_INSTANCES) return run;
  const share = MOST_INSTANCES / fleet.instances;
  const rate = (perSecond: number): number =>
    Math.max(TRAFFIC_SETTINGS.perSecond.min, perSecond * share);
  const room = (capacity: number): number => Math.ceil(capacity * share);

  function shrunk(action: Action): Action {
    if (action.type === 'traffic') return { ...action, perSecond: rate(action.perSecond) };
    if (action.type === 'send') return { ...action, count: Math.ceil(action.count * share) };
    if (action.type !== 'service' || !action.capacity) return action;
    return { ...action, capacity: room(action.capacity) };
  }

  return {
    ...run,
    fleet: { ...fleet, instances: MOST_INSTANCES, watchedInstance: 0 },
    dependencies: run.dependencies.map(({ traffic, service, ...rest }) => ({
      ...rest,
      traffic: { ...traffic, perSecond: rate(traffic.perSecond) },
      service: { ...service, capacity: room(service.capacity) },
    })),
    actions: run.actions.map(shrunk),
  };
}
