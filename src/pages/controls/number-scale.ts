/** How a number setting is slid, shown and typed. */
import { keyNamesItsUnit, type NumberSetting, type Unit } from '../../breaker/setting';

const ROUND_STEPS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9];

function tidy(value: number): number {
  return Number(value.toPrecision(10));
}

function evenStops(min: number, max: number, step: number): number[] {
  return Array.from({ length: Math.round((max - min) / step) + 1 }, (_, n) => tidy(min + n * step));
}

/** The values that the slider rests on: even for a short range, round and growing for a long one. */
export function sliderStops({ unit, min, sliderMax, fractional }: NumberSetting): number[] {
  if (unit === 'ratio') return evenStops(min, sliderMax, 0.01);
  if (unit === 'times') return evenStops(min, sliderMax, 0.1);
  if (unit === 'percent' || sliderMax <= 20) return evenStops(min, sliderMax, 1);
  const smallest = unit === 'ms' ? sliderMax / 1000 : 0.1;
  const round = [0.1, 1, 10, 100, 1000, 10_000, 100_000]
    .flatMap((power) => ROUND_STEPS.map((step) => tidy(step * power)))
    .filter((stop) => stop >= smallest && stop > min && stop < sliderMax)
    .filter((stop) => fractional || Number.isInteger(stop));
  return [min, ...round, sliderMax];
}

/** Durations that are usually long are shown in seconds, unless their key says milliseconds. */
export function shownUnit(setting: NumberSetting): { unit: Unit; factor: number } {
  const inSeconds =
    setting.unit === 'ms' && setting.sliderMax > 10_000 && !keyNamesItsUnit(setting);
  return inSeconds ? { unit: 's', factor: 1000 } : { unit: setting.unit, factor: 1 };
}

export function shownValue(setting: NumberSetting, value: number): string {
  return String(tidy(value / shownUnit(setting).factor));
}

const TYPED = /^(\d+\.?\d*|\.\d+)\s*(ms|s|min|m|%)?$/i;
const MS_IN: Record<string, number> = { ms: 1, s: 1000, m: 60_000, min: 60_000 };

/** The value that was typed, or null if it is no number or is out of range. */
export function typedValue(setting: NumberSetting, text: string): number | null {
  // A Chinese keyboard gives full-width digits, and a full stop of its own.
  const clean = text
    .normalize('NFKC')
    .replace('。', '.')
    .replace(/,(?=\d{3}\b)/g, '');
  const [, digits, typedUnit = ''] = TYPED.exec(clean.trim()) ?? [];
  if (!digits) return null;
  const suffix = typedUnit.toLowerCase();
  const suffixFits = suffix === '%' ? setting.unit === 'percent' : setting.unit in MS_IN;
  if (suffix && !suffixFits) return null;
  const factor = suffix in MS_IN ? MS_IN[suffix] / MS_IN[setting.unit] : shownUnit(setting).factor;
  const value = tidy(Number(digits) * factor);
  const isInRange = value >= setting.min && value <= setting.max;
  return isInRange && (setting.fractional || Number.isInteger(value)) ? value : null;
}
