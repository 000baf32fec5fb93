import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scenarioOf, send } from '../scenario/draft';
import { withAction } from '../scenario/edits';
import { steady } from '../scenario/presets/building-blocks';
import { presetScenario } from '../scenario/presets/presets';
import { advance, startWorld } from './advance';
import { busyScenario } from './fixtures/busy-scenarios';
import { watch } from './fixtures/watch';
import { frameOf } from './frame';
import { Run } from './run';

const SEEDED = { seed: 11, numRuns: 40 };
const times = fc.array(fc.nat(6000), { minLength: 4, maxLength: 4 });

/** The frame that a world reaches with no checkpoint and no pause. */
function playedTo(scenario, t) {
  const world = startWorld(scenario);
  advance(world, Math.min(t, scenario.durationMs));
  return frameOf(world);
}

// Node's comparison is several times faster than Vitest's on frames.
function assertSameHistory(run, other) {
  deepStrictEqual(run.moves, other.moves);
  deepStrictEqual(run.samples, other.samples);
}

describe('seeking equals playing', () => {
  it('by any path', () => {
    const property = fc.property(busyScenario, times, (scenario, path) => {
      const run = new Run(scenario).compute();
      const frames = path.map((t) => run.frameAt(t));
      path.forEach((t, index) => deepStrictEqual(frames[index], playedTo(scenario, t)));
    });
    fc.assert(property, SEEDED);
  });

  it('from a copy made at any moment, which leaves the original alone', () => {
    const property = fc.property(busyScenario, fc.nat(5000), (scenario, t) => {
      const world = startWorld(scenario);
      advance(world, t);
      const copy = world.clone();
      deepStrictEqual(frameOf(copy), frameOf(world));
      advance(copy, 6000);
      deepStrictEqual(frameOf(world), playedTo(scenario, t));
      deepStrictEqual(frameOf(copy), playedTo(scenario, 6000));
    });
    fc.assert(property, SEEDED);
  });

  it('with a call that waited at a bulkhead and then hung', () => {
    const scenario = scenarioOf({
      dependencies: [{ guards: { bulkhead: { size: 1, maxWaitMs: 5000 } } }],
      actions: [send(0, 'success'), send(0, 'hang')],
    });
    const world = startWorld(scenario);
    advance(world, 1000);
    expect(frameOf(world.clone()).calls.map(({ phase }) => phase)).toEqual(['hung']);
  });

  it('in slices of any size', () => {
    const property = fc.property(busyScenario, fc.integer({ min: 1, max: 300 }), (scenario, n) => {
      const sliced = new Run(scenario);
      while (!sliced.isComplete) sliced.compute(n);
      assertSameHistory(sliced, new Run(scenario).compute());
      deepStrictEqual(sliced.frameAt(5000), playedTo(scenario, 5000));
    });
    fc.assert(property, SEEDED);
  });

  it('after the checkpoints have been thinned', () => {
    const scenario = { ...presetScenario('high-traffic'), durationMs: 150_000 };
    const run = new Run(scenario).compute();
    for (const t of [76_543, 16_001]) deepStrictEqual(run.frameAt(t), playedTo(scenario, t));
  });
});

describe('a run that reuses the one before an edit equals a fresh one', () => {
  const EDITS = {
    'a click': (scenario, t) => withAction(scenario, send(t, 'failure', { count: 3 })),
    'an undo': (scenario) => ({ ...scenario, actions: scenario.actions.slice(0, -1) }),
    'a removed action': (scenario) => ({ ...scenario, actions: scenario.actions.slice(1) }),
    'another seed': (scenario) => ({ ...scenario, seed: scenario.seed + 1 }),
    'a shorter run': (scenario, t) => ({ ...scenario, durationMs: t + 1 }),
    'a longer run': (scenario, t) => ({ ...scenario, durationMs: scenario.durationMs + t }),
  };

  it.each(Object.keys(EDITS))('%s', (name) => {
    const budgets = fc.constantFrom(Infinity, Infinity, 1500);
    const property = fc.property(busyScenario, fc.nat(6000), budgets, (scenario, t, budget) => {
      const edited = EDITS[name](scenario, t);
      const reused = new Run(edited, new Run(scenario).compute(budget)).compute();
      assertSameHistory(reused, new Run(edited).compute());
      deepStrictEqual(reused.frameAt(t + 500), playedTo(edited, t + 500));
    });
    fc.assert(property, { ...SEEDED, numRuns: 15 });
  });

  it.each([
    [30_030, 100_000],
    [100_000, 30_030],
  ])('when the samples change their spacing, from %i ms to %i ms', (from, to) => {
    const busy = scenarioOf({ durationMs: from, dependencies: [{ traffic: steady(100) }] });
    const edited = { ...busy, durationMs: to };
    const reused = new Run(edited, new Run(busy).compute()).compute();
    assertSameHistory(reused, new Run(edited).compute());
  });

  it('when a checkpoint lies on the last millisecond', () => {
    const burst = send(1020, 'success', { count: 1000, latencyMs: 1 });
    const scenario = scenarioOf({ durationMs: 1030, actions: [burst] });
    const run = new Run(scenario).compute();
    assertSameHistory(new Run({ ...scenario, title: 'Renamed' }, run).compute(), run);
  });

  it('and starts from a checkpoint shortly before the edit', () => {
    const scenario = scenarioOf({ dependencies: [{ traffic: steady(500) }] });
    const run = new Run(withAction(scenario, send(20_000, 'slow')), new Run(scenario).compute());
    expect(run.computedUntil).toBeGreaterThan(18_000);
    expect(run.computedUntil).toBeLessThan(20_000);
  });
});

it('finds entries long gone from the journal by simulating again', () => {
  const scenario = presetScenario('retry-storm');
  const found = new Run(scenario).compute().entriesAfter(9000, 20);
  const all = watch(scenario).entries.filter(({ t }) => t > 9000);
  expect(found.length).toBeGreaterThanOrEqual(20);
  expect(found).toEqual(all.slice(0, found.length));
});

it('keeps the playhead inside the run, on whole milliseconds', () => {
  const run = new Run(presetScenario('outage'));
  expect([-5, 10.9, 1e9].map((t) => run.frameAt(t).t)).toEqual([0, 10, 30_000]);
});
