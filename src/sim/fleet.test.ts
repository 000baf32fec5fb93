import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIBRARY_IDS } from '../breaker/libraries';
import { scenarioOf, setService } from '../scenario/draft';
import { fleetBreakerIndex, shareOf } from '../scenario/fleet';
import { decodeLink, encodeLink } from '../scenario/link';
import { comparisonScenario } from '../scenario/presets/comparisons';
import { steady } from '../scenario/presets/building-blocks';
import { presetScenario } from '../scenario/presets/presets';
import { withFleet, withoutDependency, withoutFleet } from '../scenario/system-edits';
import { advance, startWorld } from './advance';
import { NO_SLOT } from './call';
import { busyScenario } from './fixtures/busy-scenarios';
import { frameOf, liveCalls } from './frame';
import { Run } from './run';
import { simulate, summarize, transitionsOf } from './simulate';
import { answered, inFlight } from './totals';

const SEEDED = { seed: 8, numRuns: 20 };

const single = busyScenario.map((busy) => withoutDependency(busy, 1));
const shape = fc.record({
  instances: fc.integer({ min: 1, max: 6 }),
  skew: fc.constantFrom(1, 5),
  hosts: fc.integer({ min: 1, max: 4 }),
  routing: fc.constantFrom('replicas', 'shards'),
  watchedInstance: fc.nat(5),
  watchedHost: fc.nat(3),
});
const hostGuards = fc.record(
  {
    hostBreakers: fc.constant({}),
    outlierEjection: fc.constant({ errorsInRow: 2, baseMs: 500, maxPercent: 60 }),
  },
  { requiredKeys: [] },
);
const restart = (at, instance) => ({ type: 'restart', at, dependency: 0, instance });
const restarts = fc.array(fc.tuple(fc.nat(6000), fc.nat(5)), { maxLength: 5 });
const anyFleet = fc
  .tuple(single, shape, hostGuards, restarts)
  .map(([scenario, fleet, more, when]) => {
    const actions = [...scenario.actions, ...when.map(([at, instance]) => restart(at, instance))];
    const [one] = scenario.dependencies;
    const dependencies = [{ ...one, guards: { ...one.guards, ...more } }];
    return withFleet({ ...scenario, dependencies, actions }, fleet);
  });

