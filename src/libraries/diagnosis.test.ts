import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { comparedRun } from '../analysis/diagnosis/compared-run';
import { rankedFor, type Symptom } from '../analysis/diagnosis/finding';
import { withFix } from '../analysis/traps/fix';
import { healthyImport, importedRun } from '../analysis/imported-run/scenario';
import { anyScenario } from '../scenario/fixtures/arbitraries';
import { parseScenario } from '../scenario/parse';
import { simulate } from '../sim/simulate';
import { diagnose } from './diagnosis';
import { instanceKeys, under } from './fixtures/samples';
import { importConfig, readerOf, readSource } from './import';
import { rereadingsOf } from './slips';
import { storableConfig } from './storable';
import { trapsIn } from './traps';
import { adviseOn } from '../analysis/traps/advice';
import { decodeLink, encodeLink } from '../scenario/link';

function findingsIn(text: string, lacksTimeout = false) {
  const imported = importConfig(text);
  const rereadings = rereadingsOf(readSource(text), {}, imported);
  return diagnose({ ...imported.breakers[0], lacksTimeout }, { rereadings });
}
const idsIn = (text: string, symptom?: Symptom) =>
  rankedFor(findingsIn(text), symptom).map(({ id }) => id);
const findingIn = (text: string, id: string) => findingsIn(text).find((each) => each.id === id);

const rule = (fields: object) => ({ resource: 'a', timeWindow: 9, ...fields });
const PLAIN = instanceKeys('slidingWindowSize=100');
const THIN = instanceKeys('slidingWindowType=TIME_BASED', 'slidingWindowSize=7');
const FEIGN = `${PLAIN}feign.circuitbreaker.enabled=true`;
const retrying = (...keys: string[]) => PLAIN + under('resilience4j.retry.instances.a', ...keys);
const REPEATED = `${retrying('maxAttempts=4')}spring.http.client.read-timeout=2s`;
const GATEWAY = 'spring.cloud.gateway.routes[0].filters[0]=CircuitBreaker=a';
const DEFAULT_INSTANCE = `${FEIGN}\nresilience4j.timelimiter.instances.default.timeoutDuration=6s`;
const REPLACED = `${instanceKeys('ignoreExceptions=a.B')}resilience4j.circuitbreaker.configs.default.ignoreExceptions=java.io.IOException`;
const MANY_ERRORS = JSON.stringify(rule({ grade: 2, count: 29 }));
const FRACTION = JSON.stringify(
  rule({ grade: 2, count: 0.6, minRequestAmount: 20, statIntervalMs: 30_000 }),
);

it.each([
  [THIN, 'It needs over 14 calls a second on each instance'],
  [MANY_ERRORS, 'It needs at least 30 calls a second on each instance'],
  [
    `${THIN}resilience4j.retry.instances.a.maxAttempts=2`,
    'It needs over 7.142 calls a second on each instance',
  ],
])('says first how much traffic %j takes', (text, title) => {
  expect(rankedFor(findingsIn(text))[0].title.en).toBe(title);
});

it('blames a long wait first when it never closes, and the fix has closed by then', () => {
  const text = instanceKeys('minimumNumberOfCalls=5', 'waitDurationInOpenState=10m');
  expect(idsIn(text, 'neverCloses')[0]).toBe('longWait');
  const { demonstrate, fixes } = findingIn(text, 'longWait');
  const { scenario, momentMs } = demonstrate();
  const runs = [scenario, withFix(scenario, 0, fixes[0])];
  expect(runs.map((run) => simulate(run, momentMs).states[0])).toEqual(['OPEN', 'CLOSED']);
});

describe('the comparison of a finding that one call shows', () => {
  const healthyIn = (text) => healthyImport(importConfig(text).breakers[0], {});

  it.each([
    ['oneSecondLimit', FEIGN],
    ['retryMissing', PLAIN],
    ['outageNotRetried', retrying('retryExceptions=a.B')],
    [
      'outageNotRetried',
      `${retrying('retryExceptions=java.io.IOException')}feign.client.config.a.readTimeout=3000`,
    ],
    ['slipInTimeout', `${PLAIN}resilience4j.timelimiter.instances.a.timeoutDuration=3`],
  ])('gives %s many calls, an ordinary day and a gain', (id, text) => {
    const finding = findingIn(text, id);
    const healthy = healthyIn(text);
    const run = parseScenario(comparedRun(finding, healthy, null));
    const [current] = simulate(run).totals;
    const [fixed] = simulate(withFix(run, 0, finding.fixes[0])).totals;
    expect(current.offered).toBeGreaterThan(100);
    expect(run.dependencies[0].service).toEqual(healthy.dependencies[0].service);
    expect(fixed.succeeded).toBeGreaterThan(current.succeeded);
  });
});

