import type { ImportOptions } from '../../libraries/import';
import { askWorker } from '../../player/ask-worker';
import { received, type Reading, type readToSend } from './reading';

export async function readInWorker(
  text: string,
  options: ImportOptions,
  signal: AbortSignal,
): Promise<Reading> {
  const worker = new Worker(new URL('./reading-worker.ts', import.meta.url), { type: 'module' });
  return received(await askWorker<typeof readToSend>(worker, [text, options], signal));
}
