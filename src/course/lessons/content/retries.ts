import { formatDuration, formatNumber } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, send, sendPattern, setService } from '../../../scenario/draft';
import { withAction, withGuards } from '../../../scenario/edits';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { guardControl } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import { Observed } from '../observed';
import {
  asPercent,
  FAILED,
  firstOpenedAt,
  oneService,
  SERVED,
  sideBySide,
  successShare,
  totalFigure,
} from '../scenes';

const ATTEMPTS = GUARD_SETTINGS.retry.maxAttempts.default;
const BLIP_PERCENT = 20;
const DOWN_AT = 3000;
const HEALED_AT = 9000;
const STORM_END = 21_000;

const service = { errorPercent: BLIP_PERCENT, latencyMs: 300 };
const blips = oneService(
  { traffic: steady(40), service, guards: { retry: {} } },
  { durationMs: 12_000 },
);
const noBlip = withAction(blips, setService(0, 'down'));

function briefOutage(guards: { retry?: boolean; breaker?: boolean }): Scenario {
  const timeout = { durationMs: 1000 };
  const service = { latencyMs: 400, capacity: 10 };
  const actions = [setService(DOWN_AT, 'down'), setService(HEALED_AT, 'healthy')];
  return oneService(
    { traffic: steady(16), service, guards: guards.retry ? { timeout, retry: {} } : { timeout } },
    { durationMs: STORM_END, actions },
    guards.breaker,
  );
}

const oneUserAtATime = withGuards(
  scenarioOf({
    durationMs: 9000,
    breakers: [smallBreaker()],
    actions: [setService(0, 'down'), ...sendPattern(500, 3500, 'FF')],
  }),
  0,
  { retry: briefOutage({ retry: true }).dependencies[0].guards.retry },
);

const CROWD = 60;
const CROWD_WAIT_MS = 1000;
const CROWD_OUTAGE_MS = 4200;
const MOST = 50;
const crowd = oneService(
  {
    service: { latencyMs: 100, capacity: 5 },
    guards: { retry: { maxAttempts: 4, waitMs: CROWD_WAIT_MS } },
  },
  {
    durationMs: 24_000,
    actions: [
      setService(0, 'down', { capacity: 0 }),
      send(500, 'natural', { count: CROWD }),
      setService(CROWD_OUTAGE_MS, 'healthy'),
    ],
  },
);

const backoff = guardControl('retry', 'multiplier', bilingual('Backoff', '退避倍数'));
const jitter = guardControl('retry', 'jitter', bilingual('Jitter', '随机抖动'));

const requests = totalFigure(bilingual('User requests', '用户请求'), 'offered');
const attempts = totalFigure(bilingual('Calls to the service', '打到下游的调用'), 'attempts');

const piledUp: Figure = {
  label: bilingual('Calls piled up at the service', '堆积在下游的调用'),
  value: ({ dependencies }) => dependencies[0].working,
};

function loadFactor(run: Observed): number {
  return run.totals().attempts / run.totals().offered;
}

function requestsToOpen(run: Observed): number {
  return run.movesTo('OPEN').length > 0 ? run.at(firstOpenedAt(run)).totals().offered : Infinity;
}

function lateSuccess(run: Observed, lane: number): number {
  return successShare(run.lane(lane), run.t - 4000);
}

