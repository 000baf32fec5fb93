import type { Fault } from '../breaker/exceptions';
import type { Admission } from '../breaker/reasons';
import type { SendAction } from '../scenario/scenario';

/** Identifies one attempt. `origin`, `source` and `index` are the same in every lane and replay. */
export interface CallId {
  /** Its place among all the calls offered, counting from 1. */
  readonly number: number;
  readonly origin: number;
  readonly source: number;
  readonly index: number;
  /** In a chain, the attempts that led to it, as digits in `VIA_BASE`. 0 if none did. */
  readonly via: number;
  readonly arrivedAt: number;
  /** The action that sent it by hand, or null for traffic. */
  readonly sentBy: SendAction | null;
  /** Where this attempt goes. It differs from `origin` once a fallback calls another. */
  readonly dependency: number;
  readonly attempt: number;
  /** In a fleet, who makes this attempt and where it goes. Otherwise both are 0. */
  readonly instance: number;
  readonly host: number;
}

export type Phase =
  | 'atEntry'
  | 'queued'
  | 'backingOff'
  | 'atLimiter'
  | 'atBulkhead'
  | 'inService'
  | 'needsNext'
  | 'hung'
  | 'done';

export type Refuser = 'threads' | 'breaker' | 'rateLimiter' | 'bulkhead';
export type Ending = 'success' | 'error' | 'timeout' | Refuser;

/** A guard's answer. For a call that waits, the guard has arranged what wakes it. */
export type Passage = 'pass' | 'wait' | 'refuse';

export const NO_SLOT = -1;

/** One attempt. It never changes once finished: a retry or a fallback call is a new object. */
export interface Call {
  readonly id: CallId;
  readonly seed: number;
  /** A bit for each dependency tried, so that fallbacks cannot go round in a circle. */
  readonly tried: number;
  /** In a chain, the attempt whose service made this call, and waits for it. */
  parent: Call | null;
  phase: Phase;
  admission: Admission | null;
  admittedAt: number;
  /** When the service began and will answer; -1 before it begins, and for a hung call's answer. */
  startedAt: number;
  dueAt: number;
  /** What the service will answer with; null is a success. */
  fault: Fault | null;
  /** Whether a click changed that answer. */
  overridden: boolean;
  thread: number;
  /** A finished call that still holds a slot has timed out, and its work goes on. */
  bulkheadSlot: number;
  hasTimeout: boolean;
  /** Work left in a pool's queue by a call that timed out. Nobody waits for its answer. */
  isAbandoned: boolean;
  /** It timed out, and the service goes on to do its work. */
  goesOnUnseen: boolean;
  /** That happened to an earlier attempt of this call. */
  isRepeat: boolean;
}

export function createCall(id: CallId, seed: number, tried: number, thread: number): Call {
  return {
    id,
    seed,
    tried,
    parent: null,
    phase: 'atEntry',
    admission: null,
    admittedAt: -1,
    startedAt: -1,
    dueAt: -1,
    fault: null,
    overridden: false,
    thread,
    bulkheadSlot: NO_SLOT,
    hasTimeout: false,
    isAbandoned: false,
    goesOnUnseen: false,
    isRepeat: false,
  };
}

export type CallCopier = (call: Call) => Call;

/** Copies each unfinished call once, however many places refer to it. */
export function callCopier(): CallCopier {
  const copies = new Map<Call, Call>();
  return function copyCall(call): Call {
    if (call.phase === 'done') return call;
    let copy = copies.get(call);
    if (!copy) {
      copy = createCall(call.id, call.seed, call.tried, call.thread);
      copies.set(call, Object.assign(copy, call));
      copy.parent = call.parent && copyCall(call.parent);
    }
    return copy;
  };
}

export function isRefusal(ending: Ending): ending is Refuser {
  return ending !== 'success' && ending !== 'error' && ending !== 'timeout';
}

export function overrideKey(
  origin: number,
  source: number,
  index: number,
  attempt: number,
  via = 0,
): string {
  return `${origin}/${source}/${index}/${attempt}/${via}`;
}

/** A call that hangs or will time out has no answer to change, and a fallback's call has no identity of its own. */
export function canBeFailed({ id, phase, fault, overridden, hasTimeout }: Call): boolean {
  return (
    phase === 'inService' && !hasTimeout && id.dependency === id.origin && !(overridden && fault)
  );
}
