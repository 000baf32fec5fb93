import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyScenario } from '../scenario/fixtures/arbitraries';
import { scenarioOf } from '../scenario/draft';
import { exportConfigs } from './export';
import { importConfig, loadParser, readerOf, readSource } from './import';
import { withSpelling } from './spelling';

const AWKWARD = [
  ...'.[]{}$@#!:=\\"\'&*<-, \t\n\u00A0\u200B熔',
  '${a}',
  'no',
  '010',
  '```',
  '---',
  'a',
];
const anyName = fc
  .oneof(
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 6 }),
    fc.constantFrom('default', 'no', 'null', 'orders', 'metrics'),
  )
  .filter((name) => name.trim() !== '');

/** Without the fields that the kind of guard does not use, and those that no file holds. */
function comparable({ timeout, bulkhead, rateLimiter, retry }) {
  return {
    timeoutMs: timeout?.durationMs,
    bulkhead: bulkhead && {
      ...bulkhead,
      ...(bulkhead.kind === 'semaphore' ? { queue: 0 } : { maxWaitMs: 0 }),
    },
    rateLimiter: rateLimiter && { ...rateLimiter, placement: '', capacity: 0 },
    retry,
  };
}

const LEAVES_OUT = { readTimeout: 'timeout', bucketLeftOut: 'rateLimiter' };
const CHANGING = [
  'teachingMode',
  'adjusted',
  'renamed',
  'alwaysIsolated',
  'noSemaphoreWait',
  'backoffWithoutWait',
];

it('gives the same settings when an exported file is imported @full', () => {
  const compared = new Map();
  const property = fc.property(anyScenario, anyName, (scenario, name) => {
    fc.pre(scenario.breakers.length > 0 && readerOf(scenario.breakers[0].library) !== undefined);
    const spec = { ...scenario.breakers[0], name };
    const { guards } = scenario.dependencies[0];
    for (const { format, text, notes } of exportConfigs(spec, guards)) {
      if (format === 'java') continue;
      const { breakers } = importConfig(text);
      if (notes.some(({ code }) => CHANGING.includes(code))) continue;
      const leftOut = Object.fromEntries(
        notes.map(({ code, guard }) => [LEAVES_OUT[code] ?? guard, undefined]),
      );
      expect(breakers.at(-1).spec).toEqual(spec);
      expect(comparable(breakers.at(-1).guards)).toEqual(comparable({ ...guards, ...leftOut }));
      compared.set(format, (compared.get(format) ?? 0) + 1);
    }
  });
  fc.assert(property, { numRuns: 1500, seed: 6 });
  expect([...compared.values()].filter((count) => count > 30)).toHaveLength(4);
});

function exportsOf(breaker, guards = {}) {
  const { breakers, dependencies } = scenarioOf({
    breakers: [breaker],
    dependencies: [{ breaker: breaker.name ?? 'default', guards }],
  });
  const files = exportConfigs(breakers[0], dependencies[0].guards);
  return Object.fromEntries(files.map((file) => [file.format, file]));
}

it('escapes a name for each format', () => {
  const files = exportsOf({ library: 'resilience4j', name: 'a.b: "库"\n' });
  expect(files.springYaml.text).toContain('      "[a.b: \\"库\\"\\n]":\n');
  expect(files.springProperties.text).toContain(
    'instances[a.b\\:\\ "\\u5e93"\\n].slidingWindowSize=100',
  );
  expect(files.java.text).toContain('CircuitBreaker.of("a.b: \\"库\\"\\n", circuitBreakerConfig);');
});

it('writes Java with backoff, nested classes and guards', () => {
  const config = {
    exponentialBackoffMultiplier: 2,
    ignoreExceptions: ['feign.FeignException$NotFound'],
  };
  const { text } = exportsOf({ library: 'resilience4j', config }, { retry: { jitter: 0.2 } }).java;
  expect(text).toContain('.failureRateThreshold(50f)');
  expect(text).toContain('.ignoreExceptions(feign.FeignException.NotFound.class)');
  expect(text).toContain('IntervalFunction.ofExponentialBackoff(Duration.ofSeconds(60), 2))');
  expect(text).toContain('IntervalFunction.ofRandomized(Duration.ofMillis(500), 0.2))');
  expect(text).not.toContain('.waitDurationInOpenState');
});

