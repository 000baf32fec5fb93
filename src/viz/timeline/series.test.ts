import { expect, it } from 'vitest';
import { timelineText } from './text';
import { scenarioOf, setService } from '../../scenario/draft';
import { presetScenario } from '../../scenario/presets/presets';
import { Run } from '../../sim/run';
import { actionLabel, isObeyed, rateLines } from './series';

it.each([
  ['healthy', {}, 'healed'],
  ['healthy', { errorPercent: 0 }, 'healed'],
  ['healthy', { errorPercent: 30 }, '30%'],
  ['healthy', { errorPercent: 100 }, 'outage'],
  ['healthy', { latencyMs: 9000 }, 'slow'],
  ['down', { errorPercent: 0 }, 'healed'],
  ['healthy', { capacity: 4 }, 'capacity 4'],
  ['down', { errorPercent: 70 }, '70%'],
  ['down', { errorPercent: 100 }, 'outage'],
  ['slow', { errorPercent: 2 }, 'slow'],
  ['hanging', { errorPercent: 2 }, 'hanging'],
  ['flaky', { errorPercent: 30 }, 'flaky'],
] as const)('marks a service that turns %s with %o as "%s"', (mode, changes, label) => {
  expect(actionLabel(setService(0, mode, changes), scenarioOf({}), timelineText.en)).toBe(label);
});

it('draws each threshold only while its rule was in force', () => {
  const sentinel = presetScenario('sentinel');
  const push = (at, changes) => ({
    type: 'pushRule',
    at,
    dependency: 0,
    config: { ...sentinel.breakers[0].config, ...changes },
  });
  const actions = [push(8000, { count: 0.9 }), push(12_000, { grade: 2, count: 3 })];
  const run = new Run({ ...sentinel, actions }).compute();
  expect(rateLines(run, 0, Infinity)).toMatchObject([
    { measure: 'failureRate', threshold: 50, from: 0, to: 8000 },
    { measure: 'failureRate', threshold: 90, from: 8000, to: 12_000 },
    { measure: 'errorCount', threshold: 3, from: 12_000, to: Infinity },
  ]);
  expect(rateLines(run, 0, 7000)).toMatchObject([{ threshold: 50, to: Infinity }]);
});

it.each([
  ['outage', true],
  ['sentinel', false],
])('marks an operator’s order only where the library takes it: %s', (preset, isMarked) => {
  const order = { type: 'operate', at: 0, dependency: 0, to: 'FORCED_OPEN' };
  expect(isObeyed(order, presetScenario(preset))).toBe(isMarked);
});

it('gives a chance of dropping a line at 50%, since it has no threshold', () => {
  const run = new Run(presetScenario('go-zero'));
  run.compute(Infinity);
  expect(rateLines(run, 0, Infinity)).toMatchObject([{ measure: 'dropChance', threshold: 50 }]);
});
