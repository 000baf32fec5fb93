/** The findings on which of a service's answers a gateway counts. */
import { simpleName, type Fault } from '../../breaker/exceptions';
import type { ImportedBreaker } from '../../config/imported';
import { bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';
import { withDependency } from '../../scenario/edits';
import { FAULTS } from '../../scenario/faults';
import { countsAsFailure, type TrapContext } from '../traps/context';
import { withFix, type Fix } from '../traps/fix';
import * as runs from '../traps/runs';
import { counting } from '../traps/what-counts';
import type { Finding } from './finding';

/** `fault` is how a 5xx answer reaches the breaker now. */
type Advice = Pick<Finding, 'why' | 'fix' | 'needsSymptom'> & { fault: Fault; change: Fix };

/** Gateway's own class is not in the tree of exceptions, so runs use its parent. */
const OWN_CLASS = 'CircuitBreakerStatusCodeException';

function zuulAdvice(thrown: Fault): Advice {
  return {
    needsSymptom: true,
    why: bilingual(
      'A Zuul route passes on whatever its service answers, so only an exception or a timeout is a {failure:failure}. A service that answers 500 to every call leaves it CLOSED.',
      'Zuul 路由会把下游的响应原样转发，只有异常和超时才算{failure:失败}。下游即使每次都返回 500，它也保持 CLOSED。',
    ),
    fix: bilingual(
      'It takes code: have the route’s `RibbonCommand` throw on a 5xx status.',
      '这要改代码：让路由的 `RibbonCommand` 遇到 5xx 时抛异常。',
    ),
    fault: FAULTS.serverErrorReturned,
    change: { service: { outage: thrown } },
  };
}

function gatewayAdvice(
  context: TrapContext,
  { statusException: exception, ignoresStatus }: ImportedBreaker,
): Advice | null {
  if (!exception) return null;
  const recorded = context.profile.exceptions?.record.value ?? [];
  const namesOwnClass = recorded.some((name) => name.endsWith(OWN_CLASS));
  const isCounted = countsAsFailure(context, { exception });
  const lists = isCounted ? {} : counting(context, [exception])[0];
  const mendLists = bilingual(
    `Let the exception lists count \`${exception}\`, for example by emptying \`recordExceptions\`.`,
    `让异常列表统计 \`${exception}\`，例如清空 \`recordExceptions\`。`,
  );
  const also = isCounted || namesOwnClass ? bilingual('', '') : mendLists;
  if (ignoresStatus) {
    return {
      why: bilingual(
        'The Gateway filter has no `statusCodes`, so only an exception or a timeout is a {failure:failure}. A service that answers 500 to every call leaves it CLOSED.',
        '这个 Gateway 过滤器没有配 `statusCodes`，只有异常和超时才算{failure:失败}。下游即使每次都返回 500，它也保持 CLOSED。',
      ),
      fix: bilingual(
        `List 500, 502, 503 and 504 under \`statusCodes\`, in the filter’s \`args\`. ${also.en}`.trim(),
        `在过滤器的 \`args\` 里加上 \`statusCodes\`，列出 500、502、503 和 504。${also.zh}`,
      ),
      fault: FAULTS.serverErrorReturned,
      change: { ...lists, service: { outage: { exception } } },
    };
  }
  if (isCounted || namesOwnClass) return null;
  const name = `\`${simpleName(exception)}\``;
  return {
    why: bilingual(
      `The Gateway filter throws a status of \`statusCodes\` as its own kind of ${name}, which the exception lists do not count. A service that answers 500 to every call leaves it CLOSED.`,
      `命中 \`statusCodes\` 时，Gateway 过滤器抛的是 ${name} 的一个专用子类，而异常列表不统计它。下游即使每次都返回 500，它也保持 CLOSED。`,
    ),
    fix: mendLists,
    fault: { exception },
    change: lists,
  };
}

export function statusUncounted(context: TrapContext, breaker: ImportedBreaker): Finding | null {
  const thrown = runs.countedFault(context);
  if (!thrown || !runs.canOpen(context)) return null;
  const advice = breaker.isZuulRoute ? zuulAdvice(thrown) : gatewayAdvice(context, breaker);
  if (!advice) return null;
  const { fault, change, ...words } = advice;
  return {
    ...words,
    id: 'statusUncounted',
    title: bilingual('A 5xx answer is no failure', '5xx 响应不算失败'),
    fixes: [change],
    demonstrate() {
      const run = { ...runs.outageRun(context), actions: [setService(runs.LEAD_IN_MS, 'down')] };
      const service = { ...run.dependencies[0].service, outage: fault };
      const failing = withDependency(run, 0, { service });
      // The moment is the one at which the fix would have opened it.
      return runs.showAt(failing, runs.firstMoment(withFix(failing, 0, change), runs.isTrip));
    },
  };
}

export function isGateway({ isZuulRoute, statusException }: ImportedBreaker): boolean {
  return Boolean(isZuulRoute || statusException);
}

/** A gateway passes a 4xx answer on, unless it is told to throw on that status. */
export function clientErrorThrown(context: TrapContext, breaker: ImportedBreaker): Finding | null {
  const { listsClientError, statusException: exception } = breaker;
  if (!listsClientError || !exception || !runs.canOpen(context)) return null;
  if (!countsAsFailure(context, { exception })) return null;
  return {
    id: 'businessErrorsCount',
    needsSymptom: true,
    title: bilingual('A 4xx answer counts as a failure', '4xx 响应被算作失败'),
    why: bilingual(
      '`statusCodes` lists a 4xx status, which is a healthy service saying no. A rush of them opens the breaker for everybody.',
      '`statusCodes` 里列了 4xx 状态码，而那只是健康的下游在说“不行”。这类响应一多，所有人的调用都会被熔断。',
    ),
    fix: bilingual(
      'Take it off `statusCodes`. The gateway then passes that answer on, and counts a {success:success}.',
      '把它从 `statusCodes` 里去掉。这样网关会原样转发这类响应，并记为{success:成功}。',
    ),
    // No exception list can do it, since every listed status is thrown as one class.
    fixes: [{ service: { errorPercent: 0 } }],
    demonstrate() {
      const run = runs.healthyRun(context, runs.ampleRate(context));
      // The screen knows this subclass for a healthy service's answer.
      const fault = countsAsFailure(context, FAULTS.clientError)
        ? FAULTS.clientError
        : { exception };
      const faults = [{ ...fault, weight: 1 }];
      const service = { ...run.dependencies[0].service, errorPercent: 100, faults };
      const caveats = [...(context.dependency.caveats ?? []), 'listedStatus' as const];
      return runs.showFirst(withDependency(run, 0, { service, caveats }), runs.isTrip);
    },
  };
}
