/** Findings on the timeout and the retry around an imported breaker. */
import { simpleName } from '../../breaker/exceptions';
import { defaultsOf } from '../../breaker/setting';
import type { ImportedBreaker } from '../../config/imported';
import { countOf, formatDuration as time } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { send } from '../../scenario/draft';
import { withGuards } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { LIMITS } from '../../scenario/limits';
import type { Scenario, Service } from '../../scenario/scenario';
import { retriesInside } from '../../sim/guards/retry';
import { TIMEOUT_FAULTS } from '../../sim/guards/timeout';
import { simulate } from '../../sim/simulate';
import { attemptsOn, type TrapContext } from '../traps/context';
import * as runs from '../traps/runs';
import type { Finding, Trouble } from './finding';

const SECOND_MS = 1000;
const LONGER_LIMIT_MS = 3000;
const CALLS_COUNTED = 100;
/** Errors that a retry can mend, and too few to open a usual breaker. */
const SOME_ERRORS: Trouble = { mode: 'flaky', errorPercent: 20 };

export function oneCall(context: TrapContext, service: Partial<Service>): Scenario {
  const calm = runs.flawless(context);
  const dependency = {
    ...calm,
    traffic: { kind: 'off', perSecond: 2 } as const,
    service: { ...calm.service, ...service },
  };
  return runs.runWith(context, dependency, [send(0, 'natural')]);
}

export function oneSecondLimit(context: TrapContext, { origins }: ImportedBreaker): Finding | null {
  const { timeout } = context.dependency.guards;
  if (timeout?.durationMs !== SECOND_MS) return null;
  const isWritten = 'timeout.durationMs' in origins;
  const latencyMs = 1.5 * SECOND_MS;
  return {
    id: 'oneSecondLimit',
    needsSymptom: isWritten,
    title: bilingual('Calls are cut off at 1 s', '调用在 1 s 时被掐断'),
    why: isWritten
      ? bilingual(
          'The timeout is set to 1 s, so a healthy call that takes longer fails.',
          '超时设成了 1 s，耗时更长的正常调用也会失败。',
        )
      : bilingual(
          'Nothing here sets the time limit, so it is the default of 1 s. A healthy call that takes longer fails, however long the client would wait.',
          '这里没有设置限时，用的是默认的 1 s。不管客户端愿意等多久，耗时更长的正常调用都会失败。',
        ),
    fix: bilingual(
      `Set it above your slowest normal call, for example to ${time(LONGER_LIMIT_MS)}.`,
      `把它设得比最慢的正常调用更长，例如 ${time(LONGER_LIMIT_MS)}。`,
    ),
    fixes: [{ guards: { timeout: { ...timeout, durationMs: LONGER_LIMIT_MS } } }],
    trouble: { mode: 'slow', latencyMs },
    demonstrate: () => runs.showAt(oneCall(context, { latencyMs }), latencyMs),
  };
}

/** Calls that seldom overlap, to a service that works but is now and then slower than the timeout. */
function sluggishRun(context: TrapContext, timeoutMs: number): Scenario {
  const gapMs = Math.min(2 * timeoutMs, Math.floor(LIMITS.durationMs / (2 * CALLS_COUNTED)));
  const service = { latencyMs: Math.ceil(timeoutMs * 0.7), tailRatio: 3 };
  const actions = Array.from({ length: CALLS_COUNTED }, (_, nth) => send(nth * gapMs, 'natural'));
  return { ...oneCall(context, service), actions };
}

/** When the last call has ended, and the service has had time to finish what was given up on. */
function settledAt(run: Scenario): number {
  let lastAt = 0;
  runs.firstMoment(run, ({ t }) => {
    lastAt = t;
    return false;
  });
  return Math.min(LIMITS.durationMs, lastAt + 5 * run.dependencies[0].service.latencyMs);
}

