/** Spring's aspects nest by their order, and the lowest is outermost. */
import type { ImportedBreaker } from '../../../config/imported';
import { lastMatching, textIfKnown } from '../../../config/spring/lookup';
import type { Property } from '../../../config/text/property';
import type { ValueReader } from '../../../config/values';
import { report } from './messages';

export const ORDER_KEYS = ['circuitBreakerAspectOrder', 'retryAspectOrder'];
const LOWEST_PRECEDENCE = 2 ** 31 - 1;

/** The key that puts the breaker outside the retry, if one does. */
export function orderSwap(
  properties: readonly Property[],
  reader: ValueReader,
): Property | undefined {
  const breaker = lastMatching(
    properties,
    /^resilience4j\.circuitbreaker\.circuitbreakeraspectorder$/,
  );
  const retry = lastMatching(properties, /^resilience4j\.retry\.retryaspectorder$/);
  const orderOf = (property: Property | undefined, usual: number): number =>
    Number((property && textIfKnown(property, reader)) || usual);
  const isSwapped = orderOf(breaker, LOWEST_PRECEDENCE - 4) < orderOf(retry, LOWEST_PRECEDENCE - 5);
  return isSwapped ? (breaker ?? retry) : undefined;
}

export function withInnerRetry(
  breaker: ImportedBreaker,
  swap: Property,
  reader: ValueReader,
): ImportedBreaker {
  const { guards, origins } = breaker;
  if (!guards.retry) return breaker;
  reader.warnings.add(report('retryInside', swap));
  const origin = {
    block: swap.key.slice(swap.key.lastIndexOf('.') + 1),
    isOwn: false,
    line: swap.line,
  };
  return {
    ...breaker,
    guards: { ...guards, retry: { ...guards.retry, placement: 'insideBreaker' } },
    origins: { ...origins, 'retry.placement': origin },
  };
}
