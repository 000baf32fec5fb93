/** The state diagram. Events are facts, and each library's guards choose the edge. */
import { assign, setup } from 'xstate';
import { backoffMs } from './backoff';
import type { Profile } from './profile';
import type { Reading } from './reasons';
import { STATES, type State } from './states';

export type EdgeName =
  'trip' | 'waitOver' | 'probesPass' | 'probesFail' | 'deadline' | 'trial' | 'successCloses';

/** Events carry the time, because `after` timers cannot be rewound. */
export type MachineEvent =
  | { type: 'call'; at: number; reading?: Reading }
  | { type: 'result'; at: number; reading?: Reading; isBad: boolean }
  | { type: 'timer'; at: number }
  | { type: 'order'; at: number; to: State }
  | { type: 'newRule'; at: number; profile: Profile };

export interface MachineContext {
  profile: Profile;
  since: number;
  /** When the wait or the half-open deadline ends; Infinity where the state has neither. */
  until: number;
  /** Openings since the breaker was last closed, for the backoff. */
  openings: number;
}

export type Guard<Type extends MachineEvent['type']> = (
  event: MachineEvent & { type: Type },
  context: MachineContext,
) => boolean;

/** A library provides the guards of the edges that it has. The others never hold. */
export interface Guards {
  tripsOnResult?: Guard<'result'>;
  tripsOnCall?: Guard<'call'>;
  callEndsWait?: Guard<'call'>;
  resultEndsWait?: Guard<'result'>;
  timerEndsWait?: Guard<'timer'>;
  trialIsDue?: Guard<'call'>;
  resultCloses?: Guard<'result'>;
  probesFailed?: Guard<'result'>;
  probesPassed?: Guard<'result'>;
  deadlinePassed?: Guard<'timer'>;
  obeys?: (from: State, to: State) => boolean;
}

const never = (): boolean => false;

function waitMs({ wait }: Profile, nth: number): number {
  if (!wait?.backoff) return wait?.ms.value ?? Infinity;
  const { multiplier, capMs } = wait.backoff;
  return backoffMs(wait.ms.value, multiplier.value, capMs.value, nth);
}

const diagram = setup({
  types: { context: {} as MachineContext, events: {} as MachineEvent, input: {} as Profile },
  guards: {
    tripsOnResult: never,
    tripsOnCall: never,
    callEndsWait: never,
    resultEndsWait: never,
    timerEndsWait: never,
    trialIsDue: never,
    resultCloses: never,
    probesFailed: never,
    probesPassed: never,
    deadlinePassed: never,
    obeys: (_, _edge: Order['guard']['params']) => false,
  },
  actions: {
    // The event that starts the machine has no time.
    startAfresh: assign(({ event }) => ({ since: event.at ?? 0, until: Infinity, openings: 0 })),
    startWait: assign(({ context: { profile, openings }, event: { at } }) => ({
      since: at,
      until: at + waitMs(profile, openings + 1),
      openings: openings + 1,
    })),
    startProbing: assign(({ context: { profile }, event: { at } }) => ({
      since: at,
      until: at + (profile.probes?.deadlineMs?.value ?? Infinity),
    })),
    holdOpen: assign(({ context: { openings }, event: { at } }) => ({
      since: at,
      until: Infinity,
      openings: openings + 1,
    })),
    adoptRule: assign(({ event }) => (event.type === 'newRule' ? { profile: event.profile } : {})),
  },
});

interface Order {
  guard: { type: 'obeys'; params: { from: State; to: State } };
  target: State;
  reenter: true;
}

/** An operator may name any state, even the present one. */
function ordersIn(from: State): Order[] {
  return STATES.map((to) => ({
    guard: { type: 'obeys', params: { from, to } },
    target: to,
    reenter: true,
  }));
}

export const breakerMachine = diagram.createMachine({
  id: 'breaker',
  initial: 'CLOSED',
  context: ({ input }) => ({ profile: input, since: 0, until: Infinity, openings: 0 }),
  on: { newRule: { target: '.CLOSED', actions: 'adoptRule' } },
  states: {
    CLOSED: {
      entry: 'startAfresh',
      on: {
        result: { guard: 'tripsOnResult', target: 'OPEN', description: 'trip' },
        call: { guard: 'tripsOnCall', target: 'OPEN', description: 'trip' },
        order: ordersIn('CLOSED'),
      },
    },
    OPEN: {
      entry: 'startWait',
      on: {
        call: [
          { guard: 'callEndsWait', target: 'HALF_OPEN', description: 'waitOver' },
          { guard: 'trialIsDue', target: 'OPEN', reenter: true, description: 'trial' },
        ],
        timer: { guard: 'timerEndsWait', target: 'HALF_OPEN', description: 'waitOver' },
        result: [
          { guard: 'resultCloses', target: 'CLOSED', description: 'successCloses' },
          { guard: 'resultEndsWait', target: 'HALF_OPEN', description: 'waitOver' },
        ],
        order: ordersIn('OPEN'),
      },
    },
    HALF_OPEN: {
      entry: 'startProbing',
      on: {
        result: [
          { guard: 'probesFailed', target: 'OPEN', description: 'probesFail' },
          { guard: 'probesPassed', target: 'CLOSED', description: 'probesPass' },
        ],
        timer: { guard: 'deadlinePassed', target: 'OPEN', description: 'deadline' },
        order: ordersIn('HALF_OPEN'),
      },
    },
    FORCED_OPEN: { entry: 'holdOpen', on: { order: ordersIn('FORCED_OPEN') } },
    DISABLED: { entry: 'startAfresh', on: { order: ordersIn('DISABLED') } },
    METRICS_ONLY: { entry: 'startAfresh', on: { order: ordersIn('METRICS_ONLY') } },
  },
});

/** The events that reach a breaker without an operator. */
export const ROUTINE_EVENTS = ['call', 'result', 'timer'] as const;
export type RoutineEvent = (typeof ROUTINE_EVENTS)[number];

export interface Edge {
  name: EdgeName;
  from: State;
  on: RoutineEvent;
  guard: keyof Guards;
  to: State;
}

/** The automatic edges, read from the machine's definition. */
export const EDGES: readonly Edge[] = STATES.flatMap((from) =>
  ROUTINE_EVENTS.flatMap((on) =>
    (breakerMachine.states[from].transitions.get(on) ?? []).map(
      ({ description, guard, target }) => ({
        name: description as EdgeName,
        from,
        on,
        guard: guard as keyof Guards,
        to: target?.[0].key as State,
      }),
    ),
  ),
);