export function timeoutsRetried(context: TrapContext): Finding | null {
  const { timeout, retry } = context.dependency.guards;
  if (!timeout || !retry || attemptsOn(context, TIMEOUT_FAULTS[timeout.kind]) === 1) return null;
  const { exception } = TIMEOUT_FAULTS[timeout.kind];
  const latencyMs = Math.min(LIMITS.durationMs, Math.ceil(timeout.durationMs * 1.5));
  const run = oneCall(context, { latencyMs });
  // The breaker or a guard may refuse a later attempt, so they are counted in a run.
  const { attempts } = simulate(run).totals[0];
  if (attempts < 2) return null;
  const sluggish = sluggishRun(context, timeout.durationMs);
  const { repeated } = simulate(sluggish).totals[0];
  const usual = time(sluggish.dependencies[0].service.latencyMs);
  const inARun = bilingual(
    ` In a run of ${CALLS_COUNTED} calls that take around ${usual}, it repeats work that it has already done **${countOf(repeated, 'time')}**.`,
    `模拟 ${CALLS_COUNTED} 次耗时在 ${usual} 上下的调用，下游一共重复执行了 **${repeated} 次**。`,
  );
  return {
    id: 'timeoutsRetried',
    title: bilingual('A timed-out call is sent again', '超时的调用会被再发一次'),
    why: bilingual(
      `The service does not stop when the caller does. One call that takes ${time(latencyMs)} has it do the work **${attempts} times**, which a payment or an order cannot bear.${repeated > 0 ? inARun.en : ''}`,
      `调用方超时了，下游并不会停。一次耗时 ${time(latencyMs)} 的调用会让下游执行 **${attempts} 次**，支付、下单这类操作承受不起。${repeated > 0 ? inARun.zh : ''}`,
    ),
    fix: bilingual(
      `Unless the call is safe to repeat, as with an idempotency key, put \`${simpleName(exception)}\` on the retry's \`ignoreExceptions\`.`,
      `除非调用是幂等的（比如带幂等键），否则把 \`${simpleName(exception)}\` 加进重试的 \`ignoreExceptions\`。`,
    ),
    fixes: [
      { guards: { retry: { ...retry, ignoreExceptions: [...retry.ignoreExceptions, exception] } } },
    ],
    trouble: repeated > 0 ? undefined : { mode: 'slow', latencyMs },
    demonstrate() {
      if (repeated > 0) return runs.showAt(sluggish, settledAt(sluggish));
      let results = 0;
      return runs.showFirst(run, ({ kind }) => kind === 'result' && (results += 1) === attempts);
    },
  };
}

export function notRetried(context: TrapContext): Finding | null {
  const {
    guards: { retry },
    service: { outage },
  } = context.dependency;
  if (attemptsOn(context, outage) > 1) return null;
  const usual = defaultsOf(GUARD_SETTINGS.retry);
  const run = oneCall(context, { errorPercent: 100, faults: [{ ...outage, weight: 1 }] });
  const common = {
    needsSymptom: true,
    trouble: SOME_ERRORS,
    demonstrate: () => runs.showFirst(run, ({ kind }) => kind === 'result'),
  };
  if (!retry || retry.maxAttempts === 1) {
    return {
      ...common,
      id: 'retryMissing',
      title: bilingual('No retry is attached to it', '它没有配上重试'),
      why: bilingual(
        'A breaker never retries by itself, so each call here gets one attempt.',
        '熔断器自己不会重试，所以这里每次调用只尝试一次。',
      ),
      fix: bilingual(
        `Put a retry of ${usual.maxAttempts} attempts around it.`,
        `在它外层加上重试，共尝试 ${usual.maxAttempts} 次。`,
      ),
      fixes: [{ guards: { retry: { ...(retry ?? usual), maxAttempts: usual.maxAttempts } } }],
    };
  }
  const name = `\`${simpleName(outage.exception ?? '')}\``;
  return {
    ...common,
    id: 'outageNotRetried',
    title: bilingual('The retry passes over this error', '这种异常不在重试范围内'),
    why: bilingual(
      `${name} is off \`retryExceptions\`, or on the retry's \`ignoreExceptions\`.`,
      `${name} 不在 \`retryExceptions\` 里，或者在重试的 \`ignoreExceptions\` 里。`,
    ),
    fix: bilingual(
      'Let the lists cover it. Empty lists retry every error.',
      '调整列表，把它包含进来。列表为空时，所有异常都会重试。',
    ),
    fixes: [{ guards: { retry: { ...retry, retryExceptions: [], ignoreExceptions: [] } } }],
  };
}

/** A config does not show where the fallback is, so this supposes the place that hides errors. */
export function fallbackHidesRetry(context: TrapContext): Finding | null {
  const { guards, service } = context.dependency;
  if (retriesInside(guards) || attemptsOn(context, service.outage) === 1) return null;
  const failing = oneCall(context, {
    errorPercent: 100,
    faults: [{ ...service.outage, weight: 1 }],
  });
  const supposes = { guards: { fallback: { kind: 'empty', onBreaker: true } } } as const;
  const run = withGuards(failing, 0, supposes.guards);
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
    supposes,
    trouble: SOME_ERRORS,
    demonstrate: () => runs.showFirst(run, ({ kind }) => kind === 'fallback'),
  };
}
