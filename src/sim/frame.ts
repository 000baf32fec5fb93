/** Everything that the pictures draw, at one moment. It shares nothing that will change. */
import type { BreakerView } from '../breaker/breaker';
import type { BreakerSpec } from '../breaker/libraries';
import { isProbe } from '../breaker/reasons';
import type { Dependency, Scenario, ServiceMode, Traffic } from '../scenario/scenario';
import type { Call } from './call';
import type { DependencyState } from './dependency-state';
import type { Entry } from './entry';
import { fleetFrameOf, type FleetFrame } from './fleet-frame';
import type { Pool } from './guards/pool';
import { copyLimiter, freeTurns, type LimiterState } from './guards/rate-limiter';
import { PARTS_PER_TOKEN } from './guards/retry-budget';
import { healthOf } from './health';
import { loadOf, type Condition } from './service';
import type { SlotTag } from './slot-tag';
import type { Totals } from './totals';
import { advanceStream, nextArrivalAt } from './traffic';
import type { World } from './world';

export interface PoolFrame {
  /** The dependency that holds each thread or permit, or -1. */
  readonly owners: Int8Array;
  readonly busy: number;
  readonly waiting: number;
}

export interface DependencyFrame {
  readonly spec: Dependency;
  /** An index into `breakers`, or -1. */
  readonly breaker: number;
  readonly totals: Totals;
  readonly traffic: Traffic;
  /** When the next few calls of its traffic will arrive. */
  readonly upcoming: readonly number[];
  readonly condition: Condition;
  readonly health: ServiceMode;
  readonly working: number;
  /** `working` over the capacity, or 0 where there is none. */
  readonly load: number;
  readonly hung: number;
  /** When it last answered well, or -1. */
  readonly cachedAt: number;
  /** How often each fault has been seen, by `faultKey`. */
  readonly faultCounts: ReadonlyMap<string, number>;
  readonly limiter: LimiterState;
  /** How many calls the limiter would let through now, with no wait. */
  readonly limiterPermits: number;
  readonly bulkhead: PoolFrame | null;
  /** The whole tokens in the retry budget. */
  readonly retryTokens: number;
  /** In a chain, the threads with which this service waits for the next. */
  readonly threads: PoolFrame | null;
}

export interface BreakerFrame extends BreakerView<SlotTag> {
  readonly spec: BreakerSpec;
  /** The entry that caused `lastMove`. */
  readonly cause: Entry | null;
}

export interface Frame {
  readonly t: number;
  readonly scenario: Scenario;
  readonly threads: PoolFrame | null;
  readonly dependencies: readonly DependencyFrame[];
  readonly breakers: readonly BreakerFrame[];
  /** With a fleet, the threads, guards, breaker, calls and entries are the watched instance's. */
  readonly fleet: FleetFrame | null;
  /** The attempts on their way, oldest first; an even sample of them when there are very many. */
  readonly calls: readonly Readonly<Call>[];
  /** Oldest first. */
  readonly recent: readonly Entry[];
  readonly lastByHand: Entry | null;
  /** Added by the player on a slow phone. The pictures then leave out their costly motion. */
  readonly savesEffort?: true;
}

const CALLS_SHOWN = 512;
const ARRIVALS_SHOWN = 48;

function poolFrame(pool: Pool | null): PoolFrame | null {
  return pool && { owners: pool.owners.slice(), busy: pool.busy, waiting: pool.waiting.length };
}

function upcomingArrivals({ stream }: DependencyState): number[] {
  if (!stream) return [];
  const ahead = { ...stream };
  return Array.from({ length: ARRIVALS_SHOWN }, () => {
    const at = nextArrivalAt(ahead);
    advanceStream(ahead);
    return at;
  });
}

function dependencyFrame(world: World, state: DependencyState, now: number): DependencyFrame {
  const { spec, breaker, traffic, cachedAt } = state;
  const hosts = world.hostsOf(state);
  // A service is healthy only if all its hosts are.
  const sick = hosts.find((host) => healthOf(host.condition, spec.service) !== 'healthy');
  const { condition } = sick ?? hosts[0];
  const working = hosts.reduce((sum, host) => sum + host.working, 0);
  const hung = hosts.reduce((sum, host) => sum + host.hung, 0);
  const limiter = spec.guards.rateLimiter;
  return {
    spec,
    breaker,
    traffic,
    condition,
    working,
    hung,
    cachedAt,
    health: healthOf(condition, spec.service),
    totals: { ...state.totals },
    upcoming: upcomingArrivals(state),
    load: loadOf(condition, working / hosts.length),
    faultCounts: new Map(state.faultCounts),
    limiter: copyLimiter(state.limiter),
    limiterPermits: limiter ? freeTurns(state.limiter, limiter, now) : 0,
    bulkhead: poolFrame(state.bulkhead),
    retryTokens: Math.floor(state.budget / PARTS_PER_TOKEN),
    threads: poolFrame(state.service.threads),
  };
}

/** Every unfinished attempt, except the older of those that hang for ever. */
export function liveCalls(world: World): Set<Call> {
  const calls = new Set<Call>(world.threads?.waiting);
  for (const { threads, dependency } of world.fleet?.processes ?? []) {
    for (const pool of [threads, dependency.bulkhead])
      pool?.waiting.forEach((call) => calls.add(call));
  }
  for (const { newestHung } of world.fleet?.hosts ?? [])
    newestHung.forEach((call) => calls.add(call));
  for (const { call } of world.queue.events) {
    if (call && call.phase !== 'done') calls.add(call);
  }
  for (const { service, bulkhead } of world.dependencies) {
    service.newestHung.forEach((call) => calls.add(call));
    service.threads?.waiting.forEach((call) => calls.add(call));
    bulkhead?.waiting.forEach((call) => calls.add(call));
  }
  // The loop also visits what it adds, so it climbs a whole chain.
  for (const { parent } of calls) {
    if (parent && parent.phase !== 'done') calls.add(parent);
  }
  return calls;
}

function callsToShow(world: World): Call[] {
  const calls = [...liveCalls(world)].filter(({ id }) => world.isWatchedCall(id));
  // Sampling by number keeps the same calls on screen from one frame to the next.
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(calls.length / CALLS_SHOWN)));
  const standsOut = (call: Call): boolean => call.id.sentBy?.count === 1 || isProbe(call.admission);
  return calls
    .filter((call) => call.id.number % stride === 0 || standsOut(call))
    .sort((one, other) => one.id.number - other.id.number)
    .map((call) => ({ ...call, parent: null }));
}

export function frameOf(world: World): Frame {
  const t = Math.max(0, world.now);
  return {
    t,
    scenario: world.scenario,
    threads: poolFrame(world.threads),
    dependencies: world.dependencies.map((state) => dependencyFrame(world, state, t)),
    fleet: fleetFrameOf(world, t),
    breakers: world.breakers
      .slice(0, world.scenario.breakers.length)
      .map(({ spec, breaker, cause }) => ({
        ...breaker.view(t),
        spec,
        cause,
      })),
    calls: callsToShow(world),
    recent: world.journal.recent(),
    lastByHand: world.journal.lastByHand,
  };
}

/** The breaker that guards a dependency, if one does. */
export function breakerOf(frame: Frame, dependency = 0): BreakerFrame | null {
  return frame.breakers[frame.dependencies[dependency].breaker] ?? null;
}

/** Threads with no limit have no pool, and are never full. */
export function isFull(pool: PoolFrame | null): boolean {
  return pool !== null && pool.busy === pool.owners.length;
}
