import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService } from '../../../scenario/draft';
import { withAction } from '../../../scenario/edits';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { ChoiceControl } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { totalFigure } from '../scenes';

const CHECKOUT = 1;
const THREADS = 16;
const QUICK_MS = 400;
const SLOW_MS = 5000;
const SLOWS_AT = 5000;
const HEALED_AT = 33_000;

interface Remedy {
  threads?: number;
  retry?: boolean;
  breaker?: boolean;
}

function shop({ threads = THREADS, retry, breaker }: Remedy): Scenario {
  const service = { latencyMs: QUICK_MS, tailRatio: 2 };
  return scenarioOf({
    durationMs: 20_000,
    caller: { threads },
    dependencies: [
      {
        name: 'recommendations',
        traffic: steady(10),
        service,
        breaker: breaker ? 'recommendations' : null,
        guards: retry ? { retry: {} } : {},
      },
      { name: 'checkout', traffic: steady(3), service, breaker: null },
    ],
    breakers: breaker
      ? [
          smallBreaker(
            { slowCallRateThreshold: 50, waitDurationInOpenStateMs: 10_000 },
            'recommendations',
          ),
        ]
      : [],
    actions: [setService(SLOWS_AT, 'slow', { latencyMs: SLOW_MS })],
  });
}

const mended = withAction(
  { ...shop({ breaker: true }), durationMs: 45_000 },
  setService(HEALED_AT, 'healthy'),
);

const remedy: ChoiceControl = {
  kind: 'choice',
  label: bilingual('Remedy', '对策'),
  options: [
    { label: bilingual('None', '不处理'), edit: () => shop({}) },
    {
      label: bilingual('Double the threads', '线程翻倍'),
      edit: () => shop({ threads: 2 * THREADS }),
    },
    { label: bilingual('Retry', '加重试'), edit: () => shop({ retry: true }) },
    { label: bilingual('Breaker', '加熔断器'), edit: () => shop({ breaker: true }) },
  ],
};

const figures: Figure[] = [
  { label: bilingual('Threads busy', '占用的线程'), value: (frame) => frame.threads?.busy ?? 0 },
  totalFigure(bilingual('Checkouts served', '结算成功'), 'succeeded', CHECKOUT),
  totalFigure(bilingual('Checkouts turned away', '结算被拒'), 'rejected', CHECKOUT),
];

function checkoutsLost(run: Observed, since: number): number {
  return run.since(since, 'rejected', CHECKOUT) / run.since(since, 'offered', CHECKOUT);
}

