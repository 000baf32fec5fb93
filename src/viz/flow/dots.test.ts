import { expect, it } from 'vitest';
import { scenarioOf, sendPattern } from '../../scenario/draft';
import { Run } from '../../sim/run';
import { dotsOf } from './dots';

const WIRES = {
  width: 600,
  outY: 20,
  backY: 60,
  switchLeft: 200,
  switchRight: 300,
  limiterX: 40,
  bulkheadX: 480,
};

it('parks the calls that wait at the way in before the limiter', () => {
  const rateLimiter = { kind: 'leakyBucket', placement: 'entry', limit: 1, capacity: 5 } as const;
  const scenario = scenarioOf({
    dependencies: [{ guards: { rateLimiter } }],
    actions: sendPattern(0, 10, 'SSSSSS'),
  });
  const dots = dotsOf(new Run(scenario).frameAt(100), 0, WIRES, true);
  const waiting = dots.filter(({ y }) => y === 40).map(({ x }) => x);
  expect(waiting).toHaveLength(5);
  expect(waiting.filter((x) => x < 0 || x >= WIRES.limiterX)).toEqual([]);
});
