/** Which exception an imported config's outage throws. */
import { sort } from 'd3-array';
import {
  IO_EXCEPTION,
  TIMEOUT_EXCEPTION,
  isKnownException,
  isOnList,
  type ExceptionParents,
  type Fault,
} from '../../breaker/exceptions';
import { profileOf, sortFault } from '../../breaker/libraries';
import { FAULTS } from '../../scenario/faults';
import type { ImportedBreaker } from '../../config/imported';
import { asThrown, wrapperOf } from './client-wrapper';

/** Every class on the lists of the breaker and its retry. */
export function listedClasses({ spec, guards: { retry } }: ImportedBreaker): string[] {
  const { record, ignore } = profileOf(spec).exceptions ?? {};
  const lists = [record?.value, ignore?.value, retry?.retryExceptions, retry?.ignoreExceptions];
  return [...new Set(lists.flatMap((list) => list ?? []))];
}

export function unknownClasses(breaker: ImportedBreaker): string[] {
  return listedClasses(breaker).filter((name) => !isKnownException(name));
}

/**
 * A refused connection if the breaker counts that as a failure, else a class that it does count.
 * An I/O error comes in the client's wrapper, which the breaker may then miss.
 */
export function usualOutage(breaker: ImportedBreaker, parents: ExceptionParents): Fault {
  // Whatever the list's order, an I/O error is likeliest, and a time limiter's own class least so.
  const unlikeliness = (name: string): number =>
    isOnList(name, [IO_EXCEPTION], parents) ? -1 : Number(name === TIMEOUT_EXCEPTION);
  const listed = sort(listedClasses(breaker), unlikeliness).map((exception) => ({ exception }));
  const wrapper = wrapperOf(breaker);
  const refused = wrapper ? [{ exception: wrapper }, FAULTS.network] : [FAULTS.network];
  const candidates: Fault[] = [...refused, FAULTS.serverError, ...listed];
  const counts = (fault: Fault): boolean =>
    sortFault(breaker.spec, fault, parents).counted === 'failure';
  return asThrown(candidates.find(counts) ?? FAULTS.network, wrapper, parents);
}

/** The user's own classes that one of them could extend without closing a circle. */
export function possibleParents(
  name: string,
  unknown: readonly string[],
  parents: ExceptionParents,
): string[] {
  return unknown.filter((other) => !isOnList(other, [name], parents));
}
