import { SPRING_CLOUD } from './other-libraries';
import { RESILIENCE4J } from './resilience4j';
import { resilience4j, type Source } from './source';

/** The files that show which config the factory picks, what it inherits, and what is built early. */
export const PRECEDENCE_SOURCES: readonly Source[] = [
  SPRING_CLOUD.factory,
  RESILIENCE4J.springProperties,
  resilience4j('spring6', 'spring6/circuitbreaker/configure/CircuitBreakerConfiguration'),
];
