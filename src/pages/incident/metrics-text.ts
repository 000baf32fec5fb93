import type { MetricsProblem } from '../../analysis/incident/metrics/problems';
import type { Role, UnitOf } from '../../analysis/incident/metrics/units';
import { countOf, formatDuration, formatNumber } from '../../i18n/format';
import { bilingual } from '../../i18n/text';

const LONGEST_QUOTE = 60;

function quoted(value: string): string {
  return `“${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}”`;
}

function inEnglish(problem: MetricsProblem): string {
  const cell = 'value' in problem ? `Row ${problem.row}: ${quoted(problem.value)}` : '';
  switch (problem.code) {
    case 'tooLarge':
      return 'This is over 5 MB. Export a shorter time range, or a longer interval.';
    case 'severalFiles':
      return 'One file is read at a time. Put the series in one table: in Grafana, export “Series joined by time”.';
    case 'notText':
      return 'This file is not plain text. Save it as CSV, or copy its cells and paste them here.';
    case 'noTable':
      return 'No rows of figures were found. Each row needs a time and at least one number, separated by commas, semicolons or tabs.';
    case 'oneRow':
      return 'There is only one row of figures. An incident needs at least two.';
    case 'noTime':
      return 'Choose the column that holds the time.';
    case 'noMeasure':
      return 'Choose a column for traffic, latency or errors.';
    case 'emptyColumn':
      return `The column ${quoted(problem.column)} has no figures.`;
    case 'runningTotal':
      return `The column ${quoted(problem.column)} only rises, so it is a running total. Export its rate(), which is in calls a second.`;
    case 'tooLong':
      return `The rows span ${formatDuration(problem.spanMs)}, and a run lasts at most 24 hours. Check the unit of time, or export a shorter range.`;
    case 'badTime':
      return `${cell} is not a time in the chosen form.`;
    case 'repeatedTime':
      return `${cell} appears twice, with different figures. Each time needs one row: in Grafana, export “Series joined by time”. If seconds are missing, show them before saving.`;
    case 'badNumber':
      return `${cell} is not a number of 0 or more.`;
    case 'unclearNumber':
      return `${cell} can be read in two ways. Choose the decimal mark.`;
    case 'badUnit':
      return `${cell} has a unit that does not suit this column.`;
    case 'tooManyErrors':
      return `${cell} comes to more than all calls. Check the unit of errors.`;
    case 'extraCells':
      return `Row ${problem.row} has more cells than there are headings. A number with a comma needs quotes, or semicolons between the cells.`;
    case 'countNeedsTraffic':
      return 'A count of errors needs a column of traffic to become a share.';
  }
}

function inChinese(problem: MetricsProblem): string {
  const cell = 'value' in problem ? `第 ${problem.row} 行：${quoted(problem.value)}` : '';
  switch (problem.code) {
    case 'tooLarge':
      return '超过 5 MB 了。请缩短时间范围，或者加大采样间隔再导出。';
    case 'severalFiles':
      return '一次只能读一个文件。请把各项指标放进一张表：在 Grafana 里导出“Series joined by time”。';
    case 'notText':
      return '这不是纯文本文件。请另存为 CSV，或者直接复制单元格粘贴过来。';
    case 'noTable':
      return '没找到数据行。每行要有时间和至少一个数值，用逗号、分号或制表符分隔。';
    case 'oneRow':
      return '只有一行数据，至少需要两行。';
    case 'noTime':
      return '请选择哪一列是时间。';
    case 'noMeasure':
      return '流量、耗时、错误，至少选一列。';
    case 'emptyColumn':
      return `${quoted(problem.column)}这一列没有数据。`;
    case 'runningTotal':
      return `${quoted(problem.column)}这一列只增不减，是累计值。请导出它的 rate()，也就是每秒调用数。`;
    case 'tooLong':
      return `数据跨度是 ${formatDuration(problem.spanMs)}，而一次最多模拟 24 小时。请检查时间单位，或缩短导出范围。`;
    case 'badTime':
      return `${cell}不符合所选的时间格式。`;
    case 'repeatedTime':
      return `${cell}出现了两次，数值却不同。每个时间点只能有一行：在 Grafana 里请选“Series joined by time”导出；如果是秒被省略了，先显示到秒再保存。`;
    case 'badNumber':
      return `${cell}不是大于等于 0 的数。`;
    case 'unclearNumber':
      return `${cell}有两种读法，请选择小数点的写法。`;
    case 'badUnit':
      return `${cell}的单位和这一列对不上。`;
    case 'tooManyErrors':
      return `${cell}算下来超过了全部调用，请检查错误一列的单位。`;
    case 'extraCells':
      return `第 ${problem.row} 行的单元格比表头多。带逗号的数字要加引号，或者改用分号分隔。`;
    case 'countNeedsTraffic':
      return '错误数要换算成错误率，还需要选一列流量。';
  }
}

