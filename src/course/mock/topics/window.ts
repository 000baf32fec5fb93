import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const WINDOW: readonly Item[] = [
  {
    id: 'rate-from',
    round: 'machine',
    kind: 'choose',
    spot: bilingual('How the failure rate is computed', '失败率怎么算'),
    ask: bilingual(
      'A breaker opens at a failure rate of 50%. That is 50% of what?',
      '都说失败率到 50% 就熔断。这个失败率是怎么算的？',
    ),
    right: [bilingual('The recent calls that have finished', '只看最近已经结束的调用')],
    wrong: [
      bilingual('Every call since start-up', '看启动以来的所有调用'),
      bilingual('Recent requests, rejected ones included', '看最近的请求，被熔断的也算'),
    ],
    why: bilingual(
      'It is failures ÷ results in a sliding window: the last N calls or seconds. Calls that the breaker rejected are in neither number.',
      '是滑动窗口内的失败数 ÷ 调用数，窗口是最近 N 次或最近 N 秒。被熔断器拒绝的请求，分子分母都不算。',
    ),
    run: { question: 'failure-rate' },
    step: ['ring-buffer', 2],
  },
  {
    id: 'fifth-call',
    follows: 'rate-from',
    kind: 'predict',
    spot: bilingual('The minimum number of calls', '最小调用数'),
    ask: bilingual(
      'Window 10, minimum 5, threshold 50%. The first four calls fail, and the fifth succeeds. What happens?',
      '窗口 10，最小调用数 5，阈值 50%。前四次调用都失败，第五次成功。会发生什么？',
    ),
    right: [
      {
        ...bilingual('It opens on that fifth call', '第五次调用之后熔断'),
        facts: { state: 'OPEN', calls: 5 },
      },
    ],
    wrong: [
      {
        ...bilingual('It opened on the first failure', '第一次失败就已经熔断了'),
        facts: { state: 'OPEN', calls: 1 },
      },
      {
        ...bilingual('It stays closed until another failure', '不熔断，要等下一次失败'),
        facts: { state: 'CLOSED' },
      },
    ],
    why: bilingual(
      'Nothing is judged below the minimum. The fifth result reaches it, and 4 of 5 is 80%, even though that call succeeded.',
      '不够最小调用数时不做判断。第五个结果凑够了数，失败率 80%，哪怕这一次是成功的也会熔断。',
    ),
    run: { question: 'success-opens' },
    step: ['minimum-calls', 2],
  },
  {
    id: 'thin-traffic',
    follows: 'fifth-call',
    kind: 'choose',
    spot: bilingual('Count window or time window', '计数窗口还是时间窗口'),
    ask: bilingual(
      'At night a dependency gets a call every few seconds. Every call fails, yet its breaker never opens. What do you suspect?',
      '夜里某个下游好几秒才有一次调用，每次都失败，熔断器却一直不打开。你怀疑什么？',
    ),
    right: [bilingual('A time window that never holds the minimum', '时间窗口里凑不够最小调用数')],
    wrong: [
      bilingual('A count window whose old results have expired', '计数窗口里的旧结果过期了'),
      bilingual('A wait in OPEN that is set too long', 'OPEN 的冷却时间设得太长'),
    ],
    why: bilingual(
      'Results leave a time window before enough have gathered. A count window never expires anything, so it suits thin traffic.',
      '调用还没攒够，就滑出了时间窗口。计数窗口不会按时间过期，更适合低流量。',
    ),
    run: { question: 'count-or-time', proof: 2 },
    step: ['time-buckets', 5],
  },
  {
    id: 'what-opens',
    round: 'machine',
    kind: 'pick',
    spot: bilingual('What makes it open', '什么时候触发熔断'),
    ask: bilingual(
      'When does a rate-based breaker, such as Resilience4j’s, open? Pick what is true.',
      '按比例判断的熔断器，比如 Resilience4j，什么时候会打开？选出正确的说法。',
    ),
    right: [
      bilingual('Too high a share of failed calls opens it', '失败的比例太高，会熔断'),
      bilingual('Slow calls can open it, with no error', '慢调用太多，不报错也会熔断'),
      bilingual('It needs a minimum number of calls first', '要先达到最小调用数'),
    ],
    wrong: [
      bilingual('It waits until the window is full', '要等窗口填满才判断'),
      bilingual('The failures have to come one after another', '失败必须是连续发生的'),
    ],
    why: bilingual(
      'There are two rates, failures and slow calls, and either opens it once the minimum is reached. Their order does not matter.',
      '失败率和慢调用比例是两个指标，达到最小调用数之后，任何一个到阈值都会熔断，和是否连续无关。',
    ),
    run: { question: 'slow-calls' },
    step: ['slow-calls', 2],
  },
  {
    id: 'window-edge',
    follows: 'what-opens',
    kind: 'choose',
    spot: bilingual('Why the window slides', '为什么用滑动窗口'),
    ask: bilingual(
      'Why a sliding window? What is wrong with a counter that resets every 10 seconds?',
      '为什么要用滑动窗口？每 10 秒清零一次的计数器有什么问题？',
    ),
    right: [
      bilingual('It can miss a burst that straddles the reset', '故障跨在清零的时刻上，可能漏判'),
    ],
    wrong: [
      bilingual('Its memory grows with the traffic', '占用的内存会随流量增长'),
      bilingual('Old successes water the rate down for ever', '很久以前的成功会一直稀释失败率'),
    ],
    why: bilingual(
      'A reset cuts a burst in two, and each half looks harmless. Never forgetting is the fault of an all-time counter.',
      '清零会把一波故障切成两半，两边看都不严重。被历史数据稀释，是全量累计的毛病。',
    ),
    run: { question: 'why-sliding', proof: 1 },
    step: ['sliding-window', 4],
  },
  {
    id: 'ring-update',
    follows: 'window-edge',
    kind: 'order',
    spot: bilingual('Updating the ring in O(1)', '环形缓冲区的 O(1) 更新'),
    ask: bilingual(
      'A full ring buffer gets a new result. How do you judge the rate without a loop?',
      '环形缓冲区已经写满，又来了一个结果。不遍历，怎么完成判断？',
    ),
    right: [
      bilingual('Move the pointer to the oldest slot', '指针移到最旧的槽位'),
      bilingual('Take that slot’s result off the total', '从汇总值里减掉这个槽位'),
      bilingual('Overwrite it, and add the new result', '写入新结果，并加进汇总值'),
      bilingual('Compare the rate with the threshold', '用失败率和阈值比较'),
    ],
    wrong: [],
    why: bilingual(
      'The window keeps a running total: old total − what leaves + what enters. Subtract before you overwrite, or the old result is lost.',
      '窗口维护着汇总值：原值 − 移出的 + 新增的。要先减再覆盖，否则旧结果就找不到了。',
    ),
    run: { question: 'failure-rate' },
    step: ['ring-buffer', 3],
  },
];
