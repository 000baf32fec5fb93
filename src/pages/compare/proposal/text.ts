import type { Side } from '../../../analysis/proposal/proposal';
import type { Day } from '../../../analysis/users/days';
import { bilingual } from '../../../i18n/text';

export const proposalText = bilingual(
  {
    title: 'Current against proposed',
    working: 'Running all three on the same calls…',
    failed:
      'The runs could not be started. Reload the page to try again. In Firefox, they need version 114 or later.',
    sides: { current: 'Current', proposed: 'Proposed', noBreaker: 'No breaker' } satisfies Record<
      Side,
      string
    >,
    days: {
      incident: 'This run',
      hardOutage: 'Hard outage',
      quietDay: 'Quiet day',
    } satisfies Record<Day, string>,
    worseOn: {
      hardOutage: (proposed: string, current: string) =>
        `Over a run with a hard outage the proposal serves fewer users: ${proposed}, against ${current} now.`,
      quietDay: (proposed: string, current: string) =>
        `On a quiet day the proposal serves fewer users: ${proposed}, against ${current} now.`,
    },
    betterOn: {
      served: (when: string, proposed: string, current: string) =>
        `${when} the proposal serves more users: ${proposed}, against ${current} now.`,
      wait: (when: string, proposed: string, current: string) =>
        `${when} the proposal answers faster: ${proposed}, against ${current} now.`,
    },
    butSlower: (proposed: string, current: string) =>
      ` But it answers more slowly: ${proposed}, against ${current} now.`,
    when: { hardOutage: 'Over a run with a hard outage', quietDay: 'On a quiet day' },
    change: 'The change',
    noChange:
      'This breaker runs with the same settings in both. Other breakers, and keys that the run does not read, are not compared.',
    hasMore:
      'The proposed config also changes keys of this breaker that the run does not read. They are not shown.',
    bySettings:
      'This diff compares the settings that the two configs come to. The proposed one may reach them by other keys.',
    noKeys: 'The diff has no line for this change.',
    besides: 'Also changed:',
    clientTimeout:
      'The breaker’s config has no key for this timeout. Set it where the call is made, such as on the HTTP client.',
    hungInRunOnly:
      'The run leaves out the client’s read timeout, so hung calls keep their places in the bulkhead. These figures may not hold.',
    shared: 'A changed key is in a shared block, so whatever else inherits it changes too.',
    replacesRule:
      'This replaces the rule that watches for slow calls. To keep both, add the new rule beside it.',
    none: 'none',
    breaker: 'Breaker',
    fallback: 'Fallback',
    setting: (name: string, from: string, to: string) => `${name}: ${from} → ${to}`,
    strips: 'What users get, on the same calls',
    strip: (side: string, served: string) => `${side}, over time: ${served} served in all`,
    table: 'Users served, and their mean wait',
    unfinished: 'too large',
    threads: 'Peak threads per instance',
    model: 'This is a model, not a measurement',
    assumes: 'It assumes:',
    forReview: 'For a pull request',
    link: 'Link to this comparison',
    copyLink: 'Copy link',
    markdown: 'Markdown',
    copyMarkdown: 'Copy Markdown',
    privacy:
      'The link and the file hold the incident, the number of threads, and the keys of this breaker and its guards. No other key of your config is in them.',
    save: 'Save as a file',
    open: 'Open a saved comparison',
    unreadable: (name: string) => `${name} could not be read.`,
    watch: 'Watch it call by call',
    openRuns: 'Open the runs',
    nothing:
      'There is no proposal here. Start one from Your config, with Tune, a fix or a second config.',
    notProposal: 'This file is a run, but it has no current and proposed settings.',
    toConfig: 'Go to Your config',
  },
  {
    title: '当前配置与新方案对比',
    working: '正在用同一批请求运行三种配置…',
    failed: '没能开始运行，请刷新页面重试。Firefox 需要 114 或更高版本。',
    sides: { current: '当前配置', proposed: '新方案', noBreaker: '无熔断器' },
    days: { incident: '本场景', hardOutage: '彻底宕机', quietDay: '低峰期' },
    worseOn: {
      hardOutage: (proposed, current) =>
        `在彻底宕机的场景里，新方案的成功率更低：${proposed}（当前 ${current}）。`,
      quietDay: (proposed, current) => `低峰期新方案的成功率更低：${proposed}（当前 ${current}）。`,
    },
    betterOn: {
      served: (when, proposed, current) =>
        `${when}新方案的成功率更高：${proposed}（当前 ${current}）。`,
      wait: (when, proposed, current) => `${when}新方案响应更快：${proposed}（当前 ${current}）。`,
    },
    butSlower: (proposed, current) => `但响应更慢：${proposed}（当前 ${current}）。`,
    when: { hardOutage: '在彻底宕机的场景里，', quietDay: '低峰期' },
    change: '配置改动',
    noChange:
      '这个熔断器在两边运行时的设置相同。其他熔断器，以及模拟用不到的配置项，不在对比之列。',
    hasMore: '新配置还改了这个熔断器的其他配置项。模拟用不到它们，这里没有列出。',
    bySettings: '这份 diff 比较的是两份配置最终生效的设置，新配置里实际改动的配置项可能与此不同。',
    noKeys: '这项改动没有对应的 diff 行。',
    besides: '另有改动：',
    clientTimeout: '熔断器的配置里没有这个超时对应的键，请在发起调用的地方设置，比如 HTTP 客户端。',
    hungInRunOnly: '模拟没算上客户端的读超时，卡死的调用会一直占着舱壁名额，所以这些数字未必成立。',
    shared: '有改动位于公共配置块，继承它的其他实例也会跟着变。',
    replacesRule: '这样改会替换掉原来的慢调用规则。两条都要的话，请保留原规则，另加一条。',
    none: '无',
    breaker: '熔断器',
    fallback: '降级',
    setting: (name, from, to) => `${name}：${from} → ${to}`,
    strips: '同一批请求下用户的体验',
    strip: (side, served) => `${side}随时间的变化：总成功率 ${served}`,
    table: '成功率和平均耗时',
    unfinished: '没跑完',
    threads: '单实例线程峰值',
    model: '这是模拟结果，不是线上实测',
    assumes: '模拟的前提：',
    forReview: '贴到 PR 里',
    link: '本次对比的链接',
    copyLink: '复制链接',
    markdown: 'Markdown',
    copyMarkdown: '复制 Markdown',
    privacy:
      '链接和文件里只有故障过程、线程数，以及这个熔断器和各项防护的配置项，不含配置文件里的其他内容。',
    save: '保存为文件',
    open: '打开已保存的对比',
    unreadable: (name) => `无法读取 ${name}。`,
    watch: '逐个请求回放',
    openRuns: '查看完整对比',
    nothing: '这里还没有可对比的方案。请到“我的配置”，从调参结果、修复建议或第二份配置发起对比。',
    notProposal: '这个文件是一个场景，但里面没有当前配置和新方案。',
    toConfig: '前往“我的配置”',
  },
);
