import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CALL_NOT_PERMITTED, BULKHEAD_FULL } from '../../breaker/exceptions';
import { trapsIn } from '../../libraries/traps';
import { breakerDraft, scenarioOf } from '../../scenario/draft';
import { FAULTS } from '../../scenario/faults';
import { parseScenario } from '../../scenario/parse';
import { random, smallBreaker, steady } from '../../scenario/presets/building-blocks';
import { presetScenario } from '../../scenario/presets/presets';
import { breakerOf } from '../../sim/frame';
import { Run } from '../../sim/run';
import { simulate } from '../../sim/simulate';
import { adviseOn } from './advice';
import { binomialTail, shareSlowerThan } from './chance';
import { contextOf, failuresToOpen } from './context';

const SAMPLE = { seed: 1, numRuns: 200 };
const timeout = { durationMs: 1000 };
const sentinel = (config) => breakerDraft('sentinel', { grade: 1, count: 0.5, ...config });
const hystrix = (config = {}) => breakerDraft('hystrix', config);

function config(breaker, dependency = {}) {
  return scenarioOf({
    breakers: [breaker],
    dependencies: [{ traffic: steady(10), ...dependency }],
  });
}

const trapsOf = (scenario, traffic = scenario.dependencies[0].traffic) =>
  trapsIn(scenario, 0, traffic);
const codesOf = (scenario, traffic?) => trapsOf(scenario, traffic).map(({ code }) => code);

/** Runs a trap's demonstration up to its moment, and checks that the config is the user's own. */
function watch(scenario, code) {
  const trap = trapsOf(scenario).find((each) => each.code === code);
  const { scenario: shown, momentMs } = adviseOn(trap).demonstrate();
  expect(parseScenario(shown).breakers).toEqual(scenario.breakers);
  expect(shown.dependencies[0].guards).toEqual(scenario.dependencies[0].guards);
  const frame = new Run(shown).compute().frameAt(momentMs);
  const { moves } = simulate(shown, momentMs);
  const { totals, condition, hung } = frame.dependencies[0];
  return { ...breakerOf(frame), facts: trap.facts, frame, moves, totals, condition, hung };
}

it('finds nothing in a sound config, or where there is no breaker', () => {
  const sound = smallBreaker({ slowCallDurationThresholdMs: 800 });
  expect(codesOf(config(sound, { guards: { timeout } }))).toEqual([]);
  expect(codesOf(config(sentinel({}), { guards: { timeout } }))).toEqual([]);
  expect(codesOf(config(hystrix(), { guards: { timeout } }))).toEqual([]);
  expect(codesOf(presetScenario('retry-storm'))).toEqual([]);
});

describe('the minimum', () => {
  it('is lowered to the size of a count window', () => {
    const { state, totals } = watch(
      config(smallBreaker({ minimumNumberOfCalls: 100 })),
      'minimumLowered',
    );
    expect([state, totals.failed]).toEqual(['OPEN', 10]);
  });

  it.each([
    { minimumNumberOfCalls: 10 },
    { minimumNumberOfCalls: 100, slidingWindowType: 'TIME_BASED' as const },
  ])('is not lowered with %o', (changes) => {
    expect(codesOf(config(smallBreaker(changes)))).not.toContain('minimumLowered');
  });

  const timeWindows = [
    smallBreaker({ slidingWindowType: 'TIME_BASED', minimumNumberOfCalls: 20 }),
    sentinel({ statIntervalMs: 10_000, minRequestAmount: 20 }),
    hystrix(),
  ];

  it.each(timeWindows)('is out of reach in thin traffic, in $library', (breaker) => {
    for (const traffic of [steady(1.9), random(1)]) {
      const scenario = config(breaker, { traffic });
      const { moves, totals } = watch(scenario, 'minimumUnreachable');
      expect(moves).toEqual([]);
      expect(totals.failed).toBeGreaterThan(10);
      expect(codesOf(scenario, steady(2))).not.toContain('minimumUnreachable');
      expect(codesOf(scenario, { kind: 'off', perSecond: 1 })).not.toContain('minimumUnreachable');
    }
  });

  it('is within reach when retries multiply the results', () => {
    const scenario = config(timeWindows[0], { traffic: steady(1), guards: { retry: {} } });
    expect(codesOf(scenario)).not.toContain('minimumUnreachable');
  });

  it.each([
    [smallBreaker({ minimumNumberOfCalls: 2 }), {}],
    [smallBreaker(), { retry: {} }],
    [sentinel({ minRequestAmount: 1 }), {}],
    [sentinel({ count: 0.1 }), {}],
    [hystrix({ requestVolumeThreshold: 1 }), {}],
  ])('lets one failed call open %o', (breaker, guards) => {
    const { state, totals } = watch(config(breaker, { guards }), 'hairTrigger');
    expect([state, totals.failed]).toEqual(['OPEN', 1]);
  });

  it('does not when two must fail', () => {
    expect(codesOf(config(smallBreaker({ minimumNumberOfCalls: 3 })))).not.toContain('hairTrigger');
    expect(codesOf(config(sentinel({ minRequestAmount: 2 })))).not.toContain('hairTrigger');
  });
});

