/** A breaker and its guards as Resilience4j's modules and keys, for every writer to spell. */
import {
  RESILIENCE4J_SETTINGS,
  type Resilience4jConfig,
} from '../../../breaker/resilience4j/settings';
import type { Setting, Settings, ValuesOf } from '../../../breaker/setting';
import type { GuardConfig, Guards } from '../../../scenario/scenario';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import { adjusted, guardsLeftOut, timeLimiterOf, type ExportNote } from '../../../config/exported';
import { retriesInside } from '../../../sim/guards/retry';
import type { ModuleName, Value } from './modules';

export interface Line {
  readonly setting: Setting;
  readonly value: Value;
}

/** How a wait grows and varies. A multiplier of 1, a cap of 0 and a jitter of 0 are all off. */
export interface Wait {
  readonly base: Line;
  readonly multiplier: Line;
  readonly cap: Line;
  readonly jitter?: Line;
}

export interface Section {
  readonly module: ModuleName;
  readonly lines: readonly Line[];
  readonly wait?: Wait;
}

/** Spring's properties refuse some values that the builders take. */
type Form = 'spring' | 'java';

const { timeout, bulkhead, rateLimiter, retry } = GUARD_SETTINGS;
const REAL_WINDOWS = { FIXED: 'TIME_BASED', ALL_TIME: 'COUNT_BASED' } as const;
/** Spring's properties want a factor below 1, though the builder takes 1. */
const MAX_JITTER = 0.99;

const BACKOFF_WITHOUT_WAIT = {
  code: 'backoffWithoutWait',
  en: 'The library refuses backoff and jitter on a retry wait of 0, so they are left out.',
  zh: '重试间隔为 0 时，库不接受退避和抖动，已略过。',
};
const TIMEOUT_NESTING = {
  code: 'timeoutNesting',
  en: 'The timeout is inside the bulkhead here. Your code decides that, not these settings.',
  zh: '这里的超时位于舱壁内侧。这由代码决定，配置里写不了。',
};
const LIMITER_PLACEMENT = {
  code: 'limiterPlacement',
  en: 'The rate limiter is at the entry here. Your code decides that, not these settings.',
  zh: '这里的限流位于入口处。这由代码决定，配置里写不了。',
};
const RETRY_PLACEMENT = {
  code: 'retryPlacement',
  en: 'The retry is inside the breaker here. Decorate the call with the retry first, and then with the breaker.',
  zh: '这里的重试位于熔断器内层。请先用重试包装调用，再在外面包上熔断器。',
};
const BUCKET_LEFT_OUT = {
  code: 'bucketLeftOut',
  en: 'The rate limiter is left out: Resilience4j has a fixed window, and no token or leaky bucket.',
  zh: '限流没有写入：Resilience4j 的限流器是固定窗口，没有令牌桶和漏桶。',
};

export function hasBackoff({ multiplier, cap }: Wait): boolean {
  return multiplier.value !== 1 || cap.value !== 0;
}

/** Lines by field, for the settings that the library has a key for. */
function linesOf<Table extends Settings>(
  table: Table,
  values: ValuesOf<Table>,
): Record<keyof Table, Line> {
  const entries = Object.entries(table)
    .filter(([, setting]) => setting.key !== '')
    .map(([field, setting]) => [field, { setting, value: values[field] }]);
  return Object.fromEntries(entries) as Record<keyof Table, Line>;
}

function withoutEmptyLists(lines: Record<string, Line>): Line[] {
  return Object.values(lines).filter(({ value }) => !Array.isArray(value) || value.length > 0);
}

