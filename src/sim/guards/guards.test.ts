import { describe, expect, it } from 'vitest';
import { CALL_NOT_PERMITTED, TIMEOUT_EXCEPTION } from '../../breaker/exceptions';
import { send, sendPattern } from '../../scenario/draft';
import { FAULTS } from '../../scenario/faults';
import { smallBreaker } from '../../scenario/presets/building-blocks';
import { watch } from '../fixtures/watch';
import { ABANDONED, FREE } from './pool';

/** The service answers in 600 ms, or in 3 s for a slow call. */
const guarded = (guards, actions, more = {}) =>
  watch({ dependencies: [{ guards }], actions, ...more });
const burst = (count, kind = 'success') => [send(0, kind, { count })];

describe('caller threads', () => {
  it('take calls in turn from the queue, and shed the rest', () => {
    const { endings, totals } = guarded({}, burst(4), { caller: { threads: 1, queue: 2 } });
    expect(endings).toEqual(['1:success@600', '2:success@1200', '3:success@1800']);
    expect(totals[0]).toMatchObject({ rejectedByThreads: 1, userLatencyMs: 3600 });
  });
});

describe('a timeout', () => {
  it('frees the caller and is recorded as an exception', () => {
    const { endings, of, world } = guarded({ timeout: {} }, sendPattern(0, 1000, 'HL'), {
      caller: { threads: 1 },
    });
    expect(endings).toEqual(['1:timeout@1000', '2:timeout@2000']);
    expect(of('result')[0].fault.exception).toBe(TIMEOUT_EXCEPTION);
    expect(of('result')[1].verdict.reading).toMatchObject({ count: 2, calls: 2 });
    expect(world.threads.busy).toBe(0);
  });

  it('does not stop the service working on the call', () => {
    const { world } = guarded({ timeout: {} }, burst(1, 'slow'), { durationMs: 2000 });
    expect(world.dependencies[0].service.working).toBe(1);
  });

  it.each([
    [600, '1:success@600'],
    [599, '1:timeout@599'],
  ])('of %i ms gives %s', (durationMs, ending) => {
    expect(guarded({ timeout: { durationMs } }, burst(1)).endings).toEqual([ending]);
  });

  it.each([
    ['aroundBulkhead', '2:timeout@1000'],
    ['insideBulkhead', '2:success@1200'],
  ])('nested %s gives %s to a call that queued', (nesting, ending) => {
    const guards = { timeout: { nesting }, bulkhead: { kind: 'threadPool', size: 1 } };
    expect(guarded(guards, burst(2)).endings).toEqual(['1:success@600', ending]);
  });
});

describe('a timeout with a bulkhead', () => {
  const pool = { kind: 'threadPool', size: 1, queue: 1 };
  const slowThenQuick = [send(0, 'slow'), send(1500, 'success'), send(3000, 'success')];

  it.each([
    [{}, '2:bulkhead@1500'],
    [{ nesting: 'insideBulkhead' }, '2:success@2100'],
    [{ kind: 'readTimeout' }, '2:success@2100'],
  ])('as %j gives %s while the work goes on', (timeout, ending) => {
    const { endings } = guarded({ timeout, bulkhead: { size: 1 } }, slowThenQuick);
    expect(endings).toEqual(['1:timeout@1000', ending, '3:success@3600']);
  });

  it('leaves a hung call its slot for ever, and frees the caller', () => {
    const more = { caller: { threads: 1 } };
    const { world } = guarded({ timeout: {}, bulkhead: { size: 2 } }, burst(1, 'hang'), more);
    expect([...world.dependencies[0].bulkhead.owners]).toEqual([ABANDONED, FREE]);
    expect(world.threads.busy).toBe(0);
  });

  it('still runs work that timed out in the queue, and tells the breaker once', () => {
    const actions = [...burst(2, 'slow'), send(1500, 'success'), send(5500, 'success')];
    const { endings, totals } = guarded({ timeout: {}, bulkhead: pool }, actions);
    expect(endings.join()).toBe('1:timeout@1000,2:timeout@1000,3:bulkhead@1500,4:timeout@6500');
    expect(totals[0]).toMatchObject({ attempts: 3, failed: 3, succeeded: 0 });
  });

  it('lets a retry be refused by its own first attempt', () => {
    const guards = { timeout: {}, bulkhead: { size: 1 }, retry: { maxAttempts: 2 } };
    expect(guarded(guards, burst(1, 'slow')).endings).toEqual([
      '1:timeout@1000',
      '1:bulkhead@1500',
    ]);
  });

  it('as a read timeout starts at the service, and throws SocketTimeoutException', () => {
    const guards = { timeout: { kind: 'readTimeout' }, bulkhead: pool };
    const { endings, of, world } = guarded(guards, burst(2, 'hang'));
    expect(endings).toEqual(['1:timeout@1000', '2:timeout@2000']);
    expect(of('result')[0].fault.exception).toBe('java.net.SocketTimeoutException');
    expect(world.dependencies[0].bulkhead.busy).toBe(0);
  });

  it('nested as in Spring Cloud keeps the caller waiting on the pool', () => {
    const guards = { timeout: { nesting: 'insideBulkhead' }, bulkhead: pool };
    const { world } = guarded(guards, burst(2, 'hang'), {
      caller: { threads: 5 },
      durationMs: 500,
    });
    expect(world.threads.busy).toBe(2);
  });
});