export const metricsText = bilingual(
  {
    title: 'Paste metrics',
    paste: 'A table from Grafana or a spreadsheet',
    shape: 'One row for each time, with traffic, latency or errors. It stays in your browser.',
    chooseFile: 'Choose a file',
    clear: 'Clear',
    tooLongToShow: (lines: number): string => `${countOf(lines, 'line')}, too many to show here.`,
    unreadable: (name: string): string => `${name} could not be read.`,
    reading: 'Reading the rows…',
    confirm: 'Check the columns and units',
    roles: { time: 'Time', traffic: 'Traffic', latency: 'Latency', errors: 'Errors' },
    unitOf: (role: string): string => `${role}, unit`,
    column: (number: number): string => `Column ${number}`,
    noColumn: 'Not in the table',
    stays: (value: string): string => `Stays at ${value}`,
    units: {
      time: {
        clock: 'date or time of day',
        minutesSeconds: 'minutes:seconds',
        ms: 'milliseconds',
        s: 'seconds',
        min: 'minutes',
        days: 'days',
      },
      traffic: { perSecond: 'calls a second', perMinute: 'calls a minute', perRow: 'calls a row' },
      latency: { ms: 'milliseconds', s: 'seconds', us: 'microseconds', min: 'minutes' },
      errors: {
        percent: 'failed, 0–100%',
        ratio: 'failed, 0–1',
        count: 'failed calls, as traffic',
        perSecond: 'failed / s',
        perMinute: 'failed / min',
        successPercent: 'succeeded, 0–100%',
        successRatio: 'succeeded, 0–1',
      },
    } satisfies { [Name in Role]: Record<UnitOf<Name>, string> },
    decimalMark: 'Decimal mark',
    marks: { '.': 'Point: 1,234.5', ',': 'Comma: 1.234,5' },
    merged: (rows: number, phases: number): string =>
      `${countOf(rows, 'row')} became ${countOf(phases, 'phase')}.`,
    chart: 'The rows in grey, and the phases as a line over them',
    tail: 'This latency looks like a high percentile. It is taken as the median, so the run will be slower than your service was.',
    filled: (cells: number): string => `${countOf(cells, 'empty cell')} took a neighbour’s value.`,
    errorless: (cells: number): string => `${countOf(cells, 'empty cell')} counted as no errors.`,
    skipped: (rows: number): string => `Left out: ${countOf(rows, 'row')} at the end with no time.`,
    divided: (divisor: number): string =>
      `Traffic is divided by ${divisor} to fit a run. Divide your instances by ${divisor} too, and each breaker sees what it saw.`,
    use: 'Use these phases',
    problem: inEnglish,
  },
  {
    title: '粘贴监控数据',
    paste: 'Grafana 或 Excel 导出的表格',
    shape: '每个时间点一行，包含流量、耗时或错误。数据不会离开浏览器。',
    chooseFile: '选择文件',
    clear: '清空',
    tooLongToShow: (lines) => `共 ${formatNumber(lines)} 行，太长就不显示了。`,
    unreadable: (name) => `无法读取 ${name}。`,
    reading: '正在读取数据…',
    confirm: '核对列和单位',
    roles: { time: '时间', traffic: '流量', latency: '耗时', errors: '错误' },
    unitOf: (role) => `${role}的单位`,
    column: (number) => `第 ${number} 列`,
    noColumn: '表里没有',
    stays: (value) => `沿用 ${value}`,
    units: {
      time: {
        clock: '日期或时刻',
        minutesSeconds: '分:秒',
        ms: '毫秒',
        s: '秒',
        min: '分钟',
        days: '天',
      },
      traffic: { perSecond: '每秒调用数', perMinute: '每分钟调用数', perRow: '每行的调用数' },
      latency: { ms: '毫秒', s: '秒', us: '微秒', min: '分钟' },
      errors: {
        percent: '错误率 0–100%',
        ratio: '错误率 0–1',
        count: '错误数，单位同流量',
        perSecond: '每秒错误数',
        perMinute: '每分钟错误数',
        successPercent: '成功率 0–100%',
        successRatio: '成功率 0–1',
      },
    },
    decimalMark: '小数点',
    marks: { '.': '句点：1,234.5', ',': '逗号：1.234,5' },
    merged: (rows, phases) => `${formatNumber(rows)} 行数据整理成了 ${phases} 段。`,
    chart: '灰色是原始数据，折线是整理后的各段',
    tail: '这列耗时像是高分位数。这里会把它当作中位数，所以模拟会比实际更慢。',
    filled: (cells) => `${formatNumber(cells)} 个空单元格沿用了相邻的值。`,
    errorless: (cells) => `${formatNumber(cells)} 个空单元格按没有错误处理。`,
    skipped: (rows) => `末尾 ${formatNumber(rows)} 行没有时间，已跳过。`,
    divided: (divisor) =>
      `流量超出上限，已除以 ${divisor}。实例数也除以 ${divisor}，每个熔断器看到的流量就不变。`,
    use: '使用这些阶段',
    problem: inChinese,
  },
);
