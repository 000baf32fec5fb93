import { inheritedLayers, winningLayer, type Layer } from '../../../config/spring/precedence';
import { bilingual } from '../../../i18n/text';
import { breakerDraft, setService, type ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker } from '../../../scenario/presets/building-blocks';
import { HYSTRIX, SPRING_CLOUD } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { PRECEDENCE_SOURCES } from '../../sources/precedence';
import { RELATED } from '../../sources/related';
import { springCloud } from '../../sources/source';
import type { Question } from '../question';
import { afterCall, byHand, outage, withTraffic } from '../runs';

const THRESHOLDS: Partial<Record<Layer, number>> = {
  instance: 30,
  javaDefault: 80,
  defaultConfig: 40,
};

/** Three failures in five, against the nearest threshold that the winning layer has or inherits. */
function configuredBy(layers: readonly Layer[], thresholds = THRESHOLDS): ScenarioDraft {
  const failureRateThreshold = [winningLayer(layers), ...inheritedLayers(layers)]
    .map((layer) => thresholds[layer])
    .find((threshold) => threshold !== undefined);
  return byHand('SSFFF', smallBreaker({ failureRateThreshold }));
}

const HEALTHY_BUT_SLOWISH = { latencyMs: 1300 };
const SMALL_HYSTRIX = breakerDraft('hystrix', { requestVolumeThreshold: 5 });