describe('a client that wraps its errors', () => {
  const WRAPPER = 'feign.RetryableException';
  const TIMEOUT = 'feign.client.config.a.readTimeout=3000';

  it.each([
    'maxAttempts=3',
    `retryExceptions=${WRAPPER}`,
    'ignoreExceptions=java.net.SocketTimeoutException',
  ])('has its wrapper ignored, so that a timeout is not retried: %s', (key) => {
    const text = retrying(key) + TIMEOUT;
    const finding = findingIn(text, 'timeoutsRetried');
    expect(finding.fixes[0].guards.retry.ignoreExceptions).toContain(WRAPPER);
    const run = finding.demonstrate().scenario;
    expect(finding.hasNoDiff).toBeUndefined();
    expect(run.dependencies[0].guards).toEqual(importConfig(text).breakers[0].guards);
    expect(simulate(run).totals[0].repeated).toBeGreaterThan(0);
    expect(simulate(withFix(run, 0, finding.fixes[0])).totals[0].repeated).toBe(0);
  });

  it.each([
    [`retryExceptions=${WRAPPER}`, true],
    ['retryExceptions=feign.FeignException', true],
    ['ignoreExceptions=java.net.SocketTimeoutException', true],
    [`ignoreExceptions=${WRAPPER}`, false],
    ['ignoreExceptions=feign.FeignException', false],
    ['retryExceptions=java.io.IOException', false],
    ['retryExceptions=org.springframework.web.client.ResourceAccessException', false],
  ])('is judged by its wrapper: with %s, retried is %s', (key, isRetried) => {
    const ids = findingsIn(retrying(key) + TIMEOUT).map(({ id }) => id);
    expect(ids.includes('timeoutsRetried')).toBe(isRetried);
    expect(ids.includes('outageNotRetried')).toBe(!isRetried);
  });

  it('keeps the breaker from counting an outage whose list has only the bare error', () => {
    const recording = instanceKeys('recordExceptions=java.io.IOException');
    expect(idsIn(recording, 'neverOpens')).not.toContain('outageUncounted');
    expect(findingIn(recording + TIMEOUT, 'outageUncounted').why.en).toContain(
      'RetryableException',
    );
  });

  it('throws the wrapper in the user’s own incident, where the fix then opens the breaker', () => {
    const text = instanceKeys('recordExceptions=java.io.IOException') + TIMEOUT;
    const finding = findingIn(text, 'outageUncounted');
    const incident = importedRun(importConfig(PLAIN).breakers[0]);
    const run = comparedRun(finding, healthyImport(importConfig(text).breakers[0], {}), incident);
    const rejectedIn = (scenario) => simulate(scenario).totals[0].rejectedByBreaker;
    expect(rejectedIn(run)).toBe(0);
    expect(rejectedIn(withFix(run, 0, finding.fixes[0]))).toBeGreaterThan(0);
  });

  it.each([
    ['feign.FeignException', false],
    ['java.net.SocketTimeoutException', true],
  ])('with %s recorded, is said to miss timeouts: %s', (name, misses) => {
    const ids = idsIn(instanceKeys(`recordExceptions=${name}`) + TIMEOUT, 'neverOpens');
    expect(ids.includes('timeoutsUncounted')).toBe(misses);
  });

  it('is told apart from a time limiter whose timeouts count', () => {
    const limit = '\nresilience4j.timelimiter.instances.a.timeoutDuration=100ms';
    const text = instanceKeys('recordExceptions=java.util.concurrent.TimeoutException') + TIMEOUT;
    const { title } = findingIn(text + limit, 'timeoutsUncounted');
    expect(title.en).toBe('The client’s own timeouts do not count');
  });

  it('is known even where a time limit comes before its timeout', () => {
    const text = `${instanceKeys('recordExceptions=java.io.IOException')}${TIMEOUT}
resilience4j.timelimiter.instances.a.timeoutDuration=1s`;
    expect(idsIn(text, 'neverOpens')).toContain('outageUncounted');
  });

  it('warns of what else is retried once a wide class is off the ignore list', () => {
    const fixWith = (key) => findingIn(retrying(key) + TIMEOUT, 'outageNotRetried').fix.en;
    expect(fixWith('ignoreExceptions=feign.FeignException')).toContain('4xx');
    expect(fixWith('retryExceptions=a.B')).not.toContain('4xx');
  });

  it('is known by the retry’s list alone', () => {
    const listing = retrying('retryExceptions=feign.FeignException');
    expect(idsIn(listing, 'noRetry')).not.toContain('outageNotRetried');
  });
});

