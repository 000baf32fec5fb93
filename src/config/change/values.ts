/** Writes a value in the unit and the case of one that the file has. */
import { parseDuration, writeDuration } from '../spring/duration';
import { squashed } from '../text/property';
import { javaDuration } from '../text/java';

const JAVA_UNITS: Partial<Record<string, string>> = {
  ns: 'Nanos',
  us: 'Micros',
  ms: 'Millis',
  s: 'Seconds',
  m: 'Minutes',
  h: 'Hours',
  d: 'Days',
};

export function isDuration(value: unknown): boolean {
  return typeof value === 'string' && /^\d+m?s$/.test(value);
}

/** Spring takes whole numbers only, so an amount that the unit cannot hold gets a finer one. */
export function durationLike(ms: number, model: string): string {
  const modelMs = parseDuration(model);
  if (modelMs === ms) return model;
  if (modelMs === null) return writeDuration(ms);
  if (/^P/i.test(model))
    return /M$/i.test(model) && ms % 60_000 === 0 ? `PT${ms / 60_000}M` : `PT${ms / 1000}S`;
  const unit = model.replace(/^[+-]?\d+/, '');
  const amount = Number((ms / (parseDuration(`1${unit}`) ?? 1)).toFixed(6));
  return Number.isInteger(amount) ? `${amount}${unit}` : writeDuration(ms);
}

export function javaDurationLike(ms: number, model: string): string {
  const text = durationLike(ms, model);
  if (/^P/i.test(text)) return `Duration.parse("${text}")`;
  const [, amount, unit = ''] = /^(\d+)(\D*)$/.exec(text) ?? [];
  return JAVA_UNITS[unit] ? `Duration.of${JAVA_UNITS[unit]}(${amount})` : javaDuration(ms);
}

export function valueLike(value: number | boolean | string, model: string): string {
  if (isDuration(value)) return durationLike(parseDuration(String(value)) ?? 0, model);
  if (model === '') return String(value);
  if (typeof value === 'number') {
    if (Number(model) === value) return model;
    return model.endsWith('.0') && Number.isInteger(value) ? `${value}.0` : String(value);
  }
  if (typeof value === 'boolean')
    return /^(true|yes|on)$/i.test(model) === value ? model : String(value);
  if (squashed(value) === squashed(model)) return model;
  const cased = model === model.toLowerCase() ? value.toLowerCase() : value;
  return model.includes('-') ? cased.replaceAll('_', '-') : cased;
}
