import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService, type ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { SEND_FAILURE } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import {
  CALLS_COUNTED,
  FAILURE_RATE,
  firstOpenedAt,
  hasOpened,
  waitButton,
  type Changes,
} from '../scenes';

const TYPES = ['ALL_TIME', 'FIXED', 'TIME_BASED'] as const;
const [ALL_TIME, FIXED, SLIDING] = [0, 1, 2];
const WINDOW_SECONDS = 6;
const WINDOW_MS = WINDOW_SECONDS * 1000;

const laneLabels = [
  bilingual('All time', '全量累计'),
  bilingual('Fixed window', '固定窗口'),
  bilingual('Sliding window', '滑动窗口'),
];

const figures = [FAILURE_RATE];

/** One stream of calls through the three counters. Once open, a breaker stays so. */
function threeCounters(draft: ScenarioDraft, changes: Changes = {}): Scenario {
  const breakers = TYPES.map((slidingWindowType) =>
    smallBreaker({
      slidingWindowType,
      slidingWindowSize: WINDOW_SECONDS,
      minimumNumberOfCalls: 20,
      waitDurationInOpenStateMs: 120_000,
      ...changes,
    }),
  );
  return scenarioOf({
    dependencies: [{ traffic: steady(4), service: { latencyMs: 100 } }],
    breakers: [breakers[SLIDING]],
    lanes: breakers.map((breaker) => ({ breakers: [breaker] })),
    ...draft,
  });
}

const OUTAGE_AT = 60_000;
const outage = threeCounters({ durationMs: 130_000, actions: [setService(OUTAGE_AT, 'down')] });

const HEALED_AT = 30_000;
const healing = threeCounters(
  {
    durationMs: 42_000,
    actions: [setService(0, 'flaky', { errorPercent: 80 }), setService(HEALED_AT, 'healthy')],
  },
  { failureRateThreshold: 100 },
);

const BURST = { from: 10_000, to: 14_000 };
const EDGE_AT = 2 * WINDOW_MS;
const burst = threeCounters({
  durationMs: 19_000,
  actions: [setService(BURST.from, 'down'), setService(BURST.to, 'healthy')],
});

const quiet = threeCounters(
  { durationMs: 20_000, dependencies: [{}] },
  { minimumNumberOfCalls: 3 },
);
const wait = waitButton(1500);

function noticedAfter(run: Observed, lane: number): number {
  return firstOpenedAt(run.lane(lane)) - OUTAGE_AT;
}

function wholeSeconds(ms: number): string {
  return formatDuration(Math.round(ms / 1000) * 1000);
}

