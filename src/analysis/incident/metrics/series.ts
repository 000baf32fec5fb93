/** A table's rows as phases, one for each row, under the columns and units that were confirmed. */
import { median, pairs } from 'd3-array';
import { LIMITS } from '../../../scenario/limits';
import type { Phase } from '../phases';
import type { Column, Columns } from './columns';
import { isGap, quantityOf, valueOf, type DecimalMark } from './numbers';
import { refuse } from './problems';
import { risesOfCounter, secondsCounted } from './query';
import type { Row, Table } from './table';
import { momentOf, timesOf } from './times';
import { durationUnitIn, rateUnitIn, UNIT_MS, type Unit, type UnitOf } from './units';

export interface Series {
  readonly samples: readonly Phase[];
  readonly durationMs: number;
  /** Empty cells that took a neighbour's value. */
  readonly filledCells: number;
  /** Empty cells that counted as no errors. */
  readonly errorlessCells: number;
  /** Rows below the figures, such as a total. */
  readonly skippedRows: number;
}

interface TimedRow extends Row {
  readonly atMs: number;
}

/** A counter of errors has no series while nothing fails, so a longer gap means none. */
const LONGEST_ERROR_GAP = 3;

function cellAt({ cells }: Row, { index }: Column): string {
  return cells[index] ?? '';
}

function amountAt(row: Row, column: Column, mark: DecimalMark | undefined): [number, string] {
  const cell = { row: row.number, value: cellAt(row, column) };
  const quantity = quantityOf(cell.value) ?? refuse({ code: 'badNumber', ...cell });
  return [valueOf(quantity, mark) ?? refuse({ code: 'unclearNumber', ...cell }), quantity.unit];
}

function readTimes(rows: readonly Row[], time: Column<'time'>, mark?: DecimalMark): number[] {
  const { unit } = time;
  const refuseRow = (row: Row): never =>
    refuse({ code: 'badTime', row: row.number, value: cellAt(row, time) });
  if (unit !== 'clock' && unit !== 'minutesSeconds') {
    return rows.map((row) => {
      if (!quantityOf(cellAt(row, time))) refuseRow(row);
      const [amount, own] = amountAt(row, time, mark);
      const ms = amount * UNIT_MS[durationUnitIn(own) ?? unit];
      // A spreadsheet's days have too few digits for milliseconds.
      return unit === 'days' ? Math.round(ms / 1000) * 1000 : ms;
    });
  }
  const moments = rows.map((row) => momentOf(cellAt(row, time)) ?? refuseRow(row));
  const times =
    unit === 'clock'
      ? timesOf(moments)
      : moments.map(({ clockMs, isShortClock }) => (isShortClock ? clockMs / 60 : clockMs));
  const unread = times.findIndex(Number.isNaN);
  return unread < 0 ? times : refuseRow(rows[unread]);
}

/** In order of time, from 0. */
function timedRows(rows: readonly Row[], time: Column<'time'>, mark?: DecimalMark): TimedRow[] {
  const times = readTimes(rows, time, mark);
  const sorted = rows.map((row, index) => ({ ...row, atMs: Math.round(times[index]) }));
  sorted.sort((a, b) => a.atMs - b.atMs);
  const distinct = sorted.filter((row, index) => {
    const before = sorted[index - 1];
    if (before?.atMs !== row.atMs) return true;
    if (before.cells.join() === row.cells.join()) return false;
    return refuse({ code: 'repeatedTime', row: row.number, value: cellAt(row, time) });
  });
  return distinct.map((row) => ({ ...row, atMs: row.atMs - sorted[0].atMs }));
}

/** Each gap takes the value before it, or at the start the one after. */
function filled(values: readonly (number | null)[]): number[] {
  let last = values.find((value) => value !== null) ?? 0;
  return values.map((value) => (last = value ?? last));
}

function withLongGapsAsZero(values: readonly (number | null)[]): (number | null)[] {
  const result = [...values];
  let from = 0;
  for (let index = 0; index <= values.length; index += 1) {
    if (values[index] === null) continue;
    if (index - from > LONGEST_ERROR_GAP) result.fill(0, from, index);
    from = index + 1;
  }
  return result;
}

function countGaps(values: readonly (number | null)[]): number {
  return values.filter((value) => value === null).length;
}

function countsCalls(unit: UnitOf<'errors'>): boolean {
  return unit === 'count' || unit === 'perSecond' || unit === 'perMinute';
}

/** A count for each row may rise once or twice and stay there. A counter rises again and again. */
function isCounter(heading: string, values: readonly (number | null)[]): boolean {
  const known = values.filter((value) => value !== null);
  const steps = pairs(known, (one, next) => next - one);
  const rises = steps.filter((step) => step > 0).length;
  const risesOften = rises >= risesOfCounter(heading) && rises > steps.length / 3;
  return risesOften && steps.every((step) => step >= 0);
}

