import { isOver, type RaceSetup, type RaceState } from '../../../analysis/cas-race';
import { countOrders } from '../../../analysis/cas-race-orders';
import { formatNumber } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { LessonDraft } from '../lesson';

const [A, B, C] = [0, 1, 2];
const naive: RaceSetup = { race: 'transition', strategy: 'checkThenSet', threads: 2 };
const atomic: RaceSetup = { ...naive, strategy: 'compareAndSet' };
const BOTH_CHECKED = [A, B, A, B];
const ALL_CHECKED = [A, B, C, A, B, C];

function hasOneWinnerInEveryOrder(setup: RaceSetup): boolean {
  const { total, byWinners } = countOrders(setup);
  return byWinners[1] === total;
}

/** Whether a thread read the value after it had changed, and so cannot win. */
function hasReadTooLate({ setup, threads }: RaceState): boolean {
  const taken = setup.race === 'transition' ? 'OPEN' : 0;
  return threads.some(({ seen }) => seen === taken);
}

export const lesson: LessonDraft = {
  steps: [
    {
      kind: 'race',
      title: bilingual('Two threads, one breaker', '两个线程，一个熔断器'),
      text: bilingual(
        'No background thread watches the failure rate: whichever request thread records a result also judges it. Threads A and B have both just seen the threshold crossed. Each copies the shared state into its own `seen`, checks the copy, and sets OPEN.',
        '失败率不是由后台线程盯着的：哪个业务线程记录结果，就由哪个线程顺手做判断。现在 A、B 同时发现失败率到了阈值。它们各自把共享状态读进局部变量 `seen`，判断之后再写入 OPEN。',
      ),
      setup: naive,
      from: [],
      to: [A, A, A, A, B, B],
      predict: {
        question: bilingual(
          'A runs to the end, then B. How many times does it open?',
          '如果 A 全部执行完才轮到 B，会熔断几次？',
        ),
        options: [
          {
            label: bilingual('Once', '一次'),
            when: ({ winners }) => winners.length === 1,
            reply: bilingual(
              'B reads OPEN and returns. This is the order that a unit test sees, so the code looks right.',
              'B 读到的已经是 OPEN，直接返回。单元测试里跑的往往就是这个顺序，所以代码看起来没毛病。',
            ),
          },
          {
            label: bilingual('Twice', '两次'),
            when: ({ winners }) => winners.length === 2,
            reply: bilingual(
              'Not in this order: A has written before B reads.',
              '这个顺序下不会：B 去读的时候，A 已经写完了。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      kind: 'race',
      title: bilingual('You are the scheduler', '你来当调度器'),
      text: bilingual(
        'A thread can be paused between any two lines. Press a thread to run its next line, in any order that you like.',
        '线程可能在任意两行之间被切走。点哪个线程，它就执行下一行，顺序由你定。',
      ),
      setup: naive,
      from: [],
      to: [],
      task: {
        goal: bilingual('Make the breaker open twice.', '让熔断被触发两次。'),
        isDone: ({ winners }) => winners.length > 1,
        misses: [
          {
            when: hasReadTooLate,
            reply: bilingual(
              'One thread wrote OPEN before the other read, so the second has nothing to do. Start over, and let both read first.',
              '一个线程写入 OPEN 之后，另一个才去读，它自然什么都不会做。重来一次，让两个线程都先读。',
            ),
          },
        ],
        solution: [...BOTH_CHECKED, A, A, B, B],
        done: bilingual(
          'Both read CLOSED before either wrote. The wait started over, and listeners would hear of it twice. `volatile` would not help: each read was fresh when it was made.',
          '两个线程都赶在对方写入之前读到了 CLOSED。于是冷却时间被重置，状态变更事件也会发两遍。加 `volatile` 没用：它只保证可见性，不保证“先判断再写入”的原子性。',
        ),
      },
    },
    {
      kind: 'race',
      title: bilingual('Change one line', '只改一行'),
      text: bilingual(
        '`compareAndSet(seen, OPEN)` writes only if the state is still what the thread saw, and the CPU does both in one step. Here is the same bad order: both threads have read CLOSED and passed the check.',
        '`compareAndSet(seen, OPEN)` 的意思是：状态还是我看到的那个值，才写入。比较和写入由 CPU 一步完成。还是刚才那个倒霉的顺序：两个线程都读到 CLOSED，也都通过了判断。',
      ),
      setup: atomic,
      from: BOTH_CHECKED,
      to: [...BOTH_CHECKED, A, A, B],
      facts: () => ({ orders: formatNumber(countOrders(atomic).total) }),
      claims: () => ({ 'every order has one winner': hasOneWinnerInEveryOrder(atomic) }),
      predict: {
        question: bilingual('A swaps first. What happens to B?', 'A 先执行 CAS，B 会怎样？'),
        options: [
          {
            label: bilingual('It opens the breaker a second time', '再触发一次熔断'),
            when: ({ winners }) => winners.includes(B),
            reply: bilingual(
              'Its copy says CLOSED, but the swap compares with the real state.',
              '它的副本是 CLOSED 没错，但 CAS 比较的是真实的状态。',
            ),
          },
          {
            label: bilingual('It waits, then tries again', '等一等，再重试'),
            when: ({ threads }) => !['won', 'lost'].includes(threads[B].at),
            reply: bilingual(
              'This code has no lock to wait for, and nothing left to do: it is open already.',
              '这段代码没有锁可等，也没必要重试：它想做的事，A 已经做完了。',
            ),
          },
          {
            label: bilingual('Its swap fails, and it returns', 'CAS 失败，直接返回'),
            when: ({ threads }) => threads[B].at === 'lost',
            reply: bilingual(
              'It expects CLOSED and finds OPEN. All {orders} possible orders have exactly one winner, and the loser does not wait.',
              '它期望 CLOSED，实际却是 OPEN。全部 {orders} 种执行顺序都恰好只有一个赢家，输的线程也不用等待。',
            ),
          },
        ],
      },
    },
    {
      kind: 'race',
      title: bilingual('The last permit', '最后一个探测名额'),
      text: bilingual(
        'HALF_OPEN has the same race. One {probe:probe} permit is left and three requests arrive together. This code reads the counter, checks it, and writes it back one lower.',
        'HALF_OPEN 里也有同样的竞争。{probe:探测}名额只剩一个，三个请求同时到达。这段代码先读计数器，判断之后再减一写回。',
      ),
      setup: { race: 'permit', strategy: 'checkThenSet', threads: 3 },
      from: [],
      to: [],
      task: {
        goal: bilingual('Get all three through on one permit.', '用一个名额，把三个请求都放过去。'),
        isDone: ({ winners, setup }) => winners.length === setup.threads,
        misses: [
          {
            when: hasReadTooLate,
            reply: bilingual(
              'A thread read the counter after it was lowered, and found no permit. Start over, and let all three read first.',
              '有线程在计数器减一之后才去读，发现名额没了。重来一次，让三个线程都先读。',
            ),
          },
        ],
        solution: [...ALL_CHECKED, A, B, C, A, B, C],
        done: bilingual(
          'The counter ends at zero as if all were well. Under real load, these extra probes hit a service that has barely recovered.',
          '计数器最后是零，看上去一切正常。可在高并发下，多出来的探测会全部打到刚缓过来的下游上。',
        ),
      },
    },
    {
      kind: 'race',
      title: bilingual('Try to break it now', '再来试试'),
      text: bilingual(
        'The counter is now an `AtomicInteger`, and all three threads have passed the check. A loser starts over this time, because there might be another permit.',
        '把计数器换成 `AtomicInteger`，三个线程都已经通过了判断。这一次，CAS 失败的线程要回到开头重试，因为说不定还有名额。',
      ),
      setup: { race: 'permit', strategy: 'compareAndSet', threads: 3 },
      from: ALL_CHECKED,
      to: ALL_CHECKED,
      claims: ({ setup }) => ({ 'every order has one winner': hasOneWinnerInEveryOrder(setup) }),
      task: {
        goal: bilingual(
          'Run every thread to its end, in any order.',
          '按任意顺序，让所有线程执行完。',
        ),
        isDone: isOver,
        solution: [...ALL_CHECKED, B, A, C, B, A, A, C, C],
        done: bilingual(
          'One {probe:probe}, whatever the order. The losers read again, find no permit and are {rejected:rejected}.',
          '不管什么顺序，都只有一个{probe:探测请求}。失败的线程重新读取，发现名额没了，于是被{rejected:拒绝}。',
        ),
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      kind: 'reading',
      title: bilingual('In the real code', '源码里是怎么写的'),
      text: bilingual(
        'Resilience4j’s `CircuitBreakerStateMachine` keeps one state object in an `AtomicReference`. Each state has a flag of its own, and the thread that wins the swap on that flag makes the transition. This is the outline, much shortened.',
        'Resilience4j 的 `CircuitBreakerStateMachine` 用 `AtomicReference` 保存当前的状态对象。每个状态对象自带一个标志位，谁 CAS 成功，谁来切换状态。这里是简化后的骨架。',
      ),
      code: [
        'AtomicReference<CircuitBreakerState> state;',
        '',
        '// ClosedState',
        'if (isClosed.compareAndSet(true, false)) {',
        '  transitionToOpenState();',
        '}',
        '',
        '// HalfOpenState',
        'AtomicInteger permittedNumberOfCalls;',
      ].join('\n'),
      note: {
        usually: bilingual('Resilience4j is lock-free.', 'Resilience4j 是无锁的。'),
        precisely: bilingual(
          'CAS picks the winner, but going from OPEN to HALF_OPEN also takes a `ReentrantLock`. By default, so does every write to the window. No lock is held during your call.',
          '由谁切换靠 CAS 决定，但从 OPEN 到 HALF_OPEN 还要加 `ReentrantLock`，默认情况下每次写窗口也要加锁。业务调用本身不在锁里执行。',
        ),
      },
      sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.countWindow, RESILIENCE4J.config],
    },
  ],
  sayIt: bilingual(
    'Many threads can see the threshold crossed at once, so a plain check-then-set would open the breaker twice and restart the wait. Resilience4j keeps the state in an `AtomicReference` and guards each transition with compare-and-set: one thread wins, and the others change nothing. Probe permits are an `AtomicInteger`, but it is not lock-free: short locks guard the move to HALF_OPEN and, by default, the window.',
    '多个线程可能同时发现失败率到了阈值，如果只是先判断再赋值，就会重复熔断，冷却时间也被重置。Resilience4j 把状态放在 `AtomicReference` 里，用 CAS 保证只有一个线程完成切换，其他线程不会重复切换。探测名额用的是 `AtomicInteger`，但它并非完全无锁：切到 HALF_OPEN 要短暂加锁，默认写窗口也要。',
  ),
  hook: bilingual(
    'Everyone may see it. Only one gets to flip it.',
    '人人都能看见，只有一个能拉闸。',
  ),
};
