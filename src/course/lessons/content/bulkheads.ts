import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService } from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import type { Action, GuardConfig, Scenario } from '../../../scenario/scenario';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import type { Frame } from '../../../sim/frame';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { guardControl } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { FAILED, totalFigure } from '../scenes';

const CHECKOUT = 1;
const THREADS = 12;
const SIZE = 6;
const DEFAULT_SIZE = GUARD_SETTINGS.bulkhead.size.default;
const SLOW_MS = 6000;
const TROUBLE_AT = 3000;
const slowdown = setService(TROUBLE_AT, 'slow', { latencyMs: SLOW_MS });

function shop(bulkhead: Partial<GuardConfig<'bulkhead'>>, trouble: Action = slowdown): Scenario {
  const unguarded = { service: { latencyMs: 450 }, breaker: null };
  return scenarioOf({
    durationMs: 12_000,
    caller: { threads: THREADS },
    dependencies: [
      { name: 'recommendations', traffic: steady(8), ...unguarded, guards: { bulkhead } },
      { name: 'checkout', traffic: steady(3), ...unguarded },
    ],
    breakers: [],
    actions: [trouble],
  });
}

const sizeControl = guardControl('bulkhead', 'size', bilingual('Calls at once', '最大并发数'));

function threadsTaken({ threads }: Frame): number {
  return threads?.owners.filter((owner) => owner === 0).length ?? 0;
}

const taken: Figure = {
  label: bilingual('Shop threads held by recommendations', '推荐占用的业务线程'),
  value: threadsTaken,
};
const checkoutsLost = totalFigure(
  bilingual('Checkouts turned away', '结算被拒'),
  'rejected',
  CHECKOUT,
);
const stopped = totalFigure(
  bilingual('Stopped by the bulkhead', '被舱壁拒绝'),
  'rejectedByBulkhead',
);

function isCheckoutSafe(run: Observed): boolean {
  return run.totals(CHECKOUT).rejected === 0;
}

