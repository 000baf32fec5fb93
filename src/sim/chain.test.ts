import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scenarioOf, send, setService } from '../scenario/draft';
import { withAction, withGuards } from '../scenario/edits';
import { decodeLink, encodeLink } from '../scenario/link';
import { steady } from '../scenario/presets/building-blocks';
import { presetScenario } from '../scenario/presets/presets';
import { READ_TIMEOUT } from '../scenario/presets/system-presets';
import { asChain, withoutDependency } from '../scenario/system-edits';
import { advance, startWorld } from './advance';
import { NO_SLOT } from './call';
import { busyChain } from './fixtures/busy-scenarios';
import { frameOf, liveCalls } from './frame';
import { Run } from './run';
import { simulate } from './simulate';
import { answered, inFlight } from './totals';

const SEEDED = { seed: 5, numRuns: 30 };
const RETRY = { maxAttempts: 3, waitMs: 10 };

/** Three services of 100 ms with no breakers, and one user's call at time 0. */
function chainOf(guards, more = {}) {
  return scenarioOf({
    chain: {},
    dependencies: ['a', 'b', 'c'].map((name, hop) => ({
      name,
      service: { latencyMs: 100 },
      guards: guards[hop],
    })),
    breakers: [],
    actions: [send(0, 'natural')],
    ...more,
  });
}

const column = (scenario, field) => simulate(scenario).totals.map((totals) => totals[field]);
const lastIsDown = { actions: [setService(0, 'down', { dependency: 2 }), send(0, 'natural')] };

describe('known answers', () => {
  it('the latencies of a chain add up', () => {
    expect(column(chainOf([]), 'userLatencyMs')).toEqual([300, 200, 100]);
  });

  it('three attempts at three hops make 27', () => {
    const scenario = chainOf(Array(3).fill({ retry: RETRY }), lastIsDown);
    expect(column(scenario, 'attempts')).toEqual([3, 9, 27]);
    expect(column(scenario, 'offered')).toEqual([1, 3, 9]);
  });

  it.each([
    [0.5, 1],
    [0.5, 3],
    [0.8, 4],
  ])('with failures at rate %d, %d attempts succeed at 1 − pⁿ', (p, maxAttempts) => {
    const service = { errorPercent: p * 100, latencyMs: 10 };
    const dependencies = [
      { name: 'a', traffic: steady(200), guards: { retry: { ...RETRY, maxAttempts } } },
      { name: 'b', service },
    ];
    const [totals] = simulate(
      chainOf([], { dependencies, actions: [], durationMs: 60_000 }),
    ).totals;
    expect(Math.abs(totals.succeeded / answered(totals) - (1 - p ** maxAttempts))).toBeLessThan(
      0.015,
    );
  });

  it.each([5, 40, 100])('a budget of 0.1 adds at most a tenth at %d% errors', (errorPercent) => {
    const guards = { retry: RETRY, retryBudget: { perSuccess: 0.1, tokens: 10 } };
    const dependencies = [{ traffic: steady(100), service: { errorPercent }, guards }];
    const [totals] = simulate(scenarioOf({ dependencies, breakers: [] })).totals;
    const retries = totals.attempts - totals.offered;
    expect(retries).toBeGreaterThanOrEqual(10);
    expect(retries).toBeLessThanOrEqual(10 + totals.succeeded / 10);
    expect(totals.retriesDenied > 0).toBe(errorPercent > 10);
  });

  it('ten successes at 0.1 pay for exactly one retry', () => {
    const attemptsAfter = (count) => {
      const guards = { retry: RETRY, retryBudget: { tokens: 1 } };
      const actions = [send(0, 'failure'), send(5000, 'success', { count }), send(9000, 'failure')];
      const scenario = scenarioOf({ dependencies: [{ guards }], breakers: [], actions });
      return column(scenario, 'attempts')[0] - count;
    };
    expect([attemptsAfter(9), attemptsAfter(10)]).toEqual([3, 4]);
  });
});

