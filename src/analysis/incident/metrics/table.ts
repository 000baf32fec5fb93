/** Finds the table in pasted text: its separator, its headings and its rows. */
import { dsvFormat } from 'd3-dsv';
import { markOf, quantityOf, type DecimalMark } from './numbers';
import { refuse, type MetricsProblem } from './problems';
import { momentOf, TIME_HEADING } from './times';

export const MAX_METRICS_BYTES = 5 * 1024 * 1024;

export interface Row {
  /** From 1, as a spreadsheet counts. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** One for each column, empty where it has none. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** Absent if no number tells. */
  readonly decimalMark?: DecimalMark;
}

/** Commas come last, since they also appear inside numbers and dates. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 8000;
const SAMPLE_ROWS = 500;
const MOST_COLUMNS = 200;
const UNIT_HEADING = /^[([]?(-?|[mμ]?s|%|\S*\/(s|min)|rps|qps|utc)[)\]]?$/i;

function rowsOf(text: string, separator: string): Row[] {
  return dsvFormat(separator).parseRows(text, (cells, index) => {
    const tidy = cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    return tidy.some(Boolean) ? { number: index + 1, cells: tidy } : null;
  });
}

function isFigure(cell = ''): boolean {
  return (quantityOf(cell) ?? momentOf(cell)) !== null;
}

function isData({ cells }: Row): boolean {
  return cells.filter(isFigure).length >= 2;
}

/** Headings such as `200`, `5xx` and `95th` read as figures, but the one over the times tells. */
function firstDataRow(rows: readonly Row[]): number {
  const first = rows.findIndex(isData);
  if (first < 0) refuse({ code: 'noTable' });
  const second = rows.findIndex((row, index) => index > first && isData(row));
  const isHeadings = rows[first].cells.some(
    (cell, column) => TIME_HEADING.test(cell) && isFigure(rows[second]?.cells[column]),
  );
  return isHeadings ? second : first;
}

/** The first that splits about as many rows into figures as any does. */
function separatorOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const counts = SEPARATORS.map((separator) => rowsOf(sample, separator).filter(isData).length);
  const most = Math.max(...counts);
  return SEPARATORS.find((_, index) => counts[index] > most / 2);
}

/** The nearest row above the figures, with a row of units joined on. Title rows lie above it. */
function headingsOf(above: readonly Row[]): readonly string[] {
  const [last = [], before] = above
    .map(({ cells }) => cells)
    .filter((cells) => cells.filter((cell) => /\p{L}|%/u.test(cell)).length > 0)
    .reverse();
  if (before && last.every((cell) => UNIT_HEADING.test(cell))) {
    return before.map((heading, column) => `${heading} ${last[column] ?? ''}`.trim());
  }
  return last.filter(Boolean).length > 1 ? last : [];
}

/** Why text is not worth reading, or keeping. */
export function refusalOf(text: string): MetricsProblem | undefined {
  const isTooLarge =
    text.length > MAX_METRICS_BYTES || new TextEncoder().encode(text).length > MAX_METRICS_BYTES;
  if (isTooLarge) return { code: 'tooLarge' };
  return text.includes('\0') ? { code: 'notText' } : undefined;
}

/** Rows from all over the table, beginning with its first. A sample is its own sample. */
export function sampleOf(table: Table): Table {
  const stride = Math.ceil(table.rows.length / SAMPLE_ROWS);
  return { ...table, rows: table.rows.filter((_, place) => place % stride === 0) };
}

/** Throws a `MetricsError`. */
export function readTable(pasted: string): Table {
  const refusal = refusalOf(pasted);
  if (refusal) refuse(refusal);
  // This makes full-width digits and no-break spaces plain.
  const plain = pasted.normalize('NFKC').replace(/^\uFEFF/, '');
  // Columns that are lined up with spaces are the last resort.
  const text = separatorOf(plain) ? plain : plain.replace(/ {2,}/g, '\t');
  const separator = separatorOf(text) ?? refuse({ code: 'noTable' });
  const all = rowsOf(text, separator);
  const start = firstDataRow(all);
  const given = headingsOf(all.slice(0, start));
  const rows = all.slice(start).filter(({ cells }) => cells.join() !== given.join());

  // An unquoted `0,4` between commas would move every later figure into the wrong column.
  const overfull = rows.find(({ cells }) => cells.slice(given.length).some(Boolean));
  if (given.length > 0 && overfull) refuse({ code: 'extraCells', row: overfull.number });

  const width = Math.min(MOST_COLUMNS, Math.max(given.length, all[start].cells.length));
  const decimalMark = markOf(rows.slice(0, 1000).flatMap(({ cells }) => cells));
  return {
    headings: Array.from({ length: width }, (_, column) => given[column] ?? ''),
    rows,
    decimalMark: decimalMark ?? (separator === ',' ? '.' : undefined),
  };
}
