/** Advice on traps in which the breaker opens although the service is well, or too soon. */
import { REQUEST_NOT_PERMITTED } from '../../breaker/exceptions';
import { rulesOf } from '../../breaker/libraries';
import { MAX_WINDOW_SIZE, type NumberSetting } from '../../breaker/setting';
import { countOf, formatPercent, roughly } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { send } from '../../scenario/draft';
import { withAction } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import type { Action, Dependency } from '../../scenario/scenario';
import { isolated } from '../isolate';
import type { RoleValues } from '../roles';
import { shareSlowerThan, tripsWhileHealthy } from './chance';
import { contextOf, failuresToOpen, rateOf, type TrapContext } from './context';
import { ampleMs, changing, ignoring, withFix, type Fix } from './fix';
import { LIKELY_SURGE, opensWithoutFailures } from './rules';
import * as runs from './runs';
import type { Advisers, Demonstration } from './trap';

/** Below this, a fix for one trap would lead into "one failed call opens it". */
export const SOUND_MINIMUM = 10;
/** The share of normal calls from which being slow, or timing out, is worth a word. */
const NOTABLE_SHARE = 0.001;

/** Tries ever larger changes, since the odds of a trip cannot be solved for the settings. */
function bearingNormalTraffic(context: TrapContext, isSlow: boolean, timesOut: boolean): Fix {
  const { scenario, index, dependency, windowCalls, windowMs = 0, failurePercent } = context;
  const { timeout } = dependency.guards;
  const durationMs = ampleMs(context);
  const fixWith = (values: RoleValues): Fix => ({
    ...changing(context, { ...values, ...(isSlow && { slowMs: durationMs }) }),
    ...(timesOut && timeout && { guards: { timeout: { ...timeout, durationMs } } }),
  });
  const windows = [2, 5, 10, 50].map((factor) => ({ window: (windowCalls ?? windowMs) * factor }));
  const calls = Math.ceil((rateOf(dependency) * windowMs) / 1000);
  const counts = [0.5, 0.75, 1].map((share) => Math.ceil(calls * share));
  const streaks = [2, 4, 10].map((factor) => factor * failuresToOpen(context, 0));
  const ofCounts = context.isStreak ? streaks : counts;
  const limits = failurePercent === undefined ? ofCounts : [50, 75, 90];
  const thresholds = limits.map((threshold) => ({ threshold }));
  const both = thresholds.flatMap((limit) => windows.map((window) => ({ ...window, ...limit })));

  // `dependency` already has the traffic that its breaker sees.
  const alone = { ...scenario, fleet: undefined, chain: undefined };
  const fix = [{}, ...windows, ...thresholds, ...both].map(fixWith).find((each) => {
    const fixed = contextOf(withFix(alone, index, each), index, dependency.traffic);
    return fixed && !tripsWhileHealthy(fixed);
  });
  // No setting tells an outage from a service that nearly always fails.
  return fix ?? { ...fixWith({}), service: { errorPercent: 0 } };
}

function needingTwoFailures(context: TrapContext, attempts: number, cause: string): Fix {
  const { failurePercent, windowCalls = Infinity } = context;
  if (failurePercent === undefined) return changing(context, { threshold: 2 * attempts });
  const percent = cause === 'threshold' ? 50 : failurePercent;
  const minimum = Math.max(SOUND_MINIMUM, Math.ceil((200 * attempts) / percent));
  return changing(context, {
    ...(percent !== failurePercent && { threshold: percent }),
    ...(windowCalls < minimum && { window: minimum }),
    minimum,
  });
}

const BUCKET_SPAN_MS = 200;

export function carryingSurge({ dependency }: TrapContext): Fix {
  const { bulkhead, rateLimiter } = dependency.guards;
  const perMs = (rateOf(dependency) * LIKELY_SURGE) / 1000;
  const enough = (now: number, spanMs: number, { max }: NumberSetting): number =>
    Math.max(now, Math.min(max, Math.ceil(perMs * spanMs)));
  const guards = {
    ...(bulkhead && {
      bulkhead: {
        ...bulkhead,
        size: enough(bulkhead.size, dependency.service.latencyMs, GUARD_SETTINGS.bulkhead.size),
      },
    }),
    ...(rateLimiter?.placement === 'aroundCall' && {
      rateLimiter: {
        ...rateLimiter,
        limit: enough(rateLimiter.limit, rateLimiter.periodMs, GUARD_SETTINGS.rateLimiter.limit),
        // However fast it refills, a small bucket refuses calls that arrive close together.
        ...(rateLimiter.kind !== 'fixedWindow' && {
          capacity: enough(
            rateLimiter.capacity,
            BUCKET_SPAN_MS,
            GUARD_SETTINGS.rateLimiter.capacity,
          ),
        }),
      },
    }),
  };
  return { guards };
}

const refusesBystander: runs.Matcher = (entry) =>
  entry.kind === 'admission' && entry.dependency === 1 && !entry.admission?.permitted;

