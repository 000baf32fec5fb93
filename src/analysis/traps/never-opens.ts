/** Advice on traps in which an outage comes and the breaker opens late, or not at all. */
import { rulesOf } from '../../breaker/libraries';
import { formatDuration as time, formatNumber as number } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';
import { LIMITS } from '../../scenario/limits';
import type { Scenario } from '../../scenario/scenario';
import { limiterNesting } from '../../sim/guards/timeout';
import { failuresToOpen, type TrapContext } from './context';
import { changing } from './fix';
import { SOUND_MINIMUM } from './opens-wrongly';
import * as runs from './runs';
import type { Advisers, Demonstration } from './trap';

const SEEDS_TRIED = 30;
const SOUND_LAG_S = 30;

/** Long enough for everything in the window to be replaced. */
function turnoverMs(context: TrapContext, perSecond: number): number {
  const calls = context.windowCalls ?? context.minimumCalls;
  return Math.ceil(context.windowMs ?? (calls * 1000) / perSecond);
}

/** A time by which an outage has filled the window twice over. */
export function deepInOutage(context: TrapContext, perSecond = runs.ampleRate(context)): number {
  const { service, guards } = context.dependency;
  const answerMs = guards.timeout?.durationMs ?? service.latencyMs;
  return runs.LEAD_IN_MS + answerMs + 2 * turnoverMs(context, perSecond);
}

function showResultFrom(scenario: Scenario, fromMs: number): Demonstration | null {
  return runs.showFirst(scenario, (entry) => entry.kind === 'result' && entry.t >= fromMs);
}

/** A result so far into an outage that the breaker should have opened by then. */
export function showOutage(
  context: TrapContext,
  outage = setService(runs.LEAD_IN_MS, 'down'),
): Demonstration | null {
  const perSecond = runs.unrefusedRate(context);
  const scenario = runs.healthyRun(context, perSecond, outage);
  return showResultFrom(scenario, deepInOutage(context, perSecond));
}

