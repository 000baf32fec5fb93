import { expect, it } from 'vitest';
import { scenarioOf } from '../../scenario/draft';
import { steady } from '../../scenario/presets/building-blocks';
import { Run } from '../../sim/run';
import { loadSteps } from './steps';

it('counts only what reaches the service, and nothing after the frame', () => {
  const actions = [{ type: 'operate', at: 2001, to: 'FORCED_OPEN' }];
  const run = new Run(scenarioOf({ dependencies: [{ traffic: steady(10) }], actions })).compute();
  expect(loadSteps(run.frameAt(3500), run.samples, 0)).toEqual([
    { from: 0, to: 1000, value: 10 },
    { from: 1000, to: 2000, value: 10 },
    { from: 2000, to: 3000, value: 0 },
  ]);
});