describe('in any fleet', () => {
  it('one instance with one host equals no fleet', () => {
    const property = fc.property(single, (scenario) => {
      deepStrictEqual(simulate(withFleet(scenario, {})), simulate(scenario));
    });
    fc.assert(property, SEEDED);
  });

  it('watching another breaker changes no total', () => {
    const property = fc.property(anyFleet, (scenario) => {
      const other = withFleet(scenario, { watchedInstance: 0, watchedHost: 0 });
      deepStrictEqual(simulate(other).totals, simulate(scenario).totals);
    });
    fc.assert(property, SEEDED);
  });

  it('seeking equals playing', () => {
    const times = fc.array(fc.nat(6000), { minLength: 3, maxLength: 3 });
    const property = fc.property(anyFleet, times, (scenario, path) => {
      const run = new Run(scenario).compute();
      for (const t of path) {
        const world = startWorld(scenario);
        advance(world, t);
        deepStrictEqual(run.frameAt(t), frameOf(world));
        const copy = world.clone();
        advance(copy, 6000);
        deepStrictEqual(frameOf(copy), run.frameAt(6000));
        deepStrictEqual(run.frameAt(t), frameOf(world));
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 12 });
  });

  it('every call is accounted for, and no thread or permit leaks', () => {
    const property = fc.property(anyFleet, (busy) => {
      const ending = busy.actions.filter(({ kind, mode }) => kind !== 'hang' && mode !== 'hanging');
      const stop = { type: 'traffic', at: 6001, dependency: 0, kind: 'off' };
      const world = startWorld({ ...busy, actions: [...ending, stop] });
      const { hosts } = world.fleet;
      const [{ totals }] = world.dependencies;
      for (const t of [2000, 4000, 6000, 1_000_000]) {
        advance(world, t);
        const calls = [...liveCalls(world)].filter(({ isAbandoned }) => !isAbandoned);
        expect(answered(totals) + calls.length).toBe(totals.offered);
        expect(hosts.reduce((sum, { received }) => sum + received, 0)).toBe(totals.attempts);
        for (const process of world.fleet.processes) {
          const held = calls.filter(
            ({ id, thread }) => world.fleet.callerOf(id) === process && thread !== NO_SLOT,
          );
          expect(process.threads?.busy ?? 0).toBe(held.length);
        }
      }
      expect(inFlight(totals)).toBe(0);
      expect(
        world.fleet.processes.filter(({ dependency }) => dependency.bulkhead?.busy),
      ).toHaveLength(0);
      expect(hosts.filter(({ working }) => working !== 0)).toHaveLength(0);
    });
    fc.assert(property, SEEDED);
  });
});

/** Four hosts of which the first is down, with no breaker. */
function oneDown(fleet, guards, more = {}) {
  return scenarioOf({
    fleet: { hosts: 4, ...fleet },
    dependencies: [{ traffic: steady(100), service: { latencyMs: 1 }, guards }],
    breakers: [],
    actions: [setService(0, 'down', { host: 0 })],
    ...more,
  });
}

const totalsOf = (scenario) => simulate(scenario).totals[0];

describe('hosts', () => {
  it('a retry finds another replica, but never another shard', () => {
    const failedShare = (routing) => {
      const { failed, offered } = totalsOf(oneDown({ routing }, { retry: { waitMs: 1 } }));
      return failed / offered;
    };
    expect(failedShare('replicas')).toBeCloseTo(0.25 ** 3, 2);
    expect(failedShare('shards')).toBeCloseTo(0.25, 1);
  });

  it('each instance ejects a replica after five errors, and for longer each time', () => {
    const failedBy = (durationMs, instances = 1) =>
      totalsOf(oneDown({ instances }, { outlierEjection: {} }, { durationMs })).failed;
    expect([29_000, 35_000, 89_000, 95_000].map((t) => failedBy(t))).toEqual([5, 10, 10, 15]);
    expect(failedBy(29_000, 3)).toBe(15);
  });

  it('ejection never passes its share of the hosts, but may always take one', () => {
    const ejectedAt = (maxPercent) => {
      const actions = [setService(0, 'down')];
      const scenario = oneDown({}, { outlierEjection: { maxPercent } }, { actions });
      const { hosts } = new Run(scenario).frameAt(5000).fleet;
      return hosts.filter(({ ejectedBy }) => ejectedBy > 0).length;
    };
    expect([0, 10, 49, 50, 99, 100].map(ejectedAt)).toEqual([1, 1, 1, 2, 3, 4]);
  });
});

describe('a restart', () => {
  const outage = (library, actions, more = {}) =>
    scenarioOf({
      fleet: { instances: 2 },
      dependencies: [{ traffic: steady(200), service: { latencyMs: 300 } }],
      breakers: [{ library }],
      actions: [setService(0, 'down'), ...actions],
      ...more,
    });

  it.each(LIBRARY_IDS)(
    'empties one instance’s window in %s, and late results stay out',
    (library) => {
      const run = new Run(outage(library, [restart(4321, 0)])).compute();
      const failuresAt = (t) =>
        run.frameAt(t).fleet.breakers.map(({ readings }) => readings[0].count);
      const untouched = new Run(outage(library, [])).frameAt(4620).fleet.breakers[1];
      expect([failuresAt(4321)[0], failuresAt(4620)[0]]).toEqual([0, 0]);
      expect(run.frameAt(4620).breakers[0]).toMatchObject({ state: 'CLOSED', since: 4321 });
      expect(run.frameAt(4620).fleet.breakers[1]).toEqual(untouched);
    },
  );

  it('closes an open breaker, which has to learn of the outage again', () => {
    const { moves } = simulate(outage('resilience4j', [restart(4000, 0)]));
    expect(transitionsOf(moves).map(({ edge }) => edge)).toEqual(['trip', 'restart', 'trip']);
  });

  it('frees the threads that hung calls held', () => {
    const actions = [setService(0, 'hanging'), setService(1000, 'healthy'), restart(2000, 0)];
    const run = new Run(outage('resilience4j', [], { actions, caller: { threads: 4 } }));
    const succeededBy = (t) => run.frameAt(t).dependencies[0].totals.succeeded;
    expect(succeededBy(2000)).toBe(0);
    expect(succeededBy(3000)).toBeGreaterThan(0);
  });

  it('survives a link, and goes with the fleet', () => {
    const scenario = outage('resilience4j', [restart(4000, 1)]);
    expect(decodeLink(encodeLink(scenario, 0)).scenario).toEqual(scenario);
    expect(withoutFleet(scenario).actions.map(({ type }) => type)).toEqual(['service']);
  });
});

describe('the fleet preset', () => {
  const scenario = presetScenario('fleet');

  it('shares all the traffic, by its skew', () => {
    const shares = [...Array(12).keys()].map((instance) => shareOf(scenario.fleet, instance));
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1);
    expect(shares[0] / shares[11]).toBeCloseTo(10);
  });

  it('opens the busiest instance’s breaker well before the quietest one’s', () => {
    const { moves } = simulate(scenario);
    const openedAt = (instance) =>
      moves.find(({ breaker }) => breaker === fleetBreakerIndex(scenario, instance, 0))?.t;
    expect(openedAt(0) + 3000).toBeLessThan(openedAt(11));
    const last = withFleet(scenario, { watchedInstance: 11 });
    expect(summarize(last, simulate(last)).breakers[0].transitions[0].t).toBe(openedAt(11));
  });
});

it('a fleet survives a link, with fewer hosts and with none', () => {
  const whole = comparisonScenario('one-bad-shard');
  for (const scenario of [whole, withFleet(whole, { hosts: 2 }), withoutFleet(whole)]) {
    expect(decodeLink(encodeLink(scenario, 0)).scenario).toEqual(scenario);
  }
});

it.each([
  [{ fleet: { instances: 51 } }, '"fleet.instances","limit":50'],
  [{ fleet: { hosts: 9 } }, '"fleet.hosts","limit":8'],
  [{ fleet: { watchedInstance: 1 } }, '"fleet.watchedInstance","limit":0'],
  [{ fleet: {}, actions: [setService(0, 'down', { host: 1 })] }, '"actions.0.host","limit":0'],
  [{ fleet: {}, actions: [restart(0, 1)] }, '"actions.0.instance","limit":0'],
  [{ actions: [restart(0, 0)] }, 'needsFleet'],
  [{ fleet: {}, dependencies: [{ name: 'a' }, { name: 'b' }] }, 'fleetTooWide'],
])('refuses %j', (draft, problem) => {
  expect(() => scenarioOf(draft)).toThrow(problem);
});
