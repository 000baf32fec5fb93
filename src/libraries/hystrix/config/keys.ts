/** Hystrix's property names. Unlike Spring's, they must be spelt exactly. */
import { HYSTRIX_SETTINGS } from '../../../breaker/hystrix/settings';
import { capitalized } from '../../../config/text/java';

export const COMMAND_KEYS = {
  strategy: 'execution.isolation.strategy',
  timeout: 'execution.isolation.thread.timeoutInMilliseconds',
  hasTimeout: 'execution.timeout.enabled',
  permits: 'execution.isolation.semaphore.maxConcurrentRequests',
  pool: 'threadPoolKeyOverride',
  hasBreaker: 'circuitBreaker.enabled',
};

export const POOL_KEYS = {
  core: 'coreSize',
  max: 'maximumSize',
  usesMax: 'allowMaximumSizeToDivergeFromCoreSize',
  queue: 'maxQueueSize',
  queueLimit: 'queueSizeRejectionThreshold',
};

export interface Scope {
  readonly read: readonly string[];
  readonly notSimulated: readonly string[];
  readonly noEffect: readonly string[];
}

export const SCOPES = {
  command: {
    read: [
      ...Object.values(HYSTRIX_SETTINGS).map(({ key }) => key),
      ...Object.values(COMMAND_KEYS),
    ],
    notSimulated: [
      'execution.isolation.thread.interruptOnTimeout',
      'execution.isolation.thread.interruptOnFutureCancel',
      'execution.isolation.thread.interruptOnCancel',
      'fallback.enabled',
      'fallback.isolation.semaphore.maxConcurrentRequests',
      'requestCache.enabled',
    ],
    noEffect: [
      'requestLog.enabled',
      'metrics.rollingPercentile.enabled',
      'metrics.rollingPercentile.timeInMilliseconds',
      'metrics.rollingPercentile.numBuckets',
      'metrics.rollingPercentile.bucketSize',
    ],
  },
  threadpool: {
    read: Object.values(POOL_KEYS),
    notSimulated: ['keepAliveTimeMinutes'],
    noEffect: ['metrics.rollingStats.timeInMilliseconds', 'metrics.rollingStats.numBuckets'],
  },
} satisfies Record<string, Scope>;

export type ScopeName = keyof typeof SCOPES;

export function knownKeys(scope: ScopeName): string[] {
  const { read, notSimulated, noEffect } = SCOPES[scope];
  return [...read, ...notSimulated, ...noEffect];
}

/** Other things that Hystrix and Spring Cloud Netflix keep under `hystrix`. */
export const OTHER_SCOPES = [
  'collapser',
  'config',
  'dashboard',
  'metrics',
  'plugin',
  'shareSecurityContext',
  'stream',
  'timer',
];

/** Setters whose names do not follow from their keys. */
const SETTERS: Record<string, string> = {
  [HYSTRIX_SETTINGS.rollingWindowMs.key]: 'MetricsRollingStatisticalWindowInMilliseconds',
  [HYSTRIX_SETTINGS.rollingBuckets.key]: 'MetricsRollingStatisticalWindowBuckets',
  [COMMAND_KEYS.timeout]: 'ExecutionTimeoutInMilliseconds',
};

export function setterOf(key: string): string {
  return `with${SETTERS[key] ?? key.split('.').map(capitalized).join('')}`;
}

/** A timeout gives a semaphore's permit back. A pool's thread stays taken, as blocked I/O ignores an interrupt. */
export const TIMEOUT_NESTING = {
  semaphore: 'insideBulkhead',
  threadPool: 'aroundBulkhead',
} as const;
