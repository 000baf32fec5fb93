/** Findings on traffic, which a config does not give. They say how much it takes. */
import { countOf, formatDuration as time, formatNumber as number } from '../../i18n/format';
import { bilingual, type Bilingual } from '../../i18n/text';
import { adviseOn } from '../traps/advice';
import { failuresToOpen, guardRate, type TrapContext } from '../traps/context';
import { changing } from '../traps/fix';
import { SOUND_MINIMUM } from '../traps/opens-wrongly';
import * as runs from '../traps/runs';
import type { Advice, Trap } from '../traps/trap';
import type { Finding } from './finding';

/** The traps of the same breaker, in this steady traffic. */
export type TrapsAt = (perSecond: number) => Trap[];

const THIN_PER_SECOND = 5;

function adviceAt(trapsAt: TrapsAt, perSecond: number, code: string): Advice | undefined {
  const trap = trapsAt(perSecond).find((each) => each.code === code);
  return trap && adviseOn(trap);
}

/** The real traffic is unknown, so the fixed config may get this finding again, with a lower rate. */
function withItsTraffic({ fix }: Advice, perSecond: number): Bilingual<string> {
  const rate = number(perSecond, 3);
  return bilingual(
    `${fix.en} The fix shown is sized for ${rate} / s, which may not be your traffic.`,
    `${fix.zh}这里的修改按每秒 ${rate} 次调用估算，未必符合你的流量。`,
  );
}

export function needsTraffic(context: TrapContext, trapsAt: TrapsAt): Finding | null {
  const { windowMs, minimumCalls, profile } = context;
  if (!windowMs) return null;
  const isCount = profile.failures !== null && context.failurePercent === undefined;
  const errors = isCount ? failuresToOpen(context, 0) : 0;
  const results = Math.max(minimumCalls, errors);
  const attempts = runs.attemptsInOutage(context);
  const needed = (results * 1000) / (windowMs * attempts);
  const thin = Math.max(
    runs.MIN_RATE,
    Math.min(THIN_PER_SECOND, Number((needed / 3).toPrecision(1))),
  );
  const advice = adviceAt(
    trapsAt,
    thin,
    errors > minimumCalls ? 'countOutOfReach' : 'minimumUnreachable',
  );
  if (!advice) return null;

  const shown = needed < 10 ? Math.floor(needed * 1000) / 1000 : Math.floor(needed);
  const rate = number(shown, 3);
  const isExact = shown === needed;
  const isErrors = errors > minimumCalls;
  return {
    ...advice,
    id: 'needsTraffic',
    needsSymptom: needed < 1,
    title: bilingual(
      `It needs ${isExact ? 'at least' : 'over'} ${rate} ${shown === 1 ? 'call' : 'calls'} a second on each instance`,
      `每个实例每秒${isExact ? '至少要有' : '要超过'} ${rate} 次调用才会熔断`,
    ),
    why: bilingual(
      `It opens only with **${countOf(results, isErrors ? 'error' : 'result')}** within ${time(windowMs)}${attempts > 1 ? `, and a failing call gives ${attempts}` : ''}. With less traffic it stays CLOSED through an outage, unless calls happen to bunch up.`,
      `${time(windowMs)} 内要有 **${results}** 个${isErrors ? '异常' : '结果'}才会熔断${attempts > 1 ? `，一次失败的调用算 ${attempts} 个` : ''}。流量不够时，除非调用碰巧扎堆，否则下游宕机它也保持 CLOSED。`,
    ),
    fix: withItsTraffic(advice, thin),
  };
}

/** What people meet when they try a breaker by hand. */
export function needsCalls(context: TrapContext): Finding | null {
  const { windowCalls, minimumCalls: minimum } = context;
  const outage = runs.visibleOutage(context, 0);
  const attempts = runs.attemptsInOutage(context);
  if (!windowCalls || !outage || minimum <= 2 * SOUND_MINIMUM || attempts > SOUND_MINIMUM)
    return null;
  return {
    id: 'needsCalls',
    needsSymptom: true,
    title: bilingual(
      `It waits for ${minimum} results on each instance`,
      `每个实例要攒够 ${minimum} 个结果`,
    ),
    why: bilingual(
      'Until then it stays CLOSED even if every call fails, so a test by hand seldom opens it.',
      '在那之前，即使全部失败它也保持 CLOSED，所以手工测试很难触发熔断。',
    ),
    fix: bilingual(
      `Lower the minimum number of calls, for example to ${SOUND_MINIMUM}.`,
      `调小最小调用数，例如 ${SOUND_MINIMUM}。`,
    ),
    fixes: [changing(context, { minimum: SOUND_MINIMUM })],
    demonstrate() {
      let results = 0;
      const run = runs.healthyRun(context, runs.unrefusedRate(context), outage);
      return runs.showFirst(run, ({ kind }) => kind === 'result' && (results += 1) === minimum - 1);
    },
  };
}

export function refusalsCount(context: TrapContext, trapsAt: TrapsAt): Finding | null {
  const { guards, service } = context.dependency;
  const { guard, perSecond } = guardRate(guards, service.latencyMs);
  const rate = Math.max(runs.MIN_RATE, Math.min(runs.MAX_RATE, perSecond));
  const advice = Number.isFinite(perSecond) && adviceAt(trapsAt, rate, 'refusalsCount');
  if (!advice) return null;
  const isBulkhead = guard === 'bulkhead';
  return {
    ...advice,
    id: 'refusalsCount',
    needsSymptom: true,
    why: bilingual(
      `The ${isBulkhead ? 'bulkhead' : 'rate limiter'} sits inside the breaker, so its rejections are {failure:failures}. A surge that overfills it cuts off a healthy service.`,
      `${isBulkhead ? '舱壁' : '限流器'}在熔断器里层，它的拒绝会被算作{failure:失败}。突发流量超过它的容量时，健康的下游也会被熔断。`,
    ),
    fix: bilingual(
      'Size your guards for five times your usual traffic.',
      '按平时流量的五倍设置各项防护的容量。',
    ),
  };
}
