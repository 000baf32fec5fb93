import { LIBRARIES } from '../../../breaker/libraries';
import { defaultsOf } from '../../../breaker/setting';
import { bilingual } from '../../../i18n/text';
import { send, setService } from '../../../scenario/draft';
import { HYSTRIX, SENTINEL as SENTINEL_FILES } from '../../sources/other-libraries';
import { RELATED } from '../../sources/related';
import { sentinel } from '../../sources/source';
import type { Question } from '../question';
import { afterCall, byHand, sentinelRule, withTraffic } from '../runs';

const SLOW_RULE = { grade: 0, count: 1000, slowRatioThreshold: 0.5, statIntervalMs: 20_000 };
const PUSHED_RULE = { ...defaultsOf(LIBRARIES.sentinel.settings), ...SLOW_RULE };
const FOUR_FAILURES = 'SSFFFF';
const AFTER_SIX = { from: 2000, at: afterCall(6) };

export const SENTINEL: readonly Question[] = [
  {
    id: 'sentinel-strategies',
    rank: 'must',
    keywords: '降级规则 熔断规则',
    lesson: 'sentinel',
    text: bilingual(
      {
        ask: 'Which breaking strategies does Sentinel have?',
        short:
          'Three: slow-call ratio, error ratio and error count. A rule has one; a resource can have several rules.',
        deeper:
          '`grade` picks the strategy, and the meaning of `count` changes with it: the slowest acceptable time in ms, a ratio from 0 to 1, or a number of errors. All three wait for `minRequestAmount`. Mind the names: `statIntervalMs` is the counting period, and `timeWindow` is the seconds spent OPEN.',
      },
      {
        ask: 'Sentinel 有哪几种熔断策略？',
        short: '三种：慢调用比例、异常比例、异常数。一条规则只用一种，同一个资源可以配多条规则。',
        deeper:
          '`grade` 是熔断策略，`count` 的含义跟着它变：最大 RT（毫秒）、比例阈值（0 到 1）或异常数。三种都要先满足最小请求数 `minRequestAmount`。名字容易搞混：`statIntervalMs` 才是统计时长，`timeWindow` 是熔断时长，单位是秒。',
      },
    ),
    sources: [SENTINEL_FILES.rule, SENTINEL_FILES.errorBreaker, SENTINEL_FILES.slowBreaker],
    proofs: [
      {
        label: bilingual('Slow ratio', '慢调用比例'),
        run: byHand('SSLLL', sentinelRule(SLOW_RULE)),
        from: 2000,
        at: 8500,
        highlight: 'gate',
        facts: { state: 'OPEN', calls: 5, slowCalls: 3, rate: 60, failed: 0 },
        look: bilingual(
          '3 of 5 calls took over 1 s. 60% {slow:slow} makes it OPEN with no error at all.',
          '5 次调用里 3 次超过最大 RT（1 s）。{slow:慢调用}比例 60%，没有任何异常也进入 OPEN。',
        ),
      },
      {
        ...AFTER_SIX,
        label: bilingual('Error ratio', '异常比例'),
        run: byHand(FOUR_FAILURES, sentinelRule()),
        highlight: 'gate',
        facts: { state: 'OPEN', calls: 5, failedCalls: 3, rate: 60 },
        look: bilingual(
          '3 errors in 5 calls is 60%, over the threshold of 50%: OPEN.',
          '5 次调用 3 次异常，60% 超过了比例阈值 50%，进入 OPEN。',
        ),
      },
      {
        ...AFTER_SIX,
        label: bilingual('Error count', '异常数'),
        run: byHand(FOUR_FAILURES, sentinelRule({ grade: 2, count: 3 })),
        highlight: 'gate',
        facts: { state: 'OPEN', verdict: 'tripped', failedCalls: 4 },
        look: bilingual(
          'The rule says 3, and must be exceeded: it took error 4 to make it OPEN.',
          '异常数配的是 3，必须超过才算，所以第 4 个异常才触发 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'sentinel-or-hystrix',
    rank: 'must',
    keywords: 'difference, 区别 规则持久化 动态规则',
    lesson: 'sentinel',
    text: bilingual(
      {
        ask: 'What can Sentinel do that Hystrix cannot?',
        short:
          'Break on slow calls or an error count, and do real flow control: by QPS, with warm-up, by hot parameter or by system load. Its dashboard pushes new rules without a restart.',
        deeper:
          'Hystrix has one trigger, the failure rate, and sees slowness only as a timeout or a full pool. Its settings can change live too, but its dashboard only watches. What it has that Sentinel lacks is thread-pool isolation; Sentinel caps concurrent threads instead. A changed Sentinel rule starts a new breaker, CLOSED and empty, and pushed rules are lost on restart unless a data source such as Nacos keeps them.',
      },
      {
        ask: 'Sentinel 比 Hystrix 多了什么？',
        short:
          '能按慢调用比例和异常数熔断；有完整的流控：QPS 限流、预热、热点参数、系统自适应保护；还能通过控制台实时推送规则。',
        deeper:
          'Hystrix 只看失败率，“慢”只有变成超时或线程池打满才算数；它的参数也能动态修改，但 Dashboard 只能看、不能改。反过来，Hystrix 有线程池隔离，Sentinel 没有，只能限制并发线程数。注意两点：规则一改，Sentinel 会新建熔断器，回到 CLOSED 并清空统计；不接 Nacos 这类数据源的话，推送的规则重启就丢。',
      },
    ),
    sources: [
      SENTINEL_FILES.ruleManager,
      SENTINEL_FILES.flowRule,
      sentinel(
        'sentinel-extension/sentinel-parameter-flow-control',
        'slots/block/flow/param/ParamFlowRule',
      ),
      sentinel('sentinel-core', 'slots/system/SystemRule'),
      sentinel(
        'sentinel-transport/sentinel-transport-common',
        'command/handler/ModifyRulesCommandHandler',
      ),
      HYSTRIX.breaker,
      HYSTRIX.metrics,
    ],
    proofs: [
      {
        run: withTraffic(sentinelRule(), [
          setService(0, 'slow'),
          { type: 'pushRule', at: 7000, dependency: 0, config: PUSHED_RULE },
        ]),
        from: 4000,
        at: 10_000,
        highlight: 'gate',
        facts: { path: ['CLOSED', 'OPEN'], failed: 0, rate: 100 },
        look: bilingual(
          'The service is slow but never fails, so the error rule did nothing. A slow-call rule was pushed in mid-run, and now it is OPEN.',
          '下游很慢但不报错，异常比例规则毫无反应。运行中推送了一条慢调用规则，随即进入 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'sentinel-buckets',
    rank: 'bonus',
    keywords: 'sliding window, 滑动窗口',
    kind: 'usual',
    lesson: 'sentinel',
    text: bilingual(
      {
        ask: 'Sentinel’s breaker sums several LeapArray buckets.',
        short:
          'LeapArray can do that, and Sentinel’s flow statistics do. The Java breaker gives it one bucket, so its count resets on the clock and does not slide.',
        deeper:
          'Explain LeapArray first: time t goes to slot ⌊t ÷ bucket length⌋ mod the number of buckets, and a stale slot is cleared and reused. Then the detail: with one bucket it is a fixed window of `statIntervalMs`, so a burst astride the edge can be missed.',
      },
      {
        ask: 'Sentinel 熔断是把 LeapArray 的多个桶加起来统计的。',
        short:
          'LeapArray 确实支持多个桶，流控统计就是这么用的。但 Java 版熔断器只给了它一个桶，到点就清零，并不滑动。',
        deeper:
          '先讲 LeapArray：时刻 t 落在 ⌊t ÷ 桶长⌋ mod 桶数 的槽位上，槽位过期就清空复用。再补细节：只有一个桶时，它就是长度为 `statIntervalMs` 的固定窗口，跨在边界上的故障可能被漏掉。',
      },
    ),
    sources: [SENTINEL_FILES.leapArray, SENTINEL_FILES.errorBreaker, SENTINEL_FILES.statistics],
    proofs: [
      {
        run: byHand('SSSSSSFFFFFF', sentinelRule({ statIntervalMs: 10_000 })),
        from: 6000,
        at: afterCall(12),
        highlight: 'window',
        facts: { path: ['CLOSED'], buckets: 1, failed: 6, calls: 3 },
        look: bilingual(
          '6 calls in a row failed, but the only bucket was cleared at 10 s. It holds 3, under the minimum, so it is still CLOSED.',
          '连续失败了 6 次，但唯一的桶在 10 s 时清零了。现在只有 3 次，不够最小调用数，仍是 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'sentinel-probes',
    rank: 'bonus',
    kind: 'usual',
    lesson: 'sentinel',
    text: bilingual(
      {
        ask: 'You can set how many probes Sentinel sends.',
        short: 'In the Go port you can. In Java there is always exactly one.',
        deeper:
          'The call that wins the CAS from OPEN to HALF_OPEN is the probe, and all others are rejected until a result comes. That is gentle on the service but a noisy test: one lucky call brings back all the traffic. For several probes in Java, use Resilience4j.',
      },
      {
        ask: 'Sentinel 半开时的探测请求数可以配置。',
        short: 'Go 版可以。Java 版固定只有一个。',
        deeper:
          '哪个请求用 CAS 把状态从 OPEN 改成 HALF_OPEN，它就是探测请求；出结果之前，其余请求全部拒绝。这对下游很温和，但偶然性大：碰巧成功一次，流量就全回来了。Java 里想要多个探测，用 Resilience4j。',
      },
    ),
    sources: [SENTINEL_FILES.breaker, RELATED.sentinelGoRule],
    proofs: [
      {
        run: byHand('FFFFF', sentinelRule(), [send(11_000, 'success', { count: 8 })]),
        from: 9000,
        at: 11_150,
        parts: ['flow', 'machine', 'gate'],
        highlight: 'gate',
        facts: { state: 'HALF_OPEN', working: 1, rejectedByBreaker: 7 },
        look: bilingual(
          '8 calls arrive after the wait. 1 is the {probe:probe} and 7 are {rejected:rejected}.',
          '熔断时长过后来了 8 个请求：1 个成为{probe:探测请求}，7 个被{rejected:拒绝}。',
        ),
      },
    ],
  },
  {
    id: 'block-handler',
    rank: 'common',
    lesson: 'sentinel',
    text: bilingual(
      {
        ask: 'In `@SentinelResource`, how does `blockHandler` differ from `fallback`?',
        short:
          '`blockHandler` runs when Sentinel rejected the call, by a flow or a breaker rule. `fallback` runs when the call was made and threw.',
        deeper:
          'So one outage uses both: `fallback` while it is CLOSED and calls fail, then `blockHandler` once it is OPEN. `blockHandler` takes the same parameters plus a `BlockException`. With no `blockHandler`, rejected calls go to `fallback` too.',
      },
      {
        ask: '`@SentinelResource` 的 `blockHandler` 和 `fallback` 有什么区别？',
        short:
          '请求被 Sentinel 的流控或熔断规则拦下，走 `blockHandler`；请求执行了但抛出异常，走 `fallback`。',
        deeper:
          '所以一次故障里两个都会用到：CLOSED 时调用失败，走 `fallback`；OPEN 之后被拒绝，走 `blockHandler`。`blockHandler` 的参数要和原方法一致，末尾再加一个 `BlockException`。没配 `blockHandler` 时，被拦下的请求也会走 `fallback`。',
      },
    ),
    code: `@SentinelResource(value = "stock",
    blockHandler = "onRefused",
    fallback = "onError")
public Stock stock(long id) { … }`,
    sources: [
      SENTINEL_FILES.annotation,
      sentinel(
        'sentinel-extension/sentinel-annotation-aspectj',
        'annotation/aspectj/AbstractSentinelAspectSupport',
      ),
    ],
    proofs: [
      {
        run: byHand('FFFFFFFF', sentinelRule()),
        from: 2000,
        at: afterCall(8),
        parts: ['flow', 'machine', 'window'],
        highlight: 'flow',
        facts: { state: 'OPEN', failed: 5, rejectedByBreaker: 3 },
        look: bilingual(
          '5 calls reached the service and {failure:failed}: those go to `fallback`. The next 3 were {rejected:rejected}: those go to `blockHandler`.',
          '前 5 次到达下游并{failure:失败}，走的是 `fallback`；后 3 次被{rejected:拒绝}，走的是 `blockHandler`。',
        ),
      },
    ],
  },
];
