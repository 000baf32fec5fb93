import { bilingual } from '../../../i18n/text';
import { sendPattern, setService, type ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker } from '../../../scenario/presets/building-blocks';
import { READ_TIMEOUT } from '../../../scenario/presets/system-presets';
import type { TimeoutKind } from '../../../scenario/scenario';
import { SPRING_CLOUD } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { Question } from '../question';
import { afterCall, byHand, outage, sharedThreads, withTraffic } from '../runs';

const TIMEOUT = { timeout: READ_TIMEOUT };
const LONG_TIMEOUT = { timeout: { ...READ_TIMEOUT, durationMs: 2000 } };
const HANGS = [setService(2000, 'hanging')];
const RETRYING = { guards: { retry: { maxAttempts: 3, waitMs: 200 } } };

/** The service hangs from 2 s to 5 s, behind a bulkhead of 4. */
function briefHang(kind: TimeoutKind): ScenarioDraft {
  const guards = { timeout: { kind, durationMs: 1000 }, bulkhead: { size: 4 } };
  return withTraffic(null, [...HANGS, setService(5000, 'healthy')], { guards });
}

export const GUARDS: readonly Question[] = [
  {
    id: 'stuck-call',
    rank: 'must',
    keywords: 'in-flight requests, hang, 正在执行的请求 在途请求',
    lesson: 'timeouts',
    text: bilingual(
      {
        ask: 'Does opening stop a call that is already stuck?',
        short:
          'No. A breaker only rejects new calls, and it does not even count a call until it returns. Ending a stuck call is the timeout’s job.',
        deeper:
          'If every call hangs, the window gets no results and the breaker stays CLOSED while the threads run out. The HTTP client’s read timeout ends the call and gives the breaker a failure to count. A `TimeLimiter` gives it a failure too, but giving up on a future does not unblock a socket.',
      },
      {
        ask: '熔断之后，已经卡住的调用会被中断吗？',
        short:
          '不会。熔断器只拒绝新请求，而且调用不返回，它连统计都统计不到。结束卡住的调用，要靠超时。',
        deeper:
          '如果所有调用都卡住，窗口里一个结果也没有，线程耗尽了熔断器还是 CLOSED。HTTP 客户端的读超时既能结束调用，又能给熔断器记一次失败。`TimeLimiter` 也能记一次失败，但放弃等待 Future，并不能让阻塞的 socket 返回。',
      },
    ),
    sources: [RESILIENCE4J.decorators, RESILIENCE4J.timeLimiter],
    proofs: [
      {
        label: bilingual('Already stuck', '已经卡住的调用'),
        run: {
          ...byHand('HH', smallBreaker(), sendPattern(3000, 1000, 'FFFFF')),
          caller: { threads: 8 },
        },
        at: afterCall(9),
        parts: ['flow', 'window'],
        highlight: 'flow',
        facts: { state: 'OPEN', hung: 2, busyThreads: 2, calls: 5 },
        look: bilingual(
          'It is OPEN, and the 2 hung calls still hold their threads. Neither is in the ring.',
          '已经 OPEN 了，那 2 个卡住的调用还占着线程，环里也没有它们。',
        ),
      },
      {
        label: bilingual('Everything hangs', '全部卡住'),
        run: { ...withTraffic(smallBreaker(), HANGS), caller: { threads: 8 } },
        from: 1000,
        at: 8000,
        parts: ['flow', 'window'],
        highlight: 'flow',
        facts: { path: ['CLOSED'], hung: 8, busyThreads: 8, failedCalls: 0 },
        look: bilingual(
          'All 8 threads are stuck. The ring has not seen one failure, so it is still CLOSED.',
          '8 个线程全部卡死。环里一次失败都没有，所以还是 CLOSED。',
        ),
      },
      {
        label: bilingual('With a read timeout', '加上读超时'),
        run: { ...withTraffic(smallBreaker(), HANGS, { guards: TIMEOUT }), caller: { threads: 8 } },
        from: 1000,
        at: 8000,
        parts: ['flow', 'window'],
        facts: { state: 'OPEN', hung: 0, busyThreads: 0 },
        look: bilingual(
          'After 1 s each hung call becomes a {failure:failure}. It is OPEN and every thread is free.',
          '卡住的调用 1 s 后都变成{failure:失败}。熔断器进入 OPEN，线程全部空闲。',
        ),
      },
    ],
  },
  {
    id: 'timeout-frees-thread',
    rank: 'bonus',
    kind: 'mistake',
    lesson: 'timeouts',
    text: bilingual(
      {
        ask: 'A `TimeLimiter` stops the call and frees its thread.',
        short:
          'It only ends the caller’s wait. The work goes on, and keeps its thread and its place in the bulkhead. It takes the HTTP client’s read timeout to free them.',
        deeper:
          '`@TimeLimiter` fails the future with `TimeoutException` and interrupts nothing, so even work that timed out in a pool’s queue still runs. On an executor’s `Future`, a limiter does interrupt the worker, but a blocking socket read on a platform thread ignores that. Spring Cloud CircuitBreaker’s blocking `run` works so, inside any bulkhead, whose slot does come back. A read timeout throws `SocketTimeoutException` in the very thread that waits.',
      },
      {
        ask: '`TimeLimiter` 超时后会中止调用、释放线程。',
        short:
          '它只是让调用方不再等。任务还在跑，线程和舱壁名额都还占着。要真正释放，得靠 HTTP 客户端的读超时。',
        deeper:
          '`@TimeLimiter` 只是让 Future 以 `TimeoutException` 结束，不会中断任何线程，连在线程池队列里就已超时的任务也照样执行。如果限时的是线程池返回的 `Future`，工作线程会收到中断，但平台线程阻塞在 socket 读上时并不响应中断。Spring Cloud CircuitBreaker 的阻塞式 `run` 就是这种，而且限时在舱壁内层，所以名额会归还。读超时则是在等待的那个线程里直接抛出 `SocketTimeoutException`。',
      },
    ),
    sources: [RESILIENCE4J.timeLimiter, RESILIENCE4J.poolBulkhead, SPRING_CLOUD.breaker],
    proofs: [
      {
        label: bilingual('Time limiter', 'TimeLimiter'),
        run: briefHang('timeLimiter'),
        from: 1000,
        at: 9450,
        highlight: 'flow',
        facts: { timedOut: 4, bulkheadBusy: 4, rejectedByBulkhead: 11 },
        look: bilingual(
          'The service is well again, but 4 calls that timed out still hold all the permits. The bulkhead has rejected 11 calls.',
          '下游已经恢复，可 4 个早已超时的调用还占着全部许可。舱壁已经拒绝了 11 个请求。',
        ),
      },
      {
        label: bilingual('Read timeout', '读超时'),
        run: briefHang('readTimeout'),
        from: 1000,
        at: 9450,
        highlight: 'flow',
        facts: { timedOut: 6, bulkheadBusy: 0, rejectedByBulkhead: 0 },
        look: bilingual(
          'The same hang. 6 calls timed out and gave their permits back, so nobody was rejected.',
          '同一次卡死。6 个调用超时后都归还了许可，没有请求被拒绝。',
        ),
      },
    ],
  },
  {
    id: 'timeout-is-enough',
    rank: 'common',
    keywords: 'timeout versus breaker, difference, 超时和熔断的区别',
    kind: 'mistake',
    lesson: 'timeouts',
    text: bilingual(
      {
        ask: 'We have timeouts, so we don’t need a breaker.',
        short:
          'A timeout has no memory. It ends this call, and the next one waits just as long. A breaker learns from those timeouts and stops waiting at all.',
        deeper:
          'With a 2 s timeout and 100 calls a second, a dead service still holds 200 threads, makes every user wait 2 s, and gets its full load. The two are a pair: the timeout turns hanging into failure, and the breaker turns repeated failure into an instant answer.',
      },
      {
        ask: '已经设了超时，就不需要熔断了。',
        short:
          '超时只管当前这一次调用，下一次还得等同样久。熔断器会统计这些超时，后面的请求干脆不再等。',
        deeper:
          '超时 2 s、100 QPS，一个挂掉的下游照样占着 200 个线程，每个用户都白等 2 s，下游也还在承受全部流量。两者是搭档：超时把“卡住”变成“失败”，熔断把“反复失败”变成“立即返回”。',
      },
    ),
    proofs: [
      {
        label: bilingual('Timeout only', '只有超时'),
        run: sharedThreads(null, LONG_TIMEOUT),
        from: 2000,
        at: 9450,
        parts: ['flow', 'users'],
        facts: { state: null, busyThreads: 8 },
        look: bilingual(
          'Every recommendation waits the full 2 s, and 8 of the 12 threads do nothing but wait.',
          '每次推荐调用都要等满 2 s，12 个线程里有 8 个一直在空等。',
        ),
      },
      {
        label: bilingual('Timeout and breaker', '超时 + 熔断'),
        run: sharedThreads(smallBreaker(), LONG_TIMEOUT),
        from: 2000,
        at: 9450,
        parts: ['flow', 'users'],
        facts: { state: 'OPEN', busyThreads: 0 },
        look: bilingual(
          'The same moment. It is OPEN, the answer is instant, and no thread is waiting.',
          '同一时刻。熔断器已经 OPEN，请求立即返回，没有线程在等。',
        ),
      },
    ],
  },
  {
    id: 'bulkheads',
    rank: 'must',
    keywords: 'bulkhead pattern, difference, 舱壁模式 资源隔离 区别',
    lesson: 'bulkheads',
    text: bilingual(
      {
        ask: 'What does a bulkhead add? Semaphore or thread pool?',
        short:
          'It caps how many threads one dependency can hold, from the first slow call on. A semaphore is a cheap counter; a thread pool runs the call elsewhere, so the caller can walk away.',
        deeper:
          'A breaker needs results before it acts, and a bulkhead covers that gap. With a semaphore the call runs on the caller’s own thread, which stays stuck with it. A pool costs threads, context switches and your `ThreadLocal` values. Pick a semaphore for quick, frequent calls and a pool for a third party that may hang. Neither knows whether the service is sick or has recovered.',
      },
      {
        ask: '舱壁隔离有什么用？信号量隔离和线程池隔离怎么选？',
        short:
          '限制一个下游最多能占多少线程，从第一个慢调用起就生效。信号量只是个计数器，开销小；线程池把调用放到别的线程上，调用方可以随时脱身。',
        deeper:
          '熔断器要攒够结果才动作，这段空档靠隔离来顶。信号量隔离在调用方自己的线程上执行，调用卡住，线程也跟着卡住。线程池隔离的代价是更多线程、上下文切换，以及 `ThreadLocal` 传不过去。低延迟、高 QPS 的调用选信号量，不可控的第三方调用选线程池。两者都感知不到下游的故障和恢复。',
      },
    ),
    sources: [RESILIENCE4J.semaphoreBulkhead, RESILIENCE4J.poolBulkhead],
    proofs: [
      {
        label: bilingual('Semaphore', '信号量'),
        run: sharedThreads(null, { bulkhead: { kind: 'semaphore', size: 4 } }),
        from: 1000,
        at: 9450,
        highlight: 'flow',
        facts: { bulkheadBusy: 4, busyThreads: 4, neighbour: { rejected: 0, failed: 0 } },
        look: bilingual(
          'Slow recommendations hold 4 of the 12 threads and can take no more. Checkout loses nothing.',
          '变慢的推荐服务占了 12 个线程里的 4 个，再多就拿不到了。结算完全不受影响。',
        ),
      },
      {
        label: bilingual('Thread pool', '线程池'),
        run: sharedThreads(null, { bulkhead: { kind: 'threadPool', size: 4, queue: 0 } }),
        from: 1000,
        at: 9450,
        highlight: 'flow',
        facts: { bulkheadBusy: 4, busyThreads: 0, neighbour: { rejected: 0, failed: 0 } },
        look: bilingual(
          'The 4 slow calls sit in a pool of their own and hold none of the caller’s threads.',
          '4 个慢调用待在自己的线程池里，调用方的线程一个也没占。',
        ),
      },
    ],
  },
  {
    id: 'retries',
    rank: 'common',
    keywords: 'retry storm, retry versus breaker, difference, order, 重试风暴 区别 顺序',
    lesson: 'retries',
    text: bilingual(
      {
        ask: 'How do retries and a breaker work together?',
        short:
          'Retries cure a blip but make an outage worse: three attempts triple the load on a sick service. The breaker counts every attempt and cuts them off.',
        deeper:
          'Resilience4j’s annotations put Retry outside the breaker, so by default it even retries `CallNotPermittedException`: put that on the retry’s ignore list. Put `fallbackMethod` on `@Retry`: on `@CircuitBreaker`, a fallback that returns hides the failure, and nothing is retried. Retry only idempotent calls, a few times, with exponential backoff, and add jitter so that callers do not come back in step. Retries at three layers multiply: 3 × 3 × 3 = 27.',
      },
      {
        ask: '重试和熔断怎么配合？',
        short:
          '重试能扛过偶发抖动，却会加重真正的故障：尝试三次，下游压力就是三倍。熔断器把每次尝试都计入统计，到阈值就一起掐断。',
        deeper:
          'Resilience4j 的注解默认 Retry 在熔断器外层，连 `CallNotPermittedException` 也会重试，要把它排除掉。`fallbackMethod` 要写在 `@Retry` 上：写在 `@CircuitBreaker` 上，兜底一返回，异常就被吞掉了，根本不会重试。只重试幂等的调用，次数要少，用指数退避，再加随机抖动，避免大家同时回来。多层重试是相乘的：3 × 3 × 3 = 27。',
      },
    ),
    sources: [
      RESILIENCE4J.retryAspectOrder,
      RESILIENCE4J.breakerAspectOrder,
      RESILIENCE4J.retryConfig,
      RESILIENCE4J.breakerAspect,
    ],
    proofs: [
      {
        label: bilingual('Retries only', '只有重试'),
        run: withTraffic(null, outage(0), RETRYING),
        at: 7400,
        highlight: 'flow',
        facts: { offered: 14, attempts: 39, succeeded: 0 },
        look: bilingual(
          'Counting those under way, users made 14 calls and the dead service was hit 39 times: nearly triple the load.',
          '算上还在途中的，用户发起了 14 次调用，挂掉的下游却收到了 39 次请求，接近三倍。',
        ),
      },
      {
        label: bilingual('Retries and breaker', '重试 + 熔断'),
        run: withTraffic(smallBreaker(), outage(0), RETRYING),
        at: 6400,
        parts: ['flow', 'window'],
        highlight: 'flow',
        facts: { state: 'OPEN', offered: 12, attempts: 6 },
        look: bilingual(
          'Each attempt went into the ring, so it was soon OPEN. From 12 calls, only 6 attempts reached the service.',
          '每次尝试都计入窗口，很快就 OPEN 了。12 次调用，只有 6 次尝试到达下游。',
        ),
      },
    ],
  },
];
