/** A scenario is plain data. What is on screen is a function of one scenario and a time. */
import type { ExceptionParents, Fault } from '../breaker/exceptions';
import type { BreakerSpec, ConfigOf, Library } from '../breaker/libraries';
import type { State } from '../breaker/states';
import type { ValuesOf } from '../breaker/setting';
import type { GUARD_SETTINGS } from './guard-settings';
import type {
  CALLER_SETTINGS,
  CAVEATS,
  FALLBACK_KINDS,
  FLEET_SETTINGS,
  SEND_KINDS,
  SERVICE_MODES,
  SERVICE_SETTINGS,
  TRAFFIC_SETTINGS,
} from './system-settings';

export const FORMAT_VERSION = 2;

export type ServiceMode = (typeof SERVICE_MODES)[number];
export type FallbackKind = (typeof FALLBACK_KINDS)[number];
export type Caveat = (typeof CAVEATS)[number];
export type SendKind = (typeof SEND_KINDS)[number];
export type GuardName = keyof typeof GUARD_SETTINGS;
export type GuardConfig<Name extends GuardName> = ValuesOf<(typeof GUARD_SETTINGS)[Name]>;
export type TimeoutKind = GuardConfig<'timeout'>['kind'];
export type Fleet = ValuesOf<typeof FLEET_SETTINGS>;
export type Traffic = ValuesOf<typeof TRAFFIC_SETTINGS>;

export interface WeightedFault extends Fault {
  readonly weight: number;
}

export type ThreadPool = ValuesOf<typeof CALLER_SETTINGS>;

export interface Caller extends ThreadPool {
  readonly name: string;
}

export interface Service extends ValuesOf<typeof SERVICE_SETTINGS> {
  /** The mix that its errors are drawn from, except while it is down. */
  readonly faults: readonly WeightedFault[];
  /** What it throws while it is down or overloaded. */
  readonly outage: Fault;
}

export interface Fallback {
  readonly kind: FallbackKind;
  /** The index of the dependency to call, for the kind `dependency`. */
  readonly target?: number;
  /** It answers before a retry around the breaker sees the error. By default it is outermost. */
  readonly onBreaker?: boolean;
}

/** A guard that is absent is switched off. */
export type Guards = { readonly [Name in GuardName]?: GuardConfig<Name> } & {
  readonly fallback?: Fallback;
};

/** What a lane may change about a dependency. */
export interface Protection {
  /** The name of its breaker. Dependencies that give the same name share one. */
  readonly breaker: string | null;
  readonly guards: Guards;
}

export interface Dependency extends Protection {
  readonly name: string;
  readonly traffic: Traffic;
  readonly service: Service;
  /** In a chain, the threads with which this service waits for the next. Absent is no limit. */
  readonly pool?: ThreadPool;
  readonly caveats?: readonly Caveat[];
  /** The class in which the HTTP client wraps a read timeout, as Feign and RestTemplate do. */
  readonly clientWrapper?: string;
}

export interface Chain {
  /** Whether a service learns that its caller has given up, and then starts no more attempts. */
  readonly passesDeadline: boolean;
}

interface Timed {
  readonly at: number;
  /** An index into `dependencies`. Actions on a breaker act on this dependency's. */
  readonly dependency: number;
}

export interface SendAction extends Timed {
  readonly type: 'send';
  /** `natural` leaves the outcome to the service. */
  readonly kind: SendKind;
  /** More than 1 is a burst, all at the same moment. */
  readonly count: number;
  readonly fault?: Fault;
  readonly latencyMs?: number;
  /** In a fleet, who sends it and where to. By default they are drawn, as for traffic. */
  readonly instance?: number;
  readonly host?: number;
}

export interface ServiceAction extends Timed {
  readonly type: 'service';
  readonly mode: ServiceMode;
  /** In a fleet, the one host that changes. By default all do. */
  readonly host?: number;
  /** These replace what the mode would give, until the next service action. */
  readonly errorPercent?: number;
  readonly latencyMs?: number;
  readonly capacity?: number;
  readonly faults?: readonly WeightedFault[];
}

export interface TrafficAction extends Timed, Traffic {
  readonly type: 'traffic';
}

/** Changes one attempt's outcome and keeps its duration. `at` is when the call arrived. */
export interface OverrideAction extends Timed {
  readonly type: 'override';
  /** 0 for the opening traffic, else the place of the action that sent it, counting from 1. */
  readonly source: number;
  readonly index: number;
  readonly attempt: number;
  /** For a call that a service of a chain made: see `CallId`. */
  readonly via?: number;
  readonly outcome: 'success' | 'failure';
}

/** For a breaker whose profile has the operation. Others take no notice of it. */
export interface OperateAction extends Timed {
  readonly type: 'operate';
  readonly to: State;
}

/** The format gives a pushed rule this library's fields. Other breakers take no notice of it. */
export const PUSH_RULE_LIBRARY = 'sentinel' satisfies Library;

export interface PushRuleAction extends Timed {
  readonly type: 'pushRule';
  readonly config: ConfigOf<typeof PUSH_RULE_LIBRARY>;
}

/** Replaces one instance of a fleet with a new process. */
export interface RestartAction extends Timed {
  readonly type: 'restart';
  readonly instance: number;
}

export type Action =
  | SendAction
  | ServiceAction
  | TrafficAction
  | OverrideAction
  | OperateAction
  | PushRuleAction
  | RestartAction;

export interface Lane {
  /** Empty lets the page name the lane after its settings. */
  readonly label: string;
  /** Marks the two sides of a proposed change. */
  readonly role?: 'current' | 'proposed';
  /** Empty for a lane with no breaker. */
  readonly breakers: readonly BreakerSpec[];
  /** One for each dependency. Where it is absent, the scenario's own apply. */
  readonly protections?: readonly Protection[];
}

export interface Scenario {
  readonly version: typeof FORMAT_VERSION;
  readonly title: string;
  readonly question: string;
  /** Hides what follows the playhead until the reader has guessed. */
  readonly askFirst: boolean;
  readonly seed: number;
  readonly durationMs: number;
  readonly caller: Caller;
  readonly dependencies: readonly Dependency[];
  /** With this, the caller calls only the first dependency, and each calls the next. */
  readonly chain?: Chain;
  /** With this, there is one dependency, and each instance has its own breakers and guards. */
  readonly fleet?: Fleet;
  readonly breakers: readonly BreakerSpec[];
  readonly exceptionParents: ExceptionParents;
  /** In the order they were added, not by time: an action's place is part of its calls' identity. */
  readonly actions: readonly Action[];
  readonly lanes: readonly Lane[];
}
