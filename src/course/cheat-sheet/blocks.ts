import { bilingual, type Bilingual } from '../../i18n/text';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { HYSTRIX, SENTINEL, SPRING_CLOUD } from '../sources/other-libraries';
import { RESILIENCE4J } from '../sources/resilience4j';
import { RELATED } from '../sources/related';
import type { Source } from '../sources/source';
import { defaultOf } from './defaults';

export interface Block {
  readonly title: string;
  readonly head?: readonly string[];
  /** The first cell of a row is its heading. */
  readonly rows?: readonly (readonly string[])[];
  readonly points?: readonly string[];
  readonly code?: string;
}

export interface SourcedBlock extends Bilingual<Block> {
  readonly sources: readonly Source[];
}

function block(en: Block, zh: Block, sources: readonly Source[] = []): SourcedBlock {
  return { ...bilingual(en, zh), sources };
}

const TIME_LIMIT = defaultOf(GUARD_SETTINGS.timeout.durationMs);

const CODE = `factory.create("stock")
    .run(() -> stock(), error -> cached());

@Retry(name = "stock",
    fallbackMethod = "cached")
@CircuitBreaker(name = "stock")

@SentinelResource(value = "stock",
    blockHandler = "onRefused",
    fallback = "onError")`;

/** What to say first. */
export const BASICS: readonly SourcedBlock[] = [
  block(
    {
      title: 'Count, reject, probe, recover',
      head: ['State', 'Calls', 'Leaves when'],
      rows: [
        ['CLOSED', 'pass and are counted', 'enough calls **and** a rate at its threshold → OPEN'],
        ['OPEN', 'fail fast', 'the wait is over → HALF_OPEN'],
        ['HALF_OPEN', 'N probes pass, the rest fail fast', 'probes pass → CLOSED; fail → OPEN'],
      ],
      points: [
        '**Why:** a slow dependency holds every thread, and healthy endpoints die with it.',
        '**Recovery** is N probes, then everything, with an empty window. There is no ramp.',
        '**Threads:** the state is an `AtomicReference`; only the CAS winner makes a transition.',
      ],
    },
    {
      title: '统计、拒绝、探测、恢复',
      head: ['状态', '请求', '何时切换'],
      rows: [
        ['CLOSED 关闭', '放行并统计', '调用数够了，**且**比例到阈值 → OPEN'],
        ['OPEN 打开', '熔断中，快速失败', '冷却结束 → HALF_OPEN'],
        ['HALF_OPEN 半开', '放 N 个探测，其余拒绝', '通过 → CLOSED；不通过 → OPEN'],
      ],
      points: [
        '**为什么：**下游变慢会占满线程，拖垮正常接口，引发雪崩。',
        '**恢复：**先 N 个探测，再清空窗口、全量放行，没有爬坡。',
        '**并发：**状态存在 `AtomicReference` 里，CAS 成功的线程才切换。',
      ],
    },
    [RESILIENCE4J.stateMachine],
  ),
  block(
    {
      title: 'How it counts',
      points: [
        '**Rate** = failed ÷ recorded calls in a sliding window, counted as they finish.',
        '`COUNT_BASED`: a ring of the last N results. Total = old − outgoing + incoming, in O(1).',
        '`TIME_BASED`: N one-second buckets. Each second, the head moves on and clears the oldest.',
        '**Minimum calls** stops one failure from being 100%.',
        '**Two rates** open it: {failure:failures} and {slow:slow calls}.',
        '**Count** network errors, timeouts and 5xx (they must be thrown). **Ignore** bad arguments, denied permission and out of stock. Ignored is not success.',
      ],
    },
    {
      title: '怎么统计',
      points: [
        '**失败率** = 滑动窗口内的失败数 ÷ 调用数，调用结束才计入。',
        '`COUNT_BASED`：环形缓冲区存最近 N 次。旧总数 − 移出 + 新进，O(1)。',
        '`TIME_BASED`：N 个一秒的时间桶。每过一秒头指针前进一格，清空最旧的桶。',
        '**最小调用数**防止冷启动误判：失败一次就是 100%。',
        '**两个指标**都能触发熔断：{failure:失败率}和{slow:慢调用比例}。',
        '**计入**网络异常、超时、5xx（必须抛出来）；**忽略**参数错误、无权限、库存不足。忽略不等于成功。',
      ],
    },
    [
      RESILIENCE4J.countWindow,
      RESILIENCE4J.timeWindow,
      RESILIENCE4J.metrics,
      RESILIENCE4J.stateMachine,
    ],
  ),
  block(
    {
      title: 'What each guard is for',
      head: ['Guard', 'Does', 'Does not'],
      rows: [
        ['Timeout', 'end the wait for one call', 'stop the service’s work, or spare the next call'],
        ['Breaker', 'guard the way out, by health', 'end a stuck call, or repair anything'],
        ['Rate limiter', 'guard the way in, by rate', 'notice an outage'],
        ['Bulkhead', 'cap one dependency’s threads', 'know when it has recovered'],
        ['Retry', 'ride out a blip (backoff, jitter)', 'help in an outage: it multiplies load'],
        ['Fallback', 'give the user something', 'make the call succeed'],
      ],
    },
    {
      title: '各种保护手段的分工',
      head: ['手段', '能做什么', '做不到什么'],
      rows: [
        ['超时', '不再等这一次调用', '让下游停手、让下一次少等'],
        ['熔断', '管出口，看下游健康', '中断已发出的调用、修复故障'],
        ['限流', '管入口，看流量大小', '发现下游故障'],
        ['舱壁隔离', '限制单个下游占用的线程', '判断下游是否恢复'],
        ['重试', '扛过偶发错误（退避 + 抖动）', '应对持续故障，反而放大流量'],
        ['降级', '给用户一个兜底结果', '让调用真正成功'],
      ],
    },
  ),
  block(
    {
      title: 'Fallbacks',
      rows: [
        ['Product page', 'cached data, marked stale'],
        ['Recommendations, comments', 'an empty list'],
        ['SMS', 'queue it and send later'],
        ['Payment, order', 'fail; **never fake a success**'],
      ],
      points: ['Keep a fallback local and cheap. Count how often it fires, and alert on OPEN.'],
    },
    {
      title: '降级怎么做',
      rows: [
        ['商品详情', '返回缓存，标明可能过期'],
        ['推荐、评论', '返回空列表'],
        ['短信', '入队，稍后补发'],
        ['支付、下单', '如实失败，**绝不伪造成功**'],
      ],
      points: ['降级逻辑要本地、轻量。单独统计降级次数，一熔断就告警。'],
    },
  ),
];

