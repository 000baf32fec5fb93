import type { TimeToOpen, TimeToRecover } from '../../../analysis/compare/lane-totals';
import { formatDuration, formatNumber } from '../../../i18n/format';
import { bilingual, type Language } from '../../../i18n/text';

/** Exact, since lanes can differ by a millisecond. */
export function formatMoment(ms: number): string {
  return `${formatNumber(ms / 1000, 3)} s`;
}

export const compareText = bilingual(
  {
    title: 'Compare',
    comparison: 'Comparison',
    ownComparison: 'Your comparison',
    ownWatch:
      'Every lane gets the very same calls. Send a failure, break the service or edit a lane.',
    shared: 'Shared settings',
    sharedNote: 'These are the same in every lane. A pushed rule goes to every Sentinel lane.',
    outcome: 'Outcome and diff',
    addLane: 'Add lane',
    lanesFull: 'Four lanes at most',
    noBreaker: 'No breaker',
    dependency: 'Dependency',
    lane: (letter: string) => `Lane ${letter}`,
    edit: 'Edit',
    editLane: (letter: string) => `Edit lane ${letter}`,
    removeLane: (letter: string) => `Remove lane ${letter}`,
    openLane: (letter: string) => `Open lane ${letter} in the playground`,
    label: 'Name',
    state: 'Breaker state',
    teaching: (library: string) => `For teaching: not in ${library}`,
    retired: 'no longer developed',
    threads: 'Caller threads',
    semaphore: 'Semaphore permits',
    threadPool: 'Pool threads',
    busy: (busy: number, size: number, waiting: number) =>
      `${busy} of ${size}${waiting > 0 ? `, ${waiting} waiting` : ''}`,
    timeToOpen: 'Time to open',
    byChance: {
      timeToOpen: 'Time to throttle',
      alreadyOpen: 'was already throttling',
      stayedClosed: 'never throttled',
      withoutOutage: (at: string) => `at ${at}, with no outage`,
    },
    failuresLetThrough: 'Failures let through',
    failuresAtAllHops: 'Failures let through, all hops',
    goodCallsRefused: 'Good calls rejected',
    refusedByBreaker: 'Good calls the breaker rejected',
    timeToRecover: 'Time to recover',
    reopened: (count: number) => `then reopened ${count}×`,
    succeeded: 'succeeded',
    degraded: 'degraded',
    faked: 'faked',
    meanWait: 'mean wait',
    users: 'Users',
    noAnswers: 'no answers yet',
    times: {
      noBreaker: 'no breaker',
      noOutage: 'no outage',
      alreadyOpen: 'was already open',
      notYet: 'not yet',
      stayedClosed: 'no trip this time',
      outageGoesOn: 'outage goes on',
    },
    withoutOutage: (at: string) => `at ${at}, no outage`,
    definitions: 'How totals are counted',
    asOfPlayhead:
      'Totals are as of the playhead. An outage lasts while the service is not healthy; bad calls sent by hand make one too, from the first to the last. The times are for the selected dependency, and the counts for all of them.',
    defined: {
      timeToOpen: 'From the start of the latest outage to the first opening since.',
      failuresLetThrough:
        'Attempts that reached a service and failed, timed out or hang for ever. A slow success is not one.',
      goodCallsRefused:
        'Attempts that a breaker rejected and the service would have answered well. Other guards’ rejections show in the users’ success rate.',
      timeToRecover: 'From the end of that outage until the breaker admits every call again.',
    },
    timedFrom: (nth: number, from: string, until: string | null) =>
      `Times are for ${nth > 1 ? `outage ${nth}` : 'the outage'}, from ${from}${until ? ` to ${until}` : ''}.`,
    firstDifference: 'First difference',
    laterDifference: 'Next difference',
    differences: 'Differences',
    first: 'First',
    between: (letters: string[]) => `Then ${letters.join(' / ')}`,
    call: (number: number, at: string) => `Call ${number}, at ${at}`,
    jump: 'Jump to it',
    searching: 'Looking for a call that the lanes treat differently…',
    none: 'The lanes treat every call of this run alike. Send failures, break the service or edit a lane.',
    halted: 'A lane passed the simulation’s limits before any call was treated differently.',
    hidden: 'Hidden until the playhead gets there.',
  },
  {
    title: '对比',
    comparison: '对比场景',
    ownComparison: '自定义对比',
    ownWatch: '每个方案收到的调用完全相同。可以发送失败调用、让服务出故障，或修改某个方案。',
    shared: '公共设置',
    sharedNote: '这些设置对所有方案都相同。推送的规则会发给所有 Sentinel 方案。',
    outcome: '结论和配置改动',
    addLane: '添加方案',
    lanesFull: '最多四个方案',
    noBreaker: '无熔断器',
    dependency: '下游',
    lane: (letter) => `方案 ${letter}`,
    edit: '编辑',
    editLane: (letter) => `编辑方案 ${letter}`,
    removeLane: (letter) => `移除方案 ${letter}`,
    openLane: (letter) => `在实验台中打开方案 ${letter}`,
    label: '名称',
    state: '熔断器状态',
    teaching: (library) => `仅供教学：${library} 中没有`,
    retired: '已停止开发',
    threads: '调用方线程',
    semaphore: '信号量许可',
    threadPool: '隔离线程池',
    busy: (busy, size, waiting) => `${busy} / ${size}${waiting > 0 ? `，${waiting} 个在等待` : ''}`,
    timeToOpen: '熔断用时',
    byChance: {
      timeToOpen: '开始丢弃用时',
      alreadyOpen: '此前已在丢弃',
      stayedClosed: '从未丢弃',
      withoutOutage: (at) => `${at} 时开始，并无故障`,
    },
    failuresLetThrough: '放过的失败调用',
    failuresAtAllHops: '各层放过的失败合计',
    goodCallsRefused: '误拒的正常调用',
    refusedByBreaker: '被熔断器误拒的调用',
    timeToRecover: '恢复用时',
    reopened: (count) => `之后又熔断 ${count} 次`,
    succeeded: '成功',
    degraded: '降级',
    faked: '伪造',
    meanWait: '平均等待',
    users: '用户',
    noAnswers: '尚无响应',
    times: {
      noBreaker: '无熔断器',
      noOutage: '没有故障',
      alreadyOpen: '此前已熔断',
      notYet: '尚未发生',
      stayedClosed: '这次未熔断',
      outageGoesOn: '故障未结束',
    },
    withoutOutage: (at) => `${at} 时，无故障`,
    definitions: '指标如何统计',
    asOfPlayhead:
      '所有指标都统计到当前播放位置。服务不健康的那段时间算一场故障；手动发送的坏调用也算一场，从第一次算到最后一次。两个用时针对选中的下游，两个计数包含所有下游。',
    defined: {
      timeToOpen: '从最近一场故障开始，到此后第一次熔断。',
      failuresLetThrough: '到达服务后失败、超时或一直卡住的尝试。慢但成功的调用不算。',
      goodCallsRefused:
        '被熔断器拒绝、但服务本可以正常处理的尝试。其他防护手段的拒绝体现在用户成功率里。',
      timeToRecover: '从这场故障结束，到熔断器重新放行所有调用。',
    },
    timedFrom: (nth, from, until) =>
      `用时按${nth > 1 ? `第 ${nth} 场` : '这场'}故障计算（${until ? `${from} 至 ${until}` : `${from} 起`}）。`,
    firstDifference: '第一处分歧',
    laterDifference: '后续分歧',
    differences: '分歧',
    first: '第一处',
    between: (letters) => `随后 ${letters.join(' / ')}`,
    call: (number, at) => `第 ${number} 次调用，${at}`,
    jump: '跳到此处',
    searching: '正在查找各方案处理不同的调用……',
    none: '这次运行中，各方案对每次调用的处理都相同。试试发送失败调用、让服务出故障，或修改某个方案。',
    halted: '还没出现分歧，就有方案超出了模拟的上限。',
    hidden: '播放到那里之后才会显示。',
  },
);

export function describeTime(
  time: TimeToOpen | TimeToRecover,
  language: Language,
  hasStates = true,
): string {
  const text = compareText[language];
  if (time.kind === 'took') return formatDuration(time.ms);
  if (time.kind === 'withoutOutage') {
    return (hasStates ? text : text.byChance).withoutOutage(formatDuration(time.at));
  }
  if (!hasStates && (time.kind === 'alreadyOpen' || time.kind === 'stayedClosed')) {
    return text.byChance[time.kind];
  }
  return text.times[time.kind];
}
