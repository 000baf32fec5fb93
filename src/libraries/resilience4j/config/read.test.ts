import { describe, expect, it } from 'vitest';
import { errorOf, warningsOf } from '../../fixtures/messages';
import { breakerKeys, firstBreaker, instanceKeys, under } from '../../fixtures/samples';
import { importConfig } from '../../import';
import { precedenceLadder } from '../../../config/spring/precedence';

const configIn = (text, options?) => firstBreaker(text, options).spec.config;
const namesIn = (text) => importConfig(text).breakers.map(({ spec }) => spec.name);

describe('inheritance', () => {
  const DEFAULT = 'configs.default.slidingWindowSize=10';

  it.each([
    ['default', ['instances.a.minimumNumberOfCalls=1'], 10],
    [
      'a base that does not name default',
      ['configs.b.minimumNumberOfCalls=1', 'instances.a.baseConfig=b'],
      100,
    ],
    ['a base that does', ['configs.b.baseConfig=default', 'instances.a.baseConfig=b'], 10],
    [
      'a config of its own name',
      ['configs.a.slidingWindowSize=7', 'instances.a.minimumNumberOfCalls=1'],
      7,
    ],
    [
      'that config alone',
      ['configs.a.baseConfig=default', 'instances.a.minimumNumberOfCalls=1'],
      100,
    ],
  ])('starts from %s', (_, keys, size) => {
    expect(configIn(breakerKeys(DEFAULT, ...keys)).slidingWindowSize).toBe(size);
  });

  it.each([
    [['instances.b.slidingWindowSize=1', 'instances.a.baseConfig=b'], /"b", but configs has no/],
    [['configs.x.baseConfig=y', 'configs.y.baseConfig=x'], /circular/],
    [['configs.a.slidingWindowSize=1', 'instances.a.baseConfig=a'], /circular/],
  ])('refuses %j', (keys, message) => {
    expect(errorOf(breakerKeys(...keys))).toMatch(message);
  });

  it('lists configs where there is no instance', () => {
    expect(namesIn(breakerKeys(DEFAULT, 'configs.b.slidingWindowSize=1'))).toEqual(['default']);
    expect(namesIn(breakerKeys('configs.b.slidingWindowSize=1'))).toEqual(['b']);
  });

  it('keeps names as written, with empty and bracketed ones', () => {
    const text = `resilience4j.circuit-breaker.instances:
  Pay_Now:
  no: {}
  __proto__: {}
  "[api.v2#get()]": {slidingWindowSize: 3}`;
    expect(namesIn(text)).toEqual(['Pay_Now', 'no', '__proto__', 'api.v2#get()']);
    expect(warningsOf(text)).toEqual([]);
  });

  it('clears an inherited list with an empty one', () => {
    const text = breakerKeys(
      'configs.default.recordExceptions=a.B',
      'instances.a.recordExceptions=',
    );
    expect(configIn(text).recordExceptions).toEqual([]);
  });
});

