import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const GO: readonly Item[] = [
  {
    id: 'cheap-goroutines',
    round: 'library',
    stack: 'go',
    kind: 'choose',
    spot: bilingual('Cascades in Go', 'Go 服务的雪崩'),
    ask: bilingual(
      'Goroutines are cheap. Does a Go service still need a breaker?',
      'goroutine 很轻量，Go 服务还需要熔断吗？',
    ),
    right: [
      bilingual(
        'Yes: waiting calls hold connections and memory',
        '需要，等待中的请求占着连接和内存',
      ),
    ],
    wrong: [
      bilingual(
        'No: a blocked goroutine gives up its OS thread',
        '不需要，goroutine 阻塞时会让出线程',
      ),
      bilingual('No: the HTTP client times out by default', '不需要，HTTP 客户端默认就有超时'),
    ],
    why: bilingual(
      'Something always runs out: a connection pool, file descriptors or memory. Read this run’s threads as that pool. And the default client waits for ever.',
      '总有东西会先耗尽：连接池、文件描述符或内存，可以把演示里的线程看成连接池。而且默认的客户端会一直等响应。',
    ),
    run: { question: 'why-a-breaker' },
    step: ['why', 2],
  },
  {
    id: 'go-deadline',
    follows: 'cheap-goroutines',
    stack: 'go',
    kind: 'choose',
    spot: bilingual('Deadlines inside the breaker', '熔断器里的超时控制'),
    ask: bilingual(
      'A guarded HTTP call may hang. How do you make the breaker see it, and leak nothing?',
      '被保护的 HTTP 调用可能卡死。怎样既让熔断器感知到，又不泄漏资源？',
    ),
    right: [bilingual('Give the request a context with a timeout', '给请求传一个带超时的 context')],
    wrong: [
      bilingual(
        'Run it in a goroutine, and select on a timer',
        '另起 goroutine 调用，用 select 等定时器',
      ),
      bilingual('Set the breaker’s own open timeout', '设置熔断器自己的 Timeout'),
    ],
    why: bilingual(
      'The context ends the call itself and returns an error to count. A timer only abandons the goroutine, and the breaker’s timeout is its wait in OPEN.',
      'context 能真正结束调用，并返回错误供统计。定时器只是不再等，goroutine 还在；熔断器的 Timeout 则是 OPEN 的冷却时间。',
    ),
    run: { question: 'stuck-call', proof: 2 },
    step: ['timeouts', 3],
  },
  {
    id: 'go-scope',
    round: 'library',
    stack: 'go',
    kind: 'choose',
    spot: bilingual('One breaker for what', '熔断器的粒度'),
    ask: bilingual(
      'Your Go service calls comments and payments. How many breakers do you create, and when?',
      '你的 Go 服务要调用评论和支付两个下游。熔断器建几个？什么时候建？',
    ),
    right: [bilingual('One for each dependency, at start-up', '每个下游一个，启动时创建')],
    wrong: [
      bilingual(
        'One for the whole HTTP client, at start-up',
        '整个 HTTP 客户端共用一个，启动时创建',
      ),
      bilingual('One for each request, in its handler', '每个请求一个，用时创建'),
    ],
    why: bilingual(
      'A shared breaker lets comments cut off payments. A new one for each request has no history, so it never opens.',
      '共用一个，评论出故障就会把支付也熔断掉。每个请求新建一个，则没有历史数据，永远不会熔断。',
    ),
    run: { question: 'shared-name' },
    step: ['spring-cloud', 2],
  },
  {
    id: 'go-mutex',
    follows: 'go-scope',
    stack: 'go',
    kind: 'order',
    spot: bilingual('Locking around a call', '调用前后怎么加锁'),
    ask: bilingual(
      'Many goroutines share a breaker that has a mutex. What does one guarded call do, in order?',
      '很多 goroutine 共用一个带互斥锁的熔断器。一次受保护的调用，步骤是怎样的？',
    ),
    right: [
      bilingual('Lock, and decide whether to admit it', '加锁，判断是否放行'),
      bilingual('Unlock, having noted the generation', '记下当前版本号，解锁'),
      bilingual('Make the remote call', '发起远程调用'),
      bilingual('Lock again, and record the result', '再次加锁，记录结果'),
    ],
    wrong: [],
    why: bilingual(
      'Never hold the lock during the call. Calls hang, as in this run, and one of them would then block every other goroutine.',
      '远程调用期间绝不能持有锁。调用可能像演示里这样卡住，那样一个请求就会堵住所有 goroutine。',
    ),
    run: { question: 'stuck-call' },
    step: ['write-one', 6],
  },
  {
    id: 'go-atomics',
    follows: 'go-mutex',
    stack: 'go',
    kind: 'choose',
    spot: bilingual('Atomic transitions in Go', 'Go 里的原子状态切换'),
    ask: bilingual(
      'To drop the mutex, a colleague does an atomic Load of the state, checks for CLOSED, then does an atomic Store of OPEN. Is that safe?',
      '为了去掉互斥锁，同事用 atomic 的 Load 读状态，判断是 CLOSED，再用 Store 写入 OPEN。这样安全吗？',
    ),
    right: [bilingual('No: it needs CompareAndSwap', '不安全，要用 CompareAndSwap')],
    wrong: [
      bilingual('Yes: both operations are atomic', '安全，两个操作都是原子的'),
      bilingual('Yes, if the race detector is silent', '安全，只要 race 检测没有报错'),
    ],
    why: bilingual(
      'Two goroutines can both load CLOSED and both open it. That is a logical race, which the detector does not report.',
      '两个 goroutine 可能都读到 CLOSED，于是熔断两次。这是逻辑上的竞态，race 检测发现不了。',
    ),
    run: {
      setup: { race: 'transition', strategy: 'checkThenSet', threads: 2 },
      schedule: [0, 1, 0, 1, 0, 0, 1, 1],
    },
    step: ['cas-race', 3],
  },
];
