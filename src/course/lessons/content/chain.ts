import { defaultsOf } from '../../../breaker/setting';
import { formatDuration, formatNumber } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { laneScenario, withGuards } from '../../../scenario/edits';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import { comparisonScenario } from '../../../scenario/presets/comparisons';
import { presetScenario } from '../../../scenario/presets/presets';
import { READ_TIMEOUT } from '../../../scenario/presets/system-presets';
import type { Scenario } from '../../../scenario/scenario';
import { isFull } from '../../../sim/frame';
import type { ChoiceControl } from '../controls';
import type { LessonDraft } from '../lesson';
import { Observed } from '../observed';
import { totalFigure } from '../scenes';

const STOCK = 1;
const DATABASE = 2;
const TIMEOUT = { ...defaultsOf(GUARD_SETTINGS.timeout), ...READ_TIMEOUT };

const slowDatabase = presetScenario('chain');
const SLOW_AT = slowDatabase.actions[0].at;
const retries = comparisonScenario('retry-chain');

/** How many of the three pools are full. */
function fullPools({ frame }: Observed): number {
  const pools = [frame.threads, ...frame.dependencies.map(({ threads }) => threads)];
  return pools.filter(isFull).length;
}

function withTimeoutOn(scenario: Scenario, hop: number): Scenario {
  return scenario.dependencies.reduce(
    (edited, _, index) =>
      withGuards(edited, index, { timeout: index === hop ? TIMEOUT : undefined }),
    scenario,
  );
}

const givesUp = withTimeoutOn(slowDatabase, 0);
const wasted = (run: Observed): number => run.totals(DATABASE).wasted;

const place: ChoiceControl = {
  kind: 'choice',
  label: bilingual('The timeout is in', '超时配在'),
  options: [
    bilingual('The shop', '商城'),
    bilingual('Orders', '订单服务'),
    bilingual('Stock', '库存服务'),
  ].map((label, hop) => ({ label, edit: (scenario) => withTimeoutOn(scenario, hop) })),
};

