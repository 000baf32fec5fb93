import type { ComparisonId } from '../../../scenario/presets/comparisons';
import { bilingual } from '../../../i18n/text';

/** `watch` is in the prose markup. */
export const comparisonText = bilingual<Record<ComparisonId, { title: string; watch: string }>>(
  {
    'three-libraries': {
      title: 'Three libraries, one outage',
      watch:
        'All three have a threshold of 50% and a minimum of 10 calls. Resilience4j is first, Hystrix waits for its next snapshot, and Sentinel forgets every failure when its bucket empties at 10 s. Then see which one has no HALF_OPEN.',
    },
    'at-the-threshold': {
      title: 'Exactly at the threshold',
      watch:
        'Five of the first ten calls fail, and every threshold is 50%. Resilience4j and Hystrix open at **≥**. Sentinel needs **>**, so it never opens.',
    },
    'thin-traffic': {
      title: 'Count or time window in thin traffic',
      watch:
        'One call comes every 2 s, and both lanes need 8 calls to judge. Ten seconds never hold more than 5, so the time window stays CLOSED even at 100% failures.',
    },
    'window-kinds': {
      title: 'All-time, fixed or sliding window',
      watch:
        'The first outage straddles the fixed window’s reset at 10 s, and only the sliding window catches it. In the second, old successes hold the all-time rate down far longer.',
    },
    'sentinel-strategies': {
      title: 'Sentinel’s three strategies',
      watch:
        'The service turns slow at 4 s, fails one call in four from 18 s, and goes down at 35 s. Only the slow ratio sees the first and only the error count opens on the second. The slow ratio misses the third.',
    },
    'window-sizes': {
      title: 'A small window or a large one',
      watch:
        'The service always fails 15% of its calls, and goes down at 28 s. A window of 5 opens at once, but on bad luck too. A window of 100 ignores the noise and lets more failures through.',
    },
    'streak-or-rate': {
      title: 'A streak or a rate',
      watch:
        'From 5 s half of the calls fail. The rate opens, but successes keep ending gobreaker’s streak, and six in a row would take luck. When the service dies at 34 s, the streak is the quicker.',
    },
    'cliff-or-ramp': {
      title: 'A cliff or a ramp',
      watch:
        'The service comes back at 15 s, too weak for all the traffic until 45 s. Three probes pass, Resilience4j lets everything in, and it has to open again. go-zero lets traffic back by degrees and serves more users, at the price of more failures.',
    },
    cascade: {
      title: 'A cascade, with and without protection',
      watch:
        'Recommendations turns slow and takes every thread, so healthy checkout starves. A breaker alone learns nothing until calls return, twelve seconds later. With a read timeout it opens in about two.',
    },
    bulkheads: {
      title: 'Semaphore or thread-pool bulkhead',
      watch:
        'Either bulkhead keeps checkout alive. Watch the caller’s threads: behind the semaphore, slow calls still hold six of them. The pool runs them on its own threads, and queues four more.',
    },
    'one-bad-shard': {
      title: 'One bad shard',
      watch:
        'Each of four hosts holds a shard, and one is down from 5 s to 35 s. A breaker for the whole service rejects calls to the healthy three too, and serves fewer users than none. One for each host cuts off only the bad one.',
    },
    'retry-chain': {
      title: 'Retries along a chain',
      watch:
        'The database is down from 8 s to 20 s. Three attempts at each of three hops turn one call into 27. A budget stops the retries once successes stop paying for them.',
    },
  },
  {
    'three-libraries': {
      title: '三个库，同一场故障',
      watch:
        '三者的失败率阈值都是 50%，最小调用数都是 10。Resilience4j 最先熔断，Hystrix 要等下一次快照，Sentinel 的桶在第 10 秒清零，之前的失败全部作废。再看看谁没有 HALF_OPEN。',
    },
    'at-the-threshold': {
      title: '恰好等于阈值',
      watch:
        '前十次调用失败五次，阈值都是 50%。Resilience4j 和 Hystrix 用 **≥** 判断，于是熔断；Sentinel 用 **>**，始终不熔断。',
    },
    'thin-traffic': {
      title: '低流量下的计数窗口与时间窗口',
      watch:
        '每 2 秒才有一次调用，两边的最小调用数都是 8。10 秒内最多只有 5 次调用，所以即使全部失败，时间窗口也保持 CLOSED。',
    },
    'window-kinds': {
      title: '全量累计、固定窗口与滑动窗口',
      watch:
        '第一场故障横跨固定窗口在第 10 秒的清零点，只有滑动窗口发现了它。第二场故障中，累计失败率被过去的成功稀释，迟迟到不了阈值。',
    },
    'sentinel-strategies': {
      title: 'Sentinel 的三种熔断策略',
      watch:
        '服务在第 4 秒变慢，第 18 秒起四分之一的调用失败，第 35 秒宕机。第一段只有慢调用比例会熔断，第二段只有异常数会熔断，第三段慢调用比例毫无反应。',
    },
    'window-sizes': {
      title: '小窗口与大窗口',
      watch:
        '服务平时就有 15% 的调用失败，第 28 秒宕机。大小为 5 的窗口反应快，但运气不好时也会误熔断；大小为 100 的窗口不受噪声干扰，但会放过更多失败。',
    },
    'streak-or-rate': {
      title: '连续失败与失败率',
      watch:
        '第 5 秒起一半的调用失败。按失败率判断的会熔断；gobreaker 的连续失败总被成功打断，凑够六次全看运气。第 34 秒下游彻底宕机，这时连续失败反应更快。',
    },
    'cliff-or-ramp': {
      title: '一次全放与逐步放量',
      watch:
        '下游在第 15 秒恢复，但到第 45 秒之前都扛不住全部流量。三个探测一通过，Resilience4j 就全量放行，只好再次熔断；go-zero 逐步放量，服务了更多用户，代价是放过的失败也更多。',
    },
    cascade: {
      title: '雪崩：有保护与无保护',
      watch:
        '推荐服务变慢后占满所有线程，健康的结算服务也被拖垮。只有熔断器时，要等 12 秒后调用返回才有数据可判断；加上读超时，约 2 秒就能熔断。',
    },
    bulkheads: {
      title: '信号量隔离与线程池隔离',
      watch:
        '两种隔离都保住了结算服务。注意调用方线程：信号量隔离下，慢调用仍占着其中六个；线程池隔离改用自己的线程执行，还能再排队四个。',
    },
    'one-bad-shard': {
      title: '只坏了一个分片',
      watch:
        '四个节点各存一个分片，其中一个在 5 s 到 35 s 宕机。整个服务共用一个熔断器，会连健康的三个分片一起拒绝，成功率还不如不熔断。按节点熔断，只会切断坏的那个。',
    },
    'retry-chain': {
      title: '调用链上的重试放大',
      watch:
        '数据库在 8 s 到 20 s 宕机。三层调用每层尝试三次，一个请求就放大成 27 个。加上重试预算后，没有成功来补充令牌，重试很快就停了。',
    },
  },
);