describe('calls that hang', () => {
  it.each([smallBreaker(), sentinel({})])('keep $library half-open for ever', (breaker) => {
    const { state, condition, frame } = watch(config(breaker), 'probesHang');
    expect([state, condition.mode]).toEqual(['HALF_OPEN', 'healthy']);
    expect(simulate(frame.scenario, 600_000).states).toEqual(['HALF_OPEN']);
  });

  it('do not with a timeout, a deadline or Hystrix', () => {
    const safe = [
      config(smallBreaker(), { guards: { timeout } }),
      config(smallBreaker({ maxWaitDurationInHalfOpenStateMs: 3000 })),
      config(hystrix()),
    ];
    for (const scenario of safe) expect(codesOf(scenario)).not.toContain('probesHang');
  });

  it.each([smallBreaker(), sentinel({}), hystrix()])('go unseen by $library', (breaker) => {
    const { moves, hung } = watch(config(breaker), 'hangsUnseen');
    expect(moves).toEqual([]);
    expect(hung).toBeGreaterThan(50);
    expect(codesOf(config(breaker, { guards: { bulkhead: {} } }))).not.toContain('hangsUnseen');
  });
});

describe('what counts', () => {
  it.each([smallBreaker(), sentinel({ grade: 0, count: 1000 })])(
    'no call is slow in $library when the timeout comes first',
    (breaker) => {
      const scenario = config(breaker, { guards: { timeout } });
      const { totals, readings, moves, condition } = watch(scenario, 'slowAboveTimeout');
      expect(totals.timedOut > 0).toBe(breaker.library === 'sentinel');
      expect(condition.latencyMs).toBe(breaker.library === 'sentinel' ? 2000 : 950);
      expect(moves).toEqual([]);
      expect(readings.find(({ measure }) => measure === 'slowRate').count).toBe(0);
      const later = config(breaker, { guards: { timeout: { durationMs: 2001 } } });
      expect(codesOf(later)).not.toContain('slowAboveTimeout');
    },
  );

  it('ignoring a parent cancels recording its child, but not the other way round', () => {
    const [parent, child] = ['feign.FeignException', 'feign.RetryableException'];
    const lists = (recorded, ignored) =>
      config(smallBreaker({ recordExceptions: [recorded], ignoreExceptions: [ignored] }));
    const { facts, moves, totals } = watch(lists(child, parent), 'recordedButIgnored');
    expect([facts, moves]).toEqual([{ exception: child, ignored: parent }, []]);
    expect(totals.failed).toBeGreaterThan(10);
    expect(codesOf(lists(parent, child))).not.toContain('recordedButIgnored');
  });

  it('a Sentinel error ratio of 1 cannot be exceeded, unlike a slow ratio of 1', () => {
    const { moves, totals } = watch(config(sentinel({ count: 1 })), 'ratioUnexceedable');
    expect(moves).toEqual([]);
    expect(totals.failed).toBeGreaterThan(15);
    for (const rule of [{ count: 0.99 }, { grade: 0, count: 1 }, { grade: 2, count: 1 }]) {
      expect(codesOf(config(sentinel(rule)))).not.toContain('ratioUnexceedable');
    }
  });

  it('a record list turns timeouts into successes', () => {
    const listing = (...recordExceptions) =>
      config(smallBreaker({ recordExceptions }), { guards: { timeout } });
    const { moves, totals, readings } = watch(listing('java.io.IOException'), 'timeoutsUncounted');
    expect(moves).toEqual([]);
    expect(totals.timedOut).toBeGreaterThan(10);
    expect(readings[0]).toMatchObject({ calls: 10, count: 0 });
    expect(codesOf(listing('java.lang.Exception'))).not.toContain('timeoutsUncounted');
  });

  it("an ignore list hides the client's own timeouts", () => {
    const scenario = config(smallBreaker({ ignoreExceptions: [FAULTS.timeout.exception] }));
    const { facts, moves, totals } = watch(scenario, 'timeoutsUncounted');
    expect(facts).toEqual({ ...FAULTS.timeout, ignored: true });
    expect(moves).toEqual([]);
    expect(totals.failed).toBeGreaterThan(10);
  });

  it.each([
    ['notOnRecordList', smallBreaker({ recordExceptions: ['java.sql.SQLException'] }), {}],
    ['ignoreList', smallBreaker({ ignoreExceptions: ['java.io.IOException'] }), {}],
    ['onlyDuration', sentinel({ grade: 0, count: 1000 }), {}],
    ['returned', hystrix(), { outage: FAULTS.serverErrorReturned }],
    ['badRequest', hystrix(), { outage: FAULTS.badRequest }],
  ])('the outage is not counted: %s', (by, breaker, service) => {
    const { facts, moves, totals } = watch(config(breaker, { service }), 'outageUncounted');
    expect(facts).toMatchObject({ by });
    expect(moves).toEqual([]);
    expect(totals.failed).toBeGreaterThan(15);
  });

  it('business errors open it until they are ignored', () => {
    const service = { errorPercent: 1, faults: [FAULTS.business] };
    const { state, condition } = watch(config(smallBreaker(), { service }), 'businessErrorsCount');
    expect([state, condition.mode]).toEqual(['OPEN', 'healthy']);
    const ignoring = smallBreaker({ ignoreExceptions: [FAULTS.business.exception] });
    expect(codesOf(config(ignoring, { service }))).not.toContain('businessErrorsCount');
  });

  it.each([
    ['rejectedByBulkhead', { bulkhead: { size: 10 } }],
    ['rejectedByRateLimiter', { rateLimiter: { limit: 15, maxWaitMs: 0 } }],
  ])('a guard opens it in a surge: %s', (total, guards) => {
    const scenario = config(smallBreaker(), { guards });
    const { state, totals } = watch(scenario, 'refusalsCount');
    expect([state, totals.failed]).toEqual(['OPEN', 0]);
    expect(totals[total]).toBeGreaterThan(0);
    expect(codesOf(scenario, steady(1))).not.toContain('refusalsCount');
  });

  it('refusals that are ignored do not', () => {
    const ignoring = smallBreaker({ ignoreExceptions: [BULKHEAD_FULL] });
    const scenario = config(ignoring, { guards: { bulkhead: { size: 10 } } });
    expect(codesOf(scenario)).not.toContain('refusalsCount');
  });
});