it('changes only the entries that keep an error from a retry', () => {
  const text = retrying('retryExceptions=a.B', 'ignoreExceptions=a.Declined,java.io.IOException');
  expect(findingIn(text, 'outageNotRetried').fixes[0].guards.retry).toMatchObject({
    retryExceptions: ['a.B', 'java.net.ConnectException'],
    ignoreExceptions: ['a.Declined'],
  });
});

it('offers no retry keys to the factory, which would not read them', () => {
  expect(findingIn(FEIGN, 'retryMissing').hasNoDiff).toBe(true);
  expect(findingIn(PLAIN, 'retryMissing').hasNoDiff).toBeUndefined();
});

it('does not ask for a retry where Gateway has its filter', () => {
  const filter = '\nspring.cloud.gateway.routes[0].filters[1]=Retry=3';
  expect(idsIn(GATEWAY, 'noRetry')).toContain('retryMissing');
  expect(idsIn(GATEWAY + filter, 'noRetry')).not.toContain('retryMissing');
  const onAnotherRoute = filter.replace('routes[0]', 'routes[1]');
  expect(idsIn(GATEWAY + onAnotherRoute, 'noRetry')).toContain('retryMissing');
  const onEveryRoute = GATEWAY.replace('routes[0].filters', 'default-filters');
  expect(idsIn(onEveryRoute + filter, 'noRetry')).not.toContain('retryMissing');
});

it('gives each route a breaker of a default filter that has no name', () => {
  const text = `spring.cloud.gateway:
  default-filters: [CircuitBreaker]
  routes:
    - id: orders
      filters: [Retry=3]
    - id: pay`;
  expect(importConfig(text).breakers).toMatchObject([
    { spec: { name: 'orders' }, ignoresStatus: true, isRetriedElsewhere: true },
    { spec: { name: 'pay' }, ignoresStatus: true },
  ]);
  expect(importConfig(text).breakers[1].isRetriedElsewhere).toBeUndefined();
});

describe('a profile’s Gateway list replaces the one before it', () => {
  const base = `spring.cloud.gateway:
  default-filters: [CircuitBreaker]
  routes: [{id: local}, {id: spare, filters: [CircuitBreaker=own, Retry=3]}]
---
spring.config.activate.on-profile: prod
spring.cloud.gateway:
`;
  const withCodes = 'default-filters: [{name: CircuitBreaker, args: {statusCodes: [500]}}]';
  it.each([
    ['routes: [{id: orders}]', ['orders ignores 5xx']],
    [`routes: [{id: orders}]\n  ${withCodes}`, ['orders']],
    ['default-filters: [AddRequestHeader=a]', ['own ignores 5xx']],
    ['default-filters: []', ['own ignores 5xx']],
  ])('%s, also once it is stored', (prod, expected) => {
    const text = `${base}  ${prod}`;
    for (const each of [text, storableConfig(text).text]) {
      const { breakers } = importConfig(each, { profiles: ['prod'] });
      const names = breakers.map(({ spec, ignoresStatus }) =>
        ignoresStatus ? `${spec.name} ignores 5xx` : spec.name,
      );
      expect(names).toEqual(expected);
    }
  });
});

it('names a second timeout only if it would undo the fix of the first', () => {
  const fixWith = (ms) =>
    findingIn(`${FEIGN}\nfeign.client.config.default.readTimeout=${ms}`, 'oneSecondLimit').fix.en;
  expect(fixWith(1200)).toContain('cuts calls off at 1.2 s instead');
  expect(fixWith(5000)).not.toContain('Raise');
});

it('writes a ratio without the unit of the slow rule that it replaces', () => {
  const { fix } = findingIn(JSON.stringify(rule({ grade: 0, count: 800 })), 'outageUncounted');
  expect(fix.en).toContain('`count: 0.5`');
});

