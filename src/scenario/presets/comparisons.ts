/** Ready-made comparisons. Their ids are stable. Lanes have no labels, so either language names them. */
import type { ConfigOf } from '../../breaker/libraries';
import { ERROR_COUNT, ERROR_RATIO, SLOW_RATIO } from '../../breaker/sentinel/settings';
import {
  breakerDraft,
  scenarioOf,
  sendPattern,
  setService,
  type BreakerDraft,
  type ScenarioDraft,
} from '../draft';
import type { Scenario } from '../scenario';
import { random, smallBreaker, steady } from './building-blocks';
import { READ_TIMEOUT, SYSTEM_PRESETS } from './system-presets';

type Lanes = ScenarioDraft['lanes'];

function lanesOf(...breakers: BreakerDraft[]): Lanes {
  return breakers.map((breaker) => ({ breakers: [breaker] }));
}

/** Each library told the same: open at 50% of at least 10 calls, and wait 5 s. */
function threeLibraries(windowSeconds: number): Lanes {
  const windowMs = windowSeconds * 1000;
  return lanesOf(
    smallBreaker({
      slidingWindowType: 'TIME_BASED',
      slidingWindowSize: windowSeconds,
      minimumNumberOfCalls: 10,
    }),
    breakerDraft('sentinel', {
      grade: ERROR_RATIO,
      count: 0.5,
      minRequestAmount: 10,
      statIntervalMs: windowMs,
    }),
    breakerDraft('hystrix', { requestVolumeThreshold: 10, rollingWindowMs: windowMs }),
  );
}

function windowKind(
  slidingWindowType: ConfigOf<'resilience4j'>['slidingWindowType'],
): BreakerDraft {
  return smallBreaker({
    slidingWindowType,
    slidingWindowSize: 5,
    minimumNumberOfCalls: 40,
    waitDurationInOpenStateMs: 2000,
  });
}

function strategy(rule: Partial<ConfigOf<'sentinel'>>): BreakerDraft {
  return breakerDraft('sentinel', {
    statIntervalMs: 5000,
    minRequestAmount: 10,
    timeWindow: 3,
    ...rule,
  });
}

const cascade = SYSTEM_PRESETS['cascade-unprotected'];
const recommendationsBreaker = smallBreaker({}, 'recommendations');
const unguarded = { breaker: null };
const CHAIN = ['orders', 'stock', 'database'];
const THREE_ATTEMPTS = { maxAttempts: 3, waitMs: 100 };

