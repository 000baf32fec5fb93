import { expect, it } from 'vitest';
import { scenarioOf, send } from '../scenario/draft';
import { Run } from '../sim/run';
import { wirePoses } from './wire-poses';

const posesAt = (actions, t) => wirePoses(new Run(scenarioOf({ actions })).frameAt(t), 0);

it('a call crosses, rests at the service, and comes back as its result', () => {
  expect([100, 500, 700, 1000].map((t) => posesAt([send(0, 'failure')], t))).toEqual([
    [{ kind: 'pending', share: 0.25, isBack: false }],
    [],
    [{ kind: 'failure', share: 0.75, isBack: true }],
    [],
  ]);
});

it('a refused call never gets across', () => {
  const actions = [{ type: 'operate', at: 0, to: 'FORCED_OPEN' }, send(0, 'success')];
  expect(posesAt(actions, 100)).toEqual([{ kind: 'rejected', share: 0.25, isBack: true }]);
});
