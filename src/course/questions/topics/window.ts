import { bilingual } from '../../../i18n/text';
import { send } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { RELATED } from '../../sources/related';
import type { Question } from '../question';
import { afterCall, byHand, outage, withTraffic } from '../runs';

/** Calls 7 to 12 fail, three on each side of the 10 s mark. */
const BURST_ON_THE_EDGE = 'SSSSSSFFFFFF';

const FIVE_SECONDS = smallBreaker({ slidingWindowType: 'TIME_BASED', slidingWindowSize: 5 });
const THIN_TRAFFIC = { traffic: steady(0.5) };

export const WINDOW: readonly Question[] = [
  {
    id: 'failure-rate',
    rank: 'must',
    keywords: 'calculate, when does it trip, trigger, ring buffer, 计算 触发条件 滑动窗口原理',
    lesson: 'ring-buffer',
    text: bilingual(
      {
        ask: 'How is the failure rate computed?',
        short:
          'Failed calls ÷ recorded calls, in a sliding window: the last N calls or the last N seconds. It is judged only once the window holds the minimum number of calls.',
        deeper:
          'Nothing is recounted. The window keeps running totals, and each result costs O(1): old total − what leaves + what enters. A call is recorded when it finishes, not when it starts. Calls that the breaker rejected, and ignored exceptions, are left out of both numbers.',
      },
      {
        ask: '失败率是怎么算的？',
        short:
          '滑动窗口内的失败数 ÷ 调用总数。窗口可以是最近 N 次调用，也可以是最近 N 秒。调用数达到最小调用数之后才做判断。',
        deeper:
          '不需要遍历窗口。窗口维护着汇总值，每来一个结果只做 O(1) 更新：旧总数 − 移出的 + 新进的。调用是结束时才计入，不是发起时。被熔断器拒绝的调用和被忽略的异常，分子分母都不算。',
      },
    ),
    sources: [RESILIENCE4J.countWindow, RESILIENCE4J.metrics, RESILIENCE4J.stateMachine],
    proofs: [
      {
        run: byHand('SSFSSFSSFSF'),
        from: 8000,
        at: afterCall(11),
        highlight: 'window',
        facts: { offered: 11, calls: 10, failedCalls: 4, rate: 40 },
        look: bilingual(
          'Call 11 failed and overwrote the oldest result, a success. The ring still holds 10 calls, and 4 failed: 40%.',
          '第 11 次调用失败，覆盖了最早的那次成功。环里仍是 10 次调用，其中 4 次失败，失败率 40%。',
        ),
      },
    ],
  },
  {
    id: 'why-sliding',
    rank: 'common',
    keywords: 'fixed window, 固定窗口 临界问题',
    lesson: 'sliding-window',
    text: bilingual(
      {
        ask: 'Why a sliding window, and not a simple counter?',
        short:
          'An all-time counter is slow to notice an outage and slow to forget it. A counter that resets on the clock cuts a burst in two. A sliding window always sees just the recent calls.',
        deeper:
          'After a million good calls, an all-time rate needs a million failures to reach 50%. A fixed window cures that but has an edge: a burst that straddles it looks harmless on both sides. Sliding costs a little memory, one slot for each call or each second.',
      },
      {
        ask: '为什么用滑动窗口，不用简单的计数器？',
        short:
          '全量累计发现故障慢，忘掉故障也慢；固定窗口到点清零，会把一波故障切成两半。滑动窗口看到的始终是最近的调用。',
        deeper:
          '成功了一百万次之后，累计失败率要再失败一百万次才到 50%。固定窗口没这个问题，但有临界突刺：故障正好跨在窗口边界上，两边看都不严重。滑动窗口的代价只是一点内存：每次调用或每秒一个槽位。',
      },
    ),
    proofs: [
      {
        label: bilingual('Sliding', '滑动窗口'),
        run: byHand(BURST_ON_THE_EDGE, smallBreaker({ slidingWindowType: 'TIME_BASED' })),
        from: 6000,
        at: afterCall(11),
        highlight: 'window',
        facts: { state: 'OPEN', calls: 10, failedCalls: 5 },
        look: bilingual(
          'No reset splits the burst: the last 10 seconds hold 5 failures in 10 calls. It is OPEN.',
          '这波故障没有被清零切开：最近 10 秒里 10 次调用失败 5 次，进入 OPEN。',
        ),
      },
      {
        label: bilingual('Fixed', '固定窗口'),
        run: byHand(BURST_ON_THE_EDGE, smallBreaker({ slidingWindowType: 'FIXED' })),
        from: 6000,
        at: afterCall(12),
        highlight: 'window',
        facts: { path: ['CLOSED'], failed: 6, failedCalls: 3 },
        look: bilingual(
          '6 calls failed in a row, but the fixed window reset half way and remembers only 3. Still CLOSED.',
          '连续失败了 6 次，但固定窗口中途清零，只记得 3 次，仍是 CLOSED。',
        ),
      },
      {
        label: bilingual('All-time', '全量累计'),
        run: byHand(BURST_ON_THE_EDGE, smallBreaker({ slidingWindowType: 'ALL_TIME' }), [
          send(0, 'success', { count: 108 }),
        ]),
        from: 6000,
        at: afterCall(12),
        highlight: 'gate',
        facts: { path: ['CLOSED'], failedCalls: 6, rate: 5 },
        look: bilingual(
          'The same calls after 108 earlier successes. 6 failures in a row lift the rate to only 5%. Still CLOSED.',
          '同样的调用，只是之前多成功了 108 次。连续失败 6 次，失败率才 5%，仍是 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'ring-of-bits',
    rank: 'bonus',
    kind: 'usual',
    lesson: 'ring-buffer',
    text: bilingual(
      {
        ask: 'Resilience4j keeps its results in a ring of bits, a `RingBitSet`.',
        short:
          'It did until 1.0: one bit per call, 1 for a failure. Now the ring holds small records, so that it can count slow calls too. The idea is the same.',
        deeper:
          'One bit cannot say both “failed” and “slow”. Today’s `FixedSizeSlidingWindowMetrics` is a circular array of measurements plus one running total. The newest still overwrites the oldest, in O(1) time and O(N) memory. The old `ringBufferSize…` keys were removed in 2.0 and are now silently ignored.',
      },
      {
        ask: 'Resilience4j 用环形位图 `RingBitSet` 记录调用结果。',
        short:
          '1.0 之前是这样：每次调用占一位，失败记 1。现在环里放的是小对象，这样才能同时统计慢调用。思路没变。',
        deeper:
          '一个比特表示不了“失败”和“慢”两件事。现在的 `FixedSizeSlidingWindowMetrics` 是一个环形数组加一份汇总值，仍然是新结果覆盖最旧的，时间 O(1)、空间 O(N)。旧的 `ringBufferSize…` 配置项在 2.0 已删除，写了也会被悄悄忽略。',
      },
    ),
    sources: [RESILIENCE4J.countWindow, RELATED.ringBitSet, RESILIENCE4J.springProperties],
    proofs: [
      {
        run: byHand('SLSFSS'),
        at: afterCall(6),
        highlight: 'window',
        facts: { calls: 6, failedCalls: 1, slowCalls: 1 },
        look: bilingual(
          'The ring holds three kinds of result: {success:good}, {failure:failed} and {slow:slow}. One bit could tell only two apart.',
          '环里有三种结果：{success:成功}、{failure:失败}和{slow:慢调用}。一个比特只能区分两种。',
        ),
      },
    ],
  },
  {
    id: 'count-or-time',
    rank: 'common',
    keywords: 'count-based, time-based, implement a sliding window, 滑动窗口实现 时间桶',
    lesson: 'time-buckets',
    text: bilingual(
      {
        ask: 'Count window or time window: how does each work, and which do you pick?',
        short:
          '`COUNT_BASED` is a ring of the last N results. `TIME_BASED` is a ring of N one-second buckets. Pick count for light traffic and time for heavy traffic.',
        deeper:
          'A bucket holds only totals: calls, errors, response time. A head index moves on one slot for each second that has passed, and clears it for reuse, so memory does not grow with traffic. At 1,000 calls a second, the last 100 calls are a tenth of a second, and any blip opens it. In light traffic, a time window may never hold the minimum.',
      },
      {
        ask: '计数窗口和时间窗口各是怎么实现的？怎么选？',
        short:
          '`COUNT_BASED` 是环形缓冲区，存最近 N 次结果；`TIME_BASED` 是 N 个时间桶组成的环，每桶一秒。低流量选计数，高流量选时间。',
        deeper:
          '桶里只存汇总值：调用数、错误数、耗时。每过一秒，头指针前进一格，把最旧的桶清空后复用，所以内存不随流量增长。1000 QPS 下，“最近 100 次”只有 0.1 秒，抖一下就熔断；而流量很低时，时间窗口可能永远凑不够最小调用数。',
      },
    ),
    sources: [RESILIENCE4J.countWindow, RESILIENCE4J.timeWindow, RESILIENCE4J.metrics],
    proofs: [
      {
        label: bilingual('Time window, busy', '高峰·时间窗口'),
        run: withTraffic(FIVE_SECONDS, outage(6000, 6500), { traffic: steady(20) }),
        from: 4000,
        at: 8500,
        highlight: 'window',
        facts: { path: ['CLOSED'], buckets: 5, calls: 91, failedCalls: 10, rate: 11 },
        look: bilingual(
          '5 buckets hold 91 calls. A blip of 10 failures is only 11% of them, so it stays CLOSED.',
          '5 个桶里有 91 次调用。短暂抖动造成的 10 次失败只占 11%，保持 CLOSED。',
        ),
      },
      {
        label: bilingual('Count window, busy', '高峰·计数窗口'),
        run: withTraffic(smallBreaker(), outage(6000, 6500), { traffic: steady(20) }),
        from: 4000,
        at: 8500,
        highlight: 'window',
        facts: { state: 'OPEN', failed: 10 },
        look: bilingual(
          'The same blip swamps a ring of 10. The service is healthy again and the breaker is OPEN.',
          '同样的抖动，一下就写满了只有 10 格的环。下游早已恢复，熔断器却是 OPEN。',
        ),
      },
      {
        label: bilingual('Time window, quiet', '低峰·时间窗口'),
        run: withTraffic(FIVE_SECONDS, outage(0), THIN_TRAFFIC),
        from: 8000,
        at: 16_900,
        highlight: 'gate',
        facts: { path: ['CLOSED'], failed: 8, succeeded: 0, calls: 3 },
        look: bilingual(
          'All 8 calls failed, but only 3 are still in the window, under the minimum of 5. It stays CLOSED.',
          '8 次调用全部失败，但窗口里只剩 3 次，不够最小调用数 5，一直是 CLOSED。',
        ),
      },
    ],
  },
];
