/** A sweep's results in words: in full for tables and screen readers, and short for a cell. */
import {
  STATISTICS,
  type CellFigures,
  type Figure,
  type Measure,
  type Statistic,
} from '../../analysis/sweep/figures';
import { countOf, formatDuration, formatNumber, roughly } from '../../i18n/format';
import { bilingual, type Language } from '../../i18n/text';

export const resultText = bilingual(
  {
    title: 'Results',
    inSeconds: ' (s)',
    ends: { falseTrips: ['few', 'many'], open: ['soon', 'late'], recover: ['soon', 'late'] },
    traffic: 'Traffic',
    views: { worse: 'Worse of the two', usual: 'Usual', quiet: 'Quietest' },
    seed: 'Seed shown',
    statistics: { typical: 'Typical', best: 'Best seed', worst: 'Worst seed' },
    atLevel: { usual: 'usual traffic', quiet: 'quietest traffic' },
    none: 'none',
    inHours: (hours: string): string => `in ${hours} h`,
    noneIn: (hours: string): string => `none in ${hours} simulated hours`,
    aDay: (count: string): string => `${count} a day`,
    endless: { open: 'missed', recover: 'stuck' },
    neverOpened: 'never opened',
    range: (low: string, high: string): string => `seeds: ${low} to ${high}`,
    hint: 'Click a cell to watch its run. Small figures, and the line under each map, give the range over the seeds.',
    current: 'Your settings',
    currentOutside: 'Your settings lie outside these maps.',
    zeroNote: (hours: string, bound: string): string =>
      `“None in ${hours} simulated hours” is not never: the true rate could still be about ${bound} a day. A larger budget lowers that bound.`,
    endlessNote:
      '“Missed” means that the outage ended first; “stuck”, that it never closed again. The outage runs for 75% to 125% of its length, by seed.',
    fewBlips: (count: number): string =>
      `Each cell met only ${countOf(count, 'blip')}, which is too few to rank by false trips. Raise the budget before you choose.`,
    falseTripRun: 'False trips: each incident here is only a blip',
    stale: 'The inputs have changed since this sweep. Run it again to bring the maps up to date.',
    halted: 'Some runs passed the limits of the simulation and were cut short.',
    use: 'Try',
    useLabel: (settings: string): string => `Try ${settings}`,
    everyCell: 'Every cell as a table',
  },
  {
    title: '扫描结果',
    inSeconds: '（秒）',
    ends: { falseTrips: ['少', '多'], open: ['快', '慢'], recover: ['快', '慢'] },
    traffic: '流量',
    views: { worse: '取较差者', usual: '平时', quiet: '低谷' },
    seed: '显示哪个种子',
    statistics: { typical: '典型值', best: '最好的种子', worst: '最差的种子' },
    atLevel: { usual: '平时流量', quiet: '低谷流量' },
    none: '无',
    inHours: (hours) => `${hours} h 内`,
    noneIn: (hours) => `模拟 ${hours} 小时未出现`,
    aDay: (count) => `每天 ${count} 次`,
    endless: { open: '漏判', recover: '卡住' },
    neverOpened: '未曾熔断',
    range: (low, high) => `各种子：${low} 至 ${high}`,
    hint: '点击格子可回放它的运行。小字和每张图下方给出各个种子的范围。',
    current: '当前配置',
    currentOutside: '当前配置不在这些图里。',
    zeroNote: (hours, bound) =>
      `“模拟 ${hours} 小时未出现”不等于永不出现：真实频率仍可能达到每天约 ${bound} 次。提高预算可以压低这个上限。`,
    endlessNote:
      '“漏判”指直到故障结束都没有熔断；“卡住”指之后一直没有回到关闭状态。各个种子的故障时长在设定值的 75% 到 125% 之间。',
    fewBlips: (count) =>
      `每个格子只遇到 ${count} 次波动，不足以按误熔断排序。请先提高预算再做选择。`,
    falseTripRun: '误熔断：这里的每次异常都只是短暂波动',
    stale: '输入在这次扫描之后改过了，重新扫描即可更新。',
    halted: '有几轮运行超出了模拟的上限，被提前终止。',
    use: '试算',
    useLabel: (settings) => `试算 ${settings}`,
    everyCell: '以表格查看所有格子',
  },
);

/** At most four characters. */
export function compact(value: number): string {
  if (value === Infinity) return '∞';
  if (value >= 999_500) return `${roughly(value / 1e6)}M`;
  if (value >= 999.5) return `${roughly(value / 1000)}k`;
  return formatNumber(value, value < 0.1 ? 2 : Number(value < 10));
}

function wordValue(measure: Measure, value: number, language: Language): string {
  if (measure === 'falseTrips') return roughly(value);
  if (value === Infinity) return resultText[language].endless[measure];
  return formatDuration(value < 1000 ? value : Math.round(value / 100) * 100);
}

export interface FigureWords {
  readonly text: string;
  readonly spread: string;
}

export function wordFigure(
  figures: CellFigures,
  measure: Measure,
  language: Language,
): FigureWords {
  const words = resultText[language];
  const figure = figures[measure];
  if (!figure) return { text: words.neverOpened, spread: '' };
  const { count, hours } = figures.falseTrips;
  if (measure === 'falseTrips' && count === 0) {
    return { text: words.noneIn(roughly(hours)), spread: '' };
  }
  const [typical, best, worst] = STATISTICS.map((statistic) =>
    wordValue(measure, figure[statistic].value, language),
  );
  const level = words.atLevel[figure.level];
  return {
    text: measure === 'falseTrips' ? words.aDay(typical) : typical,
    spread: best === worst ? level : `${words.range(best, worst)} · ${level}`,
  };
}

function shortRange({ best, worst }: Figure, divisor: number): string {
  const ends = [best.value / divisor, worst.value / divisor];
  // A decimal is worth its room only where both ends are small.
  const [low, high] = ends.map((end) => compact(Number(end.toFixed(ends[1] < 10 ? 1 : 0))));
  if (low === high) return '';
  return `${low.endsWith('k') && high.endsWith('k') ? low.slice(0, -1) : low}–${high}`;
}

/** Times are in seconds here; the map's title says so. */
export function wordCell(
  figures: CellFigures,
  measure: Measure,
  statistic: Statistic,
  sweep: { seeds: number; language: Language },
): FigureWords {
  const words = resultText[sweep.language];
  const figure = figures[measure];
  if (!figure) return { text: '–', spread: '' };
  const { value } = figure[statistic];
  if (measure === 'falseTrips') {
    if (value > 0) return { text: compact(value), spread: shortRange(figure, 1) };
    const { count, hours } = figures.falseTrips;
    const watched = count === 0 ? hours : hours / sweep.seeds;
    return {
      text: words.none,
      spread: words.inHours(watched < 1 ? roughly(watched) : compact(watched)),
    };
  }
  return {
    text: value === Infinity ? words.endless[measure] : compact(value / 1000),
    spread: figure.best.value === Infinity ? '' : shortRange(figure, 1000),
  };
}
