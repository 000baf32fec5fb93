/** The traps of gobreaker and go-zero, shared and their own: each fix works, and each run shows it. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { adviseOn } from '../analysis/traps/advice';
import { withFix } from '../analysis/traps/fix';
import { trappedScenario } from '../analysis/traps/fixtures/arbitraries';
import { parseScenario } from '../scenario/parse';
import { simulate } from '../sim/simulate';
import { trapsIn } from './traps';

const of = fc.constantFrom;
const gobreaker = fc.record({
  readyToTrip: of('consecutive', 'consecutive', 'ratio'),
  consecutiveFailures: of(0, 2, 5, 20),
  minRequests: of(1, 3, 50),
  failureRatio: of(0.2, 0.6, 1),
  intervalMs: of(0, 0, 5000, 60_000),
  bucketPeriodMs: of(0, 1000),
  maxRequests: of(1, 3),
});
const breaker = fc.oneof(
  { arbitrary: fc.record({ library: of('gobreaker'), config: gobreaker }), weight: 6 },
  fc.record({ library: of('go-zero') }),
);

const trapsAt = (scenario) => trapsIn(scenario, 0, scenario.dependencies[0].traffic);
const found = fc
  .sample(fc.tuple(trappedScenario, breaker), { seed: 2, numRuns: 500 })
  .map(([scenario, spec]) => parseScenario({ ...scenario, breakers: [spec] }))
  .flatMap((scenario) => trapsAt(scenario).map((trap) => ({ scenario, trap })));

const hasTripped = ({ moves }) => moves.some(({ edge }) => edge === 'trip');
const hasRefused = ({ totals }) => totals[0].rejectedByBreaker > 0;
const letsThrough = (run) => !hasRefused(run) && run.totals[0].attempts > 0;
const letsFailuresThrough = (run) => letsThrough(run) && run.totals[0].failuresLetThrough > 0;

const SHOWS = {
  streakCutShort: letsFailuresThrough,
  neverForgets: letsThrough,
  blindToHalfDead: letsThrough,
  guardsThrottle: (run) => run.dropChances[0] > 0,
  businessErrorsThrottle: (run) => run.dropChances[0] > 0,
  minimumUnreachable: letsThrough,
  outageUncounted: letsThrough,
  hangsUnseen: letsThrough,
  tripsWhileHealthy: hasTripped,
  businessErrorsCount: hasTripped,
  hairTrigger: (run) => hasTripped(run) && run.totals[0].failed <= 1,
  refusalsCount: hasTripped,
  sharedBreaker: hasTripped,
  probesHang: (run) => run.states[0] === 'HALF_OPEN',
};

it('checks every trap that is found', () => {
  expect(new Set(found.map(({ trap }) => trap.code))).toEqual(new Set(Object.keys(SHOWS)));
});

describe.each(Object.keys(SHOWS))('%s', (code) => {
  const cases = found.filter(({ trap }) => trap.code === code);
  const about = ({ breakers, dependencies }) => JSON.stringify([breakers, dependencies[0]]);

  it('is worded whole, and removed by each fix that it advises', () => {
    for (const { scenario, trap } of cases) {
      const { why, fix, fixes } = adviseOn(trap);
      expect(JSON.stringify([why, fix])).not.toMatch(/undefined|NaN|Infinity|∞|``/);
      for (const each of fixes) {
        const left = trapsAt(parseScenario(withFix(scenario, 0, each))).map((one) => one.code);
        expect(left, about(scenario)).not.toContain(code);
      }
    }
  });

  it('has a demonstration that shows it', () => {
    for (const { scenario, trap } of cases.slice(0, 10)) {
      const shown = adviseOn(trap).demonstrate();
      const isShown = shown && SHOWS[code](simulate(shown.scenario, shown.momentMs));
      expect.soft(isShown, about(scenario)).toBe(true);
    }
  });
});
