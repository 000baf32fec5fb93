/** Every preset shows what its name says. */
import { describe, expect, it } from 'vitest';
import { Run } from '../../sim/run';
import { simulate, transitionsOf } from '../../sim/simulate';
import { send, sendPattern } from '../draft';
import { withBreaker, withDependency, withGuards } from '../edits';
import { FAULTS } from '../faults';
import { FIRST_PRESET, isPresetId, PRESET_IDS, presetScenario } from './presets';

const changesOf = (scenario) => transitionsOf(simulate(scenario).moves);
const statesOf = (scenario) => changesOf(scenario).map(({ to }) => to);
const tuned = (scenario, changes) => {
  const [spec] = scenario.breakers;
  return withBreaker(scenario, 0, { ...spec, config: { ...spec.config, ...changes } });
};

const FULL_CYCLE = ['OPEN', 'HALF_OPEN', 'OPEN', 'HALF_OPEN', 'CLOSED'];

it('every preset is valid, and no inherited name is one', () => {
  for (const id of PRESET_IDS) expect(presetScenario(id).version).toBe(2);
  expect(['outage', 'constructor'].map(isPresetId)).toEqual([true, false]);
});

describe('the breaker', () => {
  it('the first preset never fails by itself, and five quick failures open it', () => {
    const first = presetScenario(FIRST_PRESET);
    const { totals, moves } = simulate({ ...first, durationMs: 600_000 });
    expect(totals[0].succeeded).toBeGreaterThan(500);
    expect([totals[0].failed, moves.length]).toEqual([0, 0]);
    expect(statesOf({ ...first, actions: sendPattern(15_000, 700, 'FFFFF') })[0]).toBe('OPEN');
  });

  it.each(['outage', 'sentinel'])('%s takes all four edges', (id) => {
    expect(statesOf(presetScenario(id))).toEqual(FULL_CYCLE);
  });

  it('gobreaker misses the half-dead service, and opens on the outage', () => {
    const scenario = presetScenario('gobreaker');
    expect(simulate(scenario, 10_000).totals[0].failed).toBeGreaterThan(6);
    expect(changesOf(scenario)[0].t).toBeGreaterThan(10_000);
    expect(statesOf(scenario)).toEqual(FULL_CYCLE);
  });

  it('go-zero drops more and more, and then less and less, with no move', () => {
    const scenario = presetScenario('go-zero');
    const [before, early, worst, later, after] = [5, 11, 16, 22, 40].map(
      (second) => simulate(scenario, second * 1000).dropChances[0],
    );
    expect([before, after, simulate(scenario).moves]).toEqual([0, 0, []]);
    for (const chance of [early, later]) expect(chance).toSatisfy((it) => it > 0 && it < worst);
  });

  it('hystrix opens, tries and closes with no HALF_OPEN', () => {
    const edges = simulate(presetScenario('hystrix')).moves.map(({ edge }) => edge);
    expect(edges).toEqual(['trip', 'trial', 'trial', 'successCloses']);
  });

  it('by-hand stays closed on four failures, opens on a success, and closes on three probes', () => {
    const byHand = presetScenario('by-hand');
    const after = (actions) => simulate({ ...byHand, actions }).states[0];
    const opening = sendPattern(0, 1000, 'FFFFS');
    expect(simulate(byHand).totals[0].offered).toBe(0);
    expect(simulate({ ...byHand, actions: [send(0, 'success')] }, 999).totals[0].succeeded).toBe(1);
    expect(after(opening.slice(0, 4))).toBe('CLOSED');
    expect(after(opening)).toBe('OPEN');
    expect(after([...opening, ...sendPattern(10_000, 1000, 'SS')])).toBe('HALF_OPEN');
    expect(after([...opening, ...sendPattern(10_000, 1000, 'SSS')])).toBe('CLOSED');
  });

  it('cold-start opens on one failure, which a minimum of 5 prevents', () => {
    const scenario = presetScenario('cold-start');
    expect(changesOf(scenario)[0].reading).toMatchObject({ count: 1, calls: 1 });
    expect(statesOf(tuned(scenario, { minimumNumberOfCalls: 5 }))).toEqual([]);
  });

  it('slow-calls opens without one error', () => {
    const { moves, totals } = simulate(presetScenario('slow-calls'));
    expect(moves[0].reading.measure).toBe('slowRate');
    expect(totals[0].failed).toBe(0);
  });

  it('time-window opens once, on more calls than it has buckets', () => {
    const scenario = presetScenario('time-window');
    expect(statesOf(scenario)).toEqual(['OPEN', 'HALF_OPEN', 'CLOSED']);
    expect(changesOf(scenario)[0].reading.calls).toBeGreaterThan(10);
  });

  it('flapping trips again and again below its threshold, and a larger window ends that', () => {
    const scenario = presetScenario('flapping');
    expect(changesOf(scenario).filter(({ edge }) => edge === 'trip').length).toBeGreaterThan(5);
    const larger = tuned(scenario, { slidingWindowSize: 50, minimumNumberOfCalls: 50 });
    expect(statesOf(larger)).toEqual([]);
  });

  it('stuck-half-open stays there after the service heals, unless there is a deadline', () => {
    const scenario = presetScenario('stuck-half-open');
    expect(statesOf(scenario)).toEqual(['OPEN', 'HALF_OPEN']);
    const limited = tuned(scenario, { maxWaitDurationInHalfOpenStateMs: 3000 });
    expect(statesOf(limited).at(-1)).toBe('CLOSED');
  });

  it('high-traffic is ten minutes of 1,000 calls a second, with ten outages @full', () => {
    const { moves, totals, halt } = simulate(presetScenario('high-traffic'));
    expect(halt).toBeNull();
    expect(totals[0].offered / 600_000).toBeCloseTo(1, 2);
    expect(moves.filter(({ edge }) => edge === 'trip')).toHaveLength(10);
  });
});

