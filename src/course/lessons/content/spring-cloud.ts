import { inheritedLayers, winningLayer, type Layer } from '../../../config/spring/precedence';
import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import { SPRING_CLOUD } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { PRECEDENCE_SOURCES } from '../../sources/precedence';
import { springCloud } from '../../sources/source';
import type { ChoiceControl } from '../controls';
import type { LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { FAILED, hasOpened, SERVED, totalFigure, type Changes } from '../scenes';

const PAYMENTS = 1;
const DOWN_AT = 3000;
const HEALTHY_MS = 1300;
const TIME_LIMIT_MS = GUARD_SETTINGS.timeout.durationMs.default;
/** What the factory puts around every call. */
const guards = { timeout: { nesting: 'insideBulkhead' }, fallback: { kind: 'error' } } as const;

function stock(latencyMs: number, isGoingDown: boolean): Scenario {
  return scenarioOf({
    durationMs: 10_000,
    dependencies: [
      { name: 'inventory', traffic: steady(2), service: { latencyMs }, breaker: 'stock', guards },
    ],
    breakers: [smallBreaker({}, 'stock')],
    actions: isGoingDown ? [setService(DOWN_AT, 'down')] : [],
  });
}

function named(forComments: string, forPayments: string, changes: Changes = {}): Scenario {
  return scenarioOf({
    durationMs: 10_000,
    dependencies: [
      { name: 'comments', traffic: steady(5), breaker: forComments },
      { name: 'payments', traffic: steady(2), breaker: forPayments },
    ],
    breakers: [...new Set([forComments, forPayments])].map((name) => smallBreaker(changes, name)),
    actions: [setService(DOWN_AT, 'down')],
  });
}

const shared = named('api', 'api');

const remedy: ChoiceControl = {
  kind: 'choice',
  label: bilingual('Remedy', '对策'),
  options: [
    { label: bilingual('None', '不处理'), edit: () => shared },
    {
      label: bilingual('Raise the threshold', '调高阈值'),
      edit: () => named('api', 'api', { failureRateThreshold: 90 }),
    },
    {
      label: bilingual('Shorten the wait', '缩短冷却时间'),
      edit: () => named('api', 'api', { waitDurationInOpenStateMs: 1000 }),
    },
    { label: bilingual('A name each', '各用各的名字'), edit: () => named('comments', 'payments') },
  ],
};

const paymentFigures = [
  totalFigure(bilingual('Payments made', '支付成功'), 'succeeded', PAYMENTS),
  totalFigure(bilingual('Payments rejected', '支付被拒'), 'rejected', PAYMENTS),
];

function paymentsLost(run: Observed): number {
  return run.totals(PAYMENTS).rejected;
}

function namesStock(layers: readonly Layer[]): boolean {
  return layers.includes('instance') || layers.includes('idConfig');
}

export const lesson: LessonDraft = {
  facts: () => ({ limit: formatDuration(TIME_LIMIT_MS) }),
  steps: [
    {
      title: bilingual('A facade over a real breaker', '它只是一层门面'),
      text: bilingual(
        'Spring Cloud CircuitBreaker is one interface over several breaker libraries. `CircuitBreakerFactory` hands out one by name, and `run` wraps your supplier or async call. The state machine, its events and its metrics come from the library underneath, usually Resilience4j.',
        'Spring Cloud CircuitBreaker 是一层统一的抽象，底层的熔断库可以替换。`CircuitBreakerFactory` 按名字给你一个熔断器，`run` 把同步或异步的调用包起来。状态机、事件和监控指标都来自底层的库，一般是 Resilience4j。',
      ),
      scenario: stock(600, true),
      from: 1000,
      to: 8000,
      parts: ['flow', 'machine'],
      highlight: 'machine',
      claims: (run) => ({ 'the outage opens it': hasOpened(run) }),
      code: [
        'factory.create("stock").run(',
        '    () -> client.find(sku),',
        '    error -> unavailable(sku));',
        '',
        'reactiveFactory.create("stock")',
        '    .run(mono, error -> Mono.error(…));',
      ].join('\n'),
      sources: [
        SPRING_CLOUD.factory,
        SPRING_CLOUD.breaker,
        springCloud('ReactiveResilience4JCircuitBreakerFactory'),
      ],
    },
    {
      title: bilingual('What is in a name', '名字不是随便起的'),
      text: bilingual(
        'Comments and payments both call `factory.create("api")`, because one line was copied from the other. Comments are about to go down. The payment service is fine.',
        '评论和支付都写的是 `factory.create("api")`，因为代码是复制过来的。评论服务马上要宕机，支付服务一切正常。',
      ),
      scenario: shared,
      from: DOWN_AT - 100,
      to: 9000,
      parts: ['flow', 'window'],
      highlight: 'flow',
      afterGuess: ['flow'],
      figures: paymentFigures,
      facts: (run) => ({ lost: paymentsLost(run) }),
      claims: (run) => ({ 'no payment fails': run.totals(PAYMENTS).failed === 0 }),
      predict: {
        question: bilingual('What happens to payments?', '支付会怎样？'),
        options: [
          {
            label: bilingual(
              'Nothing: each `create` makes a new breaker',
              '没事，每次 `create` 都是新的',
            ),
            when: (run) => paymentsLost(run) === 0,
            reply: bilingual(
              'Each `create` gives a new wrapper, but its `run` finds the same breaker by name.',
              '`create` 每次返回的只是新的包装对象，`run` 按名字找到的还是同一个熔断器。',
            ),
          },
          {
            label: bilingual('They are rejected too', '也被拒绝'),
            when: (run) => paymentsLost(run) > 0,
            reply: bilingual(
              'One name is one window and one state. Comments open it, and {lost} good payments are {rejected:rejected}.',
              '同一个名字，就是同一个窗口、同一个状态。评论触发了熔断，{lost} 笔正常的支付跟着被{rejected:拒绝}。',
            ),
          },
        ],
      },
      sources: [SPRING_CLOUD.breaker, RESILIENCE4J.registry],
    },
    {
      title: bilingual('Save the payments', '保住支付'),
      text: bilingual(
        'A minor endpoint has just cut off a vital one. Each remedy replays the same outage.',
        '一个边缘接口，刚刚掐断了核心接口。每换一种对策，都会重放同一场故障。',
      ),
      scenario: shared,
      from: DOWN_AT - 100,
      to: 9000,
      speed: 1.5,
      highlight: 'flow',
      figures: paymentFigures,
      task: {
        goal: bilingual('Cut off comments and keep every payment.', '只熔断评论，支付一笔不丢。'),
        controls: [remedy],
        isDone: (run) => hasOpened(run) && paymentsLost(run) === 0,
        misses: [
          {
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'Payments are safe, but their successes hide the failures, so comments are never cut off.',
              '支付保住了，可它的成功冲淡了失败率，评论一直没有被熔断。',
            ),
          },
          {
            when: (run) => paymentsLost(run) > 0,
            reply: bilingual(
              'The two still share one breaker. While it is open, it rejects payments too.',
              '两个接口还是共用一个熔断器，它一打开，支付也会被拒绝。',
            ),
          },
        ],
        solution: [{ set: remedy, to: 3 }],
        done: bilingual(
          'Use one name for each thing that can fail on its own. The name also picks the breaker’s settings.',
          '会单独出故障的东西，就单独起一个名字。这个名字还决定了熔断器用哪份配置。',
        ),
      },
      sources: [SPRING_CLOUD.factory, RESILIENCE4J.registry],
    },
    {
      kind: 'ladder',
      title: bilingual('Whose settings apply?', '哪份配置说了算'),
      text: bilingual(
        'Settings can come from `application.yml` or from a Java `Customizer`. You edit `configs.default` in the YAML. A colleague has long had `configureDefault` in Java.',
        '配置既可以写在 `application.yml` 里，也可以写在 Java 的 `Customizer` 里。你改了 YAML 里的 `configs.default`，而同事早就在 Java 里写过 `configureDefault`。',
      ),
      from: ['javaDefault', 'defaultConfig'],
      to: ['javaDefault', 'defaultConfig'],
      predict: {
        question: bilingual('Which does the breaker get?', '熔断器用的是哪一份？'),
        options: [
          {
            label: bilingual('The YAML', 'YAML 的'),
            when: (layers) => winningLayer(layers) === 'defaultConfig',
            reply: bilingual(
              'The manual says that properties win, but that is not so for `configs.default`.',
              '官方文档说配置文件优先，但 `configs.default` 是个例外。',
            ),
          },
          {
            label: bilingual('The Java', 'Java 的'),
            when: (layers) => winningLayer(layers) === 'javaDefault',
            reply: bilingual(
              'The factory takes the first layer that exists, and the Java default inherits nothing from the file. Your edit does nothing.',
              '工厂从上往下找，采用第一个存在的配置，而 Java 默认配置不继承文件里的任何值。你改的 YAML 根本没生效。',
            ),
          },
          {
            label: bilingual('YAML and Java, merged', 'YAML 和 Java 按字段合并'),
            when: (layers) => inheritedLayers(layers).includes('defaultConfig'),
            reply: bilingual(
              'Some layers do merge, as the next step shows, but not these two.',
              '有些层确实会合并，下一步就能看到，但这两层不会。',
            ),
          },
        ],
      },
      sources: PRECEDENCE_SOURCES,
    },
    {
      kind: 'ladder',
      title: bilingual('Make your edit count', '让你的配置生效'),
      text: bilingual(
        'Other breakers rely on the Java default, so it has to stay. Switch layers on and off to see which one wins, and which fill in what it leaves out.',
        '别的熔断器还在用 Java 里的默认配置，所以它不能删。试着启用或停用各层，看看谁生效，它没写的字段又由谁来补。',
      ),
      from: ['javaDefault', 'defaultConfig'],
      to: ['javaDefault', 'defaultConfig'],
      task: {
        goal: bilingual(
          'Give `stock` alone its settings from YAML, and keep the Java default.',
          '保留 Java 默认配置，只让 `stock` 改用 YAML。',
        ),
        isDone: (layers) =>
          layers.includes('javaDefault') &&
          (winningLayer(layers) === 'instance' || winningLayer(layers) === 'idConfig'),
        misses: [
          {
            when: (layers) => !layers.includes('javaDefault'),
            reply: bilingual(
              'Other breakers need the Java default, so switch it back on.',
              '别的熔断器还要用 Java 默认配置，请把它重新启用。',
            ),
          },
          {
            when: (layers) => winningLayer(layers) === 'groupConfig',
            reply: bilingual(
              'That is YAML, but it reaches every breaker in the group.',
              '这确实是 YAML，但整个分组的熔断器都会受影响。',
            ),
          },
          {
            when: (layers) => winningLayer(layers) === 'customizer' && namesStock(layers),
            reply: bilingual(
              'The YAML names `stock`, but the customizer is Java and has the last word. Switch it off.',
              'YAML 里是写明了 `stock`，但 Customizer 是 Java 代码，最后还是它说了算。请把它停用。',
            ),
          },
          {
            when: (layers) => winningLayer(layers) === 'customizer',
            reply: bilingual(
              'A customizer is Java, and some releases skip it unless the YAML names its breaker. Name `stock` there.',
              '它仍然是 Java 代码，而且 YAML 里没写这个熔断器时，有些版本根本不会应用它。要在 YAML 里写明 `stock`。',
            ),
          },
        ],
        solution: ['instance', 'javaDefault', 'defaultConfig'],
        done: bilingual(
          'YAML that names the breaker beats the Java default. An instance inherits field by field from `configs.stock`, or else `configs.default`. Only a config customizer beats it.',
          '写明了熔断器名字的 YAML 优先于 Java 默认配置。实例没写的字段，逐个继承自 `configs.stock`，没有它就继承 `configs.default`。只有 `CircuitBreakerConfigCustomizer` 还能覆盖它。',
        ),
      },
      sources: PRECEDENCE_SOURCES,
    },
    {
      title: bilingual('Healthy, but not quick', '一个健康但不快的下游'),
      text: bilingual(
        'This service always succeeds, in {healthy}. To the breaker, slow means over {slowTime}. You have set no timeout anywhere, and you call it through the factory.',
        '这个下游每次都成功，耗时 {healthy}。熔断器的慢调用阈值是 {slowTime}。你没在任何地方配过超时，只是通过工厂来调用它。',
      ),
      scenario: stock(HEALTHY_MS, false),
      to: 6000,
      parts: ['window', 'machine'],
      highlight: 'window',
      figures: [SERVED, FAILED],
      facts: () => ({ healthy: formatDuration(HEALTHY_MS), longer: `${2 * HEALTHY_MS}ms` }),
      predict: {
        question: bilingual('What does the breaker record?', '熔断器会记下什么？'),
        options: [
          {
            label: bilingual('Successes', '全是成功'),
            when: (run) => run.reading().count + run.reading('slowRate').count === 0,
            reply: bilingual(
              'With Resilience4j’s breaker alone, it would.',
              '直接用 Resilience4j 的熔断器，确实是这样。',
            ),
          },
          {
            label: bilingual('Slow calls', '全是慢调用'),
            when: (run) => run.reading('slowRate').count > 0,
            reply: bilingual('{healthy} is under {slowTime}.', '{healthy} 还不到 {slowTime}。'),
          },
          {
            label: bilingual('Failures, and it opens', '全是失败，然后熔断'),
            when: (run) => hasOpened(run) && run.totals().timedOut === run.totals().failed,
            reply: bilingual(
              'The factory adds a `TimeLimiter` of **{limit}** unless told otherwise. Every call ends in `TimeoutException`, so set the limit yourself.',
              '工厂默认会加一个 **{limit}** 的 `TimeLimiter`，每次调用都以 `TimeoutException` 告终。所以超时一定要自己配。',
            ),
          },
        ],
      },
      code: ['resilience4j.timelimiter.instances:', '  stock.timeoutDuration: {longer}'].join('\n'),
      sources: [SPRING_CLOUD.breaker, RESILIENCE4J.timeLimiterConfig, RESILIENCE4J.timeLimiter],
    },
  ],
  sayIt: bilingual(
    'Spring Cloud CircuitBreaker is an abstraction: the factory hands out breakers by name, and Resilience4j supplies the state machine, events and metrics. I give each dependency its own name, because one name means one shared state. I also check which layer of settings wins, and set the time limit, which is {limit} by default.',
    'Spring Cloud CircuitBreaker 是一层抽象：工厂按名字创建熔断器，状态机、事件和指标由 Resilience4j 提供。每个下游要用独立的名字，因为同名就会共用一个状态。另外要确认到底哪一层配置在生效，并且显式配置超时，它默认只有 {limit}。',
  ),
  hook: bilingual(
    'One name, one breaker, and a time limit that nobody set.',
    '一个名字一个熔断器，外加一个没人配过的超时。',
  ),
};
