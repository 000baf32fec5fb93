import { range, sum } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { breakerDraft, scenarioOf } from '../../scenario/draft';
import { parseScenario } from '../../scenario/parse';
import { smallBreaker } from '../../scenario/presets/building-blocks';
import { PRESET_IDS, presetScenario } from '../../scenario/presets/presets';
import { simulate } from '../../sim/simulate';
import { figuresOf, momentOf } from './figures';
import { measureRuns } from './measure';
import { calmHours, isPlan, planSweep, withEnoughBudget, type Plan } from './plan';
import { allRuns, blipStarts, runCount, runId, runNumber, runScenario } from './runs';
import { firstStudy, studyOf } from './study';

const axis = (field, from, to, steps = 2) => ({ field, from, to, steps });

function planOf(breaker, conditions, axes = {}): Plan {
  const study = studyOf(scenarioOf({ breakers: [breaker] }));
  const calm = { usual: 10, quiet: 10, p50: 1, p99: 1, blips: 0, outageMs: 10_000, budget: 0.1 };
  const plan = planSweep({
    ...study,
    conditions: { ...study.conditions, ...calm, ...conditions },
    x: { ...study.x, steps: 2 },
    y: { ...study.y, steps: 2 },
    ...axes,
  });
  if (!isPlan(plan)) throw new Error(JSON.stringify(plan));
  return plan;
}

const sweepOf = (plan) => ({ plan, results: measureRuns(plan, 0, runCount(plan)) });

describe('known answers', () => {
  it('opens on the first full window as often as the binomial distribution says @full', () => {
    const seeds = 1000;
    const plan = planOf(
      smallBreaker({ minimumNumberOfCalls: 10 }),
      { usual: 0.5, quiet: 0.5, errors: 30, seeds, budget: 1 },
      { x: axis('slidingWindowSize', 5, 10), y: axis('failureRateThreshold', 40, 60) },
    );
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

    plan.cells.forEach((_, cell) => {
      const size = plan.xs[cell % 2];
      const needed = (size * plan.ys[cell >> 1]) / 100;
      const chance = sum(
        range(needed, size + 1),
        (k) => choose(size, k) * 0.3 ** k * 0.7 ** (size - k),
      );
      const opened = range(seeds).filter((seed) => {
        const run = runNumber(plan, { cell, level: 'usual', kind: 'calm', seed });
        const [{ firstTripAt }] = measureRuns(plan, run, run + 1);
        if (firstTripAt === null) return false;
        const [{ succeeded, failed }] = simulate(runScenario(plan, run), firstTripAt).totals;
        return succeeded + failed === size;
      });
      const deviation = Math.sqrt(seeds * chance * (1 - chance));
      expect(Math.abs(opened.length - seeds * chance)).toBeLessThan(3 * deviation);
    });
  });

  it('gives the false trips a day that runs of failures come to @full', () => {
    const share = 0.3;
    const breaker = smallBreaker({
      failureRateThreshold: 100,
      permittedNumberOfCallsInHalfOpenState: 1,
    });
    const plan = planOf(
      breaker,
      { errors: share * 100, budget: 0.4 },
      { x: axis('slidingWindowSize', 3, 4), y: axis('waitDurationInOpenStateMs', 1, 2) },
    );
    figuresOf(sweepOf(plan), 'usual').forEach(({ falseTrips }, cell) => {
      const allFail = share ** plan.xs[cell % 2];
      const callsToOpen = (1 - allFail) / ((1 - share) * allFail);
      const expected = (10 * 86_400) / (callsToOpen + 1 / (1 - share));
      const error = falseTrips.typical.value / expected - 1;
      expect(Math.abs(error)).toBeLessThan(3 / Math.sqrt(falseTrips.count));
    });
  });

  it('opens once half of the window has failed, and recovers within one wait @full', () => {
    const plan = planOf(
      smallBreaker(),
      { usual: 100, quiet: 20, outageErrors: 100, outageMs: 30_000, budget: 0.5 },
      { x: axis('slidingWindowSize', 100, 400), y: axis('waitDurationInOpenStateMs', 1000, 7000) },
    );
    const sweep = sweepOf(plan);
    figuresOf(sweep, 'worse').forEach(({ falseTrips, open, recover }, cell) => {
      const expectedMs = (plan.xs[cell % 2] / 2 / 20) * 1000;
      expect(falseTrips.count).toBe(0);
      expect(falseTrips.hours).toBeCloseTo(calmHours(plan));
      expect(open.level).toBe('quiet');
      expect(Math.abs(open.typical.value / expectedMs - 1)).toBeLessThan(0.2);
      expect(recover.worst.value).toBeLessThan(plan.ys[cell >> 1] + 1000);
      for (const [measure, figure, to] of [
        ['open', open, 'OPEN'],
        ['recover', recover, 'CLOSED'],
      ]) {
        const { run } = figure.typical;
        const t = momentOf(sweep, measure, run);
        expect(simulate(runScenario(plan, run), t).moves.at(-1)).toMatchObject({ t, to });
      }
    });
  });
});

it.each(['best', 'typical', 'worst'] as const)('shows the worse level by its %s seed', (shown) => {
  const plan = planOf(
    smallBreaker(),
    { usual: 6, quiet: 5, outageMs: 30_000, budget: 0.1 },
    { x: axis('slidingWindowSize', 10, 20), y: axis('waitDurationInOpenStateMs', 3000, 7000) },
  );
  const sweep = sweepOf(plan);
  const valuesAt = (view) =>
    figuresOf(sweep, view, shown).flatMap(({ open, recover }) => [
      open[shown].value,
      recover[shown].value,
    ]);
  const [usual, quiet] = [valuesAt('usual'), valuesAt('quiet')];
  expect(valuesAt('worse')).toEqual(usual.map((value, cell) => Math.max(value, quiet[cell])));
});

