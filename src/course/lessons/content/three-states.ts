import { STATES } from '../../../breaker/states';
import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { send, sendPattern } from '../../../scenario/draft';
import { presetScenario } from '../../../scenario/presets/presets';
import { HYSTRIX } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { SEND_FAILURE, SEND_SUCCESS } from '../controls';
import type { LessonDraft } from '../lesson';
import { Observed } from '../observed';
import { byHand, waitButton } from '../scenes';
import { STILL_OPEN } from '../still-open';

const ordinary = sendPattern(1000, 1000, 'SSFSS');
const tripped = [...ordinary, ...sendPattern(6000, 1000, 'FFF')];
const PROBE_AT = 15_600;
const wait = waitButton(3000);

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('CLOSED: calls pass and are counted', 'CLOSED：放行，同时计数'),
      text: bilingual(
        'A breaker is a switch between your service and one that it calls. CLOSED means that the circuit is whole, so calls go through. Some still {failure:fail}: {failed} of {calls} here, which is under the threshold of {threshold}.',
        '熔断器是装在你的服务和下游之间的一个开关。CLOSED 是“关闭（放行）”：电路闭合，调用照常通过。这时也会有{failure:失败}，比如这里 {calls} 次里有 {failed} 次，只是还没到 {threshold} 的阈值。',
      ),
      scenario: byHand(ordinary),
      hidesTrigger: true,
      from: 500,
      to: 6200,
      parts: ['flow', 'machine', 'window'],
      highlight: 'flow',
      facts: (run) => ({ failed: run.reading().count, calls: run.reading().calls }),
      claims: (run) => ({
        'it stays closed': run.path() === 'CLOSED',
        'a call failed': run.totals().failed > 0,
      }),
    },
    {
      title: bilingual('Trip it', '亲手触发一次熔断'),
      text: bilingual(
        'The breaker keeps the latest results and works out their failure rate, {rate} to begin with. When that reaches {threshold}, it trips.',
        '熔断器记着最近的调用结果，随时在算失败率，一开始是 {rate}。一旦达到 {threshold}，就会触发熔断。',
      ),
      scenario: byHand(ordinary),
      hidesTrigger: true,
      from: 6200,
      to: 6200,
      parts: ['flow', 'sentence', 'machine', 'window'],
      highlight: 'machine',
      facts: (run) => ({ rate: formatPercent(run.reading().value) }),
      task: {
        goal: bilingual('Send calls until it is OPEN.', '发送调用，直到它变为 OPEN。'),
        controls: [SEND_SUCCESS, SEND_FAILURE],
        isDone: (run) => run.state() === 'OPEN',
        misses: [
          {
            when: (run) => run.state() === 'CLOSED',
            facts: (run) => ({ now: formatPercent(run.reading().value) }),
            reply: bilingual(
              'The failure rate is {now}, and it takes {threshold}.',
              '失败率是 {now}，要到 {threshold} 才会熔断。',
            ),
          },
        ],
        solution: [{ press: SEND_FAILURE, times: 3 }],
        done: bilingual(
          'That is the first edge: CLOSED to OPEN, when the rate reaches the threshold.',
          '这是第一种转换：失败率达到阈值，从 CLOSED 变为 OPEN，即“打开（熔断中）”。',
        ),
      },
      sources: [RESILIENCE4J.metrics],
    },
    {
      title: bilingual('A call arrives while it is OPEN', 'OPEN 期间来了一次调用'),
      text: bilingual(
        'The breaker has just opened, and will wait {wait}. Suppose that the service is in fact well again.',
        '熔断器刚刚打开，冷却时间是 {wait}。假设下游其实已经恢复了。',
      ),
      scenario: byHand([...tripped, ...sendPattern(10_000, 1000, 'SS')]),
      hidesTrigger: true,
      from: 9300,
      to: 11_800,
      parts: ['flow', 'sentence', 'machine'],
      highlight: 'flow',
      afterGuess: ['flow'],
      claims: (run) => ({ 'open throughout': run.path() === 'CLOSED OPEN' }),
      predict: {
        question: bilingual('What happens to the next call?', '下一次调用会怎样？'),
        options: [
          {
            label: bilingual('It goes through and succeeds', '照常发给下游，调用成功'),
            when: (run) => run.since(9300, 'attempts') > 0,
            reply: bilingual(
              'The breaker cannot know that the service is well, because it is not asking.',
              '熔断器并不知道下游已经恢复，因为它根本不去问。',
            ),
          },
          {
            label: bilingual('It is rejected at once', '立刻被拒绝'),
            when: (run) => run.totals().rejectedByBreaker === 2,
            reply: bilingual(
              'OPEN makes no real call. The caller {rejected:fails fast} with `CallNotPermittedException`, and can use a fallback.',
              'OPEN 时不会发起真实调用。调用方{rejected:快速失败}，收到 `CallNotPermittedException`，可以马上走降级。',
            ),
          },
          {
            label: bilingual('It queues until the wait is over', '排队，等冷却结束再发'),
            when: (run) => run.frame.calls.length > 0,
            reply: bilingual(
              'A waiting call would hold a thread, which is the very harm to be avoided.',
              '排队就要占着线程，而这正是熔断器要避免的。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('OPEN is not for ever', 'OPEN 只是暂时的'),
      text: bilingual(
        'The wait of {wait} is running out. Traffic is thin, so the next call comes {gap} after it ends.',
        '{wait} 的冷却时间快到了。流量很小，冷却结束后再过 {gap} 才有下一次调用。',
      ),
      scenario: byHand([...tripped, send(PROBE_AT, 'success')]),
      from: 12_000,
      to: 16_800,
      parts: ['flow', 'sentence', 'machine', 'timeline'],
      highlight: 'machine',
      afterGuess: ['machine'],
      facts: (run) => ({ gap: formatDuration(PROBE_AT - run.movesTo('OPEN')[0].until) }),
      predict: {
        question: bilingual('How does it leave OPEN?', '它会怎样离开 OPEN？'),
        options: [
          {
            label: bilingual('To CLOSED, when the wait ends', '冷却一结束，就回到 CLOSED'),
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual(
              'Time passing is no proof that the service is back. It has to test first.',
              '时间到了不代表下游好了，得先试一试。',
            ),
          },
          {
            label: bilingual('To HALF_OPEN, when the wait ends', '冷却一结束，就变为 HALF_OPEN'),
            when: (run) => run.at(PROBE_AT - 1).state() === 'HALF_OPEN',
            reply: bilingual(
              'The right state, but by default no timer is running.',
              '状态没错，但默认并没有定时器去做这件事。',
            ),
          },
          {
            label: bilingual('To HALF_OPEN, when the call comes', '等调用来了，才变为 HALF_OPEN'),
            when: (run) => run.movesTo('HALF_OPEN')[0]?.t === PROBE_AT,
            reply: bilingual(
              'That call finds the wait over and goes through as the first {probe:probe}.',
              '这次调用发现冷却已过，把状态切到“半开”，自己成为第一个{probe:探测请求}。',
            ),
          },
        ],
      },
      note: {
        usually: bilingual(
          'After the wait it turns half-open by itself.',
          '冷却时间一到，自动进入半开。',
        ),
        precisely: bilingual(
          'The next call does that, unless you switch on the automatic transition.',
          '默认由下一次调用触发，除非启用了自动切换。',
        ),
      },
      sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.config],
    },
    {
      title: bilingual('HALF_OPEN: a test, not normal traffic', 'HALF_OPEN：只是试探，不是恢复'),
      text: bilingual(
        'HALF_OPEN lets just {permits} {probe:probes} through and rejects any others. Their results decide where it goes next. The first has already {failure:failed}.',
        'HALF_OPEN 只放行 {permits} 个{probe:探测请求}，多出来的照样拒绝。下一步去哪，由探测结果决定。第一个探测已经{failure:失败}了。',
      ),
      scenario: byHand([...tripped, send(PROBE_AT, 'failure')]),
      from: 16_800,
      to: 16_800,
      parts: ['flow', 'sentence', 'machine', 'gate'],
      highlight: 'machine',
      claims: (run) => ({ 'one probe has failed': run.breaker().probes?.failed === 1 }),
      task: {
        goal: bilingual('Send it back to OPEN.', '让它退回 OPEN。'),
        controls: [SEND_SUCCESS, SEND_FAILURE],
        isDone: (run) => run.state() === 'OPEN',
        misses: [
          {
            when: (run) => run.state() === 'HALF_OPEN',
            reply: bilingual(
              'It decides only when all {permits} probes are back.',
              '要等 {permits} 个探测全部返回，它才做判断。',
            ),
          },
          {
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual(
              'Enough probes passed, so it closed with an empty window. Trip it again, or start over and fail the probes.',
              '探测通过了，它带着空窗口回到了 CLOSED。可以再触发一次熔断，也可以重来，让探测失败。',
            ),
          },
        ],
        solution: [{ press: SEND_FAILURE, times: 2 }],
        done: bilingual(
          'That opened it for another {wait}. Failed probes lead straight here; after good ones it closes, and has to trip afresh.',
          '这一下又熔断了 {wait}。探测不通过会直接退回 OPEN；探测通过则先回到 CLOSED，要重新触发才会熔断。',
        ),
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('The way home', '让它恢复放行'),
      text: bilingual(
        'It is OPEN again, and one edge is left. There is no short cut from OPEN to CLOSED.',
        '它又回到了 OPEN，只剩恢复这一步还没试过。OPEN 不能直接回到 CLOSED。',
      ),
      scenario: byHand([...tripped, ...sendPattern(PROBE_AT, 1000, 'FFF')]),
      from: 19_000,
      to: 19_000,
      parts: ['flow', 'sentence', 'machine', 'gate'],
      highlight: 'machine',
      facts: () => ({ states: STATES.length }),
      claims: (run) => ({
        'it has reopened': run.path() === 'CLOSED OPEN HALF_OPEN OPEN',
        'Hystrix has two states':
          new Observed(presetScenario('hystrix')).path() === 'CLOSED OPEN CLOSED',
      }),
      task: {
        goal: bilingual('Bring it back to CLOSED.', '让它恢复到 CLOSED。'),
        controls: [SEND_SUCCESS, SEND_FAILURE, wait],
        isDone: (run) => run.state() === 'CLOSED',
        misses: [
          {
            when: (run) => run.state() === 'HALF_OPEN',
            reply: bilingual(
              'It closes when all {permits} probes are back, and under {threshold} of them have failed.',
              '{permits} 个探测全部返回，并且失败率低于 {threshold}，它才会恢复。',
            ),
          },
          ...STILL_OPEN,
        ],
        solution: [
          { press: wait, times: 2, everyMs: 1500 },
          { press: SEND_SUCCESS, times: 3 },
        ],
        done: bilingual(
          'Wait, probe, pass. You have now driven every edge.',
          '冷却、探测、通过。四种状态转换你都试过了。',
        ),
      },
      note: {
        usually: bilingual('Every breaker has three states.', '熔断器都是三种状态。'),
        precisely: bilingual(
          'Resilience4j has {states}: the others are for operators. The last Hystrix release has two, plus a trial call.',
          'Resilience4j 有 {states} 种，多出来的供运维手动切换。Hystrix 的最后一个版本只有两种，外加一次试探调用。',
        ),
      },
      sources: [RESILIENCE4J.stateMachine, HYSTRIX.breaker],
    },
  ],
  sayIt: bilingual(
    'A breaker starts CLOSED, letting calls through and counting results, and turns OPEN when the failure rate reaches a threshold. While OPEN it fails fast and makes no real call. After a wait it goes HALF_OPEN and lets a few probes through: if they pass it closes, and if not it opens again.',
    '熔断器平时是 CLOSED，放行请求并统计结果，失败率达到阈值就变为 OPEN。OPEN 期间不发起真实调用，直接快速失败。冷却时间过后进入 HALF_OPEN，放少量探测请求过去，通过就恢复到 CLOSED，不通过就重新熔断。',
  ),
  hook: bilingual(
    'Count, reject, probe; then recover or reject again.',
    '统计、拒绝、探测；要么恢复，要么再拒绝。',
  ),
};
