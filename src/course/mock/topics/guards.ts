import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const GUARDS: readonly Item[] = [
  {
    id: 'stuck-calls',
    round: 'around',
    kind: 'choose',
    spot: bilingual('Breakers and stuck calls', '熔断与卡住的调用'),
    ask: bilingual(
      'How do timeouts and breakers fit together? Say some calls are stuck when the breaker opens. What happens to them?',
      '说说超时和熔断的关系。熔断器打开时，有些调用正卡着，它们会怎样？',
    ),
    right: [bilingual('They stay stuck, holding their threads', '继续卡着，线程也不释放')],
    wrong: [
      bilingual('They are interrupted, and get the fallback', '被中断，然后走降级逻辑'),
      bilingual('They are counted as slow and dropped', '记为慢调用后丢弃'),
    ],
    why: bilingual(
      'A breaker only rejects new calls. Ending a call is the timeout’s job.',
      '熔断器只拒绝新请求。结束已经发出的调用，要靠超时。',
    ),
    run: { question: 'stuck-call' },
    step: ['timeouts', 2],
  },
  {
    id: 'all-hang',
    follows: 'stuck-calls',
    kind: 'predict',
    spot: bilingual('A breaker with no timeout', '没有超时的熔断器'),
    ask: bilingual(
      'Every call to a service hangs, and there is no timeout. The breaker watches both failures and slow calls. What does it do?',
      '下游的所有调用都卡死了，又没有设超时。熔断器同时配了失败率和慢调用比例，它会怎样？',
    ),
    right: [
      {
        ...bilingual('It stays closed, with nothing to count', '保持关闭，它什么都统计不到'),
        facts: { state: 'CLOSED' },
      },
    ],
    wrong: [
      {
        ...bilingual('It opens on the slow-call rate', '因为慢调用比例而熔断'),
        facts: { state: 'OPEN', failedCalls: 0 },
      },
      {
        ...bilingual('It opens on the failure rate', '因为失败率而熔断'),
        facts: { state: 'OPEN', slowCalls: 0 },
      },
    ],
    why: bilingual(
      'A call is counted when it returns, slow or not. These never do, so the threads run out behind a closed breaker.',
      '调用返回之后才会被统计，慢调用也一样。一直不返回，线程耗尽了熔断器也不会打开。',
    ),
    run: { question: 'stuck-call', proof: 1 },
    step: ['timeouts', 1],
  },
  {
    id: 'time-limiter',
    follows: 'all-hang',
    stack: 'java',
    kind: 'choose',
    spot: bilingual('What a TimeLimiter leaves running', '@TimeLimiter 不会释放线程'),
    ask: bilingual(
      'A call in a thread pool is blocked on a socket, and its `@TimeLimiter` fires. What becomes of that pool thread?',
      '线程池里的调用阻塞在 socket 上，这时 `@TimeLimiter` 超时了。那个工作线程会怎样？',
    ),
    right: [bilingual('It stays blocked until the read ends', '继续阻塞，直到读操作结束')],
    wrong: [
      bilingual('It is interrupted and returns to the pool', '被中断，回到线程池'),
      bilingual('It is discarded and replaced', '被丢弃，线程池另建一个'),
    ],
    why: bilingual(
      'The limiter ends only the caller’s wait. It takes the HTTP client’s read timeout to free the thread. In this run, the bulkhead’s permits stand for the pool’s threads.',
      '它只是让调用方不再等。要释放线程，得靠 HTTP 客户端的读超时。演示里的舱壁许可，就相当于线程池里的线程。',
    ),
    run: { question: 'timeout-frees-thread' },
    step: ['timeouts', 6],
  },
  {
    id: 'bulkhead-adds',
    round: 'around',
    kind: 'choose',
    spot: bilingual('What a bulkhead adds', '舱壁隔离的作用'),
    ask: bilingual(
      'You have a breaker already. What does a bulkhead add?',
      '已经有熔断了，为什么还要做舱壁隔离？',
    ),
    right: [
      bilingual('It caps the calls in flight to one dependency', '限制单个下游同时占用的资源'),
    ],
    wrong: [
      bilingual('It caps the calls a second to one dependency', '限制单个下游每秒的请求数'),
      bilingual('It notices sooner that a dependency is sick', '更早发现下游出了故障'),
    ],
    why: bilingual(
      'A breaker needs results before it acts. A bulkhead caps concurrency from the first slow call, and knows nothing of health.',
      '熔断器要攒够结果才动作。隔离从第一个慢调用起就限制并发，但它不判断下游是否健康。',
    ),
    run: { question: 'bulkheads' },
    step: ['bulkheads', 2],
  },
  {
    id: 'retry-load',
    follows: 'bulkhead-adds',
    kind: 'predict',
    spot: bilingual('Retries in an outage', '故障时的重试'),
    ask: bilingual(
      'A service is down, there is no breaker, and each call makes up to 3 attempts. What load does the service get?',
      '下游挂了，没有熔断，每个调用最多尝试 3 次。下游承受的流量是多少？',
    ),
    right: [
      {
        ...bilingual('Nearly three times the usual', '接近平时的三倍'),
        facts: { offered: 14, attempts: 39 },
      },
    ],
    wrong: [
      {
        ...bilingual('The usual, only spread over more time', '和平时一样，只是更分散'),
        facts: { offered: 14, attempts: 14 },
      },
      {
        ...bilingual('About four times the usual', '大约是平时的四倍'),
        facts: { offered: 14, attempts: 56 },
      },
    ],
    why: bilingual(
      'Every call uses all its attempts, just when the service can least bear it. Retries cure a blip and worsen an outage.',
      '每个调用都会把次数用完，偏偏是在下游最虚弱的时候。重试能扛过偶发错误，却会加重真正的故障。',
    ),
    run: { question: 'retries' },
    step: ['retries', 2],
  },
  {
    id: 'retry-chain',
    follows: 'retry-load',
    kind: 'choose',
    spot: bilingual('Retries along a chain', '调用链上的重试'),
    ask: bilingual(
      'Gateway, orders and stock each make up to 3 attempts, and the database below them is down. How many queries can one request cause?',
      '网关、订单、库存三层各自最多尝试 3 次，最底下的数据库挂了。一个请求最多会产生多少次查询？',
    ),
    right: [bilingual('27', '27 次')],
    wrong: [bilingual('9', '9 次'), bilingual('12', '12 次')],
    why: bilingual(
      'This run shows one layer tripling the load. Layers multiply: 3 × 3 × 3. Retry at one layer, within a budget.',
      '演示里是一层重试，流量接近三倍。多层是相乘的：3 × 3 × 3。所以只在一层重试，并设置重试预算。',
    ),
    run: { question: 'retries' },
    step: ['chain', 4],
  },
];
