import { describe, expect, it } from 'vitest';
import { importedRun } from '../analysis/imported-run/scenario';
import { exportConfigs } from './export';
import { warningsOf } from './fixtures/messages';
import { breakerKeys, firstBreaker, instanceKeys, under } from './fixtures/samples';
import { importConfig, readSource } from './import';
import { withSpelling } from './spelling';
import { storableConfig } from './storable';

const BREAKER = instanceKeys('slidingWindowSize=5');
const FEIGN = 'spring.cloud.openfeign.circuitbreaker.enabled=true\n';
const client = (name: string, ms: unknown) => `feign.client.config.${name}.read-timeout=${ms}\n`;
const GATEWAY = `spring.cloud.gateway.routes:
  - id: rooms
    uri: https://me:hunter2@rooms
    filters:
      - AddRequestHeader=Key, hunter2
      - name: CircuitBreaker
        args: {statusCodes: [503], fallbackUri: "forward:/hunter2"}
  - id: hunter2
    filters: [CircuitBreaker=seats]`;
const ZUUL = 'zuul.routes.r.path=/hunter2/**\nzuul.routes.r.service-id=rooms\n';
const RULES = `feign.sentinel.rules:
  default: [{grade: 2, count: 3, time-window: 6}]
  "[rooms#find(int)]": [{count: 200, timeWindow: "\${WAIT:9}"}]`;
const ORDER = `${BREAKER}resilience4j.retry.instances.a.maxAttempts=2\n${breakerKeys('circuit-breaker-aspect-order=1')}`;
const said = (text: string) => warningsOf(text).join('\n');

describe('the factory', () => {
  it('is assumed for Feign, and its limit beats a longer read timeout', () => {
    const text = FEIGN + client('default', 5000) + BREAKER;
    expect(firstBreaker(text).guards.timeout).toMatchObject({
      kind: 'timeLimiter',
      durationMs: 1000,
    });
    expect(said(text)).toMatch(/factory, so that is assumed[^]*is 1 s, so it ends a call before/);
    expect(firstBreaker(text, { usage: 'annotations' }).guards.timeout).toMatchObject({
      kind: 'readTimeout',
      durationMs: 5000,
    });
  });

  it('needs no key of the library', () => {
    expect(firstBreaker(FEIGN)).toMatchObject({
      spec: { name: 'default' },
      guards: { timeout: { durationMs: 1000 } },
    });
  });

  it('names a Gateway breaker after its filter or its route', () => {
    expect(importConfig(GATEWAY).breakers.map(({ spec }) => spec.name)).toEqual(['rooms', 'seats']);
    expect(warningsOf(GATEWAY).filter((each) => each.includes('5xx'))).toEqual([
      expect.stringMatching(/^Line 9/),
    ]);
  });

  it.each([
    ['Retry=3,BAD_GATEWAY', true],
    ['{name: Retry, args: {retries: 3}}', true],
    ['RetryAfter=3', false],
  ])('warns that the filter %s is a retry that runs leave out: %s', (filter, warns) => {
    const text = `${GATEWAY}\n  - filters:\n      - ${filter}`;
    for (const each of [text, storableConfig(text).text]) {
      expect(said(each).includes('is a Retry filter')).toBe(warns);
    }
  });

  it.each([
    ['instances', 1000],
    ['configs', 6000],
  ])('gives a time limit under %s.default %i ms', (section, ms) => {
    const text = `resilience4j.timelimiter.${section}.default.timeoutDuration=6s`;
    expect(firstBreaker(text).guards.timeout.durationMs).toBe(ms);
    expect(said(text).includes('Did you mean configs.default?')).toBe(section === 'instances');
  });
});

