/** Each decorator wraps what came before it, so the later one is the outer. */
import type { JavaCall, JavaChain } from '../../../config/java/code';
import type { ConfigWarning } from '../../../config/problems';
import type { Property } from '../../../config/text/property';

/** As in `.withRetry(…)`, or Reactor's `.transformDeferred(RetryOperator.of(…))`. */
function applies(type: string, { name, args: [first] }: JavaCall): boolean {
  const operator = first?.kind === 'chain' ? first.chain.receiver : '';
  return name === `with${type}` || operator === `${type}Operator`;
}

function isWrappedIn(inner: string, outer: string, { receiver, calls, uses }: JavaChain): boolean {
  const [innerAt, outerAt] = [inner, outer].map((type) =>
    calls.findIndex((call) => applies(type, call)),
  );
  if (innerAt >= 0) return innerAt < outerAt;
  return (
    receiver === inner &&
    calls[0].name.startsWith('decorate') &&
    uses.some((use) => use.receiver === outer && use.name.startsWith('decorate'))
  );
}

/** Spring's key for a retry inside the breaker. It holds for a whole file, so it needs one breaker. */
export function orderProperties(
  chains: readonly JavaChain[],
  breakers: number,
  notes: ConfigWarning[],
): Property[] {
  const inside = chains.find((chain) => isWrappedIn('Retry', 'CircuitBreaker', chain));
  if (!inside || breakers === 0) return [];
  const { line } = inside.calls[0];
  if (breakers > 1 || chains.some((chain) => isWrappedIn('CircuitBreaker', 'Retry', chain))) {
    notes.push({ code: 'assumedOrder', key: '', line });
    return [];
  }
  const key = 'resilience4j.circuitbreaker.circuitBreakerAspectOrder';
  return [{ key, value: '1', line, document: 0 }];
}
