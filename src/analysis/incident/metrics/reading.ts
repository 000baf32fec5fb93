/** All the work between pasted text and its phases. It runs on the page or in a worker. */
import type { Phase } from '../phases';
import { guessColumns, type Columns } from './columns';
import { mergeSeries, type Merged } from './merge';
import { MetricsError, type MetricsProblem } from './problems';
import { seriesOf, type Series } from './series';
import { readTable, sampleOf, type Table } from './table';

export interface ColumnChoice {
  /** Those of the table that it was made for. It does not apply to any other. */
  readonly headings: readonly string[];
  readonly columns: Columns;
}

export interface MetricsInput {
  readonly text: string;
  readonly choice?: ColumnChoice;
  /** What a measure with no column keeps. */
  readonly usual: Phase;
}

/** As much as could be read before any problem. */
export interface MetricsReading {
  /** Enough of the table to choose columns by. */
  sample?: Table;
  columns?: Columns;
  series?: Series;
  merged?: Merged;
  problem?: MetricsProblem;
}

export function readMetrics({ text, choice, usual }: MetricsInput): MetricsReading {
  const reading: MetricsReading = {};
  if (text.trim() === '') return reading;
  try {
    const table = readTable(text);
    const isChosen = choice?.headings.join('\n') === table.headings.join('\n');
    reading.sample = sampleOf(table);
    reading.columns = isChosen ? choice.columns : guessColumns(table);
    reading.series = seriesOf(table, reading.columns, usual);
    reading.merged = mergeSeries(reading.series);
  } catch (error) {
    if (!(error instanceof MetricsError)) throw error;
    reading.problem = error.problem;
  }
  return reading;
}
