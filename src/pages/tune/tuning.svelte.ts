import type { Measure, Statistic, TrafficView } from '../../analysis/sweep/figures';
import type { Plan } from '../../analysis/sweep/plan';
import type { Study } from '../../analysis/sweep/study';
import { Sweeper } from '../../player/sweep.svelte';

/** The last sweep and how it is shown. It outlives the page, so Back from a run finds its maps. */
class Tuning {
  readonly sweeper = new Sweeper();
  /** The inputs of the sweep on show; null when there is none. */
  swept = $state.raw<Study | null>(null);
  /** The inputs that the page was last left with. */
  left: Study | null = null;
  showsMaps = $state(false);
  view = $state<TrafficView>('worse');
  statistic = $state<Statistic>('typical');
  /** The cell under the pointer or the focus. */
  pointed = $state<number | null>(null);
  /** The map whose cell was opened, which gets the focus back. */
  openedFrom: Measure | null = null;

  async run(study: Study, plan: Plan): Promise<void> {
    if (!(await this.sweeper.run(plan))) return;
    this.swept = study;
    this.pointed = null;
  }

  forget(): void {
    this.sweeper.cancel();
    this.sweeper.status = 'idle';
    this.swept = null;
    this.openedFrom = null;
  }
}

export const tuning = new Tuning();
