import { profileOf } from '../../../breaker/libraries';
import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService } from '../../../scenario/draft';
import { random, smallBreaker } from '../../../scenario/presets/building-blocks';
import { presetScenario } from '../../../scenario/presets/presets';
import type { Scenario } from '../../../scenario/scenario';
import type { Frame } from '../../../sim/frame';
import type { SettingControl } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import { Observed } from '../observed';
import { FAILED } from '../scenes';

const skewed = presetScenario('fleet');
const [DOWN_AT, HEALED_AT] = skewed.actions.map(({ at }) => at);
const PROBING_MS = 8000;

const MANY = 12;
const PER_SECOND = 24;
const WINDOW = 50;
const FEWEST_TO_JUDGE = 5;
const END = 15_000;

function downFromStart(instances: number): Scenario {
  return scenarioOf({
    durationMs: END,
    fleet: { instances },
    dependencies: [{ traffic: random(PER_SECOND), service: { latencyMs: 100 } }],
    breakers: [
      smallBreaker({
        slidingWindowSize: WINDOW,
        minimumNumberOfCalls: WINDOW,
        waitDurationInOpenStateMs: 30_000,
      }),
    ],
    actions: [setService(0, 'down')],
  });
}

function tripped({ fleet }: Frame): number {
  return fleet?.breakers.filter(({ state }) => state !== 'CLOSED').length ?? 0;
}

function permitsOf(run: Observed): number {
  return profileOf(run.breaker().spec).probes?.permits.value ?? NaN;
}

function judgesTooFew(run: Observed): boolean {
  return (profileOf(run.breaker().spec).minimum?.value ?? 0) < FEWEST_TO_JUDGE;
}

const TRIPPED: Figure = { label: bilingual('Breakers tripped', '已熔断的实例'), value: tripped };
const minimum: SettingControl = { kind: 'setting', field: 'minimumNumberOfCalls' };

