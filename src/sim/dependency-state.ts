import type { Fault } from '../breaker/exceptions';
import type { Dependency, Traffic } from '../scenario/scenario';
import type { CallCopier } from './call';
import { Pool } from './guards/pool';
import { copyLimiter, newLimiter, type LimiterState } from './guards/rate-limiter';
import { fullBudget, refilled } from './guards/retry-budget';
import { ServiceState } from './service-state';
import { noTotals } from './totals';
import type { Stream } from './traffic';

export function faultKey({ exception, cause }: Fault): string {
  return cause ? `${exception} ${cause}` : (exception ?? '');
}

export function faultOfKey(key: string): Fault {
  const [exception, cause] = key.split(' ');
  return { exception: exception || null, cause };
}

/** The caller's side of one dependency: its traffic, guards and totals. `service` is the other. */
export class DependencyState {
  totals = noTotals();
  traffic: Traffic;
  stream: Stream | null = null;
  /** The sequence number of the next arrival. Queued arrivals with another number are stale. */
  arrivalSequence = 0;
  service: ServiceState;
  cachedAt = -1;
  faultCounts = new Map<string, number>();
  limiter: LimiterState;
  bulkhead: Pool | null;
  /** The retry budget's tokens, in parts. */
  budget: number;

  constructor(
    readonly spec: Dependency,
    /** An index into the world's breakers, or -1. */
    readonly breaker: number,
  ) {
    const { bulkhead, rateLimiter, retryBudget } = spec.guards;
    this.traffic = spec.traffic;
    this.service = new ServiceState(spec.service);
    this.budget = fullBudget(retryBudget);
    this.limiter = newLimiter(rateLimiter?.limit ?? 0);
    this.bulkhead = bulkhead ? new Pool(bulkhead.size) : null;
  }

  /** A real success adds to the retry budget, refreshes the cache and delivers one queued job. */
  noteSuccess(now: number): void {
    const { retryBudget } = this.spec.guards;
    if (retryBudget) this.budget = refilled(this.budget, retryBudget);
    this.cachedAt = now;
    if (this.totals.backlog === 0) return;
    this.totals.backlog -= 1;
    this.totals.delivered += 1;
  }

  countFault(fault: Fault): void {
    const key = faultKey(fault);
    this.faultCounts.set(key, (this.faultCounts.get(key) ?? 0) + 1);
  }

  clone(copyCall: CallCopier): DependencyState {
    const copy = Object.assign(new DependencyState(this.spec, this.breaker), this);
    copy.totals = Object.assign(noTotals(), this.totals);
    copy.stream = this.stream && { ...this.stream };
    copy.service = this.service.clone(copyCall);
    copy.faultCounts = new Map(this.faultCounts);
    copy.limiter = copyLimiter(this.limiter);
    copy.bulkhead = this.bulkhead?.clone(copyCall) ?? null;
    return copy;
  }
}
