import { withSettings, type ConfigOf } from '../../../breaker/libraries';
import { GOBREAKER_SETTINGS } from '../../../breaker/gobreaker/settings';
import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import {
  breakerDraft,
  scenarioOf,
  send,
  sendPattern,
  setService,
  type BreakerDraft,
} from '../../../scenario/draft';
import { withBreaker } from '../../../scenario/edits';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Action, Scenario } from '../../../scenario/scenario';
import { GOBREAKER } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { SEND_FAILURE, SEND_SUCCESS, type ChoiceControl } from '../controls';
import type { LessonDraft, Text } from '../lesson';
import { Observed } from '../observed';
import { asPercent, FAILED, firstOpenedAt, hasOpened, openedLanes, sideBySide } from '../scenes';

type Changes = Partial<ConfigOf<'gobreaker'>>;

const LIMIT = GOBREAKER_SETTINGS.consecutiveFailures.default;
const RATE = { slidingWindowSize: 20, minimumNumberOfCalls: 20, failureRateThreshold: 50 };
const LATENCY_MS = 200;
const EVERY_MS = 250;
const DOWN_AT = 5100;

const BY_STREAK = breakerDraft('gobreaker', {});
const BY_RATE = smallBreaker({ ...RATE, waitDurationInOpenStateMs: 60_000 });
const LANES = [bilingual('Failures in a row', '连续失败'), bilingual('Failure rate', '失败率')];

function runOf(breaker: BreakerDraft, actions: Action[], durationMs: number, rate = 0): Scenario {
  const traffic = rate > 0 ? steady(rate) : {};
  return scenarioOf({
    durationMs,
    dependencies: [{ traffic, service: { latencyMs: LATENCY_MS } }],
    breakers: [breaker],
    actions,
  });
}

function dead(breaker: BreakerDraft): Scenario {
  return runOf(breaker, [setService(DOWN_AT, 'down')], 9500, 1000 / EVERY_MS);
}

/** Calls go to three hosts in turn, and two of them are down. */
const HALF_DEAD = 'FFS'.repeat(10);

function halfDead(breaker: BreakerDraft): Scenario {
  return runOf(breaker, sendPattern(EVERY_MS, EVERY_MS, HALF_DEAD), 8500);
}

const HICCUP = 'SSSSSSFFSSSS';
const SICK_AT = HICCUP.length * EVERY_MS;
const RATIO: Changes = { minRequests: 6, failureRatio: 0.6 };
const SHORT_LIMIT = 1;
const INTERVAL_MS = 3000;

const hiccupThenHalfDead = runOf(
  breakerDraft('gobreaker', RATIO),
  sendPattern(20, EVERY_MS, HICCUP + HALF_DEAD),
  11_000,
);

function rule(label: Text, changes: Changes): ChoiceControl['options'][number] {
  const settings = { readyToTrip: 'consecutive', consecutiveFailures: LIMIT, intervalMs: 0 };
  return {
    label,
    edit: (scenario) =>
      withBreaker(scenario, 0, withSettings(scenario.breakers[0], { ...settings, ...changes })),
  };
}

const ruleControl: ChoiceControl = {
  kind: 'choice',
  label: bilingual('Trip rule', '熔断条件'),
  options: [
    rule(bilingual('{needed} in a row', '连续 {needed} 次'), {}),
    rule(bilingual('{short} in a row', '连续 {short} 次'), {
      consecutiveFailures: SHORT_LIMIT,
    }),
    rule(bilingual('Ratio', '失败率'), { readyToTrip: 'ratio' }),
    rule(bilingual('Ratio + Interval', '再加 Interval'), {
      readyToTrip: 'ratio',
      intervalMs: INTERVAL_MS,
    }),
  ],
};

function usesRatio({ scenario }: Observed): boolean {
  return (scenario.breakers[0].config as Changes).readyToTrip === 'ratio';
}

const WAIT_MS = 2000;
const LATE_AT = 6200;
const PROBE_AT = 4500;
const LATE_END = 7000;

/** The first call is still out when the breaker has opened, waited and sent a probe. */
function lateFailure(breaker: BreakerDraft): Scenario {
  const actions = [
    send(200, 'failure', { latencyMs: LATE_AT - 200 }),
    ...sendPattern(500, EVERY_MS, 'F'.repeat(LIMIT + 1)),
    send(PROBE_AT, 'success', { latencyMs: 3500 }),
  ];
  return runOf(breaker, actions, 9000);
}

function failuresToOpen(run: Observed): number {
  return run.at(firstOpenedAt(run)).totals().failed;
}