const delay: Figure = {
  label: bilingual('Noticed after', '发现用时'),
  value: ({ breakers: [{ lastMove }] }) => (lastMove ? wholeSeconds(lastMove.t - OUTAGE_AT) : '…'),
};

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('Three ways to count', '三种统计方法'),
      text: bilingual(
        'To work out a failure rate, you must first decide which calls count. The first counter keeps every call since start-up. The second starts afresh every {window} seconds. The third always looks at the last {window} seconds.',
        '要算失败率，先得定好统计哪些调用。第一种从启动起一直累计。第二种每 {window} 秒清零重来。第三种始终只看最近 {window} 秒。',
      ),
      scenario: threeCounters({
        durationMs: 16_000,
        actions: [setService(0, 'flaky', { errorPercent: 15 })],
      }),
      to: 14_500,
      speed: 2,
      parts: ['window', 'timeline'],
      laneLabels,
      figures: [CALLS_COUNTED, FAILURE_RATE],
      claims: (run) => {
        const [all, fixed, sliding] = TYPES.map((_, lane) => run.lane(lane).reading().calls);
        return { 'they hold different calls': all > sliding && sliding > fixed };
      },
    },
    {
      title: bilingual('An outage after a good run', '平稳运行之后，突然宕机'),
      text: bilingual(
        'The service has been healthy for {healthy}, and now goes down completely. All three open at {threshold}. The sliding window will need about {quick}.',
        '下游已经正常运行了 {healthy}，现在彻底宕机。三者的阈值都是 {threshold}。滑动窗口大约 {quick} 就能发现。',
      ),
      scenario: outage,
      from: OUTAGE_AT,
      to: 125_000,
      speed: 10,
      parts: ['window', 'timeline'],
      laneLabels,
      figures: [FAILURE_RATE, delay],
      facts: (run) => ({
        healthy: formatDuration(OUTAGE_AT),
        quick: wholeSeconds(noticedAfter(run, SLIDING)),
        late: wholeSeconds(noticedAfter(run, ALL_TIME)),
      }),
      predict: {
        question: bilingual('How long will the all-time counter need?', '全量累计要多久才能发现？'),
        options: [
          {
            label: bilingual(
              'About as long: every call is failing',
              '差不多，毕竟每次调用都在失败',
            ),
            when: (run) => noticedAfter(run, ALL_TIME) < 10_000,
            reply: bilingual(
              'Every new call fails, but all the old successes are still in the count.',
              '新调用确实全在失败，可之前的成功都还留在分母里。',
            ),
          },
          {
            label: bilingual('About {late}', '大约 {late}'),
            when: (run) => Math.abs(noticedAfter(run, ALL_TIME) - OUTAGE_AT) < 2000,
            reply: bilingual(
              'It needs a failure for each past success. After a healthy month, it would take a month.',
              '过去有多少次成功，就得再攒多少次失败。要是正常运行了一个月，就得再等一个月。',
            ),
          },
          {
            label: bilingual('It never opens', '永远发现不了'),
            when: (run) => !hasOpened(run.lane(ALL_TIME)),
            reply: bilingual('It gets there, but far too late.', '最终能发现，只是太晚了。'),
          },
        ],
      },
    },
    {
      title: bilingual('Slow to forget, too', '忘得也慢'),
      text: bilingual(
        'Here the threshold is out of reach, so that we can just watch the rates. After {sick} of errors the service heals. Within {since} both windows read {now}, while the all-time counter still says **{stale}**.',
        '这一步把阈值调到碰不着，只看失败率。下游持续报错 {sick} 之后恢复了。再过 {since}，两种窗口都已降到 {now}，全量累计却还有 **{stale}**。',
      ),
      scenario: healing,
      from: HEALED_AT - 2000,
      to: HEALED_AT + 8000,
      speed: 1.5,
      parts: ['window', 'timeline'],
      laneLabels,
      figures,
      facts: (run) => ({
        sick: formatDuration(HEALED_AT),
        since: formatDuration(run.t - HEALED_AT),
        now: formatPercent(run.lane(SLIDING).reading().value, 0),
        stale: formatPercent(run.lane(ALL_TIME).reading().value, 0),
      }),
      claims: (run) => ({
        'none opens': TYPES.every((_, lane) => !hasOpened(run.lane(lane))),
        'the fixed window is clean too': run.lane(FIXED).reading().count === 0,
      }),
    },
    {
      title: bilingual('A burst across the edge', '故障正好跨过窗口边界'),
      text: bilingual(
        'So old calls must go, and a fixed window is the simplest way. Now the service fails for {length}, from {start} to {end}, and the fixed window starts afresh at {edge}. Each counter needs {minimum} calls before it judges.',
        '可见旧数据必须淘汰，最简单的办法就是固定窗口。现在下游从 {start} 到 {end} 故障了 {length}，而固定窗口在 {edge} 清零。三者都要凑够 {minimum} 次调用才做判断。',
      ),
      scenario: burst,
      from: 9500,
      to: 17_900,
      speed: 1.25,
      parts: ['window', 'timeline'],
      laneLabels,
      figures,
      facts: () => ({
        length: formatDuration(BURST.to - BURST.from),
        start: formatDuration(BURST.from),
        end: formatDuration(BURST.to),
        edge: formatDuration(EDGE_AT),
      }),
      claims: (run) => ({
        'it resets at the edge': run.lane(FIXED).at(EDGE_AT).reading().calls === 0,
      }),
      predict: {
        question: bilingual('Which of the two windows opens?', '两种窗口里，哪个会熔断？'),
        options: [
          {
            label: bilingual('Only the sliding window', '只有滑动窗口'),
            when: (run) => !hasOpened(run.lane(FIXED)) && hasOpened(run.lane(SLIDING)),
            reply: bilingual(
              'The edge cuts the burst in two, and neither half is enough. The sliding window sees it whole.',
              '边界把故障切成两半，哪一半都不够触发熔断，这就是临界突刺。滑动窗口看到的是完整的一段。',
            ),
          },
          {
            label: bilingual('Only the fixed window', '只有固定窗口'),
            when: (run) => hasOpened(run.lane(FIXED)) && !hasOpened(run.lane(SLIDING)),
            reply: bilingual(
              'Just after the reset its rate is high, but it has too few calls to judge.',
              '刚清零时它的失败率确实很高，但调用数不够，不做判断。',
            ),
          },
          {
            label: bilingual('Both: they are the same length', '都会，它们一样长'),
            when: (run) => hasOpened(run.lane(FIXED)) && hasOpened(run.lane(SLIDING)),
            reply: bilingual(
              'The same length, but the fixed one throws away half the evidence.',
              '长度一样，但固定窗口中途把一半证据扔掉了。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Fool the fixed window', '骗过固定窗口'),
      text: bilingual(
        'Now yours are the only calls, and {minimum} failures in one window open a breaker. The fixed window starts afresh every {window} seconds. The clock runs only when you press a button.',
        '现在只有你在发调用，一个窗口里攒够 {minimum} 次失败就会熔断。固定窗口每 {window} 秒清零一次。只有按下按钮，时间才会往前走。',
      ),
      scenario: quiet,
      from: 500,
      to: 500,
      parts: ['window', 'timeline'],
      highlight: 'timeline',
      laneLabels,
      task: {
        goal: bilingual(
          'Open the sliding window while the fixed one stays CLOSED.',
          '让滑动窗口熔断，而固定窗口保持 CLOSED。',
        ),
        controls: [SEND_FAILURE, wait],
        isDone: (run) => hasOpened(run.lane(SLIDING)) && !hasOpened(run.lane(FIXED)),
        misses: [
          {
            when: (run) => hasOpened(run.lane(FIXED)),
            reply: bilingual(
              '{minimum} failures fell in one fixed window, so it opened too. Start over, and send some just before {window} s and the rest just after.',
              '{minimum} 次失败落在了同一个固定窗口里，所以它也熔断了。重来一次，把失败分在第 {window} 秒的前后两侧。',
            ),
          },
          {
            when: (run) => !hasOpened(run.lane(SLIDING)),
            facts: (run) => ({
              held: run.lane(SLIDING).reading().count,
              edge: formatDuration((Math.floor(run.t / WINDOW_MS) + 1) * WINDOW_MS),
            }),
            reply: bilingual(
              'The sliding window holds {held} of the {minimum} failures that it needs. The fixed one next starts afresh at {edge}.',
              '滑动窗口需要 {minimum} 次失败，现在有 {held} 次。固定窗口下一次清零在 {edge}。',
            ),
          },
        ],
        solution: [
          { press: wait, times: 2 },
          { press: SEND_FAILURE, times: 3 },
        ],
        done: bilingual(
          'The same failures, and luck with the clock decided. A sliding window has no such blind spot.',
          '同样几次失败，熔不熔断全看落在边界哪一侧。滑动窗口没有这个盲区。',
        ),
      },
    },
  ],
  sayIt: bilingual(
    'An all-time rate is diluted by history, so it is slow to notice an outage and slow to forget one. A fixed window forgets, but can miss a burst that falls across its edge. A sliding window always covers the last N calls or seconds, so it reflects how the service is doing now.',
    '全量累计会被历史数据稀释，故障发现得慢，恢复后也忘得慢。固定窗口能淘汰旧数据，但有临界突刺问题，跨边界的故障可能被漏掉。滑动窗口始终统计最近 N 次或最近 N 秒，反映的是下游此刻的健康状况。',
  ),
  hook: bilingual('Ask “how is it now?”, not “how has it been?”', '只问最近怎么样，不翻旧账。'),
};