function percentOf(amount: number, unit: UnitOf<'errors'>, own: string): number {
  const isRatio = own !== '%' && (unit === 'ratio' || unit === 'successRatio');
  const percent = isRatio ? amount * 100 : amount;
  return unit === 'successPercent' || unit === 'successRatio' ? 100 - percent : percent;
}

/** A measure that has no column keeps its `usual` value. Throws a `MetricsError`. */
export function seriesOf(table: Table, columns: Columns, usual: Phase): Series {
  const { time = refuse({ code: 'noTime' }), traffic, latency, errors, decimalMark } = columns;
  if (!traffic && !latency && !errors) refuse({ code: 'noMeasure' });
  if (errors && countsCalls(errors.unit) && !traffic) refuse({ code: 'countNeedsTraffic' });

  let end = table.rows.length;
  while (end > 1 && !/^\W*\d|\d:\d\d/.test(cellAt(table.rows[end - 1], time))) end -= 1;
  const rows = timedRows(table.rows.slice(0, end), time, decimalMark);
  const stepMs = median(pairs(rows, (a, b) => b.atMs - a.atMs)) ?? refuse({ code: 'oneRow' });
  const spanMs = rows[rows.length - 1].atMs;
  if (spanMs > LIMITS.durationMs) refuse({ code: 'tooLong', spanMs });

  /** `convert` gives undefined for a unit that does not suit the column. */
  function read(
    column: Column,
    convert: (amount: number, ownUnit: string, index: number) => number | undefined,
  ): (number | null)[] {
    const values = rows.map((row, index) => {
      const value = cellAt(row, column);
      if (isGap(value)) return null;
      const converted = convert(...amountAt(row, column, decimalMark), index);
      return converted ?? refuse({ code: 'badUnit', row: row.number, value });
    });
    const heading = table.headings[column.index];
    if (countGaps(values) === rows.length) refuse({ code: 'emptyColumn', column: heading });
    if (isCounter(heading, values)) refuse({ code: 'runningTotal', column: heading });
    return values;
  }

  const seconds: Partial<Record<Unit, number>> = {
    perSecond: 1,
    perMinute: 60,
    perRow: (traffic && secondsCounted(table.headings[traffic.index])) || stepMs / 1000,
  };

  function perSecondOf(amount: number, own: string, column?: Column): number | undefined {
    const unit = own === '' ? column?.unit : rateUnitIn(own);
    const span = unit && seconds[unit];
    return span && amount / span;
  }

  function latencyOf(amount: number, own: string): number | undefined {
    const unit = own === '' ? latency?.unit : durationUnitIn(own);
    return unit && !rateUnitIn(own) ? amount * UNIT_MS[unit] : undefined;
  }

  const rates = traffic
    ? read(traffic, (amount, own) => perSecondOf(amount, own, traffic))
    : [usual.perSecond];
  const perSecond = filled(rates);

  function errorPercentOf(amount: number, own: string, index: number): number | undefined {
    const column = errors as Column<'errors'>;
    let percent: number | undefined;
    if (countsCalls(column.unit)) {
      const failing = perSecondOf(amount, own, column.unit === 'count' ? traffic : column);
      percent = failing && (100 * failing) / perSecond[index];
    } else if (own === '' || own === '%') {
      percent = percentOf(amount, column.unit, own);
    }
    if (percent === undefined || (percent >= 0 && percent <= 100)) return percent;
    const row = rows[index];
    return refuse({ code: 'tooManyErrors', row: row.number, value: cellAt(row, column) });
  }

  const latencies = latency ? read(latency, latencyOf) : [usual.latencyMs];
  const shares = errors ? read(errors, errorPercentOf) : [usual.errorPercent];
  const zeroed = withLongGapsAsZero(shares);
  const latencyMs = filled(latencies);
  const errorPercent = filled(zeroed);

  return {
    samples: rows.map(({ atMs }, index) => ({
      fromMs: atMs,
      perSecond: perSecond[index] ?? usual.perSecond,
      latencyMs: latencyMs[index] ?? usual.latencyMs,
      errorPercent: errorPercent[index] ?? usual.errorPercent,
    })),
    durationMs: Math.min(LIMITS.durationMs, spanMs + Math.round(stepMs)),
    filledCells: countGaps(rates) + countGaps(latencies) + countGaps(zeroed),
    errorlessCells: countGaps(shares) - countGaps(zeroed),
    skippedRows: table.rows.length - end,
  };
}