describe('the client', () => {
  it('gives each breaker its own client’s timeout, or the default', () => {
    const text =
      client('room-api', 700) +
      client('default', 3000) +
      breakerKeys('instances.RoomApifind.slidingWindowSize=5') +
      BREAKER;
    expect(importConfig(text).breakers.map(({ guards }) => guards.timeout.durationMs)).toEqual([
      700, 3000,
    ]);
  });

  it.each([
    [client('other', 700), 700, /assumed to be the timeout/],
    [client('a', '${READ}'), undefined, /no value that can be read/],
    [client('a', 0), undefined, /^$/],
    [client('b', 1) + client('c', 1), undefined, /no breaker here is named after/],
    [FEIGN + client('a', 400), 400, /keep it in your file/],
    ['spring.http.client.read-timeout=2s\n', 2000, /^$/],
  ])('reads %j', (lines, ms, message) => {
    expect(firstBreaker(lines + BREAKER).guards.timeout?.durationMs).toBe(ms);
    expect(said(lines + BREAKER)).toMatch(message);
  });

  it('warns that an export with only Ribbon’s timeout switches off Hystrix’s', () => {
    const { spec, guards } = firstBreaker(
      'ribbon.ReadTimeout=400\nhystrix.threadpool.default.coreSize=4',
    );
    expect(exportConfigs(spec, guards)[0].notes.map(({ code }) => code)).toContain('timeoutOff');
  });

  it('leaves a pasted file its Hystrix timeout, and says that an export moves the pool', () => {
    const text = 'ribbon.ReadTimeout=400\nhystrix.command.a.circuitBreaker.forceOpen=false';
    const { spec, guards } = withSpelling(importConfig(text).breakers[1], readSource(text), text);
    const files = exportConfigs(spec, guards);
    expect(files.map((file) => file.text).join()).not.toMatch(/timeout/i);
    expect(files.map(({ notes }) => notes.map(({ code }) => code))).toEqual([
      ['readTimeout', 'timeoutKept', 'ownPool'],
      ['readTimeout', 'timeoutKept'],
    ]);
  });

  it('lists a Zuul route by its Ribbon keys, after a reload too', () => {
    const pasted = 'zuul.routes.orders=/o/**\norders.ribbon.ReadTimeout=8000';
    for (const text of [pasted, storableConfig(pasted).text]) {
      const written = importConfig(text).breakers.filter(({ isImplied }) => !isImplied);
      expect(written).toMatchObject([
        { spec: { name: 'orders' }, guards: { timeout: { durationMs: 8000 } } },
      ]);
    }
  });

  it.each([
    ['', true],
    ['ribbon.ReadTimeout=400', false],
  ])('says that Feign may have Ribbon’s default, beside %j: %s', (line, warns) => {
    const text = `feign.hystrix.enabled=true\nhystrix.threadpool.default.coreSize=4\n${line}`;
    expect(said(text).includes('Through Ribbon it is then 1 s')).toBe(warns);
  });

  it('brings Tomcat’s threads into the run', () => {
    expect(
      importedRun(firstBreaker(`server.tomcat.threads.max=40\n${BREAKER}`)).caller.threads,
    ).toBe(40);
  });
});

it('offers a guard of another name, and attaches it when asked', () => {
  const key = 'resilience4j.retry.instances.again';
  const text = `${BREAKER}${key}.maxAttempts=5`;
  expect(firstBreaker(text).spareGuards).toEqual([{ guard: 'retry', key, isAttached: false }]);
  expect(firstBreaker(text).guards).toEqual({});
  expect(firstBreaker(text, { attach: [key] }).guards.retry.maxAttempts).toBe(5);
});

it('counts one result for a call where the breaker is outside the retry', () => {
  expect(firstBreaker(ORDER).guards.retry.placement).toBe('insideBreaker');
  expect(said(ORDER)).toMatch(/outside the retry/);
  const { spec, guards } = firstBreaker(ORDER);
  const [yaml, properties] = exportConfigs(spec, guards);
  expect(firstBreaker(yaml.text).guards).toEqual(guards);
  expect(firstBreaker(properties.text).guards).toEqual(guards);
  expect(firstBreaker(`${ORDER}resilience4j.retry.retryAspectOrder=0`).guards.retry.placement).toBe(
    'aroundBreaker',
  );
});

it('reads Feign’s Sentinel rules, and no Resilience4j breaker beside them', () => {
  expect(
    importConfig(`feign.circuitbreaker.enabled: true\n${RULES}`).breakers.map(({ spec }) => spec),
  ).toMatchObject([
    { name: 'default', config: { grade: 2, count: 3, timeWindow: 6 } },
    { name: 'rooms#find(int)', config: { grade: 0, timeWindow: 9 } },
  ]);
});

