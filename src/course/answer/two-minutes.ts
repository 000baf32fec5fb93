import { breakerDraft } from '../../scenario/draft';
import { bilingual } from '../../i18n/text';
import { afterCall, byHand, outage, SURGE_THEN_OUTAGE, withTraffic } from '../questions/runs';
import { SENTINEL, SPRING_CLOUD } from '../sources/other-libraries';
import { RESILIENCE4J } from '../sources/resilience4j';
import {
  BUCKETS,
  CACHED,
  HANGS,
  ONE_CYCLE,
  PAYMENT,
  PROTECTED,
  TURNS_SLOW,
  TWO_ROUNDS,
  UNPROTECTED,
} from './runs';
import type { Script } from './script';

const SYSTEM = { parts: ['flow', 'machine', 'users'], highlight: 'flow' } as const;
const MACHINE = { parts: ['flow', 'machine', 'window'], highlight: 'machine' } as const;
const PROBES = { parts: ['flow', 'machine', 'gate'], highlight: 'gate' } as const;

export const TWO_MINUTES: Script = [
  {
    title: bilingual('Why: stop the cascade', '为什么：防止雪崩'),
    lines: [
      {
        caption: bilingual(
          'When a dependency turns slow, every call to it holds a thread. Soon none are left, and even healthy endpoints fail.',
          '下游一变慢，每次调用都占着一个线程。线程很快耗尽，连正常的接口也跟着挂掉。',
        ),
        ...SYSTEM,
        run: UNPROTECTED,
        from: 0,
        at: 8900,
        seconds: 9,
        facts: { state: null, busyThreads: 12, neighbour: { failed: 0, rejectedByThreads: 8 } },
      },
      {
        caption: bilingual(
          'A circuit breaker stops that cascade. It fails those calls fast, which frees our threads and lets the service recover.',
          '熔断器就是用来防止这种雪崩的：让请求快速失败，释放线程，也让下游喘口气。',
        ),
        ...SYSTEM,
        run: PROTECTED,
        from: 1000,
        at: 8900,
        seconds: 8,
        facts: { state: 'OPEN', busyThreads: 0, neighbour: { errors: 0 } },
      },
    ],
  },
  {
    title: bilingual('Three states', '三个状态'),
    sources: [RESILIENCE4J.stateMachine],
    lines: [
      {
        caption: bilingual(
          'It has three states. CLOSED lets calls through and counts the results.',
          '它有三个状态。关闭（CLOSED）时正常放行，统计结果。',
        ),
        ...MACHINE,
        run: ONE_CYCLE,
        from: 0,
        at: 3950,
        seconds: 5,
        facts: { state: 'CLOSED', rejected: 0, succeeded: 7, calls: 7 },
      },
      {
        caption: bilingual(
          'Too many failures make it OPEN: calls are rejected at once, without touching the service.',
          '失败率到了阈值就打开（OPEN），请求直接被拒绝，不再调用下游。',
        ),
        ...MACHINE,
        run: ONE_CYCLE,
        from: 5000,
        at: 9200,
        seconds: 7,
        facts: { state: 'OPEN', rate: 50, rejectedByBreaker: 6, working: 0 },
      },
      {
        caption: bilingual(
          'After a wait it goes HALF_OPEN, to test whether the service is back.',
          '冷却一段时间后进入半开（HALF_OPEN），试探下游是否恢复。',
        ),
        ...MACHINE,
        run: ONE_CYCLE,
        from: 12_000,
        at: 13_600,
        seconds: 5,
        facts: { path: ['CLOSED', 'OPEN', 'HALF_OPEN'], working: 3 },
      },
    ],
  },
  {
    title: bilingual('Window and minimum', '滑动窗口与最小调用数'),
    sources: [RESILIENCE4J.countWindow, RESILIENCE4J.timeWindow, RESILIENCE4J.metrics],
    lines: [
      {
        caption: bilingual(
          'The failure rate comes from a **sliding window**: the last N calls, in a ring buffer…',
          '失败率用**滑动窗口**统计：可以用环形缓冲区，看最近 N 次调用；',
        ),
        highlight: 'window',
        run: byHand('SSFSSFSSFSSFSS'),
        from: 7500,
        at: afterCall(12),
        seconds: 6,
        facts: { offered: 12, calls: 10, failedCalls: 4, rate: 40 },
      },
      {
        caption: bilingual(
          '…or the last N seconds, in time buckets.',
          '也可以用时间桶，看最近 N 秒。',
        ),
        highlight: 'window',
        run: BUCKETS,
        from: 5000,
        at: 8800,
        seconds: 5,
        facts: { buckets: 5, offered: 52, calls: 29 },
      },
      {
        caption: bilingual(
          'Nothing is judged before a **minimum number of calls**, or one failure would be a hundred percent.',
          '达到**最小调用数**才做判断，否则第一次调用失败，就是百分之百。',
        ),
        highlight: 'gate',
        run: byHand('FFFF'),
        from: 0,
        at: afterCall(4),
        seconds: 7,
        facts: { state: 'CLOSED', verdict: 'belowMinimum', rate: 100 },
      },
      {
        caption: bilingual(
          '{slow:Slow calls} have their own threshold, so it can open without a single error.',
          '{slow:慢调用}比例有单独的阈值，所以没有异常也可能熔断。',
        ),
        highlight: 'gate',
        run: TURNS_SLOW,
        from: 4500,
        at: 8900,
        seconds: 6,
        facts: { state: 'OPEN', failed: 0, slowCalls: 8 },
      },
    ],
  },
  {
    title: bilingual('Probes', '半开探测'),
    sources: [RESILIENCE4J.stateMachine],
    lines: [
      {
        caption: bilingual(
          'Half-open admits only a few {probe:probes} and rejects the rest.',
          '半开时只放少量{probe:探测请求}，其余照样拒绝。',
        ),
        ...PROBES,
        run: TWO_ROUNDS,
        from: 5500,
        at: 8800,
        seconds: 4,
        facts: { state: 'HALF_OPEN', working: 3, permitsLeft: 0 },
      },
      {
        caption: bilingual(
          'If too many fail, it opens and waits again.',
          '探测不通过，就再次熔断，重新冷却。',
        ),
        ...PROBES,
        run: TWO_ROUNDS,
        from: 9500,
        at: 10_500,
        seconds: 4,
        highlight: 'machine',
        facts: { state: 'OPEN', verdict: 'probesFailed' },
      },
      {
        caption: bilingual(
          'If they pass, it closes with an empty window, and all the traffic returns.',
          '探测通过，就清空窗口、恢复放行，流量全部回来。',
        ),
        ...PROBES,
        run: TWO_ROUNDS,
        from: 15_000,
        at: 18_600,
        seconds: 6,
        highlight: 'machine',
        facts: { state: 'CLOSED', verdict: 'probesPassed', calls: 0, working: 6 },
      },
    ],
  },
  {
    title: bilingual('Timeouts and fallbacks', '超时、隔离与降级'),
    sources: [RESILIENCE4J.decorators, RESILIENCE4J.semaphoreBulkhead],
    lines: [
      {
        caption: bilingual(
          'A breaker cannot end a stuck call, so I add a **read timeout**, and a **bulkhead** to cap the threads.',
          '熔断器中断不了卡住的调用，所以要配**读超时**，再用**舱壁隔离**限制线程占用。',
        ),
        ...SYSTEM,
        run: HANGS,
        from: 0,
        at: 4400,
        seconds: 8,
        facts: { timedOut: 2, bulkheadBusy: 2, rejectedByBulkhead: 4, neighbour: { errors: 0 } },
      },
      {
        caption: bilingual(
          'Failed and rejected calls get a **fallback**: cached data for a product page…',
          '失败和被拒绝的请求走**降级**：比如商品详情返回缓存；',
        ),
        ...SYSTEM,
        run: CACHED,
        from: 2000,
        at: 7200,
        seconds: 6,
        facts: { timedOut: 4, rejected: 7, degraded: 11, errors: 0 },
      },
      {
        caption: bilingual(
          '…but an honest error for a payment. Never a fake success.',
          '支付则要如实报错，绝不能伪造成功。',
        ),
        ...SYSTEM,
        run: PAYMENT,
        from: 2000,
        at: 6900,
        seconds: 5,
        facts: { errors: 10, faked: 0, degraded: 0 },
      },
    ],
  },
  {
    title: bilingual('Versus rate limiting', '和限流的区别'),
    lines: [
      {
        caption: bilingual(
          '**Rate limiting** is different: it guards the way in, by how many requests arrive.',
          '它和**限流**不一样：限流管的是入口，看的是流量大小。',
        ),
        ...SYSTEM,
        run: SURGE_THEN_OUTAGE,
        from: 1500,
        at: 7000,
        seconds: 6,
        facts: { state: 'CLOSED', rejectedByRateLimiter: 74, failed: 0 },
      },
      {
        caption: bilingual(
          'A breaker guards the way out, by the dependency’s health. Real systems need both.',
          '熔断管的是出口，看的是下游是否健康。生产上两个都要有。',
        ),
        ...SYSTEM,
        run: SURGE_THEN_OUTAGE,
        from: 10_500,
        at: 16_000,
        seconds: 7,
        facts: { state: 'OPEN', rejectedByBreaker: 10 },
      },
    ],
  },
  {
    title: bilingual('Which library today', '现在用什么'),
    sources: [SPRING_CLOUD.breaker, SENTINEL.flowRule, SENTINEL.ruleManager],
    lines: [
      {
        caption: bilingual(
          'Today I would use **Resilience4j**, through Spring Cloud CircuitBreaker…',
          '现在一般用 Spring Cloud CircuitBreaker 加 **Resilience4j**；',
        ),
        ...MACHINE,
        run: ONE_CYCLE,
        from: 2500,
        at: 7000,
        seconds: 6,
        highlight: 'window',
        facts: { state: 'OPEN', calls: 10 },
      },
      {
        caption: bilingual(
          '…or **Sentinel**, for flow control and rules that change live.',
          '需要流控和动态规则，就用 **Sentinel**。',
        ),
        run: withTraffic(breakerDraft('sentinel', { grade: 1, count: 0.5 }), outage(2000), {
          traffic: { kind: 'steady', perSecond: 8 },
        }),
        highlight: 'window',
        from: 500,
        at: 2950,
        seconds: 5,
        facts: { state: 'OPEN', buckets: 1 },
      },
      {
        caption: bilingual(
          '**Hystrix** is legacy: it is no longer developed.',
          '**Hystrix** 已经停止开发，只用于老系统。',
        ),
        run: withTraffic(breakerDraft('hystrix', { requestVolumeThreshold: 5 }), outage(0)),
        highlight: 'window',
        from: 1000,
        at: 4500,
        seconds: 5,
        facts: { state: 'OPEN' },
      },
    ],
  },
];
