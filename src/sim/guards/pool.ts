import type { ThreadPool } from '../../scenario/scenario';
import { NO_SLOT, type Call, type CallCopier } from '../call';

export const FREE = -1;
/** Held by work whose caller has stopped waiting. */
export const ABANDONED = -2;

export function countAbandoned(owners: Int8Array): number {
  return owners.filter((owner) => owner === ABANDONED).length;
}

/** A fixed number of threads or permits, and a line for them. Callers and bulkheads use one. */
export class Pool {
  /** The dependency that holds each slot, `FREE` or `ABANDONED`. */
  readonly owners: Int8Array;
  busy = 0;
  waiting: Call[] = [];

  constructor(size: number) {
    this.owners = new Int8Array(size).fill(FREE);
  }

  /** A free slot, now taken, or `NO_SLOT`. */
  take(owner: number): number {
    if (this.busy === this.owners.length) return NO_SLOT;
    const slot = this.owners.indexOf(FREE);
    this.owners[slot] = owner;
    this.busy += 1;
    return slot;
  }

  /** Frees a slot, or hands it straight to the call that has waited longest and returns that. */
  release(slot: number): Call | undefined {
    const next = this.waiting.shift();
    this.owners[slot] = next ? next.id.dependency : FREE;
    if (!next) this.busy -= 1;
    return next;
  }

  abandon(slot: number): void {
    this.owners[slot] = ABANDONED;
  }

  replaceInLine(call: Call, replacement: Call): void {
    this.waiting[this.waiting.indexOf(call)] = replacement;
  }

  leaveLine(call: Call): void {
    this.waiting.splice(this.waiting.indexOf(call), 1);
  }

  clone(copyCall: CallCopier): Pool {
    const copy = new Pool(this.owners.length);
    copy.owners.set(this.owners);
    copy.busy = this.busy;
    copy.waiting = this.waiting.map(copyCall);
    return copy;
  }
}

/** Null where threads never run out. */
export function poolOf(spec: ThreadPool | undefined): Pool | null {
  return spec && spec.threads > 0 ? new Pool(spec.threads) : null;
}
