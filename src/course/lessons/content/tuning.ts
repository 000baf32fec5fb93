import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { SettingControl } from '../controls';
import type { LessonDraft } from '../lesson';
import { Observed } from '../observed';
import {
  firstOpenedAt,
  hasOpened,
  roughDuration,
  sideBySide,
  totalFigure,
  type Changes,
} from '../scenes';

const RATE = 10;
const THIN_RATE = 0.5;
const NORMAL_PERCENT = 15;
const [SMALL, RIGHT, LARGE] = [4, 40, 300];
const MINIMUM = 20;
const DOWN_AT = 40_000;
const OUTAGE_MS = 20_000;
const IN_TIME_MS = 4000;
const WAITS_MS = [1000, 5000, 60_000];
const THIN_DOWN_AT = 100_000;

function windowOf(size: number, changes: Changes = {}): Changes {
  return { slidingWindowSize: size, minimumNumberOfCalls: Math.min(size, MINIMUM), ...changes };
}

function dependency(changes: Changes, perSecond = RATE, downAt = DOWN_AT): Scenario {
  const service = { errorPercent: NORMAL_PERCENT, latencyMs: 200 };
  const isThin = perSecond < RATE;
  return scenarioOf({
    durationMs: downAt + (isThin ? 50_000 : 70_000),
    dependencies: [{ traffic: steady(perSecond), service }],
    breakers: [smallBreaker({ permittedNumberOfCallsInHalfOpenState: 5, ...changes })],
    actions: [
      setService(downAt, 'down'),
      ...(isThin ? [] : [setService(downAt + OUTAGE_MS, 'healthy')]),
    ],
  });
}

function until(scenario: Scenario, durationMs: number): Scenario {
  return { ...scenario, durationMs };
}

const twoWindows = sideBySide(dependency(windowOf(SMALL)), dependency(windowOf(LARGE)));
const windowLabels = [bilingual('Small window', '小窗口'), bilingual('Large window', '大窗口')];
const windowControl: SettingControl = { kind: 'setting', field: 'slidingWindowSize' };

const refused = totalFigure(bilingual('Good calls rejected', '误拒的正常请求'), 'goodCallsRefused');
const letThrough = totalFigure(
  bilingual('Failures let through', '放过去的失败'),
  'failuresLetThrough',
);

function lagMs(run: Observed, downAt = DOWN_AT): number {
  return firstOpenedAt(run) - downAt;
}

function backAfterMs(run: Observed): number {
  return (run.movesTo('CLOSED')[0]?.t ?? NaN) - DOWN_AT - OUTAGE_MS;
}

function failedProbes(run: Observed): number {
  return run.results().filter(({ probe, fault }) => probe && fault).length;
}

