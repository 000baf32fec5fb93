import { sum } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { scenarioOf, send, setService } from '../../scenario/draft';
import { PRESET_IDS, presetScenario } from '../../scenario/presets/presets';
import type { Scenario } from '../../scenario/scenario';
import { Run } from '../../sim/run';
import { answersIn, columnsOf, layersOf, presentOf } from './columns';

function runOf(scenario: Scenario): Run {
  const run = new Run(scenario);
  run.compute(Infinity);
  return run;
}

function unguarded(actions: Scenario['actions'], perSecond = 10): Run {
  const traffic = { kind: 'steady', perSecond } as const;
  const dependencies = [{ traffic, breaker: null }];
  return runOf(scenarioOf({ durationMs: 30_000, dependencies, breakers: [], actions }));
}

describe('the columns', () => {
  it.each(PRESET_IDS.filter((id) => id !== 'by-hand'))('leave no gap in %s', (id) => {
    const run = runOf(presetScenario(id));
    const t = Math.round(run.scenario.durationMs * 0.77);
    const columns = columnsOf(run.frameAt(t), run.samples, 0);
    expect([...columns.map(({ from }) => from), t]).toEqual([0, ...columns.map(({ to }) => to)]);
    for (const { shares } of columns) expect(sum(Object.values(shares))).toBeCloseTo(1);
  });

  it('give away nothing that follows the frame', () => {
    const run = unguarded([setService(5100, 'down')]);
    expect(answersIn(columnsOf(run.frameAt(5099), run.samples, 0))).toEqual(['succeeded']);
  });

  it('tell refusals from failures', () => {
    const run = runOf(presetScenario('outage'));
    const columns = columnsOf(run.frameAt(run.scenario.durationMs), run.samples, 0);
    expect(answersIn(columns)).toEqual(['succeeded', 'refused', 'failed']);
  });

  it('stack upwards from the successes', () => {
    const shares = { succeeded: 0.75, fallback: 0, faked: 0, waiting: 0, refused: 0, failed: 0.25 };
    expect(layersOf([{ from: 0, to: 1000, shares }], 0.01, 40)).toEqual([
      { answer: 'succeeded', path: 'M0 40V10H10V40z' },
      { answer: 'failed', path: 'M0 10V0H10V10z' },
    ]);
  });
});

describe('the present figure', () => {
  it('forgets what is past', () => {
    const run = unguarded([setService(5000, 'down'), setService(15_000, 'healthy')]);
    const successAt = (t: number): number | undefined =>
      presentOf(run.frameAt(t), run.samples, 0)?.shares.succeeded;
    expect([0, 4000, 10_000, 20_000].map(successAt)).toEqual([undefined, 1, 0, 1]);
  });

  it('counts nobody as served while calls hang', () => {
    const run = unguarded([setService(5000, 'hanging')]);
    const present = presentOf(run.frameAt(12_000), run.samples, 0);
    expect(present?.shares).toMatchObject({ succeeded: 0, waiting: 1 });
  });

  it('keeps the last answer through a quiet spell', () => {
    const run = runOf({ ...presetScenario('by-hand'), actions: [send(1000, 'failure')] });
    expect(presentOf(run.frameAt(14_000), run.samples, 0)?.shares.failed).toBe(1);
  });
});

it('counts the users in a growing queue, though a few get through', () => {
  const dependency = {
    traffic: { kind: 'steady', perSecond: 20 },
    service: { latencyMs: 500, tailRatio: 1 },
    breaker: null,
    guards: { bulkhead: { kind: 'threadPool', size: 1, queue: 100 } },
  };
  const run = runOf(scenarioOf({ durationMs: 30_000, dependencies: [dependency], breakers: [] }));
  const { shares, waitMs } = presentOf(run.frameAt(5000), run.samples, 0);
  // Those who wait have done so for 2.25 s on average, and the few answered for 3.4 s.
  expect(waitMs / 1000).toBeCloseTo(2.37, 1);
  expect(shares.succeeded).toBeCloseTo(0.1);
  expect(shares.waiting).toBeCloseTo(0.9);
});

it('shows a burst as waiting until it is answered, and does not repaint that', () => {
  const dependencies = [{ traffic: { kind: 'off' }, service: { latencyMs: 8000 }, breaker: null }];
  const actions = [send(0, 'natural', { count: 60 })];
  const run = runOf(scenarioOf({ durationMs: 20_000, dependencies, breakers: [], actions }));
  const columns = columnsOf(run.frameAt(20_000), run.samples, 0);
  const at = (t) => columns.find(({ to }) => to >= t).shares;
  expect([at(3000).waiting, at(19_000).succeeded]).toEqual([1, 1]);
});

describe.each([40_000, 60_000, 120_000])('a hung burst in a run of %i ms', (durationMs) => {
  const burst = (at) => send(at, 'natural', { count: 20 });
  const healthyThenHung = [burst(10_000), setService(11_000, 'hanging'), burst(12_400)];
  const earlier = [
    setService(1000, 'hanging'),
    burst(2000),
    setService(3000, 'healthy'),
    burst(6000),
  ];

  it.each([
    ['just after a healthy one', healthyThenHung],
    ['and another long before it', [...earlier, ...healthyThenHung]],
  ])('shows as waiting %s', (_, actions) => {
    const dependencies = [{ traffic: { kind: 'off' }, breaker: null }];
    const run = runOf(scenarioOf({ durationMs, dependencies, breakers: [], actions }));
    // The widest column that holds both bursts ends at 15 s, and shows the answers.
    for (let t = 15_500; t <= 40_000; t += 500) {
      const frame = run.frameAt(t);
      expect(presentOf(frame, run.samples, 0).shares.waiting, `at ${t}`).toBe(1);
      expect(columnsOf(frame, run.samples, 0).at(-1).shares.waiting, `at ${t}`).toBe(1);
    }
  });
});
