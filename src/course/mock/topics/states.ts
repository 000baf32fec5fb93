import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const STATES: readonly Item[] = [
  {
    id: 'state-cycle',
    round: 'machine',
    kind: 'order',
    spot: bilingual('The three states', '三种状态的流转'),
    ask: bilingual(
      'Take me through the states, from a healthy day to an outage and back.',
      '熔断器的状态是怎么流转的？从正常到故障，再到恢复，按顺序说说。',
    ),
    right: [
      bilingual('Calls pass, and results are counted', '正常放行，统计结果'),
      bilingual('The failure rate reaches the threshold', '失败率达到阈值'),
      bilingual('Every call is rejected for a while', '一段时间内拒绝所有请求'),
      bilingual('A few probes are let through', '放行少量探测请求'),
      bilingual('The counts are cleared, and all calls pass', '清空统计，全部放行'),
    ],
    wrong: [],
    why: bilingual(
      'Count in CLOSED, reject in OPEN, probe in HALF_OPEN. If the probes fail, it goes back to OPEN for a new wait.',
      'CLOSED 统计，OPEN 拒绝，HALF_OPEN 探测。探测不通过，就回到 OPEN 重新冷却。',
    ),
    run: { question: 'open-for-ever' },
    step: ['three-states', 4],
  },
  {
    id: 'idle-after-wait',
    follows: 'state-cycle',
    kind: 'predict',
    spot: bilingual('What ends the wait', '冷却结束后由谁触发半开'),
    ask: bilingual(
      'A Resilience4j-style breaker with no timer is OPEN. Its wait of 5 s ran out a while ago, and no call has come since. What state does it hold?',
      '一个没有定时器的熔断器（Resilience4j 默认如此）处于 OPEN。5 s 的冷却早已结束，但一直没有新请求。它现在是什么状态？',
    ),
    right: [
      {
        ...bilingual('Still OPEN, until a call comes', '还是 OPEN，等请求来了才变'),
        facts: { state: 'OPEN' },
      },
    ],
    wrong: [
      {
        ...bilingual('HALF_OPEN, sending its own probes', 'HALF_OPEN，正在主动探测'),
        facts: { state: 'HALF_OPEN' },
      },
      {
        ...bilingual('CLOSED, since nothing has failed', 'CLOSED，因为没有新的失败'),
        facts: { state: 'CLOSED' },
      },
    ],
    why: bilingual(
      'The first call after the wait makes the move, and is the first probe. A breaker never sends calls of its own.',
      '冷却结束后的第一个请求触发切换，它自己就是探测请求。熔断器不会主动发请求。',
    ),
    run: { question: 'half-open-by-itself' },
    step: ['three-states', 4],
  },
  {
    id: 'racing-threads',
    follows: 'idle-after-wait',
    kind: 'choose',
    spot: bilingual('Thread-safe transitions', '状态切换的线程安全'),
    ask: bilingual(
      'Two threads see the threshold crossed at the same moment. Each reads the state, checks for CLOSED and writes OPEN. How do you make that safe?',
      '两个线程同时发现失败率到了阈值，各自读状态、判断是 CLOSED、再写入 OPEN。怎么保证线程安全？',
    ),
    right: [bilingual('Compare-and-set, so that only one wins', '用 CAS，只让一个线程切换成功')],
    wrong: [
      bilingual('Make each read and each write atomic', '让读和写各自都是原子操作'),
      bilingual('No need: both write the very same value', '不用管，两个线程写的是同一个值'),
    ],
    why: bilingual(
      'The check and the write must be one step, by CAS or a lock. Otherwise it opens twice: two events, and the wait starts again.',
      '判断和写入必须是一步，用 CAS 或加锁都行。否则会熔断两次：事件发两遍，冷却时间也被重置。',
    ),
    run: {
      setup: { race: 'transition', strategy: 'checkThenSet', threads: 2 },
      schedule: [0, 1, 0, 1, 0, 0, 1, 1],
    },
    step: ['cas-race', 3],
  },
  {
    id: 'half-open-admits',
    round: 'machine',
    kind: 'choose',
    spot: bilingual('What half-open lets through', '半开时放多少请求'),
    ask: bilingual(
      'The breaker has opened. How does it find out that the service is back?',
      '熔断之后，它怎么知道下游恢复了？',
    ),
    right: [bilingual('After a wait it admits a few real calls', '冷却后放少量真实请求过去')],
    wrong: [
      bilingual('It polls the service’s health endpoint', '定时调用下游的健康检查接口'),
      bilingual('After a wait it admits half of the traffic', '冷却后放一半的流量过去'),
    ],
    why: bilingual(
      'HALF_OPEN hands out a fixed number of permits to real calls and rejects the rest. Their results decide.',
      'HALF_OPEN 只给真实请求发固定数量的名额，其余照样拒绝，再根据探测结果决定下一步。',
    ),
    run: { question: 'probe-permits' },
    step: ['half-open', 1],
  },
  {
    id: 'no-ramp',
    follows: 'half-open-admits',
    kind: 'choose',
    spot: bilingual('How traffic comes back', '流量是怎么放回来的'),
    ask: bilingual(
      'The probes have passed. Does a three-state breaker bring the traffic back gradually?',
      '探测通过后，三态熔断器是慢慢把流量放回来的吗？',
    ),
    right: [bilingual('No: it closes, and everything passes at once', '不是，关闭后立刻全部放行')],
    wrong: [
      bilingual('Yes: a tenth, then half, then everything', '是，按一成、五成、全量逐步增加'),
      bilingual('Yes: the permits double each round', '是，名额每轮翻一倍'),
    ],
    why: bilingual(
      'There are only two steps: N probes, then everything. A ramp has to come from somewhere else.',
      '只有两步：先放 N 个探测，然后全量。想要爬坡，得另外做。',
    ),
    run: { question: 'traffic-returns' },
    step: ['half-open', 5],
  },
  {
    id: 'stop-flapping',
    follows: 'no-ramp',
    kind: 'choose',
    spot: bilingual('Flapping after recovery', '恢复后反复熔断'),
    ask: bilingual(
      'A service has restarted and is still weak. Its probes pass, the breaker closes, and seconds later it opens again, over and over. What helps?',
      '下游刚重启，还很虚弱。探测能通过，可熔断器一关闭，几秒后又打开，反反复复。怎么解决？',
    ),
    right: [bilingual('Limit the rate, and raise it in steps', '加限流，再分档调高')],
    wrong: [
      bilingual('Shorten the wait, to recover sooner', '缩短冷却时间，尽快恢复'),
      bilingual('Retry the calls that fail after closing', '对关闭后失败的请求做重试'),
    ],
    why: bilingual(
      'Full traffic is what knocks it over. A shorter wait only does that more often, and retries add to the load.',
      '把它打挂的是全量流量。缩短冷却只会让它挂得更频繁，重试则是火上浇油。',
    ),
    run: { question: 'flapping' },
    step: ['half-open', 5],
  },
  {
    id: 'hung-probes',
    follows: 'half-open-admits',
    kind: 'predict',
    spot: bilingual('Probes that never return', '探测请求不返回'),
    ask: bilingual(
      'All 3 probes hang. There is no timeout and no half-open deadline. Then the service recovers. Where does the breaker end up?',
      '3 个探测请求全都卡住了，没有设超时，也没有半开时限。之后下游恢复了，熔断器最终是什么状态？',
    ),
    right: [
      {
        ...bilingual('HALF_OPEN, rejecting every call', '停在 HALF_OPEN，拒绝所有请求'),
        facts: { state: 'HALF_OPEN', permitsLeft: 0 },
      },
    ],
    wrong: [
      { ...bilingual('OPEN, for another wait', '回到 OPEN，重新冷却'), facts: { state: 'OPEN' } },
      {
        ...bilingual('CLOSED, after some new probes pass', '新的探测通过，回到 CLOSED'),
        facts: { state: 'CLOSED' },
      },
    ],
    why: bilingual(
      'The hung probes hold every permit and give no verdict. Put a timeout on every call.',
      '卡住的探测占光了名额，又迟迟没有结果。所以每个调用都要设超时。',
    ),
    run: { question: 'stuck-half-open' },
    step: ['timeouts', 1],
  },
  {
    id: 'one-bad-probe',
    follows: 'hung-probes',
    stack: 'java',
    kind: 'predict',
    spot: bilingual('How probes are judged', '探测结果怎么判'),
    ask: bilingual(
      'Resilience4j has 3 permits and a threshold of 50%. The first probe has just failed. What is its state?',
      'Resilience4j 配了 3 个探测名额，阈值 50%。第一个探测刚刚失败，现在是什么状态？',
    ),
    right: [
      {
        ...bilingual('HALF_OPEN: it waits for the other two', 'HALF_OPEN，等另外两个结果'),
        facts: { state: 'HALF_OPEN' },
      },
    ],
    wrong: [
      {
        ...bilingual('OPEN: one failed probe is enough', 'OPEN，失败一个就重新熔断'),
        facts: { state: 'OPEN' },
      },
      {
        ...bilingual('CLOSED: one in three is under 50%', 'CLOSED，三分之一没到阈值'),
        facts: { state: 'CLOSED' },
      },
    ],
    why: bilingual(
      'It judges the probes’ rate once they are in. It is Sentinel’s error rules, with their single probe, that reopen at once.',
      '它要等探测结果够数，再看失败率。失败一个就重新熔断的，是 Sentinel 的异常规则，它只有一个探测请求。',
    ),
    run: { question: 'one-failed-probe' },
    step: ['half-open', 2],
  },
];