export const lesson: LessonDraft = {
  facts: () => ({ threads: THREADS, size: SIZE, default: DEFAULT_SIZE }),
  steps: [
    {
      title: bilingual('A wall inside the hull', '给船舱加隔板'),
      text: bilingual(
        'A ship’s bulkheads keep one leak from flooding the whole hull. Here the wall is a semaphore: recommendations may have {default} calls out at once, the default. They share {threads} threads with checkout, and are about to take {slow} a call.',
        '船舱之间有隔板，一处进水不会沉掉整条船。这里的隔板是信号量：推荐服务最多同时有 {default} 个调用，这是默认值。它和结算共用 {threads} 个线程，而且马上要慢到每次 {slow}。',
      ),
      scenario: shop({}),
      from: TROUBLE_AT - 100,
      to: 8500,
      highlight: 'flow',
      figures: [taken, checkoutsLost],
      facts: (run) => ({
        slow: formatDuration(SLOW_MS),
        lost: run.totals(CHECKOUT).rejected,
      }),
      claims: (run) => ({ 'the bulkhead never fills': run.totals().rejectedByBulkhead === 0 }),
      predict: {
        question: bilingual('Is checkout safe?', '结算保得住吗？'),
        options: [
          {
            label: bilingual('Yes: that is what a bulkhead is for', '保得住，舱壁就是干这个的'),
            when: isCheckoutSafe,
            reply: bilingual(
              'Compare {default} with {threads}.',
              '比一比 {default} 和 {threads}。',
            ),
          },
          {
            label: bilingual('No', '保不住'),
            when: (run) => !isCheckoutSafe(run),
            reply: bilingual(
              'The threads run out before the permits do, and {lost} checkouts are turned away. A compartment bigger than the ship protects nothing.',
              '许可还没用完，线程先耗尽了，{lost} 次结算被拒。隔舱比整条船还大，等于没隔。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.bulkheadConfig],
    },
    {
      title: bilingual('Size the compartment', '隔舱该多大'),
      text: bilingual(
        'Calls in flight equal the rate times the latency. Healthy recommendations get {rate} calls a second at {quick} each. Leave them room for that, and leave checkout some threads.',
        '并发数等于 QPS 乘以响应时间。正常情况下，推荐服务每秒 {rate} 个请求，每个 {quick}。既要给它留够，也要给结算留下线程。',
      ),
      scenario: shop({}),
      from: 1000,
      to: 8500,
      speed: 1.5,
      highlight: 'flow',
      figures: [taken, stopped, checkoutsLost],
      facts: ({ scenario: { dependencies } }) => ({
        rate: dependencies[0].traffic.perSecond,
        quick: formatDuration(dependencies[0].service.latencyMs),
      }),
      task: {
        goal: bilingual(
          'Lose no checkout, and reject nothing while all is well.',
          '结算一个不丢，正常时也不拒绝任何推荐请求。',
        ),
        controls: [sizeControl],
        isDone: (run) => isCheckoutSafe(run) && run.at(TROUBLE_AT).totals().rejected === 0,
        misses: [
          {
            when: (run) => !isCheckoutSafe(run),
            reply: bilingual(
              'Too large: slow calls still take the threads that checkout needs.',
              '太大了：慢调用仍会占掉结算要用的线程。',
            ),
          },
          {
            when: (run) => run.at(TROUBLE_AT).totals().rejected > 0,
            reply: bilingual(
              'Too small: it rejects calls while all is well.',
              '太小了：一切正常时也在拒绝调用。',
            ),
          },
        ],
        solution: [{ set: sizeControl, to: SIZE }],
        done: bilingual(
          'Slow calls fill their compartment and no more. The surplus gets `BulkheadFullException` at once.',
          '慢调用只能占满自己的隔舱。多出来的请求立刻收到 `BulkheadFullException`。',
        ),
      },
      sources: [RESILIENCE4J.semaphoreBulkhead],
    },
    {
      title: bilingual('The other kind of wall', '另一种隔离'),
      text: bilingual(
        'With a semaphore, the shop’s own thread makes the call. A thread-pool bulkhead hands the call to a separate pool and returns a future. This pool has {size} threads and a short queue.',
        '信号量隔离，调用还是由业务线程自己发起。线程池隔离则把调用交给一个独立的线程池，立刻返回 Future。这个池子有 {size} 个线程和一个短队列。',
      ),
      scenario: shop({ kind: 'threadPool', size: SIZE, queue: 4 }),
      to: 8000,
      highlight: 'flow',
      figures: [taken, stopped, checkoutsLost],
      predict: {
        question: bilingual(
          'How many shop threads will slow recommendations hold?',
          '推荐变慢后，会占住几个业务线程？',
        ),
        options: [
          {
            label: bilingual('None', '一个也不占'),
            when: (run) => threadsTaken(run.frame) === 0,
            reply: bilingual(
              'Only the pool’s threads wait, so long as nobody blocks on the future. The price is more threads, context switches, and a `ThreadLocal` that does not follow the call by itself.',
              '只要不阻塞着等 Future，被占住的就只有独立线程池。代价是线程更多、有上下文切换，`ThreadLocal` 也不会自动传过去。',
            ),
          },
          {
            label: bilingual('{size}', '{size} 个'),
            when: (run) => threadsTaken(run.frame) === SIZE,
            reply: bilingual(
              'That is the semaphore’s answer. These {size} threads are the pool’s own.',
              '那是信号量隔离的答案。这 {size} 个线程是独立线程池自己的。',
            ),
          },
          {
            label: bilingual('All {threads}', '全部 {threads} 个'),
            when: (run) => threadsTaken(run.frame) === THREADS,
            reply: bilingual(
              'When the pool and its queue are full, the next call is rejected, not kept waiting.',
              '线程池和队列都满了以后，新请求会被直接拒绝，不会干等。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.poolBulkhead],
    },
    {
      title: bilingual('Does it know sick from well?', '它分得清好坏吗'),
      text: bilingual(
        'Back to a semaphore of {size}. This time recommendations do not slow down: they {failure:fail} every call, as quickly as they used to answer.',
        '换回 {size} 个许可的信号量。这一次推荐服务不是变慢，而是每次都{failure:报错}，速度和平时一样快。',
      ),
      scenario: shop({ size: SIZE }, setService(TROUBLE_AT, 'down')),
      from: TROUBLE_AT - 100,
      to: 8000,
      highlight: 'flow',
      figures: [FAILED, stopped],
      facts: (run) => ({ failed: run.totals().failed }),
      predict: {
        question: bilingual('How many calls does the bulkhead stop?', '舱壁会拦下多少请求？'),
        options: [
          {
            label: bilingual('Most, until the service recovers', '大部分，直到下游恢复'),
            when: (run) => run.totals().rejected > 0,
            reply: bilingual(
              'A quick failure gives its permit back as soon as a success would.',
              '失败得快，许可还得也快，隔舱根本装不满。',
            ),
          },
          {
            label: bilingual('None', '一个也不拦'),
            when: (run) => run.totals().rejected === 0,
            reply: bilingual(
              'All {failed} go through and fail. Either kind counts only calls in flight, so it knows neither that a service is sick nor when it has recovered.',
              '{failed} 个请求全部放行、全部失败。两种隔离都只看并发数，既发现不了下游故障，也不知道它什么时候恢复。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.semaphoreBulkhead, RESILIENCE4J.poolBulkhead],
    },
    {
      kind: 'reading',
      title: bilingual('The guards side by side', '四种手段放在一起看'),
      text: bilingual(
        'Each guard leaves a gap that another one fills. That is why a full answer names them all.',
        '每种手段都有管不到的地方，正好由另一种补上。所以完整的回答要把它们都说到。',
      ),
      table: {
        head: [
          bilingual('Guard', '手段'),
          bilingual('Solves', '解决什么'),
          bilingual('Does not', '不解决什么'),
        ],
        rows: [
          [
            bilingual('Timeout', '超时'),
            bilingual('One call waiting for ever', '单次调用无限等待'),
            bilingual('Stop the next call', '下一次调用照样发出'),
          ],
          [
            bilingual('Breaker', '熔断'),
            bilingual('Calling a sick service again and again', '反复调用已经故障的下游'),
            bilingual('End a call that is stuck', '中断不了卡住的调用'),
          ],
          [
            bilingual('Fallback', '降级'),
            bilingual('What the user gets instead', '失败后给用户返回什么'),
            bilingual('Free a thread, or mend anything', '不释放线程，也不修复故障'),
          ],
          [
            bilingual('Bulkhead', '舱壁隔离'),
            bilingual('One dependency taking every thread', '一个下游占光所有线程'),
            bilingual('Notice failure or recovery', '感知不到故障和恢复'),
          ],
        ],
      },
    },
  ],
  sayIt: bilingual(
    'A bulkhead caps how many calls one dependency can have in flight, so that it cannot take every thread. A semaphore is cheap but runs on the caller’s thread, while a thread pool isolates fully at the cost of extra threads and context switches. Neither knows whether the dependency is healthy, so I pair it with a timeout, a breaker and a fallback.',
    '舱壁隔离限制的是单个下游的并发数，避免它占光所有线程。信号量隔离开销小，但调用仍跑在业务线程上；线程池隔离更彻底，代价是额外的线程和上下文切换。两者都不关心下游是否健康，所以要和超时、熔断、降级配合使用。',
  ),
  hook: bilingual('One flooded compartment does not sink the ship.', '一个舱进水，整条船不沉。'),
};
