/** Presets about the breaker itself. Their ids are stable. */
import { breakerDraft, setService, type ScenarioDraft } from '../draft';
import { random, smallBreaker, steady } from './building-blocks';

const outageStarts = Array.from({ length: 10 }, (_, minute) => minute * 60_000 + 15_000);

export const BREAKER_PRESETS = {
  // The traffic is light, so that five quick failures by hand are half of the window.
  healthy: {
    dependencies: [{ traffic: steady(1), service: { latencyMs: 800 } }],
    breakers: [smallBreaker()],
  },
  outage: {
    dependencies: [{ traffic: steady(2), service: { latencyMs: 800 } }],
    breakers: [smallBreaker()],
    actions: [setService(4000, 'down'), setService(16_000, 'healthy')],
  },
  'by-hand': {
    breakers: [smallBreaker()],
  },
  'cold-start': {
    durationMs: 20_000,
    dependencies: [{ traffic: steady(1) }],
    breakers: [smallBreaker({ minimumNumberOfCalls: 1 })],
    actions: [{ type: 'override', at: 1000, source: 0, index: 0, outcome: 'failure' }],
  },
  'slow-calls': {
    durationMs: 40_000,
    dependencies: [{ traffic: steady(2) }],
    breakers: [
      smallBreaker({ slidingWindowSize: 20, minimumNumberOfCalls: 20, slowCallRateThreshold: 50 }),
    ],
    actions: [setService(8000, 'slow'), setService(22_000, 'healthy')],
  },
  'time-window': {
    dependencies: [{ traffic: random(7), service: { errorPercent: 10, latencyMs: 500 } }],
    breakers: [
      smallBreaker({
        slidingWindowType: 'TIME_BASED',
        slidingWindowSize: 5,
        minimumNumberOfCalls: 10,
      }),
    ],
    actions: [setService(9000, 'flaky', { errorPercent: 75 }), setService(16_000, 'healthy')],
  },
  flapping: {
    durationMs: 60_000,
    dependencies: [{ traffic: steady(4), service: { errorPercent: 30, latencyMs: 500 } }],
    breakers: [
      smallBreaker({
        slidingWindowSize: 4,
        minimumNumberOfCalls: 4,
        waitDurationInOpenStateMs: 2000,
      }),
    ],
  },
  'stuck-half-open': {
    dependencies: [{ traffic: steady(2) }],
    breakers: [smallBreaker()],
    actions: [setService(3000, 'down'), setService(8000, 'hanging'), setService(15_000, 'healthy')],
  },
  'high-traffic': {
    durationMs: 600_000,
    dependencies: [
      { traffic: random(1000), service: { errorPercent: 2, latencyMs: 200, tailRatio: 3 } },
    ],
    breakers: [
      smallBreaker({
        slidingWindowSize: 1000,
        minimumNumberOfCalls: 100,
        permittedNumberOfCallsInHalfOpenState: 10,
      }),
    ],
    actions: outageStarts.flatMap((at) => [
      setService(at, 'down'),
      setService(at + 14_000, 'healthy'),
    ]),
  },
  sentinel: {
    dependencies: [{ traffic: steady(4), service: { latencyMs: 500 } }],
    breakers: [breakerDraft('sentinel', { grade: 1, count: 0.5, statIntervalMs: 4000 })],
    actions: [setService(5000, 'down'), setService(15_000, 'healthy')],
  },
  hystrix: {
    dependencies: [{ traffic: steady(4), service: { latencyMs: 500 } }],
    breakers: [
      breakerDraft('hystrix', {
        requestVolumeThreshold: 10,
        rollingWindowMs: 5000,
        healthSnapshotIntervalMs: 1000,
      }),
    ],
    actions: [setService(5000, 'down'), setService(16_000, 'healthy')],
  },
  gobreaker: {
    dependencies: [{ traffic: steady(2), service: { latencyMs: 700 } }],
    breakers: [breakerDraft('gobreaker', { timeoutMs: 5000, maxRequests: 2 })],
    actions: [
      setService(1000, 'flaky', { errorPercent: 50 }),
      setService(10_000, 'down'),
      setService(20_000, 'healthy'),
    ],
  },
  'go-zero': {
    durationMs: 40_000,
    dependencies: [{ traffic: steady(20), service: { latencyMs: 300 } }],
    breakers: [breakerDraft('go-zero', {})],
    actions: [setService(5000, 'down'), setService(16_000, 'healthy')],
  },
} satisfies Record<string, ScenarioDraft>;