function isPoolFull(run: Observed, threads: number): boolean {
  return run.frame.threads?.busy === threads;
}

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('One pool, two dependencies', '一个线程池，两个下游'),
      text: bilingual(
        'This shop calls two services: recommendations, which are nice to have, and checkout, which earns the money. Each request holds one of its {threads} threads until the answer comes. At about {quick} a call, only {busy} or so are busy.',
        '这个商城依赖两个下游：推荐可有可无，结算才是命根子。它一共有 {threads} 个线程，每个请求占用一个，直到下游返回。每次调用约 {quick}，同时在忙的只有 {busy} 个左右。',
      ),
      scenario: shop({}),
      to: 4900,
      highlight: 'flow',
      figures,
      facts: (run) => ({
        threads: THREADS,
        quick: formatDuration(QUICK_MS),
        busy: run.frame.threads?.busy ?? NaN,
      }),
      claims: (run) => ({ 'nobody is turned away': checkoutsLost(run, 0) === 0 }),
    },
    {
      title: bilingual('Recommendations slow down', '推荐服务变慢了'),
      text: bilingual(
        'Recommendations are about to take around {slow} a call. They throw no errors, and the checkout service stays perfectly healthy.',
        '推荐服务马上要变慢，每次调用约 {slow}。它不报错，结算服务也完全正常。',
      ),
      scenario: shop({}),
      from: 4900,
      to: 19_500,
      speed: 2,
      highlight: 'flow',
      figures,
      facts: (run) => ({
        slow: formatDuration(SLOW_MS),
        lost: run.totals(CHECKOUT).rejected,
        tried: run.since(SLOWS_AT, 'offered', CHECKOUT),
      }),
      claims: (run) => ({ 'every thread is busy': isPoolFull(run, THREADS) }),
      predict: {
        question: bilingual('What happens to people who check out?', '来结算的用户会怎样？'),
        options: [
          {
            label: bilingual('Nothing: it is another service', '不受影响，那是另一个服务'),
            when: (run) => checkoutsLost(run, SLOWS_AT) === 0,
            reply: bilingual(
              'Another service, but the same threads.',
              '服务是两个，线程池却是同一个。',
            ),
          },
          {
            label: bilingual('A few are unlucky', '偶尔有人失败'),
            when: (run) => checkoutsLost(run, SLOWS_AT) > 0 && checkoutsLost(run, SLOWS_AT) <= 0.5,
            reply: bilingual(
              'It is worse: a freed thread soon goes to another slow call, which keeps it.',
              '比这严重：线程刚空出来，就又被慢调用抢走，一占就是好几秒。',
            ),
          },
          {
            label: bilingual('Most are turned away', '大部分结算不了'),
            when: (run) => checkoutsLost(run, SLOWS_AT) > 0.5,
            reply: bilingual(
              'Slow calls hold every thread, and **{lost}** of the next {tried} checkouts find none. Whoever calls this shop is next: that is a cascade.',
              '慢调用占满了所有线程，之后的 {tried} 次结算有 **{lost}** 次拿不到线程。接下来遭殃的就是商城的上游，这就是级联故障，也叫雪崩。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Save the checkout', '保住结算'),
      text: bilingual(
        'You cannot mend recommendations: another team owns them. You can only change how the shop calls them. Each choice replays the same slowdown.',
        '推荐服务是别的团队的，你修不了。你能改的，只有商城调用它的方式。每换一种对策，都会重放同一场故障。',
      ),
      scenario: shop({}),
      from: 6000,
      to: 19_500,
      speed: 3,
      highlight: 'flow',
      figures,
      task: {
        goal: bilingual('Get checkouts flowing again.', '让结算恢复正常。'),
        controls: [remedy],
        isDone: (run) => checkoutsLost(run, 14_000) === 0,
        misses: [
          {
            when: (run) => run.scenario.dependencies[0].guards.retry !== undefined,
            reply: bilingual(
              'A slow answer is no error, so nothing is retried. With a timeout it would be, but a call keeps its thread through every attempt.',
              '慢不算出错，所以一次也没有重试。加上超时倒是会重试，可重试期间线程还是一直被占着。',
            ),
          },
          {
            when: (run) => isPoolFull(run, 2 * THREADS),
            reply: bilingual(
              'That bought a little time. Then slow calls took the new threads too.',
              '只多撑了一会儿，新加的线程也被慢调用占满了。',
            ),
          },
        ],
        solution: [{ set: remedy, to: 3 }],
        done: bilingual(
          'The breaker sees the slow calls come back, and {rejected:rejects} new ones at once. A rejected call holds no thread. More threads only take longer to fill.',
          '熔断器发现调用变慢后，直接{rejected:拒绝}新的推荐请求。被拒绝的调用不占线程。加线程只是让池子晚一点被占满。',
        ),
      },
      sources: [RESILIENCE4J.metrics, RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('Is it fixed, then?', '问题解决了吗'),
      text: bilingual(
        'Checkout is safe, and recommendations get a rest from the traffic. Their slowness comes from a bad query. After {wait} the breaker lets a few {probe:probes} through to see how they are.',
        '结算保住了，推荐服务也得以喘口气。它变慢是因为一条慢 SQL。每过 {wait}，熔断器会放几个{probe:探测请求}过去看看情况。',
      ),
      scenario: { ...shop({ breaker: true }), durationMs: 32_000 },
      from: 18_000,
      to: 30_000,
      speed: 2,
      parts: ['flow', 'machine', 'timeline'],
      highlight: 'flow',
      afterGuess: ['flow'],
      claims: (run) => ({ 'open at first': run.at(18_000).state() === 'OPEN' }),
      predict: {
        question: bilingual('What do the probes find?', '探测的结果会是什么？'),
        options: [
          {
            label: bilingual(
              'The rest has cured it, and the breaker closes',
              '歇过之后就好了，熔断器恢复',
            ),
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual(
              'A rest can cure overload, but not a bad query.',
              '如果是过载，歇一歇也许能好，慢 SQL 可不会。',
            ),
          },
          {
            label: bilingual('It is still slow, and the breaker opens again', '还是很慢，再次熔断'),
            when: (run) => run.path() === 'CLOSED OPEN HALF_OPEN OPEN',
            reply: bilingual(
              'A breaker repairs nothing. It also hides the pain, so alert on its opening and go and find the cause.',
              '熔断器只止损，不治病。它还会掩盖症状，所以熔断必须告警，根因还得有人去查。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('Somebody mends the query', '有人修好了那条 SQL'),
      text: bilingual(
        'At {healed} the other team ships a fix. The next {probe:probes} come back quickly, and the breaker closes by itself. Nobody had to touch the shop.',
        '{healed} 时，对方团队上线了修复。下一轮{probe:探测}很快返回，熔断器自己恢复了。商城这边什么都不用做。',
      ),
      scenario: mended,
      from: HEALED_AT - 1000,
      to: 43_000,
      speed: 1.5,
      parts: ['flow', 'machine', 'timeline'],
      highlight: 'timeline',
      facts: () => ({ healed: formatDuration(HEALED_AT) }),
      claims: (run) => ({ 'it closes after the fix': run.movesTo('CLOSED')[0]?.t > HEALED_AT }),
    },
  ],
  sayIt: bilingual(
    'When a dependency is slow or down, calls to it hold the caller’s threads until healthy endpoints fail too, and the failure cascades upstream. A breaker notices and fails those calls fast, which frees the threads and gives the dependency room to recover. It repairs nothing, so we still alert on it and find the root cause.',
    '下游变慢或宕机时，调用会一直占着线程，线程池耗尽后连正常接口也不可用，故障再一层层向上游蔓延，形成雪崩。熔断器发现下游异常后让调用快速失败，既保护了调用方，也给下游留出恢复的时间。但它只止损、不修复，所以还要配合告警去排查根因。',
  ),
  hook: bilingual('It is the fuse box, not the electrician.', '熔断只管止损，不管修复。'),
};
