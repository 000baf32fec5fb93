import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { RESOURCE_ACCESS } from '../../breaker/exceptions';
import { IO_EXCEPTION, RUNTIME_EXCEPTION, TIMEOUT_EXCEPTION } from '../../breaker/exceptions';
import { withSettings } from '../../breaker/libraries';
import { importConfig } from '../../libraries/import';
import { settingsText } from '../../pages/settings/breaker-text';
import { LANGUAGES } from '../../i18n/text';
import { layoutOf } from '../../pages/settings/library-layouts';
import { parseProgress } from '../../player/progress.svelte';
import { watch } from '../../sim/fixtures/watch';
import { Run } from '../../sim/run';
import { simulate } from '../../sim/simulate';
import { attemptSchema, firstAttempt } from './attempt';
import { INCIDENTS } from './catalog';
import { dayIn, remedyOf, runsOf, scenarioFor } from './incident';
import { areAllMet, judge } from './judge';
import { REST_FAULTS } from './outage';
import { incidentProgressSchema } from './progress';
import { wordFinding, wordGoal } from './wording';

const withLimit = ({ start: { breaker } }, durationMs) =>
  remedyOf(breaker.library, breaker.name, breaker.config, { durationMs });

const byId = (id) => INCIDENTS.find((incident) => incident.id === id);
const tuned = (remedy, changes) => ({ ...remedy, breaker: withSettings(remedy.breaker, changes) });
const solves = (incident, remedy) => areAllMet(judge(incident, remedy));

const REST_CLIENT = 'org.springframework.web.client.RestClientException';

const CHEATS = {
  resilience4j: {
    'a minimum that is never reached': { slidingWindowSize: 10_000, minimumNumberOfCalls: 10_000 },
    'ignoring everything': { ignoreExceptions: ['java.lang.Throwable'] },
    'recording nothing': { recordExceptions: ['com.example.NeverThrown'] },
    'opening on every call': { slowCallDurationThresholdMs: 1, slowCallRateThreshold: 1 },
  },
  sentinel: {
    'a minimum that is never reached': { minRequestAmount: 1_000_000 },
    'opening on the first error': { count: 0, minRequestAmount: 1 },
    'opening on every call': { grade: 0, count: 0, slowRatioThreshold: 0, minRequestAmount: 1 },
  },
};

it('there are ten, each with its own id', () => {
  expect(new Set(INCIDENTS.map(({ id }) => id)).size).toBe(10);
});

