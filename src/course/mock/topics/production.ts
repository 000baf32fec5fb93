import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const PRODUCTION: readonly Item[] = [
  {
    id: 'choose-numbers',
    round: 'production',
    level: 'senior',
    kind: 'pick',
    spot: bilingual('Where the settings come from', '参数怎么定'),
    ask: bilingual(
      'How do you choose a breaker’s settings for production?',
      '上生产时，熔断参数你是怎么定的？',
    ),
    right: [
      bilingual('The threshold well above the normal error rate', '阈值明显高于平时的错误率'),
      bilingual('A minimum that quiet hours can reach', '最小调用数在低峰期也凑得够'),
      bilingual('A wait near the usual recovery time', '冷却时间接近下游的恢复时间'),
    ],
    wrong: [
      bilingual('The slow-call limit at the normal median', '慢调用阈值取平时耗时的中位数'),
      bilingual('One set of numbers for every dependency', '所有下游统一用一套参数'),
    ],
    why: bilingual(
      'Each dependency has its own traffic, errors and recovery. At the median, half of a normal day’s calls would be slow.',
      '每个下游的流量、错误率和恢复时间都不一样。慢调用阈值取中位数，平时就有一半调用算慢。',
    ),
    run: { question: 'tuning', proof: 1 },
    step: ['tuning', 6],
  },
  {
    id: 'small-window',
    follows: 'choose-numbers',
    level: 'senior',
    kind: 'predict',
    spot: bilingual('A window that is too small', '窗口太小的后果'),
    ask: bilingual(
      'To react fast, you use a window of 4 calls and 50%. A normal day has 20% errors, at 5 calls a second. What happens in 40 normal seconds?',
      '为了反应快，你把窗口设成 4 次、阈值 50%。平时错误率 20%，每秒 5 个请求。正常运行 40 秒，会怎样？',
    ),
    right: [{ ...bilingual('It opens several times', '误熔断好几次'), facts: { openings: 5 } }],
    wrong: [
      { ...bilingual('It never opens', '一次都不会熔断'), facts: { openings: 0 } },
      {
        ...bilingual('It opens once, at the cold start', '只在冷启动时熔断一次'),
        facts: { openings: 1 },
      },
    ],
    why: bilingual(
      'Two failures in four come often by chance. A small window flaps, and a large one lags.',
      '四次里碰巧失败两次是常事。窗口太小会抖动，太大又反应迟钝。',
    ),
    run: { question: 'tuning' },
    step: ['tuning', 1],
  },
  {
    id: 'when-harmful',
    round: 'production',
    level: 'senior',
    kind: 'choose',
    spot: bilingual('When a breaker does harm', '熔断什么时候帮倒忙'),
    ask: bilingual(
      'Can a breaker make an outage worse? When?',
      '熔断有没有可能让故障更严重？什么情况下会？',
    ),
    right: [
      bilingual('When the service still answers most calls well', '下游大部分请求其实还能成功时'),
    ],
    wrong: [
      bilingual('When the service is completely down', '下游已经彻底不可用时'),
      bilingual('When every call hangs until its timeout ends it', '所有调用都要等到超时才返回时'),
    ],
    why: bilingual(
      'It is all or nothing. On one bad shard or a brownout, opening turns a partial outage into a whole one.',
      '熔断要么全放，要么全拒。只坏了一个分片或一部分请求时，熔断会把局部故障变成整体故障。',
    ),
    run: { question: 'does-harm', proof: 1 },
    step: ['partial-outage', 1],
  },
  {
    id: 'chain-spreads',
    round: 'production',
    level: 'senior',
    kind: 'choose',
    spot: bilingual('A failure along a chain', '故障沿调用链蔓延'),
    ask: bilingual(
      'The database at the end of a call chain turns slow, and no hop has a timeout. Whose threads run out?',
      '调用链末端的数据库变慢了，每一层都没有配超时。谁的线程会被耗尽？',
    ),
    right: [bilingual('Those of every service above it', '它上游的每一层服务')],
    wrong: [
      bilingual('Only those of the service that calls it', '只有直接调用它的那个服务'),
      bilingual('Nobody’s, as no call fails', '谁也不会，因为没报错'),
    ],
    why: bilingual(
      'Each hop holds a thread while it waits, so a service that waits is slow to its own caller.',
      '每一层等待时都占着线程，所以在上游看来，等待中的服务就是慢服务。',
    ),
    run: { question: 'chain-timeouts' },
    step: ['chain', 1],
  },
  {
    id: 'state-shared',
    follows: 'chain-spreads',
    level: 'senior',
    kind: 'choose',
    spot: bilingual('Breakers in a fleet', '多实例下的熔断'),
    ask: bilingual(
      'Your service runs as many instances, and a dependency goes down. When do their breakers open?',
      '你的服务部署了很多个实例，某个下游宕机了。这些实例什么时候熔断？',
    ),
    right: [bilingual('Each when its own calls have failed', '各自攒够失败之后')],
    wrong: [
      bilingual('All together, as the first one opens', '第一个熔断时，全部一起熔断'),
      bilingual('When most of them agree', '多数同意之后'),
    ],
    why: bilingual(
      'The state lives in one process, so a quiet instance opens late or never.',
      '状态只存在于各自的进程里，流量小的实例熔断得晚，甚至一直不熔断。',
    ),
    run: { question: 'shared-state' },
    step: ['fleet', 1],
  },
  {
    id: 'fleet-probes',
    follows: 'when-harmful',
    level: 'senior',
    kind: 'choose',
    spot: bilingual('Many instances, many probes', '多实例下的探测流量'),
    ask: bilingual(
      'You run 50 instances, each with a breaker of 10 permits. They open together, and their waits end together. How many probes can the service get?',
      '你有 50 个实例，每个实例的熔断器有 10 个探测名额。它们同时熔断，又同时冷却结束。下游最多会收到多少探测请求？',
    ),
    right: [bilingual('500: each instance counts alone', '500 个，各实例独立计数')],
    wrong: [
      bilingual('10: the name is shared, so the permits are', '10 个，同名熔断器共享名额'),
      bilingual('50: one from each instance', '50 个，每个实例一个'),
    ],
    why: bilingual(
      'The state is in each process’s memory. As in this run, too many probes can flatten a service that has just recovered.',
      '状态保存在各个进程的内存里。就像演示里这样，探测太多，会把刚恢复的下游再次压垮。',
    ),
    run: { question: 'probe-permits', proof: 1 },
    step: ['fleet', 3],
  },
  {
    id: 'silent-outage',
    round: 'production',
    level: 'senior',
    kind: 'choose',
    spot: bilingual('Monitoring a breaker', '熔断的监控'),
    ask: bilingual(
      'You have a breaker and a good cached fallback. How do you learn that the dependency is down?',
      '熔断和缓存兜底都上线了。下游挂了，你怎么第一时间知道？',
    ),
    right: [bilingual('Alert on state changes and fallback counts', '对状态变化和降级次数告警')],
    wrong: [
      bilingual('Alert on the error rate that users see', '对用户侧的接口错误率告警'),
      bilingual('Alert on the latency of your own endpoints', '对自己接口的耗时告警'),
    ],
    why: bilingual(
      'A good fallback hides the outage: users get quick answers and no errors. Only the breaker’s own signals show it.',
      '降级做得越好，故障越隐蔽：用户侧又快又不报错，只有熔断器自己的指标能看出来。',
    ),
    run: { question: 'what-to-monitor' },
    step: ['fallbacks', 4],
  },
  {
    id: 'breaker-scope',
    follows: 'silent-outage',
    level: 'senior',
    kind: 'predict',
    spot: bilingual('One breaker for several dependencies', '多个下游共用熔断器'),
    ask: bilingual(
      'Comments (5 calls a second) and payments (2 a second) share one breaker, with a threshold of 50%. Comments go down. What happens?',
      '评论（每秒 5 次）和支付（每秒 2 次）共用一个熔断器，阈值 50%。评论挂了，会怎样？',
    ),
    right: [
      {
        ...bilingual('It opens, and rejects payments too', '熔断，支付也被拒绝'),
        facts: { state: 'OPEN', neighbour: { rejectedByBreaker: 9 } },
      },
    ],
    wrong: [
      {
        ...bilingual('It opens, and rejects only comments', '熔断，但只拒绝评论'),
        facts: { state: 'OPEN', neighbour: { rejectedByBreaker: 0 } },
      },
      {
        ...bilingual('Good payments keep it closed', '支付是好的，所以不熔断'),
        facts: { state: 'CLOSED' },
      },
    ],
    why: bilingual(
      'One name means one window and one state. Share a config, not a breaker.',
      '名字相同，就是同一个窗口、同一个状态。可以共用配置，不要共用熔断器。',
    ),
    run: { question: 'shared-name' },
    step: ['spring-cloud', 2],
  },
];
