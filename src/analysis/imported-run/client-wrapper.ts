import {
  IO_EXCEPTION,
  isOnList,
  RESOURCE_ACCESS,
  RUNTIME_EXCEPTION,
  type ExceptionParents,
  type Fault,
} from '../../breaker/exceptions';
import type { ImportedBreaker } from '../../config/imported';
import { CLIENT_WRAPPERS, FEIGN_WRAPPER } from '../traps/what-counts';

/** What the HTTP client throws in place of an I/O error, as far as the file shows which it is. */
export function wrapperOf({
  guards: { retry },
  clientKey = '',
  isFeignClient,
}: ImportedBreaker): string | undefined {
  if (/feign\./.test(clientKey)) return FEIGN_WRAPPER;
  if (clientKey.startsWith('spring.http.client.')) return RESOURCE_ACCESS;
  if (isFeignClient) return FEIGN_WRAPPER;
  // A class as wide as RuntimeException is no sign of any one client.
  const telling = retry?.retryExceptions.filter((name) => !isOnList(RUNTIME_EXCEPTION, [name], {}));
  return CLIENT_WRAPPERS.find((wrapper) => isOnList(wrapper, telling ?? [], {}));
}

export function asThrown(
  fault: Fault,
  wrapper: string | undefined,
  parents: ExceptionParents,
): Fault {
  const isWrapped = wrapper && isOnList(fault.exception ?? '', [IO_EXCEPTION], parents);
  return isWrapped ? { exception: wrapper } : fault;
}