describe.each(INCIDENTS)('$id', (incident) => {
  const { start, fix, file, goals } = incident;
  const { library, name } = start.breaker;

  it('starts unsolved, in the run that was reported', () => {
    const missed = judge(incident, start).filter(({ isMet }) => !isMet);
    expect(missed.map(({ run }) => run)).toContain(incident.reported);
  });

  it('is solved by its fix, with the controls on offer', () => {
    expect(solves(incident, fix)).toBe(true);
    const { main, folds } = layoutOf(start.breaker, settingsText.en);
    const offered = [...main, ...folds.flatMap(({ fields }) => fields)];
    const picked = Object.fromEntries(offered.map((field) => [field, fix.breaker.config[field]]));
    const timeout = library === 'resilience4j' ? fix.timeout : start.timeout;
    expect({ ...tuned(start, picked), timeout, isPerHost: fix.isPerHost }).toEqual(fix);
  });

  it.each(Object.entries(CHEATS[library]))('is not solved by %s', (_name, changes) => {
    expect([start, fix].filter((remedy) => solves(incident, tuned(remedy, changes)))).toEqual([]);
  });

  it('is judged on every run, and a remedy cannot change their service or traffic', () => {
    expect(new Set(goals.map(({ when }) => when))).toEqual(new Set(['sick', 'healthy']));
    expect(incident.outages.length).toBeGreaterThanOrEqual(3);
    const healed = { ...start, actions: [], dependencies: [{}], service: { errorPercent: 0 } };
    expect(judge(incident, healed)).toEqual(judge(incident, start));
  });

  it('shows a file that gives its settings', () => {
    const factory = file.factory && { id: name };
    const { breakers } = importConfig(file.text, { fileName: file.name, factory });
    expect(breakers.map(({ spec }) => spec)).toEqual([start.breaker]);
    expect(breakers[0].guards.timeout).toEqual(start.timeout);
  });

  it('reads back an attempt, and refuses one that it could not show', () => {
    const read = (changes) => {
      const stored = JSON.stringify({ ...firstAttempt(incident), ...changes });
      return v.safeParse(attemptSchema(incident), JSON.parse(stored));
    };
    expect(read({ remedy: fix, hintsShown: 3 }).output.remedy).toEqual(fix);
    const damaged = [
      { run: 9 },
      { hintsShown: -1 },
      { remedy: { breaker: null } },
      { remedy: remedyOf('hystrix', 'stock', {}) },
      { remedy: { ...fix, timeout: { durationMs: 0 } } },
    ];
    expect(damaged.filter((changes) => read(changes).success)).toEqual([]);
  });

  it('quotes only moments at which something happens', () => {
    for (const run of runsOf(incident)) {
      const moments = scenarioFor(incident, run, start).actions.map(({ at }) => at / 1000);
      const [en, zh] = LANGUAGES.map((language) =>
        [...dayIn(incident, run).story[language].matchAll(/(?<![\d.])(\d+) s/g)].map(([, n]) => +n),
      );
      expect(moments).toEqual(expect.arrayContaining(en));
      expect(zh).toEqual(en);
    }
  });
});

describe('the symptoms', () => {
  function reported(id) {
    const incident = byId(id);
    const scenario = scenarioFor(incident, incident.reported, incident.start);
    const { of } = watch(scenario);
    const after = (t, kind) => of(kind).filter((entry) => entry.t > t);
    return { ...simulate(scenario), results: of('result'), after };
  }
  const most = (results, figure) =>
    Math.max(...results.map(({ verdict }) => verdict.reading[figure]));

  it('never-opens sees 100% failures, on 20 results at most', () => {
    const { moves, results } = reported('never-opens');
    expect([moves, most(results, 'value'), most(results, 'calls')]).toEqual([[], 100, 20]);
  });

  it('opens-early opens at call 5, on 3 failures', () => {
    const [{ cause, reading }] = reported('opens-early').moves;
    expect([cause.call.number, reading.count, reading.minimum]).toEqual([5, 3, 5]);
  });

  it('stuck-half-open loses its 3 probes and refuses every later call', () => {
    const { states, moves, after } = reported('stuck-half-open');
    const rules = after(moves.at(-1).t - 1, 'admission').map(({ admission }) => admission.rule);
    expect(states).toEqual(['HALF_OPEN']);
    expect(rules.filter((rule) => rule !== 'noPermit')).toEqual(['probe', 'probe', 'probe']);
  });

  it('never-closes ignores every probe, and refuses some calls', () => {
    const { states, after } = reported('never-closes');
    const rulesOf = (kind, field) => new Set(after(28_000, kind).map((one) => one[field].rule));
    expect(states).toEqual(['HALF_OPEN']);
    expect(rulesOf('result', 'verdict')).toEqual(new Set(['ignored']));
    expect(rulesOf('admission', 'admission')).toEqual(new Set(['probe', 'noPermit']));
  });

  it('ignored-but-counted opens on the wrapper', () => {
    expect(reported('ignored-but-counted').moves[0].cause.fault).toMatchObject({
      exception: RUNTIME_EXCEPTION,
      cause: 'com.example.OutOfStockException',
    });
  });

  it('healthy-but-open ends every call at 1 s', () => {
    const endings = reported('healthy-but-open').results.map((one) => one.ending + one.durationMs);
    expect(new Set(endings)).toEqual(new Set(['timeout1000']));
  });

  it('sentinel-never-opens judges 100% and stays closed', () => {
    const { moves, results } = reported('sentinel-never-opens');
    const judged = results.filter(({ verdict }) => verdict.rule === 'underThreshold');
    expect([moves, most(judged, 'value')]).toEqual([[], 100]);
  });

  it('five-in-eighty has five errors and never counts two', () => {
    const { moves, results, totals } = reported('five-in-eighty');
    expect([moves, totals[0].failed, most(results, 'count')]).toEqual([[], 5, 1]);
  });
});

