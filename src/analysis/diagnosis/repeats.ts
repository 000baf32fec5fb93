/** The finding on a retry that sends a timed-out call again. */
import { simpleName, type Fault } from '../../breaker/exceptions';
import { countOf, formatDuration as time } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { send } from '../../scenario/draft';
import { LIMITS } from '../../scenario/limits';
import type { Scenario } from '../../scenario/scenario';
import { timeoutFault } from '../../sim/guards/timeout';
import { simulate } from '../../sim/simulate';
import { attemptsOn, type TrapContext } from '../traps/context';
import * as runs from '../traps/runs';
import type { Finding } from './finding';
import { oneCall } from './one-call';

const CALLS_COUNTED = 100;

function fixText({ exception, cause }: Fault & { exception: string }): Finding['fix'] {
  const name = `\`${simpleName(exception)}\``;
  const asWrapped = cause
    ? bilingual(
        ' Your client wraps a timeout in that class, and every other I/O error too, so those are then not retried either. A `retryExceptionPredicate` can tell them apart by their cause.',
        '你的客户端把超时包装成这个类，其他 I/O 异常也一样，因此它们同样不再重试。想区分的话，用 `retryExceptionPredicate` 判断 cause。',
      )
    : bilingual('', '');
  return bilingual(
    `Unless the call is safe to repeat, as with an idempotency key, put ${name} on the retry's \`ignoreExceptions\`.${asWrapped.en}`,
    `除非调用是幂等的（比如带幂等键），否则把 ${name} 加进重试的 \`ignoreExceptions\`。${asWrapped.zh}`,
  );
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
  const fault = timeoutFault(context.dependency);
  if (!timeout || !retry || attemptsOn(context, fault) === 1) return null;
  const ignoreExceptions = [...retry.ignoreExceptions, fault.exception];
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
  const more = repeated > 0 ? inARun : bilingual('', '');
  return {
    id: 'timeoutsRetried',
    title: bilingual('A timed-out call is sent again', '超时的调用会被再发一次'),
    why: bilingual(
      `The service does not stop when the caller does. One call that takes ${time(latencyMs)} has it do the work **${attempts} times**, which a payment or an order cannot bear.${more.en}`,
      `调用方超时了，下游并不会停。一次耗时 ${time(latencyMs)} 的调用会让下游执行 **${attempts} 次**，支付、下单这类操作承受不起。${more.zh}`,
    ),
    fix: fixText(fault),
    fixes: [{ guards: { retry: { ...retry, ignoreExceptions } } }],
    trouble: repeated > 0 ? undefined : { mode: 'slow', latencyMs },
    demonstrate() {
      if (repeated > 0) return runs.showAt(sluggish, settledAt(sluggish));
      let results = 0;
      return runs.showFirst(run, ({ kind }) => kind === 'result' && (results += 1) === attempts);
    },
  };
}
