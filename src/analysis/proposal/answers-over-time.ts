/** What a run's users got in each stretch of it, for a strip that shows the whole run at once. */
import { sum } from 'd3-array';
import type { Scenario } from '../../scenario/scenario';
import { advance, startWorld } from '../../sim/advance';
import { answersBetween, type Answers } from '../../sim/answers';
import { noTotals, type Totals } from '../../sim/totals';
import type { World } from '../../sim/world';

export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly shares: Answers['shares'];
}

const FEWEST = 24;
const MOST = 120;
const USERS_PER_STRETCH = 20;

/** Further down a chain the callers are services, not users. */
function totalsOf({ scenario, dependencies }: World): Totals {
  const called = scenario.chain ? dependencies.slice(0, 1) : dependencies;
  const all = noTotals();
  for (const name of Object.keys(all) as (keyof Totals)[]) {
    all[name] = sum(called, ({ totals }) => totals[name]);
  }
  return all;
}

/** The more users the run has, the finer the stretches. One in which nobody came is left out. */
export function answersOverTime(scenario: Scenario, users: number): Stretch[] {
  const count = Math.max(FEWEST, Math.min(MOST, Math.floor(users / USERS_PER_STRETCH)));
  const world = startWorld(scenario);
  const stretches: Stretch[] = [];
  let before = noTotals();
  for (let index = 0; index < count && !world.halt; index += 1) {
    const [from, to] = [index, index + 1].map((at) =>
      Math.floor((scenario.durationMs * at) / count),
    );
    advance(world, to);
    const after = totalsOf(world);
    const shares = answersBetween(before, after, to)?.shares;
    if (shares) stretches.push({ from, to, shares });
    before = after;
  }
  return stretches;
}
