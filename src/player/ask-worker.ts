import { wrap } from 'comlink';

/**
 * Calls the one function that a worker exposes. It rejects if it is cancelled or the worker fails.
 * Either way, the worker is not left running.
 */
export async function askWorker<Task extends (...inputs: never[]) => unknown>(
  worker: Worker,
  inputs: Parameters<Task>,
  signal: AbortSignal,
): Promise<Awaited<ReturnType<Task>>> {
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', reject);
    worker.addEventListener('error', reject);
  });
  const task = wrap(worker) as unknown as (...inputs: Parameters<Task>) => ReturnType<Task>;
  try {
    return await Promise.race([task(...inputs), stopped]);
  } finally {
    worker.terminate();
  }
}
