import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService } from '../../../scenario/draft';
import { withGuards } from '../../../scenario/edits';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { FallbackKind, Scenario } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { ChoiceControl } from '../controls';
import type { LessonDraft, Text } from '../lesson';
import type { Observed } from '../observed';
import { asPercent, hasOpened, roughDuration, successShare, totalFigure } from '../scenes';

const DOWN_AT = 3000;
const SMS = 1;
const DATABASE = 1;

function outageOf(name: string, kind: FallbackKind): Scenario {
  return scenarioOf({
    durationMs: 12_000,
    dependencies: [{ name, traffic: steady(2), guards: { fallback: { kind } } }],
    breakers: [smallBreaker({ waitDurationInOpenStateMs: 10_000 })],
    actions: [setService(DOWN_AT, 'down')],
  });
}

const SIDELINES = ['comments', 'sms'];
const sidelines = scenarioOf({
  durationMs: 24_000,
  dependencies: SIDELINES.map((name) => ({
    name,
    traffic: steady(2),
    breaker: name,
    guards: { fallback: { kind: 'error' as const } },
  })),
  breakers: SIDELINES.map((name) => smallBreaker({ waitDurationInOpenStateMs: 3000 }, name)),
  actions: SIDELINES.flatMap((_, dependency) => [
    setService(DOWN_AT, 'down', { dependency }),
    setService(8000, 'healthy', { dependency }),
  ]),
});

const CACHE_RATE = 30;
const DATABASE_RATE = 4;
const ontoDatabase = scenarioOf({
  durationMs: 12_000,
  dependencies: [
    {
      name: 'redis',
      traffic: steady(CACHE_RATE),
      service: { latencyMs: 200 },
      guards: { fallback: { kind: 'dependency', target: DATABASE } },
    },
    {
      name: 'database',
      traffic: steady(DATABASE_RATE),
      service: { latencyMs: 500, capacity: 5 },
      breaker: null,
    },
  ],
  breakers: [smallBreaker()],
  actions: [setService(DOWN_AT, 'down')],
});

function fallbackChoice(label: Text, dependency: number): ChoiceControl {
  const option = (kind: FallbackKind, words: Text): ChoiceControl['options'][number] => ({
    label: words,
    edit: (scenario) => withGuards(scenario, dependency, { fallback: { kind } }),
  });
  const options = [
    option('error', bilingual('Fail', '报错')),
    option('empty', bilingual('Return nothing', '返回空')),
    option('queue', bilingual('Queue it', '排队补发')),
  ];
  return { kind: 'choice', label, options };
}

const forComments = fallbackChoice(bilingual('Loading comments', '加载评论'), 0);
const forSms = fallbackChoice(bilingual('Sending an SMS', '发送短信'), SMS);

const errorsSeen = totalFigure(bilingual('Errors shown to users', '用户看到报错'), 'errors');
const reallyPaid = totalFigure(bilingual('Really paid', '真正扣款'), 'succeeded');
const faked = totalFigure(bilingual('Confirmed, never paid', '显示成功却没扣款'), 'faked');

function cacheAgeMs(run: Observed): number {
  return run.entries.filter((entry) => entry.kind === 'fallback').at(-1)?.ageMs ?? NaN;
}

