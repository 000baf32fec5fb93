/** Whole runs with no history kept, for the command, sweeps and checks. */
import { dropChanceOf } from '../breaker/breaker';
import type { State } from '../breaker/states';
import type { Scenario } from '../scenario/scenario';
import { advance, startWorld } from './advance';
import { inFlight, type Totals } from './totals';
import type { BreakerMove, Halt } from './world';

export interface Outcome {
  /** Earlier than asked for if the run was halted. */
  readonly endedAt: number;
  readonly halt: Halt | null;
  readonly moves: readonly BreakerMove[];
  readonly states: readonly State[];
  /** As percentages. Null for a breaker that has states. */
  readonly dropChances: readonly (number | null)[];
  readonly totals: readonly Totals[];
}

export function simulate(scenario: Scenario, until = scenario.durationMs): Outcome {
  const moves: BreakerMove[] = [];
  const world = startWorld(scenario, { onMove: (move) => moves.push(move) });
  advance(world, until);
  return {
    endedAt: world.now,
    halt: world.halt,
    moves,
    states: world.breakers.map(({ breaker }) => breaker.lifecycle.state),
    dropChances: world.breakers.map(({ breaker }) => dropChanceOf(breaker.readings(world.now))),
    totals: world.dependencies.map(({ totals }) => totals),
  };
}

/** The moves of one breaker that changed its state. */
export function transitionsOf(moves: readonly BreakerMove[], breaker = 0): BreakerMove[] {
  return moves.filter((move) => move.breaker === breaker && move.from !== move.to);
}

export interface Summary {
  breakers: {
    name: string;
    /** Null for a breaker with no states, which has a `dropChance` from 0 to 1 instead. */
    state: State | null;
    dropChance?: number;
    transitions: { t: number; from: State; to: State }[];
  }[];
  dependencies: (Pick<Totals, 'offered' | 'succeeded' | 'failed' | 'rejected' | 'attempts'> & {
    name: string;
    inFlight: number;
  })[];
}

function standingOf(outcome: Outcome, index: number): { state: State | null; dropChance?: number } {
  const percent = outcome.dropChances[index];
  if (percent === null) return { state: outcome.states[index] };
  return { state: null, dropChance: percent / 100 };
}

/** The output of `breaker-lab run --json`. Its fields are stable. */
export function summarize(scenario: Scenario, outcome: Outcome): Summary {
  return {
    breakers: scenario.breakers.map(({ name }, index) => ({
      name,
      ...standingOf(outcome, index),
      transitions: transitionsOf(outcome.moves, index).map(({ t, from, to }) => ({ t, from, to })),
    })),
    dependencies: scenario.dependencies.map(({ name }, index) => {
      const totals = outcome.totals[index];
      const { offered, succeeded, failed, rejected, attempts } = totals;
      return { name, offered, succeeded, failed, rejected, inFlight: inFlight(totals), attempts };
    }),
  };
}