describe('values', () => {
  it.each([
    ['250', 250],
    ['5S', 5000],
    ['1h', 3_600_000],
    ['1d', 86_400_000],
    ['3000us', 3],
    ['PT1.1S', 1100],
    ['pt1m30s', 90_000],
  ])('reads the duration %s', (text, ms) => {
    expect(
      configIn(instanceKeys(`waitDurationInOpenState=${text}`)).waitDurationInOpenStateMs,
    ).toBe(ms);
  });

  it.each(['1.5s', '5 s', '5sec', 'PT', '5秒'])('refuses the duration %s', (text) => {
    expect(errorOf(instanceKeys(`wait-duration-in-open-state=${text}`))).toContain(
      `wait-duration-in-open-state must be a duration, not "${text}"`,
    );
  });

  it('relaxes flags and enums', () => {
    const text = instanceKeys(
      'AUTOMATIC_TRANSITION_FROM_OPEN_TO_HALF_OPEN_ENABLED=On',
      'slidingWindowType=time-based',
    );
    expect(configIn(text)).toMatchObject({
      automaticTransitionFromOpenToHalfOpenEnabled: true,
      slidingWindowType: 'TIME_BASED',
    });
  });

  it.each([
    ['failureRateThreshold=0.5', /from 1 to 100, not 0.5.*did you mean 50/],
    ['failureRateThreshold=50%', /plain number/],
    ['slidingWindowSize=0', /at least 1/],
    ['slidingWindowSize=2.5', /whole number/],
    ['slidingWindowType=FIXED', /COUNT_BASED or TIME_BASED/],
    ['waitDurationInOpenState=0', /at least 1 ms/],
    ['slowCallDurationThreshold=0', /at least 1 ns/],
    ['recordExceptions[1]=a.B', /gap/],
    ['recordExceptions=a b', /not a Java class name/],
    ['slidingWindowSize[0]=1', /plain value/],
  ])('refuses %s', (key, message) => {
    expect(errorOf(instanceKeys(key))).toMatch(message);
  });

  it.each([
    ['ringBufferSizeInClosedState=5', /removed.*Use slidingWindowSize/],
    ['record-failure-predicate=a.B', /record-failure-predicate is a real setting that is not/],
    ['enableRandomizedWait=true', /not simulated/],
    ['slidingWindowSize=50000', /10000 is used/],
    ['slidingWindowSize=', /no value/],
    ['waitDurationInOpenState=30', /30 milliseconds.* write 30s/],
    ['slowCallDurationThreshold=2', /2 milliseconds.* write 2s/],
    ['recordExceptions=IOException', /not a full class name/],
    ['slowCallDurationThreshold=500us', /1.ms is used/],
    ['b.Client.slidingWindowSize=5', /nested too deep.*in brackets/],
    ['timeout-duration=2s', /Did you mean resilience4j.timelimiter.instances.a.timeout-duration/],
    ['colour=blue', /colour is not a setting, so the library ignores it\.$/],
  ])('warns of %s', (key, message) => {
    expect(warningsOf(instanceKeys(key))).toEqual([expect.stringMatching(message)]);
  });
});

it.each([
  ['slidingWindowSize=5', 'configs.default.slidingWindowSize'],
  ['default.slidingWindowSize=5', 'configs.default.slidingWindowSize'],
  ['b.slidingWindowSize=5', 'instances.b.slidingWindowSize'],
  ['instance.b.slidingWindowSize=5', 'instances'],
  ['retry.instances.a.maxAttempts=5', 'resilience4j.retry.instances.a.maxAttempts'],
])('says where circuitbreaker.%s belongs', (key, likely) => {
  expect(errorOf(breakerKeys(key))).toContain(`Did you mean ${likely}?`);
});

describe('backoff', () => {
  const WAIT = 'waitDurationInOpenState=1s';
  const ON = 'enableExponentialBackoff=true';
  const TIMES = 'exponentialBackoffMultiplier=3';
  const CAP = 'exponentialMaxWaitDurationInOpenState=9s';

  it.each([
    [[], [WAIT, ON, TIMES, CAP], [3, 9000], null],
    [[WAIT, ON, TIMES], ['slidingWindowSize=1'], [3, 0], null],
    [[], [WAIT, ON, CAP], [1.5, 0], /unless exponentialBackoffMultiplier/],
    [[WAIT], [ON], [1, 0], /same block/],
    [[], [WAIT, TIMES], [1, 0], /same block/],
    [[WAIT, ON], [WAIT], [1, 0], /not inherited/],
    [[WAIT, ON], ['enableExponentialBackoff=false'], [1.5, 0], /same block/],
  ])('default %j and instance %j give %j', (base, own, expected, warning) => {
    const text =
      under('resilience4j.circuitbreaker.configs.default', ...base) + instanceKeys(...own);
    const config = configIn(text);
    expect([
      config.exponentialBackoffMultiplier,
      config.exponentialMaxWaitDurationInOpenStateMs,
    ]).toEqual(expected);
    expect(warningsOf(text)).toEqual(warning ? [expect.stringMatching(warning)] : []);
  });

  it('refuses backoff with a random wait', () => {
    expect(errorOf(instanceKeys(ON, 'enableRandomizedWait=true'))).toMatch(/cannot be on together/);
  });
});