function ordersServed(run: Observed): number {
  return successShare(run, DOWN_AT + 3000, DATABASE);
}

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('Something to answer with', '总得返回点什么'),
      text: bilingual(
        'A fallback answers when a call {failure:fails} or is {rejected:rejected}. This product page falls back on a cached copy, so its users will see no error when the service goes down.',
        '调用{failure:失败}或被{rejected:拒绝}时，由降级逻辑来兜底。这个商品详情页的兜底是缓存，所以下游宕机时，用户看不到任何报错。',
      ),
      scenario: outageOf('catalog', 'cache'),
      from: DOWN_AT - 100,
      to: 11_000,
      parts: ['flow', 'window'],
      highlight: 'flow',
      facts: (run) => ({ age: roughDuration(cacheAgeMs(run)) }),
      claims: (run) => ({ 'no user sees an error': run.totals().errors === 0 }),
      predict: {
        question: bilingual('Does the breaker still open?', '这样还会触发熔断吗？'),
        options: [
          {
            label: bilingual('No: every user got an answer', '不会，每个用户都拿到了结果'),
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'The fallback sits outside the breaker, which never sees its answer.',
              '降级在熔断器的外层，熔断器看不到兜底的结果。',
            ),
          },
          {
            label: bilingual('Yes', '会'),
            when: hasOpened,
            reply: bilingual(
              'The failure is recorded first, and only then covered up. The copy is {age} old by now, so tell the user that it may be stale.',
              '先记下失败，再去兜底。此刻这份缓存已经是 {age} 之前的了，所以要提示用户“数据可能不是最新的”。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.breakerAspect],
    },
    {
      title: bilingual('It depends on the call', '兜底要看业务'),
      text: bilingual(
        'Comments, like recommendations, are read now or not at all. A shipping SMS can be late, but it must arrive. Both services go down for {outage}.',
        '评论和推荐一样，现在看不到就算了。发货短信可以晚到，但不能丢。现在这两个下游都要宕机 {outage}。',
      ),
      scenario: sidelines,
      from: 2000,
      to: 24_000,
      speed: 4,
      highlight: 'flow',
      facts: () => ({ outage: formatDuration(8000 - DOWN_AT) }),
      task: {
        goal: bilingual(
          'Break no page, lose no SMS, and queue nothing useless.',
          '页面不报错，短信不丢，也不做多余的排队。',
        ),
        controls: [forComments, forSms],
        isDone: (run) => {
          const [comments, sms] = [run.totals(), run.totals(SMS)];
          const pagesLoad = comments.errors === 0 && comments.backlog + comments.delivered === 0;
          return pagesLoad && sms.delivered === sms.failed + sms.rejected;
        },
        misses: [
          {
            when: (run) => run.totals().errors > 0,
            reply: bilingual(
              'Pages still break when their comments fail.',
              '评论加载失败时，页面仍然会报错。',
            ),
          },
          {
            when: (run) => run.totals().backlog + run.totals().delivered > 0,
            reply: bilingual(
              'Comments are queued, but nobody is there to read them later.',
              '评论请求进了队列，可事后补发已经没人看了。',
            ),
          },
          {
            when: (run) =>
              run.totals(SMS).delivered < run.totals(SMS).failed + run.totals(SMS).rejected,
            reply: bilingual(
              'Messages that failed in the outage are never sent.',
              '故障期间没发出去的短信丢了。',
            ),
          },
        ],
        solution: [
          { set: forComments, to: 1 },
          { set: forSms, to: 2 },
        ],
        done: bilingual(
          'The page loads without its comments, and the queued messages go out once the service is back.',
          '页面照常打开，只是少了评论。积压的短信在下游恢复后全部补发了出去。',
        ),
      },
    },
    {
      title: bilingual('Now for payments', '轮到支付了'),
      text: bilingual(
        'Hiding errors has gone well so far. So somebody gives the payment call a fallback that returns “paid”, and the payment service goes down.',
        '兜底到现在都很顺利。于是有人给支付接口也加了一个，直接返回“支付成功”。然后，支付服务宕机了。',
      ),
      scenario: outageOf('payments', 'fake'),
      from: DOWN_AT - 100,
      to: 11_000,
      highlight: 'flow',
      afterGuess: ['flow', 'figures'],
      figures: [reallyPaid, faked, errorsSeen],
      facts: (run) => ({ faked: run.totals().faked }),
      predict: {
        question: bilingual('What becomes of those payments?', '这些支付最后会怎样？'),
        options: [
          {
            label: bilingual('The breaker replays them later', '恢复后由熔断器重放'),
            when: (run) => run.totals().backlog > 0,
            reply: bilingual(
              'A breaker keeps no calls. A rejected call is simply gone.',
              '熔断器不会保存请求，拒绝了就是没了。',
            ),
          },
          {
            label: bilingual('They are never made', '永远不会扣款'),
            when: (run) => run.totals().faked > 0 && run.totals().backlog === 0,
            reply: bilingual(
              '{faked} orders will ship unpaid, and no error anywhere says so. A fallback may give less, but it must not lie.',
              '{faked} 个订单没收到钱就要发货，而且哪里都看不到报错。降级可以少给，但不能撒谎。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Fail, and say so', '该失败就明确失败'),
      text: bilingual(
        'For payments and orders, the right fallback is a quick, clear error. Here {errors} users are told that it did not go through, and nobody is misled. Count every fallback and alert on the count, since the good ones hide an outage.',
        '支付、下单这类操作，正确的降级就是尽快、明确地报错。这里有 {errors} 个用户被告知“支付未完成”，没有人被误导。另外，每次降级都要打点并配上告警：兜底做得越好，故障越不容易被发现。',
      ),
      scenario: outageOf('payments', 'error'),
      from: DOWN_AT - 100,
      to: 11_000,
      speed: 1.5,
      highlight: 'flow',
      figures: [reallyPaid, faked, errorsSeen],
      facts: (run) => ({ errors: run.totals().errors }),
      claims: (run) => ({ 'nothing is faked': run.totals().faked === 0 }),
      code: [
        '@CircuitBreaker(name = "pay",',
        '    fallbackMethod = "payFailed")',
        'Receipt pay(Order order) { … }',
        '',
        'Receipt payFailed(Order o, Exception e) {',
        '  fallbackCounter.increment();',
        '  throw new PaymentUnavailable(e);',
        '}',
      ].join('\n'),
      note: {
        usually: bilingual('The fallback goes on the breaker.', '降级方法写在熔断器的注解上。'),
        precisely: bilingual(
          'It runs at the annotation that names it. If the method also has `@Retry`, move it there, or it runs at every attempt and hides the real exception from the retry.',
          '降级方法写在哪个注解上，就在哪一层执行。如果方法上还有 `@Retry`，就要挪过去，否则每次尝试都会先走降级，重试看不到真正的异常。',
        ),
      },
      sources: [RESILIENCE4J.fallbackMethod, RESILIENCE4J.breakerAspect, RESILIENCE4J.retryAspect],
    },
    {
      title: bilingual('A fallback that makes a call', '兜底里再发一次调用'),
      text: bilingual(
        'Redis takes {reads} reads a second, and its fallback is to ask the database. The database has {orders} orders a second of its own to handle. Redis is about to go down.',
        'Redis 每秒承担 {reads} 次读，它的兜底是改查数据库。数据库自己每秒还要处理 {orders} 个订单。现在 Redis 要宕机了。',
      ),
      scenario: ontoDatabase,
      from: DOWN_AT - 100,
      to: 10_000,
      highlight: 'flow',
      figures: [
        totalFigure(bilingual('Orders served', '订单成功'), 'succeeded', DATABASE),
        totalFigure(bilingual('Orders failed', '订单失败'), 'failed', DATABASE),
      ],
      facts: (run) => ({
        reads: CACHE_RATE,
        orders: DATABASE_RATE,
        served: asPercent(ordersServed(run)),
      }),
      claims: (run) => ({ 'the breaker on Redis opens': hasOpened(run) }),
      predict: {
        question: bilingual('What happens to the orders?', '订单会受影响吗？'),
        options: [
          {
            label: bilingual('Nothing: the breaker contains it', '不会，熔断器把故障隔开了'),
            when: (run) => ordersServed(run) > 0.5,
            reply: bilingual(
              'The breaker does open, and hands every rejected read straight to the fallback.',
              '熔断确实触发了，可每个被拒绝的读请求都直接转给了兜底。',
            ),
          },
          {
            label: bilingual('They start failing too', '会，订单也开始失败'),
            when: (run) => ordersServed(run) <= 0.5,
            reply: bilingual(
              'The reads flatten the database, and the orders’ success rate falls to {served}: a new cascade. Keep a fallback local, or give its call a limit and a breaker of its own.',
              '读流量压垮了数据库，订单成功率跌到 {served}，又是一场雪崩。兜底尽量在本地完成；非要远程调用，就给它单独配上限流和熔断。',
            ),
          },
        ],
      },
    },
    {
      kind: 'reading',
      title: bilingual('Which fallback where', '什么场景用什么兜底'),
      text: bilingual(
        'Ask what the user can do without. If the answer is “nothing”, the fallback is an honest error.',
        '先问一句：用户少了什么还能接受？如果什么都不能少，那就老老实实报错。',
      ),
      table: {
        head: [bilingual('Call', '场景'), bilingual('Fallback', '兜底'), bilingual('Mind', '注意')],
        rows: [
          [
            bilingual('Product page', '商品详情'),
            bilingual('A cached copy', '返回缓存'),
            bilingual('Mark it as stale', '标明可能已过期'),
          ],
          [
            bilingual('Recommendations, comments', '推荐、评论'),
            bilingual('An empty list', '返回空列表'),
            bilingual('Count it, or nobody will notice', '要打点，否则没人发现'),
          ],
          [
            bilingual('SMS', '短信'),
            bilingual('Queue it for later', '进队列，稍后补发'),
            bilingual('Do not send it twice', '做好幂等，避免重发'),
          ],
          [
            bilingual('Payments, orders', '支付、下单'),
            bilingual('A clear error', '明确报错'),
            bilingual('Never fake a success', '绝不能伪造成功'),
          ],
        ],
      },
    },
  ],
  sayIt: bilingual(
    'The fallback depends on the business: a cached product page marked as stale, an empty list of recommendations, an SMS queued for later. Payments and orders must fail clearly, and never fake a success. I keep fallbacks local so that they cannot start another cascade, and I alert on how often they fire.',
    '降级策略要看业务：商品详情返回缓存并标明可能过期，推荐和评论返回空，短信进队列稍后补发。支付、下单必须明确失败，绝不能伪造成功。兜底逻辑尽量不依赖远程调用，免得引发新的雪崩，降级次数也要监控告警。',
  ),
  hook: bilingual('Give less, but never lie.', '可以少给，不能撒谎。'),
};
