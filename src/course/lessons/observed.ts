import type { State } from '../../breaker/states';
import type { Measure, Reading } from '../../breaker/reasons';
import { laneScenario } from '../../scenario/edits';
import type { Scenario } from '../../scenario/scenario';
import { advance, startWorld } from '../../sim/advance';
import type { Entry, ResultEntry } from '../../sim/entry';
import { breakerOf, frameOf, type BreakerFrame, type Frame } from '../../sim/frame';
import { transitionsOf } from '../../sim/simulate';
import type { Totals } from '../../sim/totals';
import type { BreakerMove } from '../../sim/world';

/** A run up to one moment, in the terms that lessons ask about. */
export class Observed {
  readonly frame: Frame;
  /** Everything that has happened, oldest first. */
  readonly entries: Entry[] = [];
  private readonly moves: BreakerMove[] = [];

  constructor(
    readonly scenario: Scenario,
    readonly t = scenario.durationMs,
  ) {
    const world = startWorld(scenario, {
      onEntry: (entry) => this.entries.push(entry),
      onMove: (move) => this.moves.push(move),
    });
    advance(world, Math.floor(t));
    this.frame = frameOf(world);
  }

  at(t: number): Observed {
    return new Observed(this.scenario, t);
  }

  lane(index: number): Observed {
    return new Observed(laneScenario(this.scenario, index), this.t);
  }

  breaker(dependency = 0): BreakerFrame {
    const breaker = breakerOf(this.frame, dependency);
    if (!breaker) throw new Error(`Dependency ${dependency} has no breaker.`);
    return breaker;
  }

  state(dependency = 0): State {
    return this.breaker(dependency).state;
  }

  transitions(dependency = 0): BreakerMove[] {
    return transitionsOf(this.moves, this.frame.dependencies[dependency].breaker);
  }

  /** Such as `CLOSED OPEN HALF_OPEN`. */
  path(dependency = 0): string {
    return ['CLOSED', ...this.transitions(dependency).map(({ to }) => to)].join(' ');
  }

  /** The transitions into a state, oldest first. */
  movesTo(state: State, dependency = 0): BreakerMove[] {
    return this.transitions(dependency).filter(({ to }) => to === state);
  }

  reading(measure: Measure = 'failureRate', dependency = 0): Reading {
    const reading = this.breaker(dependency).readings.find((each) => each.measure === measure);
    if (!reading) throw new Error(`The breaker does not measure ${measure}.`);
    return reading;
  }

  totals(dependency = 0): Totals {
    return this.frame.dependencies[dependency].totals;
  }

  /** How much a total has grown since an earlier moment. */
  since(t: number, total: keyof Totals, dependency = 0): number {
    return this.totals(dependency)[total] - this.at(t).totals(dependency)[total];
  }

  results(dependency = 0): ResultEntry[] {
    return this.entries.filter(
      (entry): entry is ResultEntry => entry.kind === 'result' && entry.dependency === dependency,
    );
  }
}