export const SPRING: readonly Question[] = [
  {
    id: 'spring-cloud-today',
    rank: 'common',
    keywords: 'Spring Boot, annotation, how to use, Hystrix replacement, 注解 怎么接入 替代',
    lesson: 'spring-cloud',
    text: bilingual(
      {
        ask: 'What does Spring Cloud recommend today?',
        short:
          'Spring Cloud CircuitBreaker, a thin common API, usually with Resilience4j behind it. On Spring Cloud Alibaba, Sentinel. Hystrix is legacy.',
        deeper:
          'The factory hands out breakers by name and wraps a supplier; a reactive factory does the same for `Mono` and `Flux`. Resilience4j supplies the state machine, events and metrics. The `@CircuitBreaker` annotation is Resilience4j’s own, and like any Spring proxy it does nothing when a bean calls itself.',
      },
      {
        ask: 'Spring Cloud 现在推荐用什么做熔断？',
        short:
          'Spring Cloud CircuitBreaker。它只是一层统一的抽象，底层一般用 Resilience4j；Spring Cloud Alibaba 体系用 Sentinel。Hystrix 已是遗留方案。',
        deeper:
          '工厂按名字创建熔断器，包装一个 Supplier；响应式工厂则包装 `Mono` 和 `Flux`。状态机、事件和指标都由 Resilience4j 提供。`@CircuitBreaker` 是 Resilience4j 自己的注解，基于 AOP 代理，同一个类里自调用不生效。',
      },
    ),
    code: `circuitBreakerFactory.create("inventory")
    .run(() -> client.stock(id),
         error -> cachedStock(id));`,
    sources: [
      SPRING_CLOUD.factory,
      SPRING_CLOUD.breaker,
      springCloud('ReactiveResilience4JCircuitBreakerFactory'),
      RESILIENCE4J.breakerAspect,
    ],
    proofs: [
      {
        run: withTraffic(smallBreaker(), [setService(2000, 'hanging')], {
          guards: { timeout: { durationMs: 1000 }, fallback: { kind: 'cache' } },
        }),
        from: 1000,
        at: 7200,
        parts: ['flow', 'machine', 'window'],
        highlight: 'flow',
        facts: { state: 'OPEN', timedOut: 4, degraded: 11, errors: 0 },
        look: bilingual(
          'What `run(supplier, fallback)` gives you: a time limit gave up on 4 hung calls, the breaker is OPEN, and the fallback has answered 11 users.',
          '`run(supplier, fallback)` 的效果：4 个卡住的调用因超时不再等待，熔断器进入 OPEN，11 个用户拿到了兜底结果。',
        ),
      },
    ],
  },
  {
    id: 'feign-fallback',
    rank: 'common',
    keywords: 'OpenFeign, 不生效',
    kind: 'mistake',
    lesson: 'spring-cloud',
    text: bilingual(
      {
        ask: 'My `@FeignClient` names a fallback, so it has a breaker.',
        short:
          'Not until you switch it on. By default OpenFeign wraps no call in a breaker, and the fallback never runs.',
        deeper:
          'Add a Spring Cloud CircuitBreaker starter and set the property below (`feign.circuitbreaker.enabled` in older releases). Prefer `fallbackFactory` to `fallback`: it is handed the exception, so you can log it and tell a rejection from a failure.',
      },
      {
        ask: '`@FeignClient` 上写了 fallback，就有熔断降级了。',
        short: '还得启用才行。OpenFeign 默认不给调用套熔断器，fallback 写了也不会执行。',
        deeper:
          '要引入 Spring Cloud CircuitBreaker 的 starter，再加上下面这项配置（旧版本是 `feign.circuitbreaker.enabled`）。建议用 `fallbackFactory` 而不是 `fallback`：它拿得到异常，方便打日志，也能区分是被熔断还是调用失败。',
      },
    ),
    code: `spring.cloud.openfeign:
  circuitbreaker.enabled: true`,
    sources: [RELATED.feignSwitch, RELATED.feignFallback],
    proofs: [
      {
        label: bilingual('Default', '默认'),
        run: withTraffic(null, outage(2000)),
        from: 1000,
        at: 8200,
        highlight: 'flow',
        facts: { state: null, errors: 12, degraded: 0 },
        look: bilingual(
          'No breaker and no fallback. Every call goes to the dead service, and 12 users have seen an error.',
          '没有熔断，也没有降级。请求全都打到挂掉的下游，12 个用户看到了报错。',
        ),
      },
      {
        label: bilingual('Switched on', '启用之后'),
        run: withTraffic(smallBreaker(), outage(2000), { guards: { fallback: { kind: 'cache' } } }),
        from: 1000,
        at: 8200,
        highlight: 'flow',
        facts: { state: 'OPEN', errors: 0, degraded: 13 },
        look: bilingual(
          'The same outage. The breaker is OPEN, and the fallback has answered 13 users.',
          '同样的故障。熔断器进入 OPEN，13 个用户拿到了兜底结果。',
        ),
      },
    ],
  },
  {
    id: 'one-second-limit',
    rank: 'bonus',
    kind: 'mistake',
    lesson: 'spring-cloud',
    text: bilingual(
      {
        ask: 'I set no timeout in Spring Cloud CircuitBreaker, so there is none.',
        short:
          'There is. With Resilience4j it wraps every call in a `TimeLimiter`, and the default is 1 s. Healthy calls that take longer fail and open the breaker.',
        deeper:
          'The sign is a `TimeoutException` at exactly one second while the service’s own log shows success. Raising the HTTP client’s timeout does not help. Set the time limiter’s `timeoutDuration` for that breaker, above the service’s normal slowest calls.',
      },
      {
        ask: 'Spring Cloud CircuitBreaker 里我没配超时，那就没有超时。',
        short:
          '有。底层用 Resilience4j 时，每次调用都会套一层 `TimeLimiter`，默认 1 s。耗时更长的正常调用也会失败，进而触发熔断。',
        deeper:
          '典型现象是刚好一秒就抛 `TimeoutException`，下游日志却显示成功。调大 HTTP 客户端的超时没有用，要给这个熔断器配 TimeLimiter 的 `timeoutDuration`，并且高于下游正常情况下的长尾耗时。',
      },
    ),
    sources: [SPRING_CLOUD.breaker, RESILIENCE4J.timeLimiterConfig],
    proofs: [
      {
        label: bilingual('Default: 1 s', '默认 1 s'),
        run: withTraffic(smallBreaker(), [], {
          service: HEALTHY_BUT_SLOWISH,
          guards: { timeout: { durationMs: 1000 } },
        }),
        at: 6000,
        facts: { state: 'OPEN', succeeded: 0, timedOut: 6 },
        look: bilingual(
          'The service is healthy and takes 1.3 s. Every call timed out at 1 s, and it is OPEN.',
          '下游很健康，耗时 1.3 s。每次调用都在 1 s 时超时，熔断器进入 OPEN。',
        ),
      },
      {
        label: bilingual('Set to 3 s', '改成 3 s'),
        run: withTraffic(smallBreaker(), [], {
          service: HEALTHY_BUT_SLOWISH,
          guards: { timeout: { durationMs: 3000 } },
        }),
        at: 6000,
        facts: { path: ['CLOSED'], failed: 0 },
        look: bilingual(
          'With a limit of 3 s the same calls all succeed, and it stays CLOSED.',
          '超时改成 3 s，同样的调用全部成功，保持 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'which-config-wins',
    rank: 'bonus',
    keywords: 'precedence, 配置优先级',
    lesson: 'spring-cloud',
    text: bilingual(
      {
        ask: 'A breaker is configured in both YAML and Java. Which wins?',
        short:
          'Properties for that breaker, then Java, then `configs.default`, then the library’s defaults. An instance inherits what it leaves out from `configs.default`, and a config customizer overrides the properties.',
        deeper:
          'For `create(id, group)` the order is `instances.<id>`, `configs.<id>`, `configs.<group>`, Java `configure(…, id)`, Java `configureDefault`, `configs.default`. The factory takes the first that exists. An instance is built field by field on its `baseConfig`, else `configs.<id>`, else `configs.default`. So “properties beat Java” has two exceptions: `configureDefault` hides `configs.default` from a breaker with no instance, and a `CircuitBreakerConfigCustomizer` overrides the fields that it sets, even an instance’s. Resilience4j 2.3.0, which Spring Cloud CircuitBreaker 5.0.0 ships, applies it only to a name that the properties have.',
      },
      {
        ask: 'YAML 和 Java 代码都配了熔断器，以哪个为准？',
        short:
          '优先级从高到低：针对该熔断器的配置项、Java 代码、`configs.default`、库的默认值。实例没写的字段会继承 `configs.default`，而 `CircuitBreakerConfigCustomizer` 能覆盖配置文件里的值。',
        deeper:
          '`create(id, group)` 的完整顺序是 `instances.<id>`、`configs.<id>`、`configs.<group>`、Java 的 `configure(…, id)`、Java 的 `configureDefault`、`configs.default`。工厂采用第一个存在的。实例没写的字段逐个继承自它的 `baseConfig`，没有就找 `configs.<id>`，再没有就找 `configs.default`。所以“配置文件优先于代码”有两个例外：对没有配实例的熔断器，`configureDefault` 会挡住 `configs.default`；`CircuitBreakerConfigCustomizer` 设置的字段，连实例的配置也能覆盖。不过 Spring Cloud CircuitBreaker 5.0.0 自带的是 Resilience4j 2.3.0，它只对配置文件里出现过的名字应用 Customizer。',
      },
    ),
    sources: PRECEDENCE_SOURCES,
    proofs: [
      {
        label: bilingual('Java and configs.default', 'Java 与 configs.default'),
        run: configuredBy(['defaultConfig', 'javaDefault']),
        from: 2000,
        at: afterCall(5),
        highlight: 'gate',
        facts: { path: ['CLOSED'], rate: 60 },
        look: bilingual(
          '`configs.default` sets a lower threshold, but the 80% in `configureDefault` wins. At 60% it stays CLOSED.',
          '`configs.default` 里的阈值更低，但生效的是 `configureDefault` 的 80%。失败率 60%，保持 CLOSED。',
        ),
      },
      {
        label: bilingual('Add an instance', '再加 instances'),
        run: configuredBy(['defaultConfig', 'javaDefault', 'instance']),
        from: 2000,
        at: afterCall(5),
        highlight: 'gate',
        facts: { state: 'OPEN', rate: 60 },
        look: bilingual(
          'An entry under `instances` says 30% and beats both. The same 60% makes it OPEN.',
          '`instances` 里配了 30%，优先级比前两者都高。同样的 60%，进入 OPEN。',
        ),
      },
      {
        label: bilingual('An instance with no threshold', 'instances 里不写阈值'),
        run: configuredBy(['defaultConfig', 'javaDefault', 'instance'], {
          ...THRESHOLDS,
          instance: undefined,
        }),
        from: 2000,
        at: afterCall(5),
        highlight: 'gate',
        facts: { state: 'OPEN', rate: 60 },
        look: bilingual(
          'The instance inherits 40% from `configs.default`, and nothing from Java. At 60% it is OPEN.',
          '实例从 `configs.default` 继承了 40%，与 Java 配置无关。失败率 60%，进入 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'hystrix',
    rank: 'common',
    keywords: 'deprecated, maintenance mode, defaults, 停更 停止维护 默认值',
    kind: 'mistake',
    lesson: 'hystrix',
    text: bilingual(
      {
        ask: 'For circuit breaking, use Hystrix.',
        short:
          'Mention it only as legacy. Netflix stopped developing it in 2018, and Spring Cloud has dropped it. Today say Resilience4j or Sentinel.',
        deeper:
          'Know what it did, because old systems still run it. By default it opens at 50% failures among at least 20 calls in 10 s, sleeps 5 s and sends one trial. It made thread-pool and semaphore isolation popular. It has no slow-call rate: slowness counts only as a timeout or a full pool.',
      },
      {
        ask: '做熔断，用 Hystrix 就行。',
        short:
          '它只能当历史来讲。Netflix 在 2018 年就停止了开发，Spring Cloud 也已移除。现在应该答 Resilience4j 或 Sentinel。',
        deeper:
          '老系统还在用，所以原理要懂：默认 10 s 内至少 20 个请求、失败率达到 50% 就熔断，休眠 5 s 后放一个试探请求。线程池隔离和信号量隔离也是因它而流行的。它没有慢调用比例，“慢”只有变成超时或线程池打满，才算失败。',
      },
    ),
    sources: [HYSTRIX.properties, HYSTRIX.breaker, HYSTRIX.metrics],
    proofs: [
      {
        label: bilingual('Errors', '调用报错'),
        run: withTraffic(SMALL_HYSTRIX, outage(0)),
        at: 5000,
        facts: { state: 'OPEN', rate: 100 },
        look: bilingual(
          'Hystrix has one measure, the failure rate. At 100% it is OPEN.',
          'Hystrix 只有失败率这一个指标。到了 100%，进入 OPEN。',
        ),
      },
      {
        label: bilingual('Slow calls', '调用变慢'),
        run: withTraffic(SMALL_HYSTRIX, [setService(0, 'slow', { latencyMs: 900 })], {
          service: { latencyMs: 100 },
          guards: { timeout: { durationMs: 1000 } },
        }),
        at: 8000,
        facts: { path: ['CLOSED'], rate: 0 },
        look: bilingual(
          'Calls have slowed from 100 ms to 900 ms, just inside the timeout. Hystrix sees nothing wrong and stays CLOSED.',
          '耗时从 100 ms 涨到 900 ms，刚好没超时。Hystrix 毫无察觉，保持 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'annotation-does-nothing',
    rank: 'common',
    keywords:
      'not working, never opens, fallback method not called, self-invocation, AOP proxy, troubleshoot, 注解不生效 熔断不生效 降级方法不执行 自调用 排查',
    lesson: 'spring-cloud',
    text: bilingual(
      {
        ask: 'You added `@CircuitBreaker`, and it never opens. What do you check?',
        short:
          'First, whether calls reach the breaker at all. Then, whether they count as failures. Last, whether the window ever holds the minimum.',
        deeper:
          'Its metrics tell you which. No calls: the bean calls itself and so misses the proxy, or AOP is not on the classpath. Calls but no failures: the method catches the exception, returns an error status, or hangs with no timeout. Failures but a rate of −1: the minimum is not reached, often because the name does not match the config and the default of 100 applies. A `fallbackMethod` needs a compatible return type, and takes the same parameters plus the exception, or the exception alone.',
      },
      {
        ask: '加了 `@CircuitBreaker` 却一直不熔断，怎么排查？',
        short: '先看调用有没有经过熔断器，再看有没有被记为失败，最后看窗口里够不够最小调用数。',
        deeper:
          '看熔断器的指标就能分清。没有调用数：类内部自调用绕过了代理，或者没引入 AOP。有调用但没有失败：方法里吞掉了异常、用返回值表示错误，或者没设超时一直卡着。有失败但失败率是 −1：没到最小调用数，常见原因是名字和配置对不上，用了默认值 100。另外，`fallbackMethod` 的返回类型要和原方法兼容；参数要么是原参数末尾加一个异常，要么只有一个异常。',
      },
    ),
    sources: [RESILIENCE4J.breakerAspect, RESILIENCE4J.fallbackMethod, RESILIENCE4J.metrics],
    proofs: [],
  },
];
