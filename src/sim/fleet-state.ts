import type { Fault } from '../breaker/exceptions';
import { replaceAt } from '../scenario/edits';
import { shareOf } from '../scenario/fleet';
import type { Dependency, Fleet, Scenario, SendAction } from '../scenario/scenario';
import type { CallCopier, CallId } from './call';
import { DependencyState } from './dependency-state';
import { afterError, NO_OUTLIER, usableHosts, type Outlier } from './guards/ejection';
import { poolOf, type Pool } from './guards/pool';
import { isServicesFault } from './health';
import { Purpose, uniform } from './random';
import type { ServiceState } from './service-state';

/** One caller of a fleet, from its start until it is restarted. Its breakers are among the world's. */
export interface Instance {
  readonly index: number;
  /** The calls with a lower number arrived before it started. 0 if it has always run. */
  readonly firstCall: number;
  readonly threads: Pool | null;
  readonly dependency: DependencyState;
  readonly outliers: Outlier[];
}

export function newInstance(
  { caller, fleet }: Scenario,
  model: DependencyState,
  index: number,
  firstCall = 0,
): Instance {
  return {
    index,
    firstCall,
    threads: poolOf(caller),
    dependency: new DependencyState(model.spec, model.breaker),
    outliers: new Array<Outlier>(fleet?.hosts ?? 1).fill(NO_OUTLIER),
  };
}

export type Route = Pick<CallId, 'instance' | 'host'>;

/** Many callers of one service, which has many hosts. The instances keep their totals together. */
export class FleetState {
  constructor(
    readonly spec: Fleet,
    readonly instances: readonly Instance[],
    readonly hosts: readonly ServiceState[],
    /** What restarts have replaced, newest first. Each still finishes the calls that it had. */
    readonly replaced: readonly Instance[] = [],
  ) {
    const { totals, faultCounts } = this.watched.dependency;
    for (const { dependency } of this.processes) Object.assign(dependency, { totals, faultCounts });
  }

  get processes(): Instance[] {
    return [...this.instances, ...this.replaced];
  }

  get watched(): Instance {
    return this.instances[this.spec.watchedInstance];
  }

  /** Whether a restart has replaced the process that makes this call. */
  isDraining({ instance, number }: CallId): boolean {
    return number < this.instances[instance].firstCall;
  }

  callerOf(id: CallId): Instance {
    if (!this.isDraining(id)) return this.instances[id.instance];
    return this.replaced.find(
      ({ index, firstCall }) => index === id.instance && firstCall <= id.number,
    ) as Instance;
  }

  /** The new process takes over the traffic and the totals, and nothing else. */
  withRestart(fresh: Instance): FleetState {
    const old = this.instances[fresh.index];
    const { totals, faultCounts, traffic, stream, arrivalSequence } = old.dependency;
    Object.assign(fresh.dependency, { totals, faultCounts, traffic, stream, arrivalSequence });
    const instances = replaceAt(this.instances, fresh.index, fresh);
    return new FleetState(this.spec, instances, this.hosts, [old, ...this.replaced]);
  }

  /** Where a new call starts and goes. One sent by hand may name both. */
  route(seed: number, sentBy: SendAction | null, now: number): Route {
    const instance = (sentBy?.instance ?? this.drawInstance(seed)) % this.instances.length;
    const host = (sentBy?.host ?? this.drawHost(instance, seed, now)) % this.hosts.length;
    return { instance, host };
  }

  /** A key lives on one shard, but any replica can take a retry. */
  hostOfRetry({ instance, host }: Route, seed: number, now: number): number {
    return this.spec.routing === 'shards' ? host : this.drawHost(instance, seed, now);
  }

  /** Tells an instance's balancer how a host answered. */
  noteAnswer(id: CallId, fault: Fault | null, now: number): void {
    const config = this.ejectionOf(this.watched.dependency.spec);
    if (!config) return;
    const { outliers } = this.callerOf(id);
    const { host } = id;
    outliers[host] =
      fault && isServicesFault(fault)
        ? afterError(outliers, host, config, now)
        : { ...outliers[host], streak: 0 };
  }

  clone(copyCall: CallCopier): FleetState {
    const copy = ({ index, firstCall, threads, dependency, outliers }: Instance): Instance => ({
      index,
      firstCall,
      threads: threads?.clone(copyCall) ?? null,
      dependency: dependency.clone(copyCall),
      outliers: outliers.slice(),
    });
    const hosts = this.hosts.map((host) => host.clone(copyCall));
    return new FleetState(this.spec, this.instances.map(copy), hosts, this.replaced.map(copy));
  }

  private ejectionOf({ guards }: Dependency): Dependency['guards']['outlierEjection'] {
    return this.spec.routing === 'replicas' ? guards.outlierEjection : undefined;
  }

  private drawInstance(seed: number): number {
    const last = this.instances.length - 1;
    let rest = uniform(seed, Purpose.instance);
    for (let instance = 0; instance < last; instance += 1) {
      rest -= shareOf(this.spec, instance);
      if (rest < 0) return instance;
    }
    return last;
  }

  private drawHost(instance: number, seed: number, now: number): number {
    const { outliers, dependency } = this.instances[instance];
    const chance = uniform(seed, Purpose.host);
    if (!this.ejectionOf(dependency.spec)) return Math.floor(chance * outliers.length);
    const usable = usableHosts(outliers, now);
    return usable[Math.floor(chance * usable.length)];
  }
}
