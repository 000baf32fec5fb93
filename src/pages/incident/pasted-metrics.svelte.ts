/** What is in the metrics dialog. It outlives the dialog and Back. */
import * as v from 'valibot';
import type { MetricsProblem } from '../../analysis/incident/metrics/problems';
import type { ColumnChoice } from '../../analysis/incident/metrics/reading';
import { MAX_METRICS_BYTES, refusalOf } from '../../analysis/incident/metrics/table';
import { UNITS } from '../../analysis/incident/metrics/units';
import { Kept } from '../../player/kept.svelte';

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
const choiceSchema = v.object({
  headings: v.pipe(v.array(v.string()), v.readonly()),
  columns: v.object({
    time: v.optional(v.object({ index, unit: v.picklist(UNITS.time) })),
    traffic: v.optional(v.object({ index, unit: v.picklist(UNITS.traffic) })),
    latency: v.optional(v.object({ index, unit: v.picklist(UNITS.latency) })),
    errors: v.optional(v.object({ index, unit: v.picklist(UNITS.errors) })),
    decimalMark: v.optional(v.picklist(['.', ','])),
  }),
});
const storedSchema = v.object({ text: v.string(), choice: v.optional(choiceSchema) });

class PastedMetrics {
  private readonly stored = new Kept('metrics', v.nullable(storedSchema), null);
  text = $state(this.stored.current?.text ?? '');
  /** Absent while the guesses stand. */
  choice = $state.raw<ColumnChoice | undefined>(this.stored.current?.choice);
  /** Why the last text or file was not taken. The text before it stays. */
  refusal = $state.raw<MetricsProblem>();

  /** Only metrics outlive a reload: other text may be a config, with secrets in it. */
  storeIf(isMetrics: boolean): void {
    const { text, choice } = this;
    this.stored.current = isMetrics && text.length <= LONGEST_STORED ? { text, choice } : null;
  }

  /** The choice of columns outlives an edit. */
  take(text: string): void {
    this.refusal = refusalOf(text);
    if (this.refusal) return;
    this.text = text;
    if (text === '') this.choice = undefined;
  }

  /** Another table, which may have the same headings and other units. */
  start(text: string): void {
    this.take(text);
    if (!this.refusal) this.choice = undefined;
  }

  async takeFile(file: File): Promise<void> {
    if (file.size <= MAX_METRICS_BYTES) this.start(await textOf(file));
    else this.refusal = { code: 'tooLarge' };
  }
}

export const pastedMetrics = new PastedMetrics();