it('shows hung probes at a moment when the fix has closed the breaker', () => {
  const text = JSON.stringify(rule({ grade: 1, count: 0.5, timeWindow: 120 }));
  const { demonstrate, fixes } = findingIn(text, 'probesHang');
  const { scenario, momentMs } = demonstrate();
  const runs = [scenario, withFix(scenario, 0, fixes[0])];
  expect(runs.map((run) => simulate(run, momentMs).states[0])).toEqual(['HALF_OPEN', 'CLOSED']);
});

it('pauses a slip’s run where the mended breaker opens', () => {
  const text = instanceKeys('slidingWindowSize=10', 'recordExceptions=java.io.IoException');
  const { demonstrate, fixes } = findingIn(text, 'slipInSettings');
  const { scenario, momentMs } = demonstrate();
  const runs = [scenario, withFix(scenario, 0, fixes[0])];
  expect(runs.map((run) => simulate(run, momentMs).states[0])).toEqual(['CLOSED', 'OPEN']);
});

it('shows a misspelt minimum from a cold start, as a full window would hide it', () => {
  const { demonstrate, fixes } = findingIn(
    instanceKeys('minimumNumberOfRequests=5'),
    'slipInSettings',
  );
  const { scenario, momentMs } = demonstrate();
  const runs = [scenario, withFix(scenario, 0, fixes[0])];
  expect(runs.map((run) => simulate(run, momentMs - 1).states[0])).toEqual(['CLOSED', 'OPEN']);
});

it('finds that a Feign outage does not count, in either order of the list', () => {
  const classes = ['java.util.concurrent.TimeoutException', 'java.net.SocketTimeoutException'];
  for (const list of [classes, [...classes].reverse()]) {
    const text = `${instanceKeys(`recordExceptions=${list}`)}feign.client.config.a.readTimeout=2000`;
    const { fix } = findingsIn(text).find(({ title }) => title.en === 'The outage does not count');
    expect(fix.en).toContain('Feign wraps I/O errors in `RetryableException`');
  }
});

it.each([
  ['ribbon.MaxAutoRetries=1', true],
  ['a.ribbon.MaxAutoRetriesNextServer=2', true],
  ['ribbon.MaxAutoRetries=0', false],
  ['other.ribbon.MaxAutoRetries=1', false],
  ['ribbon.MaxAutoRetries=1\na.ribbon.MaxAutoRetries=0', false],
])('knows whether Ribbon retries with %j, after a reload too', (keys, retries) => {
  for (const text of [PLAIN + keys, storableConfig(`x=y\n${PLAIN}${keys}`).text]) {
    expect(findingIn(text, 'retryMissing') === undefined).toBe(retries);
    expect(importConfig(text).warnings.some(({ code }) => code === 'ribbonRetries')).toBe(retries);
  }
});

const HYSTRIX = 'hystrix.command.default.circuitBreaker.errorThresholdPercentage=40\n';
const ZUUL = `${HYSTRIX}zuul.routes.orders.path=/orders\nribbon.MaxAutoRetries=1\n`;

it.each([
  [`${HYSTRIX}pay.ribbon.ReadTimeout=500\npay.ribbon.MaxAutoRetries=2`, true],
  [ZUUL, false],
  [`${ZUUL}zuul.retryable=false`, false],
  [`${ZUUL}zuul.routes.orders.retryable=true`, true],
  [`${HYSTRIX}zuul.retryable=true`, true],
  [`${HYSTRIX}zuul.retryable=true\nribbon.MaxAutoRetriesNextServer=0`, false],
  [`${HYSTRIX}one.ribbon.MaxAutoRetries=1\nother.ribbon.MaxAutoRetries=0`, true],
])('knows whether Ribbon retries inside Hystrix with %j', (pasted, retries) => {
  for (const text of [pasted, storableConfig(`x=y\n${pasted}`).text]) {
    expect(findingIn(text, 'retryMissing') === undefined).toBe(retries);
    expect(importConfig(text).breakers.map(({ spec }) => spec.name)).toEqual(['default']);
  }
});

