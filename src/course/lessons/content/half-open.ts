import { convertSpec, withSettings } from '../../../breaker/libraries';
import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, send, sendPattern, setService } from '../../../scenario/draft';
import { withBreaker } from '../../../scenario/edits';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { SettingControl } from '../controls';
import type { LessonDraft } from '../lesson';
import { Observed } from '../observed';
import { byHand } from '../scenes';

const tripped = sendPattern(500, 500, 'FFFFF');
const WAITED_AT = 8300;
const CROWD = 8;

const crowd = byHand([
  ...tripped,
  ...Array.from({ length: CROWD }, (_, index) =>
    send(8600 + index * 150, 'success', { latencyMs: 1900 }),
  ),
]);

function probes(pattern: string): Scenario {
  return byHand([...tripped, ...sendPattern(9000, 1500, pattern)]);
}

const PER_SECOND = 60;
const COLD_CAPACITY = 4;
const RESTART_AT = 5500;
const WARM_AT = 7000;

/** The service comes back just before the wait ends, weak at first. */
function restart(permits: number): Scenario {
  return scenarioOf({
    durationMs: 14_000,
    dependencies: [{ traffic: steady(PER_SECOND), service: { latencyMs: 400 } }],
    breakers: [
      smallBreaker({
        slidingWindowSize: 40,
        minimumNumberOfCalls: 40,
        permittedNumberOfCallsInHalfOpenState: permits,
      }),
    ],
    actions: [
      setService(0, 'down'),
      setService(RESTART_AT, 'healthy', { capacity: COLD_CAPACITY, latencyMs: 1000 }),
      setService(WARM_AT, 'healthy', { capacity: 25 }),
    ],
  });
}

const permits: SettingControl = { kind: 'setting', field: 'permittedNumberOfCallsInHalfOpenState' };

/** Of the calls in the first second after closing. */
function shareAdmitted(run: Observed): number {
  const closedAt = run.movesTo('CLOSED')[0].t;
  const later = run.at(closedAt + 1000);
  return later.since(closedAt, 'attempts') / later.since(closedAt, 'offered');
}

