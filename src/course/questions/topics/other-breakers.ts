import { bilingual } from '../../../i18n/text';
import {
  breakerDraft,
  send,
  setService,
  type BreakerDraft,
  type ScenarioDraft,
} from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import { GO_ZERO, GOBREAKER } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { Question } from '../question';
import { afterCall, byHand, outage, withTraffic } from '../runs';

const BY_STREAK = breakerDraft('gobreaker', {});
const ADAPTIVE = breakerDraft('go-zero', {});
const BY_RATE = smallBreaker({ slidingWindowSize: 20, minimumNumberOfCalls: 20 });
const HALF_DEAD = 'FFS'.repeat(4);
const ON_THE_CHANCE = { parts: ['flow', 'window', 'gate', 'timeline'] } as const;

/** The service comes back at 12 s with room for only part of its traffic. */
function comesBackWeak(breaker: BreakerDraft): ScenarioDraft {
  const actions = [setService(5000, 'down'), setService(12_000, 'healthy', { capacity: 3 })];
  return withTraffic(
    breaker,
    actions,
    { traffic: steady(40), service: { latencyMs: 200 } },
    42_000,
  );
}

export const OTHER_BREAKERS: readonly Question[] = [
  {
    id: 'streak-or-rate',
    rank: 'common',
    keywords: 'consecutive failures, gobreaker, sony, Go, golang, 连续失败次数 连续错误 部分失败',
    lesson: 'streaks',
    text: bilingual(
      {
        ask: 'Why not just count failures in a row?',
        short:
          'It is simple, and quick on a dead service. But any success resets the count, so a service that fails most of its calls may never open it. A rate sees that.',
        deeper:
          'A streak suits thin traffic, where a rate may never reach its minimum. Under heavy traffic a blink of an outage is already a long streak. gobreaker counts a streak by default, and opens at the sixth failure. Its `ReadyToTrip` can judge a ratio instead, or both.',
      },
      {
        ask: '为什么不直接数连续失败的次数？',
        short:
          '这样做简单，下游彻底宕机时反应也快。但一次成功就会清零，下游大半请求都在失败时，它也可能一直不熔断。失败率就能发现这种情况。',
        deeper:
          '连续失败适合流量很小、凑不够最小调用数的场景。流量很大时，一瞬间的抖动就是一长串失败。gobreaker 默认数连续失败，第六次时熔断；也可以在 `ReadyToTrip` 里改看失败率，或者两个都看。',
      },
    ),
    sources: [GOBREAKER.breaker],
    proofs: [
      {
        label: bilingual('Failures in a row', '连续失败'),
        run: byHand(HALF_DEAD, BY_STREAK),
        at: afterCall(12),
        facts: { state: 'CLOSED', offered: 12, failed: 8 },
        look: bilingual(
          '8 of 12 calls have failed, and it is still CLOSED.',
          '12 次调用失败了 8 次，它仍然是 CLOSED。',
        ),
      },
      {
        label: bilingual('Failure rate', '失败率'),
        run: byHand(HALF_DEAD),
        at: afterCall(5),
        facts: { state: 'OPEN', offered: 5, rate: 80 },
        look: bilingual(
          'The same calls make this one OPEN at call 5, with 80% failed.',
          '同样的调用，到第 5 次时失败率 80%，已经是 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'gobreaker-interval',
    rank: 'bonus',
    keywords: 'gobreaker settings, Go, golang, Counts, gobreaker 参数 配置 统计周期',
    lesson: 'streaks',
    text: bilingual(
      {
        ask: 'In gobreaker, what do Timeout, Interval and MaxRequests mean?',
        short:
          '`Timeout` is the wait in OPEN, not a limit on a call. `Interval` is how often the counts clear while CLOSED. `MaxRequests` is the number of probes, all of which must succeed.',
        deeper:
          'The defaults are 60 s, never and 1. With no `Interval`, a ratio rule counts since it last closed, so a healthy past hides an outage. With both `Interval` and `BucketPeriod`, the counts slide. The rule is asked only after a failure. To limit a call, give it a context with a deadline.',
      },
      {
        ask: 'gobreaker 的 Timeout、Interval 和 MaxRequests 分别是什么？',
        short:
          '`Timeout` 是 OPEN 的冷却时间，不是调用超时。`Interval` 是 CLOSED 期间计数清零的周期。`MaxRequests` 是探测请求数，必须全部成功才恢复。',
        deeper:
          '默认值分别是 60 s、永不清零和 1。不设 `Interval` 却按失败率熔断，统计的就是上次恢复以来的全部调用，过去的成功会掩盖眼前的故障。同时设 `Interval` 和 `BucketPeriod` 才是滑动窗口。熔断条件只在调用失败后判断。要限制调用耗时，得传带超时的 context。',
      },
    ),
    sources: [GOBREAKER.breaker, GOBREAKER.counts],
    proofs: [
      {
        run: withTraffic(
          breakerDraft('gobreaker', { readyToTrip: 'ratio' }),
          outage(10_200),
          {},
          22_000,
        ),
        from: 9000,
        at: 20_450,
        facts: { state: 'CLOSED', failed: 20 },
        look: bilingual(
          'A ratio rule with no Interval: the last 20 calls have all failed, and it is still CLOSED.',
          '按失败率熔断却没设 Interval：最近 20 次调用全部失败，它仍然是 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'generation',
    rank: 'bonus',
    keywords:
      'gobreaker, stale result, epoch, version, Go, golang, 代数 版本号 迟到的结果 过期结果',
    lesson: 'streaks',
    text: bilingual(
      {
        ask: 'What is gobreaker’s generation for?',
        short:
          'It drops late results. Every change of state starts a new generation, and a result counts only in the one that admitted its call.',
        deeper:
          'The lock is released during the call, so the state can change before the result comes. Without the check, a slow failure from CLOSED could pass for a failed probe, as it can in Resilience4j. An `Interval` with no buckets also starts a new generation, so a call that outlasts it is never counted.',
      },
      {
        ask: 'gobreaker 里的 generation 有什么用？',
        short: '用来丢弃迟到的结果。状态每切换一次就进入新的一代，调用结果只计入放行它的那一代。',
        deeper:
          '调用期间不持有锁，结果回来之前状态可能已经变了。没有这个检查，CLOSED 时发出的慢调用一失败，就可能被当成探测失败，Resilience4j 就是这样。不分桶的 `Interval` 到期时也会换代，所以比它还慢的调用永远不会被统计。',
      },
    ),
    sources: [GOBREAKER.breaker, RESILIENCE4J.stateMachine],
    proofs: [
      {
        run: byHand('FFFFFF', breakerDraft('gobreaker', { timeoutMs: 2000 }), [
          send(500, 'failure', { latencyMs: 9500 }),
          send(9000, 'success', { latencyMs: 3000 }),
        ]),
        from: 5000,
        at: 10_800,
        facts: { state: 'HALF_OPEN', verdict: 'oldGeneration' },
        look: bilingual(
          'A call from before it opened fails now. The result is dropped, and it stays HALF_OPEN.',
          '熔断之前发出的调用现在才失败。结果被丢弃，状态仍是 HALF_OPEN。',
        ),
      },
    ],
  },
  {
    id: 'adaptive-throttling',
    rank: 'common',
    keywords:
      'Google SRE, client-side throttling, go-zero, Go, golang, drop probability, 自适应熔断 自适应限流 客户端限流 弹性熔断 丢弃概率',
    lesson: 'adaptive',
    text: bilingual(
      {
        ask: 'What is adaptive throttling?',
        short:
          'A breaker with no states. The caller drops each call with the chance max(0, (requests − K × accepts) ÷ (requests + 1)), counted over a recent window. K is usually 2.',
        deeper:
          'Requests include the calls that it dropped itself, so the service gets about K times what it accepts. With K at 2, nothing is dropped until half the calls fail. A smaller K shields more and recovers more slowly. go-zero counts over 10 s, lowers K from 1.5 towards 1.1 while nothing succeeds, takes 5 off the requests, and passes a call if none has passed for a second.',
      },
      {
        ask: '什么是自适应熔断（自适应限流）？',
        short:
          '一种没有状态机的熔断。调用方统计最近一段时间的调用，按 max(0, (requests − K × accepts) ÷ (requests + 1)) 的概率丢弃请求。K 通常取 2。',
        deeper:
          'requests 包含被自己丢弃的请求，所以下游收到的量大约是它成功处理量的 K 倍。K 为 2 时，失败过半才开始丢弃。K 越小，保护越强，恢复越慢。go-zero 统计最近 10 s，一直没有成功时 K 从 1.5 向 1.1 递减，requests 先减去 5，并且超过一秒没放行就强制放行一个。',
      },
    ),
    sources: [GO_ZERO.breaker],
    proofs: [
      {
        ...ON_THE_CHANCE,
        label: bilingual('An outage', '下游宕机'),
        run: withTraffic(ADAPTIVE, outage(4000, 17_000), { traffic: steady(20) }, 34_000),
        from: 3000,
        at: 16_000,
        facts: { rate: 97, openings: 0 },
        look: bilingual(
          'The service is down. The chance of a drop climbs only as the old successes age out, and is now 97%.',
          '下游宕机了。旧的成功记录逐渐过期，丢弃概率才慢慢升上来，现在是 97%。',
        ),
      },
      {
        ...ON_THE_CHANCE,
        label: bilingual('A few errors', '少量失败'),
        run: withTraffic(
          breakerDraft('go-zero', { formula: 'sreBook' }),
          [setService(3000, 'flaky', { errorPercent: 30 })],
          { traffic: steady(20) },
        ),
        from: 2000,
        at: 14_000,
        facts: { rejected: 0 },
        look: bilingual(
          'With 30% of calls failing, the book’s formula drops nothing.',
          '30% 的调用失败时，书上的公式一个请求也不丢。',
        ),
      },
    ],
  },
  {
    id: 'ramp-or-cliff',
    rank: 'common',
    keywords: 'gradual, ramp up, slow start, warm up, go-zero, 逐步放量 渐进恢复 平滑恢复 慢启动',
    lesson: 'adaptive',
    text: bilingual(
      {
        ask: 'When is adaptive throttling better than three states, and when worse?',
        short:
          'Better for a service that is overloaded or comes back weak: it keeps part of the traffic flowing, and raises it by degrees. Worse for one that is simply dead: it takes longer to cut it off, and to come back.',
        deeper:
          'A three-state breaker goes from a few probes to all the traffic, which can flatten a weak service again and again. Adaptive throttling always sends more than the service accepts, so more calls fail, and it only helps if rejecting them is cheap for the service. It has no OPEN to alert on, so watch the share of calls dropped.',
      },
      {
        ask: '自适应熔断和三态熔断相比，好在哪里，差在哪里？',
        short:
          '下游过载或刚恢复还很虚弱时，它更好：始终放行一部分，再逐步放量。下游彻底宕机时，它更差：切断得慢，恢复得也慢。',
        deeper:
          '三态熔断器探测一通过就全量放开，可能把虚弱的下游反复压垮。自适应熔断发出的请求总是多于下游能处理的，所以失败的调用更多；只有下游拒绝请求的成本足够低，它才有用。它没有 OPEN 可以告警，要监控的是丢弃比例。',
      },
    ),
    sources: [GO_ZERO.breaker],
    proofs: [
      {
        label: bilingual('Three states', '三态熔断'),
        run: comesBackWeak(BY_RATE),
        from: 24_000,
        at: 42_000,
        parts: ['flow', 'users', 'timeline'],
        facts: { openings: 6, succeeded: 256 },
        look: bilingual(
          'Through an outage and a weak recovery it has opened 6 times, and served 256 calls.',
          '下游先宕机、再虚弱地恢复，它一共熔断了 6 次，成功 256 次。',
        ),
      },
      {
        label: bilingual('Adaptive', '自适应'),
        run: comesBackWeak(ADAPTIVE),
        from: 24_000,
        at: 42_000,
        parts: ['flow', 'users', 'timeline'],
        facts: { succeeded: 449 },
        look: bilingual(
          'Adaptive throttling keeps part of the traffic flowing to the weak service, and has served 449 calls.',
          '自适应熔断始终给虚弱的下游放行一部分流量，成功 449 次。',
        ),
      },
    ],
  },
];