it.each([
  ['', [true, true, false, false]],
  ['zuul.retryable=true', [true, true, false, true]],
])('follows each Zuul route’s own switch for retries, beside %j', (shared, retried) => {
  const text = [
    under('zuul.routes.a', 'serviceId=users', 'retryable=true'),
    under('zuul.routes.b', 'serviceId=pay', 'retryable=false'),
    under('zuul.routes.c', 'serviceId=stock'),
    shared,
  ].join('');
  const { breakers } = importConfig(text);
  expect(breakers.map(({ isRetriedElsewhere }) => isRetriedElsewhere === true)).toEqual(retried);
});

it('supposes no Ribbon for a Zuul route with a url, and stores no url', () => {
  const pasted = `${HYSTRIX}zuul.routes.old.url=http://me:hunter2@old`;
  const stored = storableConfig(pasted).text;
  expect(stored).not.toContain('hunter2');
  for (const text of [pasted, stored]) expect(findingIn(text, 'oneSecondLimit')).toBeUndefined();
});

it.each(['users.path=/users/**', 'users=/users/**'])(
  'keeps Ribbon for the route %s, beside one with a url',
  (route) => {
    const pasted = [
      'hystrix.command.default.execution.isolation.thread.timeoutInMilliseconds=60000',
      under('zuul.routes', route, 'old.path=/old/**', 'old.url=http://old'),
    ].join('\n');
    for (const text of [pasted, storableConfig(pasted).text]) {
      expect(idsIn(text, 'cutOff')).toEqual(['oneSecondLimit']);
    }
  },
);

it('blames Ribbon’s default for a Zuul route that is cut off at 1 s', () => {
  const text = `${ZUUL}hystrix.command.default.execution.isolation.thread.timeoutInMilliseconds=60000`;
  expect(idsIn(text)).toContain('oneSecondLimit');
  expect(findingIn(text, 'oneSecondLimit').why.en).toContain('`ribbon.ReadTimeout`');
  expect(findingIn(`${text}\nribbon.ReadTimeout=3000`, 'oneSecondLimit')).toBeUndefined();
});

it.each([
  [PLAIN, 'retryMissing', true],
  [
    `${retrying('retryExceptions=java.io.IOException')}spring.http.client.read-timeout=2s`,
    'outageNotRetried',
    true,
  ],
  [retrying('retryExceptions=java.sql.SQLException'), 'outageNotRetried', false],
])('says where the retry for %j would repeat a timed-out call', (text, id, repeats) => {
  expect(findingIn(text, id).fix.en.includes('must be safe to repeat')).toBe(repeats);
});

const STATUS_CODES = under(
  'spring.cloud.gateway.routes[0].filters[0]',
  'name=CircuitBreaker',
  'args.name=a',
  'args.statusCodes=500',
);
const recording = (name) => instanceKeys(`recordExceptions=java.io.IOException,${name}`);
const SERVER_ERROR = 'org.springframework.web.client.HttpServerErrorException';
const STATUS_ERROR = 'org.springframework.web.client.HttpStatusCodeException';

it.each([
  [STATUS_CODES, false],
  [STATUS_CODES + recording(SERVER_ERROR), true],
  [STATUS_CODES + recording(STATUS_ERROR), false],
  [STATUS_CODES + recording('a.Factory$CircuitBreakerStatusCodeException'), false],
  [STATUS_CODES.replaceAll('gateway.', 'gateway.mvc.') + recording(STATUS_ERROR), true],
  [ZUUL, true],
  [HYSTRIX, false],
])('knows whether a 5xx answer goes uncounted with %j', (text, isUncounted) => {
  expect(idsIn(text, 'neverOpens').includes('statusUncounted')).toBe(isUncounted);
});

it('asks for both the status codes and a list that counts them', () => {
  const { fix } = findingIn(recording(SERVER_ERROR) + GATEWAY, 'statusUncounted');
  expect(fix.en).toMatch(/statusCodes.*HttpStatusCodeException/);
});

it.each([
  [FEIGN, 'FeignClientException'],
  [`${HYSTRIX}feign.hystrix.enabled=true`, 'FeignClientException'],
  [
    under('feign.sentinel.rules.default[0]', 'grade=1', 'count=0.5', 'timeWindow=9'),
    'FeignClientException',
  ],
  [PLAIN, 'HttpClientErrorException'],
])('names what the client of %j throws for a 4xx answer', (pasted, name) => {
  for (const text of [pasted, storableConfig(`x=y\n${pasted}`).text]) {
    expect(findingIn(text, 'businessErrorsCount').why.en).toContain(name);
  }
});

