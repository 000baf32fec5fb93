/** Analyses of breakers that lack a minimum, thresholds, states or settings. */
import { afterEach, describe, expect, it, vi } from 'vitest';
import { LIBRARIES } from '../breaker/libraries';
import type { Profile } from '../breaker/profile';
import { breakerDraft, scenarioOf } from '../scenario/draft';
import { FAULTS } from '../scenario/faults';
import { steady } from '../scenario/presets/building-blocks';
import { knobsOf } from './sweep/knobs';
import { isPlan, planSweep } from './sweep/plan';
import { studyOf } from './sweep/study';
import { studyParams, withParams } from './sweep/study-params';
import { adviseOn } from './traps/advice';
import { contextOf } from './traps/context';
import { findTraps } from './traps/find-traps';

const realProfile = LIBRARIES.sentinel.profile;
afterEach(() => vi.restoreAllMocks());

/** A breaker that opens on its first error, with these parts of its profile replaced. */
function breakerWith(parts: Partial<Profile>, perSecond = 10) {
  vi.spyOn(LIBRARIES.sentinel, 'profile').mockImplementation((config) => ({
    ...realProfile(config),
    ...parts,
  }));
  const service = { errorPercent: 1, faults: [FAULTS.business] };
  return scenarioOf({
    breakers: [breakerDraft('sentinel', { grade: 2, count: 0, minRequestAmount: 1 })],
    dependencies: [{ traffic: steady(perSecond), service }],
  });
}

function adviceOn(scenario) {
  const traps = findTraps(contextOf(scenario, 0, scenario.dependencies[0].traffic));
  return Object.fromEntries(traps.map((trap) => [trap.code, adviseOn(trap)]));
}

describe('with no minimum', () => {
  it('is told to raise its threshold, and nothing about a minimum', () => {
    const advice = adviceOn(breakerWith({ minimum: null }, 0.1));
    expect(Object.keys(advice)).toEqual([
      'businessErrorsCount',
      'hairTrigger',
      'probesHang',
      'hangsUnseen',
    ]);
    expect(advice.hairTrigger.fix.en).toMatch(/^Raise the threshold.*`count: 2`/);
    expect(advice.businessErrorsCount.fix.en).toBe('Report it to the breaker as a success.');
  });

  it('is swept over the settings that it has', () => {
    const study = studyOf(breakerWith({ minimum: null }));
    const fields = knobsOf(study.system).map(({ field }) => field);
    expect(fields).toEqual(['statIntervalMs', 'count', 'timeWindow']);
    expect(isPlan(planSweep(study))).toBe(true);
  });
});

describe('with no states, thresholds or settings', () => {
  const BARE: Partial<Profile> = {
    window: { kind: 'time', ms: { value: 10_000, written: 10_000, field: null } },
    minimum: null,
    failures: null,
    wait: null,
    probes: null,
  };

  it.each([0.1, 100])('has no trap about opening at %d calls a second', (perSecond) => {
    const advice = adviceOn(breakerWith(BARE, perSecond));
    expect(Object.keys(advice)).toEqual(['hangsUnseen']);
    expect(advice.hangsUnseen.why.en + advice.hangsUnseen.why.zh).not.toContain('CLOSED');
    expect(advice.hangsUnseen.demonstrate()).not.toBeNull();
  });

  it('has nothing to sweep, and its link reads back whole', () => {
    const study = studyOf(breakerWith(BARE));
    expect(planSweep(study)).toEqual({ code: 'nothingToSweep' });
    expect(withParams(study, studyParams(study))).toEqual({ study, unread: [] });
  });
});
