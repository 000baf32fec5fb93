import { bilingual } from '../../../i18n/text';
import { breakerDraft, setService } from '../../../scenario/draft';
import { smallBreaker } from '../../../scenario/presets/building-blocks';
import { HYSTRIX, SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { Question } from '../question';
import { afterCall, byHand, sentinelRule, withTraffic } from '../runs';

const SIX_FAILURES_LAST = 'SSSSFFFFFF';
const TWENTY_CALLS = { slidingWindowSize: 20, minimumNumberOfCalls: 20 };
const TURNS_SLOW = [setService(4250, 'slow')];

export const THRESHOLDS: readonly Question[] = [
  {
    id: 'minimum-calls',
    rank: 'must',
    keywords: 'cold start, low traffic, sample size, 冷启动 低流量 最小请求数',
    lesson: 'minimum-calls',
    text: bilingual(
      {
        ask: 'Why is there a minimum number of calls?',
        short:
          'A rate from a tiny sample means nothing: one failure in one call is 100%. The minimum keeps a cold start or a quiet hour from opening the breaker.',
        deeper:
          'It is `minimumNumberOfCalls` in Resilience4j, `minRequestAmount` in Sentinel and `requestVolumeThreshold` in Hystrix. Below it, Resilience4j reports a rate of −1. It counts calls in the window, not since start-up. A count window lowers the minimum to its own size; a time window does not, and may never reach it.',
      },
      {
        ask: '为什么要有最小调用数？',
        short:
          '样本太少，比例没有意义：调一次失败一次，就是 100%。最小调用数用来防止冷启动和低峰期的误判。',
        deeper:
          'Resilience4j 里叫 `minimumNumberOfCalls`，Sentinel 里叫 `minRequestAmount`（最小请求数），Hystrix 里叫 `requestVolumeThreshold`。没达到时，Resilience4j 报告的失败率是 −1。它数的是窗口内的调用，不是启动以来的。计数窗口会把它压到不超过窗口大小；时间窗口不会，所以可能永远凑不够。',
      },
    ),
    sources: [RESILIENCE4J.metrics, SENTINEL.rule, HYSTRIX.properties],
    proofs: [
      {
        label: bilingual('Minimum 1', '最小调用数 1'),
        run: byHand('FSSSS', smallBreaker({ minimumNumberOfCalls: 1 })),
        at: afterCall(5),
        highlight: 'gate',
        facts: { state: 'OPEN', calls: 1, rate: 100, goodCallsRefused: 4 },
        look: bilingual(
          'The first call failed: 100%, so it is OPEN. The 4 good calls after it were all rejected.',
          '第一次调用失败，失败率 100%，直接 OPEN。后面 4 次本来能成功的调用全被拒绝。',
        ),
      },
      {
        label: bilingual('Minimum 5', '最小调用数 5'),
        run: byHand('FSSSS'),
        at: afterCall(5),
        highlight: 'gate',
        facts: { path: ['CLOSED'], calls: 5, rate: 20 },
        look: bilingual(
          'The same calls. It waited for 5 results, saw 20% and stayed CLOSED.',
          '同样的调用。攒够 5 个结果才判断，失败率 20%，保持 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'success-opens',
    rank: 'bonus',
    lesson: 'minimum-calls',
    text: bilingual(
      {
        ask: 'Can a successful call open the breaker?',
        short:
          'Yes. It judges after every result. If a success is the call that reaches the minimum, the failures before it are judged for the first time.',
        deeper:
          'Opening takes two things at once: enough calls, and a rate at the threshold. Either can be the last to come true. The breaker looks at the window, not at the newest call, and it does not count failures in a row.',
      },
      {
        ask: '一次成功的调用会触发熔断吗？',
        short:
          '会。每记录一个结果都要判断一次。如果正好是这次成功凑够了最小调用数，前面那些失败才第一次参与判断。',
        deeper:
          '熔断要同时满足两个条件：调用数够了，失败率到了，哪个后满足都行。熔断器看的是整个窗口，不是最后一次调用，也不是“连续失败几次”。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.metrics],
    proofs: [
      {
        run: byHand('FFFFS'),
        at: afterCall(5),
        highlight: 'gate',
        facts: { state: 'OPEN', verdict: 'tripped', calls: 5, failedCalls: 4, rate: 80 },
        look: bilingual(
          '4 failures did nothing. Call 5 {success:succeeded}, reached the minimum, and 80% made it OPEN.',
          '前 4 次失败都没触发。第 5 次{success:成功}，凑够了最小调用数，失败率 80%，进入 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'opens-at-call-ten',
    rank: 'bonus',
    kind: 'usual',
    lesson: 'minimum-calls',
    text: bilingual(
      {
        ask: 'Window 10, minimum 5, threshold 50%: with six failures in ten, it opens at call 10.',
        short:
          'Six in ten is 60%, so it does open, but sooner. One call at a time, it opens by call 8 in any order. Waiting for call 10 needs a minimum of 10.',
        deeper:
          'It does not wait for the window to fill: from call 5 on, it judges after each result. It lasts longest with all four successes first, and even then call 8 makes it four failures in eight, which is 50%.',
      },
      {
        ask: '窗口 10、最小调用数 5、阈值 50%：十次里失败六次，会在第 10 次调用时熔断。',
        short:
          '60% 确实会熔断，但等不到第 10 次。逐个调用的话，不管什么顺序，最晚第 8 次就熔断。要到第 10 次，最小调用数得是 10。',
        deeper:
          '它不会等窗口填满：从第 5 次起，每个结果都判断一遍。最晚的情况是四次成功全排在前面，即便如此，到第 8 次也是八次里失败四次，正好 50%。',
      },
    ),
    sources: [RESILIENCE4J.metrics],
    proofs: [
      {
        label: bilingual('Minimum 5', '最小调用数 5'),
        run: byHand(SIX_FAILURES_LAST),
        from: 4000,
        at: afterCall(8),
        highlight: 'window',
        facts: { state: 'OPEN', verdict: 'tripped', calls: 8, failedCalls: 4 },
        look: bilingual(
          'The successes came first, and it is OPEN at call 8 all the same: 4 of 8. The ring never filled.',
          '成功全排在前面，第 8 次照样 OPEN：8 次里失败 4 次。环还没有填满。',
        ),
      },
      {
        label: bilingual('Minimum 10', '最小调用数 10'),
        run: byHand(SIX_FAILURES_LAST, smallBreaker({ minimumNumberOfCalls: 10 })),
        from: 4000,
        at: afterCall(10),
        highlight: 'window',
        facts: { state: 'OPEN', verdict: 'tripped', calls: 10, failedCalls: 6, rate: 60 },
        look: bilingual(
          'Now the first judgement comes at call 10: 6 failures, 60%, OPEN.',
          '这回到第 10 次才第一次判断：失败 6 次，60%，进入 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'at-the-threshold',
    rank: 'bonus',
    kind: 'usual',
    lesson: 'sentinel',
    text: bilingual(
      {
        ask: 'It opens when the rate reaches the threshold.',
        short: 'Resilience4j and Hystrix do (≥). Sentinel must exceed it (>).',
        deeper:
          'That has two consequences in Sentinel. An error count of 5 opens on the sixth error. An error ratio of 1 never opens, because nothing exceeds 100%. The one exception is a slow ratio of 1, which opens when every call is slow.',
      },
      {
        ask: '失败率达到阈值就熔断。',
        short: 'Resilience4j 和 Hystrix 是“达到”（≥），Sentinel 必须“超过”（>）。',
        deeper:
          '这在 Sentinel 里有两个后果：异常数配 5，要到第 6 个异常才熔断；异常比例配 1，永远不会熔断，因为比例不可能超过 100%。唯一的例外是慢调用比例配 1，全部是慢调用时会熔断。',
      },
    ),
    sources: [RESILIENCE4J.metrics, HYSTRIX.breaker, SENTINEL.errorBreaker, SENTINEL.slowBreaker],
    proofs: [
      {
        label: bilingual('Resilience4j', 'Resilience4j'),
        run: byHand('SSSFFF'),
        from: 3000,
        at: afterCall(6),
        highlight: 'gate',
        facts: { state: 'OPEN', calls: 6, failedCalls: 3, rate: 50 },
        look: bilingual(
          '3 of 6 is exactly 50%, and Resilience4j is OPEN.',
          '6 次失败 3 次，正好 50%，Resilience4j 进入 OPEN。',
        ),
      },
      {
        label: bilingual('Sentinel', 'Sentinel'),
        run: byHand('SSSFFF', sentinelRule()),
        from: 3000,
        at: afterCall(6),
        highlight: 'gate',
        facts: { path: ['CLOSED'], calls: 6, failedCalls: 3, rate: 50 },
        look: bilingual(
          '3 of 6 is 50%, which does not exceed 50%, and Sentinel stays CLOSED.',
          '6 次失败 3 次，50% 没有超过 50%，Sentinel 保持 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'slow-calls',
    rank: 'must',
    keywords: 'latency, response time, 响应时间 RT 慢调用比例',
    kind: 'mistake',
    lesson: 'slow-calls',
    text: bilingual(
      {
        ask: 'Only exceptions can open a breaker.',
        short:
          'Slow calls can too. There are two rates, failures and slow calls, and either opens it. Name both.',
        deeper:
          'A call is slow when it takes longer than `slowCallDurationThreshold`, even if it succeeds; `slowCallRateThreshold` is the share that opens it. The defaults, 60 s and 100%, almost never trip, so set both. A slow failure counts in both rates.',
      },
      {
        ask: '只有抛异常才会触发熔断。',
        short:
          '慢调用也会。失败率和慢调用比例是两个指标，任何一个到阈值都会熔断，回答时两个都要说。',
        deeper:
          '耗时超过 `slowCallDurationThreshold` 就算慢调用，哪怕结果是成功的；比例达到 `slowCallRateThreshold` 就熔断。默认值是 60 s 和 100%，基本不可能触发，必须自己配。又慢又失败的调用，两个指标都算。',
      },
    ),
    sources: [RESILIENCE4J.metrics, RESILIENCE4J.config],
    proofs: [
      {
        label: bilingual('2 s and 50%', '2 s、50%'),
        run: withTraffic(smallBreaker({ ...TWENTY_CALLS, slowCallRateThreshold: 50 }), TURNS_SLOW),
        from: 6000,
        at: 13_400,
        highlight: 'gate',
        facts: { state: 'OPEN', calls: 20, slowCalls: 12, failed: 0, rate: 60 },
        look: bilingual(
          'Not one exception. 12 of 20 calls took over 2 s, which is 60% {slow:slow}, and it is OPEN.',
          '一个异常都没有。20 次调用里 12 次超过 2 s，{slow:慢调用}比例 60%，进入 OPEN。',
        ),
      },
      {
        label: bilingual('The defaults', '默认值'),
        run: withTraffic(breakerDraft('resilience4j', TWENTY_CALLS), TURNS_SLOW),
        from: 6000,
        at: 13_400,
        highlight: 'gate',
        facts: { path: ['CLOSED'], calls: 20, slowCalls: 0 },
        look: bilingual(
          'The same calls. By the default limit none of them is slow, so it stays CLOSED.',
          '同样的调用。按默认标准，没有一次算慢调用，保持 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'main-settings',
    rank: 'must',
    keywords:
      'core parameters, configuration options, trigger conditions, when does it open, detect an unavailable service, 核心参数 核心配置 配置项 触发条件 什么时候熔断 判断服务不可用',
    lesson: 'minimum-calls',
    text: bilingual(
      {
        ask: 'Which settings does a breaker have, and when exactly does it open?',
        short:
          'It opens when the window holds the minimum number of calls and the failure rate or the slow-call rate reaches its threshold. Two more settings govern recovery: the wait, and the number of probes.',
        deeper:
          'Group them by the question that they answer. What is counted: the window’s type and size, and which errors count. When it opens: the minimum, the failure threshold, and the slow-call time and threshold. How it recovers: the wait and the permits. Resilience4j’s defaults are the last 100 calls, a minimum of 100, 50%, a wait of 60 s and 10 probes.',
      },
      {
        ask: '熔断器有哪些核心参数？到底什么时候触发熔断？',
        short:
          '窗口内的调用数达到最小调用数，并且失败率或慢调用比例到了阈值，就熔断。恢复由另外两个参数控制：冷却时间和探测名额。',
        deeper:
          '分三组来记。统计什么：窗口类型、窗口大小、哪些异常算失败。何时熔断：最小调用数、失败率阈值、慢调用的耗时和比例阈值。怎么恢复：冷却时间、探测名额。Resilience4j 的默认值是最近 100 次调用、最小调用数 100、阈值 50%、冷却 60 s、10 个探测。',
      },
    ),
    sources: [RESILIENCE4J.config],
    proofs: [
      {
        run: byHand('SFSFF'),
        at: afterCall(5),
        highlight: 'gate',
        facts: { state: 'OPEN', calls: 5, failedCalls: 3, rate: 60 },
        look: bilingual(
          'Both conditions hold: 5 calls reach the minimum, and 3 failures make 60%. It is OPEN.',
          '两个条件都满足了：5 次调用达到最小调用数，失败 3 次，失败率 60%，进入 OPEN。',
        ),
      },
    ],
  },
];
