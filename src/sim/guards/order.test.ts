import { describe, expect, it } from 'vitest';
import { send, setService } from '../../scenario/draft';
import { watch } from '../fixtures/watch';

const RETRY = { maxAttempts: 3, waitMs: 100 };
const INSIDE = { ...RETRY, placement: 'insideBreaker' };

function failing(guards, config = {}, actions = [send(0, 'natural')]) {
  return watch({
    breakers: [{ library: 'resilience4j', config: { slidingWindowSize: 3, ...config } }],
    dependencies: [{ service: { errorPercent: 100, latencyMs: 50, tailRatio: 1 }, guards }],
    actions,
  });
}
const stateOf = ({ world }) => world.breakers[0].breaker.lifecycle.state;
const judged = ({ of }) => of('result').filter(({ verdict }) => verdict);

describe('a retry inside the breaker', () => {
  it('gives one result for all its attempts, timed over their waits too', () => {
    const [around, inside] = [RETRY, INSIDE].map((retry) => failing({ retry }));
    expect([around, inside].map(({ totals }) => totals[0].attempts)).toEqual([3, 3]);
    expect([around, inside].map(stateOf)).toEqual(['OPEN', 'CLOSED']);
    expect(inside.of('admission')).toHaveLength(1);
    expect(judged(inside)).toMatchObject([{ ending: 'error', durationMs: 350 }]);
  });

  it('shows the breaker only a success where a later attempt succeeds', () => {
    const healed = setService(100, 'healthy', { errorPercent: 0 });
    const run = failing({ retry: INSIDE }, {}, [send(0, 'natural'), healed]);
    expect(judged(run)).toMatchObject([{ ending: 'success', call: { attempt: 2 } }]);
  });

  it('does not retry a refusal, and goes on with a call that was admitted', () => {
    const actions = [
      send(0, 'natural'),
      { type: 'operate', at: 10, to: 'OPEN' },
      send(20, 'natural'),
    ];
    const run = failing({ retry: INSIDE }, {}, actions);
    expect(run.totals[0]).toMatchObject({ attempts: 3, failed: 1, rejected: 1 });
    expect(run.of('admission')).toHaveLength(2);
  });

  it('spends one probe on all its attempts', () => {
    const actions = [
      { type: 'operate', at: 0, to: 'OPEN' },
      { type: 'operate', at: 0, to: 'HALF_OPEN' },
      send(10, 'natural'),
    ];
    const run = failing({ retry: INSIDE }, { permittedNumberOfCallsInHalfOpenState: 1 }, actions);
    expect(run.totals[0].attempts).toBe(3);
    expect(judged(run)).toMatchObject([{ probe: true, move: { to: 'OPEN' } }]);
  });

  it('tells the breaker of a call whose deadline passes between attempts', () => {
    const run = watch({
      chain: { passesDeadline: true },
      dependencies: [
        { name: 'a', breaker: null, service: { latencyMs: 1 }, guards: { timeout: {} } },
        {
          name: 'b',
          service: { errorPercent: 100 },
          guards: { retry: { ...INSIDE, waitMs: 2000 } },
        },
      ],
      actions: [send(0, 'natural')],
    });
    expect(judged(run)).toMatchObject([{ dependency: 1, ending: 'timeout' }]);
  });
});

it.each([
  [RETRY, false, 3, 'OPEN'],
  [RETRY, true, 1, 'CLOSED'],
  [INSIDE, true, 3, 'CLOSED'],
])(
  'under %j, a fallback with onBreaker %s leaves %i attempts',
  (retry, onBreaker, attempts, state) => {
    const run = failing({ retry, fallback: { kind: 'cache', onBreaker } });
    expect([run.totals[0].attempts, stateOf(run)]).toEqual([attempts, state]);
    expect(run.of('fallback')).toHaveLength(1);
  },
);

it.each([
  ['a slow success', setService(0, 'slow'), 2],
  ['a slow error', setService(0, 'slow', { errorPercent: 100 }), 0],
  ['a hang', setService(0, 'hanging'), 0],
  ['a quick error', setService(0, 'down'), 0],
])('counts the work that is done again after %s', (_, condition, repeated) => {
  const { totals } = watch({
    dependencies: [{ service: { tailRatio: 1 }, guards: { retry: RETRY, timeout: {} } }],
    actions: [condition, send(0, 'natural')],
  });
  expect(totals[0]).toMatchObject({ attempts: 3, repeated });
});
