/** Advice on calls that hang, and on traps that wait until the breaker has opened. */
import { rulesOf } from '../../breaker/libraries';
import { DAY_MS, defaultsOf } from '../../breaker/setting';
import { formatDuration as time } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';
import { withAction } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { LIMITS } from '../../scenario/limits';
import type { Scenario, ServiceMode } from '../../scenario/scenario';
import type { TrapContext } from './context';
import { ampleMs, changing, withFix, type Fix } from './fix';
import { deepInOutage } from './never-opens';
import * as runs from './runs';
import type { Advisers, Demonstration } from './trap';

/** Changes the service just after the first entry that matches. */
export function thenSet(
  run: Scenario | null,
  matches: runs.Matcher,
  mode: ServiceMode,
): Scenario | null {
  const at = run && runs.firstMoment(run, matches);
  if (!run || at === null || at >= LIMITS.durationMs) return null;
  return withAction(run, setService(at + 1, mode));
}

const lacksPermit: runs.Matcher = (entry) =>
  entry.kind === 'admission' && entry.admission?.rule === 'noPermit';

function addingTimeout(context: TrapContext): Fix[] {
  const timeout = { ...defaultsOf(GUARD_SETTINGS.timeout), durationMs: ampleMs(context) };
  return [{ guards: { timeout: { ...timeout, kind: 'readTimeout' } } }, { guards: { timeout } }];
}

export const recovery = {
  hangsUnseen: (trap) => ({
    title: bilingual('Hung calls are never counted', '卡住的调用不会被统计'),
    why: bilingual(
      `A breaker counts calls when they end. With no timeout, hung calls pile up while it ${trap.profile.wait ? 'stays CLOSED' : 'lets more through'}.`,
      `熔断器只统计已经结束的调用。没有超时，卡住的调用越积越多，它却一直${trap.profile.wait ? '是 CLOSED' : '放行'}。`,
    ),
    fix: bilingual(
      'Set a read timeout in the HTTP client. A time limiter gets them counted too, but leaves their threads stuck.',
      '给 HTTP 客户端设置读超时。在调用外层限时也能让它们被统计到，但线程仍然卡着。',
    ),
    fixes: addingTimeout(trap),
    demonstrate() {
      const hang = setService(runs.LEAD_IN_MS, 'hanging');
      const run = runs.healthyRun(trap, runs.unrefusedRate(trap), hang);
      const fromMs = Math.max(10_000, deepInOutage(trap));
      return runs.showFirst(run, (entry) => entry.kind === 'admission' && entry.t >= fromMs);
    },
  }),

  probesHang(trap, key) {
    const { title } = rulesOf(trap.spec.library);
    const waitMs = trap.profile.wait?.ms.value ?? 0;
    const hasSetting = trap.profile.probes?.deadlineMs;
    const fixes = [
      ...addingTimeout(trap),
      ...(hasSetting ? [changing(trap, { deadline: waitMs })] : []),
    ];
    return {
      title: bilingual('Probes can hang for ever', '探测请求可能永远卡住'),
      why: bilingual(
        'A {probe:probe} that never answers keeps its permit. The breaker stays HALF_OPEN and rejects everything, even after the service recovers.',
        '一直不返回的{probe:探测请求}会占着名额。即使下游已经恢复，熔断器也停在 HALF_OPEN，拒绝所有调用。',
      ),
      fix: hasSetting
        ? bilingual(
            `Add a timeout, or set ${key('deadline')}.`,
            `加上超时，或设置 ${key('deadline')}。`,
          )
        : bilingual(
            `Add a timeout. ${title} has no deadline for its probe.`,
            `加上超时。${title} 的探测请求没有期限。`,
          ),
      fixes,
      demonstrate() {
        const hanging = thenSet(runs.outageRun(trap), runs.isTrip, 'hanging');
        const run = thenSet(hanging, lacksPermit, 'healthy');
        if (!run) return null;
        const stuckAfter = (ms: number): Demonstration | null => {
          const fromMs = ms + Math.max(5000, Math.min(waitMs, 60_000));
          return runs.showFirst(run, (entry) => lacksPermit(entry) && entry.t >= fromMs);
        };
        // The same run shows the fix, which has to sit out another wait before it can close.
        const closedAt = runs.firstMoment(withFix(run, 0, fixes[0]), runs.isClosing);
        return (closedAt !== null && stuckAfter(closedAt)) || stuckAfter(run.actions[2].at);
      },
    };
  },

  probesCutShort(trap, key) {
    const { permits, needed } = trap.facts;
    return {
      title: bilingual('Not every probe is heard', '探测结果没收齐就下结论'),
      why: bilingual(
        `There are ${permits} {probe:probes}, but the minimum applies to them too: the first **${needed}** to answer decide.`,
        `{probe:探测请求}有 ${permits} 个，但最小调用数对它们同样生效：最先返回的 **${needed}** 个就决定了结果。`,
      ),
      fix: bilingual(
        `Keep the permits at or below ${key('minimum')}.`,
        `让探测名额不超过 ${key('minimum')}。`,
      ),
      fixes: [changing(trap, { permits: needed })],
      demonstrate() {
        const run = thenSet(runs.outageRun(trap), runs.isTrip, 'healthy');
        return run && runs.showFirst(run, ({ move }) => move?.edge.startsWith('probes') ?? false);
      },
    };
  },

  backoffUncapped(trap, key) {
    const { nth, firstMs, waitMs } = trap.facts;
    return {
      title: bilingual('The wait grows without limit', '冷却时间无限增长'),
      why: bilingual(
        `After ${nth} openings in a row the wait is **${time(waitMs)}**, and a recovered service is rejected all that time.`,
        `连续熔断 ${nth} 次后，冷却时间长达 **${time(waitMs)}**。这段时间里，下游恢复了也照样被拒绝。`,
      ),
      fix: bilingual(`Set ${key('longestWait')}.`, `设置 ${key('longestWait')}。`),
      fixes: [changing(trap, { longestWait: Math.min(DAY_MS, 4 * firstMs) })],
      demonstrate() {
        let openings = 0;
        const isLast: runs.Matcher = ({ move }) => move?.to === 'OPEN' && (openings += 1) === nth;
        const run = thenSet(runs.outageRun(trap), isLast, 'healthy');
        return run && runs.showAt(run, Math.min(LIMITS.durationMs, run.actions[1].at + waitMs - 2));
      },
    };
  },
} satisfies Partial<Advisers>;
