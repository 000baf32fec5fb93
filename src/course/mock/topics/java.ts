import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const JAVA: readonly Item[] = [
  {
    id: 'java-today',
    round: 'library',
    stack: 'java',
    kind: 'choose',
    spot: bilingual('Which library to use today', '现在该用哪个框架'),
    ask: bilingual(
      'You are starting a Spring Cloud service today, and want it to break on slow calls too. What do you use?',
      '现在新建一个 Spring Cloud 服务，希望慢调用也能触发熔断。你会用什么？',
    ),
    right: [bilingual('Resilience4j, or else Sentinel', 'Resilience4j 或者 Sentinel')],
    wrong: [
      bilingual('Hystrix, the Spring Cloud standard', 'Spring Cloud 标配的 Hystrix'),
      bilingual('OpenFeign, which breaks by default', 'OpenFeign，它默认就带熔断'),
    ],
    why: bilingual(
      'Hystrix is no longer developed and has no slow-call rate. OpenFeign has no breaker until you add one and switch it on.',
      'Hystrix 已经停止开发，也没有慢调用比例。OpenFeign 要引入熔断器并启用之后才有熔断。',
    ),
    run: { question: 'hystrix', proof: 1 },
    step: ['hystrix', 5],
  },
  {
    id: 'hidden-limit',
    follows: 'java-today',
    stack: 'java',
    kind: 'predict',
    spot: bilingual('Spring Cloud’s default time limit', 'Spring Cloud 的默认超时'),
    ask: bilingual(
      'You call a healthy service through Spring Cloud’s `CircuitBreakerFactory`, with Resilience4j. It takes 1.3 s, and you have set no timeout. What happens?',
      '你通过 Spring Cloud 的 `CircuitBreakerFactory`（底层是 Resilience4j）调用一个健康的下游，耗时 1.3 s，没有配任何超时。会怎样？',
    ),
    right: [
      {
        ...bilingual('The calls time out, and it opens', '调用全部超时，触发熔断'),
        facts: { state: 'OPEN', succeeded: 0 },
      },
    ],
    wrong: [
      {
        ...bilingual('The calls succeed, and it stays closed', '调用都成功，不会熔断'),
        facts: { state: 'CLOSED' },
      },
      {
        ...bilingual('They succeed, but it opens as slow', '调用都成功，但因慢调用熔断'),
        facts: { state: 'OPEN', failed: 0 },
      },
    ],
    why: bilingual(
      'The factory adds a time limit of 1 s unless you say otherwise, and each timeout is a failure.',
      '这个工厂默认会加一个 1 s 的 TimeLimiter，每次超时都记为失败。',
    ),
    run: { question: 'one-second-limit' },
    step: ['spring-cloud', 6],
  },
  {
    id: 'aspect-order',
    follows: 'hidden-limit',
    stack: 'java',
    kind: 'order',
    spot: bilingual('The order of the annotations', '注解的执行顺序'),
    ask: bilingual(
      'One method has all of these Resilience4j annotations. By default, how do they nest, outermost first?',
      '一个方法上同时加了这几个 Resilience4j 注解。默认情况下，从外到内是什么顺序？',
    ),
    right: [
      bilingual('Retry', 'Retry（重试）'),
      bilingual('CircuitBreaker', 'CircuitBreaker（熔断）'),
      bilingual('TimeLimiter', 'TimeLimiter（超时）'),
      bilingual('Bulkhead', 'Bulkhead（隔离）'),
    ],
    wrong: [],
    why: bilingual(
      'Retry is outside, so the breaker counts every attempt. The others are inside, so a timeout or a full bulkhead is a failure.',
      'Retry 在最外层，所以每次尝试都计入熔断统计。另外两个在里层，所以超时、舱壁已满都算失败。',
    ),
    run: { question: 'retries', proof: 1 },
    step: ['retries', 4],
  },
  {
    id: 'sentinel-grades',
    round: 'library',
    stack: 'java',
    kind: 'pick',
    spot: bilingual('Sentinel’s strategies', 'Sentinel 的熔断策略'),
    ask: bilingual(
      'Let’s talk about Sentinel. Which breaking strategies does it have?',
      '聊聊 Sentinel。它有哪几种熔断策略？',
    ),
    right: [
      bilingual('The share of slow calls', '慢调用比例'),
      bilingual('The share of errors', '异常比例'),
      bilingual('The number of errors', '异常数'),
    ],
    wrong: [
      bilingual('Errors in a row', '连续失败数'),
      bilingual('The number of calls a second', 'QPS 阈值'),
    ],
    why: bilingual(
      'Slow ratio, error ratio and error count. Calls a second belong to flow rules, and it does not count streaks.',
      '慢调用比例、异常比例、异常数。QPS 属于流控规则，Sentinel 也不统计连续失败。',
    ),
    run: { question: 'sentinel-strategies' },
    step: ['sentinel', 1],
  },
  {
    id: 'sentinel-boundary',
    follows: 'sentinel-grades',
    stack: 'java',
    kind: 'predict',
    spot: bilingual('Reaching or exceeding the threshold', '达到阈值还是超过阈值'),
    ask: bilingual(
      'A Sentinel rule has an error ratio of 0.5 and a minimum of 5. The sixth call makes it exactly 3 errors in 6. What is the state?',
      'Sentinel 规则的异常比例是 0.5，最小调用数是 5。第六次调用之后，正好 6 次里 3 次异常。现在是什么状态？',
    ),
    right: [
      {
        ...bilingual('CLOSED: it must exceed the ratio', 'CLOSED，要超过阈值才熔断'),
        facts: { state: 'CLOSED' },
      },
    ],
    wrong: [
      {
        ...bilingual('OPEN: it has reached the ratio', 'OPEN，达到阈值就熔断'),
        facts: { state: 'OPEN' },
      },
      {
        ...bilingual('HALF_OPEN: it is on the boundary', 'HALF_OPEN，正好在临界点'),
        facts: { state: 'HALF_OPEN' },
      },
    ],
    why: bilingual(
      'Sentinel opens above the threshold. Resilience4j and Hystrix open on reaching it.',
      'Sentinel 要超过阈值才熔断；Resilience4j 和 Hystrix 是达到就熔断。',
    ),
    run: { question: 'at-the-threshold', proof: 1 },
    step: ['sentinel', 3],
  },
  {
    id: 'sentinel-bucket',
    follows: 'sentinel-boundary',
    stack: 'java',
    kind: 'choose',
    spot: bilingual('How Sentinel’s breaker counts', 'Sentinel 熔断的统计方式'),
    ask: bilingual(
      'What does Sentinel’s Java breaker count its errors in?',
      'Java 版 Sentinel 的熔断器，是用什么结构统计异常的？',
    ),
    right: [
      bilingual(
        'One LeapArray bucket, which resets on the clock',
        '只有一个桶的 LeapArray，到点清零',
      ),
    ],
    wrong: [
      bilingual('Several LeapArray buckets, which slide', '多个桶的 LeapArray，随时间滑动'),
      bilingual('A ring buffer of the latest results', '存最近若干次结果的环形缓冲区'),
    ],
    why: bilingual(
      'Its flow statistics use several buckets, but the breaker has one. A burst across the reset can be missed.',
      '流控统计用的是多个桶，熔断器却只有一个，所以跨在清零时刻上的故障可能漏判。',
    ),
    run: { question: 'sentinel-buckets' },
    step: ['sentinel', 4],
  },
];
