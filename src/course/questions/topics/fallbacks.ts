import { bilingual } from '../../../i18n/text';
import { setService, type ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { FallbackKind } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { resilience4j } from '../../sources/source';
import type { Question } from '../question';
import { outage, withTraffic } from '../runs';

function fallingBack(name: string, kind: FallbackKind): ScenarioDraft {
  return withTraffic(smallBreaker(), outage(2000, 9000), { name, guards: { fallback: { kind } } });
}

const MICROMETER = resilience4j('micrometer', 'micrometer/tagged/AbstractCircuitBreakerMetrics');

const DURING_OUTAGE = {
  from: 1000,
  at: 8200,
  parts: ['flow', 'users'],
  highlight: 'flow',
} as const;

export const FALLBACKS: readonly Question[] = [
  {
    id: 'choose-a-fallback',
    rank: 'must',
    keywords:
      'graceful degradation, strategies, what happens when it is open, 服务降级 降级策略 降级方案 熔断后怎么处理',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'What should the fallback return?',
        short:
          'The business decides. A product page: cached data, marked stale. Recommendations or comments: an empty list. An SMS: queue it. A payment or an order: an honest failure.',
        deeper:
          'Ask what a wrong answer would cost. A read can be old or missing; a write can be late, but must not be invented. The fallback runs for failed calls as well as rejected ones, so it fires while the breaker is still CLOSED.',
      },
      {
        ask: '降级逻辑应该返回什么？',
        short:
          '看业务。商品详情返回缓存，并标明可能过期；推荐、评论返回空列表；短信放进队列稍后补发；支付、下单就如实返回失败。',
        deeper:
          '先想清楚答错的代价。读操作可以旧一点、少一点；写操作可以晚一点，但不能编造。另外，不只是被熔断的请求，调用失败的请求也会走降级，所以 CLOSED 时降级同样会触发。',
      },
    ),
    sources: [RESILIENCE4J.breakerAspect, RESILIENCE4J.fallbackMethod],
    proofs: [
      {
        ...DURING_OUTAGE,
        label: bilingual('Product page: cache', '商品详情：缓存'),
        run: fallingBack('catalog', 'cache'),
        facts: { state: 'OPEN', degraded: 13, errors: 0 },
        look: bilingual(
          'The service is down. 13 users got a cached page, and nobody saw an error.',
          '下游挂了。13 个用户看到的是缓存页面，没有人看到报错。',
        ),
      },
      {
        ...DURING_OUTAGE,
        label: bilingual('SMS: queue', '短信：队列'),
        run: fallingBack('sms', 'queue'),
        facts: { state: 'OPEN', backlog: 13, errors: 0 },
        look: bilingual(
          '13 messages are waiting in the queue. Play on: they go out once the service is back.',
          '13 条短信在队列里等着。继续播放，下游恢复后它们会陆续发出。',
        ),
      },
    ],
  },
  {
    id: 'fallback-success',
    rank: 'common',
    keywords: 'idempotent, consistency, 幂等 数据一致性',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'May a fallback return success?',
        short:
          'For a read, a harmless stand-in is fine. For a payment or an order, never: you would ship goods that nobody paid for.',
        deeper:
          'Return a clear failure, or “pending” if you have really stored the job. A timeout is the hard case, because the charge may have gone through. Use an idempotency key, ask the provider for the result, and reconcile.',
      },
      {
        ask: '降级可以直接返回成功吗？',
        short: '读接口返回无害的兜底数据没问题。支付、下单绝对不行：钱没收到，货却发出去了。',
        deeper:
          '要么明确返回失败，要么在任务确实落库之后返回“处理中”。最难的是超时，因为钱可能已经扣了：要靠幂等键、主动查单和对账来保证最终一致。',
      },
    ),
    proofs: [
      {
        ...DURING_OUTAGE,
        label: bilingual('Fake a success', '伪造成功'),
        run: fallingBack('payments', 'fake'),
        facts: { faked: 13, errors: 0 },
        look: bilingual(
          'No errors anywhere, and 13 customers were told “paid” when no money moved.',
          '一个报错都没有，但有 13 个用户看到了“支付成功”，其实一分钱也没扣。',
        ),
      },
      {
        ...DURING_OUTAGE,
        label: bilingual('Fail honestly', '如实失败'),
        run: fallingBack('payments', 'error'),
        facts: { faked: 0, errors: 13 },
        look: bilingual(
          'The same 13 customers see an error and can pay later. The books are right.',
          '同样的 13 个用户看到支付失败，可以稍后再试，账是对的。',
        ),
      },
    ],
  },
  {
    id: 'fallback-cascade',
    rank: 'common',
    keywords: 'the fallback fails, cache outage, Redis, 降级失败 缓存雪崩',
    kind: 'mistake',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'If the service is down, the fallback can just query the database.',
        short:
          'Then the database gets all of that traffic at once, and may be next to fall. A fallback should be local and cheap.',
        deeper:
          'A backup is rarely sized for the full load, and the fallback runs outside the breaker. In Resilience4j nothing guards it, and Hystrix only limits how many run at once. If it must make a remote call, give that call its own timeout, breaker and limit, with a constant as the last resort.',
      },
      {
        ask: '下游挂了，降级逻辑直接查数据库就行。',
        short: '那全部流量会瞬间压到数据库上，下一个倒下的就是它。降级逻辑应该尽量本地、轻量。',
        deeper:
          '备用链路很少按全量流量来准备，而降级逻辑在熔断器之外执行：Resilience4j 不给它任何保护，Hystrix 也只限制它的并发数。实在要远程调用，就给它单独配超时、熔断和限流，最后再用一个固定值兜底。',
      },
    ),
    sources: [RESILIENCE4J.breakerAspect],
    proofs: [
      {
        run: {
          durationMs: 20_000,
          caller: { threads: 12 },
          dependencies: [
            {
              name: 'catalog',
              traffic: steady(12),
              service: { latencyMs: 300 },
              guards: { fallback: { kind: 'dependency', target: 1 } },
            },
            { name: 'database', service: { latencyMs: 500, capacity: 3 }, breaker: null },
          ],
          breakers: [smallBreaker()],
          actions: [setService(2000, 'down')],
        },
        from: 1000,
        at: 7000,
        highlight: 'flow',
        facts: { state: 'OPEN', busyThreads: 12, neighbour: { working: 12 } },
        look: bilingual(
          'The breaker is OPEN, as it should be. Yet all 12 threads are taken, waiting on a database that can work on 3 calls at once.',
          '熔断器已经进入 OPEN，可 12 个线程还是全被占满，都在等只能同时处理 3 个请求的数据库。',
        ),
      },
    ],
  },
  {
    id: 'what-to-monitor',
    rank: 'common',
    keywords: 'monitoring, metrics, alerts, Prometheus, Grafana, Actuator, 可观测性 指标 告警',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'What do you monitor?',
        short:
          'State changes, the failure and slow-call rates, rejected calls, and how often each fallback fires. Alert when it opens.',
        deeper:
          'A good fallback hides an outage from your error rate, so count fallbacks apart from successes. Resilience4j publishes events (`onStateTransition`) and Micrometer metrics for each breaker. Watch too for one that flaps, and for one that stays in HALF_OPEN.',
      },
      {
        ask: '熔断上线后要监控什么？',
        short:
          '状态变化、失败率、慢调用比例、被拒绝的请求数，还有每种降级触发了多少次。一熔断就告警。',
        deeper:
          '降级做得越好，接口错误率上越看不出故障，所以降级次数要和成功数分开统计。Resilience4j 会为每个熔断器发布事件（`onStateTransition`）和 Micrometer 指标。还要留意两种情况：状态来回抖动，以及长时间停在 HALF_OPEN。',
      },
    ),
    sources: [RESILIENCE4J.decorators, MICROMETER],
    proofs: [
      {
        ...DURING_OUTAGE,
        run: fallingBack('recommendations', 'empty'),
        highlight: 'users',
        facts: { state: 'OPEN', degraded: 13, errors: 0 },
        look: bilingual(
          'Users have seen no error, so an error-rate alert stays silent. The only signs are OPEN and 13 fallbacks.',
          '用户没有看到任何报错，错误率告警不会响。仅有的线索是 OPEN 状态和 13 次降级。',
        ),
      },
    ],
  },
];
