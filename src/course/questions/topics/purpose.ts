import { bilingual } from '../../../i18n/text';
import { smallBreaker } from '../../../scenario/presets/building-blocks';
import { READ_TIMEOUT } from '../../../scenario/presets/system-presets';
import type { Question } from '../question';
import { outage, sharedThreads, SURGE_THEN_OUTAGE, withTraffic } from '../runs';

export const PURPOSE: readonly Question[] = [
  {
    id: 'why-a-breaker',
    rank: 'must',
    keywords:
      'what is a circuit breaker, why do we need one, purpose, benefits, circuit breaker pattern, microservices, fail fast, how it works, thread exhaustion, 什么是熔断 原理 作用 服务雪崩 雪崩效应 线程耗尽',
    lesson: 'why',
    text: bilingual(
      {
        ask: 'What problem does a circuit breaker solve?',
        short:
          'Cascading failure. A slow dependency holds the caller’s threads until healthy endpoints have none left. A breaker sees the trouble and fails those calls fast.',
        deeper:
          'Threads in use = calls per second × seconds per call. At 100 calls a second, 50 ms needs 5 threads and 5 s needs 500. So slow is more dangerous than down: a refused connection at least gives its thread back. The service gains too, because it gets some quiet in which to recover.',
      },
      {
        ask: '熔断器解决什么问题？',
        short:
          '防止级联故障，也就是雪崩。下游一慢，调用方的线程全被占住，连正常的接口也没线程可用。熔断器发现异常后，让这些调用快速失败。',
        deeper:
          '占用的线程数 = QPS × 单次耗时。同样是 100 QPS，耗时 50 ms 只占 5 个线程，耗时 5 s 就要 500 个。所以“慢”比“挂”更危险：连接被拒，线程至少能马上释放。熔断对下游也有好处：没有流量压着，才缓得过来。',
      },
    ),
    proofs: [
      {
        label: bilingual('No breaker', '没有熔断器'),
        run: sharedThreads(null),
        from: 1000,
        at: 9200,
        parts: ['flow', 'users'],
        facts: { state: null, busyThreads: 12, neighbour: { failed: 0, rejectedByThreads: 9 } },
        look: bilingual(
          'Slow recommendations hold all 12 threads. Checkout is healthy, yet 9 of its calls found no thread.',
          '推荐服务变慢，占满了 12 个线程。结算服务本身没问题，却有 9 次调用拿不到线程。',
        ),
      },
      {
        label: bilingual('Timeout and breaker', '超时 + 熔断'),
        run: sharedThreads(smallBreaker(), { timeout: READ_TIMEOUT }),
        from: 1000,
        at: 8100,
        parts: ['flow', 'users'],
        facts: { state: 'OPEN', busyThreads: 1, neighbour: { rejected: 0, failed: 0 } },
        look: bilingual(
          'Recommendations are slow, but the breaker is OPEN. So only 1 thread is busy, and checkout has not lost a call.',
          '推荐服务很慢，但熔断器处于 OPEN，所以整个线程池只有 1 个线程在忙，结算调用一次都没丢。',
        ),
      },
    ],
  },
  {
    id: 'repairs-nothing',
    rank: 'common',
    keywords: 'root cause, self-healing, 止损 根因 自愈',
    kind: 'mistake',
    lesson: 'why',
    text: bilingual(
      {
        ask: 'Once the breaker opens, the fault is dealt with.',
        short:
          'It only limits the damage. A breaker is the fuse box, not the electrician: the service is still broken and users still go without it.',
        deeper:
          'An opening should raise an alert, and someone still has to find the cause. The breaker even hides the fault: latency falls and the service’s error log goes quiet, because hardly any calls reach it.',
      },
      {
        ask: '熔断了，故障就算处理完了。',
        short: '熔断只管止损，不管修复：下游还是坏的，用户还是用不了这个功能。',
        deeper:
          '一熔断就应该告警，根因还得有人去查。熔断甚至会掩盖故障：请求基本到不了下游，接口耗时降了，下游的错误日志也少了，看上去像是好了。',
      },
    ),
    proofs: [
      {
        run: withTraffic(smallBreaker(), outage(0)),
        at: 18_000,
        parts: ['flow', 'users'],
        facts: { state: 'OPEN', openings: 3, succeeded: 0 },
        look: bilingual(
          'It has opened 3 times and not one call has succeeded. The service stays down until somebody fixes it.',
          '已经熔断了 3 次，没有一次调用成功。没人去修，下游就一直是坏的。',
        ),
      },
    ],
  },
  {
    id: 'break-degrade-limit',
    rank: 'must',
    keywords: 'difference, rate limiter, fallback, 区别 服务降级 服务熔断 服务限流',
    lesson: 'rate-limit',
    text: bilingual(
      {
        ask: 'How do circuit breaking, degrading and rate limiting differ?',
        short:
          'A rate limiter guards the way in, by volume. A breaker guards the way out, by the dependency’s health. Degrading is what you serve instead when either says no.',
        deeper:
          'The limiter saves you from your callers; the breaker saves you from what you call. A limiter passes every call to a dead service as long as the rate is low, and a breaker passes a whole surge until calls start to fail, so you need both. Degrading can also be planned: switch recommendations off before a big sale.',
      },
      {
        ask: '熔断、降级、限流有什么区别？',
        short:
          '限流管入口，看的是流量大小；熔断管出口，看的是下游是否健康；降级是请求被拦下或失败之后，拿什么来兜底。',
        deeper:
          '限流防的是自己被上游压垮，熔断防的是自己被下游拖垮。只要流量不大，限流器会把请求照样放给已经挂掉的下游；只要还没出错，熔断器会把流量洪峰全部放过去。所以两个都要有。降级也可以主动做，比如大促前先停掉推荐。',
      },
    ),
    proofs: [
      {
        label: bilingual('A surge', '流量突增'),
        run: SURGE_THEN_OUTAGE,
        from: 1000,
        at: 7000,
        parts: ['flow', 'users'],
        facts: { path: ['CLOSED'], rejectedByRateLimiter: 74, failed: 0 },
        look: bilingual(
          '20 calls a second against a limit of 5. The limiter has turned away 74. Nothing fails, so the breaker stays CLOSED.',
          '每秒来 20 个请求，限流阈值是 5，已经拦下 74 个。下游没有出错，熔断器一直是 CLOSED。',
        ),
      },
      {
        label: bilingual('An outage', '下游故障'),
        run: SURGE_THEN_OUTAGE,
        from: 10_000,
        at: 16_000,
        parts: ['flow', 'users'],
        facts: { state: 'OPEN', rejectedByBreaker: 10, rejectedByRateLimiter: 89 },
        look: bilingual(
          '3 calls a second is under the limit, so the limiter passes them all; its 89 rejections date from an earlier surge. It is the breaker, now OPEN, that keeps them from the dead service.',
          '每秒 3 个请求，没到限流阈值，限流器全部放行（它拒绝的 89 个来自之前的流量突增）。把请求挡在故障服务之外的，是已经 OPEN 的熔断器。',
        ),
      },
    ],
  },
];
