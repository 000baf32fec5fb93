/** The first and the last figure: a shop whose two services share its threads. */
import { bilingual } from '../../../i18n/text';
import { setService } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Action, Guards, Scenario } from '../../../scenario/scenario';
import type { Frame } from '../../../sim/frame';
import { endless, type Figure } from './figure';

export const CHECKOUT = 1;
const THREADS = 16;
const STARTS_AT = 6000;
/** Enough of them for the chart to show the fall that the caption speaks of. */
const LOST_CHECKOUTS = 6;

const timeout = { kind: 'readTimeout', durationMs: 3000, nesting: 'aroundBulkhead' } as const;

interface Setup {
  threads?: number;
  guards?: { [Name in keyof Guards]?: Partial<Guards[Name]> };
  hasBreaker?: boolean;
}

function shop({ threads = THREADS, guards, hasBreaker }: Setup): Scenario {
  const name = 'recommendations';
  const service = { latencyMs: 700, tailRatio: 2 };
  return endless({
    caller: { threads },
    dependencies: [
      { name, traffic: steady(7), service, guards, breaker: hasBreaker ? name : null },
      { name: 'checkout', traffic: steady(3), service, breaker: null },
    ],
    breakers: hasBreaker ? [smallBreaker({ waitDurationInOpenStateMs: 15_000 }, name)] : [],
  });
}

const guarded = shop({ hasBreaker: true, guards: { timeout, fallback: { kind: 'empty' } } });
const withoutTimeout = shop({ hasBreaker: true });

const slowDown = (at: number): Action => setService(at, 'slow', { latencyMs: 60_000 });
const hang = (at: number): Action => setService(at, 'hanging');

function isCheckoutDown({ dependencies }: Frame): boolean {
  return dependencies[CHECKOUT].totals.rejectedByThreads >= LOST_CHECKOUTS;
}

function hasOpened({ breakers }: Frame): boolean {
  return breakers[0].lastMove !== null;
}

export const HEALTHY = bilingual(
  'This shop is live. Each square is a thread, which serves one request at a time.',
  '商城正在营业。每个方块是一个线程，同一时间只能处理一个请求。',
);

export const OUTCOMES = {
  slow: {
    before: bilingual(
      'Recommendations now take about a minute, and each call holds a thread while it waits…',
      '推荐服务现在要一分钟左右才返回。每个调用都占着一个线程干等……',
    ),
    after: bilingual(
      '**You slowed recommendations, and payments fail too:** no thread is left for checkout. What would you try?',
      '**你只是拖慢了推荐，顾客却付不了款了**：线程全被占满，轮不到结算。你会怎么救？',
    ),
  },
  threads: {
    before: bilingual(
      'The same slowdown again, this time with 32 threads…',
      '同样的故障再来一次，这回有 32 个线程……',
    ),
    after: bilingual(
      '**That bought a few seconds.** Then all 32 threads were stuck, just like the 16. Try something else.',
      '**只多撑了几秒**。32 个线程照样全部卡住。换个办法试试。',
    ),
  },
  retry: {
    before: bilingual(
      'The same slowdown again. A call now gives up after 3 s and tries again…',
      '同样的故障再来一次，这回等 3 秒就超时，然后重试……',
    ),
    after: bilingual(
      '**Still down.** A request keeps its thread while it retries, and the sick service gets even more calls.',
      '**还是不行**。重试期间线程一直被占着，本就吃力的推荐服务还得多挨几遍调用。',
    ),
  },
  stop: {
    before: bilingual(
      'The same slowdown again. A call now gives up after 3 s, and a switch will cut the line if too many fail…',
      '同样的故障再来一次，这回等 3 秒就超时，线路上还多了个开关，失败一多就断开……',
    ),
    after: bilingual(
      '**Checkout is saved.** The switch cut recommendations off and freed the threads. **That is a circuit breaker.**',
      '**结算保住了**。开关切断了对推荐服务的调用，线程空了出来。**这个开关就是熔断器**。',
    ),
  },
};

export const cascade: Figure = {
  scenario: shop({}),
  startsAt: STARTS_AT,
  picture: 'users',
  buttons: {
    slow: {
      label: bilingual('Slow down recommendations', '让推荐服务变慢'),
      tone: 'failure',
      action: slowDown,
    },
    threads: {
      label: bilingual('Double the threads', '线程翻倍'),
      replays: shop({ threads: 2 * THREADS }),
      action: slowDown,
    },
    retry: {
      label: bilingual('Retry', '加重试'),
      replays: shop({
        guards: {
          timeout,
          retry: { maxAttempts: 8, multiplier: 2, maxWaitMs: 10_000, jitter: 0.5 },
        },
      }),
      action: slowDown,
    },
    stop: { label: bilingual('Stop calling it', '不再调用它'), replays: guarded, action: slowDown },
  },
  offers: (last) => (last ? ['threads', 'retry', 'stop'] : ['slow']),
  isUnfolding: (frame, last) => last === 'slow' && !isCheckoutDown(frame),
  caption(frame, last) {
    if (!last) return HEALTHY;
    const { before, after } = OUTCOMES[last as keyof typeof OUTCOMES];
    const isDecided = last === 'stop' ? hasOpened(frame) : isCheckoutDown(frame);
    return isDecided ? after : before;
  },
};

export const HANGING = {
  healthy: bilingual(
    'The shop has its breaker, but this time nobody has set a timeout.',
    '商城装着熔断器，只是这回没人配超时。',
  ),
  filling: bilingual('Calls go out, and none comes back…', '调用发出去，一个都没回来……'),
  blind: bilingual(
    '**Payments fail, and the breaker is still CLOSED.** No call has ended, so it has seen no failure.',
    '**顾客付不了款，熔断器却还是 CLOSED**。调用都没结束，它一次失败也没看到。',
  ),
  timing: bilingual(
    'The same hang again, but a call now gives up after 3 s…',
    '同样卡死一次，但这回等 3 秒就超时……',
  ),
  saved: bilingual(
    '**Timeouts are failures, so it opened.** Customers can pay. Recommendations are as broken as ever.',
    '**超时算失败，于是熔断了**。顾客又能付款了，不过推荐服务仍然是坏的。',
  ),
};

export const limits: Figure = {
  scenario: withoutTimeout,
  startsAt: STARTS_AT,
  picture: 'users',
  buttons: {
    hang: {
      label: bilingual('Make recommendations hang', '让推荐服务卡死'),
      tone: 'failure',
      action: hang,
    },
    addTimeout: {
      label: bilingual('Add a timeout', '加上超时'),
      tone: 'success',
      replays: guarded,
      action: hang,
    },
    dropTimeout: {
      label: bilingual('Take the timeout away', '去掉超时'),
      replays: withoutTimeout,
      action: hang,
    },
  },
  offers(last) {
    if (!last) return ['hang'];
    return [last === 'addTimeout' ? 'dropTimeout' : 'addTimeout'];
  },
  isUnfolding: (frame, last) => last === 'hang' && !isCheckoutDown(frame),
  caption(frame, last) {
    if (!last) return HANGING.healthy;
    if (last === 'addTimeout') return hasOpened(frame) ? HANGING.saved : HANGING.timing;
    return isCheckoutDown(frame) ? HANGING.blind : HANGING.filling;
  },
};
