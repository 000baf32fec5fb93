import { describe, expect, it } from 'vitest';
import { withSettings } from '../../breaker/libraries';
import { setService } from '../../scenario/draft';
import { withBreaker, withGuards } from '../../scenario/edits';
import { parseScenario } from '../../scenario/parse';
import { PRESET_IDS, presetScenario } from '../../scenario/presets/presets';
import { simulate } from '../../sim/simulate';
import { usersGot } from '../users/users-got';
import { advise, baselineOf, proposalOf } from './advise';
import { candidatesFor } from './candidates';
import { withChanges } from './changes';
import { paymentIncident, TOUCHY } from './fixtures/payment-incident';
import { withSmallFleet } from './small-fleet';
import { firstStudy, studyOf } from './study';
import { hangsFillBulkhead } from './trouble';
import { verdictOn } from './verdict';

function adviceOn(run, budget = 4) {
  const subject = studyOf(run);
  const { current } = baselineOf(subject);
  return { current, ...advise({ ...subject, seeds: 2, budget }, current) };
}

/** Light traffic keeps a whole search short. */
function light(actions) {
  const { run } = firstStudy();
  const dependencies = [{ ...run.dependencies[0], traffic: { kind: 'random', perSecond: 2 } }];
  return { ...run, dependencies, actions };
}

it('names the users lost in the incident, even where another day loses more', () => {
  const day = (served) => ({ served, starved: 0, waitMs: 100 });
  const current = { incident: day(0.46), hardOutage: day(0.1), quietDay: day(1) };
  const proposed = { ...current, incident: day(0.4), quietDay: day(0.8) };
  expect(verdictOn(current, proposed).losses.map(({ day }) => day)).toEqual([
    'incident',
    'quietDay',
  ]);
});

describe('seven minutes at 3 s with 20% errors', () => {
  it('serves about 75% now, 42% with the touchy settings and 77% with no breaker', () => {
    const subject = studyOf(paymentIncident(4));
    const { current, noBreaker } = baselineOf(subject);
    const touchy = proposalOf(subject, TOUCHY).row;
    const served = [current, touchy, noBreaker].map(({ incident }) => incident.served);
    expect(served[0]).toBeLessThan(served[2]);
    [0.75, 0.42, 0.77].forEach((share, row) =>
      expect(Math.abs(served[row] - share)).toBeLessThan(0.03),
    );
    expect(verdictOn(current, touchy)).toMatchObject({
      isBetter: false,
      losses: [{ day: 'incident', aspect: 'served' }],
    });
  });

  it('gets no advice that serves fewer users, though the touchy threshold is tried', () => {
    const run = paymentIncident(1);
    expect(candidatesFor(studyOf(run))).toContainEqual({ failureRateThreshold: 20 });
    const { current, proposal } = adviceOn(run, 0.3);
    expect(proposal.row.incident.served).toBeGreaterThan(current.incident.served);
    expect(proposal.changes.failureRateThreshold ?? 50).toBeGreaterThanOrEqual(50);
  });

  it('leads away from the touchy settings, and owns up to the longer wait @full', () => {
    const { current, proposal } = adviceOn(withChanges(studyOf(paymentIncident(1)), TOUCHY), 0.3);
    expect(proposal.row.incident.served).toBeGreaterThan(0.7);
    expect(verdictOn(current, proposal.row).losses).toContainEqual(
      expect.objectContaining({ day: 'incident', aspect: 'waitMs' }),
    );
  });

  it('is much the same for two instances as for ten', () => {
    const run = withChanges(studyOf(paymentIncident(10)), { failureRateThreshold: 80 });
    const [all, few] = [run, withSmallFleet(run)].map(usersGot);
    expect(few.users / all.users).toBeCloseTo(0.2, 1);
    expect(few.served).toBeCloseTo(all.served, 1);
    expect(few.meanThreads).toBeCloseTo(all.meanThreads, 0);
  });
});

describe('the advice', () => {
  const hanging = light([setService(60_000, 'hanging'), setService(120_000, 'healthy')]);

  it('adds a timeout where hung calls take every thread', () => {
    const { current, proposal } = adviceOn(withGuards(hanging, 0, { timeout: undefined }));
    expect(current.incident.starved).toBeGreaterThan(0.5);
    expect(proposal.changes).toHaveProperty('timeoutMs');
    expect(proposal.row.incident.starved).toBe(0);
  });

  it('gives up a few users to end waits of minutes, but not of seconds', () => {
    const day = (served, waitMs) => ({ served, starved: 0, waitMs });
    const row = (incident) => ({ incident, hardOutage: day(0.5, 100), quietDay: day(1, 100) });
    const proposed = row(day(0.49, 400));
    expect(verdictOn(row(day(0.5, 190_000)), proposed)).toMatchObject({
      isBetter: true,
      losses: [{ day: 'incident', aspect: 'served' }],
    });
    expect(verdictOn(row(day(0.5, 5000)), proposed).isBetter).toBe(false);
  });

  it.each([
    [undefined, true],
    [{ kind: 'timeLimiter' }, true],
    [{ kind: 'timeLimiter', nesting: 'insideBulkhead' }, false],
    [{ kind: 'readTimeout' }, false],
  ])('knows whether hung calls fill a bulkhead for good, with the timeout %j', (timeout, fills) => {
    const run = parseScenario(withGuards(hanging, 0, { bulkhead: { size: 5 }, timeout }));
    expect(hangsFillBulkhead(run, 0)).toBe(fills);
    const servedBy = (until) => simulate(run, until).totals[0].succeeded;
    expect(servedBy(run.durationMs) === servedBy(120_000)).toBe(fills);
  });

  it('comes to rest: after its changes are taken, changing nothing is best', () => {
    let run = light([]);
    let advice = adviceOn(run);
    for (let round = 0; round < 3 && advice.proposal; round += 1) {
      run = withChanges(studyOf(run), advice.proposal.changes);
      advice = adviceOn(run);
    }
    expect(advice).toMatchObject({ proposal: null, limit: null });
    expect(advice.tried).toBeGreaterThan(10);
  });

  it('says when the budget cut it short', () => {
    const { tried, limit } = adviceOn(hanging, 0.005);
    expect([tried > 0 && tried < 5, limit]).toEqual([true, 'budget']);
  });

  it('has none for a forced breaker, or one with no settings', () => {
    const run = presetScenario('hystrix');
    const forced = withBreaker(run, 0, withSettings(run.breakers[0], { forceOpen: true }));
    expect(adviceOn(forced)).toMatchObject({ proposal: null, limit: 'forced' });
    expect(adviceOn(presetScenario('go-zero'))).toMatchObject({
      proposal: null,
      limit: 'noSettings',
    });
  });

  it('tries the limits on duration only where calls are slow or hang', () => {
    const fieldsFor = (action) => candidatesFor(studyOf(light([action]))).flatMap(Object.keys);
    expect(fieldsFor(setService(0, 'down'))).not.toContain('timeoutMs');
    expect(fieldsFor(setService(0, 'slow'))).toContain('slowCallDurationThresholdMs');
    expect(fieldsFor(setService(0, 'hanging'))).toContain('maxWaitDurationInHalfOpenStateMs');
  });

  it.each(PRESET_IDS)('tries only valid settings on the preset %s, and keeps its run', (id) => {
    const preset = presetScenario(id);
    const study = studyOf(preset);
    const { actions, caller, durationMs } = preset;
    expect(study.run).toMatchObject({ actions, caller, durationMs });
    for (const changes of [{}, ...candidatesFor(study)]) {
      const run = withChanges(study, changes);
      expect(parseScenario(run)).toEqual(run);
    }
  });
});