function onSentinel({ scenario, t }: Observed): Observed {
  const spec = convertSpec(scenario.breakers[0], 'sentinel');
  const longInterval = withSettings(spec, { statIntervalMs: t });
  return new Observed(withBreaker(scenario, 0, longInterval), t);
}

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('A crowd at the door', '冷却结束，请求一拥而上'),
      text: bilingual(
        'The wait is over, and the breaker cannot know whether the service is well. It has {permits} permits for HALF_OPEN. Now {crowd} calls are about to arrive together.',
        '冷却时间已过，熔断器还不知道下游好没好。它在 HALF_OPEN 时有 {permits} 个探测名额。马上会有 {crowd} 个请求几乎同时到达。',
      ),
      scenario: crowd,
      from: WAITED_AT,
      to: 10_100,
      speed: 0.5,
      parts: ['flow', 'machine', 'gate'],
      highlight: 'flow',
      facts: (run) => ({ crowd: CROWD, surplus: run.totals().rejected }),
      predict: {
        question: bilingual('What happens to them?', '它们会怎样？'),
        options: [
          {
            label: bilingual(
              '{permits} go through, and the rest are rejected',
              '放行 {permits} 个，其余拒绝',
            ),
            when: (run) => run.totals().rejected === CROWD - 3,
            reply: bilingual(
              'Each {probe:probe} takes a permit. The other {surplus} are {rejected:rejected}, just as in OPEN.',
              '每个{probe:探测请求}占一个名额。剩下 {surplus} 个和 OPEN 时一样，直接被{rejected:拒绝}。',
            ),
          },
          {
            label: bilingual(
              '{permits} go through, and the rest queue',
              '放行 {permits} 个，其余排队',
            ),
            when: (run) => run.frame.calls.length > run.since(WAITED_AT, 'attempts'),
            reply: bilingual('A breaker has no queue.', '熔断器没有队列。'),
          },
          {
            label: bilingual('All {crowd} go through', '{crowd} 个全部放行'),
            when: (run) => run.since(WAITED_AT, 'attempts') === CROWD,
            reply: bilingual(
              'Then HALF_OPEN would be no different from CLOSED.',
              '那 HALF_OPEN 和 CLOSED 就没区别了。',
            ),
          },
        ],
      },
      code: 'permittedNumberOfCallsInHalfOpenState: {permits}',
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('The verdict', '探测结果怎么判'),
      text: bilingual(
        'The wait is over. This is Resilience4j, with {permits} permits and a threshold of {threshold}. The first {probe:probe} will {failure:fail}, and the others will {success:succeed}.',
        '冷却已经结束。这是 Resilience4j，{permits} 个探测名额，阈值 {threshold}。第一个{probe:探测请求}会{failure:失败}，其余的都会{success:成功}。',
      ),
      scenario: probes('FSS'),
      from: WAITED_AT,
      to: 13_500,
      parts: ['flow', 'sentence', 'window', 'gate'],
      // Closing empties the window and the gate. Only the sentence keeps the probes' rate.
      highlight: 'sentence',
      facts: (run) => ({ rate: formatPercent(run.movesTo('CLOSED')[0].reading?.value ?? NaN, 0) }),
      claims: (run) => ({
        'the window is empty on closing': run.reading().calls === 0,
        'Sentinel reopens on the failed probe': onSentinel(run).path().endsWith('HALF_OPEN OPEN'),
      }),
      predict: {
        question: bilingual('Where does it end up?', '最后是什么状态？'),
        options: [
          {
            label: bilingual('OPEN, as soon as the probe fails', '探测一失败，立刻回到 OPEN'),
            when: (run) => run.state() === 'OPEN',
            reply: bilingual(
              'Another library, Sentinel, would do that. Resilience4j waits for the other probes.',
              '另一个库 Sentinel 是这样，但 Resilience4j 会等其余的探测结果。',
            ),
          },
          {
            label: bilingual('CLOSED', '恢复到 CLOSED'),
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual(
              'The probes’ own rate is **{rate}**, under {threshold}. It closes with an empty window, so old failures cannot trip it again.',
              '探测请求单独算失败率：**{rate}**，低于 {threshold}。恢复时窗口会清空，旧的失败不会让它再次熔断。',
            ),
          },
          {
            label: bilingual(
              'HALF_OPEN, until {permits} in a row succeed',
              '留在 HALF_OPEN，直到连续成功 {permits} 次',
            ),
            when: (run) => run.state() === 'HALF_OPEN',
            reply: bilingual(
              'A used permit is not given back, so there is no second round.',
              '用掉的名额不会归还，没有加赛。',
            ),
          },
        ],
      },
      note: {
        usually: bilingual('One failed probe reopens it.', '只要有一个探测失败就重新熔断。'),
        precisely: bilingual(
          'In Sentinel’s error rules, which have one probe. Resilience4j judges the probes’ rate.',
          'Sentinel 的异常规则是这样，它只有一个探测请求。Resilience4j 看的是探测的失败率。',
        ),
      },
      sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.metrics, SENTINEL.errorBreaker],
    },
    {
      title: bilingual('When the probes fail', '探测没通过'),
      text: bilingual(
        'This time {failed} of the {permits} probes {failure:fail}. That is {rate}, so it opens again even though the last one {success:succeeds}. A whole new wait of {newWait} begins, and the cycle repeats for as long as the service is sick.',
        '这一次，{permits} 个探测里有 {failed} 个{failure:失败}。失败率 {rate}，所以即使最后一个{success:成功}了，也要重新熔断。冷却时间从头再算 {newWait}，下游不恢复，就一直这样循环。',
      ),
      scenario: probes('FFS'),
      from: WAITED_AT,
      to: 14_000,
      parts: ['flow', 'machine', 'gate'],
      highlight: 'machine',
      facts: (run) => {
        const { reading, t, until } = run.movesTo('OPEN')[1];
        return {
          failed: reading?.count ?? NaN,
          rate: formatPercent(reading?.value ?? NaN, 0),
          newWait: formatDuration(until - t),
        };
      },
      claims: (run) => ({ 'it reopens': run.path() === 'CLOSED OPEN HALF_OPEN OPEN' }),
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('Why so few?', '名额为什么要少'),
      text: bilingual(
        'This service restarts at {restart}, and until it has warmed up at {warm} it can handle only {capacity} calls at once. With {permits} permits, all {perSecond} calls a second pour in. The probes themselves flatten it, and the breaker opens again.',
        '下游在 {restart} 重启，{warm} 才预热完，这期间只能同时处理 {capacity} 个请求。探测名额却有 {permits} 个，每秒 {perSecond} 个请求全涌了进去。探测流量自己把下游压垮了，于是再次熔断。',
      ),
      scenario: restart(40),
      from: RESTART_AT,
      to: 13_500,
      speed: 1.25,
      parts: ['flow', 'gate', 'timeline'],
      highlight: 'timeline',
      facts: () => ({
        capacity: COLD_CAPACITY,
        perSecond: PER_SECOND,
        restart: formatDuration(RESTART_AT),
        warm: formatDuration(WARM_AT),
      }),
      claims: (run) => ({ 'it reopens': run.path() === 'CLOSED OPEN HALF_OPEN OPEN' }),
      task: {
        goal: bilingual(
          'Let it recover at the first try, for good.',
          '让它第一轮探测就恢复，不再反复。',
        ),
        controls: [permits],
        isDone: (run) => run.path() === 'CLOSED OPEN HALF_OPEN CLOSED',
        misses: [
          {
            when: (run) => run.path().includes('HALF_OPEN OPEN'),
            reply: bilingual(
              'So many probes overload the cold service, and it opens again.',
              '探测太多，压垮了还没预热的下游，于是再次熔断。',
            ),
          },
          {
            when: (run) => run.path().includes('HALF_OPEN CLOSED OPEN'),
            reply: bilingual(
              'It closes, but so many probes have swamped the cold service that it soon opens again.',
              '虽然恢复了，但这么多探测已经压垮了还没预热的下游，很快又再次熔断。',
            ),
          },
        ],
        solution: [{ set: permits, to: 3 }],
        done: bilingual(
          'Fewer probes test the service without becoming its next outage.',
          '名额少一些，既能试出好坏，又不会把下游再打挂一次。',
        ),
      },
    },
    {
      title: bilingual('And then?', '探测通过之后呢'),
      text: bilingual(
        'The service has restarted, and the breaker has {permits} permits. The probes are on their way and will pass. Meanwhile {perSecond} calls a second are being {rejected:rejected}.',
        '下游刚重启完，探测名额是 {permits} 个。探测请求已经发出，而且都会通过。此刻每秒仍有 {perSecond} 个请求被{rejected:拒绝}。',
      ),
      scenario: restart(3),
      from: 6400,
      to: 9500,
      speed: 0.7,
      parts: ['flow', 'users', 'timeline'],
      highlight: 'flow',
      facts: () => ({ perSecond: PER_SECOND }),
      claims: (run) => ({ 'probing at first': run.at(6400).state() === 'HALF_OPEN' }),
      predict: {
        question: bilingual('How does the traffic come back?', '流量会怎样放回来？'),
        options: [
          {
            label: bilingual('Gradually, a larger share each second', '逐步放量，每秒多放一些'),
            when: (run) => shareAdmitted(run) < 1,
            reply: bilingual(
              'It is often described so, but the probes are the only step on the way.',
              '常说的“逐步放量”，其实只有探测这一级台阶。',
            ),
          },
          {
            label: bilingual('All at once', '一下子全部放开'),
            when: (run) => shareAdmitted(run) === 1,
            reply: bilingual(
              'A few probes, then everything. A real ramp needs something else, such as a rate limiter with a warm-up.',
              '先放几个探测，然后就是全量。想要真正平滑地放量，得另外配合带预热的限流。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.stateMachine],
    },
  ],
  sayIt: bilingual(
    'In HALF_OPEN the breaker hands out a few permits and rejects every other call, so that the test cannot flatten a service that has just recovered. If the probes’ failure and slow rates are under their thresholds it closes with a clean window; otherwise it opens for a new wait. After closing all traffic returns at once, so a real ramp needs a rate limiter with a warm-up.',
    '半开状态只发放少量探测名额，其余请求照样拒绝，避免把刚恢复的下游再次压垮。探测的失败率和慢调用比例都低于阈值，就恢复到 CLOSED 并清空窗口，否则重新熔断，再冷却一轮。恢复之后流量是一次性放开的，要平滑放量还得配合带预热的限流。',
  ),
  hook: bilingual('Send scouts, not the army.', '先派侦察兵，别上大部队。'),
};
