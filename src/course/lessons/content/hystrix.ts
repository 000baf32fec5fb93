import { LIBRARIES } from '../../../breaker/libraries';
import { STATES } from '../../../breaker/states';
import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { breakerDraft, scenarioOf, setService } from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import type { Action, Scenario } from '../../../scenario/scenario';
import { HYSTRIX, SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { RELATED } from '../../sources/related';
import { guardControl } from '../controls';
import type { LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { firstOpenedAt, hasOpened } from '../scenes';

const TROUBLE_AT = 2000;
const QUICK_MS = 200;
const SLOW_MS = 900;
const TIMEOUT_MS = 1000;
const POOL_SIZE = 10;

/** A command with Hystrix's defaults. */
function command(...actions: Action[]): Scenario {
  const guards = {
    timeout: { durationMs: TIMEOUT_MS },
    bulkhead: { kind: 'threadPool' as const, size: POOL_SIZE, queue: 0 },
  };
  return scenarioOf({
    durationMs: 15_000,
    dependencies: [{ traffic: steady(6), service: { latencyMs: QUICK_MS }, guards }],
    breakers: [breakerDraft('hystrix', {})],
    actions,
  });
}

const outage = command(
  setService(TROUBLE_AT, 'down'),
  setService(8000, 'healthy', { latencyMs: 800 }),
);
const sluggish = command(setService(TROUBLE_AT, 'slow', { latencyMs: SLOW_MS }));

const timeoutControl = {
  ...guardControl('timeout', 'durationMs', bilingual('Timeout', '超时时间')),
  key: 'timeoutInMilliseconds',
};

/** The state just before the trial call comes back. */
function stateDuringTrial(run: Observed): string {
  const trial = run.results().find(({ probe }) => probe);
  return trial ? run.at(trial.t - 1).state() : 'no trial';
}

export const lesson: LessonDraft = {
  names: ['1.5.18', '2018'],
  facts: () => ({
    span: formatDuration(LIBRARIES.hystrix.settings.rollingWindowMs.default),
    timeout: formatDuration(TIMEOUT_MS),
    pool: POOL_SIZE,
  }),
  steps: [
    {
      title: bilingual('The one that started it', '熔断器的老前辈'),
      text: bilingual(
        'Netflix’s Hystrix made breakers popular in Java. Each call is a command, with a breaker, a timeout, isolation and a fallback built in. By default it opens when the last {span} hold at least {minimum} calls and {threshold} of them {failure:failed}.',
        '让熔断器在 Java 圈流行起来的，是 Netflix 的 Hystrix。它把每次调用封装成一个 Command，熔断、超时、隔离、降级全都内置。默认配置下，最近 {span} 内至少有 {minimum} 个请求、{failure:错误率}达到 {threshold}，就会熔断。',
      ),
      scenario: outage,
      from: 500,
      to: 6000,
      parts: ['flow', 'window'],
      highlight: 'window',
      claims: (run) => ({ 'the outage opens it': hasOpened(run) }),
      code: ['@HystrixCommand(fallbackMethod = "unknown")', 'Stock find(String sku) { … }'].join(
        '\n',
      ),
      sources: [HYSTRIX.properties, HYSTRIX.breaker],
    },
    {
      title: bilingual('Slow, but not failing', '很慢，但不报错'),
      text: bilingual(
        'The service is about to slow from {quick} to {slow} a call. That is painful, but it is just inside Hystrix’s default timeout of {timeout}.',
        '下游的耗时马上要从 {quick} 涨到 {slow}。慢得难受，但刚好没到 Hystrix 默认的 {timeout} 超时。',
      ),
      scenario: sluggish,
      from: TROUBLE_AT - 100,
      to: 10_000,
      speed: 1.5,
      parts: ['flow', 'window'],
      highlight: 'window',
      facts: () => ({ quick: formatDuration(QUICK_MS), slow: formatDuration(SLOW_MS) }),
      predict: {
        question: bilingual('Does it open?', '会熔断吗？'),
        options: [
          {
            label: bilingual('Yes, on the slow-call rate', '会，慢调用比例超标'),
            when: hasOpened,
            reply: bilingual(
              'Resilience4j and Sentinel have one. Hystrix does not.',
              'Resilience4j 和 Sentinel 有这个指标，Hystrix 没有。',
            ),
          },
          {
            label: bilingual('No', '不会'),
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'Hystrix judges by the failure rate alone. A call that beats the timeout is a {success:success}, however slow.',
              'Hystrix 只看错误率。只要没超时，再慢也算{success:成功}。',
            ),
          },
        ],
      },
      sources: [HYSTRIX.breaker, HYSTRIX.metrics, HYSTRIX.properties],
    },
    {
      title: bilingual('Turn slow into failed', '把“慢”变成“错”'),
      text: bilingual(
        'Hystrix notices slowness only as a timeout or a full pool, which both count as {failure:failures}. By default a command runs in a pool of {pool} threads, so the caller can walk away from it. Semaphore isolation is cheaper, but the caller’s own thread stays stuck.',
        '在 Hystrix 里，“慢”只能通过超时或线程池打满体现出来，这两种都算{failure:失败}。默认是线程池隔离，{pool} 个线程，超时后调用方可以直接走人。信号量隔离更轻量，但调用跑在业务线程上，卡住了就走不掉。',
      ),
      scenario: sluggish,
      from: 500,
      to: 9000,
      speed: 2,
      parts: ['flow', 'window'],
      highlight: 'flow',
      facts: () => ({ quick: formatDuration(QUICK_MS), slow: formatDuration(SLOW_MS) }),
      task: {
        goal: bilingual(
          'Make it open at {slow} a call, and spare calls of {quick}.',
          '让 {slow} 的调用触发熔断，{quick} 的不受影响。',
        ),
        controls: [timeoutControl],
        isDone: (run) =>
          firstOpenedAt(run) > TROUBLE_AT && run.at(TROUBLE_AT).totals().failed === 0,
        misses: [
          {
            when: (run) => run.at(TROUBLE_AT).totals().failed > 0,
            reply: bilingual(
              'Too short: calls of {quick} time out too.',
              '太短了：{quick} 的调用也超时了。',
            ),
          },
          {
            when: (run) => run.movesTo('OPEN').length === 0,
            reply: bilingual(
              'Too long: calls of {slow} finish in time, and count as successes.',
              '太长了：{slow} 的调用不会超时，仍然算成功。',
            ),
          },
        ],
        solution: [{ set: timeoutControl, to: 500 }],
        done: bilingual(
          'It opens, but only by throwing away answers that were on their way. A slow-call rate can count a call as slow and still let it finish.',
          '熔断了，代价是把本来能返回的结果也扔掉了。慢调用比例就没有这个问题：记一次“慢”，调用照样可以完成。',
        ),
      },
      sources: [HYSTRIX.metrics, HYSTRIX.command, HYSTRIX.poolProperties],
    },
    {
      title: bilingual('The way back', '它怎么恢复'),
      text: bilingual(
        'This is the last release of Hystrix, 1.5.18. The breaker is OPEN and the service answers again, if slowly. After a sleep window of {wait}, it lets one {probe:trial call} through.',
        '这是 Hystrix 的最后一个版本 1.5.18。熔断器处于 OPEN，下游已经能正常返回，只是还有点慢。休眠窗口（{wait}）过后，它会放一个{probe:试探请求}过去。',
      ),
      scenario: outage,
      from: 8000,
      to: 13_000,
      parts: ['flow', 'window', 'timeline'],
      highlight: 'timeline',
      facts: () => ({ states: STATES.length }),
      claims: (run) => ({ 'it opens and closes': run.path() === 'CLOSED OPEN CLOSED' }),
      predict: {
        question: bilingual('What state is it in during the trial?', '试探期间，它是什么状态？'),
        options: [
          {
            label: bilingual('HALF_OPEN', 'HALF_OPEN'),
            when: (run) => stateDuringTrial(run) === 'HALF_OPEN',
            reply: bilingual(
              'That is the usual answer, and some earlier releases agree.',
              '通常都这么答，之前有几个版本也确实如此。',
            ),
          },
          {
            label: bilingual('Still OPEN', '还是 OPEN'),
            when: (run) => stateDuringTrial(run) === 'OPEN',
            reply: bilingual(
              'It lets one call by in each sleep window, and a {success:success} takes it straight to CLOSED.',
              '每个休眠窗口放行一个请求，一旦{success:成功}，直接回到 CLOSED。',
            ),
          },
        ],
      },
      note: {
        usually: bilingual('Every breaker has three states.', '熔断器都有三种状态。'),
        precisely: bilingual(
          'The last Hystrix, 1.5.18, has two, plus a trial call. Resilience4j has {states}, counting those set by hand.',
          'Hystrix 的最后一个版本 1.5.18 只有两种，外加一次试探。Resilience4j 算上运维用的特殊状态，共有 {states} 种。',
        ),
      },
      sources: [HYSTRIX.breaker, RELATED.hystrixWithHalfOpen, RESILIENCE4J.stateMachine],
    },
    {
      kind: 'reading',
      title: bilingual('What to name today', '现在该用什么'),
      text: bilingual(
        'Netflix stopped developing Hystrix in 2018, and Spring Cloud has since dropped it. Name it as legacy. For new work, say Spring Cloud CircuitBreaker with Resilience4j, or Sentinel for flow control and rules that change live.',
        'Netflix 在 2018 年就停止了 Hystrix 的开发，Spring Cloud 后来也移除了它。面试时把它当作老项目的方案来讲。新项目用 Spring Cloud CircuitBreaker 加 Resilience4j；需要流控和动态规则，就用 Sentinel。',
      ),
      table: {
        head: [
          bilingual('Feature', '对比'),
          bilingual('Hystrix', 'Hystrix'),
          bilingual('Resilience4j', 'Resilience4j'),
          bilingual('Sentinel', 'Sentinel'),
        ],
        rows: [
          [
            bilingual('Opens on', '熔断依据'),
            bilingual('Failure rate', '错误率'),
            bilingual('Failure or slow rate', '失败率、慢调用比例'),
            bilingual('Slow ratio, error ratio or count', '慢调用比例、异常比例、异常数'),
          ],
          [
            bilingual('Probes', '探测'),
            bilingual('One', '一个'),
            bilingual('As many as you set', '个数可配'),
            bilingual('One', '一个'),
          ],
          [
            bilingual('Isolation', '隔离'),
            bilingual('Thread pool or semaphore', '线程池、信号量'),
            bilingual('Either, as a module', '两种都有，按需引入'),
            bilingual('A cap on threads', '限制并发线程数'),
          ],
          [
            bilingual('Rate limits', '限流'),
            bilingual('None', '不支持'),
            bilingual('A module', '独立模块'),
            bilingual('At its core', '核心能力'),
          ],
        ],
      },
      sources: [
        HYSTRIX.breaker,
        HYSTRIX.command,
        RESILIENCE4J.stateMachine,
        RESILIENCE4J.metrics,
        SENTINEL.rule,
        SENTINEL.breaker,
        SENTINEL.flowRule,
      ],
    },
  ],
  sayIt: bilingual(
    'Hystrix wrapped each call in a command with a timeout, thread-pool or semaphore isolation, a fallback, and a breaker that judged by failure rate alone. It is no longer developed, so I would keep it only in a legacy system. Today I would use Spring Cloud CircuitBreaker with Resilience4j, or Sentinel.',
    'Hystrix 把调用封装成 Command，提供超时、线程池或信号量隔离、降级，熔断只看错误率。它已经停止开发，现在只有老项目还在用。新项目我会选 Spring Cloud CircuitBreaker 加 Resilience4j，或者 Sentinel。',
  ),
  hook: bilingual('Know it, but do not pick it.', '要懂它，但别再选它。'),
};
