import { bilingual } from '../../../i18n/text';
import { HYSTRIX, SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { inRelease, sentinel } from '../../sources/source';
import type { Question } from '../question';

const DUBBO_MOCK = inRelease(
  'apache/dubbo',
  'dubbo-3.3.1',
  'dubbo-cluster/src/main/java/org/apache/dubbo/rpc/cluster/support/wrapper/MockClusterInvoker.java',
);

export const INTERNALS: readonly Question[] = [
  {
    id: 'slot-chain',
    rank: 'common',
    keywords:
      'how Sentinel works, architecture, chain of responsibility, Sentinel 工作原理 底层原理 责任链 插槽 源码',
    lesson: 'sentinel',
    text: bilingual(
      {
        ask: 'How does a call pass through Sentinel’s slot chain?',
        short:
          '`SphU.entry` sends it down a chain of slots. The first ones find the resource’s counters. The rest check rules in turn: authority, system load, hot parameters, flow, and the breaker last. Any of them can throw a `BlockException`.',
        deeper:
          '`StatisticSlot` stands before the checks, but lets them run first and then counts the call as passed or blocked. The result is known only at `entry.exit()`, where `DegradeSlot` hands the time and the error to the breaker. So a call that a flow rule blocked never counts as a failure, and a forgotten `exit()` leaves the breaker blind. An exception counts only if it was recorded with `Tracer`, as `@SentinelResource` does for you. Slots are loaded by SPI, so you can add your own.',
      },
      {
        ask: '一次调用是怎么经过 Sentinel 的 Slot 链的？',
        short:
          '`SphU.entry` 把请求送进一条责任链。前面几个 Slot 找到资源对应的统计节点，后面的依次检查规则：授权、系统保护、热点参数、流控，最后是熔断。任何一个不通过，就抛 `BlockException`。',
        deeper:
          '`StatisticSlot` 排在规则检查之前，但它先让后面的 Slot 执行，再记录通过还是被拦。调用结果要到 `entry.exit()` 才知道，这时 `DegradeSlot` 把耗时和异常交给熔断器。所以被流控拦下的请求不算失败；漏写 `exit()`，熔断器就统计不到。异常要先用 `Tracer` 记录才算数，`@SentinelResource` 会自动做这一步。Slot 通过 SPI 加载，可以自己扩展。',
      },
    ),
    code: 'NodeSelectorSlot → ClusterBuilderSlot → LogSlot → StatisticSlot\n→ AuthoritySlot → SystemSlot → ParamFlowSlot → FlowSlot\n→ DefaultCircuitBreakerSlot → DegradeSlot',
    sources: [
      sentinel('sentinel-core', 'Constants'),
      sentinel('sentinel-core', 'slots/statistic/StatisticSlot'),
      SENTINEL.slot,
      SENTINEL.tracer,
    ],
    proofs: [],
  },
  {
    id: 'sentinel-flow-rules',
    rank: 'common',
    keywords:
      'warm-up, hot parameter, system protection, QPS, Sentinel 限流 流控模式 流控效果 预热 排队等待 热点参数 系统自适应',
    lesson: 'rate-limit',
    text: bilingual(
      {
        ask: 'How does Sentinel limit traffic?',
        short:
          'A flow rule caps a resource’s QPS or its concurrent threads. Over a QPS cap it rejects at once, warms up to the cap slowly, or queues calls at an even pace.',
        deeper:
          'A rule can watch the resource itself, a related one (limit reads when writes are busy), or only the calls from one entrance. A hot-parameter rule counts each argument value apart, such as one product id. A system rule guards all incoming traffic by load, CPU, response time, threads or QPS. None of these looks at a dependency’s errors: that is the breaker’s job.',
      },
      {
        ask: 'Sentinel 是怎么限流的？有哪些流控模式和效果？',
        short:
          '流控规则按 QPS 或并发线程数设阈值。按 QPS 限流有三种效果：快速失败、Warm Up（预热）、排队等待。',
        deeper:
          '流控模式也有三种：直接、关联（写接口忙时限制读接口）、链路（只限制从某个入口来的调用）。热点规则按参数值分别计数，比如某个商品 ID。系统规则按 Load、CPU、RT、线程数或 QPS 保护全部入口流量。它们都不看下游有没有出错，那是熔断的事。',
      },
    ),
    sources: [SENTINEL.flowRule, sentinel('sentinel-core', 'slots/system/SystemRuleManager')],
    proofs: [],
  },
  {
    id: 'hystrix-command',
    rank: 'common',
    keywords: 'how Hystrix works, execution flow, Hystrix 工作原理 执行流程 工作流程 源码',
    lesson: 'hystrix',
    text: bilingual(
      {
        ask: 'How does a call pass through a Hystrix command?',
        short:
          'Request cache, then the breaker, then a place in the thread pool or semaphore, then `run()` under a timeout. A rejection, an exception or a timeout goes to `getFallback()`.',
        deeper:
          'Failures, timeouts and a full pool all count against the service; calls that the breaker itself rejected do not. The breaker is asked before the pool, so an open one takes no thread. `HystrixBadRequestException` is neither counted nor given a fallback. The defaults are 10 threads with no queue, and a timeout of 1 s.',
      },
      {
        ask: 'Hystrix 执行一个 Command 的流程是怎样的？',
        short:
          '先查请求缓存，再问熔断器，然后申请线程池或信号量，最后在超时控制下执行 `run()`。被拒绝、抛异常或超时，都走 `getFallback()`。',
        deeper:
          '异常、超时、线程池打满都计为失败，被熔断器拒绝的不计。熔断判断在线程池之前，所以熔断期间不占线程。`HystrixBadRequestException` 既不计数，也不走降级。默认是 10 个线程、不排队、超时 1 s。',
      },
    ),
    sources: [HYSTRIX.command, HYSTRIX.metrics, HYSTRIX.poolProperties],
    proofs: [],
  },
  {
    id: 'decorator-order',
    rank: 'common',
    keywords:
      'how Resilience4j works, aspect order, annotations, AOP, Resilience4j 原理 模块 注解顺序 切面 装饰器',
    lesson: 'retries',
    text: bilingual(
      {
        ask: 'What is in Resilience4j, and in what order do its parts wrap a call?',
        short:
          'Five main decorators. With annotations, from the outside in: Retry, CircuitBreaker, RateLimiter, TimeLimiter, Bulkhead.',
        deeper:
          'The order decides what the breaker sees. Retry is outside, so every attempt is counted. The other three are inside, so by default a timeout, a full bulkhead and a rate limiter’s rejection all count as failures. Put `RequestNotPermitted` on the ignore list, or your own limit can open the breaker on a healthy service.',
      },
      {
        ask: 'Resilience4j 有哪些模块？一起用时谁先谁后？',
        short:
          '主要是五个装饰器。用注解时从外到内依次是：Retry、CircuitBreaker、RateLimiter、TimeLimiter、Bulkhead。',
        deeper:
          '顺序决定了熔断器统计到什么。Retry 在外层，所以每次尝试都计数。另外三个在内层，所以超时、舱壁已满、被限流，默认都算失败。记得把 `RequestNotPermitted` 加进忽略名单，否则自己的限流会把健康的下游熔断掉。',
      },
    ),
    sources: [RESILIENCE4J.retryAspectOrder, RESILIENCE4J.breakerAspectOrder],
    proofs: [],
  },
  {
    id: 'dubbo',
    rank: 'common',
    keywords: 'RPC, mock, failover, Dubbo 服务降级 集群容错 熔断',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'How does Dubbo degrade a service?',
        short:
          'With `mock` on the consumer. `fail:return null` makes the call and answers null if the RPC fails. `force:return null` never makes the call. A mock class can give a richer answer.',
        deeper:
          'That is a fallback, not a breaker: it counts nothing, so in fail mode a call to hung providers still waits out every attempt’s timeout. Business exceptions are not mocked. For automatic breaking, add Sentinel’s Dubbo adapter. Mind the default failover too: it retries twice, on another provider if there is one, so set `retries` to 0 for a write that is not idempotent.',
      },
      {
        ask: 'Dubbo 怎么做服务降级？',
        short:
          '在消费端配 `mock`。`fail:return null` 是先调用，RPC 失败再返回 null；`force:return null` 是根本不发起调用。需要更复杂的兜底，就写一个 Mock 类。',
        deeper:
          '这只是降级，不是熔断：它不做任何统计，下游卡住时，fail 模式下照样要等每一次尝试都超时。业务异常不会触发 mock。想要自动熔断，可以接 Sentinel 的 Dubbo 适配器。另外，默认的 Failover 容错会重试两次（有别的节点就换节点），不幂等的写接口要把 `retries` 设为 0。',
      },
    ),
    sources: [DUBBO_MOCK],
    proofs: [],
  },
];