it.each(['tokenBucket', 'leakyBucket'])('does not pass a %s off as a fixed window', (kind) => {
  const files = exportsOf({ library: 'resilience4j' }, { rateLimiter: { kind } });
  for (const { text, notes } of Object.values(files)) {
    expect(text).not.toMatch(/ratelimiter/i);
    expect(notes.map(({ code }) => code)).toEqual(['bucketLeftOut']);
  }
});

it('says what a format cannot hold', () => {
  const fixed = { library: 'resilience4j', name: 'a]', config: { slidingWindowType: 'FIXED' } };
  expect(exportsOf(fixed).springYaml.notes).toEqual([
    { code: 'teachingMode', key: 'slidingWindowType', used: 'TIME_BASED' },
    {
      code: 'renamed',
      en: expect.stringContaining('so it is a).'),
      zh: expect.stringContaining('已改为 a)。'),
    },
  ]);
  expect(exportsOf({ library: 'sentinel' }, { retry: {} }).sentinelJson.notes).toEqual([
    { code: 'guardLeftOut', guard: 'retry' },
  ]);
});

const hystrix = (config = {}) => ({ library: 'hystrix', config });
const resilience4j = { library: 'resilience4j' };
const emptyPool = { bulkhead: { kind: 'threadPool', size: 0 } };

it.each([
  [
    hystrix({ rollingWindowMs: 100 }),
    emptyPool,
    /timeInMilliseconds=500|WindowInMilliseconds\(500\)/,
  ],
  [hystrix(), emptyPool, /coreSize\W+1\b/i],
  [resilience4j, emptyPool, /maxThreadPoolSize\W+1\b/],
  [{ library: 'sentinel', name: ' ' }, {}, /"default"/],
])('writes what the library takes in place of %j with %j', (breaker, guards, written) => {
  for (const { text, notes } of Object.values(exportsOf(breaker, guards))) {
    expect(text).toMatch(written);
    expect(notes).toContainEqual(expect.objectContaining({ code: 'adjusted' }));
  }
});

it('adjusts for Spring alone what only its properties refuse', () => {
  const files = exportsOf(resilience4j, { bulkhead: { size: 0 }, retry: { jitter: 1 } });
  expect(files.springYaml.notes.map(({ used }) => used)).toEqual(['1', '0.99']);
  expect(files.java.notes).toEqual([]);
  expect(files.java.text).toContain('.maxConcurrentCalls(0)');
});

it.each([{ multiplier: 2 }, { jitter: 0.5 }, { maxWaitMs: 100 }])(
  'leaves %j off a retry wait of 0',
  (retry) => {
    const files = exportsOf(resilience4j, { retry: { ...retry, waitMs: 0 } });
    for (const { text, notes } of Object.values(files)) {
      expect(text).not.toMatch(/exponential|randomized/i);
      expect(notes.map(({ code }) => code)).toEqual(['backoffWithoutWait']);
    }
  },
);

it.each([0, 1])('writes a half-open deadline of %i ms only if it is one', (deadline) => {
  const config = { maxWaitDurationInHalfOpenStateMs: deadline };
  for (const { text } of Object.values(exportsOf({ ...resilience4j, config }))) {
    expect(text.includes('maxWaitDurationInHalfOpenState')).toBe(deadline > 0);
  }
});

it.each([resilience4j, hystrix()])(
  'writes no read timeout as a time limit of $library',
  (breaker) => {
    const files = exportsOf(breaker, { timeout: { kind: 'readTimeout', durationMs: 1234 } });
    for (const { text, notes } of Object.values(files)) {
      expect(text).not.toContain('1234');
      expect(notes).toContainEqual({ code: 'readTimeout', durationMs: 1234 });
    }
  },
);

it.each(['configs', 'instances'])('writes %s.default back where its file had it', (kind) => {
  const text = `resilience4j.circuitbreaker.${kind}.default.slidingWindowSize=20`;
  const { spec, guards } = withSpelling(importConfig(text).breakers[0], readSource(text), text);
  const [yaml, properties] = exportConfigs(spec, guards);
  expect(yaml.text).toContain(`${kind}:\n      default:`);
  expect(properties.text).toContain(text);
});

it('writes the factory’s configureDefault as configs.default', async () => {
  const text = `factory.configureDefault(id -> new Resilience4JConfigBuilder(id)
    .circuitBreakerConfig(CircuitBreakerConfig.custom().slidingWindowSize(200).build())
    .build());`;
  await loadParser(text);
  const { spec, guards } = withSpelling(importConfig(text).breakers[0], readSource(text), text);
  expect(exportConfigs(spec, guards)[1].text).toContain('configs.default.slidingWindowSize=200');
});
