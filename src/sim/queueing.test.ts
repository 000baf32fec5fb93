/** The simulation against results from queueing theory. */
import { mean } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { scenarioOf, send } from '../scenario/draft';
import { random, steady } from '../scenario/presets/building-blocks';
import { watch } from './fixtures/watch';
import { Run } from './run';
import { simulate } from './simulate';
import { answered } from './totals';

const SECONDS = 800;

it.each([
  [20, 'seldom'],
  [7, 'often'],
])("%i threads, %s all busy, follow Little's law within 5%", (threads) => {
  const scenario = scenarioOf({
    durationMs: SECONDS * 1000,
    caller: { threads, queue: 10 },
    breakers: [],
    dependencies: [{ traffic: random(20), service: { latencyMs: 300, tailRatio: 3 } }],
  });
  const { samples } = new Run(scenario).compute();
  const [totals] = samples.at(-1).totals;
  const perMs = answered(totals) / scenario.durationMs;
  const meanStayMs = totals.userLatencyMs / answered(totals);
  const meanInside = mean(samples, ({ busyThreads, queued }) => busyThreads + queued);
  expect(Math.abs(meanInside / (perMs * meanStayMs) - 1)).toBeLessThan(0.05);
});

function erlangLoss(load, servers) {
  let loss = 1;
  for (let server = 1; server <= servers; server += 1)
    loss = (load * loss) / (server + load * loss);
  return loss;
}

// The formula holds for any distribution of latency with the same mean.
it.each([
  { size: 1, tailRatio: 1 },
  { size: 10, tailRatio: 1 },
  { size: 10, tailRatio: 5 },
  { size: 18, tailRatio: 5 },
])("a bulkhead of $size, tail $tailRatio, refuses Erlang's share within 1 point", (given) => {
  const { size, tailRatio } = given;
  const service = { latencyMs: 250, tailRatio };
  const scenario = scenarioOf({
    durationMs: SECONDS * 1000,
    breakers: [],
    dependencies: [{ traffic: random(50), service, guards: { bulkhead: { size } } }],
  });
  const meanSeconds = 0.25 * Math.exp((Math.log(tailRatio) / 2.3263) ** 2 / 2);
  const [{ rejected, offered }] = simulate(scenario).totals;
  expect(Math.abs(rejected / offered - erlangLoss(50 * meanSeconds, size))).toBeLessThan(0.01);
});

describe('a service with finite capacity', () => {
  const service = { latencyMs: 200, capacity: 10 };

  it('turns slow past its capacity, and fails only past twice that', () => {
    const actions = [send(0, 'natural', { count: 50 })];
    const results = watch({ breakers: [], dependencies: [{ service }], actions }).of('result');
    const nth = (number) => results.find(({ call }) => call.number === number);
    expect([10, 15, 20, 40].map((number) => nth(number).durationMs)).toEqual([200, 300, 400, 800]);
    expect(results.slice(0, 20).filter(({ fault }) => fault)).toEqual([]);
    expect(results.slice(39).filter(({ fault }) => !fault)).toEqual([]);
  });

  it('collapses under a surge and recovers when relieved', () => {
    const results = watch({
      breakers: [],
      dependencies: [{ traffic: steady(20), service }],
      actions: [
        { type: 'traffic', at: 10_000, ...steady(100) },
        { type: 'traffic', at: 20_000, ...steady(20) },
      ],
    }).of('result');
    const during = (from, to) => {
      const within = results.filter(({ t }) => t > from && t <= to);
      return [...new Set(within.map(({ ending, durationMs }) => `${ending} ${durationMs}`))];
    };
    expect(during(0, 10_000)).toEqual(['success 200']);
    expect(during(15_000, 20_000)).toEqual(['error 1000']);
    expect(during(26_000, 30_000)).toEqual(['success 200']);
  });
});
