/** The shapes of run that the questions and the spoken answers are made of. */
import {
  breakerDraft,
  sendPattern,
  setService,
  type BreakerDraft,
  type ScenarioDraft,
} from '../../scenario/draft';
import { smallBreaker, steady } from '../../scenario/presets/building-blocks';
import type { Action } from '../../scenario/scenario';
import type { ConfigOf } from '../../breaker/libraries';

export type DependencyDraft = NonNullable<ScenarioDraft['dependencies']>[number];

const LATENCY_MS = 400;

/** One call a second, from 1 s on: S succeeds, F fails, L is slow and H hangs. */
export function byHand(
  pattern: string,
  breaker = smallBreaker(),
  more: readonly Action[] = [],
): ScenarioDraft {
  const actions = [...sendPattern(1000, 1000, pattern), ...more];
  return {
    durationMs: Math.max(...actions.map(({ at }) => at)) + 4000,
    dependencies: [{ service: { latencyMs: LATENCY_MS } }],
    breakers: [breaker],
    actions,
  };
}

/** The moment when the nth call of `byHand` has been counted and the next is not yet sent. */
export function afterCall(nth: number): number {
  return nth * 1000 + 950;
}

/** Steady traffic to one service: two calls a second, unless `dependency` says otherwise. */
export function withTraffic(
  breaker: BreakerDraft | null,
  actions: readonly Action[],
  dependency: DependencyDraft = {},
  durationMs = 20_000,
): ScenarioDraft {
  return {
    durationMs,
    dependencies: [{ traffic: steady(2), service: { latencyMs: LATENCY_MS }, ...dependency }],
    breakers: breaker ? [breaker] : [],
    actions,
  };
}

export function outage(from: number, until?: number): Action[] {
  return [setService(from, 'down'), ...(until ? [setService(until, 'healthy')] : [])];
}

/** Two services share 12 threads, and recommendations turns very slow at 2 s. */
export function sharedThreads(
  breaker: BreakerDraft | null,
  guards: DependencyDraft['guards'] = {},
): ScenarioDraft {
  const service = { latencyMs: LATENCY_MS };
  return {
    durationMs: 12_000,
    caller: { threads: 12 },
    dependencies: [
      { name: 'recommendations', traffic: steady(4), service, guards },
      { name: 'checkout', traffic: steady(2), service: { latencyMs: 200 }, breaker: null },
    ],
    breakers: breaker ? [breaker] : [],
    actions: [setService(2000, 'slow', { latencyMs: 20_000 })],
  };
}

/** A surge from 2 s to 8 s and an outage from 11 s, behind a limiter and a breaker. */
export const SURGE_THEN_OUTAGE = withTraffic(
  smallBreaker(),
  [
    { type: 'traffic', at: 2000, dependency: 0, ...steady(20) },
    { type: 'traffic', at: 8000, dependency: 0, ...steady(3) },
    ...outage(11_000),
  ],
  {
    traffic: steady(3),
    guards: { rateLimiter: { placement: 'entry', limit: 5, maxWaitMs: 0 } },
  },
);

/** An error ratio of 0.5, with a counting period long enough for calls sent one by one. */
export function sentinelRule(changes: Partial<ConfigOf<'sentinel'>> = {}): BreakerDraft {
  return breakerDraft('sentinel', { grade: 1, count: 0.5, statIntervalMs: 20_000, ...changes });
}