describe('a bulkhead', () => {
  it('refuses the surplus at once, and the breaker counts that as a failure', () => {
    const { endings, of, totals } = guarded({ bulkhead: { size: 2 } }, burst(3));
    expect(endings).toEqual(['3:bulkhead@0', '1:success@600', '2:success@600']);
    expect(of('result')[0].verdict.sorting.counted).toBe('failure');
    expect(totals[0]).toMatchObject({ rejected: 1, rejectedByBulkhead: 1, attempts: 2 });
  });

  it('as a semaphore lets a call wait so long and no longer', () => {
    const { endings } = guarded({ bulkhead: { size: 1, maxWaitMs: 600 } }, burst(3));
    expect(endings).toEqual(['1:success@600', '3:bulkhead@600', '2:success@1200']);
  });

  it('as a thread pool queues so many and no more', () => {
    const { endings } = guarded({ bulkhead: { kind: 'threadPool', size: 1, queue: 1 } }, burst(3));
    expect(endings).toEqual(['3:bulkhead@0', '1:success@600', '2:success@1200']);
  });

  it.each([
    ['semaphore', 2],
    ['threadPool', 0],
  ])('as a %s leaves %i caller threads stuck on two hung calls', (kind, busy) => {
    const more = { caller: { threads: 5 } };
    const { world } = guarded({ bulkhead: { kind, size: 2 } }, burst(2, 'hang'), more);
    expect([world.threads.busy, world.dependencies[0].bulkhead.busy]).toEqual([busy, 2]);
  });
});

describe('a rate limiter', () => {
  it('lets calls reserve later periods, and refuses after its whole timeout', () => {
    const { endings } = guarded({ rateLimiter: { limit: 1, maxWaitMs: 2200 } }, burst(4));
    expect(endings.join()).toBe('1:success@600,2:success@1600,4:rateLimiter@2200,3:success@2600');
  });

  it('saves no permits from quiet periods', () => {
    const actions = [send(9000, 'success', { count: 5 })];
    const { totals } = guarded({ rateLimiter: { limit: 2, maxWaitMs: 0 } }, actions);
    expect(totals[0]).toMatchObject({ succeeded: 2, rejectedByRateLimiter: 3 });
  });

  it.each([
    ['aroundCall', 'OPEN'],
    ['entry', 'CLOSED'],
  ])('placed %s leaves the breaker %s after a surge', (placement, state) => {
    const guards = { rateLimiter: { placement, limit: 1, maxWaitMs: 0 } };
    const { world } = guarded(guards, burst(6), { breakers: [smallBreaker()] });
    expect(world.breakers[0].breaker.lifecycle.state).toBe(state);
  });
});

