/** The finding on a Gateway filter to which a 5xx answer is a success. */
import type { Fault } from '../../breaker/exceptions';
import type { ImportedBreaker } from '../../config/imported';
import { bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';
import { withDependency } from '../../scenario/edits';
import { FAULTS } from '../../scenario/faults';
import type { Scenario } from '../../scenario/scenario';
import type { TrapContext } from '../traps/context';
import * as runs from '../traps/runs';
import type { Finding } from './finding';

export function statusUncounted(context: TrapContext, breaker: ImportedBreaker): Finding | null {
  const thrown = runs.countedFault(context);
  if (!breaker.ignoresStatus || !thrown || !runs.canOpen(context)) return null;
  return {
    id: 'statusUncounted',
    title: bilingual('A 5xx answer is a success', '5xx 响应被算作成功'),
    why: bilingual(
      'The Gateway filter has no `statusCodes`, so only an exception or a timeout is a {failure:failure}. A service that answers 500 to every call leaves it CLOSED.',
      '这个 Gateway 过滤器没有配 `statusCodes`，只有异常和超时才算{failure:失败}。下游即使每次都返回 500，它也保持 CLOSED。',
    ),
    fix: bilingual(
      'List 500, 502, 503 and 504 under `statusCodes`, in the filter’s `args`.',
      '在过滤器的 `args` 里加上 `statusCodes`，列出 500、502、503 和 504。',
    ),
    fixes: [{ service: { outage: thrown } }],
    demonstrate() {
      const run = { ...runs.outageRun(context), actions: [setService(runs.LEAD_IN_MS, 'down')] };
      const failingWith = (outage: Fault): Scenario =>
        withDependency(run, 0, { service: { ...run.dependencies[0].service, outage } });
      // The moment is the one at which the fix would have opened it.
      const momentMs = runs.firstMoment(failingWith(thrown), runs.isTrip);
      return runs.showAt(failingWith(FAULTS.serverErrorReturned), momentMs);
    },
  };
}
