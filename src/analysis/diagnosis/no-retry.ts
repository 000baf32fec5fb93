/** The findings on why a failed call is not tried again. */
import { isOnList, simpleName, type ExceptionParents } from '../../breaker/exceptions';
import { defaultsOf } from '../../breaker/setting';
import type { ImportedBreaker } from '../../config/imported';
import { bilingual } from '../../i18n/text';
import { withGuards } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import type { GuardConfig, Scenario } from '../../scenario/scenario';
import { retriesInside, shouldRetry } from '../../sim/guards/retry';
import { timeoutFault } from '../../sim/guards/timeout';
import { attemptsOn, type TrapContext } from '../traps/context';
import * as runs from '../traps/runs';
import type { Finding } from './finding';
import { oneCall } from './one-call';

type Retry = GuardConfig<'retry'>;
type Advice = Pick<Finding, 'id' | 'title' | 'why' | 'fix' | 'fixes' | 'hasNoDiff'>;

/** Errors that a retry can mend, and too few to open a usual breaker. */
const SOME_ERRORS_PERCENT = 20;

const WIDER_RETRY = bilingual(
  ' Once an entry is off `ignoreExceptions`, all that it kept out is retried, perhaps 4xx answers or timed-out payments. Put narrower classes in its place.',
  '从 `ignoreExceptions` 里去掉一个类，它原先挡住的异常就都会重试，其中可能有 4xx 或超时的支付请求，所以要换上更具体的类。',
);

const SAFE_TO_REPEAT = bilingual(
  ' A call that timed out is then sent again too, so it must be safe to repeat.',
  '这样超时的调用也会再发一次，所以调用必须是幂等的。',
);

function failingCall(context: TrapContext): Scenario {
  const faults = [{ ...context.dependency.service.outage, weight: 1 }];
  return oneCall(context, { errorPercent: 100, faults });
}

function retryMissing(retry: Retry | undefined, usesFactory: boolean): Advice {
  const usual = defaultsOf(GUARD_SETTINGS.retry);
  const common = {
    id: 'retryMissing',
    title: bilingual('No retry is attached to it', '它没有配上重试'),
    fixes: [{ guards: { retry: { ...(retry ?? usual), maxAttempts: usual.maxAttempts } } }],
  };
  if (usesFactory) {
    return {
      ...common,
      why: bilingual(
        "Spring Cloud's factory never retries. This holds only if no Gateway `Retry` filter or Feign `Retryer` is set up elsewhere, as in your code.",
        'Spring Cloud 的熔断器工厂不会重试。如果别处（比如代码里）也没配 Gateway 的 `Retry` 过滤器或 Feign 的 `Retryer`，才有这个问题。',
      ),
      fix: bilingual(
        'Add one of those, if the call is safe to repeat. Keys under `resilience4j.retry` do nothing by themselves.',
        '调用是幂等的话，配上其中之一。只写 `resilience4j.retry` 下的配置不起作用。',
      ),
      hasNoDiff: true,
    };
  }
  return {
    ...common,
    why: bilingual(
      'A breaker never retries by itself, so each call here gets one attempt.',
      '熔断器自己不会重试，所以这里每次调用只尝试一次。',
    ),
    fix: bilingual(
      `Put a retry of ${usual.maxAttempts} attempts around it, in the code as well as the settings.${SAFE_TO_REPEAT.en}`,
      `在它外层加上重试，共尝试 ${usual.maxAttempts} 次。除了写配置，代码里也要套上。${SAFE_TO_REPEAT.zh}`,
    ),
  };
}

/** It leaves the other entries alone, as they may keep a declined payment from a retry. */
function withListsCovering(retry: Retry, exception: string, parents: ExceptionParents): Retry {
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

function outageNotRetried({ dependency, scenario }: TrapContext, retry: Retry): Advice {
  const exception = dependency.service.outage.exception ?? '';
  const covering = withListsCovering(retry, exception, scenario.exceptionParents);
  const freesMore = covering.ignoreExceptions.length < retry.ignoreExceptions.length;
  const timeout = timeoutFault(dependency).exception;
  const [didRepeat, willRepeat] = [retry, covering].map((lists) =>
    shouldRetry(lists, 1, timeout, scenario.exceptionParents),
  );
  const repeats = willRepeat && !didRepeat ? SAFE_TO_REPEAT : bilingual('', '');
  const caution = freesMore ? WIDER_RETRY : repeats;
  const name = `\`${simpleName(exception)}\``;
  return {
    id: 'outageNotRetried',
    title: bilingual('The retry passes over this error', '这种异常不在重试范围内'),
    why: bilingual(
      `${name} is off \`retryExceptions\`, or on the retry's \`ignoreExceptions\`.`,
      `${name} 不在 \`retryExceptions\` 里，或者在重试的 \`ignoreExceptions\` 里。`,
    ),
    fix: bilingual(
      `Let the lists cover it, by the class that your client throws.${caution.en}`,
      `调整列表，把它包含进来。要写客户端实际抛出的类。${caution.zh}`,
    ),
    fixes: [{ guards: { retry: covering } }],
  };
}

export function notRetried(context: TrapContext, breaker: ImportedBreaker): Finding | null {
  const { guards, service } = context.dependency;
  if (attemptsOn(context, service.outage) > 1) return null;
  const ownRetry = guards.retry && guards.retry.maxAttempts > 1 ? guards.retry : undefined;
  if (breaker.isRetriedElsewhere && !ownRetry) return null;
  const advice = ownRetry
    ? outageNotRetried(context, ownRetry)
    : retryMissing(guards.retry, breaker.layers !== undefined);
  const faults = [{ ...service.outage, weight: 1 }];
  return {
    ...advice,
    needsSymptom: true,
    trouble: { mode: 'flaky', errorPercent: SOME_ERRORS_PERCENT, faults },
    demonstrate: () => runs.showFirst(failingCall(context), ({ kind }) => kind === 'result'),
  };
}

/** A config does not show where the fallback is, so this supposes the place that hides errors. */
export function fallbackHidesRetry(context: TrapContext): Finding | null {
  const { guards, service } = context.dependency;
  if (retriesInside(guards) || attemptsOn(context, service.outage) === 1) return null;
  // Builders in Java go with decorators, and not with annotations.
  if (context.spec.spelling?.form === 'java') return null;
  const run = withGuards(failingCall(context), 0, { fallback: { kind: 'empty', onBreaker: true } });
  return {
    id: 'fallbackHidesRetry',
    needsSymptom: true,
    title: bilingual('A fallback on the breaker hides the error', '熔断器上的降级吞掉了异常'),
    why: bilingual(
      'This holds only if `@CircuitBreaker` has a `fallbackMethod`, which the config does not say. It answers before the retry sees the error, so each call gets one attempt.',
      '配置里看不出 `@CircuitBreaker` 有没有写 `fallbackMethod`，写了才有这个问题。它先返回了结果，重试看不到异常，每次调用就只尝试一次。',
    ),
    fix: bilingual(
      'Move the `fallbackMethod` to `@Retry`.',
      '把 `fallbackMethod` 挪到 `@Retry` 上。',
    ),
    fixes: [{ guards: { fallback: { kind: 'empty' } } }],
    hasNoDiff: true,
    demonstrate: () => runs.showFirst(run, ({ kind }) => kind === 'fallback'),
  };
}