describe('the symptoms of a wider system', () => {
  function duringOutage(id) {
    const incident = byId(id);
    const { sickAt, healedAt } = incident.outages[0];
    const run = new Run(scenarioFor(incident, 0, incident.start));
    const [before, after] = [sickAt + 1000, healedAt].map((t) => run.frameAt(t));
    const gain = (total) =>
      after.dependencies[0].totals[total] - before.dependencies[0].totals[total];
    return { gain, frame: after };
  }

  it('one-shard-opens-all refuses most calls', () => {
    const { gain } = duringOutage('one-shard-opens-all');
    expect(gain('rejected') / gain('offered')).toBeGreaterThan(0.5);
  });

  it('timeouts-out-of-order serves nobody, fills the pool, and records no failure', () => {
    const { gain, frame } = duringOutage('timeouts-out-of-order');
    expect([gain('succeeded'), frame.dependencies[0].threads.busy]).toEqual([0, 12]);
    expect(frame.breakers[0]).toMatchObject({ state: 'CLOSED', lastMove: null });
    expect(frame.dependencies[1].totals.failed).toBe(0);
  });
});

describe('other remedies', () => {
  it.each([
    ['never-opens', { slidingWindowType: 'COUNT_BASED', slidingWindowSize: 10 }, true],
    ['never-opens', { minimumNumberOfCalls: 1 }, false],
    ['never-opens', { minimumNumberOfCalls: 15, waitDurationInOpenStateMs: 10_000 }, true],
    ['opens-early', { slidingWindowSize: 20 }, true],
    ['opens-early', { slidingWindowType: 'TIME_BASED' }, true],
    ['opens-early', { minimumNumberOfCalls: 50 }, false],
    ['opens-early', { failureRateThreshold: 80 }, false],
    ['stuck-half-open', { permittedNumberOfCallsInHalfOpenState: 1000 }, false],
    ['stuck-half-open', { automaticTransitionFromOpenToHalfOpenEnabled: true }, false],
    ['stuck-half-open', { waitDurationInOpenStateMs: 15_000 }, false],
    ['stuck-half-open', { maxWaitDurationInHalfOpenStateMs: 5000 }, true],
    ['never-closes', { ignoreExceptions: [] }, false],
    ['never-closes', { ignoreExceptions: [], recordExceptions: [IO_EXCEPTION] }, false],
    ['never-closes', { ignoreExceptions: [], recordExceptions: [RESOURCE_ACCESS] }, false],
    ['ignored-but-counted', { recordExceptions: [REST_FAULTS[1], IO_EXCEPTION] }, false],
    ['ignored-but-counted', { recordExceptions: [REST_CLIENT] }, true],
    ['never-closes', { maxWaitDurationInHalfOpenStateMs: 3000 }, false],
    ['ignored-but-counted', { ignoreExceptions: [RUNTIME_EXCEPTION] }, false],
    ['ignored-but-counted', { failureRateThreshold: 100 }, false],
    ['healthy-but-open', { ignoreExceptions: [TIMEOUT_EXCEPTION] }, false],
    ['sentinel-never-opens', { count: 0.99 }, true],
    ['sentinel-never-opens', { minRequestAmount: 1 }, false],
    ['one-shard-opens-all', { failureRateThreshold: 80 }, false],
    ['one-shard-opens-all', { waitDurationInOpenStateMs: 500 }, false],
    ['timeouts-out-of-order', { slowCallDurationThresholdMs: 900 }, true],
    ['timeouts-out-of-order', { slowCallDurationThresholdMs: 2000 }, false],
    ['five-in-eighty', { statIntervalMs: 80_000, timeWindow: 10 }, false],
    ['five-in-eighty', { statIntervalMs: 80_000, count: 4 }, false],
    ['five-in-eighty', { statIntervalMs: 80_000, count: 4, timeWindow: 1 }, false],
    ['five-in-eighty', { statIntervalMs: 90_000, count: 4, timeWindow: 15 }, true],
    ['five-in-eighty', { statIntervalMs: 100_000, count: 4, timeWindow: 10 }, false],
    ['five-in-eighty', { statIntervalMs: 800_000, count: 4, timeWindow: 10 }, false],
  ])('%s with %j: %s', (id, changes, isEnough) => {
    expect(solves(byId(id), tuned(byId(id).start, changes))).toBe(isEnough);
  });

  it('the fix for stuck probes uses both cures, and the deadline alone also passes', () => {
    const stuck = byId('stuck-half-open');
    expect(stuck.fix.timeout).toBeDefined();
    expect(solves(stuck, { ...stuck.fix, timeout: undefined })).toBe(true);
  });

  it('the chain needs a timeout, which is enough alone only within its caller’s', () => {
    const chain = byId('timeouts-out-of-order');
    const slowRule = tuned(chain.start, { slowCallDurationThresholdMs: 900 });
    expect(solves(chain, { ...slowRule, timeout: undefined })).toBe(false);
    expect([1000, 1090].map((ms) => solves(chain, withLimit(chain, ms)))).toEqual([true, false]);
  });

  it('a time limit frees the stuck probes, and removing it leaves hung calls unseen', () => {
    const [stuck, limited] = ['stuck-half-open', 'healthy-but-open'].map(byId);
    for (const durationMs of [1000, 2000, 3000, 5000]) {
      expect(solves(stuck, withLimit(stuck, durationMs))).toBe(true);
    }
    for (const durationMs of [1500, 2000, 5000]) {
      expect(solves(limited, withLimit(limited, durationMs))).toBe(true);
    }
    expect(solves(limited, { ...limited.start, timeout: undefined })).toBe(false);
  });
});

