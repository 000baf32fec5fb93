import { describe, expect, it } from 'vitest';
import { send } from '../scenario/draft';
import { FAULTS } from '../scenario/faults';
import { random, smallBreaker, steady } from '../scenario/presets/building-blocks';
import { watch } from './fixtures/watch';

const service = { errorPercent: 40, latencyMs: 200, tailRatio: 4 };
const base = { breakers: [], dependencies: [{ traffic: random(20), service }] };

/** By index in the opening traffic: when each call came, and how the service answered it. */
function drawsOf(draft) {
  const { of } = watch(draft);
  const isTraffic = ({ call }) => call.source === 0 && call.origin === 0;
  const answers = of('result')
    .filter(isTraffic)
    .map(({ call, ending, durationMs }) => [call.index, `${ending} after ${durationMs}`]);
  const arrivals = of('admission').filter(isTraffic);
  return { arrivals: arrivals.map(({ t }) => t), answers: new Map(answers) };
}

describe('draws by identity', () => {
  const plain = drawsOf(base);

  it('are left alone by clicks and by another dependency', () => {
    const actions = [send(0, 'natural', { count: 9 }), send(7000, 'failure')];
    const dependencies = [...base.dependencies, { name: 'other', traffic: random(5), service }];
    expect(drawsOf({ ...base, actions, dependencies })).toEqual(plain);
  });

  it('are left alone by a breaker that refuses some calls', () => {
    const guarded = drawsOf({ ...base, breakers: [smallBreaker()] });
    expect(guarded.arrivals).toEqual(plain.arrivals);
    expect(guarded.answers.size).toBeLessThan(plain.answers.size / 2);
    guarded.answers.forEach((answer, index) => expect(answer).toBe(plain.answers.get(index)));
  });

  it('change with the seed', () => {
    expect(drawsOf({ ...base, seed: 2 }).arrivals).not.toEqual(plain.arrivals);
  });

  it.each([
    ['success', 'failure', 'error'],
    ['error', 'success', 'success'],
  ])('let an override turn one %s into a %s of the same duration', (was, outcome, now) => {
    const [index, answer] = [...plain.answers].find(([, text]) => text.startsWith(was));
    const at = plain.arrivals[index];
    const actions = [{ type: 'override', at, source: 0, index, outcome }];
    const answers = new Map(plain.answers).set(index, answer.replace(was, now));
    expect(drawsOf({ ...base, actions }).answers).toEqual(answers);
  });

  it('let an override reach a call sent in the same millisecond, or stay inert', () => {
    const override = { type: 'override', at: 0, source: 1, outcome: 'failure' };
    const actions = [send(0, 'slow'), { ...override, index: 0 }, { ...override, index: 7 }];
    expect(watch({ actions }).endings).toEqual(['1:error@3000']);
  });
});

describe('distributions, over 20,000 calls', () => {
  const faults = [
    { ...FAULTS.io, weight: 3 },
    { ...FAULTS.business, weight: 1 },
  ];
  const results = watch({
    breakers: [],
    durationMs: 100_000,
    dependencies: [{ traffic: random(200), service: { ...service, faults } }],
  }).of('result');
  const share = (isCounted) => results.filter(isCounted).length / results.length;

  it('give the rate, the error mix and the latency asked for', () => {
    expect(Math.abs(results.length / 20_000 - 1)).toBeLessThan(0.02);
    expect(Math.abs(share(({ fault }) => fault) - 0.4)).toBeLessThan(0.01);
    const isBusiness = ({ fault }) => fault?.exception === FAULTS.business.exception;
    expect(Math.abs(share(isBusiness) - 0.1)).toBeLessThan(0.01);
    expect(Math.abs(share(({ durationMs }) => durationMs > 200) - 0.5)).toBeLessThan(0.01);
    expect(Math.abs(share(({ durationMs }) => durationMs > 800) - 0.01)).toBeLessThan(0.003);
  });
});

describe('steady traffic', () => {
  it.each([0.5, 3, 7, 999, 1000])('does not drift at %d a second', (perSecond) => {
    const { totals } = watch({
      durationMs: 10_000,
      dependencies: [{ traffic: steady(perSecond) }],
    });
    expect(totals[0].offered).toBe(perSecond * 10);
  });

  it('is replaced by a traffic action, with no arrival left over', () => {
    const { of } = watch({
      dependencies: [{ traffic: steady(1) }],
      actions: [
        { type: 'traffic', at: 1900, ...steady(4) },
        { type: 'traffic', at: 2500, kind: 'off' },
      ],
    });
    expect(of('admission').map(({ t }) => t)).toEqual([1000, 2150, 2400]);
  });
});