/** What to say to follow-up questions. */
export const DETAILS: readonly SourcedBlock[] = [
  block(
    {
      title: 'To stand out',
      head: ['Usually said', 'Precisely'],
      rows: [
        ['Three states', 'Resilience4j has six; the last Hystrix has two, plus a trial call.'],
        ['A ring of bits', 'Until Resilience4j 1.0. Now small records, to count slow calls too.'],
        [
          'Opens at the threshold',
          'Resilience4j and Hystrix do. Sentinel must exceed it, bar a slow ratio of 1.',
        ],
        ['Opens when the window is full', 'It judges every result from the minimum on.'],
        ['Turns half-open by itself', 'By default the next call does that.'],
        [
          'One failed probe reopens it',
          'In Sentinel’s error rules. Resilience4j judges the probes’ rate.',
        ],
        [
          'It is lock-free',
          'Resilience4j uses CAS, but locks to go half-open and, by default, to count.',
        ],
        [
          'A `TimeLimiter` stops the call',
          'It interrupts an executor’s `Future`. A `CompletableFuture`’s work runs on.',
        ],
        ['Sentinel sums several buckets', 'For flow control. Its Java breaker has one.'],
        ['Sentinel’s probes can be set', 'In the Go port. Java has one.'],
      ],
    },
    {
      title: '加分点',
      head: ['常见说法', '准确地说'],
      rows: [
        ['三个状态', 'Resilience4j 有六个；Hystrix 最后一版只有两个，外加一次试探。'],
        ['用环形位图', 'Resilience4j 1.0 之前是。现在存小对象，兼顾慢调用。'],
        ['达到阈值就熔断', 'Resilience4j、Hystrix 是；Sentinel 必须超过（慢调用比例为 1 除外）。'],
        ['窗口填满才判断', '够了最小调用数，每个结果都判断。'],
        ['到时间自动半开', '默认由冷却后的第一个请求触发。'],
        ['一个探测失败就再熔断', 'Sentinel 的异常规则如此；Resilience4j 看探测的失败率。'],
        ['全程无锁', 'Resilience4j 用 CAS，但切到半开要加锁，写窗口默认也加锁。'],
        [
          '`TimeLimiter` 会中断调用',
          '线程池的 `Future` 会被中断；`CompletableFuture` 背后的任务还在跑。',
        ],
        ['Sentinel 汇总多个桶', '流控是；Java 版熔断器只有一个桶。'],
        ['Sentinel 探测数可配', 'Go 版可以，Java 版固定一个。'],
      ],
    },
    [
      RESILIENCE4J.stateMachine,
      RESILIENCE4J.countWindow,
      RELATED.ringBitSet,
      RESILIENCE4J.metrics,
      RESILIENCE4J.timeLimiter,
      SENTINEL.errorBreaker,
      SENTINEL.statistics,
      RELATED.sentinelGoRule,
      HYSTRIX.breaker,
    ],
  ),
  block(
    {
      title: 'Today’s tools',
      points: [
        `**Spring Cloud CircuitBreaker + Resilience4j.** It adds a ${TIME_LIMIT} \`TimeLimiter\` unless you say otherwise.`,
        '**Annotations:** put `fallbackMethod` on `@Retry`, the outer one. On `@CircuitBreaker` it hides failures, so nothing is retried.',
        '**Sentinel:** slow ratio, error ratio or error count; flow control; live rules.',
        '**Hystrix** is legacy: failure rate only; thread-pool or semaphore isolation.',
      ],
      code: CODE,
    },
    {
      title: '现在用什么',
      points: [
        `**Spring Cloud CircuitBreaker + Resilience4j：**默认带 ${TIME_LIMIT} 的 \`TimeLimiter\`。`,
        '**注解：**`fallbackMethod` 要写在外层的 `@Retry` 上；写在 `@CircuitBreaker` 上会吞掉异常，就不再重试了。',
        '**Sentinel：**慢调用比例、异常比例、异常数；自带流控；规则可动态推送。',
        '**Hystrix** 已停止开发：只看失败率；支持线程池隔离和信号量隔离。',
      ],
      code: CODE,
    },
    [
      SPRING_CLOUD.breaker,
      RESILIENCE4J.timeLimiterConfig,
      RESILIENCE4J.breakerAspect,
      RESILIENCE4J.breakerAspectOrder,
      RESILIENCE4J.retryAspectOrder,
      SENTINEL.rule,
      SENTINEL.annotation,
      HYSTRIX.properties,
    ],
  ),
  block(
    {
      title: 'When it misbehaves',
      rows: [
        [
          'Never opens',
          'minimum out of reach; calls hang; errors not thrown, or not on the record list; Sentinel error ratio of 1',
        ],
        ['Opens when healthy', 'business or wrapped exceptions; a shared name; a tight time limit'],
        ['Stuck half-open', 'hung probes with no timeout; every probe ignored'],
        ['Flaps, or lags', 'window too small, or too large'],
      ],
      points: [
        'Tune per dependency: **window and minimum** from its traffic, **threshold** from its normal error rate, **wait** from its recovery time.',
      ],
    },
    {
      title: '线上排查',
      rows: [
        [
          '该熔断不熔断',
          '最小调用数凑不够；调用卡住；没抛异常，或异常不在记录名单里；Sentinel 异常比例配了 1',
        ],
        ['误熔断', '业务异常或被包装的异常；共用名字；超时太短'],
        ['卡在半开', '探测卡住且没有超时；探测全被忽略'],
        ['抖动或迟钝', '窗口太小或太大'],
      ],
      points: [
        '按下游分别调参：**窗口和最小调用数**看流量，**阈值**看平时错误率，**冷却时间**看恢复时长。',
      ],
    },
    [RESILIENCE4J.metrics, RESILIENCE4J.stateMachine, SENTINEL.errorBreaker],
  ),
  block(
    {
      title: 'Your own story',
      points: [
        'We call ________. When it ________, our ________ suffered.',
        'I added a ______ timeout and a breaker set to ________, because ________.',
        'The fallback is ________. After that, ________.',
      ],
    },
    {
      title: '你自己的项目经历',
      points: [
        '我们要调用 ________。有一次它 ________，导致 ________。',
        '我加了 ______ 的超时和熔断，参数是 ________，依据是 ________。',
        '降级方案是 ________。上线后 ________。',
      ],
    },
  ),
];
