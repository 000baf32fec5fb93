/** The runs that check-browsers.js opens, each as a link's payload with the playhead at the end. */
import { scenarioOf, setService } from '../src/scenario/draft';
import { encodeLink } from '../src/scenario/link';
import { random, smallBreaker } from '../src/scenario/presets/building-blocks';
import { PRESET_IDS, presetScenario } from '../src/scenario/presets/presets';
import type { Scenario } from '../src/scenario/scenario';

/** Everything that takes a logarithm or a power, where engines differ in the last bit. */
function everyGuard(seed: number): Scenario {
  const service = { latencyMs: 180, tailRatio: 7.3, errorPercent: 12.5, capacity: 60 };
  return scenarioOf({
    seed,
    durationMs: 120_000,
    caller: { threads: 200, queue: 20 },
    dependencies: [
      {
        traffic: random(173.7),
        service,
        guards: {
          timeout: { durationMs: 700 },
          bulkhead: { kind: 'threadPool', size: 55, queue: 5 },
          rateLimiter: { limit: 210, maxWaitMs: 100 },
          retry: { maxAttempts: 3, waitMs: 90, multiplier: 1.7, jitter: 0.4 },
          fallback: { kind: 'cache' },
        },
      },
      { name: 'checkout', traffic: random(31.3), service, breaker: null },
    ],
    breakers: [smallBreaker({ slidingWindowSize: 60, minimumNumberOfCalls: 30 })],
    actions: [setService(30_000, 'slow'), setService(50_000, 'healthy')],
  });
}

const scenarios: [string, Scenario][] = [
  ...PRESET_IDS.filter((id) => id !== 'by-hand').map((id) => [id, presetScenario(id)]),
  ...[1, 2, 3].map((seed) => [`every guard, seed ${seed}`, everyGuard(seed)]),
];

export const RUNS = scenarios.map(([name, scenario]) => ({
  name,
  payload: encodeLink(scenario, scenario.durationMs),
  isChain: Boolean(scenario.chain),
}));
