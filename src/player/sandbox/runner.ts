/** The page's side of the sandbox. It ends the worker when QuickJS cannot stop the code itself. */
import type { Outcome } from './run-stage';
import type { Reply, Request } from './sandbox-worker';

const LONGEST_SILENCE_MS = 1200;
const TICK_MS = 100;
/** For code that answers every call, but slowly. */
const LONGEST_RUN_MS = 10_000;

export class Runner {
  private worker: Worker | null = null;
  private isClosed = false;

  /** Starts the download, so that the first run need not wait for it. */
  constructor() {
    this.ready();
  }

  /** One run at a time. */
  run(request: Request): Promise<Outcome> {
    const worker = this.ready();
    return new Promise((resolve) => {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      let startedAt: number | undefined;

      const giveUp = (kind: 'stuck' | 'notLoaded'): void => {
        clearTimeout(watchdog);
        this.stop();
        if (kind === 'stuck' && !this.isClosed) this.ready();
        resolve({ problem: { kind } });
      };

      // Counted in ticks, so that a page that was itself held up does not blame the reader's code.
      const watch = (silentMs: number): void => {
        if (silentMs >= LONGEST_SILENCE_MS) giveUp('stuck');
        else watchdog = setTimeout(watch, TICK_MS, silentMs + TICK_MS);
      };

      worker.onerror = () => giveUp('notLoaded');
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(watchdog);
        if (data !== 'working') {
          const isBroken = 'problem' in data && data.problem.kind === 'notLoaded';
          return isBroken ? giveUp('notLoaded') : resolve(data);
        }
        startedAt ??= performance.now();
        if (performance.now() - startedAt > LONGEST_RUN_MS) giveUp('stuck');
        else watch(0);
      };
      worker.postMessage(request);
    });
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  private ready(): Worker {
    if (this.worker) return this.worker;
    this.worker = new Worker(new URL('./sandbox-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onerror = () => this.stop();
    return this.worker;
  }
}
