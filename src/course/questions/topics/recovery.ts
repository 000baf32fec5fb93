import { bilingual } from '../../../i18n/text';
import { send, sendPattern, setService, type ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import { SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { Question } from '../question';
import { afterCall, byHand, outage, sentinelRule, withTraffic } from '../runs';

/** 40 calls at once, just after the wait, at a service that can work on 8. */
function rushAfterWait(permits: number): ScenarioDraft {
  const breaker = smallBreaker({ permittedNumberOfCallsInHalfOpenState: permits });
  return {
    ...byHand('FFFFF', breaker, [send(11_000, 'natural', { count: 40 })]),
    dependencies: [{ service: { latencyMs: 400, capacity: 8 } }],
  };
}

const HUNG_PROBES = [...outage(0), setService(5000, 'hanging'), setService(10_000, 'healthy')];

export const RECOVERY: readonly Question[] = [
  {
    id: 'traffic-returns',
    rank: 'must',
    keywords: 'recovery, close again, 如何恢复 逐步放量 判断下游恢复',
    lesson: 'half-open',
    text: bilingual(
      {
        ask: 'How does traffic come back after the service recovers?',
        short:
          'In two steps: N probes, then everything. If the probes pass, it closes with an empty window and full traffic returns at once.',
        deeper:
          'People say “gradually”, but there is no ramp from 10% to 50% to 100%. If the service needs warming up, add that separately: Sentinel’s warm-up flow rule, or slow start in the load balancer. The window is emptied so that the old failures cannot open it again.',
      },
      {
        ask: '下游恢复后，流量是怎么放回来的？',
        short:
          '分两步：先放 N 个探测请求，再全量。探测通过就回到 CLOSED，清空窗口，流量一次性全部恢复。',
        deeper:
          '常说的“逐步放量”其实只有这两步，并没有 10%、50%、100% 的爬坡。下游需要预热的话得另外做，比如 Sentinel 的 Warm Up 流控，或者负载均衡的慢启动。清空窗口，是为了不让旧的失败记录再次触发熔断。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, SENTINEL.flowRule],
    proofs: [
      {
        run: withTraffic(smallBreaker(), outage(0, 3000), { traffic: steady(20) }, 12_000),
        from: 4500,
        at: 8000,
        parts: ['flow', 'machine', 'window'],
        highlight: 'flow',
        facts: { path: ['CLOSED', 'OPEN', 'HALF_OPEN', 'CLOSED'], failedCalls: 0, working: 8 },
        look: bilingual(
          'After 3 probes it is CLOSED, and all 20 calls a second go through from that very moment.',
          '3 个探测请求通过后回到 CLOSED，从那一刻起，每秒 20 个请求全部放行。',
        ),
      },
    ],
  },
  {
    id: 'probe-permits',
    rank: 'must',
    keywords:
      'purpose of half-open, why half-open, thundering herd, 半开状态的作用 为什么需要半开 惊群',
    lesson: 'half-open',
    text: bilingual(
      {
        ask: 'What keeps the probes from knocking the service over again?',
        short:
          'Permits. HALF_OPEN admits a fixed number of calls and rejects the rest, just as OPEN does, until the probes have given a verdict.',
        deeper:
          '`permittedNumberOfCallsInHalfOpenState` is a total for the round, not a limit on concurrency: a recorded probe does not give its permit back. Each instance of the caller has its own breaker, so 50 instances with 10 permits each can send 500 probes.',
      },
      {
        ask: '半开时，怎么防止探测流量把刚恢复的下游再打挂？',
        short:
          '靠探测名额。HALF_OPEN 只放固定数量的请求，在探测出结果之前，其余请求和 OPEN 时一样直接拒绝。',
        deeper:
          '`permittedNumberOfCallsInHalfOpenState` 是这一轮的总名额，不是并发数：探测结果记下之后，名额不会归还。另外，每个调用方实例各有一个熔断器，50 个实例、每个 10 个名额，下游最多会收到 500 个探测请求。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine],
    proofs: [
      {
        label: bilingual('3 permits', '3 个名额'),
        run: rushAfterWait(3),
        from: 9000,
        at: 11_150,
        parts: ['flow', 'machine', 'gate'],
        highlight: 'gate',
        facts: { state: 'HALF_OPEN', working: 3, permitsLeft: 0, rejectedByBreaker: 37 },
        look: bilingual(
          '40 calls arrive together. 3 become {probe:probes} and the other 37 are {rejected:rejected}.',
          '40 个请求同时到达：3 个成为{probe:探测请求}，其余 37 个被{rejected:拒绝}。',
        ),
      },
      {
        label: bilingual('40 permits', '40 个名额'),
        run: rushAfterWait(40),
        from: 9000,
        at: 13_500,
        parts: ['flow', 'machine', 'gate'],
        facts: { path: ['CLOSED', 'OPEN', 'HALF_OPEN', 'CLOSED', 'OPEN'], rejected: 0 },
        look: bilingual(
          'With 40 permits, 40 calls get in at once, at a service that can work on 8. The first few pass and close the breaker; the rest swamp the service, and it is OPEN again.',
          '有 40 个名额，40 个请求就全放进去了，而下游只能同时处理 8 个。最先返回的几个让熔断器恢复了，其余的却把下游再次压垮，又回到 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'half-open-by-itself',
    rank: 'common',
    kind: 'usual',
    lesson: 'half-open',
    text: bilingual(
      {
        ask: 'After the wait it turns HALF_OPEN by itself.',
        short:
          'Near enough, if there is traffic. By default no timer runs: the first call after the wait makes the move, and is the first probe.',
        deeper:
          'That saves a thread, and explains why a dashboard shows OPEN all night for an idle service. Resilience4j has a timer if you want one: `automaticTransitionFromOpenToHalfOpenEnabled`. Even then it sends no probes of its own. Probes are real users’ calls.',
      },
      {
        ask: '冷却时间一到，就自动变成 HALF_OPEN。',
        short:
          '有流量时可以这么说。但默认没有定时器：是冷却结束后的第一个请求触发了切换，它自己就是第一个探测请求。',
        deeper:
          '这样省掉一个后台线程，也解释了为什么没流量的服务在监控上会整夜显示 OPEN。想要定时切换，Resilience4j 可以启用 `automaticTransitionFromOpenToHalfOpenEnabled`。即便如此，熔断器也不会自己发请求，探测用的都是真实的业务请求。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.config],
    proofs: [
      {
        label: bilingual('Default', '默认'),
        run: byHand('FFFFF', smallBreaker(), [send(16_000, 'success')]),
        from: 8000,
        at: 15_000,
        parts: ['flow', 'machine'],
        highlight: 'machine',
        facts: { state: 'OPEN', since: 5.4 },
        look: bilingual(
          'The wait of 5 s ended long ago and it is still OPEN. Play on: the next call moves it.',
          '5 s 的冷却早就结束了，状态还是 OPEN。继续播放，下一个请求到了才会切换。',
        ),
      },
      {
        label: bilingual('With the timer', '启用定时切换'),
        run: byHand('FFFFF', smallBreaker({ automaticTransitionFromOpenToHalfOpenEnabled: true }), [
          send(16_000, 'success'),
        ]),
        from: 8000,
        at: 15_000,
        parts: ['flow', 'machine'],
        highlight: 'machine',
        facts: { state: 'HALF_OPEN', since: 10.4, permitsLeft: 3 },
        look: bilingual(
          'The timer made it HALF_OPEN at 10.4 s. All 3 permits are still waiting for a call.',
          '定时器在 10.4 s 把它切到了 HALF_OPEN，3 个名额都还在等请求。',
        ),
      },
    ],
  },
  {
    id: 'one-failed-probe',
    rank: 'common',
    kind: 'usual',
    lesson: 'half-open',
    text: bilingual(
      {
        ask: 'One failed probe opens it again.',
        short:
          'True of Sentinel’s error rules, with their one probe; its slow-call rule reopens only on a slow probe. Resilience4j collects the probes’ results and judges their rate, by the same thresholds as before.',
        deeper:
          'HALF_OPEN has a fresh window of its own. With three probes and 50%, one failure closes the breaker and two open it. The verdict comes after as many results as there are permits, or after the minimum number of calls if that is smaller.',
      },
      {
        ask: '半开时只要一个探测失败，就重新熔断。',
        short:
          'Sentinel 的异常规则是这样，它只有一个探测请求；慢调用规则则只看探测慢不慢。Resilience4j 会等探测结果够数，按同样的阈值看它们的失败率。',
        deeper:
          'HALF_OPEN 用的是一个全新的窗口。三个探测、阈值 50% 时，失败一个会恢复，失败两个才重新熔断。要等的结果数，是探测名额和最小调用数里较小的那个。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.metrics, SENTINEL.errorBreaker],
    proofs: [
      {
        label: bilingual('Resilience4j', 'Resilience4j'),
        run: byHand('FFFFF', smallBreaker(), sendPattern(11_000, 1000, 'FSS')),
        from: 10_000,
        at: afterCall(12),
        parts: ['flow', 'machine', 'gate'],
        highlight: 'gate',
        facts: { state: 'HALF_OPEN', probesFailed: 1, permitsLeft: 1 },
        look: bilingual(
          'The first probe {failure:failed} and it is still HALF_OPEN. Play on: the last probe succeeds and it closes.',
          '第一个探测{failure:失败}了，状态仍是 HALF_OPEN。继续播放，最后一个探测成功，熔断器恢复。',
        ),
      },
      {
        label: bilingual('Sentinel', 'Sentinel'),
        run: byHand('FFFFF', sentinelRule(), sendPattern(11_000, 1000, 'FSS')),
        from: 10_000,
        at: afterCall(12),
        parts: ['flow', 'machine', 'gate'],
        highlight: 'machine',
        facts: { path: ['CLOSED', 'OPEN', 'HALF_OPEN', 'OPEN'], verdict: 'probesFailed' },
        look: bilingual(
          'The same calls. The only probe {failure:failed}, and Sentinel is OPEN for another wait.',
          '同样的调用。唯一的探测{failure:失败}，Sentinel 立刻回到 OPEN，重新冷却。',
        ),
      },
    ],
  },
  {
    id: 'stuck-half-open',
    rank: 'common',
    lesson: 'timeouts',
    text: bilingual(
      {
        ask: 'What if a probe never comes back?',
        short:
          'The breaker is stuck in HALF_OPEN: no permits left and no verdict, so it rejects everything, even after the service recovers.',
        deeper:
          'Put a timeout on every call, so that a hung probe becomes a failure. Resilience4j also has `maxWaitDurationInHalfOpenState`, which sends it back to OPEN to try again later. Its default, 0, means wait for ever. Sentinel has no such deadline.',
      },
      {
        ask: '探测请求一直不返回会怎样？',
        short:
          '熔断器会卡在 HALF_OPEN：名额用完了，结果又等不到，于是拒绝所有请求，哪怕下游已经恢复。',
        deeper:
          '每个调用都要设超时，让卡住的探测变成一次失败。Resilience4j 还有 `maxWaitDurationInHalfOpenState`，到期就退回 OPEN，稍后再试；它的默认值 0 表示无限等待。Sentinel 没有这个半开时限。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.config, SENTINEL.breaker],
    proofs: [
      {
        label: bilingual('No timeout', '没有超时'),
        run: withTraffic(smallBreaker(), HUNG_PROBES),
        from: 7000,
        at: 18_200,
        parts: ['flow', 'machine', 'gate'],
        highlight: 'gate',
        facts: { state: 'HALF_OPEN', hung: 3, permitsLeft: 0, succeeded: 0 },
        look: bilingual(
          'The service is healthy again, but 3 hung probes hold every permit. It is HALF_OPEN for good.',
          '下游已经恢复，但 3 个卡住的探测占光了名额，熔断器永远停在 HALF_OPEN。',
        ),
      },
      {
        label: bilingual('1 s timeout', '1 s 超时'),
        run: withTraffic(smallBreaker(), HUNG_PROBES, {
          guards: { timeout: { durationMs: 1000 } },
        }),
        from: 7000,
        at: 18_200,
        parts: ['flow', 'machine', 'gate'],
        facts: { state: 'CLOSED', timedOut: 3, openings: 2 },
        look: bilingual(
          'The 3 hung probes timed out. It opened, probed again and is CLOSED.',
          '3 个卡住的探测超时了。熔断器重新冷却、再次探测，回到了 CLOSED。',
        ),
      },
    ],
  },
];
