/** The guards' settings, with Resilience4j's keys and defaults. */
import {
  choiceSetting,
  classListSetting,
  durationSetting,
  MAX_CALL_COUNT,
  numberSetting,
} from '../breaker/setting';

export const GUARD_SETTINGS = {
  timeout: {
    /** A time limiter only ends the wait. A client's read timeout ends the call itself. */
    kind: choiceSetting('', ['timeLimiter', 'readTimeout']),
    durationMs: durationSetting('timeoutDuration', { min: 1, sliderMax: 10_000, default: 1000 }),
    /** Annotations put the time limiter around the bulkhead; Spring Cloud puts it inside. */
    nesting: choiceSetting('', ['aroundBulkhead', 'insideBulkhead']),
  },
  bulkhead: {
    kind: choiceSetting('', ['semaphore', 'threadPool']),
    /** Permits, or threads. */
    size: numberSetting('maxConcurrentCalls', 'plain', {
      min: 0,
      max: 10_000,
      sliderMax: 100,
      default: 25,
    }),
    /** For a semaphore only. */
    maxWaitMs: durationSetting('maxWaitDuration', { min: 0, sliderMax: 5000, default: 0 }),
    /** For a thread pool only. */
    queue: numberSetting('queueCapacity', 'plain', {
      min: 0,
      max: 10_000,
      sliderMax: 200,
      default: 100,
    }),
  },
  rateLimiter: {
    /** Resilience4j has only the first. The buckets are the textbook ones. */
    kind: choiceSetting('', ['fixedWindow', 'tokenBucket', 'leakyBucket']),
    placement: choiceSetting('', ['aroundCall', 'entry']),
    limit: numberSetting('limitForPeriod', 'calls', {
      min: 1,
      max: MAX_CALL_COUNT,
      sliderMax: 1000,
      default: 50,
    }),
    periodMs: durationSetting('limitRefreshPeriod', { min: 1, sliderMax: 10_000, default: 1000 }),
    /** For a fixed window only. */
    maxWaitMs: durationSetting('timeoutDuration', { min: 0, sliderMax: 10_000, default: 5000 }),
    /** For a bucket only: its tokens, or the places in its queue. */
    capacity: numberSetting('', 'plain', { min: 1, max: 10_000, sliderMax: 100, default: 10 }),
  },
  retry: {
    maxAttempts: numberSetting('maxAttempts', 'plain', {
      min: 1,
      max: 100,
      sliderMax: 10,
      default: 3,
    }),
    waitMs: durationSetting('waitDuration', { min: 0, sliderMax: 10_000, default: 500 }),
    /** 1 means no backoff. */
    multiplier: numberSetting('exponentialBackoffMultiplier', 'times', {
      min: 1,
      max: 100,
      sliderMax: 5,
      default: 1,
      fractional: true,
    }),
    /** 0 means no cap. */
    maxWaitMs: durationSetting('exponentialMaxWaitDuration', {
      min: 0,
      sliderMax: 60_000,
      default: 0,
    }),
    /** Each wait is drawn evenly from this share below it to this share above it. */
    jitter: numberSetting('randomizedWaitFactor', 'ratio', {
      min: 0,
      max: 1,
      default: 0,
      fractional: true,
    }),
    retryExceptions: classListSetting('retryExceptions'),
    ignoreExceptions: classListSetting('ignoreExceptions'),
    /** Around the breaker, each attempt is a call to it. Inside, they are one call together. */
    placement: choiceSetting('', ['aroundBreaker', 'insideBreaker']),
  },
  /** Resilience4j has none. It acts only with a retry. */
  retryBudget: {
    perSuccess: numberSetting('', 'ratio', { min: 0, max: 1, default: 0.1, fractional: true }),
    /** The size of the bucket. A retry takes one token. */
    tokens: numberSetting('', 'plain', { min: 1, max: 10_000, sliderMax: 100, default: 10 }),
  },
  /** In a fleet, gives each instance a breaker for each host, and not one for the service. */
  hostBreakers: {} as Record<string, never>,
  /** For a fleet's replicas, with Envoy's keys and defaults. */
  outlierEjection: {
    errorsInRow: numberSetting('consecutive_5xx', 'plain', {
      min: 1,
      max: 1000,
      sliderMax: 20,
      default: 5,
    }),
    baseMs: durationSetting('base_ejection_time', { min: 1, sliderMax: 60_000, default: 30_000 }),
    maxPercent: numberSetting('max_ejection_percent', 'percent', { min: 0, max: 100, default: 10 }),
  },
};
