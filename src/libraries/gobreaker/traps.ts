import { failuresToOpen, rateOf, type TrapContext } from '../../analysis/traps/context';
import { showOutage } from '../../analysis/traps/never-opens';
import * as runs from '../../analysis/traps/runs';
import type { Advice, LibraryTraps } from '../../analysis/traps/trap';
import { formatDuration as time, formatNumber as number } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';

const LONG_LAG_MS = 60_000;
const SEEDS_TRIED = 30;
const HOUR_MS = 3_600_000;

function streakCutShort(context: TrapContext): Advice | null {
  const { windowMs, dependency, neighbours } = context;
  const perSecond = rateOf(dependency);
  if (!context.isStreak || !windowMs || perSecond === 0 || neighbours.length > 0) return null;
  const needed = failuresToOpen(context, 0);
  const most = (Math.floor((perSecond * windowMs) / 1000) + 1) * runs.attemptsInOutage(context);
  if (most >= needed) return null;
  return {
    title: bilingual('The streak is cleared too soon', '连续失败还没攒够就被清零'),
    why: bilingual(
      `It opens on **${needed}** failures in a row, but at ${number(perSecond, 3)} / s a period of ${time(windowMs)} holds about ${most} at most. It stays CLOSED through an outage.`,
      `连续失败 **${needed}** 次才熔断，但每秒 ${number(perSecond, 3)} 次调用时，${time(windowMs)} 的统计周期里最多只有约 ${most} 次。下游宕机它也保持 CLOSED。`,
    ),
    fix: bilingual(
      'A streak needs no period, since one success already clears it.',
      '按连续失败熔断时不需要统计周期：一次成功就会清零。',
    ),
    fixes: [{ settings: { intervalMs: 0 } }],
    demonstrate: () => showOutage(context),
  };
}

function neverForgets(context: TrapContext): Advice | null {
  const { windowMs, failurePercent = 0 } = context;
  const outage = runs.visibleOutage(context, LONG_LAG_MS);
  if (windowMs !== undefined || failurePercent === 0 || !outage) return null;
  const lag = failurePercent / (100 - failurePercent) / runs.attemptsInOutage(context);
  const needed = time(HOUR_MS * lag);
  const periodS = Math.ceil((2 * context.minimumCalls) / (rateOf(context.dependency) || 1));
  return {
    title: bilingual('Old successes never leave', '过去的成功永远不过期'),
    why: bilingual(
      `With no \`Interval\`, the ratio covers every call since the breaker last closed. After one healthy hour, a total outage ${lag === Infinity ? '**never** opens it' : `needs about **${needed}** to open it`}.`,
      `没有设置 \`Interval\` 时，比例按上次恢复以来的全部调用计算。健康运行一小时后，下游完全宕机${lag === Infinity ? '也**永远不会**熔断' : `也要约 **${needed}** 才熔断`}。`,
    ),
    fix: bilingual('Give it a counting period.', '设置统计周期。'),
    fixes: [{ settings: { intervalMs: Math.max(10, periodS) * 1000 } }],
    demonstrate() {
      const fromMs = LONG_LAG_MS * (1 + Math.min(1, lag / 2));
      const run = runs.healthyRun(context, runs.unrefusedRate(context), outage);
      return runs.showAt(run, Math.floor(fromMs));
    },
  };
}

function blindToHalfDead(context: TrapContext): Advice | null {
  const perSecond = rateOf(context.dependency);
  const fault = runs.countedFault(context);
  if (!context.isStreak || perSecond === 0 || !fault || !runs.canOpen(context)) return null;
  const needed = failuresToOpen(context, 0);
  // The mean number of tosses until a fair coin gives this many heads in a row.
  const calls = 2 ** (needed + 1) - 2;
  const lagMs = (calls * 1000) / (perSecond * runs.attemptsInOutage(context));
  if (lagMs < LONG_LAG_MS || needed < 4) return null;
  const isBeyondHour = lagMs > HOUR_MS;
  const intervalMs = Math.max(10, Math.ceil(40 / perSecond)) * 1000;
  return {
    title: bilingual('A half-dead service goes unnoticed', '下游半死不活时很难发现'),
    why: bilingual(
      `One {success:success} ends the streak. If half of the calls fail, ${needed} in a row take **${isBeyondHour ? 'over an hour' : `${time(lagMs)} or more`}** on average at ${number(perSecond, 3)} / s.`,
      `一次{success:成功}就会打断连续失败。每秒 ${number(perSecond, 3)} 次调用、一半失败时，平均要等 **${isBeyondHour ? '一小时' : time(lagMs)}以上**才会连续失败 ${needed} 次。`,
    ),
    fix: bilingual('Judge a ratio over a period instead.', '改为按一段时间内的失败比例判断。'),
    fixes: [{ settings: { readyToTrip: 'ratio', failureRatio: 0.4, minRequests: 20, intervalMs } }],
    demonstrate() {
      const faults = [{ ...fault, weight: 1 }];
      const brownout = setService(runs.LEAD_IN_MS, 'flaky', { errorPercent: 50, faults });
      const run = runs.healthyRun(context, runs.unrefusedRate(context), brownout);
      for (let seed = 1; seed <= SEEDS_TRIED; seed += 1) {
        const shown = runs.showAt({ ...run, seed }, LONG_LAG_MS / 2);
        if (shown && runs.firstMoment(shown.scenario, runs.isTrip) === null) return shown;
      }
      return null;
    },
  };
}

export const traps: LibraryTraps = {
  own: [
    { code: 'streakCutShort', before: 'minimumUnreachable', advise: streakCutShort },
    { code: 'neverForgets', before: 'minimumUnreachable', advise: neverForgets },
    { code: 'blindToHalfDead', before: 'windowLags', advise: blindToHalfDead },
  ],
  businessError: {
    fix: bilingual('Have `IsSuccessful` return true for it.', '让 `IsSuccessful` 对它返回 true。'),
  },
};
