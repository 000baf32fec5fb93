import type { Breaker, BreakerView, Observation } from '../breaker';
import { HYSTRIX_BAD_REQUEST, isOnList, type ExceptionParents, type Fault } from '../exceptions';
import type { Lifecycle } from '../lifecycle';
import {
  ADMITTED,
  FORCED_OPEN,
  plainVerdict,
  RETURNED,
  THROWN,
  verdictRule,
  type Admission,
  type Reading,
  type Sorting,
  type Verdict,
} from '../reasons';
import { marksOf } from '../windows/marks';
import { HealthWindow } from './health-window';
import type { HystrixConfig } from './settings';

export function sortResult(fault: Fault | null, parents: ExceptionParents): Sorting {
  if (!fault?.exception) return RETURNED;
  const isBadRequest = isOnList(fault.exception, [HYSTRIX_BAD_REQUEST], parents);
  return isBadRequest ? { counted: 'ignored', by: 'badRequest' } : THROWN;
}

export class HystrixBreaker<Tag> implements Breaker<Tag> {
  private window: HealthWindow;

  constructor(
    private readonly config: HystrixConfig,
    readonly lifecycle: Lifecycle,
    private readonly parents: ExceptionParents,
  ) {
    const firstTickAt = lifecycle.context.since + config.healthSnapshotIntervalMs;
    this.window = new HealthWindow(config, firstTickAt);
  }

  get timerAt(): number {
    return this.window.nextTickAt;
  }

  fireTimer(): void {
    this.window.tick();
  }

  acquire(now: number): Admission {
    if (this.config.forceOpen) return FORCED_OPEN;

    const { lifecycle } = this;
    const reading = lifecycle.state === 'CLOSED' ? this.read() : undefined;
    const move = lifecycle.onCall(now, reading);
    if (lifecycle.state === 'CLOSED') return ADMITTED;
    if (this.config.forceClosed) return { permitted: true, rule: 'forcedClosed' };
    if (move?.edge === 'trial') return { permitted: true, rule: 'trial' };
    if (move?.reading) return { permitted: false, rule: 'trippedNow', reading: move.reading };
    return { permitted: false, rule: 'waiting', remainingMs: lifecycle.context.until - now };
  }

  record(now: number, _durationMs: number, fault: Fault | null): Verdict {
    const sorting = sortResult(fault, this.parents);
    if (sorting.counted === 'ignored') return plainVerdict('ignored', sorting);

    const failed = sorting.counted === 'failure';
    const move = this.lifecycle.onResult(now, failed);
    if (move) this.window = new HealthWindow(this.config, now);
    this.window.record(marksOf(failed, false));
    const rule = verdictRule(move, this.lifecycle.state);
    return plainVerdict(rule, sorting, false, rule === 'awaitingSnapshot' ? this.read() : null);
  }

  readings(): Reading[] {
    return [this.read()];
  }

  observe(): Observation {
    const { calls, count, value } = this.read();
    return { state: this.lifecycle.state, calls, failed: count, errorPercentage: value };
  }

  view(): BreakerView<Tag> {
    return {
      ...this.lifecycle.view(),
      window: this.window.view(),
      readings: this.readings(),
      probes: null,
    };
  }

  clone(): HystrixBreaker<Tag> {
    const copy = new HystrixBreaker<Tag>(this.config, this.lifecycle.clone(), this.parents);
    copy.window = this.window.clone();
    return copy;
  }

  private read(): Reading {
    const { calls, failed } = this.window.snapshot;
    const minimum = this.config.requestVolumeThreshold;
    const threshold = this.config.errorThresholdPercentage;
    // Dividing first is the library's order. It makes 29 of 50 come out as 57.
    const value = calls === 0 ? 0 : Math.trunc((failed / calls) * 100);
    return {
      measure: 'failureRate',
      count: failed,
      calls,
      minimum,
      value,
      threshold,
      inclusive: true,
      crossed: calls >= minimum && value >= threshold,
    };
  }
}