it.each([PLAIN, FEIGN])('gives an example for %j that mends it when it is pasted in', (text) => {
  const [, classes] = /`ignoreExceptions: \[(.*)\]`/.exec(
    findingIn(text, 'businessErrorsCount').fix.en,
  );
  expect(
    findingIn(instanceKeys(`ignoreExceptions=${classes}`) + text, 'businessErrorsCount'),
  ).toBeUndefined();
});

it('still finds a retry that passes over the error, beside Ribbon’s', () => {
  const text = `${retrying('retryExceptions=java.sql.SQLException')}ribbon.MaxAutoRetries=1`;
  expect(idsIn(text, 'noRetry')).toContain('outageNotRetried');
});

it.each([
  [HYSTRIX, true],
  [ZUUL, false],
  [GATEWAY, false],
  [STATUS_CODES, false],
  [STATUS_CODES.replace('=500', '=500,429'), false],
  [STATUS_CODES.replace('=500', '=500,404'), true],
  [STATUS_CODES.replace(/(.*statusCodes)=500/, '$1[0]=500\n$1[1]=NOT_FOUND'), true],
])('blames 4xx answers only where they are thrown, with %j', (pasted, blames) => {
  for (const text of [pasted, storableConfig(`x=y\n${pasted}`).text]) {
    expect(findingIn(text, 'businessErrorsCount') !== undefined).toBe(blames);
  }
});

it.each(['java.io.IOException', 'org.springframework.web.client.HttpClientErrorException'])(
  'fixes a 4xx in statusCodes by no exception list, where %s is ignored',
  (ignored) => {
    const text = `${instanceKeys(`ignoreExceptions=${ignored}`)}${STATUS_CODES.replace('=500', '=404')}`;
    const { demonstrate, fixes } = findingIn(text, 'businessErrorsCount');
    const { scenario, momentMs } = demonstrate();
    const fixed = withFix(scenario, 0, fixes[0]);
    expect(fixed.breakers).toEqual(scenario.breakers);
    const states = [scenario, fixed].map((run) => simulate(run, momentMs).states[0]);
    expect(states).toEqual(['OPEN', 'CLOSED']);
    const opened = decodeLink(encodeLink(scenario, momentMs)).scenario;
    const traps = trapsIn(opened, 0, opened.dependencies[0].traffic).map(({ code }) => code);
    expect(traps).not.toContain('businessErrorsCount');
    expect(traps).not.toContain('tripsWhileHealthy');
  },
);

it('takes Feign’s switch for a sign of its wrapper', () => {
  const text = `${instanceKeys('recordExceptions=java.io.IOException')}feign.circuitbreaker.enabled=true`;
  expect(idsIn(text)).toContain('outageUncounted');
});

it('mends a key of a command that Feign named', () => {
  const command = 'hystrix.command.Pay#charge(Order).circuitBreaker';
  const text = `${command}.requestVolumeTreshold=5\n${command}.errorThresholdPercentage=40`;
  const imported = importConfig(text);
  const rereadings = rereadingsOf(readSource(text), {}, imported);
  expect(diagnose(imported.breakers[1], { rereadings })[0].id).toBe('slipInSettings');
});

it.each([
  [3000, false],
  [8000, true],
])('offers no diff that would switch off a timeout meant as %i', (ms, hasNoDiff) => {
  const text = `ribbon.ReadTimeout=5000\nhystrix.command.default.execution.isolation.thread.timeoutInMiliseconds=${ms}`;
  expect(findingIn(text, 'slipInTimeout').hasNoDiff).toBe(hasNoDiff);
});

it('runs long enough for a large error count to be reached with the fix', () => {
  const text = JSON.stringify(rule({ grade: 2, count: 100 }));
  const { demonstrate, fixes } = findingIn(text, 'needsTraffic');
  const { scenario } = demonstrate();
  const runs = [scenario, withFix(scenario, 0, fixes[0])];
  expect(runs.map((run) => simulate(run).totals[0].rejectedByBreaker > 0)).toEqual([false, true]);
});

it('gives Sentinel’s slow line as the plain number that a rule takes', () => {
  const keys = ['grade=0', 'count=3000', 'slowRatioThreshold=0.5', 'timeWindow=10'];
  const text = `${under('feign.sentinel.rules.default[0]', ...keys)}feign.client.config.default.readTimeout=2000`;
  expect(
    findingsIn(text)
      .map(({ fix }) => fix.en)
      .join(),
  ).toContain('`count: 1600`');
});