describe('the window', () => {
  it.each([
    ['errors', smallBreaker(), { errorPercent: 20 }],
    ['slowCalls', sentinel({ grade: 0, count: 200 }), { latencyMs: 300, tailRatio: 3 }],
  ])('is too small for normal %s', (cause, breaker, service) => {
    const { facts, state, frame } = watch(config(breaker, { service }), 'tripsWhileHealthy');
    expect(facts).toMatchObject({ cause });
    expect([state, frame.scenario.actions]).toEqual(['OPEN', []]);
    const well = { errorPercent: 1, latencyMs: 50 };
    expect(codesOf(config(breaker, { service: well }))).not.toContain('tripsWhileHealthy');
  });

  it('lags in thin traffic, by as long as it says', () => {
    const scenario = config(breakerDraft('resilience4j', {}), { traffic: steady(0.5) });
    const { facts, frame, state } = watch(scenario, 'windowLags');
    expect(facts).toMatchObject({ lagMs: 100_000 });
    expect(state).toBe('OPEN');
    expect(Math.abs(frame.t - frame.scenario.actions[0].at - 100_000)).toBeLessThan(2000);
    expect(codesOf(scenario, steady(5))).not.toContain('windowLags');
  });

  it('is shared, so one outage refuses a healthy neighbour', () => {
    const { frame } = watch(presetScenario('shared-breaker'), 'sharedBreaker');
    const { totals, condition } = frame.dependencies[1];
    expect([totals.rejectedByBreaker, condition.mode]).toEqual([1, 'healthy']);
    expect(codesOf(presetScenario('cascade-protected'))).not.toContain('sharedBreaker');
  });
});