describe('a retry', () => {
  const waitsOf = (retry, actions = burst(1, 'failure')) =>
    guarded({ retry }, actions, { breakers: [] })
      .of('retry')
      .map(({ waitMs }) => waitMs);

  it('is three attempts 500 ms apart, each counted by the breaker, for one call', () => {
    const { endings, of, totals } = guarded({ retry: {} }, burst(1, 'failure'));
    expect(endings).toEqual(['1:error@600', '1:error@1700', '1:error@2800']);
    expect(of('result').at(-1).verdict.reading.calls).toBe(3);
    expect(totals[0]).toMatchObject({ offered: 1, failed: 1, attempts: 3 });
  });

  it('stops at the first success', () => {
    const second = { type: 'override', at: 0, source: 1, index: 0, attempt: 2, outcome: 'success' };
    const { endings } = guarded({ retry: {} }, [send(0, 'failure'), second]);
    expect(endings).toEqual(['1:error@600', '1:success@1700']);
  });

  it('backs off up to its cap', () => {
    const retry = { maxAttempts: 5, multiplier: 2, maxWaitMs: 3000 };
    expect(waitsOf(retry)).toEqual([500, 1000, 2000, 3000]);
  });

  it('caps a wait after the jitter, so far past the cap none is left', () => {
    const retry = { maxAttempts: 4, waitMs: 400, multiplier: 2.5, maxWaitMs: 1000, jitter: 0.5 };
    const waits = guarded({ retry }, burst(400, 'failure'), { breakers: [] }).of('retry');
    const after = (attempt) =>
      waits.filter(({ call }) => call.attempt === attempt).map(({ waitMs }) => waitMs);
    expect(after(2).filter((ms) => ms === 1000).length / 400).toBeCloseTo(0.5, 1);
    expect(new Set(after(3))).toEqual(new Set([1000]));
  });

  it.each([
    [3, 0.5, [1, 2, 3, 4, 5]],
    [1, 1, [1, 2]],
  ])('cuts a wait of %i ms with a jitter of %f to one of %j', (waitMs, jitter, expected) => {
    const waits = waitsOf({ maxAttempts: 2, waitMs, jitter }, burst(200, 'failure'));
    expect(new Set(waits)).toEqual(new Set(expected));
  });

  it.each([
    [{}, 2],
    [{ timeout: {} }, 0],
    [{ bulkhead: { kind: 'threadPool' } }, 0],
  ])('with %j retries an ignored exception in a future’s wrapper %i times', (guards, times) => {
    const retry = { ignoreExceptions: [FAULTS.business.exception] };
    const actions = [send(0, 'failure', { fault: FAULTS.wrappedByFuture })];
    expect(guarded({ ...guards, retry }, actions).of('retry')).toHaveLength(times);
  });

  it('spreads its waits over the whole range of the jitter', () => {
    const waits = waitsOf({ maxAttempts: 2, jitter: 0.5 }, burst(1000, 'failure'));
    expect(Math.min(...waits)).toSatisfy((ms) => ms >= 250 && ms < 255);
    expect(Math.max(...waits)).toSatisfy((ms) => ms <= 750 && ms > 745);
  });

  it('follows its lists, and never sees an error that is returned', () => {
    expect(waitsOf({ ignoreExceptions: [FAULTS.io.exception] })).toEqual([]);
    expect(waitsOf({ retryExceptions: [TIMEOUT_EXCEPTION] })).toEqual([]);
    expect(waitsOf({}, [send(0, 'failure', { fault: FAULTS.serverErrorReturned })])).toEqual([]);
  });

  it.each([
    [[], 3],
    [[CALL_NOT_PERMITTED], 1],
  ])('ignoring %j asks an open breaker %i times', (ignoreExceptions, asked) => {
    const actions = [{ type: 'operate', at: 0, to: 'OPEN' }, ...burst(1)];
    const { of, totals } = guarded({ retry: { ignoreExceptions } }, actions);
    expect(of('admission')).toHaveLength(asked);
    expect(totals[0]).toMatchObject({ rejected: 1, rejectedByBreaker: 1, attempts: 0 });
  });
});
