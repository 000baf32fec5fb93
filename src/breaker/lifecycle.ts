import { createActor, initialTransition, type Actor, type SnapshotFrom } from 'xstate';
import {
  breakerMachine,
  EDGES,
  type Edge,
  type Guard,
  type Guards,
  type MachineContext,
  type MachineEvent,
  type RoutineEvent,
} from './machine';
import { STATES, type State } from './states';
import type { Profile } from './profile';
import type { Move, Reading } from './reasons';

type Logic = typeof breakerMachine;

type Exits = Record<RoutineEvent, Guard<RoutineEvent>[]>;

/** The machine with one library's guards. */
export interface LibraryMachine {
  readonly logic: Logic;
  readonly guards: Guards;
  readonly edges: readonly Edge[];
  /** The guards that each state asks about each event. */
  readonly exits: Record<State, Exits>;
}

export function machineWith(guards: Guards): LibraryMachine {
  const edges = EDGES.filter(({ guard }) => guards[guard]);
  const exits = {} as LibraryMachine['exits'];
  const provided: Record<string, (args: { event: never; context: MachineContext }) => boolean> = {};
  for (const state of STATES) exits[state] = { call: [], result: [], timer: [] };
  for (const { from, on, guard } of edges) {
    const holds = guards[guard] as Guard<RoutineEvent>;
    exits[from][on].push(holds);
    provided[guard] = ({ event, context }) => holds(event, context);
  }
  const logic = breakerMachine.provide({
    guards: {
      ...provided,
      obeys: ({ event }, { from, to }) =>
        'to' in event && event.to === to && !!guards.obeys?.(from, to),
    },
  });
  return { logic, guards, edges, exits };
}

export interface Standing {
  readonly state: State;
  readonly since: number;
  readonly until: number;
  readonly lastMove: Move | null;
}

/** One breaker's place in the machine. Copies share the snapshot, which never changes. */
export class Lifecycle {
  // These are copied out of the snapshot, which is slow to read on every call.
  state: State;
  context: MachineContext;
  private exits: Exits;
  private actor: Actor<Logic> | null = null;

  private constructor(
    private readonly machine: LibraryMachine,
    private snapshot: SnapshotFrom<Logic>,
    public lastMove: Move | null,
  ) {
    this.state = snapshot.value;
    this.context = snapshot.context;
    this.exits = machine.exits[this.state];
  }

  /** It begins at time 0, or with the restart that put it in another breaker's place. */
  static start(machine: LibraryMachine, profile: Profile, restart?: Move): Lifecycle {
    const [snapshot] = initialTransition(machine.logic, profile);
    if (!restart) return new Lifecycle(machine, snapshot, null);
    const context = { ...snapshot.context, since: restart.t };
    const resumed = machine.logic.resolveState({ value: snapshot.value, context });
    return new Lifecycle(machine, resumed, restart);
  }

  /** The move that the machine makes on this event, or null if it takes no edge. */
  send(event: MachineEvent): Move | null {
    const { state: from, context: before } = this;
    // A running actor is several times faster than the pure `transition()`.
    this.actor ??= createActor(this.machine.logic, {
      snapshot: this.snapshot,
      input: before.profile,
    }).start();
    this.actor.send(event);
    this.snapshot = this.actor.getSnapshot();
    const { value: to, context } = this.snapshot;
    // Every state assigns a new context on entry.
    if (context === before) return null;

    this.state = to;
    this.context = context;
    this.exits = this.machine.exits[to];
    const reading = ('reading' in event && event.reading) || null;
    const taken = EDGES.find(
      (edge) => edge.from === from && edge.on === event.type && edge.to === to,
    );
    const edge = taken?.name ?? 'operate';
    this.lastMove = { t: event.at, from, to, edge, until: context.until, reading };
    return this.lastMove;
  }

  onCall(at: number, reading?: Reading): Move | null {
    const guards = this.exits.call;
    return guards.length === 0 ? null : this.offer(guards, { type: 'call', at, reading });
  }

  onResult(at: number, isBad: boolean, reading?: Reading): Move | null {
    return this.offer(this.exits.result, { type: 'result', at, isBad, reading });
  }

  view(): Standing {
    const { since, until } = this.context;
    return { state: this.state, since, until, lastMove: this.lastMove };
  }

  clone(): Lifecycle {
    return new Lifecycle(this.machine, this.snapshot, this.lastMove);
  }

  /** Skips an event for which no guard holds, since asking them costs far less than sending it. */
  private offer(
    guards: Guard<RoutineEvent>[],
    event: MachineEvent & { type: RoutineEvent },
  ): Move | null {
    for (let index = 0; index < guards.length; index += 1) {
      if (guards[index](event, this.context)) return this.send(event);
    }
    return null;
  }
}