describe('once open', () => {
  it('a low minimum gives the verdict before all probes are in', () => {
    const scenario = config(smallBreaker({ permittedNumberOfCallsInHalfOpenState: 10 }));
    const { lastMove } = watch(scenario, 'probesCutShort');
    expect(lastMove).toMatchObject({ to: 'CLOSED', reading: { calls: 5 } });
  });

  it('the retry repeats rejections until it is told not to', () => {
    const { frame } = watch(config(smallBreaker(), { guards: { retry: {} } }), 'rejectionsRetried');
    const refusals = frame.recent.filter((entry) => entry.admission?.permitted === false);
    expect(new Set(refusals.map(({ call }) => call.number)).size).toBeLessThan(refusals.length);
    const retry = { ignoreExceptions: [CALL_NOT_PERMITTED] };
    expect(codesOf(config(smallBreaker(), { guards: { retry } }))).not.toContain(
      'rejectionsRetried',
    );
  });

  it('a backoff without a cap keeps it open long after the outage', () => {
    const backoff = { exponentialBackoffMultiplier: 2 };
    const { state, frame, condition } = watch(config(smallBreaker(backoff)), 'backoffUncapped');
    expect([state, condition.mode]).toEqual(['OPEN', 'healthy']);
    expect(frame.t - frame.scenario.actions[1].at).toBeGreaterThan(79_000);
    const capped = smallBreaker({ ...backoff, exponentialMaxWaitDurationInOpenStateMs: 30_000 });
    expect(codesOf(config(capped))).not.toContain('backoffUncapped');
  });
});

it('a forced Hystrix breaker has that one trap', () => {
  const open = config(hystrix({ forceOpen: true, forceClosed: true }));
  expect(codesOf(open)).toEqual(['forcedOpen']);
  const refusing = watch(open, 'forcedOpen').totals;
  expect([refusing.rejected, refusing.attempts]).toEqual([20, 0]);

  const closed = config(hystrix({ forceClosed: true }));
  expect(codesOf(closed)).toEqual(['forcedClosed']);
  const admitting = watch(closed, 'forcedClosed').totals;
  expect(admitting.failed).toBeGreaterThan(100);
  expect(admitting.rejected).toBe(0);
});

it('has a valid run for every trap of an everyday config @full', () => {
  const of = fc.constantFrom;
  const breakers = fc.oneof(
    fc
      .record({
        slidingWindowType: of('COUNT_BASED', 'TIME_BASED'),
        slidingWindowSize: of(5, 10, 100),
        minimumNumberOfCalls: of(1, 5, 20, 100),
        failureRateThreshold: of(20, 50, 100),
        slowCallDurationThresholdMs: of(500, 60_000),
        waitDurationInOpenStateMs: of(5000, 60_000),
        exponentialBackoffMultiplier: of(1, 1.5),
        recordExceptions: of([], ['java.io.IOException'], ['java.sql.SQLException']),
      })
      .map((settings) => breakerDraft('resilience4j', settings)),
    fc
      .tuple(
        of({ count: 0.5 }, { count: 1 }, { grade: 0, count: 500 }, { grade: 2, count: 5 }),
        fc.record({ minRequestAmount: of(1, 5, 50), statIntervalMs: of(1000, 30_000) }),
      )
      .map(([rule, window]) => sentinel({ ...rule, ...window })),
    fc.record({ requestVolumeThreshold: of(1, 20, 200) }).map(hystrix),
  );
  const dependencies = fc.record({
    traffic: of({ kind: 'off' }, steady(0.2), random(2), steady(20), random(100)),
    service: fc.record({ latencyMs: of(20, 600), tailRatio: of(1, 4), errorPercent: of(0, 15) }),
    guards: fc.record(
      { timeout: of(timeout), retry: of({}), bulkhead: of({}), rateLimiter: of({}) },
      { requiredKeys: [] },
    ),
  });
  const unshown = [];
  for (const [breaker, dependency] of fc.sample(fc.tuple(breakers, dependencies), SAMPLE)) {
    for (const trap of trapsOf(config(breaker, dependency))) {
      const shown = adviseOn(trap).demonstrate();
      if (shown) expect(parseScenario(shown.scenario).durationMs).toBeGreaterThan(shown.momentMs);
      else unshown.push(JSON.stringify({ code: trap.code, breaker, dependency }));
    }
  }
  expect(unshown).toEqual([]);
});

it('works out the odds that it relies on', () => {
  expect(binomialTail(10, 5, 0.5)).toBeCloseTo(638 / 1024, 10);
  expect(binomialTail(10_001, 5001, 0.5)).toBeCloseTo(0.5, 6);
  const service = { latencyMs: 100, tailRatio: 5 } as never;
  expect(shareSlowerThan(service, 100)).toBe(0.5);
  expect(shareSlowerThan(service, 500)).toBeCloseTo(0.01, 3);
});

it.each([
  [smallBreaker(), 5],
  [sentinel({}), 6],
  [sentinel({ grade: 2, count: 3 }), 4],
  // Here `count` is the slow duration, in milliseconds.
  [sentinel({ grade: 0, count: 3 }), Infinity],
])('knows how many failures in ten calls open %o', (breaker, failures) => {
  const scenario = config(breaker);
  expect(failuresToOpen(contextOf(scenario, 0, scenario.dependencies[0].traffic), 10)).toBe(
    failures,
  );
});
