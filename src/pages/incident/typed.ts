/** How the table of phases shows its values, and reads what is typed over them. */
import { HANGS } from '../../analysis/incident/phases';
import { formatNumber } from '../../i18n/format';

const UNIT_MS: Record<string, number> = {
  ms: 1,
  毫秒: 1,
  s: 1000,
  sec: 1000,
  秒: 1000,
  m: 60_000,
  min: 60_000,
  分: 60_000,
  分钟: 60_000,
  h: 3_600_000,
  小时: 3_600_000,
};
/** From here up, a latency with no unit is as likely to mean milliseconds as seconds. */
const UNCLEAR_LATENCY = 30;

/** Also turns the full-width digits and signs of a Chinese keyboard into plain ones. */
function tidy(text: string): string {
  return text.normalize('NFKC').replaceAll('。', '.').replace(/\s/g, '').toLowerCase();
}

/** `1,000` is a thousand, and `0,4` is 0.4. */
function numberOf(text: string): number | null {
  const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  const plain = isGrouped ? text.replaceAll(',', '') : text.replace(',', '.');
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

function durationOf(text: string, bareUnit: string): number | null {
  const [, digits = '', unit] = /^([\d.,]+)(\D*)$/.exec(text) ?? [];
  const amount = numberOf(digits);
  const name = unit || bareUnit;
  return amount !== null && Object.hasOwn(UNIT_MS, name)
    ? Math.round(amount * UNIT_MS[name])
    : null;
}

/** A number, with or without the `%`, `/s` or `×` of its field. */
export function typedNumber(text: string): number | null {
  return numberOf(tidy(text).replace(/(%|\/s|[x×倍])$/, ''));
}

/** `5:00`, `1:05:00`, `90 s`, or a number of minutes. */
export function typedTime(text: string): number | null {
  const typed = tidy(text);
  const clock = /^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]?\d(?:\.\d+)?)$/.exec(typed);
  if (!clock) return durationOf(typed, 'min');
  const [, hours = 0, minutes, seconds] = clock;
  return Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000);
}

/** `400 ms`, `3 s`, a small number of seconds, or the word for calls that hang. */
export function typedLatency(text: string): number | null {
  const typed = tidy(text);
  if (/^(hangs?|hanging|∞|卡死|卡住|挂起|无响应)$/.test(typed)) return HANGS;
  return (numberOf(typed) ?? 0) >= UNCLEAR_LATENCY ? null : durationOf(typed, 's');
}

export function shownTime(ms: number): string {
  const twoDigits = (value: number): string => (value < 10 ? `0${value}` : String(value));
  const hours = Math.floor(ms / 3_600_000);
  const minutes = Math.floor(ms / 60_000) % 60;
  const seconds = twoDigits((ms % 60_000) / 1000);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

export function shownLatency(ms: number, hangs: string): string {
  if (ms === HANGS) return hangs;
  return ms < 1000 ? `${ms} ms` : `${formatNumber(ms / 1000, 3)} s`;
}
