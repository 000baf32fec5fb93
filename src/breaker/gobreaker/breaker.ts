import type { Breaker, BreakerView, Observation } from '../breaker';
import { CANCELLATION, isOnList, type ExceptionParents, type Fault } from '../exceptions';
import type { Lifecycle } from '../lifecycle';
import { scaled } from '../profile';
import {
  ADMITTED,
  plainVerdict,
  RETURNED,
  THROWN,
  verdictRule,
  type Admission,
  type Counted,
  type Reading,
  type Sorting,
  type Verdict,
  type VerdictRule,
} from '../reasons';
import type { GenerationView } from '../windows/view';
import { RollingCounts } from './counts';
import { bucketsOf, permitsOf, type GobreakerConfig } from './settings';

/** What an admitted call brings back with its result. */
type Ticket = Admission & { readonly generation: number; readonly age: number };

const EXCLUDED: Sorting = { counted: 'ignored', by: 'excluded' };
const RESULTS_SHOWN = 24;

/** `IsExcluded` is the user's own function. Ours takes a cancelled call, as `context.Canceled`. */
export function sortResult(fault: Fault | null, parents: ExceptionParents): Sorting {
  if (!fault?.exception) return RETURNED;
  return isOnList(fault.exception, [CANCELLATION], parents) ? EXCLUDED : THROWN;
}

export class Gobreaker<Tag> implements Breaker<Tag> {
  readonly timerAt = Infinity;
  private readonly buckets: ReturnType<typeof bucketsOf>;
  private readonly permits: number;
  private readonly threshold: number;
  private counts: RollingCounts;
  private generation = 1;
  private startedAt: number;
  // Only the picture needs these two.
  private recent: GenerationView['recent'][number][] = [];
  private discarded = 0;

  constructor(
    private readonly config: GobreakerConfig,
    readonly lifecycle: Lifecycle,
    private readonly parents: ExceptionParents,
  ) {
    this.startedAt = lifecycle.context.since;
    this.buckets = bucketsOf(config);
    this.permits = permitsOf(config);
    this.threshold =
      config.readyToTrip === 'ratio'
        ? scaled(config.failureRatio, 100)
        : config.consecutiveFailures;
    this.counts = new RollingCounts(this.buckets.count);
  }

  fireTimer(): void {
    // gobreaker has no timers: it catches up when it is used.
  }

  acquire(now: number): Admission | Ticket {
    if (this.lifecycle.onCall(now)) this.startGeneration(now);
    this.expire(now);
    const { state, context } = this.lifecycle;
    if (state === 'OPEN') {
      return { permitted: false, rule: 'waiting', remainingMs: context.until - now };
    }
    if (state === 'HALF_OPEN' && this.permitsLeft() <= 0) {
      return { permitted: false, rule: 'noPermit', permits: this.permits };
    }
    this.counts.admit();
    const { generation } = this;
    const { age } = this.counts;
    return state === 'CLOSED'
      ? { permitted: true, rule: 'closed', generation, age }
      : { permitted: true, rule: 'probe', permitsLeft: this.permitsLeft(), generation, age };
  }

  record(now: number, _ms: number, fault: Fault | null, _tag: Tag, ticket = ADMITTED): Verdict {
    const { lifecycle } = this;
    const sorting = sortResult(fault, this.parents);
    const isBad = sorting.counted === 'failure';
    if (lifecycle.state === 'OPEN' && lifecycle.onResult(now, isBad)) this.startGeneration(now);
    this.expire(now);

    const { generation, age } = ticket as Ticket;
    if (generation !== this.generation) {
      this.discarded += 1;
      return plainVerdict('oldGeneration', sorting);
    }
    const isCounted = this.counts.record(age, sorting.counted);
    if (isCounted) this.remember(sorting.counted);
    else this.discarded += 1;
    if (sorting === EXCLUDED) return plainVerdict('ignored', sorting);

    // One failed probe decides alone. A failure whose bucket has gone still has the rule asked.
    const reading = isBad && lifecycle.state === 'HALF_OPEN' ? undefined : this.read();
    const move = lifecycle.onResult(now, isBad, reading);
    let rule: VerdictRule = verdictRule(move, lifecycle.state, reading);
    if (move) this.startGeneration(now);
    else if (!isCounted) rule = 'bucketGone';
    else if (reading?.crossed) rule = 'notAsked';
    return plainVerdict(rule, sorting, false, reading);
  }

  /** Like the library's `Counts()`, this does not catch up with the clock. */
  readings(): Reading[] {
    return [this.read()];
  }

  observe(): Observation {
    return { state: this.lifecycle.state, ...this.counts.totals };
  }

  view(): BreakerView<Tag> {
    const { permits, generation, startedAt, discarded } = this;
    const counts = { ...this.counts.totals };
    const isProbing = this.lifecycle.state === 'HALF_OPEN';
    return {
      ...this.lifecycle.view(),
      window: {
        kind: 'generation',
        totals: { calls: counts.requests, failed: counts.failures, slow: 0 },
        counts,
        generation,
        startedAt,
        discarded,
        buckets: this.buckets,
        recent: this.recent.slice(),
      },
      readings: this.readings(),
      probes: {
        permits,
        needed: permits,
        left: isProbing ? this.permitsLeft() : permits,
        passed: isProbing ? counts.successes : 0,
        failed: 0,
      },
    };
  }

  clone(): Gobreaker<Tag> {
    const copy = new Gobreaker<Tag>(this.config, this.lifecycle.clone(), this.parents);
    copy.counts = this.counts.clone();
    copy.generation = this.generation;
    copy.startedAt = this.startedAt;
    copy.recent = this.recent.slice();
    copy.discarded = this.discarded;
    return copy;
  }

  private read(): Reading {
    const { config, threshold } = this;
    const { requests, successes, failures, consecutiveFailures } = this.counts.totals;
    const isRatio = config.readyToTrip === 'ratio';
    const rule = {
      measure: isRatio ? 'failureRate' : 'streak',
      threshold,
      inclusive: isRatio,
    } as const;
    if (this.lifecycle.state === 'HALF_OPEN') {
      const probes = { calls: successes, minimum: this.permits, allMustPass: true };
      return { ...rule, ...probes, count: 0, value: 0, crossed: false };
    }
    if (!isRatio) {
      const count = consecutiveFailures;
      const calls = successes + failures;
      return { ...rule, count, calls, minimum: 0, value: count, crossed: count > threshold };
    }
    const minimum = config.minRequests;
    const crossed = requests >= minimum && failures / requests >= config.failureRatio;
    const value = requests > 0 ? (100 * failures) / requests : 0;
    return { ...rule, count: failures, calls: requests, minimum, value, crossed };
  }

  private permitsLeft(): number {
    const { requests, exclusions } = this.counts.totals;
    return this.permits - (requests - exclusions);
  }

  private expire(now: number): void {
    if (this.lifecycle.state !== 'CLOSED') return;
    const { count, lengthMs } = this.buckets;
    const elapsedMs = now - this.startedAt;
    if (count > 1) this.counts.rollTo(Math.floor(elapsedMs / lengthMs));
    else if (elapsedMs > lengthMs) this.startGeneration(now);
  }

  private startGeneration(now: number): void {
    this.generation += 1;
    this.startedAt = now;
    this.discarded = 0;
    this.counts = new RollingCounts(this.buckets.count);
  }

  private remember(counted: Counted): void {
    if (this.recent.length === RESULTS_SHOWN) this.recent.shift();
    this.recent.push({ counted, generation: this.generation });
  }
}
