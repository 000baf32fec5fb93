import {
  readMetrics,
  type MetricsInput,
  type MetricsReading,
} from '../../analysis/incident/metrics/reading';
import { askWorker } from '../../player/ask-worker';

/** Shorter text is read sooner than a worker starts. */
const LARGE_LENGTH = 100_000;

async function readInWorker(input: MetricsInput, signal: AbortSignal): Promise<MetricsReading> {
  const worker = new Worker(new URL('./metrics-worker.ts', import.meta.url), { type: 'module' });
  return askWorker<typeof readMetrics>(worker, [input], signal);
}

/** Reads its input whenever that changes: at once if it is short, and otherwise in a worker. */
export class MetricsReader {
  reading = $state.raw<MetricsReading>({});
  isReading = $state(false);
  private last: MetricsReading & { text?: string } = {};

  constructor(inputOf: () => MetricsInput) {
    $effect.pre(() => {
      const input = inputOf();
      if (input.text.length <= LARGE_LENGTH) return this.show(input, readMetrics(input));
      const change = new AbortController();
      void this.readLater(input, change.signal);
      return () => change.abort();
    });
  }

  private async readLater(input: MetricsInput, signal: AbortSignal): Promise<void> {
    const { text, sample, columns } = this.last;
    // The choices stay in view, and keep the focus, while one of them is tried.
    this.reading = input.text === text ? { sample, columns: input.choice?.columns ?? columns } : {};
    this.isReading = true;
    const reading = await readInWorker(input, signal).catch(() => undefined);
    // Where a worker cannot start, the page reads the text itself.
    if (!signal.aborted) this.show(input, reading ?? readMetrics(input));
  }

  private show({ text }: MetricsInput, reading: MetricsReading): void {
    this.last = { ...reading, text };
    this.reading = reading;
    this.isReading = false;
  }
}
