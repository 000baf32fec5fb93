import { profileOf } from '../../../breaker/libraries';
import { RESILIENCE4J_SETTINGS } from '../../../breaker/resilience4j/settings';
import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, send, sendPattern, setService } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { SEND_SLOW, SEND_SUCCESS, type SettingControl } from '../controls';
import type { Lesson } from '../lesson';
import { byHand, callsAtTrip, firstOpenedAt, type Changes } from '../scenes';

const DEFAULTS = {
  slowCallRateThreshold: RESILIENCE4J_SETTINGS.slowCallRateThreshold.default,
  slowCallDurationThresholdMs: RESILIENCE4J_SETTINGS.slowCallDurationThresholdMs.default,
};
const half = { slowCallRateThreshold: 50, waitDurationInOpenStateMs: 30_000 };

const USUAL_MS = 500;
const CRAWL_MS = 5000;
const SLOWS_AT = 10_000;
const IN_TIME_BY = SLOWS_AT + 2 * CRAWL_MS;

function slowdown(changes: Changes): Scenario {
  return scenarioOf({
    durationMs: 26_000,
    dependencies: [{ traffic: steady(2), service: { latencyMs: USUAL_MS, tailRatio: 2 } }],
    breakers: [smallBreaker(changes)],
    actions: [setService(SLOWS_AT, 'slow', { latencyMs: CRAWL_MS })],
  });
}

const twelveInTwenty = byHand(
  [...sendPattern(500, 400, 'SSSSSSSS'), ...sendPattern(4500, 400, 'LLLLLLLLLLLL')],
  { ...half, slidingWindowSize: 20, minimumNumberOfCalls: 20 },
);

const slowTime: SettingControl = { kind: 'setting', field: 'slowCallDurationThresholdMs' };

