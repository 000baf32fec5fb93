/** Where each call of one dependency is on its wires. Everything follows from the frame's time. */
import { isProbe } from '../../breaker/reasons';
import type { Call, CallId } from '../../sim/call';
import type { Entry } from '../../sim/entry';
import { isFull, type Frame } from '../../sim/frame';
import { callsPerSecond } from '../../sim/traffic';
import { expectedKind } from '../expected-kind';
import { kindOfResult, type CallKind } from '../kinds';
import { between, progress } from '../motion';

export interface Wires {
  readonly width: number;
  readonly outY: number;
  readonly backY: number;
  readonly switchLeft: number;
  readonly switchRight: number;
  readonly limiterX: number;
  readonly bulkheadX: number;
}

export interface Dot {
  readonly x: number;
  readonly y: number;
  readonly kind: CallKind;
  readonly opacity?: number;
  readonly call?: Call;
  readonly isParked?: boolean;
}

/** The time between the caller and the switch, which the simulation itself treats as none. */
const CALLER_LEG_MS = 400;
/** A frame knows only so many calls before and after it, so heavy traffic takes that leg faster. */
const MOST_ON_CALLER_LEG = 40;
const BY_HAND_LEG_MS = 140;
const LONGEST_SERVICE_LEG_MS = 700;
const BURST_COLUMNS = 10;
export const PARKING_SPACES = 5;

/** With reduced motion a call rests halfway along each leg. */
type Along = (t: number, from: number, durationMs: number) => number;
const halfway: Along = () => 0.5;

function parked(
  call: Call,
  besideX: number,
  direction: 1 | -1,
  wires: Wires,
): Pick<Dot, 'x' | 'y'> {
  const room = direction === 1 ? wires.width - besideX : besideX;
  const spacing = Math.min(15, wires.width / 36, Math.max(0, room - 11) / PARKING_SPACES);
  const x = besideX + direction * (11 + (call.id.number % PARKING_SPACES) * spacing);
  return { x, y: (wires.outY + wires.backY) / 2 };
}

function liveDot(call: Call, frame: Frame, wires: Wires, along: Along): Dot | null {
  const { t } = frame;
  const unknown = isProbe(call.admission) ? 'probe' : 'pending';
  switch (call.phase) {
    case 'queued':
      return null;
    case 'atEntry':
      return { ...parked(call, wires.limiterX, -1, wires), kind: 'pending', opacity: 0.6 };
    case 'backingOff':
      return { ...parked(call, 0, 1, wires), kind: 'pending', opacity: 0.6 };
    case 'atLimiter':
      return { ...parked(call, wires.limiterX, -1, wires), kind: unknown };
    case 'atBulkhead':
      return { ...parked(call, wires.bulkheadX, -1, wires), kind: unknown };
  }

  const durationMs = call.phase === 'hung' ? Infinity : call.dueAt - call.startedAt;
  const legMs = Math.min(LONGEST_SERVICE_LEG_MS, durationMs / 2);

  const kind = call.overridden && !call.hasTimeout ? expectedKind(call, frame) : unknown;
  if (t < call.startedAt + legMs) {
    // A click is admitted at once, so its call has had no time to leave the caller.
    const from = call.id.sentBy ? 0 : wires.switchLeft;
    return {
      x: between(from, wires.width, along(t, call.startedAt, legMs)),
      y: wires.outY,
      kind,
      call,
    };
  }
  if (call.phase === 'hung' || call.hasTimeout || t < call.dueAt - legMs) {
    return { ...parked(call, wires.width, -1, wires), kind, call, isParked: true };
  }
  const x = between(wires.width, wires.switchRight + 9, along(t, call.dueAt - legMs, legMs));
  return { x, y: wires.backY, kind: expectedKind(call, frame), call };
}

function bounce(fromX: number, share: number, wires: Wires): Dot {
  const y = between(wires.outY, wires.backY, Math.min(1, Math.sqrt(share * 3)));
  return { x: between(fromX, 0, share), y, kind: 'rejected' };
}

function pastDot(entry: Entry, t: number, wires: Wires, along: Along, legMs: number): Dot | null {
  const ageMs = t - entry.t;
  if (entry.kind === 'admission' && entry.admission?.permitted === false) {
    const leadMs = entry.call.sentBy ? BY_HAND_LEG_MS : 0;
    const edge = wires.switchLeft - 9;
    if (ageMs < leadMs)
      return { x: edge * along(t, entry.t, leadMs), y: wires.outY, kind: 'pending' };
    return ageMs < leadMs + legMs ? bounce(edge, along(t, entry.t + leadMs, legMs), wires) : null;
  }
  if (ageMs >= legMs) return null;
  const share = along(t, entry.t, legMs);
  if (entry.kind === 'shed') return bounce(Math.min(40, wires.switchLeft / 2), share, wires);
  if (entry.kind !== 'result') return null;
  if (entry.ending === 'bulkhead') return bounce(wires.bulkheadX, share, wires);
  if (entry.ending === 'rateLimiter') return bounce(wires.limiterX, share, wires);
  return { x: between(wires.switchLeft - 9, 0, share), y: wires.backY, kind: kindOfResult(entry) };
}

/** The calls of a burst share one moment, so they are drawn as a block that trails its first. */
function fannedOut(dot: Dot | null, { sentBy, index }: CallId, wires: Wires): Dot | null {
  if (!dot || !sentBy || sentBy.count === 1 || dot.isParked) return dot;
  const spacing = Math.min(13, wires.width / 40);
  const column = Math.floor(index / 2) % BURST_COLUMNS;
  const behind = dot.y === wires.backY && dot.kind !== 'rejected' ? 1 : -1;
  return { ...dot, x: dot.x + behind * column * spacing, y: dot.y + (index % 2 === 0 ? -6 : 6) };
}

export function dotsOf(frame: Frame, dependency: number, wires: Wires, moves: boolean): Dot[] {
  const { t } = frame;
  const along = moves ? progress : halfway;
  const { traffic, upcoming, spec, limiterPermits } = frame.dependencies[dependency];
  // A call that gets no thread, or no permit at the way in, never leaves the caller.
  const isHeldBack =
    isFull(frame.threads) ||
    (spec.guards.rateLimiter?.placement === 'entry' && limiterPermits <= 0);
  const legMs = Math.min(CALLER_LEG_MS, (MOST_ON_CALLER_LEG * 1000) / callsPerSecond(traffic));
  const approaching = (isHeldBack ? [] : upcoming)
    .filter((at) => at - t < legMs && at <= frame.scenario.durationMs)
    .map((at): Dot => {
      const x = (wires.switchLeft - 9) * along(t, at - legMs, legMs);
      return { x, y: wires.outY, kind: 'pending' };
    });
  const past = frame.recent
    .filter((entry) => entry.dependency === dependency)
    .map((entry) =>
      'call' in entry ? fannedOut(pastDot(entry, t, wires, along, legMs), entry.call, wires) : null,
    );
  const live = frame.calls
    .filter((call) => call.id.dependency === dependency)
    .map((call) => fannedOut(liveDot(call, frame, wires, along), call.id, wires));
  return [...approaching, ...past, ...live].filter((dot) => dot !== null);
}
