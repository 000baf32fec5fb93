import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Runner } from './runner';

/** A run whose worker has given its first sign of life, and then says only what a test tells it to. */
function startRun() {
  const workers = [];
  vi.stubGlobal(
    'Worker',
    class {
      postMessage = () => workers.push(this);
      terminate = vi.fn();
    },
  );
  const outcome = new Runner().run({ source: '', stage: 1 });
  const [worker] = workers;
  worker.onmessage({ data: 'working' });
  return { worker, outcome };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('ends a worker that is silent for 1.2 s', async () => {
  const { worker, outcome } = startRun();
  vi.advanceTimersByTime(1199);
  expect(worker.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(worker.terminate).toHaveBeenCalled();
  expect(await outcome).toEqual({ problem: { kind: 'stuck' } });
});

it('hears the worker out when the page was held up, and its timer comes first', async () => {
  const { worker, outcome } = startRun();
  vi.runOnlyPendingTimers();
  worker.onmessage({ data: { report: 'passed' } });
  expect(await outcome).toEqual({ report: 'passed' });
  expect(vi.getTimerCount()).toBe(0);
});
