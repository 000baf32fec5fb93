/** Presets about the system around the breaker. Their ids are stable. */
import { setService, type ScenarioDraft } from '../draft';
import { FAULTS } from '../faults';
import { random, smallBreaker, steady } from './building-blocks';

const quick = { latencyMs: 300, tailRatio: 2 };
const link = { service: { latencyMs: 100 }, breaker: null };

/** The cure for a cascade: unlike a time limiter, it leaves no thread waiting on the call. */
export const READ_TIMEOUT = { kind: 'readTimeout', durationMs: 1000 } as const;

function cascade(isProtected: boolean): ScenarioDraft {
  const recommendations = { name: 'recommendations', traffic: random(8), service: quick };
  const guards = { timeout: READ_TIMEOUT, fallback: { kind: 'empty' as const } };
  return {
    durationMs: 40_000,
    caller: { threads: 16, queue: 4 },
    dependencies: [
      isProtected
        ? { ...recommendations, breaker: 'recommendations', guards }
        : { ...recommendations, breaker: null },
      { name: 'checkout', traffic: random(4), service: quick, breaker: null },
    ],
    breakers: isProtected ? [smallBreaker({}, 'recommendations')] : [],
    actions: [setService(5000, 'slow', { latencyMs: 12_000 })],
  };
}

export const SYSTEM_PRESETS = {
  'cascade-unprotected': cascade(false),
  'cascade-protected': cascade(true),
  'retry-storm': {
    durationMs: 40_000,
    dependencies: [
      {
        traffic: random(16),
        service: { latencyMs: 400, capacity: 12 },
        breaker: null,
        guards: { timeout: { durationMs: 1500 }, retry: { maxAttempts: 3, waitMs: 200 } },
      },
    ],
    breakers: [],
    actions: [setService(8000, 'down'), setService(12_000, 'healthy')],
  },
  fleet: {
    durationMs: 45_000,
    fleet: { instances: 12, skew: 10, hosts: 4 },
    dependencies: [{ traffic: random(24), service: quick }],
    breakers: [smallBreaker({ minimumNumberOfCalls: 10 })],
    actions: [setService(8000, 'down'), setService(28_000, 'healthy')],
  },
  chain: {
    durationMs: 45_000,
    caller: { threads: 24 },
    chain: {},
    dependencies: [
      { name: 'orders', traffic: steady(4), pool: { threads: 16, queue: 20 }, ...link },
      { name: 'stock', pool: { threads: 8, queue: 20 }, ...link },
      { name: 'database', ...link },
    ],
    breakers: [],
    actions: [
      setService(5000, 'slow', { dependency: 2, latencyMs: 8000 }),
      setService(25_000, 'healthy', { dependency: 2 }),
    ],
  },
  'shared-breaker': {
    dependencies: [
      { name: 'comments', traffic: steady(5), service: quick, breaker: 'backend' },
      { name: 'payments', traffic: random(2), service: quick, breaker: 'backend' },
    ],
    breakers: [smallBreaker({}, 'backend')],
    actions: [setService(5000, 'down'), setService(20_000, 'healthy')],
  },
  'business-errors': {
    dependencies: [
      {
        traffic: steady(3),
        service: {
          errorPercent: 55,
          faults: [
            { ...FAULTS.business, weight: 20 },
            { ...FAULTS.clientError, weight: 1 },
            { ...FAULTS.timeout, weight: 1 },
          ],
        },
      },
    ],
    breakers: [smallBreaker()],
  },
  'surge-and-outage': {
    durationMs: 45_000,
    dependencies: [
      {
        traffic: random(6),
        service: { latencyMs: 400, capacity: 8 },
        guards: { rateLimiter: { placement: 'entry', limit: 12, maxWaitMs: 0 } },
      },
    ],
    breakers: [smallBreaker({ slidingWindowSize: 20, minimumNumberOfCalls: 10 })],
    actions: [
      { type: 'traffic', at: 5000, ...random(60) },
      { type: 'traffic', at: 15_000, ...random(6) },
      setService(22_000, 'down'),
      setService(33_000, 'healthy'),
    ],
  },
  'faked-payment': {
    dependencies: [
      { name: 'payments', traffic: steady(2), guards: { fallback: { kind: 'fake' } } },
    ],
    breakers: [smallBreaker()],
    actions: [setService(4000, 'down'), setService(16_000, 'healthy')],
  },
} satisfies Record<string, ScenarioDraft>;
