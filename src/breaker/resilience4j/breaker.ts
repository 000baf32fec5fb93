import type { Breaker, BreakerView, Observation } from '../breaker';
import type { ExceptionParents, Fault } from '../exceptions';
import type { Lifecycle } from '../lifecycle';
import type { State } from '../states';
import {
  ADMITTED,
  FORCED_OPEN,
  plainVerdict,
  verdictRule,
  type Admission,
  type Move,
  type Reading,
  type Verdict,
} from '../reasons';
import { marksOf } from '../windows/marks';
import { Ring } from '../windows/ring';
import { TimeBuckets } from '../windows/time-buckets';
import { decidingRate, readRate } from './rates';
import { effectiveMinimum, probesNeeded, type Resilience4jConfig } from './settings';
import { sortResult } from './sort';

const UNGUARDED: Admission = { permitted: true, rule: 'unguarded' };

function emptyWindow<Tag>(config: Resilience4jConfig): Ring<Tag> | TimeBuckets {
  const size = config.slidingWindowSize;
  switch (config.slidingWindowType) {
    case 'COUNT_BASED':
      return new Ring(size);
    case 'TIME_BASED':
      return new TimeBuckets(size, 1000, 'sliding');
    case 'FIXED':
      return new TimeBuckets(1, size * 1000, 'fixed');
    case 'ALL_TIME':
      return new TimeBuckets(1, Number.MAX_SAFE_INTEGER, 'allTime');
  }
}

export class Resilience4jBreaker<Tag> implements Breaker<Tag> {
  private window: Ring<Tag> | TimeBuckets;
  /** The minimum that goes with the window in use. */
  private minimum: number;
  private permits = 0;
  private lastReading: Reading | null = null;

  constructor(
    private readonly config: Resilience4jConfig,
    readonly lifecycle: Lifecycle,
    private readonly parents: ExceptionParents,
  ) {
    this.window = emptyWindow(config);
    this.minimum = effectiveMinimum(config);
  }

  get timerAt(): number {
    const { state, context } = this.lifecycle;
    const isLazy = state === 'OPEN' && !this.config.automaticTransitionFromOpenToHalfOpenEnabled;
    return isLazy ? Infinity : context.until;
  }

  fireTimer(): void {
    const move = this.lifecycle.send({ type: 'timer', at: this.timerAt });
    if (move) this.follow(move);
  }

  acquire(now: number): Admission {
    const move = this.lifecycle.onCall(now);
    if (move) this.follow(move);
    const { state } = this.lifecycle;
    // The usual case is kept short, so that the compiler inlines it.
    return state === 'CLOSED' ? ADMITTED : this.admissionIn(state, now);
  }

  record(now: number, durationMs: number, fault: Fault | null, tag: Tag): Verdict {
    const sorting = sortResult(this.config, fault, this.parents);
    if (sorting.counted === 'ignored') {
      this.cancel();
      return plainVerdict('ignored', sorting);
    }
    if (!this.isRecording()) return plainVerdict('notRecorded', sorting);

    const { window, lifecycle } = this;
    const slow = durationMs > this.config.slowCallDurationThresholdMs;
    const failed = sorting.counted === 'failure';
    const marks = marksOf(failed, slow);
    window.record(now, marks, tag);
    // A result that replaces one of its own kind leaves the rates as they were.
    if (!this.lastReading || window.evicted !== marks) {
      this.lastReading = decidingRate(this.config, window.totalsAt(now), this.minimum);
    }
    const reading = this.lastReading;
    const move = lifecycle.onResult(now, failed || slow, reading);
    if (move) this.follow(move);
    const rule = verdictRule(move, lifecycle.state, reading);
    return { rule, sorting, slow, reading, slot: window.newestSlot, evicted: window.evicted };
  }

  cancel(): void {
    if (this.lifecycle.state === 'HALF_OPEN') this.permits += 1;
  }

  operate(at: number, to: State): boolean {
    const move = this.lifecycle.send({ type: 'order', at, to });
    if (move) this.follow(move);
    return move !== null;
  }

  readings(now: number): Reading[] {
    const counts = this.window.totalsAt(now);
    return [
      readRate('failureRate', this.config, counts, this.minimum),
      readRate('slowRate', this.config, counts, this.minimum),
    ];
  }

  observe(now: number): Observation {
    const { state } = this.lifecycle;
    const [failures, slow] = this.readings(now);
    const enough = failures.calls >= this.minimum;
    return {
      state,
      calls: failures.calls,
      failed: failures.count,
      slow: slow.count,
      failureRate: enough ? failures.value : -1,
      slowCallRate: enough ? slow.value : -1,
      ...(state === 'HALF_OPEN' && { permits: this.permits }),
    };
  }

  view(now: number): BreakerView<Tag> {
    const permits = this.config.permittedNumberOfCallsInHalfOpenState;
    const { calls, failed } = this.window.totalsAt(now);
    const results =
      this.lifecycle.state === 'HALF_OPEN'
        ? { left: this.permits, passed: calls - failed, failed }
        : { left: permits, passed: 0, failed: 0 };
    return {
      ...this.lifecycle.view(),
      window: this.isRecording() ? this.window.view(now) : null,
      readings: this.readings(now),
      probes: { permits, needed: probesNeeded(this.config), ...results },
    };
  }

  clone(): Resilience4jBreaker<Tag> {
    const copy = new Resilience4jBreaker<Tag>(this.config, this.lifecycle.clone(), this.parents);
    copy.window = this.window.clone();
    copy.minimum = this.minimum;
    copy.permits = this.permits;
    return copy;
  }

  private isRecording(): boolean {
    const { state } = this.lifecycle;
    return state !== 'FORCED_OPEN' && state !== 'DISABLED';
  }

  private admissionIn(state: Exclude<State, 'CLOSED'>, now: number): Admission {
    const { until } = this.lifecycle.context;
    switch (state) {
      case 'OPEN':
        return { permitted: false, rule: 'waiting', remainingMs: until - now };
      case 'HALF_OPEN':
        return this.takePermit();
      case 'FORCED_OPEN':
        return FORCED_OPEN;
      case 'DISABLED':
      case 'METRICS_ONLY':
        return UNGUARDED;
    }
  }

  private takePermit(): Admission {
    if (this.permits === 0) {
      const permits = this.config.permittedNumberOfCallsInHalfOpenState;
      return { permitted: false, rule: 'noPermit', permits };
    }
    this.permits -= 1;
    return { permitted: true, rule: 'probe', permitsLeft: this.permits };
  }

  /** Gives a new state its window. OPEN keeps the one that it came from. */
  private follow(move: Move): void {
    if (move.to === 'OPEN') return;
    if (move.to === 'HALF_OPEN') {
      this.permits = this.config.permittedNumberOfCallsInHalfOpenState;
      this.window = new Ring(this.permits);
      this.minimum = probesNeeded(this.config);
    } else {
      this.window = emptyWindow(this.config);
      this.minimum = effectiveMinimum(this.config);
    }
  }
}