export const lesson: Lesson = {
  facts: () => ({
    usual: formatDuration(USUAL_MS),
    crawl: formatDuration(CRAWL_MS),
    defaultRate: formatPercent(DEFAULTS.slowCallRateThreshold),
    defaultTime: formatDuration(DEFAULTS.slowCallDurationThresholdMs),
  }),
  steps: [
    {
      kind: 'stage',
      title: bilingual('No errors, only waiting', '不报错，只是慢'),
      text: bilingual(
        'This service usually answers in {usual}. It is about to take {crawl} for every call, without a single error. The breaker’s slow-call settings are Resilience4j’s defaults.',
        '这个下游平时 {usual} 就能返回。接下来每次调用都要 {crawl}，但一个异常都不抛。熔断器的慢调用参数用的是 Resilience4j 的默认值。',
      ),
      scenario: slowdown(DEFAULTS),
      from: SLOWS_AT - 500,
      to: 22_000,
      speed: 2,
      parts: ['flow', 'window', 'gate'],
      highlight: 'flow',
      claims: (run) => ({ 'no call counts as slow': run.reading('slowRate').count === 0 }),
      predict: {
        question: bilingual('Does it open?', '它会熔断吗？'),
        options: [
          {
            label: bilingual('No, it sees nothing wrong', '不会，它觉得一切正常'),
            when: (run) => run.path() === 'CLOSED',
            reply: bilingual(
              'By default a call is slow above **{defaultTime}**, and **{defaultRate}** of calls must be. Meanwhile each of these holds a thread.',
              '默认超过 **{defaultTime}** 才算慢，而且慢调用比例要到 **{defaultRate}**。与此同时，每个调用都占着一个线程。',
            ),
          },
          {
            label: bilingual(
              'Yes, once the window fills with such calls',
              '会，等窗口里全是这种调用',
            ),
            when: (run) => run.path() !== 'CLOSED',
            reply: bilingual(
              'It would, if it thought that they were slow.',
              '前提是它觉得这些调用算慢。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.config],
    },
    {
      kind: 'stage',
      title: bilingual('Two rates from one window', '一个窗口，两个比例'),
      text: bilingual(
        'Now a call counts as {slow:slow} above {slowTime}. Each result is asked two things: did it fail, and was it slow? Watch a slow success raise one rate, and a slow {failure:failure} raise both.',
        '现在把超过 {slowTime} 的调用算作{slow:慢调用}。每个结果都要回答两个问题：失败了吗，慢吗？注意看，慢的成功只抬高一个比例，慢的{failure:失败}两个都抬高。',
      ),
      scenario: byHand(
        [
          ...sendPattern(500, 500, 'SSSSS'),
          send(3500, 'slow'),
          send(5500, 'failure', { latencyMs: 3000 }),
          send(9000, 'success'),
        ],
        half,
      ),
      from: 3300,
      to: 9000,
      parts: ['flow', 'window', 'gate'],
      highlight: 'gate',
      claims: (run) => ({
        'two are slow': run.reading('slowRate').count === 2,
        'one of them failed': run.reading().count === 1,
      }),
      code: 'slowCallDurationThreshold: {slowMs}ms\nslowCallRateThreshold: {slowPercent}',
      facts: (run) => ({
        slowMs: profileOf(run.breaker().spec).slow?.aboveMs.written ?? NaN,
        slowPercent: run.reading('slowRate').threshold,
      }),
      sources: [RESILIENCE4J.metrics],
    },
    {
      kind: 'stage',
      title: bilingual('Count along', '一起算一算'),
      text: bilingual(
        'Window {window}, minimum {minimum}, slow-call threshold {slowThreshold}. The first {quick} calls were quick. The next {slow} each take more than {slowTime}, and none throws.',
        '窗口 {window}，最小调用数 {minimum}，慢调用比例阈值 {slowThreshold}。前 {quick} 次都很快。接下来 {slow} 次都超过 {slowTime}，但没有异常。',
      ),
      scenario: { ...twelveInTwenty, durationMs: 13_000 },
      from: 4400,
      to: 12_600,
      speed: 1.5,
      parts: ['flow', 'window', 'gate'],
      highlight: 'gate',
      afterGuess: ['gate'],
      facts: (run) => {
        const { count, calls, value } = run.reading('slowRate');
        return {
          slow: count,
          quick: calls - count,
          even: calls - count,
          rate: formatPercent(value),
          failureRate: formatPercent(run.reading().value),
        };
      },
      predict: {
        question: bilingual('When does it open?', '它什么时候熔断？'),
        options: [
          {
            label: bilingual('Never: nothing fails', '不会熔断，没有失败'),
            when: (run) => run.path() === 'CLOSED',
            reply: bilingual(
              'The failure rate stays at {failureRate}, but either rate can open it.',
              '失败率确实一直是 {failureRate}，但两个比例任何一个达标都会熔断。',
            ),
          },
          {
            label: bilingual(
              'At slow call {even}, when half are slow',
              '第 {even} 次慢调用，正好占一半时',
            ),
            when: (run) => callsAtTrip(run) === 16,
            reply: bilingual(
              'The rate is there, but the minimum of {minimum} calls holds for both rates.',
              '比例是到了，但最小调用数 {minimum} 对两个比例都有效。',
            ),
          },
          {
            label: bilingual('At slow call {slow}', '第 {slow} 次慢调用'),
            when: (run) => callsAtTrip(run) === 20,
            reply: bilingual(
              '{slow} of {window} is **{rate}**, and it opens without one exception.',
              '{window} 次里有 {slow} 次慢，比例 **{rate}**，没有任何异常也熔断了。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.metrics],
    },
    {
      kind: 'stage',
      title: bilingual('Your turn', '你来试试'),
      text: bilingual(
        'This breaker needs {minimum} calls, and opens when {slowThreshold} are {slow:slow}. A call is counted only when it returns, so you need not wait between presses.',
        '这个熔断器的最小调用数是 {minimum}，{slow:慢调用}达到 {slowThreshold} 就熔断。调用返回时才计数，你可以连着点，不用等。',
      ),
      scenario: byHand(sendPattern(500, 500, 'SS'), half),
      from: 2200,
      to: 2200,
      parts: ['flow', 'sentence', 'window', 'gate'],
      highlight: 'gate',
      task: {
        goal: bilingual('Open it without a single failure.', '一次失败都不用，让它熔断。'),
        controls: [SEND_SUCCESS, SEND_SLOW],
        isDone: (run) => run.movesTo('OPEN')[0]?.reading?.measure === 'slowRate',
        misses: [
          {
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual(
              'It needs {minimum} calls back, with at least {slowThreshold} of them {slow:slow}.',
              '要有 {minimum} 次调用返回，并且其中至少 {slowThreshold} 是{slow:慢调用}。',
            ),
          },
        ],
        solution: [{ press: SEND_SLOW, times: 3, everyMs: 700 }],
        done: bilingual(
          'Every one of those calls succeeded. The breaker let each caller wait: ending a wait is a timeout’s job.',
          '这些调用最后都成功了。熔断器不会让调用方少等，那是超时的活。',
        ),
      },
      sources: [RESILIENCE4J.decorators],
    },
    {
      kind: 'stage',
      title: bilingual('Where to draw the line', '多慢才算慢'),
      text: bilingual(
        'Back to the service that takes about {usual}, and later {crawl}. The rate threshold is now {slowThreshold}, but “slow” still means over {slowTime}.',
        '回到开头那个下游：平时约 {usual}，后来变成 {crawl}。比例阈值已经改成 {slowThreshold}，但“慢”的标准还是 {slowTime}。',
      ),
      scenario: slowdown({ ...DEFAULTS, ...half }),
      from: 26_000,
      to: 26_000,
      parts: ['window', 'gate', 'timeline'],
      highlight: 'timeline',
      task: {
        goal: bilingual(
          'Make it open early in the slowdown, and not before.',
          '让它在下游变慢后尽快熔断，正常时不误伤。',
        ),
        controls: [slowTime],
        isDone: (run) => firstOpenedAt(run) > SLOWS_AT + 2000 && firstOpenedAt(run) <= IN_TIME_BY,
        misses: [
          {
            when: (run) => firstOpenedAt(run) > IN_TIME_BY,
            reply: bilingual(
              'It opens late: the slow calls vary around {crawl}, and few of them cross so high a line.',
              '熔断得太晚：变慢后的耗时在 {crawl} 上下波动，线画得这么高，只有少数调用能超过。',
            ),
          },
          {
            when: (run) => run.movesTo('OPEN').length > 0,
            reply: bilingual(
              'It opened too soon: the line is so low that ordinary calls count as {slow:slow}.',
              '熔断得太早：线画得太低，正常调用也被算成了{slow:慢调用}。',
            ),
          },
          {
            when: (run) => run.movesTo('OPEN').length === 0,
            reply: bilingual(
              'It never opens: even in the slowdown, too few calls cross the line.',
              '始终没有熔断：即使下游变慢，超过这条线的调用也不够多。',
            ),
          },
        ],
        solution: [{ set: slowTime, to: 2000 }],
        done: bilingual(
          'In production, put the line a little above the normal P99, which only the very slowest calls exceed, and below your timeout.',
          '线上一般把这条线设得比正常的 P99（只有最慢的极少数调用会超过的耗时）略高，同时低于超时时间。',
        ),
      },
    },
  ],
  sayIt: bilingual(
    'A breaker watches two rates, failures and slow calls, and either one can open it. Slow is often worse than down, because each slow call holds a thread. Resilience4j’s defaults of {defaultRate} over {defaultTime} almost never trip, so I set both from the service’s real latency.',
    '熔断器看两个指标，失败率和慢调用比例，任何一个达到阈值都会熔断。慢往往比挂更危险，因为每个慢调用都占着一个线程。Resilience4j 默认是超过 {defaultTime} 且比例达到 {defaultRate}，几乎不会触发，所以我会按下游的真实耗时来配这两个值。',
  ),
  hook: bilingual('Slow is a kind of broken.', '慢，也是一种故障。'),
};
