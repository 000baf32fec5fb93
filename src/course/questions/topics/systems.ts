import { bilingual } from '../../../i18n/text';
import type { BreakerDraft, ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import { SYSTEM_PRESETS } from '../../../scenario/presets/system-presets';
import { RELATED } from '../../sources/related';
import type { Question } from '../question';
import { withTraffic } from '../runs';

function brownout(breaker: BreakerDraft | null): ScenarioDraft {
  const dependency = { traffic: steady(5), service: { latencyMs: 200, errorPercent: 30 } };
  return withTraffic(breaker, [], dependency);
}

export const SYSTEMS: readonly Question[] = [
  {
    id: 'shared-state',
    rank: 'common',
    keywords:
      'distributed, cluster, fleet, replicas, pods, Redis, 分布式熔断 集群 多实例 多节点 状态同步 共享',
    lesson: 'fleet',
    text: bilingual(
      {
        ask: 'Is the breaker’s state shared between instances?',
        short:
          'Usually not. Each instance counts its own calls in memory, so they open at different moments, and one with thin traffic may never reach its minimum.',
        deeper:
          'That is by choice. A shared store puts a network call, and one more thing that can fail, before every request, and lets one instance’s bad network cut off all the others. The price is that probes add up: 50 instances with 10 permits send 500. So keep permits few, add jitter to the wait, and size the minimum for one instance’s traffic. Share rules and metrics instead. A global quota does need a shared counter, but that is rate limiting.',
      },
      {
        ask: '多个实例之间，熔断状态是共享的吗？',
        short:
          '一般不共享。每个实例在自己的内存里统计，所以熔断有先有后，流量小的实例可能一直凑不够最小调用数。',
        deeper:
          '这是有意为之。放到 Redis 里，每个请求都多一次网络调用、多一个故障点；某个实例自己网络不好，还会连累所有实例。不共享的代价是探测会叠加：50 个实例、每个 10 个名额，就是 500 个请求。所以名额要少，冷却时间加随机抖动，最小调用数按单实例的流量来定。该共享的是规则和监控指标。全局配额确实需要共享计数，但那是限流。',
      },
    ),
    proofs: [
      {
        run: SYSTEM_PRESETS.fleet,
        from: 7000,
        at: 11_000,
        parts: ['flow'],
        facts: { state: 'OPEN' },
        look: bilingual(
          'The service is down for every instance. The busy ones have opened, and the quiet ones are still calling it.',
          '下游对所有实例都不可用。流量大的实例已经熔断，流量小的还在继续调用。',
        ),
      },
    ],
  },
  {
    id: 'does-harm',
    rank: 'common',
    keywords:
      'drawbacks, disadvantages, downsides, when not to use, partial outage, shard, brownout, 缺点 副作用 弊端 不适合 误熔断 分片 部分故障',
    lesson: 'partial-outage',
    text: bilingual(
      {
        ask: 'When does a breaker do harm?',
        short:
          'When the service is only partly broken. One bad shard, or a brownout that still serves most calls, can open it, and then every call fails.',
        deeper:
          'A breaker is all or nothing for whatever shares its name. Give each shard or host its own, or let the load balancer eject the bad host. If errors are quick and there is no fallback, opening saves few threads and loses good calls: raise the threshold, or drop only a share of calls. It also prolongs an outage by up to one wait, and adds a mode that is rarely tested.',
      },
      {
        ask: '熔断有什么缺点？什么时候会帮倒忙？',
        short:
          '下游只坏了一部分的时候。一个分片故障，或者大部分请求还能成功，也可能触发熔断，结果变成全部失败。',
        deeper:
          '同一个熔断器下的请求，要么全放，要么全拒。可以按分片或节点分别熔断，或者让负载均衡摘掉故障节点。如果下游报错很快、又没有兜底，熔断省不下多少线程，反而丢掉了正常请求，这时应该调高阈值，或者改成按比例丢弃。另外，下游恢复后最多还要白等一个冷却时间；降级分支平时不走，也容易藏着 bug。',
      },
    ),
    proofs: [
      {
        label: bilingual('No breaker', '没有熔断器'),
        run: brownout(null),
        from: 10_000,
        at: 19_900,
        parts: ['flow', 'users'],
        facts: { succeeded: 69, offered: 99 },
        look: bilingual(
          'The service fails about 30% of its calls, quickly. Of 99 users, 69 are served.',
          '下游约 30% 的调用会很快报错。99 个请求里，成功了 69 个。',
        ),
      },
      {
        label: bilingual('Threshold 20%', '阈值 20%'),
        run: brownout(smallBreaker({ failureRateThreshold: 20 })),
        from: 10_000,
        at: 19_900,
        parts: ['flow', 'users'],
        facts: { succeeded: 9, offered: 99, goodCallsRefused: 61 },
        look: bilingual(
          'With 30% errors and a threshold of 20%, only 9 of 99 users are served. The breaker rejected 61 calls that would have worked.',
          '错误率 30%，熔断阈值 20%，99 个请求只成功了 9 个。有 61 个本来能成功的请求被熔断器拒绝了。',
        ),
      },
    ],
  },
  {
    id: 'where-it-goes',
    rank: 'common',
    keywords:
      'client side or server side, API gateway, Spring Cloud Gateway, sidecar, Nginx, 客户端 服务端 调用方 网关 服务网格 放在哪',
    text: bilingual(
      {
        ask: 'Should the breaker be in the client, the gateway or the mesh?',
        short:
          'On the calling side of each remote call, since it is the caller’s threads that it saves. Only client code knows which errors count and what to answer instead. A gateway and a mesh add coarser cover.',
        deeper:
          'A gateway breaks by route, and never sees calls between services. A mesh needs no code and suits every language, but sees only connections and status codes and has no business fallback. The called service protects itself with a rate limit, not a breaker. In a chain, the breaker next to the fault should open first; one higher up cuts off healthy features too.',
      },
      {
        ask: '熔断应该放在客户端、网关还是服务网格？',
        short:
          '放在每次远程调用的调用方，因为它保护的是调用方的线程。哪些错误该算、拿什么兜底，只有业务代码知道。网关和服务网格是粒度更粗的补充。',
        deeper:
          '网关按路由熔断，看不到服务之间的调用。服务网格不用改代码、不挑语言，但只看得到连接和状态码，做不了业务降级。被调用方保护自己靠的是限流，不是熔断。在调用链上，应该让离故障最近的熔断器先打开；越靠上游，误伤的正常功能越多。',
      },
    ),
    proofs: [],
  },
  {
    id: 'mesh-ejection',
    rank: 'bonus',
    keywords:
      'Istio, Envoy, outlier detection, DestinationRule, service mesh, 服务网格 异常点检测 摘除节点',
    lesson: 'partial-outage',
    text: bilingual(
      {
        ask: 'How does circuit breaking work in Istio or Envoy?',
        short:
          'What Envoy calls circuit breakers are caps on connections, waiting requests and retries: bulkheads. What reacts to failures is outlier detection, which takes one bad host out of the load balancer.',
        deeper:
          'Envoy ejects nothing until you switch it on. Then, by default, 5 server errors in a row eject a host for 30 s, and for longer each time, up to 300 s. At most 10% of the hosts are out at once, so it cannot cut off a whole service. With fewer than 10 hosts that means none, until you raise `max_ejection_percent` or set `always_eject_one_host`. There is no half-open state: the host just returns. Istio sets the caps and the ejection in a DestinationRule.',
      },
      {
        ask: 'Istio、Envoy 里的熔断是怎么回事？',
        short:
          'Envoy 所说的熔断，其实是限制连接数、排队请求数和重试数，相当于舱壁隔离。真正对失败做出反应的是异常点检测（outlier detection）：把出问题的那个节点从负载均衡里摘掉。',
        deeper:
          'Envoy 的摘除要配置了才生效。启用后，默认连续 5 次服务端错误就摘除 30 s，再犯时间更长，最长 300 s。同时最多摘掉 10% 的节点，所以不会把整个服务切断；节点不足 10 个时一个也摘不掉，除非调大 `max_ejection_percent` 或开启 `always_eject_one_host`。它没有半开状态，到时间直接放回。Istio 里这两类配置都写在 DestinationRule 中。',
      },
    ),
    sources: [RELATED.envoyLimits, RELATED.envoyOutliers, RELATED.istioRule],
    proofs: [],
  },
  {
    id: 'health-checks',
    rank: 'bonus',
    keywords:
      'liveness, readiness, Kubernetes, registry, service discovery, load balancer, Eureka, Nacos, 健康检查 注册中心 负载均衡 心跳',
    text: bilingual(
      {
        ask: 'We have health checks and a load balancer. Why a breaker too?',
        short:
          'A health check asks whether one host is alive, every few seconds. A breaker judges real calls. A service whose database is slow passes every check, and there is no good host to switch to.',
        deeper:
          'Use both: the load balancer routes around one dead host, and the breaker acts when the whole service is sick. Do not fail your own health check because a breaker is open. Every instance has the same sick dependency, so all of them would be taken out or restarted together.',
      },
      {
        ask: '已经有健康检查和负载均衡了，为什么还要熔断？',
        short:
          '健康检查隔几秒问一次某个节点是否存活，熔断器看的是真实调用。下游的数据库变慢时，心跳一切正常，而且每个节点都慢，没有好节点可切。',
        deeper:
          '两者配合：单个节点挂了，靠负载均衡绕开；整个服务出问题，靠熔断。注意不要因为熔断器打开，就让自己的健康检查失败：所有实例依赖的是同一个下游，结果会被一起摘除或重启。',
      },
    ),
    proofs: [],
  },
  {
    id: 'chain-timeouts',
    rank: 'common',
    keywords:
      'deadline propagation, timeout budget, context, gRPC, how long should a timeout be, 超时时间怎么设置 调用链 链路超时 超时传递',
    lesson: 'chain',
    text: bilingual(
      {
        ask: 'How do you set timeouts along a chain of calls?',
        short:
          'They must shrink on the way down. Each caller’s timeout has to cover its callee’s attempts, the pauses between them and the fallback.',
        deeper:
          'Start from what the user will wait, say 3 s at the gateway, 2 s for orders and 500 ms for stock, and keep each above that call’s normal 99th percentile. If an inner timeout is the longer one, the outer caller leaves first: the work goes on for nobody, and the wrong breaker opens. Better still, pass the deadline along, as gRPC and Go’s contexts do, and reject work that cannot finish in time.',
      },
      {
        ask: '一条调用链上，各层的超时怎么设？',
        short: '越往下游越短。上游的超时，要容得下下游的所有尝试、重试间隔和降级逻辑。',
        deeper:
          '从用户能等多久倒推，比如网关 3 s、订单 2 s、库存 500 ms，同时每一层都要高于该调用正常的 P99。如果里层比外层还长，外层先放弃，里层就在白干，打开的也是不该打开的那个熔断器。更好的做法是把截止时间一路传下去，像 gRPC 和 Go 的 context 那样，来不及做完的请求直接拒绝。',
      },
    ),
    proofs: [
      {
        run: SYSTEM_PRESETS.chain,
        from: 4000,
        at: 12_000,
        parts: ['flow'],
        facts: { failed: 0 },
        look: bilingual(
          'Only the database is slow, and no call has failed. Yet every caller above it has run out of threads.',
          '只有数据库变慢，也没有任何调用报错，可它上游每一层的线程都耗尽了。',
        ),
      },
    ],
  },
  {
    id: 'retry-budget',
    rank: 'common',
    keywords:
      'retry storm, amplification, exponential backoff, jitter, 重试风暴 重试放大 重试预算 指数退避',
    lesson: 'chain',
    text: bilingual(
      {
        ask: 'What happens when every layer retries?',
        short:
          'The attempts multiply. Three at each of three hops make 27 calls to the service that is already failing.',
        deeper:
          'Retry at one layer only, best the one next to the fault, and tell callers above not to. Give retries a budget, such as a tenth of normal calls: a blip is still covered, and an outage adds 10% to the load instead of tripling it. Back off with jitter, and never retry a breaker’s rejection or a call whose deadline has passed.',
      },
      {
        ask: '调用链上每一层都重试，会怎样？',
        short: '次数会相乘。三层各尝试三次，本来就出故障的那个服务要收到 27 次请求。',
        deeper:
          '只在一层重试，最好是紧挨着故障的那层，并通过错误码告诉上游别再重试。再给重试设预算，比如不超过正常请求的十分之一：偶发错误照样能救回来，真出故障时流量也只多 10%，而不是变成三倍。重试要退避、加随机抖动；被熔断拒绝的、已经过了截止时间的请求，都不要重试。',
      },
    ),
    proofs: [],
  },
  {
    id: 'queue-consumers',
    rank: 'bonus',
    keywords:
      'Kafka, RocketMQ, RabbitMQ, message queue, asynchronous, dead letter, 消息队列 MQ 消费者 异步 死信',
    text: bilingual(
      {
        ask: 'Does a message consumer need a breaker?',
        short:
          'It helps, but an open breaker should pause the consumer. If it only fails fast, the consumer races through the queue and fails every message.',
        deeper:
          'No user is waiting, and the queue is already the fallback: leave the messages in it. Pause on opening, and resume after the wait so that a few messages serve as probes. Keep the dead-letter queue for messages that are bad in themselves. Handlers must be idempotent, and the backlog should drain at a limited rate, or it knocks the service over again.',
      },
      {
        ask: '消息队列的消费者需要熔断吗？',
        short:
          '有用，但熔断后应该暂停消费。如果只是快速失败，消费者会飞快地把消息取完，而且条条失败。',
        deeper:
          '这里没有用户在等，队列本身就是兜底，把消息留在里面就行。熔断时暂停消费，冷却结束后恢复，用少量消息做探测。死信队列只留给本身有问题的消息。消费逻辑要幂等；积压的消息要限速消化，否则下游会再次被压垮。',
      },
    ),
    proofs: [],
  },
  {
    id: 'load-shedding',
    rank: 'bonus',
    keywords: 'backpressure, overload protection, 429, 503, 过载保护 背压 降载 负载保护',
    lesson: 'rate-limit',
    text: bilingual(
      {
        ask: 'How do load shedding and backpressure differ from a breaker?',
        short:
          'They are the called side’s defences. Shedding drops work when the server itself is overloaded; backpressure tells the sender to slow down. A breaker is the caller’s decision.',
        deeper:
          'A fixed rate limit is a guess at capacity. Shedding watches the real thing, such as CPU or time spent in the queue, and drops the least important requests first. Backpressure needs a bounded queue and a sender that listens. A server cannot count on every client having a breaker, so it needs its own defence, and its quick rejections are what those breakers then count.',
      },
      {
        ask: '过载保护、背压和熔断有什么区别？',
        short:
          '前两个是被调用方的自我保护：过载保护是自己扛不住时主动丢请求，背压是通知上游放慢速度。熔断则是调用方做的决定。',
        deeper:
          '固定阈值的限流是对容量的估计，过载保护看的是 CPU、排队时间这些实际指标，并且优先丢不重要的请求。背压需要有界队列，还需要上游配合。服务端不能指望每个调用方都有熔断，所以自己也要设防；它快速返回的拒绝，又正好成为调用方熔断的依据。',
      },
    ),
    proofs: [],
  },
];
