import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BULKHEAD_FULL, IO_EXCEPTION, RUNTIME_EXCEPTION } from '../../breaker/exceptions';
import { sortFault } from '../../breaker/libraries';
import { trapsIn } from '../../libraries/traps';
import { breakerDraft, scenarioOf } from '../../scenario/draft';
import { FAULTS } from '../../scenario/faults';
import { parseScenario } from '../../scenario/parse';
import { smallBreaker, steady } from '../../scenario/presets/building-blocks';
import { simulate } from '../../sim/simulate';
import { adviseOn } from './advice';
import { withFix } from './fix';
import { trappedScenario } from './fixtures/arbitraries';
import type { TrapCode } from './trap';
import { CLIENT_WRAPPERS } from './what-counts';

const trapsAt = (scenario) => trapsIn(scenario, 0, scenario.dependencies[0].traffic);
const trapsOf = (scenario) => trapsAt(scenario).map((trap) => ({ ...trap, ...adviseOn(trap) }));
const found = fc
  .sample(trappedScenario, { seed: 2, numRuns: 2000 })
  .flatMap((scenario) => trapsOf(scenario).map((trap) => ({ scenario, trap })));

const hasTripped = ({ moves }) => moves.some(({ edge }) => edge === 'trip');
const hasRefused = ({ totals }, place = 0) => totals[place].rejectedByBreaker > 0;
const letsErrorsThrough = (run) => !hasRefused(run) && run.totals[0].attempts > 0;
const endsIn = (state) => (run) => hasTripped(run) && run.states[0] === state;

/** What has happened by the moment that a demonstration opens at. */
const SHOWS: Record<TrapCode | 'rejectionsRetried' | 'countOutOfReach', (run) => boolean> = {
  forcedOpen: (run) => hasRefused(run) && run.totals[0].attempts === 0,
  forcedClosed: letsErrorsThrough,
  ratioUnexceedable: letsErrorsThrough,
  minimumUnreachable: letsErrorsThrough,
  countOutOfReach: letsErrorsThrough,
  recordedButIgnored: letsErrorsThrough,
  outageUncounted: letsErrorsThrough,
  timeoutsUncounted: letsErrorsThrough,
  slowAboveTimeout: letsErrorsThrough,
  hangsUnseen: letsErrorsThrough,
  tripsWhileHealthy: hasTripped,
  businessErrorsCount: hasTripped,
  hairTrigger: (run) => hasTripped(run) && run.totals[0].failed <= 1,
  refusalsCount: (run) => hasTripped(run) && run.totals[0].failed === 0,
  minimumLowered: hasTripped,
  windowLags: hasTripped,
  sharedBreaker: (run) => hasTripped(run) && run.totals[1].failed === 0,
  probesHang: endsIn('HALF_OPEN'),
  probesCutShort: ({ moves }) => moves.at(-1).edge.startsWith('probes'),
  rejectionsRetried: hasTripped,
  backoffUncapped: endsIn('OPEN'),
};

it('checks every trap that is found', () => {
  expect(new Set(found.map(({ trap }) => trap.code))).toEqual(new Set(Object.keys(SHOWS)));
});

describe.each(Object.keys(SHOWS))('%s', (code) => {
  const cases = found.filter(({ trap }) => trap.code === code);

  it('is removed by each fix that it advises', () => {
    expect(cases.length).toBeGreaterThan(15);
    for (const { scenario, trap } of cases) {
      expect(trap.fixes).not.toEqual([]);
      for (const fix of trap.fixes) {
        const left = trapsAt(parseScenario(withFix(scenario, 0, fix))).map((each) => each.code);
        expect(left, JSON.stringify({ fix, scenario })).not.toContain(code);
      }
    }
  });

  it('has a demonstration that shows it', () => {
    for (const { scenario, trap } of cases.slice(0, 15)) {
      const shown = trap.demonstrate();
      const isShown = shown && SHOWS[code](simulate(shown.scenario, shown.momentMs));
      expect
        .soft(isShown, JSON.stringify([scenario.breakers, scenario.dependencies[0]]))
        .toBe(true);
    }
  });
});

it('never advises a change that stops an outage from counting', () => {
  const outages = [...CLIENT_WRAPPERS, IO_EXCEPTION, RUNTIME_EXCEPTION, BULKHEAD_FULL];
  const counted = ({ breakers, dependencies }) => {
    const spec = breakers.find(({ name }) => name === dependencies[0].breaker);
    return outages.filter((exception) => sortFault(spec, { exception }, {}).counted === 'failure');
  };
  for (const { scenario, trap } of found) {
    for (const fix of trap.fixes) {
      expect(counted(withFix(scenario, 0, fix))).toEqual(expect.arrayContaining(counted(scenario)));
    }
  }
});

function trapIn(breaker, code, dependency = {}) {
  const dependencies = [{ traffic: steady(10), ...dependency }];
  return trapsOf(scenarioOf({ breakers: [breaker], dependencies })).find(
    (each) => each.code === code,
  );
}

it('advises a larger window where the window caps the minimum', () => {
  const capped = breakerDraft('resilience4j', { slidingWindowSize: 2 });
  expect(trapIn(capped, 'hairTrigger')).toMatchObject({
    facts: { cause: 'window' },
    fixes: [{ settings: { slidingWindowSize: 10, minimumNumberOfCalls: 10 } }],
  });
});

it("advises a record list only with the HTTP clients' wrappers on it", () => {
  const { fixes } = trapIn(smallBreaker({ recordExceptions: ['a.B'] }), 'timeoutsUncounted');
  expect(fixes.map(({ settings }) => settings.recordExceptions)).toEqual([
    [],
    ['a.B', FAULTS.timeout.exception, ...CLIENT_WRAPPERS],
  ]);
});

it('asks about the exception that this kind of timeout throws', () => {
  const breaker = smallBreaker({ recordExceptions: [IO_EXCEPTION] });
  const trapWith = (kind) =>
    trapIn(breaker, 'timeoutsUncounted', { guards: { timeout: { kind } } });
  expect(trapWith('timeLimiter')).toBeDefined();
  expect(trapWith('readTimeout')).toBeUndefined();
});

it('sees no hung calls through a bulkhead whose refusals are ignored', () => {
  const breaker = smallBreaker({ ignoreExceptions: [BULKHEAD_FULL] });
  expect(trapIn(breaker, 'hangsUnseen', { guards: { bulkhead: {} } })).toBeDefined();
});
