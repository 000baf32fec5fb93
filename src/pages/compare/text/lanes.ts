/** A lane's settings in a few words, and its name where the user has given it none. */
import { profileOf, rulesOf, type BreakerSpec } from '../../../breaker/libraries';
import { comparisonOf } from '../../../libraries/comparison';
import { breakerIndexOf, laneScenario } from '../../../scenario/edits';
import type { Guards, Scenario } from '../../../scenario/scenario';
import { countOf, formatDuration } from '../../../i18n/format';
import { bilingual, type Language } from '../../../i18n/text';

const traitText = bilingual(
  {
    noBreaker: 'No breaker',
    unguarded: 'No guards',
    roles: { current: 'Current', proposed: 'Proposed' },
    probes: (count: number) => countOf(count, 'probe'),
    minimum: (calls: number) => `minimum ${calls}`,
    wait: (duration: string) => `wait ${duration}`,
    timeLimiter: (duration: string) => `timeout ${duration}`,
    readTimeout: (duration: string) => `read timeout ${duration}`,
    semaphore: (size: number) => `semaphore of ${size}`,
    threadPool: (size: number) => `thread pool of ${size}`,
    rateLimiter: (limit: number, period: string) => `limit ${limit} per ${period}`,
    tokenBucket: (size: number) => `token bucket of ${size}`,
    leakyBucket: (size: number) => `leaky bucket of ${size}`,
    retry: (attempts: number) => `retry, ${attempts} in all`,
    retryInside: 'retry inside the breaker',
    fallbackOnBreaker: 'fallback on the breaker',
    hostBreakers: 'one for each host',
    outlierEjection: 'outlier ejection',
    budget: (perSuccess: number) => `budget ${perSuccess}`,
    fallback: {
      error: 'fails clearly',
      empty: 'empty fallback',
      cache: 'cached fallback',
      queue: 'queues for later',
      dependency: 'calls a backup',
      fake: 'fakes success',
    },
  },
  {
    noBreaker: '无熔断器',
    unguarded: '无防护',
    roles: { current: '当前配置', proposed: '新方案' },
    probes: (count) => `探测 ${count} 次`,
    minimum: (calls) => `至少 ${calls} 次`,
    wait: (duration) => `冷却 ${duration}`,
    timeLimiter: (duration) => `超时 ${duration}`,
    readTimeout: (duration) => `读超时 ${duration}`,
    semaphore: (size) => `信号量 ${size}`,
    threadPool: (size) => `线程池 ${size}`,
    rateLimiter: (limit, period) => `每 ${period} 限流 ${limit} 次`,
    tokenBucket: (size) => `令牌桶容量 ${size}`,
    leakyBucket: (size) => `漏桶容量 ${size}`,
    retry: (attempts) => `最多尝试 ${attempts} 次`,
    retryInside: '重试在熔断器内层',
    fallbackOnBreaker: '降级写在熔断器上',
    hostBreakers: '按节点熔断',
    outlierEjection: '异常节点摘除',
    budget: (perSuccess) => `重试预算 ${perSuccess}`,
    fallback: {
      error: '明确报错',
      empty: '空结果兜底',
      cache: '缓存兜底',
      queue: '排队稍后处理',
      dependency: '改调备用下游',
      fake: '伪造成功',
    },
  },
);

type Words = (typeof traitText)[Language];

/** Each trait keeps its place, and is empty where a lane lacks it, so that lanes line up. */
function breakerTraits(spec: BreakerSpec, language: Language): string[] {
  const words = traitText[language];
  const { minimum, wait, probes } = profileOf(spec);
  return [
    ...(comparisonOf(spec.library)?.traits(spec.config, language) ?? []),
    minimum ? words.minimum(minimum.value) : '',
    wait ? words.wait(formatDuration(wait.ms.written)) : '',
    probes?.permits.field ? words.probes(probes.permits.value) : '',
  ];
}

function guardTraits(guards: Guards, words: Words): string[] {
  const { timeout, bulkhead, rateLimiter, retry, retryBudget, fallback } = guards;
  return [
    timeout && words[timeout.kind](formatDuration(timeout.durationMs)),
    bulkhead && words[bulkhead.kind](bulkhead.size),
    rateLimiter && words.rateLimiter(rateLimiter.limit, formatDuration(rateLimiter.periodMs)),
    rateLimiter && rateLimiter.kind !== 'fixedWindow'
      ? words[rateLimiter.kind](rateLimiter.capacity)
      : '',
    retry && words.retry(retry.maxAttempts),
    retry?.placement === 'insideBreaker' ? words.retryInside : '',
    retry && retryBudget && words.budget(retryBudget.perSuccess),
    guards.hostBreakers && words.hostBreakers,
    guards.outlierEjection && words.outlierEjection,
    fallback && words.fallback[fallback.kind],
    retry && fallback?.onBreaker ? words.fallbackOnBreaker : '',
  ].map((trait) => trait ?? '');
}

function traitsOf(spec: BreakerSpec | undefined, guards: Guards, language: Language): string[] {
  const words = traitText[language];
  const library = spec ? rulesOf(spec.library).title : words.noBreaker;
  return [library, ...(spec ? breakerTraits(spec, language) : []), ...guardTraits(guards, words)];
}

/** The library first, then the main settings and the guards. */
export function laneTraits(
  spec: BreakerSpec | undefined,
  guards: Guards,
  language: Language,
): string[] {
  return traitsOf(spec, guards, language).filter(Boolean);
}

export function isTeachingWindow(spec: BreakerSpec): boolean {
  return profileOf(spec).isTeachingMode;
}

export function laneLetter(lane: number): string {
  return 'ABCD'[lane];
}

/** The first traits that, between them, tell a lane from each rival that differs from it. */
function distinctTraits(traits: readonly string[], rivals: readonly string[][]): string[] {
  let alike = rivals;
  return traits.filter((trait, at) => {
    const isDistinct = trait !== '' && alike.some((other) => other[at] !== trait);
    if (isDistinct) alike = alike.filter((other) => other[at] === trait);
    return isDistinct;
  });
}

/** Each lane's label, or else its library and the settings that set it apart. */
export function laneNames(scenario: Scenario, language: Language): string[] {
  const lanes = scenario.lanes.map((_, index) => {
    const lane = laneScenario(scenario, index);
    const used = lane.dependencies.map((_, place) => lane.breakers[breakerIndexOf(lane, place)]);
    const guards = lane.dependencies.reduceRight((all, own) => ({ ...all, ...own.guards }), {});
    return traitsOf(used.find(Boolean), guards, language);
  });
  return lanes.map((traits, index) => {
    const [library] = traits;
    const rivals = lanes.filter((other) => other[0] === library);
    const own = distinctTraits(traits, rivals).join(', ');
    const { label, role } = scenario.lanes[index];
    if (label) return label;
    if (role) return traitText[language].roles[role];
    const isBare = traits.slice(1).every((trait) => trait === '');
    // "No breaker" would not tell it from rivals that have none either.
    if (isBare && rivals.some((other) => other.slice(1).some(Boolean)))
      return traitText[language].unguarded;
    if (!own) return library;
    return rivals.length === lanes.length
      ? own[0].toUpperCase() + own.slice(1)
      : `${library}, ${own}`;
  });
}
