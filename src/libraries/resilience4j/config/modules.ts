/** The keys of Resilience4j 2.4's Spring Boot modules, and how each is read. */
import { RESILIENCE4J_SETTINGS, isTeachingWindow } from '../../../breaker/resilience4j/settings';
import type { NumberSetting, Setting, Settings } from '../../../breaker/setting';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import type { Property } from '../../../config/text/property';
import type { Accepted, ValueReader } from '../../../config/values';

export type Value = number | boolean | string | readonly string[];

export interface KeyRule {
  readonly isList: boolean;
  read(reader: ValueReader, items: readonly Property[]): Value;
}

export interface Module {
  readonly read: Readonly<Record<string, KeyRule>>;
  /** Real settings that change behaviour in ways that the simulation lacks. */
  readonly notSimulated: readonly string[];
  /** Keys of older releases, with what took their place. */
  readonly removed?: Readonly<Record<string, string | null>>;
}

function single(read: (reader: ValueReader, property: Property) => Value): KeyRule {
  return { isList: false, read: (reader, [property]) => read(reader, property) };
}

const FLAG = single((reader, property) => reader.flag(property));
const TEXT = single((reader, property) => reader.text(property));

function amount(setting: NumberSetting, accepted?: Accepted): KeyRule {
  return single((reader, property) =>
    setting.unit === 'ms'
      ? reader.duration(property, setting, accepted)
      : reader.number(property, setting, accepted),
  );
}

function ruleFor(setting: Setting): KeyRule {
  switch (setting.kind) {
    case 'number':
      return amount(setting);
    case 'flag':
      return FLAG;
    case 'classes':
      return { isList: true, read: (reader, items) => reader.classes(items) };
    case 'choice': {
      const real = setting.choices.filter((choice) => !isTeachingWindow(choice));
      return single((reader, property) => reader.choice(property, real));
    }
  }
}

function rulesFor(table: Settings): Record<string, KeyRule> {
  const named = Object.values(table).filter(({ key }) => key !== '');
  return {
    ...Object.fromEntries(named.map((setting) => [setting.key, ruleFor(setting)])),
    baseConfig: TEXT,
  };
}

const { timeout, bulkhead, rateLimiter, retry } = GUARD_SETTINGS;
const NANOSECOND_MS = 1e-6;
const WAIT_FLAGS = { enableExponentialBackoff: FLAG, enableRandomizedWait: FLAG };
const MULTIPLIER = amount(retry.multiplier, { min: 0 });

const TABLE = {
  circuitbreaker: {
    read: {
      ...rulesFor(RESILIENCE4J_SETTINGS),
      ...WAIT_FLAGS,
      exponentialBackoffMultiplier: MULTIPLIER,
      exponentialMaxWaitDurationInOpenState: amount(
        RESILIENCE4J_SETTINGS.exponentialMaxWaitDurationInOpenStateMs,
        { min: 1 },
      ),
      slowCallDurationThreshold: amount(RESILIENCE4J_SETTINGS.slowCallDurationThresholdMs, {
        min: NANOSECOND_MS,
      }),
    },
    notSimulated: [
      'recordFailurePredicate',
      'recordResultPredicate',
      'ignoreExceptionPredicate',
      'randomizedWaitFactor',
      'initialState',
      'transitionToStateAfterWaitDuration',
    ],
    removed: {
      ringBufferSizeInClosedState: 'slidingWindowSize',
      ringBufferSizeInHalfOpenState: 'permittedNumberOfCallsInHalfOpenState',
      waitInterval: 'waitDurationInOpenState',
    },
  },
  timelimiter: {
    read: { baseConfig: TEXT, timeoutDuration: amount(timeout.durationMs, { min: 0 }) },
    notSimulated: ['cancelRunningFuture'],
  },
  bulkhead: {
    read: rulesFor({ size: { ...bulkhead.size, min: 1 }, maxWaitMs: bulkhead.maxWaitMs }),
    notSimulated: [],
    removed: { maxWaitTime: 'maxWaitDuration' },
  },
  'thread-pool-bulkhead': {
    read: {
      ...rulesFor({ queue: bulkhead.queue }),
      maxThreadPoolSize: amount(bulkhead.size),
      coreThreadPoolSize: amount(bulkhead.size),
    },
    notSimulated: ['keepAliveDuration'],
  },
  ratelimiter: {
    read: {
      ...rulesFor(rateLimiter),
      limitRefreshPeriod: single((reader, property) =>
        reader.exactDuration(property, rateLimiter.periodMs, { min: NANOSECOND_MS }),
      ),
    },
    notSimulated: [],
    removed: {
      limitRefreshPeriodInMillis: 'limitRefreshPeriod',
      timeoutInMillis: 'timeoutDuration',
    },
  },
  retry: {
    read: { ...rulesFor(retry), ...WAIT_FLAGS, exponentialBackoffMultiplier: MULTIPLIER },
    notSimulated: [
      'retryExceptionPredicate',
      'resultPredicate',
      'intervalBiFunction',
      'consumeResultBeforeRetryAttempt',
      'failAfterMaxAttempts',
    ],
    removed: { maxRetryAttempts: 'maxAttempts' },
  },
} satisfies Record<string, Module>;

export type ModuleName = keyof typeof TABLE;
export const MODULES: Readonly<Record<ModuleName, Module>> = TABLE;
export const MODULE_NAMES = Object.keys(MODULES) as ModuleName[];

/** Real settings for monitoring and the like, which affect no call. */
export const NO_EFFECT_KEYS = [
  'registerHealthIndicator',
  'allowHealthIndicatorToFail',
  'eventConsumerBufferSize',
  'subscribeForEvents',
  'writableStackTraceEnabled',
  'ignoreClassBindingExceptions',
  'contextPropagators',
];

export const JAVA_CLASSES: Record<ModuleName, string> = {
  circuitbreaker: 'CircuitBreaker',
  timelimiter: 'TimeLimiter',
  bulkhead: 'Bulkhead',
  'thread-pool-bulkhead': 'ThreadPoolBulkhead',
  ratelimiter: 'RateLimiter',
  retry: 'Retry',
};
