/** What is in the metrics dialog. It outlives the dialog and Back. */
import * as v from 'valibot';
import { guessColumns, type Columns } from '../../analysis/incident/metrics/columns';
import { MetricsError, type MetricsProblem } from '../../analysis/incident/metrics/problems';
import { MAX_METRICS_BYTES, readTable, type Table } from '../../analysis/incident/metrics/table';
import { UNITS } from '../../analysis/incident/metrics/units';
import { Kept } from '../../player/kept.svelte';

export type Outcome<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: MetricsProblem };

export function outcomeOf<Value>(read: () => Value): Outcome<Value> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof MetricsError) return { problem: error.problem };
    throw error;
  }
}

/** Unlike `File.text`, this heeds a byte-order mark. Grafana's download for Excel may be UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The tab's storage is small, and all work in progress shares it. */
const LONGEST_STORED = 500_000;

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const storedSchema = v.object({
  text: v.string(),
  columns: v.object({
    time: v.optional(v.object({ index, unit: v.picklist(UNITS.time) })),
    traffic: v.optional(v.object({ index, unit: v.picklist(UNITS.traffic) })),
    latency: v.optional(v.object({ index, unit: v.picklist(UNITS.latency) })),
    errors: v.optional(v.object({ index, unit: v.picklist(UNITS.errors) })),
    decimalMark: v.optional(v.picklist(['.', ','])),
  }),
});

class PastedMetrics {
  text = $state('');
  /** Null while there is no text. */
  table = $state.raw<Outcome<Table> | null>(null);
  columns = $state.raw<Columns>({});
  private readonly stored = new Kept('metrics', v.nullable(storedSchema), null);

  constructor() {
    if (!this.stored.current) return;
    this.take(this.stored.current.text);
    this.columns = this.stored.current.columns;
  }

  /** Only metrics outlive a reload: other text may be a config, with secrets in it. */
  storeIf(isMetrics: boolean): void {
    const { text, columns } = this;
    this.stored.current = isMetrics && text.length <= LONGEST_STORED ? { text, columns } : null;
  }

  /** The choice of columns outlives an edit that leaves the headings alone. */
  take(text: string): void {
    const headings = this.table?.value?.headings.join('\n');
    this.table = text.trim() === '' ? null : outcomeOf(() => readTable(text));
    const { value, problem } = this.table ?? {};
    this.text = problem?.code === 'tooLarge' || problem?.code === 'notText' ? '' : text;
    if (value && value.headings.join('\n') !== headings) this.columns = guessColumns(value);
  }

  /** Another table, which may have the same headings and other units. */
  start(text: string): void {
    this.table = null;
    this.take(text);
  }

  async takeFile(file: File): Promise<void> {
    if (file.size <= MAX_METRICS_BYTES) return this.start(await textOf(file));
    this.text = '';
    this.table = { problem: { code: 'tooLarge' } };
  }
}

export const pastedMetrics = new PastedMetrics();