export const lesson: LessonDraft = {
  facts: () => ({ rate: RATE, normal: formatPercent(NORMAL_PERCENT), small: SMALL, large: LARGE }),
  steps: [
    {
      title: bilingual('An ordinary day', '平常的一天'),
      text: bilingual(
        'This third-party service gets {rate} calls a second, and on a good day {normal} of them fail. Two breakers watch it, both with a threshold of {threshold}. One has a window of {small} calls and the other of {large}.',
        '这个第三方接口每秒被调用 {rate} 次，平时就有 {normal} 的失败率。两个熔断器盯着它，阈值都是 {threshold}，窗口一个是 {small} 次调用，一个是 {large} 次。',
      ),
      scenario: until(twoWindows, DOWN_AT - 1000),
      laneLabels: windowLabels,
      to: DOWN_AT - 1000,
      speed: 6,
      parts: ['window', 'timeline'],
      figures: [refused],
      facts: (run) => ({
        trips: run.lane(0).movesTo('OPEN').length,
        refused: run.lane(0).totals().goodCallsRefused,
      }),
      predict: {
        question: bilingual(
          'Nothing is wrong today. Does either open?',
          '今天没有故障，会有熔断吗？',
        ),
        options: [
          {
            label: bilingual(
              'No: {normal} is far below {threshold}',
              '不会，{normal} 离 {threshold} 远着呢',
            ),
            when: (run) => !hasOpened(run.lane(0)) && !hasOpened(run.lane(1)),
            reply: bilingual(
              'On average it is. But a handful of calls can be far from the average.',
              '平均下来是这样，可样本一少，就谈不上平均了。',
            ),
          },
          {
            label: bilingual('The small one', '小窗口会'),
            when: (run) => hasOpened(run.lane(0)) && !hasOpened(run.lane(1)),
            reply: bilingual(
              'Two unlucky calls close together are enough. It opens {trips} times and rejects {refused} good calls: that is flapping.',
              '两次失败碰巧挨得近就够了。它熔断了 {trips} 次，误拒 {refused} 个正常请求，这就是抖动。',
            ),
          },
          {
            label: bilingual('The large one', '大窗口会'),
            when: (run) => hasOpened(run.lane(1)),
            reply: bilingual(
              'It holds more failures, but more successes too, so its rate is steady.',
              '它装的失败多，成功也多，失败率反而很稳。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Then a real outage', '真出故障了'),
      text: bilingual(
        'So is bigger better? Now every call {failure:fails}, and the window of {large} is full of good news that has to be pushed out first. It takes **{lag}** to open, and {failures} calls fail meanwhile.',
        '那窗口是不是越大越好？现在每次调用都{failure:失败}，可 {large} 次的窗口里装满了旧的成功记录，得先把它们挤出去。它过了 **{lag}** 才熔断，其间失败了 {failures} 次。',
      ),
      scenario: until(dependency(windowOf(LARGE)), DOWN_AT + 16_000),
      from: DOWN_AT - 1000,
      to: DOWN_AT + 16_000,
      speed: 2.5,
      parts: ['window', 'timeline'],
      highlight: 'window',
      facts: (run) => ({
        lag: roughDuration(lagMs(run)),
        failures: run.at(firstOpenedAt(run)).since(DOWN_AT, 'failed'),
      }),
      claims: (run) => ({ 'it lags': lagMs(run) > 2 * IN_TIME_MS }),
    },
    {
      title: bilingual('Find the middle', '找到中间值'),
      text: bilingual(
        'A small window flaps and a large one lags. This run has the ordinary day first, and the outage at {downAt}.',
        '窗口太小会抖动，太大又迟钝。这一轮先是平常的流量，到 {downAt} 时下游宕机。',
      ),
      scenario: until(
        dependency(windowOf(SMALL, { minimumNumberOfCalls: MINIMUM })),
        DOWN_AT + 5000,
      ),
      to: DOWN_AT + 5000,
      speed: 16,
      parts: ['window', 'timeline'],
      highlight: 'timeline',
      figures: [refused],
      facts: () => ({ downAt: formatDuration(DOWN_AT), inTime: formatDuration(IN_TIME_MS) }),
      task: {
        goal: bilingual(
          'No false alarm, and open within {inTime} of the outage.',
          '平时不误判，故障后 {inTime} 内熔断。',
        ),
        controls: [windowControl],
        isDone: (run) => lagMs(run) > 0 && lagMs(run) <= IN_TIME_MS,
        misses: [
          {
            when: (run) => lagMs(run) <= 0,
            reply: bilingual(
              'Too small: ordinary errors opened it before the outage.',
              '太小了：故障还没发生，日常的错误就触发了熔断。',
            ),
          },
          {
            when: (run) => !(lagMs(run) <= IN_TIME_MS),
            reply: bilingual(
              'Too large: old successes keep it CLOSED for more than {inTime}.',
              '太大了：之前的成功调用稀释了失败率，过了 {inTime} 还没熔断。',
            ),
          },
        ],
        solution: [{ set: windowControl, to: RIGHT }],
        done: bilingual(
          'A range of sizes works. The normal error rate sets its lower end, and the traffic sets its upper end.',
          '可行的是一个区间：下限由平时的错误率决定，上限由流量决定。',
        ),
      },
    },
    {
      title: bilingual('Copy it to the next dependency?', '能照搬给别的下游吗'),
      text: bilingual(
        'A window of {window} opened in {busyLag} there. Somebody copies it to the refund service, which gets one call every {gap}. That one is about to go down.',
        '窗口取 {window} 时，刚才那个接口 {busyLag} 就熔断了。有人把这份配置照搬给了退款接口，它每 {gap} 才有一次调用。现在它要宕机了。',
      ),
      scenario: dependency(windowOf(RIGHT), THIN_RATE, THIN_DOWN_AT),
      from: THIN_DOWN_AT - 100,
      to: THIN_DOWN_AT + 33_000,
      speed: 6,
      parts: ['window', 'timeline'],
      highlight: 'window',
      facts: (run) => ({
        busyLag: roughDuration(lagMs(new Observed(dependency(windowOf(RIGHT))))),
        gap: formatDuration(1000 / THIN_RATE),
        lag: roughDuration(lagMs(run, THIN_DOWN_AT)),
      }),
      predict: {
        question: bilingual('How soon does it open?', '它多久才会熔断？'),
        options: [
          {
            label: bilingual('About as soon', '差不多一样快'),
            when: (run) => lagMs(run, THIN_DOWN_AT) <= IN_TIME_MS,
            reply: bilingual(
              'After about as many calls, yes. But calls are rare here.',
              '需要的调用次数是差不多，可这里半天才来一次。',
            ),
          },
          {
            label: bilingual('Much later', '慢得多'),
            when: (run) => lagMs(run, THIN_DOWN_AT) > IN_TIME_MS,
            reply: bilingual(
              'It takes **{lag}**. Settings belong to one dependency and its traffic.',
              '要 **{lag}**。参数跟着流量走，每个下游都得单独定。',
            ),
          },
          {
            label: bilingual('Never', '永远不会'),
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'A short time window might never reach its minimum. A count window gets there in the end.',
              '较短的时间窗口可能永远凑不够最小调用数，计数窗口则迟早会凑够。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.metrics],
    },
    {
      title: bilingual('How long to wait', '冷却时间定多长'),
      text: bilingual(
        'This outage lasts {outage}. A wait of {short} keeps poking the sick service: {probes} of the failures that it lets through are {probe:probes}. A wait of {long} rejects calls for {idle} after it is well. Start from how long this service usually takes to recover.',
        '这次故障持续 {outage}。冷却 {short}，就会不停地打扰下游：放过去的失败里有 {probes} 次是{probe:探测}。冷却 {long}，下游好了之后还要白白拒绝 {idle}。所以要参考这个下游通常多久能恢复。',
      ),
      scenario: sideBySide(
        ...WAITS_MS.map((ms) => dependency(windowOf(RIGHT, { waitDurationInOpenStateMs: ms }))),
      ),
      laneLabels: [
        bilingual('Short wait', '冷却短'),
        bilingual('In between', '适中'),
        bilingual('Long wait', '冷却长'),
      ],
      from: DOWN_AT - 2000,
      to: DOWN_AT + 68_000,
      speed: 8,
      parts: ['timeline'],
      figures: [letThrough, refused],
      facts: (run) => ({
        outage: formatDuration(OUTAGE_MS),
        short: formatDuration(WAITS_MS[0]),
        long: formatDuration(WAITS_MS[2]),
        probes: failedProbes(run.lane(0)),
        idle: roughDuration(backAfterMs(run.lane(2))),
      }),
      claims: (run) => ({
        'the short wait probes most': failedProbes(run.lane(0)) > 2 * failedProbes(run.lane(1)),
        'the long wait is back last': backAfterMs(run.lane(2)) > 2 * backAfterMs(run.lane(1)),
      }),
    },
    {
      kind: 'reading',
      title: bilingual('Where each number comes from', '每个参数从哪来'),
      text: bilingual(
        'No setting is right in itself: each follows from something that you can measure. Rehearse an outage to check them, and look again when the traffic changes.',
        '没有放之四海皆准的参数，每一个都对应着一项可以测量的数据。上线前用故障演练验证，流量变了再回头看。',
      ),
      table: {
        head: [
          bilingual('Setting', '参数'),
          bilingual('Measure', '看什么'),
          bilingual('Choose', '怎么定'),
        ],
        rows: [
          [
            bilingual('Window, minimum', '窗口、最小调用数'),
            bilingual('Calls a second, per instance', '单实例的 QPS'),
            bilingual('Dozens of calls, reachable at night too', '几十次起步，低峰期也凑得够'),
          ],
          [
            bilingual('Failure rate', '失败率阈值'),
            bilingual('The normal error rate', '平时的错误率'),
            bilingual('Well above its swings', '明显高于日常波动'),
          ],
          [
            bilingual('Slow call, timeout', '慢调用阈值、超时'),
            bilingual('The healthy P99', '正常时的 P99'),
            bilingual('Above it, with the timeout the longer', '都高于它，超时再长一些'),
          ],
          [
            bilingual('Wait', '冷却时间'),
            bilingual('The usual recovery time', '通常的恢复时间'),
            bilingual('No longer than that', '不要比它更长'),
          ],
        ],
      },
    },
  ],
  sayIt: bilingual(
    'A small window flaps on ordinary noise and a large one is slow to notice an outage, so there is no universal setting. For each dependency I size the window from its real traffic, put the threshold well above its normal error rate, and take the wait from its recovery time. Then I check them by rehearsing an outage.',
    '窗口太小，正常波动就会引起抖动；窗口太大，发现故障又太慢，所以没有通用的参数。我会按每个下游分别来定：窗口看真实流量，阈值明显高于平时的错误率，冷却时间参考它的恢复时间。最后用压测和故障演练来验证。',
  ),
  hook: bilingual('Small flaps, large lags: measure first.', '小了抖，大了钝，先量再定。'),
};