export const lesson: LessonDraft = {
  facts: () => ({ many: MANY, fewest: FEWEST_TO_JUDGE }),
  steps: [
    {
      title: bilingual('A breaker in every instance', '每个实例一个熔断器'),
      text: bilingual(
        'The shop runs as {many} instances with the same config. The first gets {skew} times the traffic of the last. The service that they all call is about to go down.',
        '商城部署了 {many} 个实例，配置完全相同。第一个实例的流量是最后一个的 {skew} 倍。它们调用的同一个下游马上就要宕机。',
      ),
      scenario: skewed,
      from: DOWN_AT - 1000,
      to: DOWN_AT + 3000,
      highlight: 'flow',
      figures: [TRIPPED],
      facts: (run) => ({ skew: run.scenario.fleet?.skew ?? NaN, tripped: tripped(run.frame) }),
      predict: {
        question: bilingual(
          'A few seconds later, how many breakers have opened?',
          '几秒之后，有多少个实例熔断了？',
        ),
        options: [
          {
            label: bilingual('None', '一个也没有'),
            when: (run) => tripped(run.frame) === 0,
            reply: bilingual(
              'A busy instance sees enough failures within seconds.',
              '流量大的实例，几秒内就能攒够失败。',
            ),
          },
          {
            label: bilingual('Some', '一部分'),
            when: (run) => tripped(run.frame) > 0 && tripped(run.frame) < MANY,
            reply: bilingual(
              '{tripped} have. Each breaker is an object in one process, and counts only that process’s calls.',
              '{tripped} 个。熔断器只是进程里的一个对象，只统计本进程发出的调用。',
            ),
          },
          {
            label: bilingual('All of them', '全部'),
            when: (run) => tripped(run.frame) === MANY,
            reply: bilingual(
              'They share no state, so none learns from another.',
              '实例之间不共享状态，谁也不会通知谁。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Scaling out thins the window', '扩容会稀释窗口'),
      text: bilingual(
        'The service is down, and gets {rate} calls a second. A single instance would open after {alone} failures. Spread over {many} instances, the same traffic leaves each one short of its minimum of {minimum} calls.',
        '下游已经宕机，总流量是每秒 {rate} 次。只有一个实例时，失败 {alone} 次就熔断了。同样的流量分给 {many} 个实例，每个都凑不够 {minimum} 次的最小调用数。',
      ),
      scenario: downFromStart(MANY),
      to: END,
      speed: 3,
      highlight: 'flow',
      figures: [TRIPPED, FAILED],
      facts: () => ({
        rate: PER_SECOND,
        alone: new Observed(downFromStart(1)).movesTo('OPEN')[0].reading?.calls ?? NaN,
      }),
      claims: () => ({ 'none opens': tripped(new Observed(downFromStart(MANY)).frame) === 0 }),
      task: {
        goal: bilingual(
          'Make all {many} breakers open, each on {fewest} calls or more.',
          '让 {many} 个实例全部熔断，且每个至少看过 {fewest} 次调用。',
        ),
        controls: [minimum],
        isDone: (run) => tripped(run.frame) === MANY && !judgesTooFew(run),
        misses: [
          {
            when: judgesTooFew,
            reply: bilingual(
              'They open, but on so few calls that a stray failure or two would open them on a healthy day.',
              '熔断是熔断了，可样本太少：下游健康时，偶然失败一两次也会误熔断。',
            ),
          },
          {
            when: (run) => tripped(run.frame) < MANY,
            facts: (run) => ({ opened: tripped(run.frame) }),
            reply: bilingual(
              '{opened} of {many} opened. The others have not yet seen enough calls to judge.',
              '{many} 个里有 {opened} 个熔断了，其余的还没凑够调用数，不做判断。',
            ),
          },
        ],
        solution: [{ set: minimum, to: 10 }],
        done: bilingual(
          'Size the minimum for the quietest instance’s traffic, and not for the total. Each instance still pays for its own lesson in failed calls.',
          '最小调用数要按最闲的那个实例来定，而不是按总流量。每个实例仍然要各自失败一批调用，才知道下游挂了。',
        ),
      },
    },
    {
      title: bilingual('Everyone probes', '每个实例都要探测'),
      text: bilingual(
        'Back in the first fleet, the outage goes on. Each breaker allows {permits} {probe:probes} after each wait of {wait}, so a round costs the sick service up to {round} calls. This step lasts {span}, which is more than one round, and {reached} calls reach it.',
        '回到最初那组实例，故障还在持续。每冷却 {wait}，每个熔断器都放行 {permits} 次{probe:探测}，一轮下来，下游最多要承受 {round} 次调用。这一步历时 {span}，不止一轮，它共收到 {reached} 次。',
      ),
      scenario: skewed,
      from: HEALED_AT - PROBING_MS,
      to: HEALED_AT - 1,
      speed: 2,
      highlight: 'flow',
      figures: [TRIPPED],
      facts: (run) => ({
        round: MANY * permitsOf(run),
        reached: run.since(HEALED_AT - PROBING_MS, 'attempts'),
        span: formatDuration(PROBING_MS),
      }),
      claims: (run) => ({
        'it gets more than one round of every breaker’s probes':
          run.since(HEALED_AT - PROBING_MS, 'attempts') > MANY * permitsOf(run),
      }),
    },
    {
      title: bilingual('Back one by one', '一个个恢复'),
      text: bilingual(
        'The service heals, and each instance finds out by its own probes. So the traffic returns by degrees, which suits a service that has just got up. A shared state would bring it all back at once, and add a store that can fail too.',
        '下游恢复了，每个实例靠自己的探测才知道。于是流量是逐步回来的，正适合刚缓过来的服务。如果共享状态，流量会一下子全部涌回，还多了一个同样会出故障的存储。',
      ),
      scenario: skewed,
      from: HEALED_AT,
      to: skewed.durationMs,
      speed: 2,
      highlight: 'flow',
      figures: [TRIPPED],
      claims: (run) => {
        const midway = tripped(run.at(HEALED_AT + 4000).frame);
        return {
          'they close at different times': midway > 0 && midway < MANY,
          'most are closed in the end': tripped(run.frame) < MANY / 4,
        };
      },
    },
  ],
  sayIt: bilingual(
    'A breaker’s state lives in one process. Each instance counts its own calls, opens at its own time and lets its own probes through. So I size the window and the minimum for one instance’s traffic, and check them again after scaling out.',
    '熔断器的状态只存在于单个进程里。每个实例各自统计、各自熔断、各自探测。所以窗口和最小调用数要按单个实例的流量来定，扩容之后还要重新核对。',
  ),
  hook: bilingual('Every instance finds out for itself.', '下游挂没挂，每个实例都得自己试出来。'),
};