it('counts how often a retried timeout has the work done', () => {
  expect(findingIn(REPEATED, 'timeoutsRetried').why.en).toContain('**4 times**');
});

it('quotes the repeated work of the whole run that it shows', () => {
  const finding = findingIn(REPEATED, 'timeoutsRetried');
  const { scenario, momentMs } = finding.demonstrate();
  const { offered, repeated } = simulate(scenario, momentMs).totals[0];
  expect(finding.why.en).toMatch(`a run of ${offered} calls`);
  expect(finding.why.en).toMatch(`already done **${repeated} times**`);
});

it.each([
  [
    instanceKeys('ringBufferSizeInClosedState=6', 'ringBufferSizeInHalfOpenState=3'),
    'slipInSettings',
    { settings: { slidingWindowSize: 6, permittedNumberOfCallsInHalfOpenState: 3 } },
  ],
  [
    instanceKeys('minimumNumberOfCall=4'),
    'slipInSettings',
    { settings: { minimumNumberOfCalls: 4 } },
  ],
  [
    instanceKeys('ignoreException[0]=a.B', 'ignoreException[1]=a.C'),
    'slipInIgnored',
    { settings: { ignoreExceptions: ['a.B', 'a.C'] } },
  ],
  [
    retrying('maxAttemps=5', 'waitDuraton=2s'),
    'slipInRetry',
    { guards: { retry: { maxAttempts: 5, waitMs: 2000 } } },
  ],
  [
    'hystrix.command.default.circuitBreaker.sleepWindowInMilliseconds=30',
    'slipInWait',
    { settings: { sleepWindowMs: 30_000 } },
  ],
  [
    'hystrix.command.default.circuitBreaker.request-volume-threshold=3',
    'slipInSettings',
    { settings: { requestVolumeThreshold: 3 } },
  ],
])('puts the slip in %j first, with what was meant as its fix', (text, id, fix) => {
  expect(findingsIn(text)[0]).toMatchObject({ id, fixes: [fix] });
});

it('does not blame a breaker for another’s slip', () => {
  const other = under('resilience4j.circuitbreaker.instances.b', 'minimumNumberOfCall=4');
  expect(idsIn(PLAIN + other)).toEqual(idsIn(PLAIN));
});

describe('the playground’s traps, on a link to an imported run', () => {
  function whysIn(text: string, lacksTimeout = false) {
    const run = healthyImport({ ...importConfig(text).breakers[0], lacksTimeout }, {});
    const { scenario } = decodeLink(encodeLink(run));
    const traps = trapsIn(scenario, 0, scenario.dependencies[0].traffic);
    return Object.fromEntries(traps.map((trap) => [trap.code, adviseOn(trap).why.en]));
  }

  it.each([
    'spring.http.client.read-timeout=2s',
    'resilience4j.timelimiter.instances.b.timeoutDuration=2s',
  ])('claim no hang beside %s', (line) => {
    expect(Object.keys(whysIn(PLAIN + line)).join()).not.toMatch(/hang/i);
  });

  it('suppose no timeout only until the owner says so', () => {
    expect(whysIn(PLAIN).probesHang).toMatch(/^This holds only if/);
    expect(whysIn(PLAIN, true).probesHang).not.toMatch(/^This holds only if/);
  });

  it('do not ask for a rule that is there', () => {
    const slow = rule({ count: 300, slowRatioThreshold: 0.5 });
    expect(whysIn(JSON.stringify([slow]))).toHaveProperty('outageUncounted');
    expect(whysIn(JSON.stringify([slow, rule({ grade: 1, count: 0.5 })]))).not.toHaveProperty(
      'outageUncounted',
    );
  });
});

it('ends in findings whose fixes make valid runs, for any breaker and guards', () => {
  for (const { breakers, dependencies } of fc.sample(anyScenario, { seed: 3, numRuns: 150 })) {
    if (breakers.length === 0 || !readerOf(breakers[0].library)) continue;
    const guards = { ...dependencies[0].guards, fallback: undefined };
    const breaker = { spec: breakers[0], guards, origins: {} };
    for (const { title, why, fix, fixes } of diagnose(breaker)) {
      expect(JSON.stringify([title, why, fix])).not.toMatch(/undefined|NaN|Infinity/);
      parseScenario(withFix(healthyImport(breaker, {}), 0, fixes[0]));
    }
  }
});

