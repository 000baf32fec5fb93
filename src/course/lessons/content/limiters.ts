import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { send } from '../../../scenario/draft';
import { withGuards } from '../../../scenario/edits';
import type { GuardConfig, Scenario } from '../../../scenario/scenario';
import { SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { LIMITER_FILES } from '../../sources/limiters';
import { guardControl, type ChoiceControl } from '../controls';
import type { LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { FAILED, oneService, REJECTED, SERVED, sideBySide, totalFigure } from '../scenes';

type Kind = GuardConfig<'rateLimiter'>['kind'];

const LIMIT = 10;
const SIZE = 10;
const GAP_MS = 1000 / LIMIT;
const BURST = 10;
const [FIRST_AT, SECOND_AT] = [900, 1100];
const APART_MS = SECOND_AT - FIRST_AT;
const REFILLED = APART_MS / GAP_MS;
const BIG_BURST = 15;
const BATCH = 30;
const PROVIDER = { latencyMs: 300, capacity: 4 };

const NAMES = {
  fixedWindow: bilingual('Fixed window', '固定窗口'),
  tokenBucket: bilingual('Token bucket', '令牌桶'),
  leakyBucket: bilingual('Leaky bucket', '漏桶'),
};
const KINDS = Object.keys(NAMES) as Kind[];

function limiterOf(kind: Kind): GuardConfig<'rateLimiter'> {
  return { kind, placement: 'entry', limit: LIMIT, periodMs: 1000, maxWaitMs: 0, capacity: SIZE };
}

/** Bursts at a service that has room for them all, each as its time and its number of calls. */
function bursts(kind: Kind, sent: readonly [number, number][]): Scenario {
  return oneService(
    { service: { latencyMs: 300 }, guards: { rateLimiter: limiterOf(kind) } },
    { durationMs: 3900, actions: sent.map(([at, count]) => send(at, 'natural', { count })) },
  );
}

function astrideAnEdge(kind: Kind): Scenario {
  return bursts(kind, [
    [FIRST_AT, BURST],
    [SECOND_AT, BURST],
  ]);
}

const smsBatch = oneService(
  { name: 'sms', service: PROVIDER, guards: { rateLimiter: limiterOf('tokenBucket') } },
  { durationMs: 3900, actions: [send(500, 'natural', { count: BATCH })] },
);

const kindControl: ChoiceControl = {
  kind: 'choice',
  label: bilingual('Kind of limiter', '限流算法'),
  options: (['tokenBucket', 'leakyBucket'] as const).map((kind) => ({
    label: NAMES[kind],
    edit: (scenario) => {
      const { rateLimiter = limiterOf(kind) } = scenario.dependencies[0].guards;
      return withGuards(scenario, 0, { rateLimiter: { ...rateLimiter, kind } });
    },
  })),
};
const sizeControl = guardControl(
  'rateLimiter',
  'capacity',
  bilingual('Size of the bucket', '桶的容量'),
);

const LET_THROUGH = totalFigure(bilingual('Let through', '已放行'), 'attempts');

function passed(run: Observed): number {
  return run.totals().attempts;
}

/** When each call left the limiter, and how long it had waited. */
function departures(run: Observed): { t: number; waitMs: number }[] {
  const admissions = run.entries.filter((entry) => entry.kind === 'admission');
  return admissions.map(({ t, call }) => ({ t, waitMs: t - call.arrivedAt }));
}

function longestWaitMs(run: Observed): number {
  return Math.max(...departures(run).map(({ waitMs }) => waitMs));
}

function isEvenlyPaced(run: Observed): boolean {
  return departures(run).every(({ t }, index, [first]) => t === first.t + index * GAP_MS);
}

function isTokenBucket(run: Observed): boolean {
  return run.scenario.dependencies[0].guards.rateLimiter?.kind === 'tokenBucket';
}

export const lesson: LessonDraft = {
  facts: () => ({
    limit: LIMIT,
    size: SIZE,
    burst: BURST,
    both: 2 * BURST,
    gap: formatDuration(GAP_MS),
    apart: formatDuration(APART_MS),
    refilled: REFILLED,
    withRefill: SIZE + REFILLED,
  }),
  steps: [
    {
      title: bilingual('A counter for each second', '每秒一个计数器'),
      text: bilingual(
        'The simplest limiter is a **fixed window**: {limit} permits, all handed back when a new second starts. A burst of {burst} calls is about to arrive just before a second ends. Another {burst} follow {apart} later.',
        '最简单的限流是**固定窗口**：每秒 {limit} 个许可，新的一秒开始时全部补满。马上会有 {burst} 个请求赶在这一秒结束前到达，{apart} 后再来 {burst} 个。',
      ),
      scenario: astrideAnEdge('fixedWindow'),
      from: 500,
      to: 1900,
      speed: 0.25,
      parts: ['flow', 'limiter'],
      highlight: 'limiter',
      figures: [LET_THROUGH, REJECTED],
      predict: {
        question: bilingual('How many of the {both} get through?', '这 {both} 个请求能通过多少？'),
        options: [
          {
            label: bilingual('{limit}, the limit', '{limit} 个，正好是阈值'),
            when: (run) => passed(run) === LIMIT,
            reply: bilingual(
              'That is the limit for each second on the clock, and these bursts fall in different ones.',
              '阈值管的是时钟上的每一秒，而这两批请求落在不同的两秒里。',
            ),
          },
          {
            label: bilingual('A few more than {limit}', '比 {limit} 个多一点'),
            when: (run) => passed(run) > LIMIT && passed(run) < 2 * BURST,
            reply: bilingual(
              'The permits do not trickle back. They all return at once.',
              '许可不是一点点恢复的，而是一次性补满。',
            ),
          },
          {
            label: bilingual('All {both}', '{both} 个全部通过'),
            when: (run) => passed(run) === 2 * BURST,
            reply: bilingual(
              'Each second kept to its limit, yet the service got **twice the limit** within {apart}. That is the burst at a window’s edge.',
              '每一秒都没超标，下游却在 {apart} 内收到了**两倍于阈值**的请求。这就是临界突刺。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.rateLimiter],
    },
    {
      title: bilingual('A bucket of tokens', '一桶令牌'),
      text: bilingual(
        'A **token bucket** gains a token every {gap}, and holds at most {size}. A call takes one, or is {rejected:rejected}. It starts full, and the same bursts are coming: {burst} calls, then {burst} more after {apart}.',
        '**令牌桶**每 {gap} 补一个令牌，最多存 {size} 个。请求拿到令牌才能通过，否则被{rejected:拒绝}。现在桶是满的，还是那两批请求：先来 {burst} 个，{apart} 后再来 {burst} 个。',
      ),
      scenario: astrideAnEdge('tokenBucket'),
      from: 700,
      to: 2200,
      speed: 0.25,
      parts: ['flow', 'limiter'],
      highlight: 'limiter',
      figures: [LET_THROUGH, REJECTED],
      predict: {
        question: bilingual('How many get through now?', '这次能通过多少？'),
        options: [
          {
            label: bilingual('{size}', '{size} 个'),
            when: (run) => passed(run) === SIZE,
            reply: bilingual(
              'The first burst does empty it, but tokens keep dripping in.',
              '第一批确实把桶取空了，但令牌还在不停地补。',
            ),
          },
          {
            label: bilingual('{withRefill}', '{withRefill} 个'),
            when: (run) => passed(run) === SIZE + REFILLED,
            reply: bilingual(
              'The {size} it had saved, and the {refilled} that dripped in. Over any stretch it passes at most **size + rate × time**, so you choose how big a burst may be.',
              '攒下的 {size} 个，加上这期间补的 {refilled} 个。任意一段时间内，放行数都不超过**容量 + 速率 × 时长**，允许多大的突发由你决定。',
            ),
          },
          {
            label: bilingual('All {both}', '{both} 个全部通过'),
            when: (run) => passed(run) === 2 * BURST,
            reply: bilingual(
              'A bucket has no edge: nothing happens when a new second starts.',
              '令牌桶没有窗口边界，跨过整秒时什么也不会发生。',
            ),
          },
        ],
      },
      code: [
        '// No timer: catch up on each call.',
        'tokens += (now - last) * rate;',
        'tokens = Math.min(tokens, size);',
        'last = now;',
        'if (tokens < cost) return false;',
        'tokens -= cost;',
        'return true;',
      ].join('\n'),
      sources: [LIMITER_FILES.goRate],
    },
    {
      title: bilingual('A bucket with a hole', '底下有个洞的桶'),
      text: bilingual(
        'A **leaky bucket** holds the calls themselves, up to {size}, and lets one out every {gap}. However they arrive, the service sees an even trickle. The price is delay: one of these waits **{longest}**. A call that finds the bucket full is {rejected:rejected}.',
        '**漏桶**里装的是请求本身，最多 {size} 个，每 {gap} 漏出一个。不管请求来得多猛，下游看到的都是匀速的流量。代价是延迟：这里最久的一个等了 **{longest}**。桶满之后再来的请求会被{rejected:拒绝}。',
      ),
      scenario: astrideAnEdge('leakyBucket'),
      from: 700,
      to: 2500,
      speed: 0.25,
      parts: ['flow', 'limiter'],
      highlight: 'limiter',
      figures: [LET_THROUGH, REJECTED],
      facts: (run) => ({ longest: formatDuration(longestWaitMs(run)) }),
      claims: (run) => ({
        'calls leave one gap apart': isEvenlyPaced(run),
        'some find it full': run.totals().rejected > 0,
      }),
    },
    {
      title: bilingual('One burst, all three', '同一波突发，三种算法'),
      text: bilingual(
        'Here each gets {big} calls at once, and {big} more after {apart}. All three allow {limit} a second in the long run. They differ in the shape of what reaches the service: two spikes, one spike, or none.',
        '三个限流器同时收到 {big} 个请求，{apart} 后再来 {big} 个。长期来看，它们都是每秒放行 {limit} 个，区别在于下游看到的流量形状：两个尖峰、一个尖峰，或者没有尖峰。',
      ),
      scenario: sideBySide(
        ...KINDS.map((kind) =>
          bursts(kind, [
            [FIRST_AT, BIG_BURST],
            [SECOND_AT, BIG_BURST],
          ]),
        ),
      ),
      laneLabels: KINDS.map((kind) => NAMES[kind]),
      from: 500,
      to: 2500,
      speed: 0.5,
      parts: ['limiter'],
      figures: [LET_THROUGH, REJECTED],
      facts: () => ({ big: BIG_BURST }),
      claims: (run) => ({
        'the window passes two full bursts': passed(run.lane(0)) === 2 * LIMIT,
        'the token bucket passes one, and its refill': passed(run.lane(1)) === SIZE + REFILLED,
        'the leaky bucket passes none': isEvenlyPaced(run.lane(2)),
      }),
    },
    {
      title: bilingual('Pick one for the job', '按场景选一个'),
      text: bilingual(
        'A job sends {batch} text messages at once. The provider copes with {limit} a second, but slows down above {atOnce} at a time, and fails under a large burst. Nobody minds if a message is a few seconds late.',
        '一个定时任务要一次发出 {batch} 条短信。短信服务商每秒能处理 {limit} 条，但同时超过 {atOnce} 条就会变慢，再多很多就会失败。短信晚到几秒没有关系。',
      ),
      scenario: smsBatch,
      from: 300,
      to: 3900,
      parts: ['flow', 'limiter'],
      highlight: 'limiter',
      figures: [SERVED, FAILED, REJECTED],
      facts: () => ({ batch: BATCH, atOnce: PROVIDER.capacity }),
      task: {
        goal: bilingual('Get all {batch} delivered.', '让 {batch} 条短信全部发送成功。'),
        controls: [kindControl, sizeControl],
        isDone: (run) => run.totals().succeeded === BATCH,
        misses: [
          {
            when: (run) => isTokenBucket(run) && run.totals().rejected > 0,
            reply: bilingual(
              'A token bucket keeps no calls. It passes what it has tokens for at once, and rejects the rest.',
              '令牌桶不存请求：有多少令牌就立刻放行多少，剩下的直接拒绝。',
            ),
          },
          {
            when: isTokenBucket,
            reply: bilingual(
              'Now there is a token for each, so the whole batch hits the provider at once and overloads it.',
              '令牌是够了，可整批请求同时压到服务商身上，把它压垮了。',
            ),
          },
          {
            when: (run) => run.totals().rejected > 0,
            reply: bilingual(
              'The pace is right, but the bucket is too small to hold the batch.',
              '节奏对了，但桶太小，装不下这一批。',
            ),
          },
        ],
        solution: [
          { set: kindControl, to: 1 },
          { set: sizeControl, to: BATCH },
        ],
        done: bilingual(
          'The leaky bucket turns a burst into a wait. That suits a background job. For a user who is watching a page, a token bucket’s quick yes or no is kinder.',
          '漏桶把突发变成了排队，很适合后台任务。如果用户正盯着页面等，令牌桶立刻给出结果反而更好。',
        ),
      },
    },
    {
      kind: 'reading',
      title: bilingual('Which one is where', '各个框架用的是哪种'),
      text: bilingual(
        'Interviewers often expect a fourth, the **sliding window**. It counts in small buckets, as a breaker’s time window does, and the finer they are, the smaller the burst at an edge. Sentinel limits that way by default, with {buckets} buckets a second.',
        '面试官往往还等着听第四种：**滑动窗口**。它和熔断器的时间窗口一样分桶计数，桶分得越细，临界突刺越不明显。Sentinel 默认就是这样限流的，每秒分 {buckets} 个桶。',
      ),
      // `SampleCountProperty.SAMPLE_COUNT` in Sentinel.
      facts: () => ({ buckets: 2 }),
      table: {
        head: [bilingual('Aspect', '对比'), ...KINDS.map((kind) => NAMES[kind])],
        rows: [
          [
            bilingual('A burst', '突发流量'),
            bilingual('Up to twice the limit', '最多两倍阈值'),
            bilingual('Passes, up to its size', '容量以内直接放行'),
            bilingual('Is spread out', '被摊平'),
          ],
          [
            bilingual('The price', '代价'),
            bilingual('The edge', '临界突刺'),
            bilingual('The service takes the burst', '下游要扛得住突发'),
            bilingual('Calls wait', '请求要排队'),
          ],
          [
            bilingual('Suits', '适合'),
            bilingual('Quotas', '调用配额'),
            bilingual('An API that users wait on', '用户在线等待的接口'),
            bilingual('A fragile service', '脆弱的下游'),
          ],
          [
            bilingual('Found in', '典型实现'),
            bilingual('Resilience4j', 'Resilience4j'),
            bilingual('Go’s `x/time/rate`', 'Go 的 `x/time/rate`'),
            bilingual('Sentinel’s queueing mode', 'Sentinel 的排队等待'),
          ],
        ],
      },
      sources: [
        RESILIENCE4J.rateLimiter,
        LIMITER_FILES.goRate,
        LIMITER_FILES.sentinelQueue,
        SENTINEL.statistics,
      ],
    },
  ],
  sayIt: bilingual(
    'A fixed window is one counter, but it can pass twice its limit around an edge, which a sliding window softens. A token bucket caps the average rate and allows a burst up to its size, so I use it for APIs that users wait on. A leaky bucket queues calls and releases them evenly, so I use it where the service cannot take a burst and a delay is acceptable.',
    '固定窗口只需要一个计数器，但在窗口边界可能放过两倍的流量，滑动窗口可以缓解这个问题。令牌桶限制的是平均速率，允许不超过桶容量的突发，适合用户在线等待的接口。漏桶让请求排队、匀速流出，适合下游扛不住突发、业务又能接受延迟的场景。',
  ),
  hook: bilingual(
    'A token bucket saves up permission. A leaky bucket saves up calls.',
    '令牌桶攒的是许可，漏桶攒的是请求。',
  ),
};
