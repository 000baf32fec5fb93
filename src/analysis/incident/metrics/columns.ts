/** A first guess at which column is which, and in what unit. The user confirms it. */
import { extent } from 'd3-array';
import { quantityOf, valueOf, type DecimalMark } from './numbers';
import { plainHeading } from './query';
import { sampleOf, type Table } from './table';
import { momentOf, TIME_HEADING } from './times';
import { durationUnitIn, rateUnitIn, ROLES, type Role, type UnitOf } from './units';

export interface Column<Name extends Role = Role> {
  readonly index: number;
  readonly unit: UnitOf<Name>;
}

export type Columns = { readonly [Name in Role]?: Column<Name> } & {
  readonly decimalMark?: DecimalMark;
};

/** What the guesses go by. */
interface Look {
  readonly index: number;
  readonly heading: string;
  readonly cells: readonly string[];
  /** The units that its cells give, run together. */
  readonly units: string;
  /** Absent if it holds no number. */
  readonly smallest?: number;
  readonly largest?: number;
}

/** Sentinel's name for latency, as a word of its own. */
const RT = /(?:^|[^a-z])rt(?![a-z])/i;
const HEADINGS = {
  time: TIME_HEADING,
  traffic: /[rqt]p[sm]|req|traffic|call|throughput|hits|count|total|请求|流量|调用|吞吐/i,
  latency: new RegExp(
    `latenc|durat|median|response.?time|p\\d\\d|${RT.source}|耗时|延迟|时延|响应时间`,
    'i',
  ),
  errors: /err|fail|5xx|success|availab|错误|失败|异常|成功|可用/i,
};
const MEDIAN = /p50|median|50th|0\.50?(?!\d)|中位/i;
const TAIL = /p9\d|9\d(th|线|分位)|0\.9|max|最大/i;
const SUCCESS = /success|availab|成功|可用/i;
const NO_SUCCESS = /(un|non|not).?(success|availab)|[不未](成功|可用)/i;
const SHARE = /rate|ratio|share|率|比/i;

export function isTailLatency(heading: string): boolean {
  return TAIL.test(plainHeading(heading));
}

function isSuccess(heading: string): boolean {
  return SUCCESS.test(heading) && !NO_SUCCESS.test(heading);
}

function lookAt(table: Table, index: number): Look {
  const { headings, rows, decimalMark } = sampleOf(table);
  const cells = rows.map((row) => row.cells[index] ?? '').filter(Boolean);
  const quantities = cells.flatMap((cell) => quantityOf(cell) ?? []);
  const [smallest, largest] = extent(quantities, (each) => valueOf(each, decimalMark ?? '.') ?? 0);
  return {
    index,
    heading: plainHeading(headings[index]),
    cells,
    units: [...new Set(quantities.map(({ unit }) => unit))].join(' '),
    smallest,
    largest,
  };
}

function timeUnit({ heading, cells, units, largest = 0 }: Look): UnitOf<'time'> {
  const first = momentOf(cells[0] ?? '');
  if (first) {
    const isFromZero = first.isShortClock && first.clockMs === 0;
    return isFromZero || /mm:ss$/i.test(heading) ? 'minutesSeconds' : 'clock';
  }
  // Unix time in milliseconds and in seconds, and a spreadsheet's days since 1900.
  if (largest > 1e11) return 'ms';
  if (largest > 1e8) return 's';
  const named = durationUnitIn(units) ?? durationUnitIn(heading);
  if (named && named !== 'us') return named;
  return largest > 40_000 && largest < 60_000 && !Number.isInteger(largest) ? 'days' : 's';
}

/** Few services take over a minute at worst, or 10 s at best. Sentinel's RT is in milliseconds. */
function latencyUnit({ heading, units, smallest = 0, largest = 0 }: Look): UnitOf<'latency'> {
  const isRt = RT.test(heading) && smallest >= 1;
  const suitsMs = isRt || largest > 60 || smallest >= 10;
  return durationUnitIn(units) ?? durationUnitIn(heading) ?? (suitsMs ? 'ms' : 's');
}

function errorsUnit({ heading, units, largest = 0 }: Look): UnitOf<'errors'> {
  const isPercent = /%|percent|pct/i.test(heading + units);
  if (isSuccess(heading)) return isPercent || largest > 1 ? 'successPercent' : 'successRatio';
  if (isPercent) return 'percent';
  const rate = rateUnitIn(`${heading} ${units}`);
  if (rate || largest > 100) return rate ?? 'count';
  if (largest <= 1) return 'ratio';
  return SHARE.test(heading) || heading === '' ? 'percent' : 'count';
}

const UNIT_GUESSES: { [Name in Role]: (look: Look) => UnitOf<Name> } = {
  time: timeUnit,
  traffic: ({ heading, units }) =>
    rateUnitIn(units) ??
    rateUnitIn(heading) ??
    (/count|数/i.test(heading) ? 'perRow' : 'perSecond'),
  latency: latencyUnit,
  errors: errorsUnit,
};

export function columnAt<Name extends Role>(table: Table, role: Name, index: number): Column<Name> {
  return { index, unit: UNIT_GUESSES[role](lookAt(table, index)) };
}

export function guessColumns(table: Table): Columns {
  const free = new Set(table.headings.map((_, index) => lookAt(table, index)));
  function take(...tests: ((look: Look) => unknown)[]): Look | undefined {
    const found = tests.map((test) => [...free].find(test)).find(Boolean);
    if (found) free.delete(found);
    return found;
  }
  function isNamed(role: Role): (look: Look) => boolean {
    return ({ heading, largest }) => largest !== undefined && HEADINGS[role].test(heading);
  }
  const isLatency = isNamed('latency');
  const isErrors = isNamed('errors');
  const hasNumbers = ({ largest }: Look): boolean => largest !== undefined;

  // "Failed requests" and "request duration" name requests too, so traffic is looked for last.
  const looks = {
    time: take(({ cells }) => momentOf(cells[0] ?? ''), isNamed('time'), hasNumbers),
    errors: take(
      (look) => isErrors(look) && !isSuccess(look.heading),
      isErrors,
      ({ units }) => units.includes('%'),
    ),
    latency: take(
      (look) => hasNumbers(look) && MEDIAN.test(look.heading),
      (look) => isLatency(look) && !isTailLatency(look.heading),
      isLatency,
      ({ units }) => !rateUnitIn(units) && durationUnitIn(units),
    ),
    traffic: take(
      (look) => isNamed('traffic')(look) && !isLatency(look) && !isErrors(look),
      ({ units }) => rateUnitIn(units),
    ),
  };
  // With no headings, the order is that of the table of phases.
  const isBare = table.headings.every((heading) => heading === '');
  const entries = ROLES.flatMap((role) => {
    const look = looks[role] ?? (isBare ? take(hasNumbers) : undefined);
    return look ? [[role, { index: look.index, unit: UNIT_GUESSES[role](look) }]] : [];
  });
  return { ...Object.fromEntries(entries), decimalMark: table.decimalMark };
}
