import { setService } from '../../scenario/draft';
import { smallBreaker, steady } from '../../scenario/presets/building-blocks';
import { outage, sharedThreads, withTraffic } from '../questions/runs';

const TIMEOUT = { timeout: { durationMs: 1000 } };

export const UNPROTECTED = sharedThreads(null);
export const PROTECTED = sharedThreads(smallBreaker({ waitDurationInOpenStateMs: 8000 }), TIMEOUT);

/** The probes take their time, so that HALF_OPEN lasts as long as its sentence. */
export const ONE_CYCLE = withTraffic(smallBreaker({ waitDurationInOpenStateMs: 6000 }), [
  ...outage(4000),
  setService(10_000, 'healthy', { latencyMs: 1900 }),
]);

export const BUCKETS = withTraffic(
  smallBreaker({ slidingWindowType: 'TIME_BASED', slidingWindowSize: 5 }),
  [],
  { traffic: steady(6), service: { latencyMs: 400, errorPercent: 15 } },
);

export const TURNS_SLOW = withTraffic(smallBreaker(), [setService(2000, 'slow')]);

/** The first round of probes fails and the second passes. */
export const TWO_ROUNDS = withTraffic(
  smallBreaker(),
  outage(0, 12_000),
  {
    traffic: steady(4),
    service: { latencyMs: 1500 },
  },
  25_000,
);

export const HANGS = sharedThreads(smallBreaker(), {
  timeout: { kind: 'readTimeout', durationMs: 2000 },
  bulkhead: { kind: 'semaphore', size: 4 },
});

export const CACHED = withTraffic(
  smallBreaker(),
  [setService(2000, 'hanging')],
  {
    name: 'catalog',
    guards: { ...TIMEOUT, fallback: { kind: 'cache' } },
  },
  10_000,
);

export const PAYMENT = withTraffic(
  smallBreaker(),
  outage(2000),
  {
    name: 'payments',
    guards: { fallback: { kind: 'error' } },
  },
  10_000,
);
