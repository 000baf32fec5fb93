/** Each decorator wraps what came before it, so the later one is the outer. */
import type { JavaChain } from '../../../config/java/code';

function isWrappedIn(inner: string, outer: string, { receiver, calls, uses }: JavaChain): boolean {
  const names = calls.map(({ name }) => name);
  if (receiver === 'Decorators') {
    const innerAt = names.indexOf(`with${inner}`);
    return innerAt >= 0 && innerAt < names.indexOf(`with${outer}`);
  }
  return (
    receiver === inner &&
    names[0].startsWith('decorate') &&
    uses.some((use) => use.receiver === outer && use.name.startsWith('decorate'))
  );
}

/** The line that puts the retry inside the breaker, unless another does the opposite. */
export function retryInsideAt(chains: readonly JavaChain[]): number | undefined {
  if (chains.some((chain) => isWrappedIn('CircuitBreaker', 'Retry', chain))) return undefined;
  return chains.find((chain) => isWrappedIn('Retry', 'CircuitBreaker', chain))?.calls[0].line;
}