describe('a finding’s run', () => {
  const hasTripped = ({ moves }) => moves.some(({ edge }) => edge === 'trip');
  const attempts = ({ totals }) => totals[0].attempts;

  it.each([
    ['needsTraffic', THIN, hasTripped, false, true],
    ['needsTraffic', MANY_ERRORS, hasTripped, false, true],
    ['ratioAsCount', FRACTION, hasTripped, true, false],
    ['businessErrorsCount', PLAIN, hasTripped, true, false],
    ['refusalsCount', 'hystrix.threadpool.default.coreSize=4', hasTripped, true, false],
    ['timeoutsRetried', REPEATED, ({ totals }) => totals[0].repeated > 0, true, false],
    ['fallbackHidesRetry', retrying('maxAttempts=4'), attempts, 1, 4],
    ['statusUncounted', GATEWAY, hasTripped, false, true],
    ['statusUncounted', recording(SERVER_ERROR) + GATEWAY, hasTripped, false, true],
    ['statusUncounted', recording(SERVER_ERROR) + STATUS_CODES, hasTripped, false, true],
    ['statusUncounted', ZUUL, hasTripped, false, true],
    ['slipInTimeout', DEFAULT_INSTANCE, ({ totals }) => totals[0].succeeded, 0, 1],
    ['slipInIgnored', REPLACED, hasTripped, true, false],
    [
      'slipInSettings',
      instanceKeys('recordExceptions=java.net.Connectexception'),
      hasTripped,
      false,
      true,
    ],
    ['oneSecondLimit', FEIGN, ({ totals }) => totals[0].succeeded, 0, 1],
    ['retryMissing', PLAIN, attempts, 1, 3],
    ['outageNotRetried', retrying('ignoreExceptions=java.io.IOException'), attempts, 1, 3],
  ])('shows %s, and its fix cures it: %#', (id, text, measure, before, after) => {
    const finding = findingIn(text, id);
    const { scenario } = finding.demonstrate();
    const fixed = withFix(scenario, 0, finding.fixes[0]);
    expect([scenario, fixed].map((each) => measure(simulate(parseScenario(each))))).toEqual([
      before,
      after,
    ]);
  });

  it('is one result short of the minimum, where the fix has already opened it', () => {
    const finding = findingIn(PLAIN, 'needsCalls');
    const { scenario, momentMs } = finding.demonstrate();
    const both = [scenario, withFix(scenario, 0, finding.fixes[0])];
    expect(both.map((each) => hasTripped(simulate(each, momentMs)))).toEqual([false, true]);
  });
});

it.each([
  [PLAIN, 'neverOpens', ['needsCalls', 'hangsUnseen']],
  [FRACTION, 'opensTooSoon', ['ratioAsCount', 'businessErrorsCount']],
  [PLAIN, 'neverCloses', ['probesHang', 'businessErrorsCount']],
  [FEIGN, 'cutOff', ['oneSecondLimit']],
  [PLAIN, 'cutOff', []],
  [REPEATED, 'noRetry', ['fallbackHidesRetry']],
  [DEFAULT_INSTANCE, 'cutOff', ['slipInTimeout', 'oneSecondLimit']],
  [GATEWAY, 'neverOpens', ['statusUncounted', 'needsCalls', 'slowAboveTimeout']],
] as const)('ranks the causes in %j of %s', (text, symptom, ids) => {
  expect(idsIn(text, symptom)).toEqual(ids);
});

describe('what the file contradicts', () => {
  it('supposes no timeout only until the owner says so', () => {
    const why = (lacks: boolean) =>
      findingsIn(PLAIN, lacks).find(({ id }) => id === 'hangsUnseen').why.en;
    expect(why(false)).toMatch(/^This holds only if/);
    expect(why(true)).toMatch(/^A breaker counts/);
  });

  it('claims no hang beside a spare time limiter', () => {
    expect(idsIn(`${PLAIN}resilience4j.timelimiter.instances.b.timeoutDuration=2s`)).toEqual([]);
  });

  it('does not ask for a rule that is there', () => {
    const slow = rule({ count: 300, slowRatioThreshold: 0.5 });
    expect(idsIn(JSON.stringify([slow]))).toContain('outageUncounted');
    expect(idsIn(JSON.stringify([slow, rule({ grade: 1, count: 0.5 })]))).not.toContain(
      'outageUncounted',
    );
  });
});