describe('a call along a chain', () => {
  it('is hidden from the hops before a fallback', () => {
    const scenario = chainOf([{}, {}, { fallback: { kind: 'empty' } }], lastIsDown);
    expect(column(scenario, 'succeeded')).toEqual([1, 1, 0]);
  });

  it('goes on after its caller has given up, unless the deadline is passed down', () => {
    const guards = [{ timeout: { durationMs: 150 } }];
    expect(column(chainOf(guards), 'wasted')).toEqual([1, 1, 1]);
    const told = chainOf(guards, { chain: { passesDeadline: true } });
    expect(column(told, 'attempts')).toEqual([1, 1, 0]);
    expect(column(told, 'wasted')).toEqual([1, 1, 0]);
  });

  it('is not retried past a deadline that was passed down', () => {
    const guards = [{ timeout: { durationMs: 350 } }, {}, { retry: { waitMs: 100 } }];
    expect(column(chainOf(guards, lastIsDown), 'attempts')[2]).toBe(3);
    const told = chainOf(guards, { ...lastIsDown, chain: { passesDeadline: true } });
    expect(simulate(told).totals[2]).toMatchObject({ attempts: 1, failed: 1, timedOut: 1 });
  });

  it('can be overridden for one attempt of its caller, and shared', () => {
    const override = { type: 'override', at: 0, source: 2, index: 0, attempt: 1 } as const;
    const scenario = withAction(chainOf([{}, { retry: RETRY }], lastIsDown), {
      ...override,
      dependency: 2,
      via: 1 * 101 + 2,
      outcome: 'success',
    });
    expect(column(scenario, 'attempts')).toEqual([1, 2, 2]);
    expect(column(scenario, 'succeeded')).toEqual([1, 1, 1]);
    expect(decodeLink(encodeLink(scenario, 0)).scenario).toEqual(scenario);
  });

  it('is not a good call refused if a later service is down', () => {
    const refusedGood = (actions) => {
      const breakers = [{ library: 'hystrix', config: { forceOpen: true } }];
      return column(chainOf([], { breakers, ...actions }), 'goodCallsRefused')[0];
    };
    expect([refusedGood({}), refusedGood(lastIsDown)]).toEqual([1, 0]);
  });

  it('cannot fall back on another dependency', () => {
    const guards = [{}, { fallback: { kind: 'dependency', target: 0 } }];
    expect(() => chainOf(guards)).toThrow('fallbackInChain');
    const { dependencies } = asChain(chainOf(guards, { chain: undefined }));
    expect(dependencies[1].guards).toEqual({});
  });
});

describe('the chain preset', () => {
  const scenario = presetScenario('chain');

  /** When each pool is first full, from the caller's on. */
  function fullAt(run) {
    const times = Array.from({ length: 90 }, (_, step) => step * 500);
    const pools = times.map((t) => {
      const { threads, dependencies } = run.frameAt(t);
      return [threads, dependencies[0].threads, dependencies[1].threads];
    });
    const isFull = (pool) => pool.busy === pool.owners.length;
    return [0, 1, 2].map((place) => times[pools.findIndex((each) => isFull(each[place]))]);
  }

  it('fills its pools from the far end, and with a timeout fills none', () => {
    expect(fullAt(new Run(scenario))).toEqual([11_000, 9000, 7000]);
    const cured = new Run(withGuards(scenario, 2, { timeout: READ_TIMEOUT }));
    expect(fullAt(cured)).toEqual([undefined, undefined, undefined]);
  });

  it('keeps its users when its first service is removed', () => {
    expect(withoutDependency(scenario, 0).dependencies[0].traffic).toEqual(steady(4));
  });
});

describe('in any chain', () => {
  const poolsOf = (world) => [
    world.threads,
    ...world.dependencies.map(({ service }) => service.threads),
  ];

  /** With no call that hangs, and no traffic after the end. */
  const ending = busyChain.map((busy) => ({
    ...busy,
    actions: [
      ...busy.actions.filter(({ kind, mode }) => kind !== 'hang' && mode !== 'hanging'),
      ...[0, 1].map((dependency) => ({ type: 'traffic', at: 6001, dependency, kind: 'off' })),
    ],
  }));

  it.each([
    [8, ''],
    [SEEDED.numRuns, ' @full'],
  ])(
    'every call is accounted for at every hop, and no thread or permit leaks, in %i runs%s',
    (numRuns) => {
      const property = fc.property(ending, (scenario) => {
        const world = startWorld(scenario);
        for (let t = 0; t <= scenario.durationMs; t += 1000) {
          advance(world, t);
          const calls = [...liveCalls(world)].filter(({ isAbandoned }) => !isAbandoned);
          world.dependencies.forEach(({ totals }, hop) => {
            const own = calls.filter(({ id }) => id.origin === hop);
            expect(answered(totals) + own.length).toBe(totals.offered);
            const holders = own.filter(({ thread }) => thread !== NO_SLOT);
            expect(poolsOf(world)[hop]?.busy ?? 0).toBe(holders.length);
          });
        }
        advance(world, 100_000_000);
        expect(poolsOf(world).filter((pool) => pool?.busy)).toEqual([]);
        for (const { totals, bulkhead, service } of world.dependencies) {
          expect([inFlight(totals), service.working, bulkhead?.busy ?? 0]).toEqual([0, 0, 0]);
        }
      });
      fc.assert(property, { ...SEEDED, numRuns });
    },
  );

  it('seeking equals playing', () => {
    const times = fc.array(fc.nat(6000), { minLength: 3, maxLength: 3 });
    const property = fc.property(busyChain, times, (scenario, path) => {
      const run = new Run(scenario).compute();
      for (const t of path) {
        const world = startWorld(scenario);
        advance(world, t);
        deepStrictEqual(run.frameAt(t), frameOf(world));
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 15 });
  });
});