function showShared(
  failing: TrapContext,
  bystander: Dependency,
  outage: Action,
): Demonstration | null {
  const perSecond = runs.unrefusedRate(failing);
  const alone = runs.healthyRun(failing, perSecond, outage);
  const tripMs = runs.firstMoment(alone, runs.isTrip);
  if (tripMs === null) return null;

  const rate = rateOf(bystander) || perSecond / 4;
  const other = isolated(runs.flawless({ ...failing, dependency: bystander }, rate));
  const dependencies = [...alone.dependencies, other];
  const durationMs = Math.min(alone.durationMs, 4 * tripMs + 60_000);
  const together = runs.showFirst({ ...alone, dependencies, durationMs }, refusesBystander);
  if (together) return together;
  // The bystander's successes kept the breaker closed, so it now calls only after the trip.
  const idle = { ...other, traffic: { ...other.traffic, kind: 'off' } } as const;
  const late = { ...alone, dependencies: [...alone.dependencies, idle] };
  const call = { ...send(tripMs + 1, 'natural'), dependency: 1 };
  return runs.showFirst(withAction(late, call), refusesBystander);
}

export const opensWrongly = {
  forcedOpen: (trap, key) => ({
    title: bilingual('It is forced open', '被强制熔断'),
    why: bilingual(
      'Every call is {rejected:rejected}, however well the service is.',
      '无论下游多健康，所有调用都会{rejected:被拒绝}。',
    ),
    fix: bilingual(
      `Remove ${key('forceOpen')} once the incident is over.`,
      `故障处理完后去掉 ${key('forceOpen')}。`,
    ),
    fixes: [changing(trap, { forceOpen: false })],
    demonstrate() {
      const run = runs.healthyRun(trap, Math.max(2, runs.ampleRate(trap)));
      return runs.showFirst(run, ({ t }) => t >= runs.LEAD_IN_MS);
    },
  }),

  tripsWhileHealthy(trap) {
    const { cause, percent } = trap.facts;
    const { service, guards } = trap.dependency;
    const [isSlow, timesOut] = [trap.slowMs, guards.timeout?.durationMs ?? Infinity].map(
      (limitMs) => shareSlowerThan(service, limitMs) > NOTABLE_SHARE,
    );
    const advice = {
      title: bilingual('Normal traffic opens it', '正常流量就会触发熔断'),
      why: bilingual(
        `About ${formatPercent(percent, 0)} of normal calls ${cause === 'errors' ? '{failure:fail}' : 'are {slow:slow}'}. ${trap.isStreak ? 'Sooner or later enough of them come in a row,' : 'In a window this size, that crosses the threshold'} with no outage at all.`,
        `平时约有 ${formatPercent(percent, 0)} 的调用${cause === 'errors' ? '{failure:失败}' : '是{slow:慢调用}'}。${trap.isStreak ? '它们迟早会连在一起' : '在这个大小的窗口里'}，没有故障也会越过阈值。`,
      ),
      fix: bilingual(
        (timesOut ? 'Lengthen the timeout, which cuts off normal calls. ' : '') +
          (isSlow ? 'Set the slow duration above normal latency. ' : '') +
          `Against normal errors, use ${trap.isStreak ? '' : 'a larger window or '}a higher threshold, or mend the service if nearly all calls fail. The Tune page shows what each costs.`,
        (timesOut ? '正常调用也会超时，请加长超时时间。' : '') +
          (isSlow ? '把慢调用时长设得高于正常耗时。' : '') +
          `对于平时就有的错误，可以${trap.isStreak ? '' : '加大窗口或'}调高阈值；如果几乎每次都失败，就得先修好下游。各自的代价可以在调参页看到。`,
      ),
      fixes: [bearingNormalTraffic(trap, isSlow, timesOut)],
      demonstrate: () => runs.showFirst(runs.runWith(trap, trap.dependency, []), runs.isTrip),
    };
    if (!opensWithoutFailures(trap)) return advice;
    const why = bilingual(
      'A threshold of 0 is reached with no failure at all, so any traffic opens it.',
      '阈值为 0 时，没有任何失败也算达到阈值，所以只要有流量就会熔断。',
    );
    return { ...advice, why, fix: bilingual('Raise the threshold.', '调高阈值。') };
  },

  hairTrigger(trap, key) {
    const { shown, attempts, cause } = trap.facts;
    const fixByCause = {
      minimum: bilingual(`Raise ${key('minimum')}.`, `调大 ${key('minimum')}。`),
      window: bilingual(
        `Enlarge ${key('window')}, which caps the minimum, and keep the minimum as high.`,
        `最小调用数不会超过窗口大小，所以要加大 ${key('window')}，最小调用数也要跟上。`,
      ),
      threshold: bilingual(
        'Raise the threshold, so that one call stays under it.',
        '调高阈值，让一次调用达不到它。',
      ),
    };
    const minimum = trap.profile.minimum?.value ?? 1;
    const ofStreak = bilingual(
      `The streak that opens it is so short that one bad call is enough${attempts > 1 ? `, as each of its ${attempts} attempts counts` : ''}.`,
      `触发熔断所需的连续失败太少，一次失败的调用就够了${attempts > 1 ? `：它的 ${attempts} 次尝试都会计数` : ''}。`,
    );
    return {
      title: bilingual('One failed call opens it', '一次失败就熔断'),
      why: trap.isStreak
        ? ofStreak
        : bilingual(
            `It judges from ${countOf(minimum, 'result')} on${attempts > 1 ? `, and each of a call's ${attempts} attempts counts` : ''}. With so few in the window, as after a start, one bad call reaches the threshold.`,
            `有 ${minimum} 个结果就开始判定${attempts > 1 ? `，而且一次调用的 ${attempts} 次尝试都会计数` : ''}。窗口里结果这么少时（比如刚启动），一次失败的调用就能达到阈值。`,
          ),
      fix: fixByCause[cause],
      fixes: [needingTwoFailures(trap, attempts, cause)],
      demonstrate: () => shown,
    };
  },

  sharedBreaker(trap) {
    const all = [trap.dependency, ...trap.neighbours];
    const [failing, bystander] = all.sort((one, other) => rateOf(other) - rateOf(one));
    const outage = runs.visibleOutage(trap) as Action;
    return {
      title: bilingual('Dependencies share one breaker', '多个下游共用一个熔断器'),
      why: bilingual(
        `When \`${failing.name}\` goes down, healthy calls to \`${bystander.name}\` are {rejected:rejected} too.`,
        `\`${failing.name}\` 宕机时，发往健康的 \`${bystander.name}\` 的调用也会{rejected:被拒绝}。`,
      ),
      fix: bilingual(
        'Give each dependency a breaker of its own name.',
        '每个下游使用各自名字的熔断器。',
      ),
      fixes: [{ ownBreaker: true }],
      demonstrate: () => showShared({ ...trap, dependency: failing }, bystander, outage),
    };
  },

  refusalsCount(trap, key) {
    const { guard, perSecond, calm, surge } = trap.facts;
    const canIgnore = guard === 'rateLimiter' && trap.profile.exceptions;
    const traffic = { kind: 'steady', perSecond: surge } as const;
    const action: Action = { type: 'traffic', at: runs.LEAD_IN_MS, dependency: 0, ...traffic };
    return {
      title: bilingual('Your own guard can open it', '自己的防护会触发熔断'),
      why: bilingual(
        `The ${guard === 'bulkhead' ? 'bulkhead' : 'rate limiter'} sits inside the breaker, so its rejections are {failure:failures}. By about ${roughly(perSecond)} / s they cut off a healthy service, and sooner if calls bunch up or take longer.`,
        `${guard === 'bulkhead' ? '舱壁' : '限流器'}在熔断器里层，它的拒绝会被算作{failure:失败}。流量达到每秒约 ${roughly(perSecond)} 次时，健康的下游也会被熔断；调用扎堆或变慢时还会更早。`,
      ),
      fix: canIgnore
        ? bilingual(
            `Size your guards for five times this traffic, or put \`RequestNotPermitted\` on ${key('ignore')}.`,
            `按当前流量的五倍设置各项防护的容量，或把 \`RequestNotPermitted\` 加进 ${key('ignore')}。`,
          )
        : bilingual(
            'Size your guards for five times this traffic. Keep counting a full bulkhead: it may be the only sign of hung calls.',
            '按当前流量的五倍设置各项防护的容量。舱壁的拒绝不要忽略：调用卡住时，它可能是唯一的信号。',
          ),
      fixes: [carryingSurge(trap), ...(canIgnore ? [ignoring(trap, [REQUEST_NOT_PERMITTED])] : [])],
      demonstrate: () => runs.showFirst(runs.runWith(trap, calm, [action]), runs.isTrip),
    };
  },

  minimumLowered(trap, key) {
    const { outage, minimum, size } = trap.facts;
    const { title } = rulesOf(trap.spec.library);
    const changes = [
      { minimum: size },
      ...(minimum <= MAX_WINDOW_SIZE ? [{ window: minimum }] : []),
    ];
    const run = runs.healthyRun(trap, runs.ampleRate(trap), outage);
    return {
      title: bilingual('The minimum is lowered', '最小调用数被悄悄调低'),
      why: bilingual(
        `The minimum is ${minimum}, but the window holds only ${size}. ${title} silently judges after **${size}**.`,
        `最小调用数是 ${minimum}，但窗口只装得下 ${size} 个结果。${title} 在第 **${size}** 个结果时就开始判定，没有任何提示。`,
      ),
      fix: bilingual(
        `Enlarge ${key('window')}, or write the minimum that really applies.`,
        `加大 ${key('window')}，或把最小调用数写成实际生效的值。`,
      ),
      fixes: changes.map((values) => changing(trap, values)),
      demonstrate: () => runs.showFirst(run, runs.isTrip),
    };
  },
} satisfies Partial<Advisers>;
