import { beforeAll, describe, expect, it } from 'vitest';
import { proposalOf } from '../analysis/proposal/proposal';
import { healthyImport } from '../analysis/imported-run/scenario';
import { defaultSpec, LIBRARY_IDS, withSettings } from '../breaker/libraries';
import { defaultsOf } from '../breaker/setting';
import type { ImportedBreaker } from '../config/imported';
import { scenarioToJson } from '../scenario/file';
import { GUARD_SETTINGS } from '../scenario/guard-settings';
import { decodeLink, encodeLink } from '../scenario/link';
import type { Guards } from '../scenario/scenario';
import { loadParser, readSource, resolveConfig } from './import';
import { configDiff } from './config-diff';
import type { Guarded } from './config-keys';
import { exportConfigs } from './export';
import { withSpelling } from './spelling';

type Changes = Parameters<typeof withSettings>[1];

function read(text: string): ImportedBreaker {
  const source = readSource(text);
  const { breakers } = resolveConfig(source);
  return withSpelling(breakers.find(({ isImplied }) => !isImplied) ?? breakers[0], source, text);
}

function changed({ spec, guards }: Guarded, settings: Changes, more: Guards = {}): Guarded {
  return { spec: withSettings(spec, settings), guards: { ...guards, ...more } };
}

function shown(current: Guarded | null, proposed: Guarded | null): string[] {
  return configDiff(current, proposed).lines.map(({ sign, text }) => sign + text);
}

function diffOf(text: string, settings: Changes, guards?: Guards): string[] {
  const current = read(text);
  return shown(current, changed(current, settings, guards));
}

function limit(durationMs: number, kind: 'timeLimiter' | 'readTimeout' = 'timeLimiter'): Guards {
  return { timeout: { ...defaultsOf(GUARD_SETTINGS.timeout), kind, durationMs } };
}

const KEBAB = `resilience4j.circuitbreaker:
  instances:
    pay:
      sliding-window-type: count-based
      failure-rate-threshold: 50
      wait-duration-in-open-state: 60000ms
      record-exceptions:
        - java.io.IOException
`;
const PAY = 'resilience4j.circuitbreaker.instances.pay';
const VARIABLE = 'RESILIENCE4J_CIRCUITBREAKER_INSTANCES_PAY';

beforeAll(() => loadParser('CircuitBreakerConfig.custom()'));

