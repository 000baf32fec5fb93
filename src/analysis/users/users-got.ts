/** What users got over a whole run. Every verdict on a change of settings rests on these figures. */
import { sum } from 'd3-array';
import type { Action, Scenario } from '../../scenario/scenario';
import { advance, startWorld } from '../../sim/advance';
import { stillWaiting, type Totals } from '../../sim/totals';
import type { World } from '../../sim/world';

export interface UsersGot {
  readonly users: number;
  /** The share, from 0 to 1, that got the service's own good answer. */
  readonly served: number;
  /** The share that got a fallback's answer instead. */
  readonly fallback: number;
  /** The mean wait for an answer of any kind. */
  readonly waitMs: number;
  /** The most threads held at once, on an average instance. */
  readonly threads: number;
  /** The same, as a mean over the run. */
  readonly meanThreads: number;
  /** The share that was turned away because the caller had no thread left. */
  readonly starved: number;
  /** How often a service did work that it had already done for the same call. */
  readonly repeated: number;
  /** Whether the run passed a cap, so that the figures cover only its first part. */
  readonly halted: boolean;
}

/** Calls on their way at the end get this long to finish. Any still waiting were not served. */
const GRACE_MS = 60_000;
const THREAD_SAMPLES = 200;

/** Further down a chain the callers are services, not users. */
function usersTotals({ scenario, dependencies }: World): Totals[] {
  return (scenario.chain ? dependencies.slice(0, 1) : dependencies).map(({ totals }) => totals);
}

function threadsHeld(world: World): number {
  const { fleet, threads } = world;
  const instances = fleet?.instances.length ?? 1;
  // With no limit on threads, each waiting user holds one.
  if (!threads) return sum(usersTotals(world), stillWaiting) / instances;
  return fleet ? sum(fleet.instances, (each) => each.threads?.busy) / instances : threads.busy;
}

/** Nobody comes after the end. The other actions keep their places, and so their calls. */
function withTrafficEnded(scenario: Scenario): Scenario {
  const at = scenario.durationMs + 1;
  const stops = scenario.dependencies.map(({ traffic }, dependency): Action => ({
    ...traffic,
    type: 'traffic',
    kind: 'off',
    at,
    dependency,
  }));
  const actions = scenario.actions.map((action) =>
    action.at < at ? action : { ...action, at: Infinity },
  );
  return { ...scenario, actions: [...actions, ...stops] };
}

export function usersGot(scenario: Scenario): UsersGot {
  const world = startWorld(withTrafficEnded(scenario));
  const held: number[] = [];
  for (let sample = 1; sample <= THREAD_SAMPLES; sample += 1) {
    advance(world, Math.floor((scenario.durationMs * sample) / THREAD_SAMPLES));
    held.push(threadsHeld(world));
  }
  advance(world, scenario.durationMs + GRACE_MS);

  const all = usersTotals(world);
  const total = (name: keyof Totals): number => sum(all, (totals) => totals[name]);
  const users = total('offered');
  const share = (name: keyof Totals): number => total(name) / Math.max(1, users);
  const unansweredMs = sum(all, stillWaiting) * world.now - total('waitingSinceMs');
  // Users who got no thread waited for nothing, and would make a starved caller look fast.
  const waiters = Math.max(1, users - total('rejectedByThreads'));
  return {
    users,
    served: share('succeeded'),
    fallback: share('degraded'),
    waitMs: (total('userLatencyMs') + unansweredMs) / waiters,
    threads: Math.max(...held),
    meanThreads: sum(held) / held.length,
    starved: share('rejectedByThreads'),
    repeated: sum(world.dependencies, ({ totals }) => totals.repeated),
    halted: world.halt !== null,
  };
}
