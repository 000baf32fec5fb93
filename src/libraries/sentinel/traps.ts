import {
  countsAFraction,
  failuresToOpen,
  rateOf,
  type TrapContext,
} from '../../analysis/traps/context';
import * as runs from '../../analysis/traps/runs';
import type { Advice, LibraryTraps } from '../../analysis/traps/trap';
import { ERROR_RATIO } from '../../breaker/sentinel/settings';
import { DAY_MS } from '../../breaker/setting';
import { formatDuration as time, formatNumber as number } from '../../i18n/format';
import { setService } from '../../scenario/draft';
import { LIMITS } from '../../scenario/limits';
import { bilingual } from '../../i18n/text';

function countOutOfReach(context: TrapContext): Advice | null {
  const { windowMs, failurePercent, profile, dependency, neighbours } = context;
  const perSecond = [dependency, ...neighbours].reduce((sum, each) => sum + rateOf(each), 0);
  if (!windowMs || !profile.failures || failurePercent !== undefined || perSecond === 0)
    return null;
  const errors = failuresToOpen(context, 0);
  const attempts = runs.attemptsInOutage(context);
  const calls = (perSecond * windowMs) / 1000;
  const luck = dependency.traffic.kind === 'random' ? 6 * Math.sqrt(calls) : 0;
  if (Math.ceil(calls + luck) * attempts >= errors) return null;

  const statIntervalMs = Math.ceil((2 * errors) / (perSecond * attempts)) * 1000;
  const asRatio = { settings: { grade: ERROR_RATIO, count: 0.5 } };
  return {
    title: bilingual('The error count is out of reach', '异常数永远达不到'),
    why: bilingual(
      `It takes **${errors}** errors within ${time(windowMs)}, which cannot happen at ${number(perSecond, 3)} / s. Errors are counted over \`statIntervalMs\`; \`timeWindow\` is the time spent OPEN.`,
      `${time(windowMs)} 内要有 **${errors}** 个异常才会熔断，每秒 ${number(perSecond, 3)} 次调用不可能达到。统计时长是 \`statIntervalMs\`，\`timeWindow\` 是保持 OPEN 的时长。`,
    ),
    fix: bilingual(
      'Count errors over a longer time, or judge their ratio.',
      '加长统计时长，或改用异常比例。',
    ),
    fixes: statIntervalMs <= DAY_MS ? [{ settings: { statIntervalMs } }, asRatio] : [asRatio],
    demonstrate() {
      const outage = setService(runs.LEAD_IN_MS, 'down');
      const run = runs.healthyRun(context, Math.min(runs.MAX_RATE, perSecond), outage);
      // Late enough for the fixed settings to have opened it.
      const fillMs = Math.min(statIntervalMs, LIMITS.durationMs / 2);
      const fromMs = Math.max(10_000, runs.LEAD_IN_MS + Math.max(4 * windowMs, fillMs));
      return runs.showFirst(run, ({ kind, t }) => kind === 'result' && t >= fromMs);
    },
  };
}

function ratioAsCount(context: TrapContext): Advice | null {
  if (!countsAFraction(context)) return null;
  const count = context.profile.failures?.limit.written;
  return {
    title: bilingual('A ratio is read as a count', '比例被当成了异常数'),
    why: bilingual(
      `\`grade\` 2 counts errors, and one error is more than ${count}. Once the minimum is reached, any error opens it.`,
      `\`grade\` 为 2 时统计的是异常数，1 个异常就已经大于 ${count}。只要够了最小调用数，任何一次异常都会熔断。`,
    ),
    fix: bilingual('Use the grade that judges the ratio.', '改用异常比例策略。'),
    fixes: [{ settings: { grade: ERROR_RATIO, count } }],
    demonstrate() {
      const run = runs.healthyRun(
        context,
        runs.ampleRate(context),
        setService(runs.LEAD_IN_MS, 'healthy', { errorPercent: Math.min(10, Number(count) * 25) }),
      );
      return runs.showFirst(run, runs.isTrip);
    },
  };
}

export const traps: LibraryTraps = {
  own: [
    { code: 'countOutOfReach', before: 'minimumUnreachable', advise: countOutOfReach },
    { code: 'ratioAsCount', before: 'hairTrigger', advise: ratioAsCount },
  ],
  businessError: {
    fix: bilingual(
      'Keep it from being traced, with `exceptionsToIgnore`.',
      '用 `exceptionsToIgnore` 把它排除在统计之外。',
    ),
  },
  countErrors: { grade: ERROR_RATIO, count: 0.5 },
};
