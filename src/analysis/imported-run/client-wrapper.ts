import {
  isOnList,
  RESOURCE_ACCESS,
  RUNTIME_EXCEPTION,
} from '../../breaker/exceptions';
import type { ImportedBreaker } from '../../config/imported';
import { CLIENT_WRAPPERS, FEIGN_WRAPPER } from '../traps/what-counts';

/** What the HTTP client throws in place of an I/O error, as far as the file shows which it is. */
export function wrapperOf({ guards: { retry }, origins }: ImportedBreaker): string | undefined {
  const timeoutKey = origins['timeout.durationMs']?.block ?? '';
  if (/feign\./.test(timeoutKey)) return FEIGN_WRAPPER;
  if (timeoutKey.startsWith('spring.http.client.')) return RESOURCE_ACCESS;
  // A class as wide as RuntimeException is no sign of any one client.
  const telling = retry?.retryExceptions.filter((name) => !isOnList(RUNTIME_EXCEPTION, [name], {}));
  return CLIENT_WRAPPERS.find((wrapper) => isOnList(wrapper, telling ?? [], {}));
}