describe('the diff of a YAML file', () => {
  it('keeps its nesting, case and units, and removes no line that it lacks', () => {
    const settings = {
      slidingWindowType: 'TIME_BASED',
      waitDurationInOpenStateMs: 5000,
      minimumNumberOfCalls: 20,
    };
    expect(diffOf(KEBAB, settings)).toEqual([
      ' resilience4j.circuitbreaker:',
      '   instances:',
      '     pay:',
      '-      sliding-window-type: count-based',
      '+      sliding-window-type: time-based',
      '+      minimum-number-of-calls: 20',
      '-      wait-duration-in-open-state: 60000ms',
      '+      wait-duration-in-open-state: 5000ms',
    ]);
  });

  it('adds one item to a list', () => {
    const recordExceptions = ['java.io.IOException', 'java.util.concurrent.TimeoutException'];
    expect(diffOf(KEBAB, { recordExceptions }).slice(3)).toEqual([
      '       record-exceptions:',
      '         - java.io.IOException',
      '+        - java.util.concurrent.TimeoutException',
    ]);
  });

  it('adds a guard with its headings', () => {
    expect(diffOf(KEBAB, {}, limit(2000))).toEqual([
      '+resilience4j.timelimiter:',
      '+  instances:',
      '+    pay:',
      '+      timeout-duration: 2000ms',
    ]);
  });

  it('changes an inherited key where it is written, and says that it is shared', () => {
    const current = read(`resilience4j:
  circuitbreaker:
    configs:
      shared: { slidingWindowSize: 10 }
    instances:
      pay: { baseConfig: shared }
`);
    const proposed = changed(current, { slidingWindowSize: 30 });
    expect(shown(current, proposed).slice(2)).toEqual([
      '     configs:',
      '       shared:',
      '-        slidingWindowSize: 10',
      '+        slidingWindowSize: 30',
    ]);
    expect(configDiff(current, proposed).touchesShared).toBe(true);
  });

  it("changes the client's own timeout", () => {
    const text = `${KEBAB}feign.client.config:\n  pay:\n    readTimeout: 5000\n`;
    expect(diffOf(text, {}, limit(2000, 'readTimeout'))).toEqual([
      ' feign.client.config:',
      '   pay:',
      '-    readTimeout: 5000',
      '+    readTimeout: 2000',
    ]);
  });

  it.each([
    ['its own client', 'pay', '', false],
    ['the only client, under another name', 'billing', '', false],
    ['every client', 'default', '', true],
    ['a client with two breakers', 'pay', '    payRefund:\n      sliding-window-size: 5\n', true],
  ])('says whether a timeout is shared when it is for %s', (_, client, more, isShared) => {
    const current = read(`${KEBAB}${more}feign.client.config.${client}.readTimeout: 5000\n`);
    const proposed = changed(current, {}, limit(2000, 'readTimeout'));
    expect(configDiff(current, proposed).touchesShared).toBe(isShared);
  });

  it("nests Hystrix's keys as the file does", () => {
    const text =
      'hystrix:\n  command:\n    default:\n      circuitBreaker:\n        sleepWindowInMilliseconds: 9000\n';
    const current = read(text);
    expect(shown(current, read(`${text}        requestVolumeThreshold: 5\n`)).slice(3)).toEqual([
      '       circuitBreaker:',
      '+        requestVolumeThreshold: 5',
    ]);
  });

  it('is empty where nothing changes', () => {
    expect(diffOf(KEBAB, {})).toEqual([]);
  });
});

