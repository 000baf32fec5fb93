import { describe, expect, it } from 'vitest';
import {
  scenarioOf,
  send,
  sendPattern,
  setService,
  type ScenarioDraft,
} from '../../scenario/draft';
import { smallBreaker, steady } from '../../scenario/presets/building-blocks';
import { Run } from '../../sim/run';
import { laneTotals } from './lane-totals';
import { outagesOf } from './outages';

// A call each second, answered in 100 ms. Two failures in a row open it; one probe closes it.
const breaker = smallBreaker({
  slidingWindowSize: 2,
  failureRateThreshold: 100,
  waitDurationInOpenStateMs: 3000,
  permittedNumberOfCallsInHalfOpenState: 1,
});
const dependency = { traffic: steady(1), service: { latencyMs: 100 } };

function totalsAt(t: number, draft: ScenarioDraft) {
  const scenario = scenarioOf({ dependencies: [dependency], breakers: [breaker], ...draft });
  const run = new Run(scenario).compute();
  return laneTotals(run.frameAt(t), run.moves);
}

const outage = (from: number, until: number) => [
  setService(from, 'down'),
  setService(until, 'healthy'),
];

describe('one outage', () => {
  const actions = outage(2500, 9500);

  it('counts and times it', () => {
    // Calls at 3 and 4 s fail, the probe at 8 s fails, and the probe at 12 s passes.
    expect(totalsAt(30_000, { actions })).toEqual({
      timeToOpen: { kind: 'took', ms: 1600 },
      timeToRecover: { kind: 'took', ms: 2600 },
      hasStates: true,
      reopenings: 0,
      failuresLetThrough: 3,
      goodCallsRefused: 2,
    });
  });

  it.each([
    [2000, 'noOutage', 'noOutage'],
    [4099, 'notYet', 'outageGoesOn'],
    [4100, 'took', 'outageGoesOn'],
    [12_099, 'took', 'notYet'],
    [12_100, 'took', 'took'],
  ])('knows nothing of what follows %i ms', (t, open, recover) => {
    const { timeToOpen, timeToRecover } = totalsAt(t, { actions });
    expect([timeToOpen.kind, timeToRecover.kind]).toEqual([open, recover]);
  });

  it('counts the openings after a recovery, but not their failed probes', () => {
    const draft = { durationMs: 60_000, actions };
    const flaky = { ...dependency, service: { latencyMs: 100, errorPercent: 60 } };
    const run = new Run(scenarioOf({ ...draft, dependencies: [flaky], breakers: [breaker] }));
    const { timeToRecover, reopenings } = laneTotals(run.compute().frameAt(60_000), run.moves);
    const later = run.moves.filter(({ t, to }) => to === 'OPEN' && t > 9500 + timeToRecover.ms);
    expect(reopenings).toBe(later.filter(({ from }) => from === 'CLOSED').length);
    expect(reopenings).toBeGreaterThan(0);
    expect(reopenings).toBeLessThan(later.length);
  });

  it('has counts but no times without a breaker', () => {
    expect(totalsAt(30_000, { actions, breakers: [] })).toEqual({
      timeToOpen: { kind: 'noBreaker' },
      timeToRecover: { kind: 'noBreaker' },
      hasStates: true,
      reopenings: 0,
      failuresLetThrough: 7,
      goodCallsRefused: 0,
    });
  });

  it('says so when the breaker never opened', () => {
    expect(totalsAt(30_000, { actions: outage(2500, 3500) })).toMatchObject({
      timeToOpen: { kind: 'stayedClosed' },
      timeToRecover: { kind: 'stayedClosed' },
    });
  });

  it('counts an opening that comes after the outage has ended', () => {
    expect(totalsAt(30_000, { actions: outage(2500, 4050) })).toMatchObject({
      timeToOpen: { kind: 'took', ms: 1600 },
      timeToRecover: { kind: 'took', ms: 4050 },
    });
  });
});

describe('several outages', () => {
  it('times the latest and adds up the counts', () => {
    const actions = [...outage(2500, 9500), ...outage(19_900, 21_500)];
    expect(totalsAt(30_000, { actions })).toMatchObject({
      timeToOpen: { kind: 'took', ms: 1200 },
      timeToRecover: { kind: 'took', ms: 3600 },
      failuresLetThrough: 5,
    });
  });

  it('gives no time to a breaker that was still open', () => {
    const actions = [...outage(2500, 4500), ...outage(5500, 6500)];
    expect(totalsAt(30_000, { actions })).toMatchObject({
      timeToOpen: { kind: 'alreadyOpen' },
      timeToRecover: { kind: 'took', ms: 1600 },
    });
  });
});

it('reports an opening with no outage by its time', () => {
  const dependencies = [{ ...dependency, service: { latencyMs: 100, errorPercent: 100 } }];
  expect(totalsAt(30_000, { dependencies })).toMatchObject({
    timeToOpen: { kind: 'withoutOutage', at: 2100 },
    timeToRecover: { kind: 'noOutage' },
  });
});

it('times failures sent by hand from the first to the last', () => {
  const dependencies = [{ service: { latencyMs: 100 } }];
  const actions = sendPattern(1000, 1000, 'SFFSSSS');
  expect(totalsAt(30_000, { dependencies, actions })).toMatchObject({
    timeToOpen: { kind: 'took', ms: 1100 },
    timeToRecover: { kind: 'took', ms: 4100 },
  });
});

it('gives no verdict on a failure sent by hand while more may follow', () => {
  const actions = [send(1000, 'failure')];
  const kinds = [11_000, 11_001].map((t) => totalsAt(t, { actions }).timeToOpen.kind);
  expect(kinds).toEqual(['notYet', 'stayedClosed']);
});

it('finds outages whatever order the actions were added in', () => {
  const actions = [
    setService(9000, 'healthy'),
    send(25_000, 'slow'),
    setService(2000, 'flaky'),
    setService(4000, 'hanging'),
    send(5000, 'failure'),
    send(11_000, 'failure'),
    send(12_000, 'success'),
    send(14_000, 'hang'),
    setService(26_000, 'healthy', { latencyMs: 1201 }),
    setService(27_000, 'healthy', { latencyMs: 1200 }),
    setService(28_000, 'healthy', { errorPercent: 40 }),
  ];
  expect(outagesOf(scenarioOf({ actions }), 0, 30_000)).toEqual([
    { from: 2000, until: 9000, byHand: false },
    { from: 11_000, until: 14_000, byHand: true },
    { from: 25_000, until: 25_000, byHand: true },
    { from: 26_000, until: 27_000, byHand: false },
    { from: 28_000, until: Infinity, byHand: false },
  ]);
});
