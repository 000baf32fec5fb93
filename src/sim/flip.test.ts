import { expect, it } from 'vitest';
import { FAILED } from '../breaker/windows/marks';
import { flipSlot } from '../player/commands';
import { send } from '../scenario/draft';
import { withAction } from '../scenario/edits';
import { parseScenario } from '../scenario/parse';
import { presetScenario } from '../scenario/presets/presets';
import { flipObstacle } from './slot-tag';
import { Run } from './run';

/** As much of a player as a flip needs. */
function playerAt(t, scenario) {
  const player = {
    focus: 0,
    edit(edited) {
      player.scenario = parseScenario(edited);
      player.runs = [new Run(player.scenario, player.runs?.[0]).compute()];
      player.frames = [player.runs[0].frameAt(t)];
      player.ring = player.frames[0].breakers[0].window;
    },
    act: (action) => player.edit(withAction(player.scenario, action)),
    flip: (slot) => flipSlot(player, player.ring, slot),
  };
  player.edit(scenario);
  return player;
}

const thrownIn = ({ runs }) => runs[0].frameAt(Infinity).dependencies[0].faultCounts;

it.each([0, 1, 2, 3])('gives back the very same scenario when slot %d is flipped twice', (slot) => {
  const scenario = presetScenario('business-errors');
  const player = playerAt(2000, scenario);
  const before = player.ring.marks[slot];
  player.flip(slot);
  expect(player.ring.marks[slot]).toBe(before ^ FAILED);
  player.flip(slot);
  expect(player.scenario).toEqual(scenario);
});

it('leaves the calls of later actions alone when a flip is taken back', () => {
  const player = playerAt(2000, presetScenario('business-errors'));
  const slot = player.ring.marks.findIndex((marks) => marks & FAILED);
  const burst = send(2100, 'natural', { count: 20 });
  const unflipped = playerAt(2000, player.scenario);
  unflipped.act({ type: 'operate', at: 0, dependency: 0, to: 'HALF_OPEN' });
  unflipped.act(burst);
  player.flip(slot);
  player.act(burst);
  player.flip(slot);
  expect(thrownIn(player)).toEqual(thrownIn(unflipped));
  expect(player.runs[0].samples).toEqual(unflipped.runs[0].samples);
});

it('flips a call that a click had failed and that would have failed anyway', () => {
  const failed = { type: 'override', at: 0, source: 1, index: 0, outcome: 'failure' };
  const player = playerAt(1000, {
    ...presetScenario('by-hand'),
    actions: [send(0, 'failure'), failed],
  });
  player.flip(0);
  expect(player.ring.totals).toMatchObject({ calls: 1, failed: 0 });
});

it('will not flip a call that timed out or that a guard rejected', () => {
  const guards = { timeout: { durationMs: 100 }, bulkhead: { size: 1 } };
  const actions = [send(0, 'success'), send(1, 'success')];
  const player = playerAt(1000, {
    ...presetScenario('by-hand'),
    dependencies: [{ guards }],
    actions,
  });
  expect(player.ring.tags.map(flipObstacle)).toEqual(['refused', 'timeout']);
  player.flip(0);
  player.flip(1);
  expect(player.scenario.actions).toEqual(actions);
});
