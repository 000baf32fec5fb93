/** What happened, as data. The sentence, the event log and the animations all read these. */
import type { Fault } from '../breaker/exceptions';
import type { Admission, Move, Reading, Verdict } from '../breaker/reasons';
import type { Action, FallbackKind } from '../scenario/scenario';
import type { CallId, Ending } from './call';

interface Happened {
  readonly t: number;
  readonly dependency: number;
  /** The breaker's move that this caused. */
  readonly move: Move | null;
}

export interface AdmissionEntry extends Happened {
  readonly kind: 'admission';
  readonly call: CallId;
  /** Null where there is no breaker. */
  readonly admission: Admission | null;
}

export interface ResultEntry extends Happened {
  readonly kind: 'result';
  readonly call: CallId;
  readonly ending: Ending;
  readonly fault: Fault | null;
  readonly durationMs: number;
  readonly probe: boolean;
  /** Null where there is no breaker. */
  readonly verdict: Verdict | null;
  /** A retry inside the breaker follows, so this has no verdict either. */
  readonly isUnheard?: true;
}

/** Turned away before it got as far as the breaker. */
export interface ShedEntry extends Happened {
  readonly kind: 'shed';
  readonly call: CallId;
  readonly by: 'threads' | 'rateLimiter' | 'deadline';
}

export interface RetryEntry extends Happened {
  readonly kind: 'retry';
  readonly call: CallId;
  readonly waitMs: number;
}

export interface FallbackEntry extends Happened {
  readonly kind: 'fallback';
  readonly call: CallId;
  readonly fallback: FallbackKind | 'cacheMiss';
  /** The age of a cached value. */
  readonly ageMs: number;
}

export interface TimerEntry extends Happened {
  readonly kind: 'timer';
  /** The new snapshot, for a timer that published one. */
  readonly reading: Reading;
}

export interface ActionEntry extends Happened {
  readonly kind: 'action';
  readonly action: Action;
  /** False when there was nothing for it to act on. */
  readonly applied: boolean;
}

export type Entry =
  AdmissionEntry | ResultEntry | ShedEntry | RetryEntry | FallbackEntry | TimerEntry | ActionEntry;

const KEPT = 256;

/** The newest entries. Older ones are found by simulating again. */
export class Journal {
  count = 0;
  /** The newest entry about a click, which traffic would soon push out. */
  lastByHand: Entry | null = null;
  private entries: Entry[] = [];

  add(entry: Entry): void {
    this.entries[this.count % KEPT] = entry;
    this.count += 1;
  }

  /** Oldest first. */
  recent(): Entry[] {
    const oldest = this.count < KEPT ? 0 : this.count % KEPT;
    return [...this.entries.slice(oldest), ...this.entries.slice(0, oldest)];
  }

  clone(): Journal {
    const copy = new Journal();
    copy.count = this.count;
    copy.lastByHand = this.lastByHand;
    copy.entries = this.entries.slice();
    return copy;
  }
}
