import { describe, expect, it } from 'vitest';
import { convertSpec } from '../../breaker/libraries';
import { withBreaker } from '../../scenario/edits';
import { presetScenario } from '../../scenario/presets/presets';
import { HANGS, phasesOf, withPhases } from '../incident/phases';
import { axisValues, carryAxes, defaultAxis } from './axes';
import { knobOf, knobsOf, withKnobs } from './knobs';
import { firstStudy, studyOf, withRun } from './study';
import { studyParams, withParams } from './study-params';

const first = firstStudy();
const valuesOf = (field, from, to, steps) =>
  axisValues({ field, from, to, steps }, knobOf(first.system, field));

describe('a study of a run', () => {
  it('takes its breaker, guards, traffic and latency', () => {
    const run = presetScenario('cascade-protected');
    const { system, conditions } = studyOf(run);
    expect(system.breakers).toEqual(run.breakers);
    expect(system.dependencies.map(({ guards }) => guards)).toEqual([run.dependencies[0].guards]);
    expect(conditions).toMatchObject({ usual: 8, quiet: 1.6, p50: 300, p99: 600 });
    expect(studyOf(run, 1).conditions.usual).toBe(4);
    expect(studyOf(system).system).toEqual(system);
  });
});

describe('the incident', () => {
  const withPhase = (phase) => {
    const [before, during, after] = phasesOf(first.run);
    return withRun(first, withPhases(first.run, [before, { ...during, ...phase }, after]));
  };

  it('reaches the maps with both its errors and its latency', () => {
    expect(withPhase({ latencyMs: 3000, errorPercent: 20 }).conditions).toMatchObject({
      outageKind: 'both',
      outageErrors: 20,
      outageLatency: 3000,
      outageMs: 120_000,
    });
  });

  it.each([
    [{ errorPercent: 40 }, 'slidingWindowSize', 'failureRateThreshold'],
    [{ latencyMs: 3000 }, 'slowCallDurationThresholdMs', 'slowCallRateThreshold'],
    [{ latencyMs: HANGS }, 'timeoutMs', 'waitDurationInOpenStateMs'],
  ])('with %o is mapped over %s and %s', (phase, x, y) => {
    expect(withPhase(phase)).toMatchObject({ x: { field: x }, y: { field: y } });
  });

  it('is not invented for a run that has none', () => {
    expect(studyOf({ ...first.run, actions: [] }).run.actions).toEqual([]);
  });
});

describe('an axis', () => {
  it('spaces sizes by ratio and rates evenly, and holds the present value', () => {
    expect(valuesOf('slidingWindowSize', 4, 100, 7)).toEqual([4, 7, 12, 20, 30, 60, 100]);
    expect(valuesOf('failureRateThreshold', 10, 100, 4)).toEqual([10, 50, 70, 100]);
    expect(valuesOf('slidingWindowSize', 1, 3, 20)).toEqual([1, 2, 3]);
  });

  it.each(['outage', 'sentinel', 'hystrix'])(
    'rises through the range of every knob of %s',
    (id) => {
      const { system } = studyOf(presetScenario(id));
      for (const knob of knobsOf(system)) {
        const values = axisValues(defaultAxis(knob, 20), knob);
        expect(values).toContain(knob.current);
        expect(values).toEqual([...new Set(values)].sort((one, other) => one - other));
        for (const value of values) {
          expect(knobOf(withKnobs(system, { [knob.field]: value }), knob.field).current).toBe(
            value,
          );
        }
      }
    },
  );

  it('follows a change of library, or a value that leaves its range', () => {
    const { system } = first;
    const hystrix = withBreaker(system, 0, convertSpec(system.breakers[0], 'hystrix'));
    expect(carryAxes(first, system, hystrix).x.field).toBe('rollingWindowMs');
    const carried = (slidingWindowSize) =>
      carryAxes(first, system, withKnobs(system, { slidingWindowSize })).x;
    expect(carried(50)).toEqual(first.x);
    expect(carried(500)).toMatchObject({ from: 100, to: 2500 });
  });
});

describe('the parameters of a link', () => {
  it('bring back the study', () => {
    const study = {
      ...first,
      conditions: { ...first.conditions, quiet: 0.25, blipKind: 'hanging' },
      trial: { timeoutMs: 500, slidingWindowSize: 40 },
      x: { field: 'timeoutMs', from: 100, to: 2000, steps: 20 },
    };
    expect(withParams(first, studyParams(study))).toEqual({ study, unread: [] });
  });

  it.each([
    ['usual', 'lots'],
    ['errors', ''],
    ['seeds', '1000000'],
    ['blipKind', 'fire'],
    ['try', 'slidingWindowSize_0'],
    ['try', 'constructor_1'],
    ['x', 'count_1_2_3'],
    ['x', 'slidingWindowSize_1_50_21'],
    ['y', 'failureRateThreshold_1'],
  ])('name %s=%s and keep the rest', (name, text) => {
    const { study, unread } = withParams(first, { [name]: text, p50: '90' });
    expect(unread).toEqual([name]);
    expect(study).toMatchObject({
      conditions: { ...first.conditions, p50: 90 },
      x: first.x,
      y: first.y,
    });
  });

  it('put the traffic, latency and outage of a released link into the run', () => {
    const released = {
      usual: '12',
      p50: '90',
      p99: '450',
      errors: '3',
      outageKind: 'slow',
      outageMs: '30000',
      outageLatency: '4000',
    };
    const { study } = withParams(studyOf(presetScenario('by-hand')), released);
    expect(phasesOf(study.run)).toMatchObject([
      { fromMs: 0, perSecond: 12, latencyMs: 90, errorPercent: 3 },
      { fromMs: 60_000, latencyMs: 4000, errorPercent: 3 },
      { fromMs: 90_000, latencyMs: 90 },
    ]);
    // The link that the page then writes leaves them out, and means the same.
    expect(withParams(studyOf(study.run), studyParams(study)).study).toEqual(study);
  });

  it('never sweep one setting against itself', () => {
    const { study, unread } = withParams(first, { y: 'slidingWindowSize_1_5_3' });
    expect([study, unread]).toEqual([first, ['x', 'y']]);
  });
});
