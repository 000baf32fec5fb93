import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const PURPOSE: readonly Item[] = [
  {
    id: 'what-for',
    round: 'why',
    kind: 'choose',
    spot: bilingual('What a breaker is for', '熔断解决什么问题'),
    ask: bilingual(
      'Let’s start simply. What problem does a circuit breaker solve?',
      '先聊聊基础。熔断器是用来解决什么问题的？',
    ),
    right: [
      bilingual('A sick dependency uses up its caller’s threads', '下游出故障，把调用方的线程耗尽'),
    ],
    wrong: [
      bilingual(
        'More requests arrive than the service can handle',
        '入口流量太大，超过了服务的处理能力',
      ),
      bilingual('A call fails once and needs another try', '调用偶尔失败，需要自动再试'),
    ],
    why: bilingual(
      'It stops a cascade. Too much traffic is the rate limiter’s job, and a single blip is the retry’s.',
      '熔断防的是雪崩。流量太大归限流管，偶发失败归重试管。',
    ),
    run: { question: 'why-a-breaker', proof: 1 },
    step: ['why', 2],
  },
  {
    id: 'slow-neighbour',
    follows: 'what-for',
    kind: 'predict',
    spot: bilingual('How a cascade spreads', '雪崩是怎么扩散的'),
    ask: bilingual(
      'Recommendations and checkout share 12 threads, with no guards. Recommendations get 4 calls a second and start taking 20 s each, without errors. What happens to checkout?',
      '推荐和结算共用 12 个线程，没有任何保护。推荐每秒 4 个请求，耗时突然涨到 20 s，但不报错。结算会怎样？',
    ),
    right: [
      {
        ...bilingual('It fails for want of a thread', '拿不到线程，开始失败'),
        facts: { busyThreads: 12, neighbour: { rejectedByThreads: 9 } },
      },
    ],
    wrong: [
      {
        ...bilingual('Nothing: its own service is healthy', '不受影响，结算服务是好的'),
        facts: { neighbour: { errors: 0 } },
      },
      {
        ...bilingual('Its service starts to throw errors', '结算服务自己开始报错'),
        facts: { neighbour: { rejectedByThreads: 0 } },
      },
    ],
    why: bilingual(
      'Slow calls hold every thread within 3 s. A healthy endpoint then has none to run on.',
      '慢调用 3 s 就占满了所有线程，健康的接口也没有线程可用。',
    ),
    run: { question: 'why-a-breaker' },
    step: ['why', 2],
  },
  {
    id: 'timeout-alone',
    follows: 'what-for',
    level: 'senior',
    kind: 'predict',
    spot: bilingual('Why a timeout is not enough', '为什么光有超时不够'),
    ask: bilingual(
      'Why not just a timeout? Say it is 2 s, there are 12 threads and no breaker, and a hung service gets 4 calls a second. How many threads are waiting on it a little later?',
      '只设超时不行吗？假设超时 2 s，有 12 个线程，没有熔断，下游卡死，每秒 4 个请求。过一会儿，有多少线程在等它？',
    ),
    right: [
      { ...bilingual('About 8, all the time', '一直是 8 个左右'), facts: { busyThreads: 8 } },
    ],
    wrong: [
      {
        ...bilingual('None, once the first calls time out', '第一批超时之后就没有了'),
        facts: { busyThreads: 0 },
      },
      { ...bilingual('Every thread in the pool', '整个线程池都在等'), facts: { busyThreads: 12 } },
    ],
    why: bilingual(
      'Threads = calls a second × seconds a call: 4 × 2. A timeout ends one call, and the next waits just as long.',
      '线程数 = QPS × 耗时，也就是 4 × 2。超时只结束当前这一次，下一次还要等同样久。',
    ),
    run: { question: 'timeout-is-enough' },
    step: ['timeouts', 4],
  },
  {
    id: 'three-tools',
    round: 'why',
    kind: 'pick',
    spot: bilingual('Breaking, limiting and degrading', '熔断、限流、降级的区别'),
    ask: bilingual(
      'Tell me about circuit breaking, rate limiting and degrading. Which of these belong in your answer?',
      '说说熔断、限流和降级。下面哪些说法是对的？',
    ),
    right: [
      bilingual('A limiter goes by how many requests arrive', '限流看的是请求量'),
      bilingual('A breaker goes by the dependency’s health', '熔断看的是下游是否健康'),
      bilingual('A fallback answers when a call is rejected', '请求被拦下后，由降级来兜底'),
    ],
    wrong: [
      bilingual('A breaker opens when traffic passes a limit', 'QPS 超过阈值就会熔断'),
      bilingual('With a limiter, a breaker is not needed', '有了限流就不需要熔断'),
    ],
    why: bilingual(
      'The limiter guards the way in, by volume. The breaker guards the way out, by health. Neither does the other’s job.',
      '限流管入口，看流量；熔断管出口，看健康状况。谁也替代不了谁。',
    ),
    run: { question: 'break-degrade-limit' },
    step: ['rate-limit', 6],
  },
  {
    id: 'limiter-in-outage',
    follows: 'three-tools',
    kind: 'choose',
    spot: bilingual('What a limiter cannot see', '限流管不了什么'),
    ask: bilingual(
      'The limit is 5 calls a second and 3 are arriving. Then the dependency goes down. What does the rate limiter do?',
      '限流阈值是每秒 5 个，实际每秒来 3 个。这时下游挂了，限流器会怎么做？',
    ),
    right: [bilingual('It goes on passing every one of them', '照样把所有请求都放过去')],
    wrong: [
      bilingual('It lowers its limit as errors rise', '随着错误增多，调低阈值'),
      bilingual('It rejects them until recovery', '拒绝请求，直到下游恢复'),
    ],
    why: bilingual(
      'A plain limiter never looks at results. Under its limit, only a breaker keeps calls from a dead service.',
      '普通的限流器不看调用结果。没到阈值时，只有熔断器能把请求拦下来。',
    ),
    run: { question: 'break-degrade-limit', proof: 1 },
    step: ['rate-limit', 3],
  },
  {
    id: 'cascade-order',
    round: 'why',
    kind: 'order',
    spot: bilingual('The stages of a cascade', '雪崩的过程'),
    ask: bilingual(
      'Walk me through a cascading failure. How does one service take down another?',
      '讲讲服务雪崩是怎么发生的：一个服务怎么拖垮另一个？',
    ),
    right: [
      bilingual('A dependency turns slow', '某个下游变慢'),
      bilingual('Calls to it pile up, each holding a thread', '调用堆积，每个都占着线程'),
      bilingual('The caller’s pool runs out', '调用方的线程池耗尽'),
      bilingual('Unrelated endpoints fail too', '不相关的接口也开始失败'),
    ],
    wrong: [],
    why: bilingual(
      'It spreads through the threads that the endpoints share. That is why slow is worse than down.',
      '故障是通过共用的线程扩散的，所以“慢”比“挂”更危险。',
    ),
    run: { question: 'why-a-breaker' },
    step: ['why', 2],
  },
  {
    id: 'after-opening',
    follows: 'cascade-order',
    kind: 'choose',
    spot: bilingual('What a breaker leaves undone', '熔断之后还要做什么'),
    ask: bilingual(
      'The breaker has opened, and your latency is back to normal. Is the incident over?',
      '熔断器打开了，接口耗时也恢复正常了。故障算处理完了吗？',
    ),
    right: [bilingual('No: somebody still has to mend the dependency', '没有，下游还得有人去修')],
    wrong: [
      bilingual(
        'Yes: with the load gone, the dependency always recovers',
        '算，没了流量，下游一定会自己恢复',
      ),
      bilingual('No: somebody has to close the breaker', '没有，还得手动关闭熔断器'),
    ],
    why: bilingual(
      'It limits the damage and repairs nothing. It closes by itself, but only once the cause is gone, so opening should raise an alert.',
      '熔断只管止损，不管修复。它会自动恢复，但前提是根因已经解决，所以一熔断就该告警。',
    ),
    run: { question: 'repairs-nothing' },
    step: ['why', 4],
  },
];
