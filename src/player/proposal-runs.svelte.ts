/** Runs the sides of a proposal in a worker: first the incident, then the other days. */
import { wrap, type Remote } from 'comlink';
import type { Stretch } from '../analysis/proposal/answers-over-time';
import type { Sides } from '../analysis/proposal/proposal';
import { onDay, type Day } from '../analysis/users/days';
import type { UsersGot } from '../analysis/users/users-got';
import type { Scenario } from '../scenario/scenario';
import type { ProposalWorker } from './proposal-worker';

export type Figures = Partial<Record<Day, Sides<UsersGot>>>;

async function eachSide<Value>(
  { current, proposed, noBreaker }: Sides<Scenario>,
  run: (scenario: Scenario) => Promise<Value>,
): Promise<Sides<Value>> {
  return {
    current: await run(current),
    proposed: await run(proposed),
    noBreaker: await run(noBreaker),
  };
}

export class ProposalRuns {
  figures = $state.raw<Figures>({});
  strips = $state.raw<Sides<Stretch[]> | null>(null);
  hasFailed = $state(false);

  /** The result stops the work. */
  start(sides: Sides<Scenario>, dependency: number): () => void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- The build looks for this form.
    const worker = new Worker(new URL('./proposal-worker.ts', import.meta.url), { type: 'module' });
    const fail = (): void => void (this.hasFailed = true);
    worker.addEventListener('error', fail);
    this.run(wrap<ProposalWorker>(worker), sides, dependency)
      .catch(fail)
      .finally(() => worker.terminate());
    return () => worker.terminate();
  }

  private async run(
    runner: Remote<ProposalWorker>,
    sides: Sides<Scenario>,
    dependency: number,
  ): Promise<void> {
    const measure = async (day: Day): Promise<Sides<UsersGot>> => {
      const got = await eachSide(sides, (side) => runner.usersGot(onDay(side, day, dependency)));
      this.figures = { ...this.figures, [day]: got };
      return got;
    };
    const { users } = (await measure('incident')).current;
    this.strips = await eachSide(sides, (side) => runner.answersOverTime(side, users));
    await measure('hardOutage');
    await measure('quietDay');
  }
}
