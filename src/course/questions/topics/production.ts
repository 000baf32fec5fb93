import { bilingual } from '../../../i18n/text';
import { breakerDraft, setService, type ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { Question } from '../question';
import { outage, withTraffic, type DependencyDraft } from '../runs';

function commentsAndPayments(paymentsBreaker: string): ScenarioDraft {
  const service = { latencyMs: 400 };
  return {
    durationMs: 15_000,
    dependencies: [
      { name: 'comments', traffic: steady(5), service, breaker: 'backend' },
      { name: 'payments', traffic: steady(2), service, breaker: paymentsBreaker },
    ],
    breakers: [...new Set(['backend', paymentsBreaker])].map((name) => smallBreaker({}, name)),
    actions: [setService(2000, 'down')],
  };
}

/** One call in five fails on a normal day, and the service goes down at 40 s. */
function noisyThenDown(size: number): ScenarioDraft {
  const breaker = smallBreaker({
    slidingWindowSize: size,
    minimumNumberOfCalls: Math.min(size, 20),
    waitDurationInOpenStateMs: 2000,
  });
  const dependency = { traffic: steady(5), service: { latencyMs: 400, errorPercent: 20 } };
  return withTraffic(breaker, outage(40_000), dependency, 65_000);
}

/** The service is back at 5 s, but can work on only 4 calls at once. */
function weakAfterOutage(guards: DependencyDraft['guards']): ScenarioDraft {
  const breaker = smallBreaker({ waitDurationInOpenStateMs: 3000 });
  const actions = [setService(0, 'down'), setService(5000, 'healthy')];
  const dependency = { traffic: steady(30), service: { latencyMs: 400, capacity: 4 }, guards };
  return withTraffic(breaker, actions, dependency, 30_000);
}

export const PRODUCTION: readonly Question[] = [
  {
    id: 'tuning',
    rank: 'must',
    keywords: 'threshold, configure, parameters, tune, 阈值怎么设置 配置 调优',
    lesson: 'tuning',
    text: bilingual(
      {
        ask: 'How do you choose the settings?',
        short:
          'From each dependency’s own numbers. Traffic gives the window and the minimum, the normal error rate gives the threshold, and the recovery time gives the wait.',
        deeper:
          'A small window flaps on noise and a large one lags behind an outage. Keep the threshold well above the normal error rate, the slow limit above the normal 99th percentile and below the timeout, and the minimum within reach at night. Then break the dependency on purpose and watch.',
      },
      {
        ask: '熔断参数怎么定？',
        short:
          '按每个下游的真实数据来定：窗口和最小调用数看流量，阈值看平时的错误率，冷却时间看它多久能恢复。',
        deeper:
          '窗口太小，偶发错误就让状态来回抖动；窗口太大，真出故障又反应迟钝。阈值要明显高于平时的错误率；慢调用阈值要高于正常的 P99、低于超时时间；最小调用数要保证低峰期也凑得够。最后用故障演练验证。',
      },
    ),
    proofs: [
      {
        label: bilingual('Window 4', '窗口 4'),
        run: noisyThenDown(4),
        from: 30_000,
        at: 39_900,
        highlight: 'timeline',
        facts: { openings: 5 },
        look: bilingual(
          'An ordinary day, with 20% errors. Look at the timeline: it has opened 5 times before any outage.',
          '平常的一天，错误率 20%。看时间轴：真正的故障还没来，已经熔断了 5 次。',
        ),
      },
      {
        label: bilingual('Window 30', '窗口 30'),
        run: noisyThenDown(30),
        from: 38_000,
        at: 44_000,
        facts: { path: ['CLOSED', 'OPEN'], since: 42 },
        look: bilingual(
          'With a window of 30, 20% errors raise no false alarm in this short run. Then the service goes down, and it is soon OPEN, at 42 s.',
          '窗口为 30 时，这一小段时间里 20% 的错误率没有造成误判。随后下游宕机，很快就在 42 s 进入 OPEN。',
        ),
      },
      {
        label: bilingual('Window 200', '窗口 200'),
        run: noisyThenDown(200),
        from: 48_000,
        at: 57_000,
        facts: { path: ['CLOSED', 'OPEN'], since: 55.4 },
        look: bilingual(
          'No false alarm either, but the same outage did not make it OPEN until 55.4 s.',
          '同样没有误判，但同一次故障，拖到 55.4 s 才进入 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'defaults',
    rank: 'common',
    keywords: 'never opens, default values, 不生效 不熔断 默认值',
    kind: 'mistake',
    lesson: 'tuning',
    text: bilingual(
      {
        ask: 'The defaults are good enough.',
        short:
          'Resilience4j’s defaults suit a busy service. It judges nothing until it has 100 calls, stays OPEN for 60 s at a time, and counts a call as slow only after 60 s.',
        deeper:
          'The classic accident is to switch to a 10 s time window and leave the minimum at 100. Below 10 calls a second that window can never hold enough, so the breaker never opens. Check that your quietest traffic × the window is above the minimum.',
      },
      {
        ask: '用默认配置就够了。',
        short:
          'Resilience4j 的默认值是给高流量服务准备的：攒够 100 次调用才判断，一熔断就是 60 s，耗时不超过 60 s 都不算慢调用。',
        deeper:
          '最典型的事故：改成 10 s 的时间窗口，却没改最小调用数 100。只要 QPS 低于 10，窗口里永远凑不够，熔断器就永远不会触发。上线前算一下：低峰 QPS × 窗口秒数，是否大于最小调用数。',
      },
    ),
    sources: [RESILIENCE4J.config, RESILIENCE4J.metrics],
    proofs: [
      {
        run: withTraffic(
          breakerDraft('resilience4j', { slidingWindowType: 'TIME_BASED', slidingWindowSize: 10 }),
          outage(0),
          { traffic: steady(5) },
        ),
        from: 9000,
        at: 15_900,
        highlight: 'gate',
        facts: { path: ['CLOSED'], failed: 77, succeeded: 0, calls: 50 },
        look: bilingual(
          'All 77 calls have failed. The window never holds more than 50, short of the default minimum, so it is still CLOSED.',
          '77 次调用全部失败。窗口里最多只有 50 次，到不了默认的最小调用数，所以还是 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'shared-name',
    rank: 'common',
    keywords: 'granularity, per endpoint, per service, 熔断粒度 接口级 服务级',
    kind: 'mistake',
    lesson: 'spring-cloud',
    text: bilingual(
      {
        ask: 'One breaker can guard all our outgoing calls.',
        short:
          'The same name means the same window and the same state. A failing minor endpoint then cuts off a vital one. Give each thing that can fail on its own a breaker of its own.',
        deeper:
          'It goes wrong the other way too: a busy healthy endpoint waters down a quiet broken one, and the breaker never opens. Share a config, not a name. The state also lives in each process’s memory, so every instance of your service decides for itself.',
      },
      {
        ask: '所有下游调用共用一个熔断器就行。',
        short:
          '名字相同，就是同一个窗口、同一个状态。边缘接口一出错，核心接口也跟着被熔断。凡是可能单独出故障的，都该有自己的熔断器。',
        deeper:
          '反过来也会出问题：流量大的健康接口会稀释小接口的失败率，该熔断时不熔断。可以共用配置，不要共用名字。另外，状态保存在进程内存里，你的每个实例都是各自判断的。',
      },
    ),
    sources: [RESILIENCE4J.registry],
    proofs: [
      {
        label: bilingual('One name', '共用名字'),
        run: commentsAndPayments('backend'),
        from: 1000,
        at: 7700,
        highlight: 'flow',
        facts: { state: 'OPEN', neighbour: { failed: 0, rejectedByBreaker: 9 } },
        look: bilingual(
          'Only comments is down, yet the shared breaker is OPEN and has {rejected:rejected} 9 good payments.',
          '挂的只是评论服务，共用的熔断器却进入 OPEN，{rejected:拒绝}了 9 笔正常的支付。',
        ),
      },
      {
        label: bilingual('A name each', '各用各的'),
        run: commentsAndPayments('payments'),
        from: 1000,
        at: 7700,
        highlight: 'flow',
        facts: { state: 'OPEN', neighbour: { path: ['CLOSED'], rejected: 0 } },
        look: bilingual(
          'The breaker for comments is OPEN. The one for payments is CLOSED and has rejected nothing.',
          '评论的熔断器是 OPEN，支付的熔断器是 CLOSED，一笔都没拒绝。',
        ),
      },
    ],
  },
  {
    id: 'flapping',
    rank: 'common',
    keywords:
      'oscillate, ramp up, gradual recovery, slow start, warm-up, 抖动 反复熔断 频繁熔断 逐步放量 灰度恢复 预热',
    lesson: 'half-open',
    text: bilingual(
      {
        ask: 'Why does it flap after recovery, and how do you ramp?',
        short:
          'A few probes prove only that the service can take a few calls. Closing then sends it everything, it falls over, and the breaker opens again.',
        deeper:
          'The breaker has no ramp, so put one beside it: a rate limit that rises in steps, Sentinel’s warm-up, or slow start in the load balancer. Adaptive throttling ramps by itself. Lengthen the wait after each failed round, and use enough probes to mean something. If it flaps on a normal day instead, the window is too small or the threshold too near the usual error rate.',
      },
      {
        ask: '恢复之后为什么会反复熔断？怎么逐步放量？',
        short:
          '几个探测通过，只能说明下游扛得住这几个请求。熔断器一关闭，全量流量压过去，下游又被打挂，于是再次熔断。',
        deeper:
          '熔断器本身不会爬坡，要另外配：分档调高的限流、Sentinel 的 Warm Up，或者负载均衡的慢启动。自适应熔断则天然是逐步恢复的。还可以让冷却时间逐轮加长，并保证探测数量有代表性。如果没有故障也来回抖动，那是窗口太小，或者阈值离平时的错误率太近。',
      },
    ),
    proofs: [
      {
        label: bilingual('Everything at once', '一次全放'),
        run: weakAfterOutage({ timeout: { durationMs: 1000 } }),
        from: 15_000,
        at: 29_000,
        parts: ['flow', 'users'],
        facts: { openings: 7, succeeded: 64 },
        look: bilingual(
          'The service is back, but too weak for 30 calls a second. The breaker has opened 7 times, and 64 calls have succeeded.',
          '下游恢复了，但扛不住每秒 30 个请求。已经熔断 7 次，成功的调用只有 64 次。',
        ),
      },
      {
        label: bilingual('With a rate limit', '加上限流'),
        run: weakAfterOutage({
          timeout: { durationMs: 1000 },
          rateLimiter: { placement: 'entry', limit: 4, periodMs: 500, maxWaitMs: 0 },
        }),
        from: 15_000,
        at: 29_000,
        parts: ['flow', 'users'],
        facts: { state: 'CLOSED', succeeded: 171 },
        look: bilingual(
          'A limit holds the traffic to what the service can take. It stays CLOSED after the outage, and 171 calls have succeeded.',
          '限流把流量控制在下游能承受的范围内。恢复后一直保持 CLOSED，成功了 171 次。',
        ),
      },
    ],
  },
  {
    id: 'prevent-cascade',
    rank: 'must',
    keywords:
      'high availability, fault tolerance, resilience patterns, stop a cascade, 服务雪崩 解决方案 如何防止 避免 高可用 高并发 容错 系统稳定性',
    lesson: 'bulkheads',
    text: bilingual(
      {
        ask: 'How do you keep one failure from cascading?',
        short:
          'Five guards, each for its own gap: a timeout on every call, a bulkhead for each dependency, a breaker, a fallback, and a rate limit at the way in.',
        deeper:
          'Go by cause. Too much traffic: limit it, and scale. A slow dependency: the timeout ends each wait, the bulkhead caps the threads, and the breaker stops the calls. Retries that multiply: backoff and a budget. A cache that expires all at once is another kind of avalanche: spread the expiry times and let one caller rebuild each key. Then move what can wait onto a queue, and rehearse the failure.',
      },
      {
        ask: '服务雪崩怎么解决？',
        short:
          '五种手段各管一段：每个调用都设超时，每个下游做隔离，再加上熔断、降级，以及入口限流。',
        deeper:
          '按成因来答。流量太大：限流、扩容。下游变慢：超时结束等待，隔离限制线程，熔断停止调用。重试放大：退避加重试预算。缓存集中失效是另一回事，叫缓存雪崩：要打散过期时间，同一个 key 只让一个请求回源。最后，能异步的走消息队列，并定期做故障演练。',
      },
    ),
    proofs: [],
  },
  {
    id: 'planned-degrading',
    rank: 'common',
    keywords:
      'big sale, peak, feature flag, kill switch, load shedding, Black Friday, 大促 双十一 秒杀 主动降级 手动降级 降级开关 预案',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'How do you degrade on purpose before a big sale?',
        short:
          'Rank the features beforehand, put a switch on each that is not core, and turn those off before the peak. Ordering and payment get the capacity.',
        deeper:
          'A breaker reacts after calls have failed; a planned switch acts before. Keep the switches in a config centre, so that they need no release. Go in levels: recommendations and comments off, then reads from cache, then writes that can wait onto a queue. Load-test to find the limits, rehearse each switch, and agree who throws it and when. Turn things back on one at a time.',
      },
      {
        ask: '大促之前，怎么做主动降级？',
        short: '提前给功能分级，非核心功能都加上开关，高峰到来前关掉，把资源留给下单和支付。',
        deeper:
          '熔断是出了问题之后被动触发，预案是提前主动执行。开关放在配置中心，不用发版就能生效。降级要分档：先停推荐、评论，再让读请求只走缓存，最后把不急的写请求改成异步。限流阈值靠压测来定；每个开关都要演练过，并约定好谁来执行、什么条件下执行。结束后逐个恢复。',
      },
    ),
    proofs: [],
  },
  {
    id: 'how-to-test',
    rank: 'common',
    keywords:
      'testing, unit test, chaos engineering, fault injection, verify, 测试 验证 单元测试 故障演练 混沌工程 压测',
    lesson: 'tuning',
    text: bilingual(
      {
        ask: 'How do you test a breaker?',
        short:
          'At three levels: the rules with a fake clock, the wiring against a stub that fails and hangs, and the settings by breaking the dependency under real load.',
        deeper:
          'The library’s state machine is seldom what is wrong; your wiring is. So check that the stub stops getting calls once it opens, that a business error does not count, that a hang ends in a timeout, that the fallback is right, and that it closes again. Check that the alert fires. In Resilience4j, METRICS_ONLY tries new settings in production without rejecting anyone.',
      },
      {
        ask: '熔断怎么测试？',
        short:
          '分三层：用假时钟做单元测试，验证规则；用会报错、会卡住的桩服务做集成测试，验证接入；在真实流量下做故障演练，验证参数。',
        deeper:
          '出问题的很少是框架的状态机，多半是接入方式。所以要确认：熔断后桩服务确实收不到请求，业务异常不计入，卡住的调用会超时，降级结果正确，之后能自动恢复，告警也确实发出来了。Resilience4j 还可以先用 METRICS_ONLY 在线上观察新参数，不会拒绝任何请求。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine],
    proofs: [],
  },
];