describe('the diff of other forms', () => {
  it.each([
    ['1m', 120_000, '2m'],
    ['1m', 30_000, '30s'],
    ['10s', 1500, '1500ms'],
    ['10000', 30_000, '30000'],
    ['PT10S', 1500, 'PT1.5S'],
  ])('writes a change from %s to %i ms as %s', (from, waitDurationInOpenStateMs, to) => {
    const key = `${PAY}.waitDurationInOpenState`;
    expect(diffOf(`${key}=${from}`, { waitDurationInOpenStateMs })).toEqual([
      `-${key}=${from}`,
      `+${key}=${to}`,
    ]);
  });

  it('adds a key for every breaker where the file names none', () => {
    expect(diffOf('feign.circuitbreaker.enabled=true', { minimumNumberOfCalls: 10 })).toEqual([
      '+resilience4j.circuitbreaker.configs.default.minimumNumberOfCalls=10',
    ]);
  });

  it('keeps variables as variables', () => {
    const settings = { slidingWindowSize: 30, minimumNumberOfCalls: 5 };
    expect(diffOf(`${VARIABLE}_SLIDING_WINDOW_SIZE=10`, settings, limit(2000))).toEqual([
      `-${VARIABLE}_SLIDING_WINDOW_SIZE=10`,
      `+${VARIABLE}_SLIDING_WINDOW_SIZE=30`,
      `+${VARIABLE}_MINIMUM_NUMBER_OF_CALLS=5`,
      '+RESILIENCE4J_TIMELIMITER_INSTANCES_PAY_TIMEOUT_DURATION=2s',
    ]);
  });

  it("keeps Kubernetes' names and values", () => {
    const text = `env:\n  - name: ${VARIABLE}_SLIDINGWINDOWSIZE\n    value: "10"\n`;
    expect(diffOf(text, { slidingWindowSize: 30 })).toEqual([
      ` - name: ${VARIABLE}_SLIDINGWINDOWSIZE`,
      '-  value: "10"',
      '+  value: "30"',
    ]);
  });

  it("keeps Sentinel's JSON", () => {
    const text = '[{"resource": "pay", "grade": 1, "count": 0.5, "timeWindow": 10}]';
    expect(diffOf(text, { count: 0.2, minRequestAmount: 20 })).toEqual([
      '   "resource": "pay", "grade": 1,',
      '-  "count": 0.5,',
      '+  "count": 0.2,',
      '+  "minRequestAmount": 20,',
    ]);
  });

  it('keeps Java, with its units', () => {
    const text = `CircuitBreakerConfig config = CircuitBreakerConfig.custom()
      .failureRateThreshold(50)
      .slowCallRateThreshold(80.0f)
      .waitDurationInOpenState(Duration.ofMillis(1000))
      .build();`;
    const settings = {
      failureRateThreshold: 20,
      slowCallRateThreshold: 60,
      waitDurationInOpenStateMs: 5000,
      slidingWindowSize: 30,
    };
    expect(diffOf(text, settings)).toEqual([
      ' CircuitBreakerConfig.custom()',
      '-    .failureRateThreshold(50)',
      '+    .failureRateThreshold(20)',
      '-    .slowCallRateThreshold(80.0f)',
      '+    .slowCallRateThreshold(60.0f)',
      '-    .waitDurationInOpenState(Duration.ofMillis(1000))',
      '+    .waitDurationInOpenState(Duration.ofMillis(5000))',
      '+    .slidingWindowSize(30)',
    ]);
  });

  it("keeps Hystrix's annotations", () => {
    const key = 'execution.isolation.thread.timeoutInMilliseconds';
    const current = read(`class A {
      @HystrixCommand(commandProperties = { @HystrixProperty(name = "${key}", value = "500") })
      void pay() {}
    }`);
    const timeout = current.guards.timeout && { ...current.guards.timeout, durationMs: 900 };
    expect(shown(current, changed(current, {}, { timeout }))).toEqual([
      ' commandProperties = {',
      `-  @HystrixProperty(name = "${key}", value = "500"),`,
      `+  @HystrixProperty(name = "${key}", value = "900"),`,
    ]);
  });

  it('shows a move to another library as what each file wrote', () => {
    const old = 'hystrix.command.Pay#now().circuitBreaker.sleepWindowInMilliseconds=9000';
    expect(shown(read(old), read(`${PAY}.slidingWindowSize=10`))).toEqual([
      `-${old}`,
      `+${PAY}.slidingWindowSize=10`,
    ]);
  });

  it.each(LIBRARY_IDS)('shows a change to %s that came from no file', (library) => {
    const current = { spec: defaultSpec(library), guards: {} };
    const raised = Object.entries(current.spec.config).flatMap(([field, value]) =>
      typeof value === 'number' ? [[field, value + 1]] : [],
    );
    const signs = shown(current, changed(current, Object.fromEntries(raised))).map(
      ([sign]) => sign,
    );
    expect(signs).toEqual(expect.arrayContaining(['-', '+']));
  });
});

describe('a diff that is applied', () => {
  const file = [
    'resilience4j.circuitbreaker.configs.default.wait-duration-in-open-state=10s',
    'resilience4j.circuitbreaker.configs.default.ignore-exceptions=java.io.IOException',
    `${PAY}.sliding-window-size=10`,
    'resilience4j.retry.instances.pay.max-attempts=3',
  ];
  const retry = defaultsOf(GUARD_SETTINGS.retry);

  it.each<[string, Changes, Guards]>([
    [
      'own, inherited and new keys',
      { slidingWindowSize: 5, waitDurationInOpenStateMs: 1500, failureRateThreshold: 12.5 },
      {},
    ],
    ['backoff on an inherited wait', { exponentialBackoffMultiplier: 2 }, {}],
    [
      'backoff on a wait that is not written',
      {},
      { retry: { ...retry, multiplier: 2, jitter: 0.3 } },
    ],
    ['lists', { ignoreExceptions: ['a.B', 'a.C'], recordExceptions: ['a.D', 'a.E'] }, {}],
    ['an emptied list', { ignoreExceptions: [] }, {}],
    ['new guards', {}, { ...limit(800), bulkhead: defaultsOf(GUARD_SETTINGS.bulkhead) }],
  ])('imports as the proposal: %s', (_, settings, guards) => {
    const current = read(file.join('\n'));
    const proposed = changed(current, settings, guards);
    const { lines } = configDiff(current, proposed);
    const signed = (wanted: string): string[] =>
      lines.filter(({ sign }) => sign === wanted).map(({ text }) => text);
    expect(file).toEqual(expect.arrayContaining(signed('-')));
    const edited = read(
      [...file.filter((line) => !signed('-').includes(line)), ...signed('+')].join('\n'),
    );
    expect([edited.spec.config, edited.guards]).toEqual([proposed.spec.config, proposed.guards]);
  });
});

