/** The maps' inputs, and the sweep's estimate. */
import { MAX_TAIL_RATIO, type Plan } from '../../analysis/sweep/plan';
import { countOf, formatNumber } from '../../i18n/format';
import { bilingual } from '../../i18n/text';

/** Rounded up, so that a budget typed from it is enough. */
function millions(calls: number): string {
  return formatNumber(Math.ceil(calls / 1e5) / 10);
}

export const sweepText = bilingual(
  {
    measures: {
      falseTrips: 'False trips a day',
      open: 'Time to open',
      recover: 'Time to recover',
    },
    meanings: {
      falseTrips:
        'How often one instance opens with no outage, from normal errors and blips alone.',
      open: 'From the start of the outage until the breaker opens. Until then, every caller waits on a broken service.',
      recover:
        'From the end of the outage until it is CLOSED. Until then, good calls are rejected.',
    },
    effortNote:
      'Both apply to the advice and to the maps. More seeds leave less to chance, and a larger budget tries more settings.',
    purpose:
      'The maps show what one instance’s breaker does in the worst phase of your incident. A quick trip is not always good for users, so press Try in the table of cells before you take one.',
    calm: 'Quiet traffic and blips',
    blipsNote: 'A blip passes by itself. Opening for one is a false trip.',
    conditions: {
      quiet: 'Quietest traffic per instance',
      blips: 'Blips an hour',
      blipKind: 'Kind of blip',
      blipMs: 'Length of a blip',
      blipErrors: 'Errors in a blip',
      blipLatency: 'Latency in a blip',
      seeds: 'Seeds',
      budget: 'Budget, million calls',
    },
    kinds: { errors: 'Errors', slow: 'Slow', hanging: 'Hangs' },
    axes: { x: 'Across', y: 'Up' },
    axisParts: { from: 'From', to: 'To', steps: 'Steps' },
    estimate: ({ cells, calls }: Plan, runs: number, seconds: number): string =>
      `**${millions(calls)} million calls** in ${formatNumber(runs)} runs of ${cells.length} cells: about ${formatNumber(seconds)} s.`,
    watched: (hours: string, blips: number): string =>
      `Each cell gets ${hours} simulated hours with ${countOf(blips, 'blip')}, at each traffic level.`,
    noBlipFits: 'That is too short to hold a blip: raise the budget.',
    run: 'Run sweep',
    cancel: 'Cancel',
    progress: 'Sweep progress',
    status: {
      idle: '',
      running: 'Sweeping…',
      done: 'Sweep finished.',
      cancelled: 'Sweep cancelled.',
      failed: '',
    },
    failed: 'The sweep stopped because a worker failed to load or ran out of memory. Try again.',
    useBudget: (budget: number): string => `Raise the budget to ${budget} million`,
    problems: {
      quietAboveUsual: 'The quietest traffic is above the usual traffic. Lower it.',
      p99BelowP50: 'The p99 latency is below the median. Raise it.',
      blipsTooLong: 'These blips take up more than half of the time. Make them shorter or fewer.',
      nothingToSweep: 'A sweep needs a breaker that opens and closes, with two settings to turn.',
      emptyRange: 'Each swept setting needs a “To” that is above its “From”.',
      tailTooLong: `The p99 latency may be at most ${MAX_TAIL_RATIO} times the median.`,
    },
    overBudget: (calls: number): string =>
      `This sweep needs a budget of at least ${millions(calls)} million calls. Raise it, or use fewer steps or seeds.`,
  },
  {
    measures: { falseTrips: '每天误熔断次数', open: '熔断用时', recover: '恢复用时' },
    meanings: {
      falseTrips: '没有故障时，单个实例仅因日常错误和短暂波动而熔断的频率。',
      open: '从故障开始到触发熔断的时间。在此之前，每个调用方都在等一个坏掉的下游。',
      recover: '从故障结束到回到 CLOSED 的时间。在此之前，本可成功的调用仍被拒绝。',
    },
    effortNote: '这两项对建议和热力图都生效。种子越多，偶然性越小；预算越高，能试的配置越多。',
    purpose:
      '热力图展示单个实例的熔断器在故障最严重阶段的表现。熔断得快不一定对用户好，采用之前请先在格子表格里点“试算”。',
    calm: '低谷流量与短暂波动',
    blipsNote: '波动会自行恢复，因它而熔断就算误熔断。',
    conditions: {
      quiet: '单实例低谷流量',
      blips: '每小时波动次数',
      blipKind: '波动类型',
      blipMs: '波动时长',
      blipErrors: '波动时的错误率',
      blipLatency: '波动时的耗时',
      seeds: '随机种子数',
      budget: '预算（百万次调用）',
    },
    kinds: { errors: '报错', slow: '变慢', hanging: '卡死' },
    axes: { x: '横轴', y: '纵轴' },
    axisParts: { from: '从', to: '到', steps: '档数' },
    estimate: ({ cells, calls }, runs, seconds) =>
      `${cells.length} 个格子，运行 ${formatNumber(runs)} 轮，共 **${formatNumber(calls / 1e4, 0)} 万次调用**，约需 ${formatNumber(seconds)} 秒。`,
    watched: (hours, blips) => `每个格子在每档流量下模拟 ${hours} 小时，其中有 ${blips} 次波动。`,
    noBlipFits: '时间太短，一次波动都遇不到，请提高预算。',
    run: '开始扫描',
    cancel: '取消',
    progress: '扫描进度',
    status: {
      idle: '',
      running: '正在扫描…',
      done: '扫描完成。',
      cancelled: '已取消扫描。',
      failed: '',
    },
    failed: '后台线程加载失败或内存不足，扫描已停止，请重试。',
    useBudget: (budget) => `把预算提高到 ${budget}`,
    problems: {
      quietAboveUsual: '低谷流量比平时流量还高，请调低。',
      p99BelowP50: 'p99 耗时低于中位数，请调高。',
      blipsTooLong: '波动占了一半以上的时间，请缩短时长或减少次数。',
      nothingToSweep: '扫描要求熔断器有熔断和恢复的状态，并且至少有两个可调参数。',
      emptyRange: '每个扫描参数的终点都必须大于起点。',
      tailTooLong: `p99 耗时最多是中位数的 ${MAX_TAIL_RATIO} 倍。`,
    },
    overBudget: (calls) =>
      `这次扫描至少需要 ${millions(calls)} 的预算（百万次调用）。请提高预算，或减少档数、种子数。`,
  },
);
