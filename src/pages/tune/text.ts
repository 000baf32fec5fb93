/** The Tune page's first screen: the answer, its table and the inputs. */
import { countOf } from '../../i18n/format';
import { bilingual } from '../../i18n/text';

export const tuneText = bilingual(
  {
    title: 'Tune a breaker',
    intro: 'Which settings serve your users best? Each is run on the same calls.',
    unread: (names: readonly string[]): string =>
      `These parts of the link could not be read and were left out: ${names.join(', ')}.`,
    answer: 'Advice',
    working: 'Trying settings on your incident…',
    failed:
      'The runs stopped because a worker failed to load or ran out of memory. In Firefox, they need version 114 or later.',
    again: 'Try again',
    when: {
      incident: 'in your incident',
      hardOutage: 'over a run with a hard outage',
      quietDay: 'on a quiet day',
    },
    figure: {
      served: (when: string, value: string, now: string): string =>
        `${when} ${value} are served, against ${now} now`,
      starved: (when: string, value: string, now: string): string =>
        `${when} ${value} find no free thread, against ${now} now`,
      waitMs: (when: string, value: string, now: string): string =>
        `${when} they wait ${value}, against ${now} now`,
    },
    better: (gain: string): string => `This change is better for users: ${gain}.`,
    worse: (losses: readonly string[]): string => `This is worse for users: ${losses.join('; ')}.`,
    costs: (losses: readonly string[]): string =>
      `This change has a cost for users: ${losses.join('; ')}.`,
    inReturn: (gain: string): string => ` In return, ${gain}.`,
    noSettingHelps: 'No setting of the breaker helps here.',
    hungForGood:
      'Hung calls keep their places in the bulkhead or thread pool, even past a time limit. Once it is full, it rejects calls to a healthy service too. A read timeout on the HTTP client frees them.',
    hungInRunOnly:
      'A run has one timeout, so it leaves out your client’s read timeout, and hung calls keep their places in the bulkhead. Yours frees them, so this advice may not hold. To check it, open Timeout and guards, choose Read timeout and enter your client’s.',
    same: 'These settings make no clear difference to users.',
    keep: (tried: number): string =>
      `Change nothing: of ${countOf(tried, 'setting')} tried, none does clearly better for users.`,
    idle: ' But users fare as they would with no breaker, even in a hard outage, so check the config for traps.',
    limits: {
      budget: (tried: number): string =>
        `The budget ran out after ${countOf(tried, 'setting')}. Raise it under Advanced to try more.`,
      forced: (): string =>
        'This breaker is forced open or closed, so no other setting has any effect.',
      noSettings: (): string => 'This breaker has no settings to tune.',
    },
    table: 'What users got',
    days: { incident: 'Your incident', hardOutage: 'Hard outage', quietDay: 'Quiet day' },
    rows: { current: 'Current', proposed: 'Proposed', noBreaker: 'No breaker' },
    served: 'served',
    wait: 'wait',
    threads: (count: string): string => `avg ${count} ${count === '1' ? 'thread' : 'threads'}`,
    starved: (share: string): string => `${share} got no thread`,
    isWorse: 'worse',
    timeout: 'Timeout',
    none: 'none',
    compare: 'Compare with current',
    export: 'Export the proposal',
    backToAdvice: 'Back to the advice',
    halted: 'Some runs passed the limits of the simulation and were cut short.',
    noTrouble: 'Nothing goes wrong in your incident yet. Add a phase with errors or slow calls.',
    exampleBreaker: 'Your run had no breaker, so the current settings are an example.',
    model: 'This is a model: what it assumes',
    assumptions: [
      'Each figure is from one whole run, so chance can move it by a few points. Served means that the service itself answered well, so a fallback does not count. The wait and the threads held on one instance are averages.',
      'In the hard outage every call fails after 10 s, for 2 minutes out of 5, at your usual traffic.',
      'The quiet day is 30 minutes at a fifth of your traffic, with three blips of 3 s.',
      'Calls fail independently. Unless your service has a capacity, sparing it does not help it to recover.',
      'The advice never turns away more users in your incident or on the quiet day. It counts a served user as worth 10 s of waiting.',
    ],
    incident: 'Your incident',
    groups: {
      breaker: 'Current settings',
      guards: 'Timeout and guards',
      caller: 'Caller threads',
      advanced: 'Advanced',
    },
    noLimit: 'no limit',
    maps: 'Maps: false trips, time to open and time to recover',
  },
  {
    title: '给熔断器调参',
    intro: '哪套配置对用户最好？用同一批请求逐个跑一遍。',
    unread: (names) => `链接里的这些参数无法读取，已忽略：${names.join('、')}。`,
    answer: '建议',
    working: '正在用你的故障试算各种配置…',
    failed: '后台线程加载失败或内存不足，试算已停止。Firefox 需要 114 或更高版本。',
    again: '重试',
    when: {
      incident: '在你的故障场景里，全程',
      hardOutage: '在彻底宕机的场景里，全程',
      quietDay: '低峰期',
    },
    figure: {
      served: (when, value, now) => `${when}成功率为 ${value}（现在是 ${now}）`,
      starved: (when, value, now) => `${when}有 ${value} 的请求拿不到线程（现在是 ${now}）`,
      waitMs: (when, value, now) => `${when}平均耗时 ${value}（现在是 ${now}）`,
    },
    better: (gain) => `这样改对用户更好：${gain}。`,
    worse: (losses) => `这样改对用户更差：${losses.join('；')}。`,
    costs: (losses) => `这样改有代价：${losses.join('；')}。`,
    inReturn: (gain) => `换来的是${gain}。`,
    noSettingHelps: '这种情况下，调熔断器的参数没有用。',
    hungForGood:
      '卡死的调用会一直占着舱壁或线程池的名额，限时到了也不释放。名额占满后，即使下游恢复，请求也照样被拒绝。给 HTTP 客户端配上读超时才能释放它们。',
    hungInRunOnly:
      '一次模拟只有一个超时，所以没算上你客户端的读超时，卡死的调用会一直占着舱壁名额。实际上读超时会释放它们，所以这里的建议未必成立。可以在“超时与其他防护”里改成读超时，填上客户端的值，再看一次。',
    same: '这套配置对用户没有明显影响。',
    keep: (tried) => `不用改：试了 ${tried} 套配置，没有一套对用户明显更好。`,
    idle: '不过即使彻底宕机，有没有这个熔断器结果都一样，请检查配置里有没有陷阱。',
    limits: {
      budget: (tried) => `预算只够试 ${tried} 套配置。想多试一些，请在“高级”里提高预算。`,
      forced: () => '这个熔断器被强制打开或关闭了，其他参数都不起作用。',
      noSettings: () => '这个熔断器没有可调的参数。',
    },
    table: '用户得到了什么',
    days: { incident: '你的故障', hardOutage: '彻底宕机', quietDay: '低峰期' },
    rows: { current: '当前配置', proposed: '新方案', noBreaker: '无熔断器' },
    served: '成功',
    wait: '耗时',
    threads: (count) => `平均 ${count} 线程`,
    starved: (share) => `${share} 拿不到线程`,
    isWorse: '更差',
    timeout: '超时时间',
    none: '无',
    compare: '与当前配置对比',
    export: '导出新方案',
    backToAdvice: '回到建议',
    halted: '有几轮运行超出了模拟的上限，被提前终止。',
    noTrouble: '你的故障里还没有任何异常。请添加一个报错或变慢的阶段。',
    exampleBreaker: '你的场景里没有熔断器，所以“当前配置”只是一个示例。',
    model: '这只是模型：它做了哪些假设',
    assumptions: [
      '每个数字都来自一整轮运行，随机性可能带来几个百分点的出入。“成功”指下游正常返回，降级不算。耗时和单实例占用的线程数都是平均值。',
      '彻底宕机：按平时流量跑 5 分钟，其中 2 分钟每次调用都在 10 秒后失败。',
      '低峰期：按五分之一的流量跑 30 分钟，其间有三次 3 秒的抖动。',
      '各次调用的失败互不相关。除非给下游设了容量，否则少调用它并不会让它恢复得更快。',
      '给出的建议不会降低这次故障期间和低峰期的成功率。取舍时，多成功一次请求相当于少等 10 秒。',
    ],
    incident: '你的故障',
    groups: {
      breaker: '当前配置',
      guards: '超时与其他防护',
      caller: '调用方线程',
      advanced: '高级',
    },
    noLimit: '不限',
    maps: '热力图：误熔断次数、熔断用时与恢复用时',
  },
);
