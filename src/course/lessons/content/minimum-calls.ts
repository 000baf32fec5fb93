import { LIBRARIES } from '../../../breaker/libraries';
import { formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import type { Scenario } from '../../../scenario/scenario';
import { SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { SettingControl } from '../controls';
import type { LessonDraft } from '../lesson';
import { Observed } from '../observed';
import { callsAtTrip, firstOpenedAt, oneBySecond, type Changes } from '../scenes';

/** The wait outlasts the run, so that an opened breaker stays open. */
function calls(pattern: string, changes: Changes = {}): Scenario {
  return oneBySecond(pattern, { waitDurationInOpenStateMs: 20_000, ...changes });
}

const SIX_IN_TEN = 'SSSSFFFFFF';
const STUMBLE_THEN_OUTAGE = 'FFFSSSSSSSSSFFFFFF';
const minimum: SettingControl = { kind: 'setting', field: 'minimumNumberOfCalls' };

function opensAt(minimumNumberOfCalls: number): number {
  return firstOpenedAt(new Observed(calls(STUMBLE_THEN_OUTAGE, { minimumNumberOfCalls })));
}

export const lesson: LessonDraft = {
  facts: () => ({ defaultMinimum: LIBRARIES.resilience4j.settings.minimumNumberOfCalls.default }),
  steps: [
    {
      title: bilingual('One unlucky call', '第一次调用就碰上网络抖动'),
      text: bilingual(
        'The app has just started, and its first call {failure:fails} on a network blip. That is a failure rate of **{rate}**, so this breaker opens and {rejected:rejects} the good calls that follow. A rate means little until there are enough calls behind it.',
        '应用刚启动，第一次调用就因网络抖动{failure:失败}了。失败率是 **{rate}**，熔断器立刻打开，后面的正常调用全被{rejected:拒绝}。这就是冷启动误判：样本太少，比例说明不了问题。',
      ),
      scenario: calls('FSSS', { minimumNumberOfCalls: 1 }),
      from: 500,
      to: 5000,
      highlight: 'gate',
      facts: (run) => ({ rate: formatPercent(run.reading().value) }),
      claims: (run) => ({
        'it opens on the first call': callsAtTrip(run) === 1,
        'good calls are rejected': run.totals().goodCallsRefused === 3,
      }),
    },
    {
      title: bilingual('Enough calls first', '先凑够样本，再看比例'),
      text: bilingual(
        'One failure in one call is no evidence, so the breaker waits for enough calls before it looks at the rate. Here the minimum is {minimum} and the threshold {threshold}. So far {failed} calls in a row have {failure:failed}, and it is still CLOSED.',
        '调一次失败一次说明不了问题，所以熔断器先看调用数够不够，够了才看失败率。这里最小调用数是 {minimum}，阈值是 {threshold}。已经连续{failure:失败} {failed} 次，它仍是 CLOSED。',
      ),
      scenario: calls('FFFFS'),
      from: 4900,
      to: 6500,
      highlight: 'gate',
      facts: (run) => ({
        failed: run.reading().count,
        calls: run.reading().calls,
        rate: formatPercent(run.reading().value),
      }),
      claims: (run) => ({ 'closed before the last call': run.at(4900).state() === 'CLOSED' }),
      predict: {
        question: bilingual(
          'Call {calls} {success:succeeds}. What happens?',
          '第 {calls} 次调用{success:成功}了，会怎样？',
        ),
        options: [
          {
            label: bilingual(
              'It stays CLOSED: a success cannot open it',
              '保持 CLOSED：成功不会触发熔断',
            ),
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual(
              'It does not judge the last call. It judges the whole window, after every result.',
              '它判断的不是最后一次调用，而是整个窗口，并且每来一个结果就判断一次。',
            ),
          },
          {
            label: bilingual('It turns OPEN', '变为 OPEN'),
            when: (run) => run.state() === 'OPEN',
            reply: bilingual(
              'The success brings the window up to the minimum, and {failed} of {calls} is **{rate}**.',
              '这次成功恰好凑够了最小调用数，{calls} 次里失败 {failed} 次，失败率 **{rate}**。',
            ),
          },
          {
            label: bilingual(
              'It turns HALF_OPEN: things look better',
              '变为 HALF_OPEN：情况在好转',
            ),
            when: (run) => run.state() === 'HALF_OPEN',
            reply: bilingual(
              'HALF_OPEN only ever follows OPEN.',
              'HALF_OPEN 只会出现在 OPEN 之后。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.metrics],
    },
    {
      title: bilingual('The textbook example', '面经里的那道例题'),
      text: bilingual(
        'Window {window}, minimum {minimum}, threshold {threshold}. The first {good} calls have {success:succeeded}, and the next {bad} will {failure:fail}.',
        '窗口 {window}，最小调用数 {minimum}，阈值 {threshold}。已经{success:成功} {good} 次，接下来的 {bad} 次都会{failure:失败}。',
      ),
      scenario: calls(SIX_IN_TEN),
      from: 4900,
      to: 11_000,
      speed: 1.5,
      highlight: 'window',
      facts: (run) => {
        const patient = new Observed(calls(SIX_IN_TEN, { minimumNumberOfCalls: 10 }));
        return {
          good: run.at(4900).totals().succeeded,
          bad: patient.totals().failed,
          lateCall: callsAtTrip(patient),
          lateRate: formatPercent(patient.reading().value),
          call: callsAtTrip(run),
          failed: run.reading().count,
          earlyRate: formatPercent(run.at(5900).reading().value),
        };
      },
      claims: () => ({
        'no order of six failures in ten lasts beyond call 8': Array.from(
          { length: 2 ** 10 },
          (_, bits) => bits.toString(2).padStart(10, '0').replace(/0/g, 'S').replace(/1/g, 'F'),
        )
          .filter((pattern) => pattern.split('F').length - 1 === 6)
          .every((pattern) => callsAtTrip(new Observed(calls(pattern))) <= 8),
      }),
      predict: {
        question: bilingual('Which call opens it?', '第几次调用会触发熔断？'),
        options: [
          {
            label: bilingual('Call {minimum}', '第 {minimum} 次'),
            when: (run) => callsAtTrip(run) === run.reading().minimum,
            reply: bilingual(
              'That is when it starts judging, but the rate is then only {earlyRate}.',
              '这时才刚开始判断，失败率只有 {earlyRate}。',
            ),
          },
          {
            label: bilingual('Call {call}', '第 {call} 次'),
            when: (run) => run.reading().value === run.reading().threshold,
            reply: bilingual(
              '{failed} of {call} is {threshold}, and reaching the threshold is enough.',
              '{call} 次里失败 {failed} 次，正好 {threshold}，达到阈值就熔断。',
            ),
          },
          {
            label: bilingual('Call {window}', '第 {window} 次'),
            when: (run) => callsAtTrip(run) === 10,
            reply: bilingual(
              'It does not wait for the window to fill, only for the minimum.',
              '它不等窗口填满，凑够最小调用数就开始判断。',
            ),
          },
        ],
      },
      note: {
        usually: bilingual(
          'It opens at call {lateCall}, with {bad} failures.',
          '第 {lateCall} 次调用时累计失败 {bad} 次，触发熔断。',
        ),
        precisely: bilingual(
          'One call at a time, it opens by call {call} in any order. Only a minimum of {lateCall} makes it wait for call {lateCall} and open at {lateRate}.',
          '逐个调用时，不管什么顺序，最迟第 {call} 次就熔断。最小调用数设为 {lateCall}，才会等到第 {lateCall} 次，以 {lateRate} 熔断。',
        ),
      },
      sources: [RESILIENCE4J.metrics],
    },
    {
      title: bilingual('Pick a minimum', '自己定一个最小调用数'),
      text: bilingual(
        'This service stumbles as it starts, runs well for a while, then really goes down. With a minimum of {minimum}, the breaker opens on the stumble. Each change replays the same calls.',
        '这个下游启动时抖了几下，随后一切正常，最后才真的宕机。最小调用数是 {minimum} 时，启动那几下就把它熔断了。每改一次参数，都会重放同一批调用。',
      ),
      scenario: calls(STUMBLE_THEN_OUTAGE, { minimumNumberOfCalls: 2 }),
      from: 20_000,
      to: 20_000,
      parts: ['window', 'gate', 'timeline'],
      highlight: 'timeline',
      claims: (run) => ({
        'it opens on the stumble': callsAtTrip(run) === 2,
        'the window caps the minimum': opensAt(100) === opensAt(10),
      }),
      task: {
        goal: bilingual(
          'Make it ignore the stumble and still open in the real outage.',
          '让它放过启动时的抖动，但真宕机时照样熔断。',
        ),
        controls: [minimum],
        isDone: (run) => firstOpenedAt(run) > 13_000,
        misses: [
          {
            when: (run) => run.state() === 'OPEN',
            facts: (run) => ({
              calls: callsAtTrip(run),
              rate: formatPercent(run.reading().value, 0),
            }),
            reply: bilingual(
              'It judged at call {calls}, when the stumble still made a rate of {rate}.',
              '第 {calls} 次调用时它就做了判断，启动时的抖动让失败率仍有 {rate}。',
            ),
          },
        ],
        solution: [{ set: minimum, to: 8 }],
        done: bilingual(
          'The stumble is diluted before the rate is judged. A count window caps the minimum at its size, so here anything above {window} acts as {window}. A time window has no cap: if it never holds the minimum ({defaultMinimum} by default), it never opens.',
          '开始判断之前，那几次失败已经被稀释了。计数窗口会把最小调用数限制在窗口大小以内，所以这里填得比 {window} 大，也只按 {window} 算。时间窗口没有这个上限：如果永远凑不够最小调用数（默认 {defaultMinimum}），就永远不会熔断。',
        ),
      },
      code: 'minimumNumberOfCalls  // Resilience4j\nminRequestAmount      // Sentinel',
      sources: [RESILIENCE4J.metrics, RESILIENCE4J.config, SENTINEL.rule],
    },
  ],
  sayIt: bilingual(
    'The failure rate is judged only once the window holds a minimum number of calls: `minimumNumberOfCalls` in Resilience4j, `minRequestAmount` in Sentinel. Without it, a single failure at start-up or in a quiet hour would open the breaker. From then on it judges after every result, so even a success can be the call that opens it.',
    '窗口里的调用数达到最小调用数之后，才会去判断失败率，Resilience4j 里叫 `minimumNumberOfCalls`，Sentinel 里叫 `minRequestAmount`。没有它，冷启动或低峰期的一次失败就会造成误熔断。凑够之后每个结果都会触发一次判断，所以触发熔断的那次调用甚至可能是成功的。',
  ),
  hook: bilingual('Enough calls first, then the rate.', '先看量，再看率。'),
};
