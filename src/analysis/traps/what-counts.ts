/** Advice on which errors count. No fix here may hide a real outage. */
import { RESOURCE_ACCESS, isOnList, simpleName } from '../../breaker/exceptions';
import { bilingual, type Bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';
import { FAULTS } from '../../scenario/faults';
import { LIMITS } from '../../scenario/limits';
import { timeoutFault } from '../../sim/guards/timeout';
import { countedBusinessClass, sortingOf, timeoutClasses, type TrapContext } from './context';
import { changing, ignoring, type Fix } from './fix';
import { deepInOutage, showOutage } from './never-opens';
import * as runs from './runs';
import type { Advisers } from './trap';

export const FEIGN_WRAPPER = 'feign.RetryableException';

/** By the class that each throws in place of an I/O error. */
const CLIENTS: Record<string, string> = {
  [RESOURCE_ACCESS]: 'RestTemplate',
  'org.springframework.web.reactive.function.client.WebClientRequestException': 'WebClient',
  [FEIGN_WRAPPER]: 'Feign',
};
export const CLIENT_WRAPPERS = Object.keys(CLIENTS);

/** It names the reader's client where the config shows one. */
function wrapping({ dependency: { clientWrapper = '' } }: TrapContext): Bilingual<string> {
  const wrapper = CLIENT_WRAPPERS.includes(clientWrapper) ? clientWrapper : RESOURCE_ACCESS;
  return bilingual(
    `A list must name what your client throws: ${CLIENTS[wrapper]} wraps I/O errors in ${named(wrapper)}.`,
    `列表里要写客户端实际抛出的类：${CLIENTS[wrapper]} 会把 I/O 异常包装成 ${named(wrapper)}。`,
  );
}

const REPORT_SUCCESS = bilingual(
  'Report it to the breaker as a success.',
  '把它作为成功上报给熔断器。',
);

const named = (exception: string | null): string => `\`${simpleName(exception ?? '')}\``;

/**
 * Makes these classes, or else the recorded ones, count. Where the record list lacks one, emptying
 * the list comes first, since that holds whatever the client wraps an error in.
 */
export function counting(context: TrapContext, classes?: readonly string[]): Fix[] {
  const recorded = context.profile.exceptions?.record.value ?? [];
  const ignored = context.profile.exceptions?.ignore.value ?? [];
  const parents = context.scenario.exceptionParents;
  const wanted = classes ?? recorded;
  const kept = ignored.filter((name) => !wanted.some((each) => isOnList(each, [name], parents)));
  const ignore = kept.length < ignored.length ? kept : undefined;

  const isMissing = (name: string): boolean =>
    recorded.length > 0 && !isOnList(name, recorded, parents);
  if (!wanted.some(isMissing)) return [changing(context, { ignore })];
  const longer = [...recorded, ...new Set([...wanted, ...CLIENT_WRAPPERS].filter(isMissing))];
  return [[], longer].map((record) => changing(context, { ignore, record }));
}

function countingOutage(context: TrapContext, seen: string | null): Fix[] {
  const { by } = sortingOf(context, context.dependency.service.outage);
  if (seen && by !== 'badRequest' && by !== 'excluded') return counting(context, [seen]);
  const outage = FAULTS.serverError;
  return counting(context, [outage.exception]).map((fix) => ({ ...fix, service: { outage } }));
}

export const whatCounts = {
  recordedButIgnored(trap, key) {
    const { exception, ignored } = trap.facts;
    return {
      title: bilingual('A recorded class is ignored', '要记录的异常被忽略了'),
      why: bilingual(
        `${named(exception)} is on ${key('record')}, but ${named(ignored)} on ${key('ignore')} covers it, and ignoring wins. It is {ignored:never counted}.`,
        `${named(exception)} 写在 ${key('record')} 里，但 ${key('ignore')} 里的 ${named(ignored)} 也包含它，而忽略优先，所以它{ignored:永远不会被统计}。`,
      ),
      fix: bilingual(
        `Take the wider class off ${key('ignore')}, and ignore only narrower ones.`,
        `把范围过大的类移出 ${key('ignore')}，只忽略更具体的异常类。`,
      ),
      fixes: counting(trap),
      demonstrate: () => showOutage(trap, runs.failWith(runs.LEAD_IN_MS, { exception })),
    };
  },

  outageUncounted(trap, key) {
    const { exception, by } = trap.facts;
    const advice = {
      title: bilingual('The outage does not count', '故障不算失败'),
      why: bilingual(
        `The outage throws ${named(exception)}, which is {ignored:ignored}. The window never hears of it.`,
        `故障时抛出的 ${named(exception)} 会{ignored:被忽略}，根本进不了窗口。`,
      ),
      fix: bilingual(
        "Ignore only the errors that are the caller's own fault.",
        '只忽略调用方自己造成的错误。',
      ),
      fixes: countingOutage(trap, exception),
      demonstrate: () => showOutage(trap),
    };
    if (by === 'onlyDuration') {
      advice.title = bilingual('Fast errors do not count', '快速报错不会被统计');
      advice.why = bilingual(
        'A slow-ratio rule looks only at duration. A service that fails at once looks healthy to it.',
        '慢调用比例规则只看耗时。下游立刻报错时，在它看来一切正常。',
      );
      advice.fix = bilingual(
        'Add an error-ratio rule for the same resource, and throw on a 5xx status. A run has one rule, so the fix is shown with the new one alone.',
        '给同一个资源再加一条异常比例规则，并在遇到 5xx 时抛异常。一次只能模拟一条规则，所以演示里只有新加的这条。',
      );
      advice.fixes = advice.fixes.map((fix) => ({ ...fix, settings: trap.library.countErrors }));
    } else if (by === 'returned') {
      advice.why = bilingual(
        'The error status is returned and nothing is thrown, so each one is a {success:success}.',
        '错误状态码只是被返回，没有抛异常，所以每次都算{success:成功}。',
      );
      advice.fix = bilingual(
        'Throw on a 5xx status inside the protected call, with a class that counts.',
        '在受保护的调用里遇到 5xx 就抛出会被统计的异常。',
      );
    } else if (by === 'notOnRecordList') {
      advice.why = bilingual(
        `The outage throws ${named(exception)}, which is not on ${key('record')}, so each one is a {success:success}.`,
        `故障时抛出的 ${named(exception)} 不在 ${key('record')} 里，所以每次都算{success:成功}。`,
      );
      advice.fix = bilingual(
        `Empty the list and ignore only business errors, or add the class. ${wrapping(trap).en}`,
        `清空列表，只忽略业务异常；或者把它加进列表。${wrapping(trap).zh}`,
      );
    }
    return advice;
  },

  timeoutsUncounted(trap, key) {
    const { exception, ignored } = trap.facts;
    const whenIgnored = {
      title: bilingual('Timeouts are ignored', '超时被忽略'),
      why: bilingual(
        `${key('ignore')} covers ${named(exception)}, so a timeout is {ignored:never recorded}.`,
        `${key('ignore')} 涵盖了 ${named(exception)}，所以超时{ignored:不会被记录}。`,
      ),
      fix: bilingual(
        'Take it off the list, or name narrower classes.',
        '把它移出列表，或改写更具体的异常类。',
      ),
    };
    const whenOnlyTheClients = {
      title: bilingual('The client’s own timeouts do not count', '客户端自己的超时没算失败'),
      why: bilingual(
        `The time limiter’s timeouts are failures. But a client that gives up sooner, as it may on connecting, throws ${named(exception)}, which ${ignored ? `${key('ignore')} covers` : `is not on ${key('record')}`}.`,
        `TimeLimiter 的超时会算作失败。但客户端先放弃时（比如连接超时）抛的是 ${named(exception)}，它${ignored ? `被 ${key('ignore')} 涵盖了` : `不在 ${key('record')} 里`}。`,
      ),
    };
    const doesLimiterCount = exception !== timeoutFault(trap.dependency).exception;
    return {
      title: bilingual('Timeouts count as successes', '超时被算作成功'),
      why: bilingual(
        `${named(exception)} is not on ${key('record')}, and whatever is not on it is a {success:success}. Each timeout lowers the failure rate.`,
        `${named(exception)} 不在 ${key('record')} 里，而列表之外的异常都算{success:成功}。超时越多，失败率反而越低。`,
      ),
      fix: bilingual(
        `Empty the list and ignore only business errors, or add \`${exception}\`. ${wrapping(trap).en}`,
        `清空列表，只忽略业务异常；或者把 \`${exception}\` 加进列表。${wrapping(trap).zh}`,
      ),
      ...(ignored && whenIgnored),
      ...(doesLimiterCount && whenOnlyTheClients),
      fixes: counting(trap, timeoutClasses(trap)),
      demonstrate() {
        const { timeout } = trap.dependency.guards;
        const isOwn = timeout && exception === timeoutFault(trap.dependency).exception;
        // Calls that hang would fill a bulkhead for good, and no more would time out.
        const latencyMs = isOwn ? Math.min(LIMITS.durationMs, 2 * timeout.durationMs) : undefined;
        const outage = isOwn
          ? setService(runs.LEAD_IN_MS, 'slow', { latencyMs })
          : runs.failWith(runs.LEAD_IN_MS, { exception });
        const perSecond = runs.unrefusedRate(trap, latencyMs);
        const run = runs.healthyRun(trap, perSecond, outage);
        // Something else, such as the slow-call rate, may open it before timeouts fill the window.
        const fullMs = deepInOutage(trap, perSecond);
        const durationMs = Math.min(fullMs, run.durationMs);
        const fromMs = runs.firstMoment({ ...run, durationMs }, runs.isTrip) === null ? fullMs : 0;
        return runs.showFirst(
          run,
          (each) =>
            each.kind === 'result' && each.fault?.exception === exception && each.t >= fromMs,
        );
      },
    };
  },

  businessErrorsCount(trap) {
    const { fault, exception } = trap.facts;
    const { fix = REPORT_SUCCESS, thrownAs } = trap.library.businessError ?? {};
    const { service } = trap.dependency;
    // Only the class inside is ignored, since its wrapper may be what every outage throws.
    const classes = service.faults.map((each) => countedBusinessClass(trap, each));
    const faults = service.faults.map((each, at) =>
      classes[at] ? { exception: null, ...thrownAs?.(classes[at]), weight: each.weight } : each,
    );
    const rush = setService(runs.LEAD_IN_MS, 'healthy', { errorPercent: 100, faults: [fault] });
    const run = runs.healthyRun(trap, runs.ampleRate(trap), rush);
    return {
      title: bilingual('Business errors count as failures', '业务异常被算作失败'),
      why: bilingual(
        `${named(exception)} is a healthy service saying no. A rush of them opens the breaker for everybody.`,
        `${named(exception)} 只是健康的下游在说“不行”。这类异常一多，所有人的调用都会被熔断。`,
      ),
      fix,
      fixes: [{ ...ignoring(trap, classes), service: { faults } }],
      demonstrate: () => runs.showFirst(run, runs.isTrip),
    };
  },
} satisfies Partial<Advisers>;
