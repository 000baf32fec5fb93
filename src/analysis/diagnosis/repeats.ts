/** The finding on a retry that sends a timed-out call again. */
import { RESOURCE_ACCESS, simpleName } from '../../breaker/exceptions';
import type { ImportedBreaker } from '../../config/imported';
import { countOf, formatDuration as time } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { send } from '../../scenario/draft';
import { LIMITS } from '../../scenario/limits';
import type { Scenario } from '../../scenario/scenario';
import { TIMEOUT_FAULTS } from '../../sim/guards/timeout';
import { simulate } from '../../sim/simulate';
import { attemptsOn, type TrapContext } from '../traps/context';
import * as runs from '../traps/runs';
import { CLIENT_WRAPPERS, FEIGN_WRAPPER } from '../traps/what-counts';
import type { Finding } from './finding';
import { oneCall } from './one-call';

const CALLS_COUNTED = 100;

/** What the HTTP client throws in place of its read timeout, as far as the file shows. */
function wrapperOf({ guards: { timeout, retry }, origins }: ImportedBreaker): string | undefined {
  if (timeout?.kind !== 'readTimeout') return undefined;
  const key = origins['timeout.durationMs']?.block ?? '';
  if (/feign\./.test(key)) return FEIGN_WRAPPER;
  if (/^spring\.http\.client\./.test(key)) return RESOURCE_ACCESS;
  return retry?.retryExceptions.find((name) => CLIENT_WRAPPERS.includes(name));
}

/** A run throws the bare timeout, so a retry that lists its wrapper is taken to list it too. */
function seeingThrough(context: TrapContext, wrapper: string, exception: string): TrapContext {
  const { dependency } = context;
  const { retry } = dependency.guards;
  if (!retry?.retryExceptions.includes(wrapper)) return context;
  const retryExceptions = [...new Set([...retry.retryExceptions, exception])];
  const guards = { ...dependency.guards, retry: { ...retry, retryExceptions } };
  return { ...context, dependency: { ...dependency, guards } };
}

function fixText(exception: string, wrapper: string | undefined): Finding['fix'] {
  const [own, wrapped] = [exception, wrapper ?? ''].map((name) => `\`${simpleName(name)}\``);
  const more = wrapper
    ? bilingual(
        ` Your client wraps it in ${wrapped}, so list that too. As it wraps every I/O error, those are then not retried either; a \`retryExceptionPredicate\` can tell them apart by their cause.`,
        `你的客户端会把它包装成 ${wrapped}，所以这个类也要列上。其他 I/O 异常也是这样包装的，因此同样不再重试；想区分的话，用 \`retryExceptionPredicate\` 判断 cause。`,
      )
    : bilingual('', '');
  return bilingual(
    `Unless the call is safe to repeat, as with an idempotency key, put ${own} on the retry's \`ignoreExceptions\`.${more.en}`,
    `除非调用是幂等的（比如带幂等键），否则把 ${own} 加进重试的 \`ignoreExceptions\`。${more.zh}`,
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

export function timeoutsRetried(written: TrapContext, breaker: ImportedBreaker): Finding | null {
  const { timeout } = written.dependency.guards;
  if (!timeout) return null;
  const { exception } = TIMEOUT_FAULTS[timeout.kind];
  const wrapper = wrapperOf(breaker);
  const context = wrapper ? seeingThrough(written, wrapper, exception) : written;
  const { retry } = context.dependency.guards;
  if (!retry || attemptsOn(context, { exception }) === 1) return null;
  if (wrapper && retry.ignoreExceptions.includes(wrapper)) return null;
  const ignoreExceptions = [...retry.ignoreExceptions, exception, ...(wrapper ? [wrapper] : [])];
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
    fix: fixText(exception, wrapper),
    fixes: [{ guards: { retry: { ...retry, ignoreExceptions } } }],
    supposes: { guards: { retry } },
    trouble: repeated > 0 ? undefined : { mode: 'slow', latencyMs },
    demonstrate() {
      if (repeated > 0) return runs.showAt(sluggish, settledAt(sluggish));
      let results = 0;
      return runs.showFirst(run, ({ kind }) => kind === 'result' && (results += 1) === attempts);
    },
  };
}
