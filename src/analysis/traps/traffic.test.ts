import { expect, it } from 'vitest';
import { trapsIn } from '../../libraries/traps';
import { scenarioOf } from '../../scenario/draft';
import { smallBreaker, steady } from '../../scenario/presets/building-blocks';

const breakers = [
  smallBreaker({ slidingWindowType: 'TIME_BASED', slidingWindowSize: 5, minimumNumberOfCalls: 50 }),
];

/** The rate at which the minimum is said to be out of reach, if it is. */
function tooThinAt(draft, index) {
  const scenario = scenarioOf({ breakers, ...draft });
  const traps = trapsIn(scenario, index, scenario.dependencies[index].traffic);
  return traps.find(({ code }) => code === 'minimumUnreachable')?.facts.perSecond;
}

const chainOf = (first) => ({
  chain: {},
  dependencies: [{ name: 'orders', breaker: null, ...first }, { name: 'database' }],
});

it('a later hop gets what the hop before it passes on', () => {
  expect(tooThinAt(chainOf({ traffic: steady(4) }), 1)).toBe(4);
  expect(tooThinAt(chainOf({ traffic: steady(4), service: { errorPercent: 50 } }), 1)).toBe(2);
  expect(tooThinAt(chainOf({ traffic: steady(40) }), 1)).toBeUndefined();
});

it('a breaker that two hops share gets the calls of both', () => {
  expect(tooThinAt(chainOf({ traffic: steady(4), breaker: 'default' }), 0)).toBe(8);
  expect(tooThinAt(chainOf({ traffic: steady(6), breaker: 'default' }), 0)).toBeUndefined();
});

it('claims nothing of the traffic behind a retry, which an outage multiplies', () => {
  expect(tooThinAt(chainOf({ traffic: steady(4), guards: { retry: {} } }), 1)).toBeUndefined();
});

it('judges a fleet by the watched instance’s share', () => {
  const watching = (watchedInstance) => ({
    fleet: { instances: 2, skew: 9, watchedInstance },
    dependencies: [{ traffic: steady(40) }],
  });
  expect([0, 1].map((instance) => tooThinAt(watching(instance), 0))).toEqual([undefined, 4]);
});