describe('keys that are not ours', () => {
  it.each([
    `spring.datasource.password: hunter2 # hunter2\n${KEBAB}      hunter2: 1\n    hunter2:\n      slidingWindowSize: 7`,
    '{"hunter2": {"slidingWindowSize": 3}, "resilience4j": {"circuitbreaker": {"instances": {"pay": {"slidingWindowSize": 10, "key": "hunter2"}}}}}',
    `${PAY}.slidingWindowSize=\${HUNTER2_SIZE:10}\nfeign.client.config.pay.url=hunter2\nfeign.client.config.pay.readTimeout=900`,
    `env: [{name: HUNTER2_KEY, value: hunter2}, {name: ${VARIABLE}_SLIDINGWINDOWSIZE, value: "10"}]`,
    '[{"resource": "pay", "grade": 1, "count": 0.5, "timeWindow": 10, "app": "hunter2", "hunter2_count": 4}]',
    'String hunter2 = "hunter2"; CircuitBreakerConfig c = CircuitBreakerConfig.custom().slidingWindowSize(10 /* hunter2 */).build();',
  ])('reach neither the link nor the file: %#', (text) => {
    const scenario = healthyImport(read(text), {});
    const opened = decodeLink(encodeLink(proposalOf(scenario, scenario), 0)).scenario;
    expect(opened.breakers[0].spelling?.keys.length).toBeGreaterThan(0);
    expect(scenarioToJson(opened)).not.toMatch(/hunter2/i);
  });
});

it.each([
  [
    `${PAY}.slidingWindowSize=10
resilience4j.thread-pool-bulkhead.instances.pay.maxThreadPoolSize=10
resilience4j.thread-pool-bulkhead.instances.pay.coreThreadPoolSize=5`,
    '-resilience4j.thread-pool-bulkhead.instances.pay.coreThreadPoolSize=5',
  ],
  [
    `CircuitBreakerConfig a = CircuitBreakerConfig.custom().build();
ThreadPoolBulkheadConfig b = ThreadPoolBulkheadConfig.custom().maxThreadPoolSize(10).coreThreadPoolSize(5).build();`,
    '-    .coreThreadPoolSize(5)',
  ],
])('removes a pool’s core size as the file has it', (text, line) => {
  const bulkhead = { ...read(text).guards.bulkhead, size: 50 };
  expect(diffOf(text, {}, { bulkhead })).toContain(line);
});

it('leaves a time limiter in the file when a shorter read timeout takes over', () => {
  const client = 'feign.client.config.default.readTimeout';
  const limiter = 'resilience4j.timelimiter.instances.pay.timeoutDuration=2s';
  const text = `${client}=5000\n${PAY}.slidingWindowSize=20\n${limiter}`;
  expect(diffOf(text, {}, limit(1500, 'readTimeout'))).toEqual([]);
  expect(diffOf(text, {}, limit(5000, 'readTimeout'))).toEqual([`-${limiter}`]);
});