export const neverOpens = {
  forcedClosed(trap, key) {
    const { title } = rulesOf(trap.spec.library);
    return {
      title: bilingual('It is forced closed', '被强制放行'),
      why: bilingual(
        `${title} still counts failures and may report OPEN, but it lets every call through.`,
        `${title} 仍在统计失败，也可能显示 OPEN，但所有调用照样放行。`,
      ),
      fix: bilingual(`Remove ${key('forceClosed')}.`, `去掉 ${key('forceClosed')}。`),
      fixes: [changing(trap, { forceClosed: false })],
      demonstrate: () => showOutage(trap),
    };
  },

  ratioUnexceedable(trap, key) {
    const { title } = rulesOf(trap.spec.library);
    const ratio = key('threshold');
    return {
      title: bilingual('The ratio cannot be exceeded', '比例阈值永远超不过'),
      why: bilingual(
        `${title} opens only **above** the threshold, and no error ratio is above 1. It stays CLOSED when every call fails.`,
        `${title} 只在**大于**阈值时熔断，而异常比例不可能大于 1。即使全部失败，它也保持 CLOSED。`,
      ),
      fix: bilingual(`Set ${ratio} below 1.`, `把 ${ratio} 设为小于 1 的值。`),
      fixes: [changing(trap, { threshold: 50 })],
      demonstrate: () => showOutage(trap),
    };
  },

  minimumUnreachable(trap, key) {
    const { outage, windowMs, perSecond, expected, byChance } = trap.facts;
    const minimum = trap.minimumCalls;
    const lower = Math.min(minimum, Math.max(SOUND_MINIMUM, Math.floor(expected / 2)));
    // Twice over, as a library may round its window down to whole buckets.
    const seconds = Math.ceil((2 * lower) / (perSecond * runs.attemptsInOutage(trap)));
    const changes = {
      ...(lower < minimum && { minimum: lower }),
      ...(lower > expected && { window: seconds * 1000 }),
    };
    return {
      title: byChance
        ? bilingual('The minimum is seldom reached', '很难凑够最小调用数')
        : bilingual('The minimum is never reached', '永远凑不够最小调用数'),
      why: bilingual(
        `At ${number(perSecond, 3)} / s, a window of ${time(windowMs)} holds about ${number(expected)} of the **${minimum}** results that a verdict needs. It stays CLOSED through an outage${byChance ? ', unless calls happen to bunch up' : ''}.`,
        `每秒 ${number(perSecond, 3)} 次调用时，${time(windowMs)} 的窗口里只有约 ${number(expected)} 个结果，而判定需要 **${minimum}** 个。${byChance ? '除非调用碰巧扎堆，否则' : ''}下游宕机它也保持 CLOSED。`,
      ),
      fix: bilingual(
        `Lower ${key('minimum')} or lengthen the window, to suit your quietest hour.`,
        `按流量最低的时段调小 ${key('minimum')}，或加长窗口。`,
      ),
      fixes: [changing(trap, changes)],
      demonstrate() {
        const traffic = { ...trap.dependency.traffic, perSecond: Math.min(perSecond, 1000) };
        const run = runs.runWith(trap, { ...runs.flawless(trap, perSecond), traffic }, [outage]);
        // Late enough for the fixed settings to have opened it.
        const fillMs = Math.min(1000 * seconds, LIMITS.durationMs / 2);
        const shownFromMs = Math.max(10_000, deepInOutage(trap), runs.LEAD_IN_MS + fillMs);
        // Random traffic may reach the minimum by luck, so look for a run in which it does not.
        for (let seed = 1; seed <= SEEDS_TRIED; seed += 1) {
          const shown = showResultFrom({ ...run, seed }, shownFromMs);
          if (shown && runs.firstMoment(shown.scenario, runs.isTrip) === null) return shown;
        }
        return null;
      },
    };
  },

  windowLags(trap) {
    const { fault, size, perSecond, lagMs } = trap.facts;
    const failures = SOUND_LAG_S * perSecond * runs.attemptsInOutage(trap);
    const window = Math.max(1, Math.floor((size * failures) / failuresToOpen(trap, size)));
    return {
      title: bilingual('The window is slow to notice', '窗口反应太慢'),
      why: bilingual(
        `At ${number(perSecond, 3)} / s, old successes linger in a window of ${size}. A total outage needs about **${time(lagMs)}** to open it.`,
        `每秒 ${number(perSecond, 3)} 次调用时，旧的成功记录会在大小为 ${size} 的窗口里留很久。下游完全宕机也要约 **${time(lagMs)}** 才熔断。`,
      ),
      fix: bilingual(
        'Use a smaller window for traffic this thin.',
        '流量这么低时，应使用更小的窗口。',
      ),
      fixes: [changing(trap, { window, minimum: Math.min(window, trap.minimumCalls) })],
      demonstrate() {
        const at = Math.min(turnoverMs(trap, perSecond) + runs.LEAD_IN_MS, LIMITS.durationMs / 2);
        const run = runs.healthyRun(trap, perSecond, runs.failWith(at, fault));
        return runs.showAt(run, runs.firstMoment(run, runs.isTrip) ?? run.durationMs);
      },
    };
  },

  slowAboveTimeout(trap, key) {
    const { slowMs, profile, dependency } = trap;
    const { timeoutMs } = trap.facts;
    return {
      title: bilingual('The timeout comes before “slow”', '还没算慢就先超时了'),
      why: bilingual(
        `A call is {slow:slow} above ${time(slowMs)}, but it times out at ${time(timeoutMs)}. ${profile.failures ? 'A service that crawls just under the timeout goes unnoticed.' : 'This rule counts nothing else, so it never opens.'}`,
        `超过 ${time(slowMs)} 才算{slow:慢调用}，但调用在 ${time(timeoutMs)} 时就超时了。${profile.failures ? '下游贴着超时线变慢时，熔断器毫无察觉。' : '这条规则不统计别的，所以永远不会熔断。'}`,
      ),
      fix: bilingual(
        `Set ${key('slowMs')} below the timeout.`,
        `把 ${key('slowMs')} 设得比超时时间短。`,
      ),
      fixes: [changing(trap, { slowMs: Math.floor(timeoutMs * 0.8) })],
      demonstrate() {
        // A breaker that counts failures sees the timeouts, so its calls must just avoid them.
        const latencyMs = profile.failures
          ? Math.max(1, Math.floor(timeoutMs * 0.95))
          : Math.min(LIMITS.durationMs, Math.ceil(slowMs) + 1000);
        const keepsSlot = limiterNesting(dependency.guards.timeout) === 'aroundBulkhead';
        const slotMs = keepsSlot ? latencyMs : Math.min(latencyMs, timeoutMs);
        const perSecond = runs.unrefusedRate(trap, slotMs);
        const slowdown = setService(runs.LEAD_IN_MS, 'slow', { latencyMs });
        const fromMs = runs.LEAD_IN_MS + timeoutMs + turnoverMs(trap, perSecond);
        return showResultFrom(runs.healthyRun(trap, perSecond, slowdown), fromMs);
      },
    };
  },
} satisfies Partial<Advisers>;
