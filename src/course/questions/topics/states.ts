import { bilingual } from '../../../i18n/text';
import { breakerDraft, send, sendPattern } from '../../../scenario/draft';
import { smallBreaker } from '../../../scenario/presets/building-blocks';
import { HYSTRIX } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { Question } from '../question';
import { afterCall, byHand, outage, withTraffic } from '../runs';

const ALL_EDGES = withTraffic(smallBreaker(), outage(2000, 12_000));

export const STATES: readonly Question[] = [
  {
    id: 'three-states',
    rank: 'must',
    keywords:
      'state machine, transitions, how it works, closed open half-open, 三种状态 状态机 状态转换 工作原理',
    lesson: 'three-states',
    text: bilingual(
      {
        ask: 'What are the states, and what moves it between them?',
        short:
          'CLOSED passes calls and counts them; too many failures make it OPEN. OPEN rejects; after a wait it is HALF_OPEN. There a few probes decide: back to CLOSED, or OPEN again.',
        deeper:
          'Three states and four edges: count, reject, probe, then recover or reject again. The edge that people forget is HALF_OPEN back to OPEN, which starts a whole new wait. In Resilience4j a rejected call gets `CallNotPermittedException` and never touches the network.',
      },
      {
        ask: '熔断器有哪几个状态？怎么流转？',
        short:
          '关闭（CLOSED，放行）时正常调用并统计，失败率到阈值就打开（OPEN，熔断中），直接拒绝请求。冷却时间过后进入半开（HALF_OPEN），放少量探测请求：通过就恢复，不通过就再次熔断。',
        deeper:
          '三种状态、四种转换，记住“统计、拒绝、探测、恢复或再拒绝”。最容易漏的是从 HALF_OPEN 退回 OPEN，冷却时间要重新计算。Resilience4j 里被拒绝的调用直接抛 `CallNotPermittedException`，不会发出网络请求。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine],
    proofs: [
      {
        run: ALL_EDGES,
        from: 1000,
        at: 18_000,
        parts: ['flow', 'machine', 'gate'],
        highlight: 'timeline',
        facts: { path: ['CLOSED', 'OPEN', 'HALF_OPEN', 'OPEN', 'HALF_OPEN', 'CLOSED'] },
        look: bilingual(
          'The band on the timeline has all four edges: it opened, probed too early and opened again, then probed and closed.',
          '看时间轴上的色带，四种转换都出现了：先熔断，第一轮探测没通过、再次熔断，第二轮探测通过后恢复。',
        ),
      },
    ],
  },
  {
    id: 'closed-has-failures',
    rank: 'common',
    kind: 'mistake',
    lesson: 'three-states',
    text: bilingual(
      {
        ask: 'CLOSED means that nothing is failing.',
        short:
          'CLOSED only means that calls go through. They can fail all day, as long as the rate stays under the threshold.',
        deeper:
          'The names come from electrical circuits: a closed one conducts. With a 50% threshold and a large window, a service that fails one call in three rarely opens the breaker, and every one of those errors reaches your code. You still need error handling and an alert on the rate itself.',
      },
      {
        ask: 'CLOSED 说明调用都是成功的。',
        short: 'CLOSED 只表示放行。只要失败率没到阈值，调用可以一直有失败。',
        deeper:
          '名字来自电路：开关闭合才通电，所以“关闭”不是停用，而是放行。阈值 50%、窗口够大时，每三次调用错一次的服务很难触发熔断，这些异常全都会抛给你的代码。异常处理和失败率告警照样要做。',
      },
    ),
    proofs: [
      {
        run: byHand('SSFSSFSSFSSF'),
        from: 6000,
        at: afterCall(12),
        highlight: 'gate',
        facts: { path: ['CLOSED'], calls: 10, failedCalls: 4, rate: 40 },
        look: bilingual(
          '4 of the last 10 calls failed. 40% is under 50%, so it is still CLOSED.',
          '最近 10 次调用失败了 4 次。40% 没到 50%，所以仍是 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'open-for-ever',
    rank: 'common',
    keywords:
      'how long, cooldown, reset timeout, sleep window, recovery, 熔断时长 多久恢复 自动恢复',
    lesson: 'three-states',
    text: bilingual(
      {
        ask: 'Does it stay OPEN for ever?',
        short:
          'No. OPEN is a wait. When the wait is over it lets probes through, and it closes by itself if they pass.',
        deeper:
          'Set `waitDurationInOpenState` near the time that the service takes to recover. Too short, and you keep poking a sick service; too long, and you reject calls that would have worked. If you cannot know, use exponential backoff: each failed round of probes lengthens the next wait.',
      },
      {
        ask: '熔断之后会一直保持 OPEN 吗？',
        short: '不会。OPEN 只是一段冷却时间，到期后放探测请求，探测通过就自动恢复，不用人工介入。',
        deeper:
          '`waitDurationInOpenState` 应该接近下游恢复所需的时间。太短，会反复打扰还没缓过来的下游；太长，下游好了还在白白拒绝请求。拿不准就用指数退避：每探测失败一轮，下一次冷却就更长。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.intervals],
    proofs: [
      {
        run: withTraffic(smallBreaker(), outage(2000, 7000)),
        from: 3000,
        at: 11_950,
        parts: ['flow', 'machine', 'gate'],
        highlight: 'machine',
        facts: { path: ['CLOSED', 'OPEN', 'HALF_OPEN', 'CLOSED'] },
        look: bilingual(
          'It waited 5 s in OPEN, sent 3 probes and is CLOSED again. Nobody touched the breaker.',
          '在 OPEN 冷却 5 s，放了 3 个探测请求，就回到了 CLOSED。全程没有人动过熔断器。',
        ),
      },
    ],
  },
  {
    id: 'six-states',
    rank: 'bonus',
    keywords: 'force it open, reset manually, 手动熔断 强制打开',
    kind: 'usual',
    lesson: 'hystrix',
    text: bilingual(
      {
        ask: 'Every breaker has three states.',
        short:
          'Three is the pattern, so say that first. Then add: Resilience4j has six, and the last Hystrix release has only two, plus a trial call.',
        deeper:
          'The extra three are for operators. FORCED_OPEN rejects everything, DISABLED passes everything and counts nothing, and METRICS_ONLY counts but never opens, which is a safe way to try new settings. Hystrix 1.5.18 stays OPEN while it lets one call through per sleep window, and a success closes it.',
      },
      {
        ask: '熔断器都是三个状态。',
        short:
          '作为模式是三个，先这么答。再补一句：Resilience4j 其实有六个；Hystrix 最后一个版本只有两个，外加一次试探调用。',
        deeper:
          '多出的三个是给运维用的：FORCED_OPEN 全部拒绝；DISABLED 全部放行且不统计；METRICS_ONLY 只统计不熔断，适合上线前观察新参数。Hystrix 1.5.18 在 OPEN 状态下每个休眠窗口放一个请求，成功就直接恢复。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, HYSTRIX.breaker],
    proofs: [
      {
        label: bilingual('Resilience4j', 'Resilience4j'),
        run: byHand('FFFFFF', smallBreaker(), [
          { type: 'operate', at: 0, dependency: 0, to: 'METRICS_ONLY' },
        ]),
        at: afterCall(6),
        parts: ['flow', 'machine', 'window'],
        facts: { state: 'METRICS_ONLY', openings: 0, calls: 6, failedCalls: 6 },
        look: bilingual(
          'In METRICS_ONLY, 6 calls out of 6 have failed and it still passes everything.',
          '处于 METRICS_ONLY：6 次调用全部失败，仍然全部放行。',
        ),
      },
      {
        label: bilingual('Hystrix', 'Hystrix'),
        run: byHand('FFFFFF', breakerDraft('hystrix', { requestVolumeThreshold: 5 }), [
          ...sendPattern(8000, 2000, 'SS'),
          send(12_000, 'success'),
        ]),
        from: 5000,
        at: afterCall(12),
        parts: ['flow', 'machine', 'window'],
        highlight: 'machine',
        facts: { path: ['CLOSED', 'OPEN', 'CLOSED'], succeeded: 1 },
        look: bilingual(
          'One trial call succeeded, and it went straight from OPEN to CLOSED. There is no state in between.',
          '一次试探调用成功，就从 OPEN 直接回到 CLOSED，中间没有别的状态。',
        ),
      },
    ],
  },
  {
    id: 'thread-safety',
    rank: 'common',
    keywords: 'thread-safe, race condition, lock, atomic, 线程安全 并发 竞态 加锁',
    lesson: 'cas-race',
    text: bilingual(
      {
        ask: 'Can concurrent threads corrupt a transition?',
        short:
          'Not with compare-and-set. Many threads may see the threshold crossed, but only the one that wins the CAS makes the transition. The others leave the state alone.',
        deeper:
          'With check-then-set, two threads both read CLOSED and both open it: two events, and the wait starts again. Resilience4j’s `CircuitBreakerStateMachine` keeps the state in an `AtomicReference<CircuitBreakerState>`, and each state object has an atomic flag that only one thread can flip. Probe permits are an `AtomicInteger`, so the last one cannot be taken twice. Do not call it lock-free: the move from OPEN to HALF_OPEN takes a lock, and by default so does every write to the window.',
      },
      {
        ask: '多线程并发时，状态切换会不会出错？',
        short:
          '不会，靠 CAS。可能很多线程同时发现到了阈值，但只有 CAS 成功的那一个去切换状态，其余的不会再动状态。',
        deeper:
          '如果写成“先判断再赋值”，两个线程都读到 CLOSED，就会熔断两次：事件发两遍，冷却时间被重置。Resilience4j 的 `CircuitBreakerStateMachine` 把状态放在 `AtomicReference<CircuitBreakerState>` 里，每个状态对象自带一个 `AtomicBoolean`，只有一个线程能 CAS 成功。探测名额是 `AtomicInteger`，最后一个名额不会被领两次。但别说它是无锁的：OPEN 切到 HALF_OPEN 要加锁，默认情况下每次写窗口也要加锁。',
      },
    ),
    code: `if (isClosed.compareAndSet(true, false)) {
    transitionToOpenState();
}`,
    sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.countWindow, RESILIENCE4J.config],
    proofs: [],
  },
  {
    id: 'implement-one',
    rank: 'must',
    keywords:
      'write one, implement, design, coding round, from scratch, 手写熔断器 手撕 设计一个熔断器 自己实现 代码',
    lesson: 'write-one',
    text: bilingual(
      {
        ask: 'Write a circuit breaker. How would you design it?',
        short:
          'Two methods: allow() before the call and record() after it. Behind them: the state, a ring of the last N results with a running total, the time it opened, and a count of probe permits.',
        deeper:
          'allow() passes when CLOSED, rejects when OPEN until the wait is over, and hands out permits when HALF_OPEN. record() updates the ring and opens once there are enough calls and the rate is reached; for probes, it closes or reopens. Then name the edges: one lock around both methods but never around the call itself, a clock that is passed in, counts cleared at each transition, and a generation number so that a late result is not taken for a probe.',
      },
      {
        ask: '手写一个熔断器，你会怎么设计？',
        short:
          '对外两个方法：调用前 allow()，调用后 record()。内部四样东西：当前状态、存最近 N 次结果的环形数组和失败总数、熔断的时刻、剩余的探测名额。',
        deeper:
          'allow()：CLOSED 放行；OPEN 在冷却结束前拒绝；HALF_OPEN 按名额放行。record()：更新窗口，调用数够了且失败率到阈值就熔断；如果是探测结果，就决定恢复还是再次熔断。再主动讲细节：两个方法用同一把锁，但远程调用不能放在锁里；时钟从外面传入，方便测试；每次切换状态都清空计数；用版本号识别熔断前发出的请求，别把它的结果当成探测结果。',
      },
    ),
    proofs: [],
  },
  {
    id: 'overhead',
    rank: 'bonus',
    keywords:
      'performance, cost, latency added, lock contention, memory, 性能 开销 损耗 锁竞争 内存',
    lesson: 'ring-buffer',
    text: bilingual(
      {
        ask: 'What does a breaker cost on each call?',
        short:
          'Very little beside a network call: a check of the state before it, and an O(1) update of the window after it. It does no I/O.',
        deeper:
          'Memory is one slot for each call of a count window, or each second of a time window. Under very heavy traffic the threads contend for the window, which is guarded by a lock or by atomics. The real costs are in what comes with it: a thread pool’s context switches, and a stack trace or a log line for each rejected call.',
      },
      {
        ask: '熔断器对性能有多大影响？',
        short:
          '和一次网络调用相比很小：调用前判断一下状态，调用后对窗口做一次 O(1) 更新，不涉及 I/O。',
        deeper:
          '内存方面，计数窗口每次调用占一个槽位，时间窗口每秒占一个。并发很高时，线程会争用窗口上的锁或原子变量。真正的开销往往在别处：线程池隔离带来的上下文切换，以及每次拒绝都生成异常栈、打一条日志。',
      },
    ),
    proofs: [],
  },
];