function breakerSection(config: Resilience4jConfig, notes: ExportNote[]): Section {
  let type = config.slidingWindowType;
  if (type === 'FIXED' || type === 'ALL_TIME') {
    type = REAL_WINDOWS[type];
    notes.push({ code: 'teachingMode', key: 'slidingWindowType', used: type });
  }
  const {
    waitDurationInOpenStateMs: base,
    exponentialBackoffMultiplier: multiplier,
    exponentialMaxWaitDurationInOpenStateMs: cap,
    maxWaitDurationInHalfOpenStateMs: deadline,
    ...rest
  } = linesOf(RESILIENCE4J_SETTINGS, { ...config, slidingWindowType: type });
  return {
    module: 'circuitbreaker',
    // No deadline is the default, and older releases refuse to be told so with a 0.
    lines: withoutEmptyLists({ ...rest, ...(deadline.value !== 0 && { deadline }) }),
    wait: { base, multiplier, cap },
  };
}

function bulkheadSection(
  config: GuardConfig<'bulkhead'>,
  form: Form,
  notes: ExportNote[],
): Section {
  const { size, maxWaitMs, queue } = linesOf(bulkhead, config);
  const isPool = config.kind === 'threadPool';
  const key = isPool ? 'maxThreadPoolSize' : size.setting.key;
  const least = isPool || form === 'spring' ? 1 : 0;
  const value = adjusted(key, config.size, Math.max(config.size, least), notes);
  const sizeAs = (name: string): Line => ({ value, setting: { ...size.setting, key: name } });
  return isPool
    ? { module: 'thread-pool-bulkhead', lines: [sizeAs(key), sizeAs('coreThreadPoolSize'), queue] }
    : { module: 'bulkhead', lines: [sizeAs(key), maxWaitMs] };
}

/** `IntervalFunction` refuses a wait of 0, which only a plain retry can have. */
function withPlainZeroWait(
  config: GuardConfig<'retry'>,
  notes: ExportNote[],
): GuardConfig<'retry'> {
  const isPlain = config.multiplier === 1 && config.maxWaitMs === 0 && config.jitter === 0;
  if (config.waitMs > 0 || isPlain) return config;
  notes.push(BACKOFF_WITHOUT_WAIT);
  return { ...config, multiplier: 1, maxWaitMs: 0, jitter: 0 };
}

function retrySection(given: GuardConfig<'retry'>, form: Form, notes: ExportNote[]): Section {
  const config = withPlainZeroWait(given, notes);
  const allowed = form === 'spring' && config.jitter === 1 ? MAX_JITTER : config.jitter;
  const factor = adjusted(retry.jitter.key, config.jitter, allowed, notes);
  const lines = linesOf(retry, { ...config, jitter: factor });
  const { waitMs: base, multiplier, maxWaitMs: cap, jitter, ...rest } = lines;
  const wait = { base, multiplier, cap, ...(factor > 0 && { jitter }) };
  return { module: 'retry', lines: withoutEmptyLists(rest), wait };
}

export function outlineOf(
  config: Resilience4jConfig,
  guards: Guards,
  form: Form,
): { sections: Section[]; notes: ExportNote[] } {
  const notes = guardsLeftOut(guards, ['timeout', 'bulkhead', 'rateLimiter', 'retry']);
  const sections = [breakerSection(config, notes)];
  const limiter = timeLimiterOf(guards, notes);
  if (limiter) {
    sections.push({
      module: 'timelimiter',
      lines: [{ setting: timeout.durationMs, value: limiter.durationMs }],
    });
    const isInside = guards.bulkhead && limiter.nesting === 'insideBulkhead';
    if (isInside) notes.push(TIMEOUT_NESTING);
  }
  if (guards.bulkhead) sections.push(bulkheadSection(guards.bulkhead, form, notes));
  if (guards.rateLimiter?.kind === 'fixedWindow') {
    const lines = Object.values(linesOf(rateLimiter, guards.rateLimiter));
    sections.push({ module: 'ratelimiter', lines });
    if (guards.rateLimiter.placement === 'entry') notes.push(LIMITER_PLACEMENT);
  } else if (guards.rateLimiter) {
    notes.push(BUCKET_LEFT_OUT);
  }
  if (guards.retry) sections.push(retrySection(guards.retry, form, notes));
  if (form === 'java' && retriesInside(guards)) notes.push(RETRY_PLACEMENT);
  return { sections, notes };
}
