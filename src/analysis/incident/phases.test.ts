import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { instancesOf } from '../../scenario/fleet';
import { scenarioOf, send, setService } from '../../scenario/draft';
import { anyScenario } from '../../scenario/fixtures/arbitraries';
import { parseScenario } from '../../scenario/parse';
import type { Scenario } from '../../scenario/scenario';
import { simulate, summarize } from '../../sim/simulate';
import { withActionChanged, withoutAction } from './actions';
import {
  withIncidentOf,
  withInstances,
  withoutPhase,
  withPhaseAdded,
  withPhaseMoved,
  withPhaseValue,
} from './edits';
import { HANGS, phasesOf, withPhases, type Phase } from './phases';

type Row = [fromS: number, perSecond: number, latencyMs: number, errorPercent: number];

function phase([fromS, perSecond, latencyMs, errorPercent]: Row): Phase {
  return { fromMs: fromS * 1000, perSecond, latencyMs, errorPercent };
}

function rowsOf(scenario: Scenario | null): Row[] {
  return phasesOf(parseScenario(scenario)).map((each) => [
    each.fromMs / 1000,
    each.perSecond,
    each.latencyMs,
    each.errorPercent,
  ]);
}

function incident(...rows: Row[]): Scenario {
  return withPhases(scenarioOf({ durationMs: 900_000 }), rows.map(phase));
}

const ROWS: Row[] = [
  [0, 20, 400, 1],
  [300, 20, 3000, 20],
  [720, 20, 400, 1],
];
const PAYMENTS = incident(...ROWS);

describe('phases', () => {
  it('are what the modes and the traffic come to, in order of time', () => {
    const scenario = scenarioOf({
      dependencies: [{ traffic: { kind: 'steady', perSecond: 5 }, service: { latencyMs: 100 } }],
      actions: [
        setService(9000, 'hanging'),
        setService(2000, 'down'),
        { type: 'traffic', at: 2000, kind: 'off' },
        setService(4000, 'slow'),
        send(5000, 'failure'),
      ],
    });
    expect(rowsOf(scenario)).toEqual([
      [0, 5, 100, 0],
      [2, 0, 100, 100],
      [4, 0, 3000, 0],
      [9, 0, HANGS, 0],
    ]);
  });

  it('become the ordinary day and one action for each change', () => {
    expect(PAYMENTS.dependencies[0]).toMatchObject({
      traffic: { kind: 'random', perSecond: 20 },
      service: { latencyMs: 400, errorPercent: 1 },
    });
    expect(PAYMENTS.actions).toEqual([
      setService(300_000, 'slow', { latencyMs: 3000, errorPercent: 20 }),
      setService(720_000, 'healthy'),
    ]);
  });

  it('fail the share of calls that they say', () => {
    const open = { ...PAYMENTS, breakers: [] };
    const [{ offered, failed }] = summarize(open, simulate(open)).dependencies;
    expect(offered / (20 * 900)).toBeCloseTo(1, 1);
    expect(failed / offered).toBeCloseTo((7 * 0.2 + 8 * 0.01) / 15, 2);
  });

  it('take the ordinary day from the recovery when the table begins in the trouble', () => {
    const scenario = incident([0, 20, 3000, 20], [420, 20, 400, 1]);
    expect(scenario.dependencies[0].service).toMatchObject({ latencyMs: 400, errorPercent: 1 });
    expect(rowsOf(scenario)[0]).toEqual([0, 20, 3000, 20]);
  });

  it('of any scenario are written back as they were read', () => {
    fc.assert(
      fc.property(anyScenario, (scenario) => {
        expect(rowsOf(withPhases(scenario, phasesOf(scenario)))).toEqual(rowsOf(scenario));
      }),
      { seed: 17, numRuns: 60 },
    );
  });
});

describe('editing phases', () => {
  it('carries a change of the ordinary day to the phases that shared its value', () => {
    const busier = withPhaseValue(PAYMENTS, 0, 'perSecond', 200);
    expect(rowsOf(withPhaseValue(busier, 0, 'latencyMs', 250))).toEqual([
      [0, 200, 250, 1],
      [300, 200, 3000, 20],
      [720, 200, 250, 1],
    ]);
  });

  it("keeps an action's capacity", () => {
    const scenario = scenarioOf({ actions: [setService(1000, 'flaky', { capacity: 7 })] });
    const [action] = withPhaseValue(scenario, 1, 'errorPercent', 30).actions;
    expect(action).toEqual(setService(1000, 'flaky', { errorPercent: 30, capacity: 7 }));
  });

  it('pushes later phases along only when a start reaches them', () => {
    const starts = (scenario: Scenario | null): number[] => rowsOf(scenario).map(([at]) => at);
    expect(starts(withPhaseMoved(PAYMENTS, 1, 600_000))).toEqual([0, 600, 720]);
    const pushed = withPhaseMoved(PAYMENTS, 1, 800_000);
    expect(starts(pushed)).toEqual([0, 800, 1220]);
    expect(pushed?.durationMs).toBe(1_400_000);
    expect(withPhaseMoved(PAYMENTS, 1, 86_300_000)).toBeNull();
  });

  it('adds a recovery after trouble, and a copy after calm', () => {
    expect(rowsOf(withPhaseAdded(withoutPhase(PAYMENTS, 2)))[2]).toEqual([900, 20, 400, 1]);
    const longer = withPhaseAdded(PAYMENTS);
    expect(rowsOf(longer)).toEqual([...ROWS, [900, 20, 400, 1]]);
    expect(longer?.durationMs).toBe(1_080_000);
  });

  it('removes an outage, or the first phase', () => {
    expect(withoutPhase(withoutPhase(PAYMENTS, 1), 1).actions).toEqual([]);
    expect(rowsOf(withoutPhase(PAYMENTS, 0))).toEqual([[0, 20, 3000, 20], ROWS[2]]);
  });

  it('moves an incident to other settings, instances and all', () => {
    const other = scenarioOf({ dependencies: [{ guards: { timeout: { durationMs: 2000 } } }] });
    const joined = withIncidentOf(other, withInstances(PAYMENTS, 40));
    expect(rowsOf(joined)).toEqual(ROWS);
    expect(instancesOf(joined)).toBe(40);
    expect(joined.dependencies[0].guards).toEqual(other.dependencies[0].guards);
    expect(withIncidentOf(joined, PAYMENTS).fleet).toBeUndefined();
  });
});

describe('editing other actions', () => {
  const flip = { type: 'override', at: 2000, source: 2, index: 0, outcome: 'failure' } as const;
  const flipped = scenarioOf({ actions: [setService(0, 'slow'), send(2000, 'success'), flip] });

  it('keeps a flip on its call', () => {
    expect(withoutAction(flipped, 0).actions[1]).toMatchObject({ source: 1 });
    expect(withActionChanged(flipped, 1, send(500, 'success')).actions[2].at).toBe(500);
  });

  it('removes a flip with its call', () => {
    expect(withoutAction(flipped, 1).actions).toEqual([setService(0, 'slow')]);
  });
});
