import type { Breaker } from '../breaker/breaker';
import { createBreaker, type BreakerSpec } from '../breaker/libraries';
import type { Admission, Move } from '../breaker/reasons';
import type { TraceOperation } from '../breaker/trace/format';
import { breakersPerInstance, fleetBreakerIndex } from '../scenario/fleet';
import type { Fleet, OverrideAction, Scenario } from '../scenario/scenario';
import { callCopier, type Call, type CallId } from './call';
import { DependencyState } from './dependency-state';
import { Journal, type Entry } from './entry';
import { EventQueue } from './event-queue';
import { FleetState, newInstance } from './fleet-state';
import { poolOf, type Pool } from './guards/pool';
import { ServiceState } from './service-state';

export interface BreakerState {
  readonly index: number;
  /** The settings in force, which a pushed rule replaces. */
  spec: BreakerSpec;
  readonly breaker: Breaker<CallId>;
  /** The time for which a timer event is in the queue. */
  timerAt: number;
  /** The entry that caused its last move. */
  cause: Entry | null;
}

export interface BreakerMove extends Move {
  readonly breaker: number;
  readonly cause: Entry;
}

/** Callbacks for recording a run as it goes. A clone of a world has none. */
export interface Listeners {
  onEntry?(entry: Entry): void;
  onMove?(move: BreakerMove): void;
  onOperation?(
    breaker: BreakerState,
    call: CallId | null,
    operation: TraceOperation,
    admission?: Admission,
  ): void;
}

export type Halt = 'liveCalls' | 'events' | 'moves';

function startFleet(scenario: Scenario, spec: Fleet, model: DependencyState): FleetState {
  const hosts = Array.from({ length: spec.hosts }, () => new ServiceState(model.spec.service));
  const instances = Array.from({ length: spec.instances }, (_, index) =>
    newInstance(scenario, model, index),
  );
  return new FleetState(spec, instances, hosts);
}

/** All the state of a run at one time. A copy of it is a checkpoint. */
export class World {
  now = -1;
  /** Whether it was stopped with more still to happen in this millisecond. */
  isMidMillisecond = false;
  actionsDone = 0;
  eventCount = 0;
  /** The work done so far: one for each event, and one for each call of a burst. */
  work = 0;
  moveCount = 0;
  callCount = 0;
  halt: Halt | null = null;
  queue = new EventQueue();
  journal = new Journal();
  threads: Pool | null = null;
  dependencies: DependencyState[] = [];
  /** In a fleet, `threads` and the one dependency are those of the watched instance. */
  fleet: FleetState | null = null;
  breakers: BreakerState[] = [];
  overrides: ReadonlyMap<string, OverrideAction['outcome']> = new Map();
  listeners: Listeners | null = null;

  private constructor(readonly scenario: Scenario) {}

  static create(scenario: Scenario): World {
    const world = new World(scenario);
    const { caller, chain, fleet, breakers, dependencies, exceptionParents } = scenario;
    world.threads = poolOf(caller);
    const copies = fleet ? fleet.instances * breakersPerInstance(scenario) : 1;
    const specs = Array.from({ length: copies }, () => breakers).flat();
    world.breakers = specs.map((spec, index) => ({
      index,
      spec,
      breaker: createBreaker<CallId>(spec, exceptionParents),
      timerAt: Infinity,
      cause: null,
    }));
    world.dependencies = dependencies.map((spec, index) => {
      const breaker = breakers.findIndex(({ name }) => name === spec.breaker);
      const state = new DependencyState(spec, breaker);
      if (chain && index < dependencies.length - 1) state.service.threads = poolOf(spec.pool);
      return state;
    });
    if (fleet) world.useFleet(startFleet(scenario, fleet, world.dependencies[0]));
    return world;
  }

  /** Everything up to and including this millisecond has happened. */
  get doneUntil(): number {
    return this.isMidMillisecond ? this.now - 1 : this.now;
  }

  dependencyOf({ id }: Call): DependencyState {
    return this.fleet?.callerOf(id).dependency ?? this.dependencies[id.dependency];
  }

  serviceOf({ id }: Call): ServiceState {
    return this.fleet?.hosts[id.host] ?? this.dependencies[id.dependency].service;
  }

  /** Everything that answers a dependency's calls. */
  hostsOf(dependency: DependencyState): readonly ServiceState[] {
    return this.fleet?.hosts ?? [dependency.service];
  }

  /** The breaker that an attempt goes through. A restart leaves the calls before it with none. */
  breakerFor(id: CallId): BreakerState | null {
    const state = this.breakerOf(this.dependencies[id.dependency]);
    if (!state || !this.fleet) return state;
    if (this.fleet.isDraining(id)) return null;
    return this.breakers[fleetBreakerIndex(this.scenario, id.instance, id.host)];
  }

  /** The pictures and the log follow one breaker of a fleet. */
  isWatched(entry: Entry): boolean {
    return !this.fleet || !('call' in entry) || this.isWatchedCall(entry.call);
  }

  isWatchedCall(id: CallId): boolean {
    if (this.fleet?.isDraining(id)) return false;
    return fleetBreakerIndex(this.scenario, id.instance, id.host) === 0;
  }

  breakerOf(dependency: DependencyState): BreakerState | null {
    return dependency.breaker < 0 ? null : this.breakers[dependency.breaker];
  }

  log(entry: Entry, call: CallId | null): void {
    if (this.isWatched(entry)) {
      this.journal.add(entry);
      if (entry.kind === 'action' || call?.sentBy) this.journal.lastByHand = entry;
    }
    this.listeners?.onEntry?.(entry);
  }

  /** `scenario` may differ from this world's only in what has not happened yet. */
  clone(scenario = this.scenario): World {
    const copyCall = callCopier();
    const copy = new World(scenario);
    copy.now = this.now;
    copy.isMidMillisecond = this.isMidMillisecond;
    copy.actionsDone = this.actionsDone;
    copy.eventCount = this.eventCount;
    copy.work = this.work;
    copy.moveCount = this.moveCount;
    copy.callCount = this.callCount;
    copy.halt = this.halt;
    copy.queue = this.queue.clone(copyCall);
    copy.journal = this.journal.clone();
    copy.threads = this.threads?.clone(copyCall) ?? null;
    copy.dependencies = this.dependencies.map((dependency) => dependency.clone(copyCall));
    copy.breakers = this.breakers.map(({ index, spec, breaker, timerAt, cause }) => ({
      index,
      spec,
      breaker: breaker.clone(),
      timerAt,
      cause,
    }));
    copy.overrides = this.overrides;
    if (this.fleet) copy.useFleet(this.fleet.clone(copyCall));
    return copy;
  }

  useFleet(fleet: FleetState): void {
    this.fleet = fleet;
    this.threads = fleet.watched.threads;
    this.dependencies = [fleet.watched.dependency];
  }
}
