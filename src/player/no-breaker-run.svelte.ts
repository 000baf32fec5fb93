import type { Scenario } from '../scenario/scenario';
import { STEP_WORK } from '../sim/advance';
import type { Frame } from '../sim/frame';
import { Run } from '../sim/run';
import type { Sample } from '../sim/sample';
import { workInSlices } from './slicer';

export interface RunSoFar {
  readonly frame: Frame;
  readonly samples: readonly Sample[];
}

function withNoBreaker(scenario: Scenario): Scenario {
  // Whose breaker is watched changes no total, so a click on an instance keeps the work done.
  const fleet = scenario.fleet && { ...scenario.fleet, watchedInstance: 0, watchedHost: 0 };
  return { ...scenario, fleet, breakers: [], lanes: [] };
}

/**
 * The frame's run with its breakers taken out, for as long as the calling component lives.
 * It works only up to the frame. It is null until it gets there, and for a run with no breaker.
 */
export function useNoBreakerRun(frameOf: () => Frame): { readonly current: RunSoFar | null } {
  let current = $state.raw<RunSoFar | null>(null);
  let previous: Run | undefined;

  const scenario = $derived(frameOf().scenario);
  const run = $derived.by(() => {
    if (scenario.breakers.length === 0) return null;
    previous = new Run(withNoBreaker(scenario), previous);
    return previous;
  });

  $effect(() => {
    const { t } = frameOf();
    const following = run;
    if (!following) {
      current = null;
      return;
    }
    return workInSlices((budget) => {
      const isDone = (): boolean => following.isComplete || following.computedUntil >= t;
      for (let spent = 0; spent < budget && !isDone(); spent += STEP_WORK) {
        following.compute(STEP_WORK);
      }
      const hasFrame = following.computedUntil >= t;
      current = hasFrame ? { frame: following.frameAt(t), samples: following.samples } : null;
      return isDone();
    });
  });

  return {
    get current() {
      return current;
    },
  };
}