export const lesson: LessonDraft = {
  facts: () => ({ attempts: ATTEMPTS }),
  steps: [
    {
      title: bilingual('When a retry helps', '重试什么时候有用'),
      text: bilingual(
        'This service drops {blips} of its calls at random. Without retries, {plain} of requests succeed; with up to {attempts} attempts, {retried} do. A retry is the cure for a blip, provided that the call is safe to repeat.',
        '这个下游会随机丢掉 {blips} 的调用。不重试，成功率是 {plain}；最多尝试 {attempts} 次，成功率就到了 {retried}。对付偶发的失败，重试很管用，前提是接口幂等。',
      ),
      scenario: blips,
      to: 12_000,
      speed: 2,
      highlight: 'flow',
      figures: [
        totalFigure(bilingual('Attempts that failed', '失败的尝试'), 'failuresLetThrough'),
        totalFigure(bilingual('Users who saw an error', '看到报错的用户'), 'errors'),
      ],
      facts: (run) => ({
        blips: asPercent(BLIP_PERCENT / 100),
        plain: asPercent(
          successShare(new Observed(withGuards(run.scenario, 0, { retry: undefined })), 0),
        ),
        retried: asPercent(successShare(run, 0)),
      }),
      claims: (run) => ({ 'retries hide the blips': successShare(run, 0) > 0.95 }),
    },
    {
      title: bilingual('When it is no blip', '如果不是偶发'),
      text: bilingual(
        'Now the service really goes down. Users keep coming at the same rate, and each request still gets up to {attempts} attempts.',
        '这一次下游是真的挂了。用户请求的速率不变，每个请求还是最多尝试 {attempts} 次。',
      ),
      scenario: noBlip,
      to: 12_000,
      speed: 2,
      highlight: 'flow',
      figures: [requests, attempts],
      facts: (run) => ({
        factor: formatNumber(loadFactor(run)),
        stacked: ATTEMPTS ** 3,
      }),
      claims: (run) => ({
        'as many users come as before':
          run.totals().offered === new Observed(blips, run.t).totals().offered,
      }),
      predict: {
        question: bilingual('What happens to the load on the service?', '下游承受的流量会怎样？'),
        options: [
          {
            label: bilingual('It stays the same', '不变'),
            when: (run) => loadFactor(run) < 1.1,
            reply: bilingual(
              'The users are the same, but each now calls more than once.',
              '用户没变多，可每个用户都不止调一次了。',
            ),
          },
          {
            label: bilingual('It rises a little', '略有增加'),
            when: (run) => loadFactor(run) >= 1.1 && loadFactor(run) < 2,
            reply: bilingual(
              'That was the blip. Now every request uses every attempt.',
              '那是偶发失败的情况。现在每个请求都会把次数用满。',
            ),
          },
          {
            label: bilingual('It multiplies', '成倍增加'),
            when: (run) => loadFactor(run) >= 2,
            reply: bilingual(
              'Already {factor} times the load, just when the service can least bear it. If three layers each retry like this, the bottom one gets up to {stacked} times.',
              '流量已经是 {factor} 倍，偏偏是在下游最扛不住的时候。如果调用链上三层都这样重试，最底层最多要承受 {stacked} 倍。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('A retry storm', '重试风暴'),
      text: bilingual(
        'A busy service has a short outage, which is mended at {healed}. Without retries the service recovers at once. With them it stays down: overload causes failures, which cause more retries. A breaker ends the loop by keeping the attempts away.',
        '一个繁忙的下游短暂宕机，{healed} 时故障排除。不重试的那一组立刻恢复了。重试的那一组却起不来：过载导致失败，失败又带来更多重试。加上熔断器，重试被挡在外面，这个循环才被打破。',
      ),
      scenario: sideBySide(
        briefOutage({}),
        briefOutage({ retry: true }),
        briefOutage({ retry: true, breaker: true }),
      ),
      laneLabels: [
        bilingual('No retry', '不重试'),
        bilingual('Retry', '重试'),
        bilingual('Retry and breaker', '重试加熔断'),
      ],
      from: HEALED_AT - 2000,
      to: STORM_END,
      speed: 2,
      parts: ['timeline'],
      figures: [piledUp, SERVED],
      facts: () => ({ healed: formatDuration(HEALED_AT) }),
      claims: (run) => ({
        'without retries it recovers': successShare(run.lane(0), HEALED_AT + 1000) === 1,
        'with retries it stays down': lateSuccess(run, 1) < 0.1,
        'with a breaker it recovers': lateSuccess(run, 2) === 1,
      }),
    },
    {
      title: bilingual('What the breaker counts', '熔断器数的是什么'),
      text: bilingual(
        'With Resilience4j’s annotations, `@Retry` wraps `@CircuitBreaker`. This breaker needs {minimum} calls before it judges. Users come one at a time and get up to {attempts} attempts each, which all {failure:fail}.',
        '用 Resilience4j 的注解时，`@Retry` 包在 `@CircuitBreaker` 外面。这个熔断器的最小调用数是 {minimum}。用户一个一个地来，每个请求最多尝试 {attempts} 次，次次{failure:失败}。',
      ),
      scenario: oneUserAtATime,
      to: 7500,
      parts: ['flow', 'window'],
      highlight: 'window',
      facts: (run) => ({ needed: requestsToOpen(run) }),
      claims: (run) => ({ 'the last attempt is rejected': run.totals().rejectedByBreaker === 1 }),
      predict: {
        question: bilingual(
          'How many users does it take to open it?',
          '几个用户请求就能触发熔断？',
        ),
        options: [
          {
            label: bilingual('One', '一个'),
            when: (run) => requestsToOpen(run) === 1,
            reply: bilingual(
              'One user makes {attempts} attempts, which is short of {minimum}.',
              '一个请求只尝试 {attempts} 次，还不够 {minimum} 次。',
            ),
          },
          {
            label: bilingual('Two', '两个'),
            when: (run) => requestsToOpen(run) === 2,
            reply: bilingual(
              'Each attempt is counted. The very last was {rejected:rejected}. Put `CallNotPermittedException` on the retry’s ignore list, or rejections are retried too.',
              '每次尝试都单独计数，最后一次已经被{rejected:拒绝}了。记得让重试忽略 `CallNotPermittedException`，否则被熔断拒绝的调用也会重试。',
            ),
          },
          {
            label: bilingual('{minimum}', '{minimum} 个'),
            when: (run) => requestsToOpen(run) === run.reading().minimum,
            reply: bilingual(
              'That would be so if the retry were inside the breaker.',
              '重试在熔断器里面时才是这样。',
            ),
          },
        ],
      },
      note: {
        usually: bilingual(
          '`fallbackMethod` goes on `@CircuitBreaker`.',
          '`fallbackMethod` 写在 `@CircuitBreaker` 上。',
        ),
        precisely: bilingual(
          'There, a fallback that returns a value hides the failure from `@Retry`, so nothing is retried. With both annotations, put it on `@Retry`.',
          '写在那里，兜底一返回结果，外层的 `@Retry` 就看不到异常，一次也不会重试。两个注解一起用时，要写在 `@Retry` 上。',
        ),
      },
      sources: [
        RESILIENCE4J.retryAspectOrder,
        RESILIENCE4J.breakerAspectOrder,
        RESILIENCE4J.breakerAspect,
        RESILIENCE4J.retryConfig,
      ],
    },
    {
      title: bilingual('All at once, again', '一起失败，又一起重试'),
      text: bilingual(
        'During a restart, {crowd} clients fail together. They all retry every {pause}, in step, and run out of attempts. Backoff makes each wait longer than the last, and jitter makes it a little different for everyone.',
        '下游重启期间，{crowd} 个客户端同时失败。它们步调一致，每隔 {pause} 一起重试，很快把次数用光。指数退避让每次等待比上一次更长，随机抖动让每个客户端等得不一样。',
      ),
      scenario: crowd,
      to: 24_000,
      speed: 4,
      highlight: 'flow',
      figures: [SERVED, FAILED, attempts],
      facts: () => ({ crowd: CROWD, most: MOST, pause: formatDuration(CROWD_WAIT_MS) }),
      task: {
        goal: bilingual('Get at least {most} of them through.', '让至少 {most} 个请求成功。'),
        controls: [backoff, jitter],
        isDone: (run) => run.totals().succeeded >= MOST,
        misses: [
          {
            when: (run) => run.totals().succeeded < MOST,
            facts: (run) => {
              const { succeeded, failed } = run.totals();
              return { through: succeeded, failed, waiting: CROWD - succeeded - failed };
            },
            reply: bilingual(
              'Of the {crowd}, {through} got through, {failed} ran out of attempts, and {waiting} are still waiting.',
              '{crowd} 个里，{through} 个成功，{failed} 个用光了重试次数，{waiting} 个还在等。',
            ),
          },
        ],
        solution: [
          { set: backoff, to: 3 },
          { set: jitter, to: 0.5 },
        ],
        done: bilingual(
          'It takes both. Backoff makes the attempts outlast the restart, and jitter keeps the crowd from flattening the service when it is back.',
          '两个缺一不可。退避让重试撑到下游重启完成，抖动把请求错开，免得它刚起来又被压垮。',
        ),
      },
      sources: [RESILIENCE4J.intervals],
    },
  ],
  sayIt: bilingual(
    'Retries cure blips, but in an outage they multiply the load and can keep the service down. So I retry only idempotent calls, a few times, at one layer, with exponential backoff and jitter. The breaker counts every attempt, and once it is open I stop retrying.',
    '重试能解决偶发失败，但下游真出故障时会成倍放大流量，形成重试风暴。所以只对幂等接口重试，限制次数，只在一层做，并且加上指数退避和随机抖动。每次尝试都会被熔断器计数，熔断之后就不该再重试了。',
  ),
  hook: bilingual(
    'A retry bets that it was bad luck. A breaker knows when it was not.',
    '重试赌的是运气不好，熔断认的是真出事了。',
  ),
};