it('names an outage that misses a goal, and prefers the one being watched', () => {
  const stuck = byId('stuck-half-open');
  const recovery = (remedy, watched) => judge(stuck, remedy, watched)[0];
  const skipsOneHang = tuned(stuck.start, { waitDurationInOpenStateMs: 15_000 });
  expect(recovery(skipsOneHang, 0)).toMatchObject({ isMet: false, run: 1 });
  expect(recovery(stuck.start, 2)).toMatchObject({ isMet: false, run: 2 });
});

it('words each goal with what the run showed', () => {
  const incident = byId('opens-early');
  const lines = judge(incident, incident.start).map(
    ({ goal, finding }) => `${wordGoal(goal, 'en')}: ${wordFinding(finding, 'en')}`,
  );
  expect(lines).toEqual([
    'It never opens: It opened at 2.2 s',
    'It opens within 5 s of the fault: It took 1.2 s',
    'It judges at least 10 results first: It judged 5',
    'It closes within 15 s of recovery: It took 6.2 s',
  ]);
});

it('reads progress stored by version 1, and starts afresh from damaged progress', () => {
  const stored = readFileSync(new URL('./fixtures/progress-v1.json', import.meta.url), 'utf8');
  const { solved } = parseProgress(stored, incidentProgressSchema);
  expect(solved.map(byId)).toEqual([INCIDENTS[0], INCIDENTS[7]]);
  const damaged = '{"version":1,"data":{"solved":3}}';
  expect(parseProgress(damaged, incidentProgressSchema)).toEqual({ solved: [] });
});
