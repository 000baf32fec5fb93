import { wrap } from 'comlink';
import type { Advice, Baseline, Question } from '../analysis/sweep/advise';
import type { Changes } from '../analysis/sweep/changes';
import { FIRST_ANSWER } from '../analysis/sweep/first-answer';
import type { AdviceWorker } from './advice-worker';
import { Debouncer } from './debouncer';

/** A slider that is being dragged starts no runs until it rests. */
const DELAYS = { aloneMs: 0, restMs: 300 };

function areSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Answers the latest question in a worker: first the baseline, then the advice. */
class Adviser {
  baseline = $state.raw<Baseline | null>(null);
  advice = $state.raw<Advice | null>(null);
  hasFailed = $state(false);
  private asked: { question: Question; trial: Changes | null } | null = null;
  private worker: Worker | null = null;
  private readonly timer = new Debouncer(() => void this.work(), DELAYS);

  /** With `trial`, those changes are judged and no others are looked for. */
  ask(question: Question, trial: Changes | null): void {
    const asked = { question, trial };
    const isSame = areSame(asked, this.asked);
    if (isSame && (this.advice || this.worker)) return;
    this.stop();
    this.asked = asked;
    const isFirst = trial === null && areSame(question, FIRST_ANSWER.question);
    this.baseline = isFirst ? FIRST_ANSWER.baseline : null;
    this.advice = isFirst ? FIRST_ANSWER.advice : null;
    this.hasFailed = false;
    if (!isFirst) this.timer.afterChange();
  }

  stop(): void {
    this.timer.cancel();
    this.worker?.terminate();
    this.worker = null;
  }

  private async work(): Promise<void> {
    if (!this.asked) return;
    const { question, trial } = this.asked;
    try {
      const worker = new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' });
      this.worker = worker;
      worker.addEventListener('error', () => this.fail());
      const calls = wrap<AdviceWorker>(worker);
      const baseline = await calls.baselineOf(question);
      if (this.worker !== worker) return;
      this.baseline = baseline;
      const advice = trial
        ? { proposal: await calls.proposalOf(question, trial), tried: 1, limit: null }
        : await calls.advise(question, baseline.current);
      if (this.worker !== worker) return;
      this.advice = advice;
      this.stop();
    } catch {
      this.fail();
    }
  }

  private fail(): void {
    this.stop();
    this.hasFailed = true;
  }
}

/** It outlives the page, so Back from a comparison finds the answer waiting. */
export const adviser = new Adviser();
