import {
  COMPLETION_EXCEPTION,
  EXECUTION_EXCEPTION,
  isOnList,
  type ExceptionParents,
  type Fault,
} from '../exceptions';
import { RETURNED, THROWN, type Sorting } from '../reasons';
import type { Resilience4jConfig } from './settings';

const UNWRAPPED = [COMPLETION_EXCEPTION, EXECUTION_EXCEPTION];

type Lists = Pick<Resilience4jConfig, 'recordExceptions' | 'ignoreExceptions'>;

export function sortResult(lists: Lists, fault: Fault | null, parents: ExceptionParents): Sorting {
  if (!fault?.exception) return RETURNED;
  return sortException(lists, seenException(fault.exception, fault.cause, parents), parents);
}

function seenException(thrown: string, cause: Fault['cause'], parents: ExceptionParents): string {
  return cause && isOnList(thrown, UNWRAPPED, parents) ? cause : thrown;
}

function sortException(lists: Lists, seen: string, parents: ExceptionParents): Sorting {
  if (isOnList(seen, lists.ignoreExceptions, parents)) {
    return { counted: 'ignored', by: 'ignoreList' };
  }
  if (lists.recordExceptions.length === 0) return THROWN;
  return isOnList(seen, lists.recordExceptions, parents)
    ? { counted: 'failure', by: 'recordList' }
    : { counted: 'success', by: 'notOnRecordList' };
}