describe('guards', () => {
  const withGuards = (...keys) =>
    instanceKeys('slidingWindowSize=5') + under('resilience4j', ...keys);

  it('takes those of the same name, whose named configs inherit default', () => {
    const text = withGuards(
      'retry.configs.default.maxAttempts=5',
      'retry.configs.default.enableExponentialBackoff=true',
      'retry.configs.eager.waitDuration=50ms',
      'retry.instances.a.baseConfig=eager',
      'ratelimiter.limiters.a.limitRefreshPeriod=2s',
      'thread-pool-bulkhead.instances.a.maxThreadPoolSize=4',
      'timelimiter.instances.other.timeoutDuration=${UNSET}',
    );
    expect(firstBreaker(text).guards).toEqual({
      retry: expect.objectContaining({ maxAttempts: 5, waitMs: 50, multiplier: 1.5 }),
      rateLimiter: {
        kind: 'fixedWindow',
        placement: 'aroundCall',
        limit: 50,
        periodMs: 2000,
        maxWaitMs: 5000,
        capacity: 10,
      },
      bulkhead: { kind: 'threadPool', size: 4, queue: 100, maxWaitMs: 0 },
    });
    expect(warningsOf(text)).toEqual([
      expect.stringMatching(/timelimiter.instances.other belongs to no/),
    ]);
  });

  it('keeps the rate of a limiter with the default period of 500 ns', () => {
    const { guards } = firstBreaker(withGuards('ratelimiter.instances.a.limitForPeriod=10'));
    expect(guards.rateLimiter).toMatchObject({ limit: 20_000, periodMs: 1 });
  });
});

describe("Spring Cloud's factory", () => {
  const KEYS = [
    'instances.id.slidingWindowSize=1',
    'configs.id.slidingWindowSize=2',
    'configs.group.slidingWindowSize=3',
    'configs.default.slidingWindowSize=4',
  ];
  const created = (text, javaLayers = []) =>
    importConfig(text, { factory: { id: 'id', group: 'group', javaLayers } }).breakers.find(
      ({ spec }) => spec.name === 'id',
    );

  it.each([0, 1, 2, 3])('takes the highest layer, without the first %i', (dropped) => {
    const { spec } = created(breakerKeys(...KEYS.slice(dropped)));
    expect(spec.config.slidingWindowSize).toBe(dropped + 1);
  });

  it('puts Java above configs.default and below a group', () => {
    const sizeWithJava = (keys) =>
      created(breakerKeys(...keys), ['javaDefault']).spec.config.slidingWindowSize;
    expect(sizeWithJava(KEYS.slice(2))).toBe(3);
    expect(sizeWithJava(KEYS.slice(3))).toBe(100);
    expect(
      precedenceLadder(['defaultConfig', 'javaDefault']).map(({ standing }) => standing),
    ).toEqual(['absent', 'absent', 'absent', 'absent', 'wins', 'shadowed', 'shadowed']);
  });

  it('puts Java above configs.default for the breaker that stands for every other id', () => {
    const factory = { javaLayers: ['javaDefault'] } as const;
    const [{ spec, layers }] = importConfig(breakerKeys(KEYS[3]), { factory }).breakers;
    expect([spec.name, spec.config.slidingWindowSize]).toEqual(['default', 100]);
    expect(layers).toEqual(['defaultConfig', 'javaDefault']);
  });

  it('adds a 1 s time limit unless told otherwise, and no retry', () => {
    const text = breakerKeys(...KEYS) + 'resilience4j.retry.instances.id.maxAttempts=2\n';
    expect(created(text).guards).toEqual({
      timeout: { kind: 'timeLimiter', durationMs: 1000, nesting: 'insideBulkhead' },
    });
    const longer = `${text}resilience4j.timelimiter.configs.group.timeoutDuration=3s`;
    expect(created(longer).guards.timeout.durationMs).toBe(3000);
    const off = `${text}spring.cloud.circuitbreaker.resilience4j.disable-time-limiter=true`;
    expect(created(off).guards).toEqual({});
  });

  it("uses the group's bulkhead", () => {
    const text = `${breakerKeys(...KEYS)}resilience4j.bulkhead.instances.group.maxConcurrentCalls=3`;
    expect(created(text).guards.bulkhead).toMatchObject({ kind: 'semaphore', size: 3 });
  });
});

it.each([
  ['bulkhead', ['maxConcurrentCalls=0'], 'maxConcurrentCalls must be at least 1, not 0'],
  ['circuitbreaker', ['exponentialMaxWaitDurationInOpenState=0'], 'must be at least 1 ms, not 0'],
  ['retry', ['waitDuration=0', 'enableExponentialBackoff=true'], 'at least 1 ms with backoff'],
  ['retry', ['waitDuration=0', 'enableRandomizedWait=true'], 'at least 1 ms with backoff'],
])('refuses a zero that Spring refuses: %s %j', (module, keys, message) => {
  const text =
    instanceKeys('slidingWindowSize=5') + under(`resilience4j.${module}.instances.a`, ...keys);
  expect(errorOf(text)).toContain(message);
});
