/** Resilience4j's files that lessons and answers link to. Most lessons need no others. */
import { resilience4j, type Source } from './source';

/** Most of Resilience4j's modules have a package of the same name. */
function inModule(module: string, javaClass: string): Source {
  return resilience4j(module, `${module}/${javaClass}`);
}

export const RESILIENCE4J = {
  stateMachine: inModule('circuitbreaker', 'internal/CircuitBreakerStateMachine'),
  metrics: inModule('circuitbreaker', 'internal/CircuitBreakerMetrics'),
  config: inModule('circuitbreaker', 'CircuitBreakerConfig'),
  decorators: inModule('circuitbreaker', 'CircuitBreaker'),
  registry: inModule('circuitbreaker', 'internal/InMemoryCircuitBreakerRegistry'),
  notPermitted: inModule('circuitbreaker', 'CallNotPermittedException'),
  countWindow: inModule('core', 'metrics/FixedSizeSlidingWindowMetrics'),
  timeWindow: inModule('core', 'metrics/SlidingTimeWindowMetrics'),
  lockFreeWindow: inModule('core', 'metrics/LockFreeFixedSizeSlidingWindowMetrics'),
  intervals: inModule('core', 'IntervalFunction'),
  exceptionLists: inModule('core', 'predicate/PredicateCreator'),
  retry: inModule('retry', 'internal/RetryImpl'),
  retryConfig: inModule('retry', 'RetryConfig'),
  timeLimiter: inModule('timelimiter', 'internal/TimeLimiterImpl'),
  timeLimiterConfig: inModule('timelimiter', 'TimeLimiterConfig'),
  semaphoreBulkhead: inModule('bulkhead', 'internal/SemaphoreBulkhead'),
  bulkheadConfig: inModule('bulkhead', 'BulkheadConfig'),
  poolBulkhead: inModule('bulkhead', 'internal/FixedThreadPoolBulkhead'),
  rateLimiter: inModule('ratelimiter', 'internal/AtomicRateLimiter'),
  rateLimiterConfig: inModule('ratelimiter', 'RateLimiterConfig'),
  breakerAspect: inModule('spring6', 'circuitbreaker/configure/CircuitBreakerAspect'),
  breakerAspectOrder: inModule(
    'spring6',
    'circuitbreaker/configure/CircuitBreakerConfigurationProperties',
  ),
  retryAspect: inModule('spring6', 'retry/configure/RetryAspect'),
  retryAspectOrder: inModule('spring6', 'retry/configure/RetryConfigurationProperties'),
  fallbackMethod: inModule('spring6', 'fallback/FallbackMethod'),
  springProperties: resilience4j(
    'framework-common',
    'common/circuitbreaker/configuration/CommonCircuitBreakerConfigurationProperties',
  ),
  healthIndicator: resilience4j(
    'spring-boot3',
    'springboot3/circuitbreaker/monitoring/health/CircuitBreakersHealthIndicator',
  ),
};
