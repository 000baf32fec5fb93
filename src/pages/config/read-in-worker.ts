import { wrap } from 'comlink';
import type { ImportOptions } from '../../libraries/import';
import { received, type Reading, type readToSend } from './reading';

/** Rejects if it is cancelled or the worker fails. Either way, no worker is left running. */
export async function readInWorker(
  text: string,
  options: ImportOptions,
  signal: AbortSignal,
): Promise<Reading> {
  const worker = new Worker(new URL('./reading-worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', reject);
    worker.addEventListener('error', reject);
  });
  try {
    return received(await Promise.race([wrap<typeof readToSend>(worker)(text, options), stopped]));
  } finally {
    worker.terminate();
  }
}
