/** What the figures rest on, read from the scenario that gave them. */
import { sum } from 'd3-array';
import { instancesOf } from '../../../scenario/fleet';
import { HANGS, phasesOf, type Phase } from '../../../analysis/incident/phases';
import { HARD_OUTAGE, QUIET_DAY } from '../../../analysis/users/days';
import { countOf, formatDuration, formatNumber, formatPercent } from '../../../i18n/format';
import { bilingual, type Language } from '../../../i18n/text';
import type { Scenario } from '../../../scenario/scenario';

const MOST_PHASES = 6;

const outage = {
  lasts: formatDuration(HARD_OUTAGE.lastsMs),
  run: formatDuration(HARD_OUTAGE.durationMs),
  after: formatDuration(HARD_OUTAGE.latencyMs),
};
const quiet = {
  share: formatPercent(100 * QUIET_DAY.trafficShare),
  blips: QUIET_DAY.blipsAtMs.length,
  lasts: formatDuration(QUIET_DAY.blipMs),
};

const words = bilingual(
  {
    run: (duration: string, instances: number, seed: number) =>
      `One run of ${duration} on ${countOf(instances, 'instance')}, with seed ${seed}. All three get the same calls.`,
    phase: (from: string, rate: string, latency: string, errors: string) =>
      `From ${from}: ${rate} calls/s, median ${latency}, ${errors} errors.`,
    hanging: (from: string, rate: string) => `From ${from}: ${rate} calls/s, and calls hang.`,
    morePhases: (count: number) => `${countOf(count, 'more phase')}, in the link.`,
    sent: (count: number) => `Besides that traffic, it sends ${countOf(count, 'call')} by hand.`,
    others: 'The run also has other services or actions.',
    anyLoad: 'The service is no slower under load, so rejecting calls does not help it recover.',
    capacity: 'The service slows down, and then fails, when it has more calls than its capacity.',
    anyThreads: 'The caller never runs out of threads.',
    threads: (count: number) => `Each instance has ${countOf(count, 'thread')} for these calls.`,
    chance:
      'Calls fail independently, and users do not try again. A fallback does not count as success.',
    days: `In the hard outage every call fails after ${outage.after}, for ${outage.lasts} out of ${outage.run}. The quiet day has ${quiet.share} of the traffic and ${quiet.blips} blips of ${quiet.lasts}.`,
  },
  {
    run: (duration, instances, seed) =>
      `${instances} 个实例运行 ${duration}，只跑一次，随机种子为 ${seed}。三种配置收到的请求完全相同。`,
    phase: (from, rate, latency, errors) =>
      `${from} 起：每秒 ${rate} 次，耗时中位数 ${latency}，错误率 ${errors}。`,
    hanging: (from, rate) => `${from} 起：每秒 ${rate} 次，调用一直不返回。`,
    morePhases: (count) => `其余 ${count} 个阶段见链接。`,
    sent: (count) => `此外还手动发出 ${count} 个请求。`,
    others: '场景里还有其他下游或操作。',
    anyLoad: '下游不会因为负载变慢，所以拒绝请求并不能帮它恢复。',
    capacity: '并发超过容量后，下游先变慢，再报错。',
    anyThreads: '调用方的线程不会耗尽。',
    threads: (count) => `每个实例有 ${count} 个线程处理这些请求。`,
    chance: '各次调用是否失败互不相关，用户不会自己重试。降级不算成功。',
    days: `“彻底宕机”共跑 ${outage.run}，其中 ${outage.lasts} 里每次调用都在 ${outage.after} 后失败；“低峰期”的流量是平时的 ${quiet.share}，有 ${quiet.blips} 次 ${quiet.lasts} 的抖动。`,
  },
);

/** Minutes and seconds, as in 5:00. */
export function clockOf(ms: number): string {
  const seconds = Number(((ms % 60_000) / 1000).toFixed(3));
  return `${Math.floor(ms / 60_000)}:${seconds < 10 ? '0' : ''}${seconds}`;
}

function lengthOf(ms: number): string {
  const restMs = ms % 60_000;
  if (restMs === 0 || restMs === ms) return formatDuration(ms);
  return `${(ms - restMs) / 60_000} min ${formatDuration(restMs)}`;
}

function wordPhase(
  { fromMs, perSecond, latencyMs, errorPercent }: Phase,
  language: Language,
): string {
  const [from, rate] = [clockOf(fromMs), formatNumber(perSecond, 3)];
  if (latencyMs === HANGS) return words[language].hanging(from, rate);
  return words[language].phase(from, rate, formatDuration(latencyMs), formatPercent(errorPercent));
}

function isAllTold(scenario: Scenario): boolean {
  const isPlain = scenario.actions.every(
    (action) =>
      action.type === 'traffic' ||
      action.type === 'send' ||
      (action.type === 'service' && action.host === undefined),
  );
  return isPlain && scenario.dependencies.length === 1;
}

/** A sentence or two for each: the run, its phases, the system, and the other days. */
export function assumptionsOf(
  scenario: Scenario,
  dependency: number,
  language: Language,
): string[] {
  const text = words[language];
  const { caller, durationMs, seed, actions, dependencies } = scenario;
  const phases = phasesOf(scenario, dependency).filter(({ fromMs }) => fromMs < durationMs);
  const hasCapacity =
    dependencies[dependency].service.capacity > 0 ||
    actions.some(
      (action) => action.type === 'service' && action.dependency === dependency && action.capacity,
    );
  const sent = sum(actions, (action) =>
    action.type === 'send' && action.at <= durationMs ? action.count : 0,
  );
  const groups = [
    [text.run(lengthOf(durationMs), instancesOf(scenario), seed)],
    [
      ...phases.slice(0, MOST_PHASES).map((phase) => wordPhase(phase, language)),
      phases.length > MOST_PHASES && text.morePhases(phases.length - MOST_PHASES),
      sent > 0 && text.sent(sent),
      !isAllTold(scenario) && text.others,
    ],
    [
      caller.threads > 0 ? text.threads(caller.threads) : text.anyThreads,
      hasCapacity ? text.capacity : text.anyLoad,
    ],
    [text.chance],
    [text.days],
  ];
  return groups.map((group) => group.filter(Boolean).join(language === 'zh' ? '' : ' '));
}
