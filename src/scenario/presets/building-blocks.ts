/** The breaker and the traffic that presets, lessons and figures are made from. */
import type { ConfigOf } from '../../breaker/libraries';
import { breakerDraft, type BreakerDraft } from '../draft';

/** Small enough to follow by eye. */
const SMALL_BREAKER = {
  slidingWindowSize: 10,
  minimumNumberOfCalls: 5,
  waitDurationInOpenStateMs: 5000,
  permittedNumberOfCallsInHalfOpenState: 3,
  slowCallDurationThresholdMs: 2000,
  slowCallRateThreshold: 80,
};

export function smallBreaker(
  changes: Partial<ConfigOf<'resilience4j'>> = {},
  name?: string,
): BreakerDraft {
  return breakerDraft('resilience4j', { ...SMALL_BREAKER, ...changes }, name);
}

export function steady(perSecond: number): { kind: 'steady'; perSecond: number } {
  return { kind: 'steady', perSecond };
}

export function random(perSecond: number): { kind: 'random'; perSecond: number } {
  return { kind: 'random', perSecond };
}
