import type { Library } from '../breaker/libraries';
import { GO_ZERO, GOBREAKER, HYSTRIX, SENTINEL } from './sources/other-libraries';
import { RESILIENCE4J } from './sources/resilience4j';
import type { Source } from './sources/source';

/** The files that hold the rules which a drill's explanation applies. */
export const DRILL_SOURCES: Partial<Record<Library, readonly Source[]>> = {
  resilience4j: [RESILIENCE4J.stateMachine, RESILIENCE4J.metrics],
  sentinel: [SENTINEL.breaker, SENTINEL.errorBreaker, SENTINEL.slowBreaker],
  hystrix: [HYSTRIX.breaker, HYSTRIX.command],
  gobreaker: [GOBREAKER.breaker, GOBREAKER.counts],
  'go-zero': [GO_ZERO.breaker],
};
