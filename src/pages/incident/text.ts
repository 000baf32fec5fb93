import { bilingual } from '../../i18n/text';
import type { SendKind, ServiceMode } from '../../scenario/scenario';

const SENT = bilingual(
  {
    success: 'Send success',
    failure: 'Send failure',
    slow: 'Send slow call',
    hang: 'Send hung call',
    natural: 'Send ordinary call',
  },
  {
    success: '发送成功',
    failure: '发送失败',
    slow: '发送慢调用',
    hang: '发送卡住的调用',
    natural: '发送普通调用',
  },
);

const MODES = bilingual(
  { healthy: 'healthy', flaky: 'flaky', slow: 'slow', down: 'down', hanging: 'hanging' },
  { healthy: '恢复', flaky: '不稳', slow: '变慢', down: '宕机', hanging: '卡死' },
);

function times(count: number): string {
  return count > 1 ? ` × ${count}` : '';
}

export const incidentText = bilingual(
  {
    incident: 'Incident',
    phases: 'Phases',
    from: 'From',
    traffic: 'Calls / s',
    latency: 'Median latency',
    errors: 'Errors',
    end: 'End of the run',
    hangs: 'hangs',
    cell: (column: string, phase: number): string => `${column}, phase ${phase}`,
    removePhase: (phase: number): string => `Remove phase ${phase}`,
    addPhase: 'Add a phase',
    pasteMetrics: 'Paste metrics',
    undo: 'Undo',
    others: 'Also on the timeline',
    removeOthers: 'Remove all',
    showAll: (count: number): string => `Show all ${count}`,
    action: (number: number): string => `Action ${number}`,
    actionTime: (number: number): string => `Time of action ${number}`,
    removeAction: (number: number): string => `Remove action ${number}`,
    actions: {
      send: (kind: SendKind, count: number): string => SENT.en[kind] + times(count),
      host: (host: number, mode: ServiceMode): string => `Host ${host} is ${MODES.en[mode]}`,
      flip: { success: 'Flip a call to success', failure: 'Flip a call to failure' },
      operate: (state: string): string => `Move to ${state}`,
      restart: (instance: number): string => `Restart instance ${instance}`,
      pushRule: 'Push a new rule',
    },
    ruleFrom: (time: string): string => `This rule is pushed at ${time}.`,
    saveRule: 'Save the rule',
    dependency: 'Dependency',
    instances: 'Instances',
    instancesShare: 'Instances that share these calls',
    tail: 'Latency at p99, over the median',
    refused: (label: string, typed: string): string => `${label}: “${typed}”. `,
    needsTail: (max: number): string => `Enter a number from 1 to ${max}.`,
    needsTime: 'Enter minutes and seconds, such as 5:00, or a time such as 90 s.',
    needsLater: (time: string): string =>
      `Enter a time after ${time}, when the phase above starts.`,
    pushed: (time: string): string => `All that follows moved ${time} later. Undo takes it back.`,
    tooLong: 'A run lasts at most 24 hours.',
    full: 'This run has no room for another phase.',
    needsTraffic: (max: number): string => `Enter a number from 0 to ${max}.`,
    tooBusy: (max: number): string =>
      `A run takes at most ${max} calls a second. Divide the calls and the instances by the same number: each breaker then sees what it saw.`,
    needsLatency: 'Enter a time with its unit, such as 400 ms or 3 s, or the word “hangs”.',
    needsPercent: 'Enter a percentage from 0 to 100.',
    needsInstances: (max: number): string => `Enter a whole number from 1 to ${max}.`,
    tooMany: (max: number): string =>
      `A run has at most ${max} instances. Divide the calls and the instances by the same number: each breaker then sees what it saw.`,
  },
  {
    incident: '故障经过',
    phases: '故障阶段',
    from: '开始',
    traffic: 'QPS',
    latency: '耗时中位数',
    errors: '错误率',
    end: '结束时间',
    hangs: '卡死',
    cell: (column, phase) => `${column}（第 ${phase} 段）`,
    removePhase: (phase) => `删除第 ${phase} 段`,
    addPhase: '加一段',
    pasteMetrics: '粘贴监控数据',
    undo: '撤销',
    others: '时间轴上的其他操作',
    removeOthers: '全部删除',
    showAll: (count) => `显示全部 ${count} 个`,
    action: (number) => `操作 ${number}`,
    actionTime: (number) => `操作 ${number} 的时间`,
    removeAction: (number) => `删除操作 ${number}`,
    actions: {
      send: (kind, count) => SENT.zh[kind] + times(count),
      host: (host, mode) => `节点 ${host} ${MODES.zh[mode]}`,
      flip: { success: '把一个调用改为成功', failure: '把一个调用改为失败' },
      operate: (state) => `切换到 ${state}`,
      restart: (instance) => `重启实例 ${instance}`,
      pushRule: '推送新规则',
    },
    ruleFrom: (time) => `这条规则在 ${time} 推送。`,
    saveRule: '保存规则',
    dependency: '依赖',
    instances: '实例数',
    instancesShare: '实例数（分摊上面的流量）',
    tail: 'P99 耗时是中位数的几倍',
    refused: (label, typed) => `${label}：“${typed}”。`,
    needsTail: (max) => `请输入 1 到 ${max} 之间的数。`,
    needsTime: '请按“分:秒”填写，比如 5:00，也可以写 90 s。',
    needsLater: (time) => `上一段从 ${time} 开始，请填一个更晚的时间。`,
    pushed: (time) => `后面的时间都顺延了 ${time}，可以撤销。`,
    tooLong: '一次最多模拟 24 小时。',
    full: '已经加不下更多阶段了。',
    needsTraffic: (max) => `请输入 0 到 ${max} 之间的数。`,
    tooBusy: (max) =>
      `最多模拟 ${max} QPS。把 QPS 和实例数按同一比例缩小，每个熔断器看到的流量不变。`,
    needsLatency: '请带上单位，比如 400 ms 或 3 s；一直不返回就填“卡死”。',
    needsPercent: '请输入 0 到 100 之间的百分比。',
    needsInstances: (max) => `请输入 1 到 ${max} 之间的整数。`,
    tooMany: (max) =>
      `最多模拟 ${max} 个实例。把 QPS 和实例数按同一比例缩小，每个熔断器看到的流量不变。`,
  },
);
