/** The simulation's side of a breaker: it asks, reports, logs, and keeps the timer queued. */
import type { Fault } from '../breaker/exceptions';
import { isProbe, type Admission, type Move, type Verdict } from '../breaker/reasons';
import type { TraceOperation } from '../breaker/trace/format';
import type { Call, Ending } from './call';
import type { Entry } from './entry';
import { Turn } from './event-queue';
import { uniform, Purpose } from './random';
import { slotTagOf } from './slot-tag';
import type { BreakerState, World } from './world';

/** The move that the breaker has made since the last one logged. */
export function freshMove(state: BreakerState | null): Move | null {
  if (!state) return null;
  const { lastMove } = state.breaker.lifecycle;
  return lastMove === (state.cause?.move ?? null) ? null : lastMove;
}

export function queueTimer(world: World, state: BreakerState): void {
  if (state.breaker.timerAt <= world.now) fireTimer(world, state);
  const { timerAt } = state.breaker;
  if (timerAt !== state.timerAt && timerAt !== Infinity) {
    world.queue.add(timerAt, Turn.timer, 'timer', null, state.index);
  }
  state.timerAt = timerAt;
}

/** Notes the move, if any, that an entry already logged has caused. */
export function noteMove(world: World, state: BreakerState | null, entry: Entry): void {
  if (!state || !entry.move) return;
  state.cause = entry;
  world.moveCount += 1;
  world.listeners?.onMove?.({ ...entry.move, breaker: state.index, cause: entry });
  queueTimer(world, state);
}

function fireTimer(world: World, state: BreakerState): void {
  const t = world.now;
  const [before] = state.breaker.readings(t);
  state.breaker.fireTimer();
  const [reading] = state.breaker.readings(t);
  const move = freshMove(state);
  if (!move && reading.calls === before.calls && reading.count === before.count) return;
  const dependency = world.fleet
    ? 0
    : world.dependencies.findIndex(({ breaker }) => breaker === state.index);
  const entry: Entry = { kind: 'timer', t, dependency, move, reading };
  if (!world.fleet || state.index === 0) world.log(entry, null);
  noteMove(world, state, entry);
}

function acquisitionOf(admission: Admission, draw: number): TraceOperation {
  return { op: 'acquire', call: 0, ...('chance' in admission && { draw }) };
}

/** Whether the call may go on. */
export function askBreaker(world: World, state: BreakerState | null, call: Call): boolean {
  const { id } = call;
  const t = world.now;
  const draw = uniform(call.seed, Purpose.admission);
  const admission = state && state.breaker.acquire(t, draw);
  if (state && admission) {
    world.listeners?.onOperation?.(state, id, acquisitionOf(admission, draw), admission);
  }
  call.admission = admission;
  call.admittedAt = t;
  const move = freshMove(state);
  const entry: Entry = {
    kind: 'admission',
    t,
    dependency: id.dependency,
    move,
    call: id,
    admission,
  };
  world.log(entry, id);
  noteMove(world, state, entry);
  return admission === null || admission.permitted;
}

function completionOf(fault: Fault | null, verdict: Verdict): TraceOperation {
  if (!fault?.exception) return { op: 'complete', call: 0, outcome: 'success' };
  const { by } = verdict.sorting;
  if (by === 'badRequest' || by === 'excluded') return { op: 'complete', call: 0, outcome: by };
  const { exception, cause } = fault;
  return { op: 'complete', call: 0, outcome: 'failure', exception, cause };
}

/** Logs an attempt that a retry inside the breaker makes up for, so the breaker hears nothing. */
export function keepFromBreaker(world: World, call: Call, ending: Ending, fault: Fault): void {
  const { id, startedAt } = call;
  const t = world.now;
  const durationMs = startedAt < 0 ? 0 : t - startedAt;
  const result = { call: id, ending, fault, durationMs, probe: false, verdict: null };
  world.log(
    { kind: 'result', t, dependency: id.dependency, move: null, ...result, isUnheard: true },
    id,
  );
}

export function tellBreaker(
  world: World,
  state: BreakerState | null,
  call: Call,
  ending: Ending,
  fault: Fault | null,
): void {
  const { id } = call;
  const t = world.now;
  const durationMs = t - call.admittedAt;
  const ticket = call.admission ?? undefined;
  const verdict =
    state && state.breaker.record(t, durationMs, fault, slotTagOf(id, ending), ticket);
  if (state && verdict) world.listeners?.onOperation?.(state, id, completionOf(fault, verdict));
  const entry: Entry = {
    kind: 'result',
    t,
    dependency: id.dependency,
    move: freshMove(state),
    call: id,
    ending,
    fault,
    durationMs,
    probe: isProbe(call.admission),
    verdict,
  };
  world.log(entry, id);
  noteMove(world, state, entry);
}