describe('Hystrix isolation', () => {
  const OWN_POOLS = under(
    'zuul',
    'ribbonIsolationStrategy=THREAD',
    'threadPool.useSeparateThreadPools=true',
  );
  const permits = (name: string) =>
    `hystrix.command.${name}.execution.isolation.semaphore.maxConcurrentRequests=7`;

  it.each([
    ['', 'semaphore', 100],
    [permits('default'), 'semaphore', 100],
    [permits('rooms'), 'semaphore', 7],
    ['zuul.semaphore.max-semaphores=30', 'semaphore', 30],
    [
      'zuul.ribbon-isolation-strategy=thread\nhystrix.threadpool.RibbonCommand.coreSize=4',
      'threadPool',
      4,
    ],
    [`${OWN_POOLS}hystrix.threadpool.rooms.coreSize=80`, 'threadPool', 80],
    [
      `${OWN_POOLS}zuul.thread-pool.thread-pool-key-prefix=gw-\nhystrix.threadpool.gw-rooms.coreSize=70`,
      'threadPool',
      70,
    ],
  ])('under Zuul with %j', (lines, kind, size) => {
    const { spec, guards, secondTimeoutMs } = importConfig(ZUUL + lines).breakers[1];
    expect(spec.name).toBe('rooms');
    expect(guards.bulkhead).toMatchObject({ kind, size });
    // Ribbon's default comes before Hystrix's own limit, which covers all of Ribbon's tries.
    expect(guards.timeout).toMatchObject({ kind: 'readTimeout', durationMs: 1000 });
    expect(secondTimeoutMs).toBe(4000);
  });

  it.each([
    ['THREADS', true],
    ['SEMAPHORE', false],
  ])('warns of %s as Zuul’s strategy: %s', (word, warns) => {
    const text = `zuul.ribbonIsolationStrategy=${word}`;
    expect(said(text).includes('ribbonIsolationStrategy has no value that can be read')).toBe(
      warns,
    );
  });

  it('takes no pool from an override under default, as Hystrix does not', () => {
    const text =
      'hystrix.command.default.threadPoolKeyOverride=a\nhystrix.threadpool.a.coreSize=50';
    expect(firstBreaker(text).guards.bulkhead.size).toBe(10);
    expect(said(text)).toContain('hystrix.threadpool.a is left out');
  });

  it.each([
    [['Stock#get()'], ['stock-service'], [30]],
    [['Stock#get()', 'Stock#put()'], ['stock-service'], [30, 30]],
    [['Stock#get()', 'PayApi#put()'], ['pay'], [10, 30]],
    [['UserClient#get()'], ['reportPool'], [10]],
    [['UserClient#get()'], ['user-query', 'user-admin'], [10]],
    [['UserServiceClient#get()'], ['service-order'], [10]],
    [['OrderFeignClient#get()'], ['ORDER-SERVICE'], [30]],
    [['OrderClient#get()'], ['mall-order'], [30]],
    [['IOrderServiceClient#get()', 'OrdersClient#get()'], ['orderservice'], [30, 30]],
    [['PaymentClient#get()'], ['pay-service'], [30]],
    [
      ['OrderInfoClient#get()', 'IStock#get()'],
      ['user-info', 'inventory'],
      [10, 10],
    ],
    [['OrderClient#get()'], ['order-service', 'orderitem-service'], [30]],
    [['PayClient#get()'], ['pay-service', 'payroll-service'], [30]],
    [['StockFeignClient#get()'], ['cloud-mall-stock'], [30]],
    [['OrdersClient#get()'], ['mall-order'], [30]],
    [['Client#get()'], ['stock'], [10]],
    [['stock'], ['stock-service'], [10]],
  ])('gives the commands %j, beside the pools %j, %j threads', (commands, pools, sizes) => {
    const text = [
      ...commands.map((name) => `hystrix.command.${name}.circuitBreaker.forceOpen=false`),
      ...pools.map((name) => `hystrix.threadpool.${name}.coreSize=30`),
    ].join('\n');
    const [, ...named] = importConfig(text).breakers;
    expect(named.map(({ guards }) => guards.bulkhead.size)).toEqual(sizes);
    expect(said(text).includes('is assumed to be the pool')).toBe(sizes.includes(30));
  });

  it('gives each Feign command the pool that is most like it', () => {
    const text = [
      'hystrix.command.OrderServiceClient#get().circuitBreaker.forceOpen=false',
      'hystrix.command.OrderQueryClient#get().circuitBreaker.forceOpen=false',
      'hystrix.threadpool.order-query-service.coreSize=5',
      'hystrix.threadpool.order-service.coreSize=50',
    ].join('\n');
    const sizes = importConfig(text).breakers.map(({ guards }) => guards.bulkhead.size);
    expect(sizes).toEqual([10, 50, 5]);
  });

  it.each([
    [-1, 5, 20],
    [10, 11, 20],
    [10, 10, 2],
  ])('with a queue of %i that refuses at %i has %i threads', (queue, limit, size) => {
    const keys = ['coreSize=2', 'maximumSize=20', 'allowMaximumSizeToDivergeFromCoreSize=true'];
    const text = under(
      'hystrix.threadpool.default',
      ...keys,
      `maxQueueSize=${queue}`,
      `queueSizeRejectionThreshold=${limit}`,
    );
    expect(firstBreaker(text).guards.bulkhead.size).toBe(size);
    expect(said(text).includes('stays at 2 threads')).toBe(size === 2);
  });
});

it.each([
  ['hystrix.command.a.circuitBreaker.sleepWindowInMilliseconds=30', /meant seconds, write 30000/],
  [instanceKeys('recordExceptions=java.sql.SqlException'), /Did you mean java\.sql\.SQLException/],
  [instanceKeys('ringBufferSizeInClosedState=4'), /slidingWindowSize: 4 on Resilience4j 1\.x/],
  [
    breakerKeys('configs.default.ignoreExceptions=a.B,a.C') + instanceKeys('ignoreExceptions=a.C'),
    /so a\.B now counts/,
  ],
])('points out the slip in %j', (text, message) => {
  expect(warningsOf(text)).toEqual([expect.stringMatching(message)]);
});

it.each([
  GATEWAY,
  ZUUL,
  'zuul.routes.hunter2=/a/**',
  RULES,
  ORDER,
  `${FEIGN + client('a', 300)}server.tomcat.max-threads=9\n${BREAKER}`,
])('stores what it read of %j, and no more', (text) => {
  const stored = storableConfig(text).text;
  const read = (each: string) =>
    importConfig(each).breakers.map(({ spec, guards, threads }) => [spec, guards, threads?.count]);
  expect(read(stored)).toEqual(read(text));
  expect(stored).not.toContain('hunter2');
});
