/** The units that each column may be in, and the words by which a cell or a heading names one. */

export const UNITS = {
  time: ['clock', 'minutesSeconds', 'ms', 's', 'min', 'days'],
  traffic: ['perSecond', 'perMinute', 'perRow'],
  latency: ['ms', 's', 'us', 'min'],
  errors: ['percent', 'ratio', 'count', 'perSecond', 'perMinute', 'successPercent', 'successRatio'],
} as const;

export type Role = keyof typeof UNITS;
export type UnitOf<Name extends Role> = (typeof UNITS)[Name][number];
export type Unit = UnitOf<Role>;
export const ROLES = Object.keys(UNITS) as Role[];

export const UNIT_MS = { us: 0.001, ms: 1, s: 1000, min: 60_000, days: 86_400_000 };

/** Underscores and brackets end a word too, as in `latency_ms`. */
function words(pattern: string): RegExp {
  return new RegExp(`(?:^|[^a-z])(?:${pattern})(?![a-z])`, 'i');
}

const DURATION_WORDS = [
  ['us', words('[uμ]s|micros(econds)?|微秒')],
  ['ms', words('ms|millis(econds)?|毫秒')],
  ['s', words('s|secs?|seconds?|秒')],
  ['min', words('mins?|minutes?|分钟')],
] as const;

const RATE_WORDS = [
  ['perMinute', /\/ ?(m|min|minute|分钟?)(?![a-z])|[rqto]pm|per.?min|每分/i],
  ['perSecond', /\/ ?(s|sec|second|秒)(?![a-z])|[rqto]ps|per.?sec|每秒/i],
] as const;

export function durationUnitIn(text: string): UnitOf<'latency'> | undefined {
  return DURATION_WORDS.find(([, pattern]) => pattern.test(text))?.[0];
}

export function rateUnitIn(text: string): 'perSecond' | 'perMinute' | undefined {
  return RATE_WORDS.find(([, pattern]) => pattern.test(text))?.[0];
}