const DRAFTS = {
  'three-libraries': {
    dependencies: [{ traffic: steady(4), service: { latencyMs: 400 } }],
    actions: [setService(6000, 'down'), setService(20_000, 'healthy')],
    lanes: threeLibraries(10),
  },
  'at-the-threshold': {
    durationMs: 22_000,
    dependencies: [{ service: { latencyMs: 300 } }],
    actions: sendPattern(1000, 1000, 'SFSFSFSFSFSSSSSSSSSS'),
    lanes: threeLibraries(30),
  },
  'thin-traffic': {
    durationMs: 50_000,
    dependencies: [{ traffic: steady(0.5) }],
    actions: [setService(9000, 'down'), setService(37_000, 'healthy')],
    lanes: lanesOf(
      smallBreaker({ minimumNumberOfCalls: 8 }),
      smallBreaker({ minimumNumberOfCalls: 8, slidingWindowType: 'TIME_BASED' }),
    ),
  },
  'window-kinds': {
    durationMs: 42_000,
    dependencies: [{ traffic: steady(10), service: { latencyMs: 100 } }],
    actions: [
      setService(8000, 'down'),
      setService(11_600, 'healthy'),
      setService(20_000, 'down'),
      setService(35_000, 'healthy'),
    ],
    lanes: lanesOf(windowKind('ALL_TIME'), windowKind('FIXED'), windowKind('TIME_BASED')),
  },
  'sentinel-strategies': {
    durationMs: 50_000,
    dependencies: [{ traffic: steady(6), service: { latencyMs: 200 } }],
    actions: [
      setService(4000, 'slow', { latencyMs: 1500 }),
      setService(10_000, 'healthy'),
      setService(18_000, 'flaky', { errorPercent: 25 }),
      setService(28_000, 'healthy'),
      setService(35_000, 'down'),
      setService(43_000, 'healthy'),
    ],
    lanes: lanesOf(
      strategy({ grade: SLOW_RATIO, count: 1000, slowRatioThreshold: 0.5 }),
      strategy({ grade: ERROR_RATIO, count: 0.5 }),
      strategy({ grade: ERROR_COUNT, count: 5 }),
    ),
  },
  'window-sizes': {
    durationMs: 50_000,
    dependencies: [{ traffic: steady(8), service: { errorPercent: 15, latencyMs: 200 } }],
    actions: [setService(28_000, 'down'), setService(40_000, 'healthy')],
    lanes: lanesOf(
      ...[5, 100].map((size) =>
        smallBreaker({
          slidingWindowSize: size,
          minimumNumberOfCalls: size,
          waitDurationInOpenStateMs: 3000,
        }),
      ),
    ),
  },
  'streak-or-rate': {
    // Whether six failures happen to come in a row is luck, as the page says.
    seed: 4,
    durationMs: 50_000,
    dependencies: [{ traffic: steady(4), service: { latencyMs: 200 } }],
    actions: [
      setService(5000, 'flaky', { errorPercent: 50 }),
      setService(22_000, 'healthy'),
      setService(34_000, 'down'),
      setService(42_000, 'healthy'),
    ],
    lanes: lanesOf(
      breakerDraft('gobreaker', { timeoutMs: 5000 }),
      smallBreaker({ slidingWindowSize: 20, minimumNumberOfCalls: 20, failureRateThreshold: 40 }),
    ),
  },
  'cliff-or-ramp': {
    durationMs: 70_000,
    dependencies: [{ traffic: steady(40), service: { latencyMs: 200 } }],
    actions: [
      setService(5000, 'down'),
      setService(15_000, 'healthy', { capacity: 4 }),
      setService(45_000, 'healthy'),
    ],
    lanes: lanesOf(
      smallBreaker({ slidingWindowSize: 20, minimumNumberOfCalls: 20 }),
      breakerDraft('go-zero', {}),
    ),
  },
  cascade: {
    ...cascade,
    lanes: [
      { breakers: [] },
      {
        breakers: [recommendationsBreaker],
        protections: [{ breaker: 'recommendations' }, unguarded],
      },
      {
        breakers: [recommendationsBreaker],
        protections: [{ breaker: 'recommendations', guards: { timeout: READ_TIMEOUT } }, unguarded],
      },
    ],
  },
  bulkheads: {
    ...cascade,
    durationMs: 30_000,
    caller: { threads: 12, queue: 0 },
    dependencies: [
      { name: 'recommendations', traffic: random(8), service: { latencyMs: 300 }, ...unguarded },
      { name: 'checkout', traffic: random(4), service: { latencyMs: 300 }, ...unguarded },
    ],
    actions: [setService(5000, 'slow', { latencyMs: 6000 }), setService(20_000, 'healthy')],
    lanes: [
      { breakers: [] },
      ...(['semaphore', 'threadPool'] as const).map((kind) => ({
        breakers: [],
        protections: [
          { ...unguarded, guards: { bulkhead: { kind, size: 6, queue: 4 } } },
          unguarded,
        ],
      })),
    ],
  },
  'one-bad-shard': {
    durationMs: 45_000,
    fleet: { instances: 6, hosts: 4, routing: 'shards', watchedHost: 2 },
    dependencies: [{ traffic: random(120), service: { latencyMs: 100 } }],
    actions: [setService(5000, 'down', { host: 2 }), setService(35_000, 'healthy', { host: 2 })],
    lanes: [
      { breakers: [] },
      { breakers: [smallBreaker()] },
      { breakers: [smallBreaker()], protections: [{ guards: { hostBreakers: {} } }] },
    ],
  },
  'retry-chain': {
    chain: {},
    dependencies: CHAIN.map((name, hop) => ({
      name,
      traffic: hop === 0 ? steady(10) : {},
      service: { latencyMs: 20 },
      ...unguarded,
    })),
    actions: [
      setService(8000, 'down', { dependency: 2 }),
      setService(20_000, 'healthy', { dependency: 2 }),
    ],
    lanes: [{}, { retry: THREE_ATTEMPTS }, { retry: THREE_ATTEMPTS, retryBudget: {} }].map(
      (guards) => ({ breakers: [], protections: CHAIN.map(() => ({ ...unguarded, guards })) }),
    ),
  },
} satisfies Record<string, ScenarioDraft>;

export type ComparisonId = keyof typeof DRAFTS;
export const COMPARISON_IDS = Object.keys(DRAFTS) as ComparisonId[];
export const FIRST_COMPARISON: ComparisonId = 'three-libraries';

export function isComparisonId(id: string): id is ComparisonId {
  return (COMPARISON_IDS as string[]).includes(id);
}

/** The scenario's own breakers are its first lane's, for whatever ignores lanes. */
export function comparisonScenario(id: ComparisonId): Scenario {
  const draft: ScenarioDraft = DRAFTS[id];
  return scenarioOf({ ...draft, breakers: draft.lanes?.[0].breakers });
}
