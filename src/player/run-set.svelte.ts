import { laneScenario } from '../scenario/edits';
import type { Scenario } from '../scenario/scenario';
import { Run } from '../sim/run';
import { workInSlices } from './slicer';

/** The runs of a scenario, one for each lane. A long one is worked out in slices. */
export class RunSet {
  runs = $state.raw<Run[]>([]);
  /** How far all of them have got: -1 until the first millisecond is done. */
  doneUntil = $state(-1);
  readonly reached = $derived(Math.max(0, this.doneUntil));
  isComplete = $state(false);
  /** Changes whenever the runs' histories do, since those are not reactive themselves. */
  revision = $state(0);
  private stopSlices: (() => void) | undefined;
  private waiting: Scenario | null = null;

  update(scenario: Scenario): void {
    this.waiting = null;
    const lanes = scenario.lanes.map((_, index) => laneScenario(scenario, index));
    const scenarios = lanes.length > 0 ? lanes : [scenario];
    this.runs = scenarios.map((lane, index) => new Run(lane, this.runs[index]));
    this.stop();
    this.stopSlices = workInSlices((budget) => this.compute(budget));
  }

  /** The runs stay as they are until `catchUp`, which works out only the last scenario given. */
  updateLater(scenario: Scenario): void {
    this.waiting = scenario;
  }

  catchUp(): void {
    if (this.waiting) this.update(this.waiting);
  }

  stop(): void {
    this.stopSlices?.();
  }

  private compute(budget: number): boolean {
    const { runs } = this;
    runs.forEach((run) => run.compute(budget / runs.length));
    this.doneUntil = Math.min(...runs.map((run) => run.computedUntil));
    this.isComplete = runs.every((run) => run.isComplete);
    this.revision += 1;
    return this.isComplete;
  }
}
