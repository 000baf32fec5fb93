import { bilingual } from '../../../i18n/text';
import { setService } from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import type { Action, Scenario } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { guardControl } from '../controls';
import type { LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import {
  asPercent,
  FAILED,
  firstOpenedAt,
  hasOpened,
  oneService,
  REJECTED,
  SERVED,
  sideBySide,
  successShare,
  totalFigure,
} from '../scenes';

const SERVICE = { latencyMs: 500, capacity: 10 };
const CAPACITY_PER_SECOND = (SERVICE.capacity * 1000) / SERVICE.latencyMs;
const USUAL = 6;
const SURGE = 60;
const LIMIT = 15;
const LEAST_SERVED = 12;
const TROUBLE_AT = 3000;
const END = 15_000;

function trafficOf(at: number, perSecond: number): Action {
  return { type: 'traffic', at, dependency: 0, ...steady(perSecond) };
}

function shop(actions: Action[], guards: { limit?: number; breaker?: boolean }): Scenario {
  const { limit, breaker } = guards;
  const rateLimiter = { placement: 'entry', limit, maxWaitMs: 0 } as const;
  return oneService(
    { traffic: steady(USUAL), service: SERVICE, guards: limit ? { rateLimiter } : {} },
    { durationMs: actions.length > 1 ? 22_000 : END, actions },
    breaker,
  );
}

const surge = [trafficOf(TROUBLE_AT, SURGE)];
const outage = [setService(TROUBLE_AT, 'down')];
const OUTAGE_AT = 11_000;
const surgeThenOutage = [
  ...surge,
  trafficOf(8000, USUAL),
  setService(OUTAGE_AT, 'down'),
  setService(16_000, 'healthy'),
];

const limitControl = guardControl(
  'rateLimiter',
  'limit',
  bilingual('Calls let in each second', '每秒放行的请求数'),
);

const byLimiter = totalFigure(
  bilingual('Rejected by the limiter', '被限流'),
  'rejectedByRateLimiter',
);
const byBreaker = totalFigure(bilingual('Rejected by the breaker', '被熔断'), 'rejectedByBreaker');

function servedIn(run: Observed, lane: number): number {
  return run.lane(lane).totals().succeeded;
}

function limiterLead(run: Observed): number {
  return servedIn(run, 0) / servedIn(run, 1);
}

function limitedShare(run: Observed): number {
  return run.totals().rejected / run.since(TROUBLE_AT, 'offered');
}

export const lesson: LessonDraft = {
  facts: () => ({ capacity: CAPACITY_PER_SECOND, usual: USUAL, surge: SURGE, limit: LIMIT }),
  steps: [
    {
      title: bilingual('Too many calls', '流量突增'),
      text: bilingual(
        'This healthy service can handle about {capacity} calls a second. A flash sale takes the traffic from {usual} to {surge}. Work piles up, and the success rate falls to **{served}**: it loses even the calls that it had room for.',
        '这个服务很健康，每秒大约能处理 {capacity} 个请求。秒杀一开始，QPS 从 {usual} 涨到 {surge}。请求越积越多，成功率很快跌到 **{served}**，连原本处理得了的那部分也保不住。',
      ),
      scenario: shop(surge, {}),
      from: 1000,
      to: 10_000,
      highlight: 'flow',
      facts: (run) => ({ served: asPercent(successShare(run, 7000)) }),
      claims: (run) => ({
        'it serves less than it has room for':
          successShare(run, 7000) < CAPACITY_PER_SECOND / SURGE,
      }),
    },
    {
      title: bilingual('A limit at the door', '在入口限流'),
      text: bilingual(
        'A rate limiter stands at the way in. It lets a fixed number of calls through each second and {rejected:rejects} the rest. This one is set too high to help.',
        '限流器守在入口：每秒只放行固定数量的请求，多出来的直接{rejected:拒绝}。眼下这个阈值设得太高，起不到保护作用。',
      ),
      scenario: shop(surge, { limit: 50 }),
      from: TROUBLE_AT,
      to: 10_000,
      speed: 1.5,
      highlight: 'flow',
      figures: [SERVED, FAILED, byLimiter],
      facts: () => ({ least: LEAST_SERVED }),
      task: {
        goal: bilingual(
          'Serve at least {least} calls a second, with no failure.',
          '让每秒至少 {least} 个请求成功，而且没有一个失败。',
        ),
        controls: [limitControl],
        isDone: (run) =>
          run.totals().failed === 0 && run.since(run.t - 4000, 'succeeded') >= 4 * LEAST_SERVED,
        misses: [
          {
            when: (run) => run.totals().failed > 0,
            reply: bilingual(
              'Too high: the service is still overloaded, and calls fail.',
              '太高了：下游仍然过载，调用还在失败。',
            ),
          },
          {
            when: (run) => run.totals().failed === 0,
            reply: bilingual(
              'Too low: nothing fails, but fewer than {least} calls a second are served.',
              '太低了：虽然没有失败，但每秒成功的调用不到 {least} 次。',
            ),
          },
        ],
        solution: [{ set: limitControl, to: LIMIT }],
        done: bilingual(
          'Some users are turned away so that the others are served. The number comes from the service’s capacity, which a load test tells you.',
          '挡掉一部分请求，剩下的才能正常处理。阈值取决于服务的容量，要靠压测得出。',
        ),
      },
      sources: [RESILIENCE4J.rateLimiter],
    },
    {
      title: bilingual('A different kind of trouble', '换一种故障'),
      text: bilingual(
        'The sale is over, and traffic is back to {usual} calls a second. The limiter still allows {limit}. Now the service is about to go down.',
        '秒杀结束，QPS 回落到 {usual}，限流阈值还是 {limit}。这一次，下游马上要宕机了。',
      ),
      scenario: shop(outage, { limit: LIMIT }),
      from: TROUBLE_AT - 100,
      to: 9000,
      highlight: 'flow',
      figures: [FAILED, byLimiter],
      facts: (run) => ({ failed: run.totals().failed }),
      predict: {
        question: bilingual('How many calls does the limiter stop?', '限流器会拦下多少请求？'),
        options: [
          {
            label: bilingual('Nearly all, once they start failing', '开始报错后，几乎全拦下'),
            when: (run) => limitedShare(run) > 0.5,
            reply: bilingual(
              'That would be a breaker. A limiter counts calls, not how they end.',
              '那是熔断器的本事。限流器只数请求，不看调用的结果。',
            ),
          },
          {
            label: bilingual('Some, to ease the load', '拦下一部分，给下游减压'),
            when: (run) => limitedShare(run) > 0 && limitedShare(run) <= 0.5,
            reply: bilingual(
              'It stops only what is over the limit, and {usual} is under {limit}.',
              '它只拦超出阈值的部分，而 {usual} 还不到 {limit}。',
            ),
          },
          {
            label: bilingual('None', '一个也不拦'),
            when: (run) => limitedShare(run) === 0,
            reply: bilingual(
              'The rate is fine, so it waves them all through, and {failed} calls {failure:fail}. Stopping those takes a breaker, which judges by results.',
              '流量没超标，它就照单全放，结果 {failed} 个请求全部{failure:失败}。要拦住它们，得靠看调用结果的熔断器。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Could a breaker do both jobs?', '只用熔断器行不行'),
      text: bilingual(
        'An overloaded service fails too, so a breaker would notice the surge. Here is the same flash sale twice: once with only the limiter, once with only a breaker.',
        '服务过载也会报错，熔断器照样能发现。把同一场秒杀跑两遍：一边只有限流器，一边只有熔断器。',
      ),
      scenario: sideBySide(shop(surge, { limit: LIMIT }), shop(surge, { breaker: true })),
      laneLabels: [bilingual('Limiter only', '只限流'), bilingual('Breaker only', '只熔断')],
      from: TROUBLE_AT - 100,
      to: END,
      speed: 2,
      parts: ['timeline'],
      figures: [SERVED, FAILED, REJECTED],
      facts: (run) => ({ limited: servedIn(run, 0), broken: servedIn(run, 1) }),
      claims: (run) => ({
        'calls fail before it opens': run.lane(1).totals().failed > 0,
        'it closes and is knocked open again': run.lane(1).path().includes('HALF_OPEN CLOSED OPEN'),
      }),
      predict: {
        question: bilingual('Which serves more users?', '哪边成功的请求更多？'),
        options: [
          {
            label: bilingual('The limiter', '限流器'),
            when: (run) => limiterLead(run) > 1.2,
            reply: bilingual(
              '{limited} against {broken}. A breaker acts only after calls have failed, and then shuts everyone out. When it closes, the whole surge is back.',
              '{limited} 比 {broken}。熔断器要等调用失败了才动手，一动手就全部拒绝；刚一恢复，洪峰又原样压了上来。',
            ),
          },
          {
            label: bilingual('The breaker', '熔断器'),
            when: (run) => limiterLead(run) < 0.8,
            reply: bilingual(
              'While it is OPEN, a service that could work stands idle.',
              'OPEN 期间，明明还能干活的服务只能闲着。',
            ),
          },
          {
            label: bilingual('About the same', '差不多'),
            when: (run) => limiterLead(run) >= 0.8 && limiterLead(run) <= 1.2,
            reply: bilingual(
              'Both reject calls, but a breaker has no setting for “this many and no more”.',
              '两边都会拒绝请求，但熔断器做不到“只放这么多”。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('One at each end', '一个守入口，一个守出口'),
      text: bilingual(
        'So real systems have both. In the surge the limiter guards the way in, and the breaker stays CLOSED. In the outage the limiter has nothing to do, and the breaker guards the way out.',
        '所以线上系统两个都要。洪峰来时，限流器守住入口，熔断器一直是 CLOSED。下游宕机时，限流器无事可做，轮到熔断器守住出口。',
      ),
      scenario: shop(surgeThenOutage, { limit: LIMIT, breaker: true }),
      from: 2000,
      to: 22_000,
      speed: 2,
      parts: ['flow', 'users', 'timeline'],
      highlight: 'timeline',
      figures: [byLimiter, byBreaker],
      claims: (run) => ({
        'the limiter rejects in the surge': run.totals().rejectedByRateLimiter > 0,
        'and not in the outage': run.since(OUTAGE_AT, 'rejectedByRateLimiter') === 0,
        'only the outage opens it': hasOpened(run) && firstOpenedAt(run) > OUTAGE_AT,
      }),
    },
    {
      kind: 'reading',
      title: bilingual('Limiting, breaking, degrading', '限流、熔断、降级'),
      text: bilingual(
        'Interviewers like to ask for all three at once. The first two decide whether a call goes ahead. Degrading means a fallback: what you answer when it does not, or when it fails.',
        '面试官喜欢把这三个放在一起问。限流和熔断决定的是“放不放行”，降级回答的是“不放行或者失败了，给用户返回什么”。',
      ),
      table: {
        head: [
          bilingual('Aspect', '对比'),
          bilingual('Rate limiter', '限流'),
          bilingual('Breaker', '熔断'),
          bilingual('Fallback', '降级'),
        ],
        rows: [
          [
            bilingual('Against', '应对'),
            bilingual('Too many calls', '请求太多'),
            bilingual('A sick dependency', '下游故障'),
            bilingual('Having no answer', '拿不到结果'),
          ],
          [
            bilingual('Looks at', '依据'),
            bilingual('The rate of arrivals', '请求速率（QPS）'),
            bilingual('Failed and slow calls', '失败率、慢调用比例'),
            bilingual('What the user can do without', '业务能否容忍'),
          ],
          [
            bilingual('Stands', '位置'),
            bilingual('At the way in', '入口'),
            bilingual('At the way out', '出口，调用下游处'),
            bilingual('After a rejection or error', '拒绝或失败之后'),
          ],
          [
            bilingual('Does', '动作'),
            bilingual('Rejects the surplus', '只拒绝超出的部分'),
            bilingual('Rejects all, then probes', '全部拒绝，再探测'),
            bilingual('Gives a lesser answer', '返回兜底结果'),
          ],
        ],
      },
    },
  ],
  sayIt: bilingual(
    'A rate limiter guards the way in: it goes by the rate of requests and sheds the surplus before it can overload anything. A breaker guards the way out: it goes by a dependency’s failures and slow calls, and stops calling it until it recovers. Neither replaces the other, and a fallback is what we answer when either says no.',
    '限流守的是入口，看请求速率，把超出容量的流量提前挡掉，防止系统被压垮。熔断守的是出口，看下游的失败率和慢调用比例，下游不健康就暂停调用，防止自己被拖垮。两者不能互相替代，而降级是请求被拒绝或失败之后的兜底。',
  ),
  hook: bilingual(
    'A limiter saves you from your callers. A breaker saves you from what you call.',
    '限流防被上游压垮，熔断防被下游拖垮。',
  ),
};