function streakLead(run: Observed): number {
  return firstOpenedAt(run.lane(1)) - firstOpenedAt(run.lane(0));
}

export const lesson: LessonDraft = {
  facts: () => ({
    limit: LIMIT,
    needed: LIMIT + 1,
    rateWindow: RATE.slidingWindowSize,
    rateThreshold: asPercent(RATE.failureRateThreshold / 100),
  }),
  steps: [
    {
      title: bilingual('One counter is enough', '一个计数器就够了'),
      text: bilingual(
        'The breaker of books and coding rounds needs no window. It counts **failures in a row**, and any {success:success} sets the count back to zero. That is the default of gobreaker, a widely used Go library, which calls each fresh start of its counts a generation.',
        '书上和手写题里的熔断器不需要窗口，它只数**连续失败**了几次，一次{success:成功}就清零。Go 里常用的 gobreaker，默认就是这样；它每重新开始一轮计数，就叫新的一“代”。',
      ),
      scenario: runOf(BY_STREAK, [], 2000),
      to: 0,
      highlight: 'window',
      task: {
        goal: bilingual(
          'Open it. Slip in a success on the way, to see what that does.',
          '让它熔断。中途可以插一次成功，看看会怎样。',
        ),
        controls: [SEND_FAILURE, SEND_SUCCESS],
        isDone: (run) => hasOpened(run),
        misses: [
          {
            when: (run) => run.state() === 'CLOSED',
            facts: (run) => ({ streak: run.reading('streak').value }),
            reply: bilingual(
              'Failures in a row: {streak}. It needs {needed}, and a success sets the count back to zero.',
              '目前连续失败 {streak} 次，需要 {needed} 次。一次成功就会清零。',
            ),
          },
        ],
        solution: [{ press: SEND_FAILURE, times: LIMIT + 1, everyMs: 400 }],
        done: bilingual(
          'It took **{needed}** in a row, because the default rule asks for more than {limit}.',
          '要连续失败 **{needed}** 次，因为默认的条件是“大于 {limit}”。',
        ),
      },
      code: 'ReadyToTrip: func(c gobreaker.Counts) bool {\n  return c.ConsecutiveFailures > {limit}\n}',
      sources: [GOBREAKER.breaker],
    },
    {
      title: bilingual('A dead service', '下游彻底挂了'),
      text: bilingual(
        'Beside it is a breaker that opens when {rateThreshold} of the last {rateWindow} calls have failed. The streak needs {needed} in a row. Every call has succeeded so far, and now the service is about to go down.',
        '旁边是一个看失败率的熔断器：最近 {rateWindow} 次调用里失败 {rateThreshold} 就熔断。另一边则要连续失败 {needed} 次。到目前为止调用全部成功，下游马上就要宕机了。',
      ),
      scenario: sideBySide(dead(BY_STREAK), dead(BY_RATE)),
      laneLabels: LANES,
      from: DOWN_AT - 50,
      to: 9000,
      speed: 0.75,
      parts: ['timeline'],
      figures: [FAILED],
      facts: (run) => ({
        byStreak: failuresToOpen(run.lane(0)),
        byRate: failuresToOpen(run.lane(1)),
      }),
      predict: {
        question: bilingual('Which opens first?', '哪一个先熔断？'),
        options: [
          {
            label: bilingual('The streak', '数连续失败的'),
            when: (run) => streakLead(run) > 0,
            reply: bilingual(
              'It opens after {byStreak} failures, and the rate after {byRate}. A streak has no old successes to outweigh.',
              '它失败 {byStreak} 次就熔断，另一个要 {byRate} 次。连续计数不会被之前的成功稀释。',
            ),
          },
          {
            label: bilingual('Both together', '同时'),
            when: (run) => streakLead(run) === 0,
            reply: bilingual(
              'They see the same failures, but only one of them remembers the successes before.',
              '两边看到的失败一样多，但只有一边还记着之前的成功。',
            ),
          },
          {
            label: bilingual('The rate', '看失败率的'),
            when: (run) => streakLead(run) < 0,
            reply: bilingual(
              'Its window is full of successes, and half of them have to be pushed out first.',
              '它的窗口里全是成功，得先挤掉一半才行。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('A half-dead service', '下游半死不活'),
      text: bilingual(
        'Now the service has three hosts, and two of them are down. Calls go to each in turn: {failure:fail}, {failure:fail}, {success:succeed}, and round again. The breakers are the same: {needed} in a row, or {rateThreshold} of {rateWindow}.',
        '这次下游有三台机器，挂了两台。请求轮询过去：{failure:失败}、{failure:失败}、{success:成功}，如此循环。熔断条件不变：连续 {needed} 次，或者 {rateWindow} 次里失败 {rateThreshold}。',
      ),
      scenario: sideBySide(halfDead(BY_STREAK), halfDead(BY_RATE)),
      laneLabels: LANES,
      to: 8000,
      parts: ['window', 'timeline'],
      facts: (run) => {
        const { failed, offered } = run.lane(0).totals();
        return { share: asPercent(failed / offered) };
      },
      predict: {
        question: bilingual('Which of them opens?', '谁会熔断？'),
        options: [
          {
            label: bilingual('Only the streak', '只有数连续失败的'),
            when: (run) => openedLanes(run) === '0',
            reply: bilingual(
              'Its count never gets past two, while most of the rate’s window is failures.',
              '它最多数到二，而另一边的窗口里大半都是失败。',
            ),
          },
          {
            label: bilingual('Both', '两个都会'),
            when: (run) => openedLanes(run) === '0,1',
            reply: bilingual(
              'Every third call succeeds, and sets the streak back to zero.',
              '每三次就有一次成功，连续计数随即清零。',
            ),
          },
          {
            label: bilingual('Only the rate', '只有看失败率的'),
            when: (run) => openedLanes(run) === '1',
            reply: bilingual(
              'With **{share}** of calls failing, the streak stays CLOSED. If failures came at random it would open some time, but by luck.',
              '**{share}** 的调用都在失败，数连续失败的那个却一直是 CLOSED。如果失败是随机出现的，它迟早会熔断，但全凭运气。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Write a better rule', '换一个熔断条件'),
      text: bilingual(
        'In gobreaker the rule is your own function, so it can be a ratio: here {ratio} of at least {least} calls. An `Interval`, here {interval}, clears the counts that often. This run has a harmless hiccup of two failures, and then the two hosts die at {sickAt}.',
        'gobreaker 的熔断条件是你自己写的函数，所以也可以看失败率，比如至少 {least} 次调用里失败 {ratio}。设了 `Interval`（这里是 {interval}），计数就会定期清零。这次先有两次无关紧要的偶发失败，到 {sickAt} 那两台机器才挂掉。',
      ),
      scenario: hiccupThenHalfDead,
      to: 11_000,
      speed: 2,
      parts: ['window', 'gate', 'timeline'],
      highlight: 'timeline',
      facts: () => ({
        ratio: asPercent(RATIO.failureRatio ?? NaN),
        least: RATIO.minRequests ?? NaN,
        interval: formatDuration(INTERVAL_MS),
        short: SHORT_LIMIT + 1,
        sickAt: formatDuration(SICK_AT),
      }),
      task: {
        goal: bilingual(
          'Ride out the hiccup, and open once the hosts are down.',
          '偶发失败时不熔断，机器挂掉后要熔断。',
        ),
        controls: [ruleControl],
        isDone: (run) => firstOpenedAt(run) > SICK_AT,
        misses: [
          {
            when: (run) => hasOpened(run),
            reply: bilingual(
              'Too jumpy: the hiccup opens it, and cuts off a healthy service.',
              '太敏感了：偶发失败就触发熔断，把健康的下游也切断了。',
            ),
          },
          {
            when: usesRatio,
            reply: bilingual(
              'With no `Interval` it never forgets while CLOSED, so the early successes keep the ratio down.',
              '不设 `Interval`，CLOSED 期间的计数就永远不清零，早先的成功一直在拉低失败率。',
            ),
          },
          {
            when: (run) => !usesRatio(run),
            reply: bilingual('The streak never gets past two.', '连续失败最多只到两次。'),
          },
        ],
        solution: [{ set: ruleControl, to: 3 }],
        done: bilingual(
          'A ratio sees the half-dead service, as long as it forgets the past. Add `BucketPeriod`, and the counts slide instead of clearing all at once.',
          '失败率能发现半死不活的下游，前提是它会忘掉过去。再设上 `BucketPeriod`，计数就从整体清零变成滑动窗口。',
        ),
      },
      sources: [GOBREAKER.breaker, GOBREAKER.counts],
    },
    {
      title: bilingual('A result from the past', '迟到的结果'),
      text: bilingual(
        'A very slow call went out while it was CLOSED. Since then it has opened, waited and sent a {probe:probe}, so it is HALF_OPEN, where one failed probe reopens it. The old call is about to {failure:fail}, with the probe still out.',
        '有个很慢的调用，是 CLOSED 时发出去的。之后熔断器经历了熔断、冷却，又发出了{probe:探测请求}，现在是 HALF_OPEN，探测失败一次就会重新熔断。探测还没回来，那个旧调用却马上要{failure:失败}了。',
      ),
      scenario: lateFailure(breakerDraft('gobreaker', { timeoutMs: WAIT_MS })),
      from: PROBE_AT + 500,
      to: LATE_END,
      speed: 0.5,
      parts: ['flow', 'sentence', 'window', 'gate'],
      highlight: 'window',
      claims: (run) => {
        const inJava = smallBreaker({
          waitDurationInOpenStateMs: WAIT_MS,
          permittedNumberOfCallsInHalfOpenState: 1,
        });
        return {
          'it is HALF_OPEN at the guess': run.at(PROBE_AT + 500).state() === 'HALF_OPEN',
          'the result is dropped': run.results().at(-1)?.verdict?.rule === 'oldGeneration',
          'Resilience4j takes it for the probe’s':
            new Observed(lateFailure(inJava), LATE_END).path() === 'CLOSED OPEN HALF_OPEN OPEN',
        };
      },
      predict: {
        question: bilingual('What does that failure do?', '这次失败会带来什么？'),
        options: [
          {
            label: bilingual('It reopens the breaker', '重新熔断'),
            when: (run) => run.state() === 'OPEN',
            reply: bilingual(
              'Resilience4j would count it among the probes. But it is old news about the service.',
              'Resilience4j 确实会把它算进探测结果。可它反映的是下游过去的状况。',
            ),
          },
          {
            label: bilingual('Nothing', '什么也不发生'),
            when: (run) => run.state() === 'HALF_OPEN',
            reply: bilingual(
              'Every change of state starts a new **generation**. A call carries the one that let it in, and a result from an older one is dropped.',
              '状态每切换一次，**代数（generation）**就加一。调用会带上放行时的代数，回来时对不上，结果就直接丢弃。',
            ),
          },
        ],
      },
      code: [
        'mine := b.admit() // under the lock',
        'err := call()     // not under it',
        'b.mu.Lock()',
        'if mine == b.generation {',
        '  b.count(err)',
        '}',
        'b.mu.Unlock()',
      ].join('\n'),
      sources: [GOBREAKER.breaker, RESILIENCE4J.stateMachine],
    },
    {
      kind: 'reading',
      title: bilingual('Streak or rate', '连续失败还是失败率'),
      text: bilingual(
        'In a coding round, write the streak: it is short, and easy to get right. Then name its blind spot before the interviewer does, and say what you would use instead.',
        '手写题就写连续失败的版本，代码短，不容易错。写完后抢在面试官之前说出它的盲区，再说你会换成什么。',
      ),
      table: {
        head: [bilingual('Aspect', '对比'), ...LANES],
        rows: [
          [
            bilingual('Keeps', '保存'),
            bilingual('One number', '一个计数'),
            bilingual('A window of results', '一个窗口'),
          ],
          [
            bilingual('Dead service', '彻底宕机'),
            bilingual('Opens within a few calls', '几次调用就熔断'),
            bilingual('Must outweigh old successes', '要先抵消之前的成功'),
          ],
          [
            bilingual('Half-dead service', '部分失败'),
            bilingual('Opens by luck, or never', '看运气，可能永远不熔断'),
            bilingual('Opens at its threshold', '到阈值就熔断'),
          ],
          [
            bilingual('Thin traffic', '流量很小'),
            bilingual('Works the same', '照常工作'),
            bilingual('May not reach its minimum', '可能凑不够最小调用数'),
          ],
          [
            bilingual('Heavy traffic', '流量很大'),
            bilingual('A blink of an outage opens it', '瞬间的抖动就会熔断'),
            bilingual('A time window rides that out', '时间窗口能扛过去'),
          ],
        ],
      },
    },
  ],
  sayIt: bilingual(
    'The classic breaker counts failures in a row, and gobreaker by default opens at {needed}. That is quick on a dead service, but any success resets it, so it can miss a half-dead one, and for that I use a failure rate over a recent window. It also numbers each state with a generation, so that a late result from an earlier one is dropped.',
    '经典的熔断器数的是连续失败次数，gobreaker 默认连续 {needed} 次就熔断。下游彻底宕机时它反应很快，但一次成功就会清零，所以可能发现不了部分失败，这种场景我会改用最近窗口内的失败率。另外它每次切换状态都会递增 generation，上一代迟到的结果直接丢弃，不会干扰当前的判断。',
  ),
  hook: bilingual(
    'A streak catches the dead, and misses the half-dead.',
    '连续失败抓得住“死透的”，抓不住“半死的”。',
  ),
};
