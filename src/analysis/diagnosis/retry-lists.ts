import { isOnList, type ExceptionParents } from '../../breaker/exceptions';
import type { GuardConfig } from '../../scenario/scenario';

export type Retry = GuardConfig<'retry'>;

/** It leaves the other entries alone, as they may keep a declined payment from a retry. */
export function withListsCovering(
  retry: Retry,
  exception: string,
  parents: ExceptionParents,
): Retry {
  const listed = retry.retryExceptions;
  const isCovered = listed.length === 0 || isOnList(exception, listed, parents);
  return {
    ...retry,
    retryExceptions: isCovered ? listed : [...listed, exception],
    ignoreExceptions: retry.ignoreExceptions.filter(
      (name) => !isOnList(exception, [name], parents),
    ),
  };
}
