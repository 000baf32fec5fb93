import { expect, it } from 'vitest';
import { laneOf, withDependency, withGuards } from '../../scenario/edits';
import { decodeLink, encodeLink } from '../../scenario/link';
import { presetScenario } from '../../scenario/presets/presets';
import { withBreakerNamed, withoutDependency, withOwnBreaker } from '../../scenario/system-edits';
import { moveLanesUp, remembering, setAsideIn, switched } from './set-aside';

const whole = presetScenario('cascade-protected');
const noTimeout = remembering(whole, withGuards(whole, 0, { timeout: undefined }), 0);
const bare = remembering(noTimeout, withBreakerNamed(noTimeout, 0, null), 0);

it('keeps a guard and a breaker through other edits', () => {
  const renamed = withDependency(bare, 0, { name: 'other' });
  expect(setAsideIn(renamed, 0)).toMatchObject({
    guards: { timeout: { kind: 'readTimeout' } },
    breaker: whole.breakers[0],
  });
});

it('offers them to no other dependency or run', () => {
  expect(setAsideIn(withoutDependency(bare, 0), 0)).toEqual({ guards: {} });
  expect(setAsideIn(presetScenario('cascade-protected'), 0)).toEqual({ guards: {} });
});

it('finds them again once the run has been through a link', () => {
  const linked = decodeLink(encodeLink(bare, 0)).scenario;
  expect(setAsideIn(linked, 0).guards.timeout).toEqual(whole.dependencies[0].guards.timeout);
});

it('keeps its own breaker through a shared one and then none', () => {
  const both = withOwnBreaker(whole, 1);
  const shared = remembering(both, withBreakerNamed(both, 0, both.breakers[1].name), 0);
  const none = remembering(shared, withBreakerNamed(shared, 0, null), 0);
  expect(setAsideIn(none, 0).breaker).toEqual(whole.breakers[0]);
});

function afterSwitches(...switches) {
  const last = switches.reduce((run, [name, isOn]) => {
    const changes = switched(name, isOn, setAsideIn(run, 0));
    return remembering(run, withGuards(run, 0, changes), 0);
  }, whole);
  return last.dependencies[0].guards;
}

it('brings a retry back with its budget, unless that was switched off first', () => {
  const both = [
    ['retry', true],
    ['retryBudget', true],
  ];
  const offAndOn = [
    ['retry', false],
    ['timeout', false],
    ['retry', true],
  ];
  expect(afterSwitches(...both, ['retry', false])).not.toHaveProperty('retryBudget');
  expect(afterSwitches(...both, ...offAndOn)).toHaveProperty('retryBudget');
  expect(afterSwitches(...both, ['retryBudget', false], ...offAndOn)).not.toHaveProperty(
    'retryBudget',
  );
});

it('offers a shared breaker back to the dependency that left it first', () => {
  const shared = presetScenario('shared-breaker');
  const none = [0, 1].reduce(
    (run, dependency) => remembering(run, withBreakerNamed(run, dependency, null), dependency),
    shared,
  );
  expect(none.breakers).toEqual([]);
  expect(setAsideIn(none, 0).breaker).toEqual(shared.breakers[0]);
});

it('keeps the lanes of a comparison apart through a link', () => {
  const lanes = [300, 4000].map((durationMs, lane) => {
    const timeout = { ...whole.dependencies[0].guards.timeout, durationMs };
    const timed = withGuards(whole, 0, { timeout });
    return remembering(timed, withGuards(timed, 0, { timeout: undefined }), 0, lane);
  });
  const linked = decodeLink(encodeLink(lanes[0], 0)).scenario;
  const durations = [0, 1, 2].map((lane) => setAsideIn(linked, 0, lane).guards.timeout?.durationMs);
  expect(durations).toEqual([300, 4000, undefined]);

  moveLanesUp({ ...linked, lanes: lanes.map((run) => laneOf(run)) }, 0);
  expect(setAsideIn(linked, 0, 0).guards.timeout?.durationMs).toBe(4000);
});
