import { describe, expect, it } from 'vitest';
import { scenarioOf, sendPattern, type ScenarioDraft } from '../../scenario/draft';
import { laneOf } from '../../scenario/edits';
import { smallBreaker } from '../../scenario/presets/building-blocks';
import { presetScenario } from '../../scenario/presets/presets';
import { DifferenceSearch } from './difference-search';
import { effectOf } from './treatment';

function differencesOf(pattern: string, lanes: ScenarioDraft['lanes'], more: ScenarioDraft = {}) {
  const scenario = scenarioOf({ actions: sendPattern(1000, 1000, pattern), lanes, ...more });
  return new DifferenceSearch(scenario).compute().differences;
}

const opensAfter = (calls: number) => ({
  breakers: [smallBreaker({ minimumNumberOfCalls: calls })],
});

it('finds the first refusal, with the figures of both breakers', () => {
  const [difference, ...others] = differencesOf('FFFF', [opensAfter(2), opensAfter(3)]);
  const [opened, closed] = difference.treatments;
  expect([difference.t, difference.call.number, others]).toEqual([3000, 3, []]);
  expect(opened.grounds?.view.lastMove).toMatchObject({ t: 2600, reading: { count: 2, calls: 2 } });
  expect(closed.grounds?.reading).toMatchObject({ calls: 2, minimum: 3, crossed: false });
});

it('goes on with the lanes that still agree', () => {
  const lanes = [{ breakers: [] }, opensAfter(3), opensAfter(1), opensAfter(2)];
  const found = differencesOf('FFFFF', lanes).map(({ call, treatments }) => [
    call.number,
    treatments.map(({ lane }) => lane),
  ]);
  expect(found).toEqual([
    [2, [0, 1, 2, 3]],
    [3, [0, 1, 3]],
    [4, [0, 1]],
  ]);
});

it('sees no difference in an opening that no call meets', () => {
  expect(differencesOf('FF', [opensAfter(2), { breakers: [] }])).toEqual([]);
});

it('tells when a breaker does not count the errors', () => {
  const ignoring = { breakers: [smallBreaker({ ignoreExceptions: ['java.io.IOException'] })] };
  const [{ treatments }] = differencesOf('FFF', [opensAfter(2), ignoring]);
  expect(treatments[1].grounds?.uncounted).toEqual({ counted: 'ignored', by: 'ignoreList' });
});

describe('lanes that differ in a guard', () => {
  it.each([
    ['timeout', { timeout: { durationMs: 1000 } }, 'L', 2000, ['timeout'], 'inService'],
    ['retry', { retry: {} }, 'F', 1600, ['error', 'retry 500'], undefined],
    ['fallback', { fallback: { kind: 'fake' } }, 'F', 1600, ['error', 'fallback fake'], undefined],
    ['bulkhead', { bulkhead: { size: 1 } }, 'HS', 2000, ['admitted', 'bulkhead'], 'inService'],
    [
      'rate limiter',
      { rateLimiter: { placement: 'entry', limit: 1, periodMs: 5000, maxWaitMs: 0 } },
      'SS',
      2000,
      ['rateLimiter'],
      'inService',
    ],
  ] as const)('%s', (_, guards, pattern, t, effects, plainPhase) => {
    const lanes = [{ breakers: [] }, { breakers: [], protections: [{ guards }] }];
    const [difference] = differencesOf(pattern, lanes);
    const [plain, guarded] = difference.treatments;
    expect(difference.t).toBe(t);
    expect(guarded.steps.map(effectOf)).toEqual(effects);
    expect(plain.unfinished?.phase).toBe(plainPhase);
  });
});

describe('in heavy traffic', () => {
  const heavy = presetScenario('high-traffic');

  it('stops once every lane has parted', () => {
    const lanes = [laneOf(heavy), { label: '', breakers: [] }];
    const search = new DifferenceSearch({ ...heavy, lanes }).compute(100_000);
    expect(search.isComplete).toBe(true);
    expect(search.differences).toHaveLength(1);
  });

  it('keeps to its budget when lanes never part', () => {
    const twins = { ...heavy, durationMs: 8000, lanes: [laneOf(heavy), laneOf(heavy)] };
    const search = new DifferenceSearch(twins);
    expect(search.compute(10_000).isComplete).toBe(false);
    expect(search.compute()).toMatchObject({ isComplete: true, differences: [] });
  });
});
