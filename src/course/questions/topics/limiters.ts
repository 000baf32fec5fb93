import { bilingual } from '../../../i18n/text';
import { send, type ScenarioDraft } from '../../../scenario/draft';
import type { GuardConfig } from '../../../scenario/scenario';
import { SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { LIMITER_FILES } from '../../sources/limiters';
import type { Question } from '../question';

/** Ten calls just before a second ends and ten just after, against ten a second. */
function astrideAnEdge(kind: GuardConfig<'rateLimiter'>['kind']): ScenarioDraft {
  const rateLimiter = { kind, placement: 'entry', limit: 10, capacity: 10, maxWaitMs: 0 } as const;
  return {
    durationMs: 3900,
    dependencies: [{ service: { latencyMs: 300 }, breaker: null, guards: { rateLimiter } }],
    breakers: [],
    actions: [900, 1100].map((at) => send(at, 'natural', { count: 10 })),
  };
}

const ON_THE_LIMITER = { at: 2600, parts: ['flow', 'limiter'], highlight: 'limiter' } as const;

export const LIMITERS: readonly Question[] = [
  {
    id: 'token-or-leaky',
    rank: 'must',
    keywords:
      'rate limiting algorithms, burst, traffic shaping, 限流算法 漏斗 突发流量 流量整形 削峰填谷',
    lesson: 'limiters',
    text: bilingual(
      {
        ask: 'Token bucket or leaky bucket?',
        short:
          'Both cap the average rate. A token bucket saves up tokens, so a burst up to its size passes at once. A leaky bucket queues calls and releases them evenly, so no burst passes, but calls wait.',
        deeper:
          'Use tokens for an API that users wait on, and a leaky bucket before a service that cannot take a burst. In any time T, a token bucket passes at most size + rate × T. A leaky bucket delays a call by at most size ÷ rate, so keep that under the caller’s timeout. Go’s `x/time/rate` is a token bucket. Sentinel’s queueing mode is a leaky bucket that is bounded by waiting time.',
      },
      {
        ask: '令牌桶和漏桶有什么区别？怎么选？',
        short:
          '两者都限制平均速率。令牌桶可以攒令牌，容量以内的突发能立刻通过。漏桶让请求排队、匀速放行，下游看不到突发，但请求要等。',
        deeper:
          '用户在线等待的接口用令牌桶，扛不住突发的下游用漏桶。任意时长 T 内，令牌桶最多放行“容量 + 速率 × T”个请求。漏桶的最长等待是“容量 ÷ 速率”，要让它小于调用方的超时。Go 的 `x/time/rate` 是令牌桶；Sentinel 的排队等待是漏桶，只是用等待时间来限定队列。',
      },
    ),
    sources: [LIMITER_FILES.goRate, LIMITER_FILES.sentinelQueue],
    proofs: [
      {
        ...ON_THE_LIMITER,
        label: bilingual('Token bucket', '令牌桶'),
        run: astrideAnEdge('tokenBucket'),
        facts: { offered: 20, attempts: 12, rejected: 8 },
        look: bilingual(
          'The first 10 pass at once. Of 20 calls, 12 get through and 8 find no token.',
          '前 10 个立刻通过。20 个请求里放行 12 个，8 个没拿到令牌。',
        ),
      },
      {
        ...ON_THE_LIMITER,
        label: bilingual('Leaky bucket', '漏桶'),
        run: astrideAnEdge('leakyBucket'),
        facts: { offered: 20, attempts: 13, rejected: 7 },
        look: bilingual(
          'Of 20 calls, 13 leave one by one and 7 find the bucket full.',
          '20 个请求里，13 个逐个放行，7 个因为桶满被拒绝。',
        ),
      },
    ],
  },
  {
    id: 'window-edge',
    rank: 'common',
    kind: 'mistake',
    keywords: 'fixed window, counter, boundary, QPS, 固定窗口 计数器 临界问题 临界突刺 窗口边界',
    lesson: 'limiters',
    text: bilingual(
      {
        ask: 'A limit of 10 a second means at most 10 calls in any second.',
        short:
          'Not with a fixed window. It counts each second on the clock, so 10 calls just before an edge and 10 just after all pass.',
        deeper:
          'Resilience4j’s `RateLimiter` works this way, with `limitForPeriod` permits in each `limitRefreshPeriod`. A shorter period makes the spike smaller. So does a sliding window, the more so the finer its buckets; Sentinel’s default has two a second. A token bucket lets you set the size of a burst yourself.',
      },
      {
        ask: '限流每秒 10 次，任意一秒内就不会超过 10 次。',
        short:
          '固定窗口做不到。它按时钟上的每一秒计数，边界前来 10 个、边界后再来 10 个，全都能通过。',
        deeper:
          'Resilience4j 的 `RateLimiter` 就是这样：每个 `limitRefreshPeriod` 发放 `limitForPeriod` 个许可。缩短周期可以减小突刺。滑动窗口也可以，桶越细效果越好，Sentinel 默认每秒两个桶。令牌桶则由你自己决定允许多大的突发。',
      },
    ),
    sources: [RESILIENCE4J.rateLimiter, RESILIENCE4J.rateLimiterConfig, SENTINEL.statistics],
    proofs: [
      {
        ...ON_THE_LIMITER,
        run: astrideAnEdge('fixedWindow'),
        facts: { attempts: 20, rejected: 0 },
        look: bilingual(
          'The limit is 10, and 20 calls pass within a fraction of a second.',
          '阈值是 10，却有 20 个请求在不到一秒内全部通过。',
        ),
      },
    ],
  },
  {
    id: 'write-token-bucket',
    rank: 'common',
    keywords: 'lazy refill, Redis, Lua, 手写令牌桶 手写限流器 惰性计算 分布式限流',
    lesson: 'limiters',
    text: bilingual(
      {
        ask: 'Does a token bucket need a timer to add its tokens?',
        short:
          'No. Keep the number of tokens and when it was last updated. On each call, add the time passed × the rate, cap that at the bucket’s size, and take one if there is one.',
        deeper:
          'The update must be atomic, so take a lock, as Go’s `x/time/rate` does. Keep fractions of a token, or frequent calls round every refill down to nothing. Use a monotonic clock. For one limit across instances, keep the two numbers in Redis and update them in one Lua script, and decide what to do when Redis is down.',
      },
      {
        ask: '令牌桶需要一个定时器来放令牌吗？',
        short:
          '不需要。只记令牌数和上次更新的时间。每来一个请求，先按“经过的时间 × 速率”补令牌，补到容量为止，够一个就取走。',
        deeper:
          '更新必须是原子的，可以像 Go 的 `x/time/rate` 那样加锁。令牌数要保留小数，否则请求一密集，每次补充都被取整成零。时间要用单调时钟。多个实例共用一个阈值时，把这两个数放进 Redis，用一段 Lua 脚本更新，并想好 Redis 不可用时怎么办。',
      },
    ),
    code: [
      'synchronized boolean tryAcquire() {',
      '  long now = System.nanoTime();',
      '  tokens += (now - last) / 1e9 * perSecond;',
      '  tokens = Math.min(tokens, size);',
      '  last = now;',
      '  if (tokens < 1) return false;',
      '  tokens -= 1;',
      '  return true;',
      '}',
    ].join('\n'),
    sources: [LIMITER_FILES.goRate],
    proofs: [],
  },
];
