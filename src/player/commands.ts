/** What the inject buttons and their keys do. */
import type { Fault } from '../breaker/exceptions';
import { counterpartsOf } from '../breaker/libraries';
import { DAY_MS } from '../breaker/setting';
import { FAILED } from '../breaker/windows/marks';
import type { RingView } from '../breaker/windows/view';
import type { OverrideAction, SendAction, SendKind, ServiceMode } from '../scenario/scenario';
import { canBeFailed, type Call, type CallId } from '../sim/call';
import { unflipped } from '../sim/flip';
import { breakerOf } from '../sim/frame';
import { changeTo } from '../sim/health';
import { slowLatencyMs } from '../sim/service';
import { flipObstacle, type SlotTag } from '../sim/slot-tag';
import type { Player } from './player.svelte';

const BURST_SIZE = 20;
const SLOW_MARGIN_MS = 1000;

/** A latency that every lane's breaker finds slow, where the usual one would not be. */
function latencyForSlowCall(player: Player): number | undefined {
  const thresholds = player.frames.map((frame) => {
    const breaker = breakerOf(frame, player.focus);
    return breaker ? (counterpartsOf(breaker.spec).slowMs ?? 0) : 0;
  });
  const thresholdMs = Math.ceil(Math.max(...thresholds));
  const usualMs = slowLatencyMs(player.scenario.dependencies[player.focus].service);
  return usualMs > thresholdMs ? undefined : Math.min(DAY_MS, thresholdMs + SLOW_MARGIN_MS);
}

/** In a fleet, a call sent by hand goes through the breaker on show. */
function watchedRoute({ scenario: { fleet } }: Player): Pick<SendAction, 'instance' | 'host'> {
  return fleet ? { instance: fleet.watchedInstance, host: fleet.watchedHost } : {};
}

export function sendCall(player: Player, kind: SendKind, fault?: Fault): void {
  const latencyMs = kind === 'slow' ? latencyForSlowCall(player) : undefined;
  player.act({
    type: 'send',
    kind,
    count: 1,
    ...watchedRoute(player),
    ...(fault && { fault }),
    ...(latencyMs && { latencyMs }),
  });
}

export function sendBurst(player: Player): void {
  player.act({ type: 'send', kind: 'natural', count: BURST_SIZE });
}

export function setServiceMode(
  player: Player,
  mode: ServiceMode,
  dependency = player.focus,
  host?: number,
): void {
  const { service } = player.scenario.dependencies[dependency];
  player.act({
    type: 'service',
    dependency,
    ...changeTo(mode, service),
    ...(host !== undefined && { host }),
  });
}

export function overrideCall(player: Player, id: CallId, outcome: OverrideAction['outcome']): void {
  const { arrivedAt: at, origin: dependency, source, index, attempt, via } = id;
  player.act({
    type: 'override',
    at,
    dependency,
    source,
    index,
    attempt,
    outcome,
    ...(via > 0 && { via }),
  });
}

export function callToFail(player: Player, frame = player.frame): Call | undefined {
  return frame.calls.find(
    (call) => canBeFailed(call) && !call.fault && call.id.origin === player.focus,
  );
}

export function failCallInFlight(player: Player): void {
  // A call in the frame on show may have ended since.
  const call = callToFail(player, player.live.frames[0]);
  if (call) overrideCall(player, call.id, 'failure');
}

export function flipSlot(player: Player, ring: RingView<SlotTag>, slot: number): void {
  const tag = ring.tags[slot];
  if (!tag || flipObstacle(tag)) return;
  const outcome = ring.marks[slot] & FAILED ? 'success' : 'failure';
  const lane = player.frames.findIndex((frame) => breakerOf(frame, player.focus)?.window === ring);
  const actions = unflipped(player.runs[Math.max(0, lane)], tag, outcome);
  if (actions) player.edit({ ...player.scenario, actions });
  else overrideCall(player, tag, outcome);
}

/** The ring's newest slot, if it can be flipped. */
export function slotToFlip(player: Player): { ring: RingView<SlotTag>; slot: number } | null {
  const ring = breakerOf(player.frame, player.focus)?.window;
  if (ring?.kind !== 'ring') return null;
  const slot = (ring.head + ring.marks.length - 1) % ring.marks.length;
  const tag = ring.tags[slot];
  return tag && !flipObstacle(tag) ? { ring, slot } : null;
}

export function flipNewest(player: Player): void {
  const newest = slotToFlip(player);
  if (newest) flipSlot(player, newest.ring, newest.slot);
}
