import type { ConfigOf } from '../../../breaker/libraries';
import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import {
  breakerDraft,
  scenarioOf,
  send,
  sendPattern,
  setService,
  type ScenarioDraft,
} from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import type { Action, Scenario } from '../../../scenario/scenario';
import { HYSTRIX, SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { RELATED } from '../../sources/related';
import { sentinel } from '../../sources/source';
import type { ButtonControl } from '../controls';
import type { Figure, LessonDraft, Text } from '../lesson';
import { asPercent, hasOpened, openedLanes, REJECTED, sideBySide } from '../scenes';

type Rule = Partial<ConfigOf<'sentinel'>>;

/** The values of a rule's `grade`. */
const [SLOW_RATIO, ERROR_RATIO, ERROR_COUNT] = [0, 1, 2];
const INTERVAL_MS = 5000;
const RATIO = 0.5;
const MAX_RT_MS = 1000;
const ERRORS = 5;
const SLOW_MS = 1500;
const FLAKY_PERCENT = 30;
const BASE_RULE = { grade: ERROR_RATIO, count: RATIO, statIntervalMs: INTERVAL_MS, timeWindow: 3 };

function withRule(rule: Rule, draft: ScenarioDraft): Scenario {
  return scenarioOf({ ...draft, breakers: [breakerDraft('sentinel', { ...BASE_RULE, ...rule })] });
}

function byHand(actions: Action[], rule: Rule = {}): Scenario {
  const dependencies = [{ service: { latencyMs: 400 } }];
  return withRule(rule, { durationMs: 10_000, dependencies, actions });
}

function threeStrategies(trouble: Action): Scenario {
  const stream = {
    durationMs: INTERVAL_MS,
    dependencies: [{ traffic: steady(8), service: { latencyMs: 200 } }],
    actions: [trouble],
  };
  const shared = { minRequestAmount: 10, timeWindow: 10 };
  return sideBySide(
    withRule({ ...shared, grade: SLOW_RATIO, count: MAX_RT_MS, slowRatioThreshold: RATIO }, stream),
    withRule(shared, stream),
    withRule({ ...shared, grade: ERROR_COUNT, count: ERRORS }, stream),
  );
}

const laneLabels = [
  bilingual('Slow ratio', '慢调用比例'),
  bilingual('Error ratio', '异常比例'),
  bilingual('Error count', '异常数'),
];

function readingFigure(label: Text, field: 'value' | 'threshold'): Figure {
  const value: Figure['value'] = ({ breakers }) => {
    const [reading] = breakers[0].readings;
    return reading.measure === 'errorCount' ? reading[field] : formatPercent(reading[field], 0);
  };
  return { label, value };
}

const measured = readingFigure(bilingual('Now', '当前值'), 'value');
const limit = readingFigure(bilingual('Threshold', '阈值'), 'threshold');

const BURST = 4;
const CALLERS = 5;
const LONG_WAIT_S = 600;
const longWait = withRule(
  { timeWindow: LONG_WAIT_S },
  {
    durationMs: 8000,
    dependencies: [{ traffic: steady(4), service: { latencyMs: 400 } }],
    actions: [setService(0, 'down'), setService(4000, 'healthy')],
  },
);

function pushButton(label: Text, changes: Rule): ButtonControl {
  const config = { ...(longWait.breakers[0].config as ConfigOf<'sentinel'>), ...changes };
  return {
    kind: 'button',
    label,
    action: { type: 'pushRule', dependency: 0, config },
    playMs: 2500,
  };
}

const pushSame = pushButton(bilingual('Push the same rule', '原样再推一次'), {});
const pushShorter = pushButton(bilingual('Push a shorter wait', '调短熔断时长再推'), {
  timeWindow: 10,
});

export const lesson: LessonDraft = {
  facts: () => ({
    ratio: asPercent(RATIO),
    maxRt: formatDuration(MAX_RT_MS),
    errors: ERRORS,
    interval: formatDuration(INTERVAL_MS),
  }),
  steps: [
    {
      title: bilingual('Three strategies', '三种熔断策略'),
      text: bilingual(
        'A Sentinel rule watches one thing, chosen by its `grade`. These three open when over {ratio} of calls take more than {maxRt}, when over {ratio} fail, and at more than {errors} errors. The service is about to take {slow} a call, with no error.',
        '一条 Sentinel 规则只盯一个指标，由熔断策略（`grade`）决定。这三条分别是：超过最大 RT（{maxRt}）的调用多于 {ratio}、异常比例高于 {ratio}、异常数多于 {errors}。下游马上要慢到每次 {slow}，但不报错。',
      ),
      scenario: threeStrategies(setService(1000, 'slow', { latencyMs: SLOW_MS })),
      laneLabels,
      from: 900,
      to: INTERVAL_MS - 100,
      parts: ['timeline'],
      figures: [measured, limit],
      facts: () => ({ slow: formatDuration(SLOW_MS) }),
      predict: {
        question: bilingual('Which rules open?', '哪些规则会熔断？'),
        options: [
          {
            label: bilingual('Only slow ratio', '只有慢调用比例'),
            when: (run) => openedLanes(run) === '0',
            reply: bilingual(
              'Each is blind to the other kind of trouble. To catch both, give the resource two rules.',
              '每种策略都只看自己的指标。想同时防慢和防错，就给同一个资源配两条规则。',
            ),
          },
          {
            label: bilingual('All three: slow counts as an error', '三条都会，慢也算异常'),
            when: (run) => openedLanes(run) === '0,1,2',
            reply: bilingual(
              'Sentinel has no timeout of its own, so a slow call that returns is no error.',
              'Sentinel 自己不做超时，慢调用只要正常返回，就不算异常。',
            ),
          },
          {
            label: bilingual('None: nothing failed', '都不会，又没报错'),
            when: (run) => openedLanes(run) === '',
            reply: bilingual(
              'The first rule needs no error: it looks only at the clock.',
              '第一条规则不需要异常，它只看耗时。',
            ),
          },
        ],
      },
      sources: [SENTINEL.rule, SENTINEL.slowBreaker, SENTINEL.errorBreaker],
    },
    {
      title: bilingual('A ratio or a count', '比例还是个数'),
      text: bilingual(
        'This time {flaky} of calls {failure:fail}, and only the error count opens: in busy traffic, {errors} errors come quickly. In code, a call that a rule {rejected:rejects} goes to `blockHandler`. Its own exceptions go to `fallback`, and so do rejections if there is no `blockHandler`.',
        '这次有 {flaky} 的调用{failure:抛异常}，只有异常数触发了熔断：流量一大，{errors} 个异常转眼就到。在代码里，被规则{rejected:拒绝}的调用走 `blockHandler`，业务自己抛的异常走 `fallback`；没配 `blockHandler` 时，两种都走 `fallback`。',
      ),
      scenario: threeStrategies(setService(0, 'flaky', { errorPercent: FLAKY_PERCENT })),
      laneLabels,
      to: INTERVAL_MS - 100,
      parts: ['timeline'],
      figures: [measured, limit],
      facts: (run) => ({ flaky: formatPercent(run.lane(1).reading().value, 0) }),
      claims: (run) => ({
        'only the error count opens': openedLanes(run) === '2',
      }),
      code: [
        '@SentinelResource(value = "stock",',
        '  blockHandler = "onBlocked",',
        '  fallback = "onError")',
        'Stock find(String sku) { … }',
      ].join('\n'),
      sources: [
        SENTINEL.annotation,
        sentinel(
          'sentinel-extension/sentinel-annotation-aspectj',
          'annotation/aspectj/AbstractSentinelAspectSupport',
        ),
      ],
    },
    {
      title: bilingual('Right on the line', '正好卡在阈值上'),
      text: bilingual(
        'This rule has an error ratio of {ratio} and a `minRequestAmount` of {minimum}. So far {failed} of {calls} calls have failed, and one more {failure:failure} is coming.',
        '这条规则的比例阈值是 {ratio}，最小调用数（`minRequestAmount`，也叫最小请求数）是 {minimum}。目前 {calls} 次调用里有 {failed} 次异常，马上再来一次{failure:异常}。',
      ),
      scenario: byHand(sendPattern(500, 600, 'SFSFSF'), { statIntervalMs: 10_000 }),
      from: 3400,
      to: 5000,
      parts: ['flow', 'timeline'],
      highlight: 'flow',
      figures: [measured, limit],
      facts: (run) => ({
        failed: run.at(3400).reading().count,
        calls: run.at(3400).reading().calls,
      }),
      claims: (run) => ({ 'it ends at the threshold': run.reading().value === 100 * RATIO }),
      predict: {
        question: bilingual(
          'That makes exactly {ratio}. Does it open?',
          '正好 {ratio}，会熔断吗？',
        ),
        options: [
          {
            label: bilingual('Yes', '会'),
            when: hasOpened,
            reply: bilingual('Resilience4j would.', '换成 Resilience4j 就会。'),
          },
          {
            label: bilingual('No', '不会'),
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'It must go over. So an error count of {errors} needs one error more than that.',
              '必须超过才行。同理，异常数配成 {errors}，得再多一个异常才熔断。',
            ),
          },
        ],
      },
      note: {
        usually: bilingual('It opens when the rate reaches the threshold.', '达到阈值就熔断。'),
        precisely: bilingual(
          'Resilience4j and Hystrix do. Sentinel must exceed it, unless it is a slow ratio set to its maximum.',
          'Resilience4j 和 Hystrix 是这样。Sentinel 要严格大于，只有慢调用比例配到最大值时例外。',
        ),
      },
      sources: [SENTINEL.errorBreaker, SENTINEL.slowBreaker, RESILIENCE4J.metrics, HYSTRIX.breaker],
    },
    {
      title: bilingual('How it counts', '它是怎么统计的'),
      text: bilingual(
        'The rule counts over {interval} (`statIntervalMs`) and needs {minimum} calls. It has just had {burst} {failure:failures} in a row. Another {burst} follow, just after the {interval} mark.',
        '这条规则的统计时长（`statIntervalMs`）是 {interval}，最小调用数是 {minimum}。刚才连续出现了 {burst} 次{failure:异常}。刚过 {interval}，又会连着来 {burst} 次。',
      ),
      scenario: byHand(sendPattern(2850, 500, 'F'.repeat(2 * BURST))),
      from: 4800,
      to: 7500,
      parts: ['window', 'gate'],
      highlight: 'window',
      afterGuess: ['window'],
      facts: () => ({ burst: BURST, both: 2 * BURST }),
      claims: (run) => ({
        'half fall before the edge': run.at(4800).reading().count === BURST,
        'and half after': run.reading().count === BURST,
      }),
      predict: {
        question: bilingual(
          '{both} failures in a row. Does it open?',
          '连续 {both} 次异常，会熔断吗？',
        ),
        options: [
          {
            label: bilingual('Yes: they fit in one sliding window', '会，都在一个滑动窗口里'),
            when: hasOpened,
            reply: bilingual(
              'They would, if this window slid.',
              '如果这个窗口真的在滑动，确实会。',
            ),
          },
          {
            label: bilingual('No', '不会'),
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'The count starts afresh every {interval}, and neither half reaches the minimum.',
              '计数每 {interval} 清零一次，前后两半都没到最小调用数。',
            ),
          },
        ],
      },
      note: {
        usually: bilingual(
          'Sentinel’s breaker sums several `LeapArray` buckets.',
          'Sentinel 熔断靠 `LeapArray` 的多个时间桶求和。',
        ),
        precisely: bilingual(
          '`LeapArray` can, and the flow statistics do. The Java breaker gives it one bucket.',
          '`LeapArray` 支持多个桶，限流统计也是这么用的。但 Java 版的熔断器只用一个桶。',
        ),
      },
      sources: [SENTINEL.errorBreaker, SENTINEL.leapArray, SENTINEL.statistics],
    },
    {
      title: bilingual('A single probe', '只有一个探测请求'),
      text: bilingual(
        'The wait of {wait} (`timeWindow`, in seconds) ends, and {callers} calls arrive together. One becomes the {probe:probe} and the other {turnedAway} are {rejected:rejected}. That one result decides: it {failure:fails}, and a new wait begins.',
        '{wait} 的熔断时长（`timeWindow`，单位是秒）结束后，{callers} 个请求同时到达。只有一个成为{probe:探测请求}，其余 {turnedAway} 个被{rejected:拒绝}。一次定胜负：它{failure:失败}了，于是重新熔断。',
      ),
      scenario: byHand([
        setService(0, 'down'),
        ...sendPattern(100, 200, 'FFFFF'),
        send(5000, 'failure', { count: CALLERS, latencyMs: 1500 }),
      ]),
      from: 3000,
      to: 7500,
      parts: ['flow', 'machine'],
      highlight: 'flow',
      figures: [REJECTED],
      facts: (run) => ({ callers: CALLERS, turnedAway: run.totals().rejected }),
      claims: (run) => ({
        'one probe': run.results().filter(({ probe }) => probe).length === 1,
        'it reopens': run.path() === 'CLOSED OPEN HALF_OPEN OPEN',
      }),
      note: {
        usually: bilingual('Sentinel’s probe count can be set.', 'Sentinel 的探测次数可以配置。'),
        precisely: bilingual(
          'In the Go port. In Java it is one.',
          'Go 版可以。Java 版固定是一个。',
        ),
      },
      sources: [SENTINEL.breaker, SENTINEL.errorBreaker, RELATED.sentinelGoRule],
    },
    {
      title: bilingual('Change it while it runs', '运行时改规则'),
      text: bilingual(
        'Somebody took `timeWindow` for milliseconds, so the wait is {wait}. The service is well again, and every call is still {rejected:rejected}. Rules can be pushed from the dashboard or from Nacos, with no restart.',
        '有人把 `timeWindow` 的单位当成了毫秒，熔断时长成了 {wait}。下游早就好了，请求却还在被{rejected:拒绝}。好在规则可以从控制台或 Nacos 动态推送，不用重启。',
      ),
      scenario: longWait,
      from: 4000,
      // Between two calls: a push in a call's millisecond would go ahead of it.
      to: 6100,
      parts: ['flow', 'machine', 'timeline'],
      highlight: 'flow',
      claims: (run) => ({ 'it is open': run.state() === 'OPEN' }),
      task: {
        goal: bilingual('Get traffic flowing again.', '让流量恢复。'),
        controls: [pushSame, pushShorter],
        isDone: (run) => run.state() === 'CLOSED' && run.totals().succeeded > 0,
        misses: [
          {
            when: (run) => run.state() === 'OPEN',
            reply: bilingual(
              'An unchanged rule keeps the old breaker, and its wait.',
              '规则没变，熔断器就还是原来那个，冷却照旧。',
            ),
          },
        ],
        solution: [{ press: pushShorter }],
        done: bilingual(
          'It did not even wait: a changed rule makes a new breaker, CLOSED and empty. In a real outage, that lets everything through again. An unchanged rule keeps the old one.',
          '连等都不用等：规则一变，就会新建一个熔断器，状态是 CLOSED，计数清零。要是故障还没好，流量也会全部放过去。规则没变，则沿用原来的熔断器。',
        ),
      },
      sources: [SENTINEL.ruleManager, SENTINEL.breaker],
    },
  ],
  sayIt: bilingual(
    'Sentinel has three strategies: slow-call ratio, error ratio and error count, each with a minimum number of requests and a counting interval. After the wait it lets one probe through, and the first result to come back decides. Beyond Hystrix, it can open on slow calls, it does flow control too, and its dashboard pushes new rules while the service runs.',
    'Sentinel 有三种熔断策略：慢调用比例、异常比例和异常数，都要在统计时长内达到最小请求数才会判断。熔断时长结束后只放一个探测请求，由最先返回的结果决定恢复还是继续熔断。和 Hystrix 相比，它能按慢调用熔断，自带限流，还能通过控制台动态推送规则。',
  ),
  hook: bilingual('Three strategies, one bucket, one probe.', '三种策略，一个桶，一次探测。'),
};