describe('what can go wrong', () => {
  it('misses an outage that stays under the threshold', () => {
    const plan = planOf(
      smallBreaker({ minimumNumberOfCalls: 50 }),
      { outageErrors: 50, outageMs: 30_000 },
      { x: axis('slidingWindowSize', 50, 60), y: axis('failureRateThreshold', 20, 95) },
    );
    const figures = figuresOf(sweepOf(plan), 'worse');
    expect(figures[2]).toMatchObject({ open: { best: { value: Infinity } }, recover: null });
  });

  it('never recovers from probes that hang', () => {
    const study = studyOf(scenarioOf({ dependencies: [{ guards: { bulkhead: { size: 5 } } }] }));
    const plan = planOf(
      smallBreaker(),
      { outageKind: 'hanging', outageMs: 30_000 },
      {
        system: { ...study.system, breakers: scenarioOf({ breakers: [smallBreaker()] }).breakers },
      },
    );
    const figures = figuresOf(sweepOf(plan), 'usual');
    expect(figures.map(({ recover }) => recover.best.value)).toEqual(Array(4).fill(Infinity));
  });

  it.each([
    smallBreaker(),
    breakerDraft('sentinel', { grade: 1, count: 0.5, statIntervalMs: 5000 }),
    breakerDraft('sentinel', {
      grade: 0,
      count: 200,
      slowRatioThreshold: 0.5,
      statIntervalMs: 5000,
    }),
    breakerDraft('hystrix', { requestVolumeThreshold: 5 }),
  ])('trips a touchy $library breaker on blips, and sees the outage', (breaker) => {
    const plan = planOf(breaker, { blips: 30, blipErrors: 100, outageMs: 60_000, budget: 0.2 });
    const [touchy] = figuresOf(sweepOf(plan), 'usual');
    expect(touchy.falseTrips.typical.value).toBeGreaterThan(30 * 24 * 0.7);
    expect(touchy.open.worst.value).toBeLessThan(10_000);
    expect(touchy.recover.worst.value).toBeLessThan(15_000);
  });
});

describe('the plan', () => {
  it('offers as many calls as it estimates, within its budget', () => {
    const plan = planOf(smallBreaker(), { quiet: 1 });
    const offered = sum(allRuns(plan), (run) => simulate(run).totals[0].offered);
    expect(plan.calls).toBeLessThanOrEqual(100_000);
    expect(Math.abs(offered / plan.calls - 1)).toBeLessThan(0.03);
  });

  it('numbers its runs both ways, and gives every cell the same calls', () => {
    const plan = planSweep(firstStudy()) as Plan;
    const numbers = range(runCount(plan));
    expect(numbers.map((number) => runNumber(plan, runId(plan, number)))).toEqual(numbers);
    const perCell = runCount(plan) / plan.cells.length;
    const chances = allRuns(plan).map(({ seed, actions }) => ({ seed, actions }));
    expect(chances.slice(-perCell)).toEqual(chances.slice(0, perCell));
    expect(new Set(chances.map(({ seed }) => seed)).size).toBe(perCell);
  });

  it('has its share of blips even when one run is shorter than the gap between them', () => {
    const plan = planOf(smallBreaker(), { blips: 2, seeds: 50, budget: 2 });
    const blips = sum(range(50), (seed) => blipStarts(plan, seed).length);
    expect(plan.calmMs).toBeLessThan(1_800_000);
    expect(Math.abs(blips - 2 * calmHours(plan))).toBeLessThan(1);
  });

  it('has nothing to sweep in the preset go-zero', () => {
    expect(planSweep(studyOf(presetScenario('go-zero')))).toEqual({ code: 'nothingToSweep' });
  });

  const tunable = PRESET_IDS.filter((id) => id !== 'go-zero');

  it.each(tunable)('makes valid runs from the preset %s', (id) => {
    const study = withEnoughBudget(studyOf(presetScenario(id)));
    const plan = planSweep(study) as Plan;
    expect(plan.calls).toBeLessThanOrEqual(study.conditions.budget * 1e6);
    for (const number of [0, 1, runCount(plan) - 2, runCount(plan) - 1]) {
      const run = runScenario(plan, number);
      expect(parseScenario(run)).toEqual(run);
    }
  });

  it.each([
    ['quietAboveUsual', { quiet: 11 }],
    ['p99BelowP50', { p99: 79 }],
    ['tailTooLong', { p99: 80_001 }],
    ['blipsTooLong', { blips: 60, blipMs: 31_000 }],
    ['overBudget', { usual: 1000 }],
  ])('refuses with %s', (code, changes) => {
    const study = firstStudy();
    const conditions = { ...study.conditions, ...changes };
    expect(planSweep({ ...study, conditions })).toMatchObject({ code });
  });

  it('names a budget that is enough', () => {
    const study = firstStudy();
    const at = (budget) =>
      planSweep({ ...study, conditions: { ...study.conditions, usual: 1000, budget } });
    const millions = at(1).neededCalls / 1e6;
    expect([isPlan(at(millions * 0.999)), isPlan(at(millions * 1.001))]).toEqual([false, true]);
  });
});