describe('the system', () => {
  it.each([1, 2, 3, 4, 5])(
    'with seed %i, checkout dies in the cascade unless protected',
    (seed) => {
      const [bare, guarded] = ['cascade-unprotected', 'cascade-protected'].map(
        (id) => simulate({ ...presetScenario(id), seed }).totals[1],
      );
      expect(bare.offered).toBe(guarded.offered);
      expect(bare.succeeded / bare.offered).toBeLessThan(0.6);
      expect(guarded.succeeded / guarded.offered).toBeGreaterThan(0.95);
    },
  );

  it('retry-storm keeps a healed service down, and without retries it recovers', () => {
    const lateSuccesses = (scenario) =>
      simulate(scenario).totals[0].succeeded - simulate(scenario, 30_000).totals[0].succeeded;
    const scenario = presetScenario('retry-storm');
    expect(lateSuccesses(scenario)).toBe(0);
    expect(lateSuccesses(withGuards(scenario, 0, { retry: undefined }))).toBeGreaterThan(130);
  });

  it('shared-breaker refuses healthy payments, until they have a breaker of their own', () => {
    const scenario = presetScenario('shared-breaker');
    expect(simulate(scenario).totals[1]).toMatchObject({ failed: 0 });
    expect(simulate(scenario).totals[1].rejectedByBreaker).toBeGreaterThan(20);
    const breakers = [...scenario.breakers, { ...scenario.breakers[0], name: 'payments' }];
    const apart = withDependency({ ...scenario, breakers }, 1, { breaker: 'payments' });
    expect(simulate(apart).totals[1].rejected).toBe(0);
  });

  it('business-errors opens on a healthy service, until they are ignored', () => {
    const scenario = presetScenario('business-errors');
    const ignoreExceptions = [FAULTS.business.exception, FAULTS.clientError.exception];
    expect(statesOf(scenario)[0]).toBe('OPEN');
    expect(statesOf(tuned(scenario, { ignoreExceptions }))).toEqual([]);
  });

  it('surge-and-outage has the limiter meet the surge and the breaker the outage', () => {
    const run = new Run(presetScenario('surge-and-outage'));
    const [surge, end] = [20_000, 45_000].map((t) => run.frameAt(t).dependencies[0].totals);
    expect(surge).toMatchObject({ failed: 0, rejectedByBreaker: 0 });
    expect(surge.rejectedByRateLimiter).toBeGreaterThan(400);
    expect(end.rejectedByRateLimiter - surge.rejectedByRateLimiter).toBeLessThan(10);
    expect(end.rejectedByBreaker).toBeGreaterThan(40);
  });

  it('faked-payment confirms every payment that was never made', () => {
    const [totals] = simulate(presetScenario('faked-payment')).totals;
    expect(totals.faked).toBeGreaterThan(20);
    expect(totals).toMatchObject({ faked: totals.failed + totals.rejected, errors: 0 });
  });
});
