/** The files of the libraries besides Resilience4j that lessons and answers link to. */
import { hystrix, inRelease, sentinel, springCloud, type Source } from './source';

function inCore(javaClass: string): Source {
  return sentinel('sentinel-core', javaClass);
}

export const SENTINEL = {
  breaker: inCore('slots/block/degrade/circuitbreaker/AbstractCircuitBreaker'),
  errorBreaker: inCore('slots/block/degrade/circuitbreaker/ExceptionCircuitBreaker'),
  slowBreaker: inCore('slots/block/degrade/circuitbreaker/ResponseTimeCircuitBreaker'),
  leapArray: inCore('slots/statistic/base/LeapArray'),
  rule: inCore('slots/block/degrade/DegradeRule'),
  ruleManager: inCore('slots/block/degrade/DegradeRuleManager'),
  slot: inCore('slots/block/degrade/DegradeSlot'),
  tracer: inCore('Tracer'),
  statistics: inCore('node/StatisticNode'),
  flowRule: inCore('slots/block/flow/FlowRule'),
  annotation: sentinel(
    'sentinel-extension/sentinel-annotation-aspectj',
    'annotation/aspectj/SentinelResourceAspect',
  ),
};

export const HYSTRIX = {
  breaker: hystrix('HystrixCircuitBreaker'),
  command: hystrix('AbstractCommand'),
  properties: hystrix('HystrixCommandProperties'),
  poolProperties: hystrix('HystrixThreadPoolProperties'),
  metrics: hystrix('HystrixCommandMetrics'),
  healthStream: hystrix('metric/consumer/HealthCountsStream'),
};

export const GOBREAKER = {
  breaker: inRelease('sony/gobreaker', 'v2.4.0', 'v2/gobreaker.go'),
  counts: inRelease('sony/gobreaker', 'v2.4.0', 'v2/counter.go'),
};

export const GO_ZERO = {
  breaker: inRelease('zeromicro/go-zero', 'v1.10.3', 'core/breaker/googlebreaker.go'),
  api: inRelease('zeromicro/go-zero', 'v1.10.3', 'core/breaker/breaker.go'),
};

export const SPRING_CLOUD = {
  factory: springCloud('Resilience4JCircuitBreakerFactory'),
  breaker: springCloud('Resilience4JCircuitBreaker'),
  bulkhead: springCloud('Resilience4jBulkheadProvider'),
};