function load(run: Observed, lane: number): number {
  return run.lane(lane).totals(DATABASE).attempts / run.lane(lane).totals().offered;
}

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('A failure climbs', '故障沿调用链蔓延'),
      text: bilingual(
        'The shop calls orders, which calls stock, which calls the database. Each holds a thread while it waits, with no timeout. Only the database is about to turn {slow:slow}.',
        '商城调用订单服务，订单服务调用库存服务，库存服务再查数据库。每一层等待时都占着一个线程，而且没有超时。马上要{slow:变慢}的只有数据库。',
      ),
      scenario: slowDatabase,
      from: SLOW_AT - 1000,
      to: SLOW_AT + 7000,
      highlight: 'flow',
      predict: {
        question: bilingual('Who runs out of threads?', '谁的线程会被耗尽？'),
        options: [
          {
            label: bilingual('Nobody', '谁也不会'),
            when: (run) => fullPools(run) === 0,
            reply: bilingual(
              'Calls keep arriving, and each now holds its threads far longer.',
              '请求还在不断进来，每个请求占用线程的时间却长得多了。',
            ),
          },
          {
            label: bilingual('Only stock', '只有库存服务'),
            when: (run) => fullPools(run) === 1,
            reply: bilingual(
              'Stock is first. But while it waits, so does its caller.',
              '库存服务最先耗尽。可它在等的时候，调用它的服务也在等。',
            ),
          },
          {
            label: bilingual('Every caller', '每一层都会'),
            when: (run) => fullPools(run) === 3,
            reply: bilingual(
              'To its caller, a service that waits is a slow service. So the failure climbs until it reaches the users.',
              '在上游看来，一个在等待的服务就是一个慢服务。故障就这样一层层传到用户那里。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Where to give up', '该在哪一层放弃'),
      text: bilingual(
        'The shop now gives up after {limit}, which frees its own threads. The services behind it are not told, and go on working for users who have left.',
        '现在商城等 {limit} 就放弃，自己的线程保住了。可后面的服务并不知情，还在为早已离开的用户干活。',
      ),
      scenario: givesUp,
      from: SLOW_AT - 1000,
      to: SLOW_AT + 10_000,
      speed: 2,
      highlight: 'flow',
      facts: () => ({ limit: formatDuration(TIMEOUT.durationMs) }),
      task: {
        goal: bilingual(
          'Move the timeout so that no pool is full.',
          '换个地方配超时，让所有线程池都不被占满。',
        ),
        controls: [place],
        isDone: (run) => fullPools(run) === 0,
        misses: [
          {
            when: ({ frame }) => isFull(frame.dependencies[STOCK].threads),
            reply: bilingual(
              'Stock’s pool is still full. A timeout frees the service that has it, but stock still waits for the database.',
              '库存服务的线程池还是满的。超时解脱的是配了它的那一层，库存服务还在等数据库。',
            ),
          },
        ],
        solution: [{ set: place, to: DATABASE }],
        done: bilingual(
          'A timeout next to the fault frees every hop above it. Users still get errors, but every service has threads left for other work.',
          '超时配在离故障最近的一层，上游各层就都解脱了。用户仍会看到报错，但每个服务都还有线程处理别的请求。',
        ),
      },
    },
    {
      title: bilingual('Pass the deadline down', '把截止时间传下去'),
      text: bilingual(
        'The timeout is back in the shop, and each call now carries its deadline. A service starts nothing for a user who has left. The database finishes {told} calls for nobody, against {untold} without the deadline.',
        '超时还是配在商城，但每个调用都带上了截止时间。用户已经离开，服务就不再为他发起新的调用。数据库白做的请求是 {told} 个，不传截止时间则是 {untold} 个。',
      ),
      scenario: { ...givesUp, chain: { passesDeadline: true } },
      from: SLOW_AT - 1000,
      to: givesUp.durationMs,
      speed: 4,
      highlight: 'flow',
      facts: (run) => ({ told: wasted(run), untold: wasted(new Observed(givesUp)) }),
      claims: (run) => ({ 'less is wasted': wasted(run) < wasted(new Observed(givesUp)) }),
    },
    {
      title: bilingual('Retries multiply', '重试逐层放大'),
      text: bilingual(
        'Now the database goes down for a while. With retries at every hop, it gets {retried} times the users’ calls over the run. With a budget, where successes earn the tokens that retries spend, it gets {budgeted} times.',
        '这次数据库宕机一段时间。每一层都重试，整个过程中它收到的请求是用户请求的 {retried} 倍。加上重试预算，成功才补充令牌、重试要消耗令牌，就只有 {budgeted} 倍。',
      ),
      scenario: { ...laneScenario(retries, 0), lanes: retries.lanes },
      laneLabels: [
        bilingual('No retry', '不重试'),
        bilingual('Retry at every hop', '每层都重试'),
        bilingual('With a budget', '加上预算'),
      ],
      to: retries.durationMs,
      speed: 4,
      parts: ['users'],
      figures: [totalFigure(bilingual('Database calls', '数据库收到的请求'), 'attempts', DATABASE)],
      facts: (run) => ({
        retried: formatNumber(load(run, 1), 1),
        budgeted: formatNumber(load(run, 2), 1),
      }),
      claims: (run) => ({
        'retries multiply': load(run, 1) > 5,
        'a budget stops that': load(run, 2) < 2,
      }),
    },
  ],
  sayIt: bilingual(
    'A slow service holds a thread in every caller above it, so the failure climbs the chain. I put the timeout and the breaker next to the fault, and pass the deadline down so that nobody starts work for a user who has left. Retries multiply from hop to hop, so I retry at one layer or give them a budget.',
    '一个慢服务会占住上游每一层的线程，故障就沿着调用链蔓延。所以超时和熔断要配在离故障最近的一层，并把截止时间透传下去，免得为已经离开的用户白干。重试会逐层相乘，要么只在一层重试，要么加上重试预算。',
  ),
  hook: bilingual('Waiting travels up. Retries travel down.', '等待往上传，重试往下压。'),
};