describe('an emptied list', () => {
  const shared = 'resilience4j.circuitbreaker.configs.default.recordExceptions=a.B';

  it('is written out, so that no inherited one comes back', () => {
    const own = `${PAY}.recordExceptions=`;
    expect(diffOf(`${shared}\n${own}a.C`, { recordExceptions: [] })).toEqual([
      `-${own}a.C`,
      `+${own}`,
    ]);
    expect(read(`${shared}\n${own}`).spec.config.recordExceptions).toEqual([]);
  });

  it('is a pair of brackets in YAML', () => {
    const emptied = '      record-exceptions: []';
    expect(diffOf(KEBAB, { recordExceptions: [] })).toContain(`+${emptied}`);
    const file = KEBAB.replace(
      / +record-exceptions:.*/s,
      `${emptied}\n${shared.replace('=', ': ')}`,
    );
    expect(read(file).spec.config.recordExceptions).toEqual([]);
  });
});

it('says that the default block is shared, even as a breaker of its own', () => {
  const current = read('hystrix.command.default.circuitBreaker.sleepWindowInMilliseconds=9000');
  expect(configDiff(current, changed(current, { sleepWindowMs: 5000 })).touchesShared).toBe(true);
});

it('changes the breaker’s own list, and not the one that it overrides', () => {
  const shared = 'resilience4j.circuitbreaker.configs.default';
  const own = `${PAY}.recordExceptions[0]=`;
  const text = `${own}a.C\n${shared}.slidingWindowSize=9\n${shared}.recordExceptions[0]=a.B`;
  expect(diffOf(text, { recordExceptions: ['a.D'] })).toEqual([`-${own}a.C`, `+${own}a.D`]);
});

it('leads a Hystrix command to a pool that is new, and only to that', () => {
  const command = 'hystrix.command.Stock#get(Long)';
  const text = `${command}.circuitBreaker.forceOpen=false`;
  const guards = { bulkhead: { ...read(text).guards.bulkhead, size: 50 } };
  const lines = diffOf(text, {}, guards);
  expect(lines).toEqual([
    `+${command}.threadPoolKeyOverride=Stock_get_Long_`,
    '+hystrix.threadpool.Stock_get_Long_.coreSize=50',
  ]);
  const inheriting = `${command}.fallback.enabled=true\nhystrix.command.default.circuitBreaker.forceOpen=false`;
  const source = readSource(inheriting);
  const heir = withSpelling(resolveConfig(source).breakers[1], source, inheriting);
  expect(shown(heir, changed(heir, {}, guards))).toEqual(lines);
  const applied = [text, ...lines.map((line) => line.slice(1))].join('\n');
  expect(read(applied).guards.bulkhead.size).toBe(50);
  expect(diffOf(`${text}\nhystrix.threadpool.stock-api.coreSize=30`, {}, guards)).toEqual([
    '-hystrix.threadpool.stock-api.coreSize=30',
    '+hystrix.threadpool.stock-api.coreSize=50',
  ]);
});

it.each([
  ['instances:\n      hunter2:\n        timeoutDuration: 2s', '+'],
  ['instances:\n      pay:\n        cancelRunningFuture: true', ' '],
])('adds no heading twice, and keeps no other name, beside %j', (limiters, sign) => {
  const text = `resilience4j:
  circuitbreaker:
    instances:
      pay:
        slidingWindowSize: 9
  timelimiter:
    ${limiters}`;
  expect(diffOf(text, {}, limit(3000))).toEqual([
    ' resilience4j:',
    '   timelimiter:',
    '     instances:',
    `${sign}      pay:`,
    '+        timeoutDuration: 3s',
  ]);
  expect(JSON.stringify(read(text).spec)).not.toContain('hunter2');
});

it.each([
  ['no file', 'instances'],
  ['resilience4j.circuitbreaker.configs.default.slidingWindowSize=9', 'configs'],
  ['resilience4j.circuitbreaker.instances.default.slidingWindowSize=9', 'instances'],
])('puts the default breaker of %s under %s, as its export does', (text, kind) => {
  const current =
    text === 'no file' ? { spec: defaultSpec('resilience4j'), guards: {} } : read(text);
  const proposed = changed(current, { slidingWindowSize: 7 }, limit(3000));
  for (const written of [
    shown(current, proposed).join(),
    exportConfigs(proposed.spec, proposed.guards)[0].text,
  ]) {
    expect(new Set(written.match(/instances|configs/g))).toEqual(new Set([kind]));
  }
});
