/** Dates and clock times in their many spellings. Only the differences between them matter. */
import { sum } from 'd3-array';
import { DAY_MS } from '../../../breaker/setting';

const HOUR_MS = 3_600_000;

export interface Moment {
  /** Midnight of its date, read day first and month first. NaN where that is no date. */
  readonly dates?: readonly [dayFirst: number, monthFirst: number];
  /** Since midnight, less the zone's offset. */
  readonly clockMs: number;
  /** A clock such as `5:00` may be hours and minutes, or minutes and seconds. */
  readonly isShortClock: boolean;
}

export const TIME_HEADING =
  /^_?(time|date|from|start|ts$|t$|elapsed|minute|second|时间|时刻|日期|开始)/i;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const CLOCK = /(\d{1,3})[:时](\d\d)分?(?::?(\d\d(?:[.,]\d+)?)秒?)?/;
const OFFSET = /^\s*(?:[ap]\.?m\.?)?\s*(?:gmt|utc)?([+-])(\d\d?):?(\d\d)?/;
const AFTERNOON = /(^|[^a-z])p\.?m\b|下午|晚上/;
const MORNING = /(^|[^a-z])a\.?m\b|上午|凌晨/;
/** A leap year, for dates that give none. */
const ANY_YEAR = 2000;

/** Counted from 2000. Every fourth year is a leap year until 2100. */
function midnight(year: number, month: number, day: number): number {
  const years = year < 100 ? year : year - ANY_YEAR;
  const lengths = [31, years % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  if (!(day >= 1 && day <= lengths[month - 1])) return NaN;
  return (Math.ceil(years * 365.25) + sum(lengths.slice(0, month - 1)) + day) * DAY_MS;
}

function datesOf(text: string): Moment['dates'] {
  const parts = text.replace(/^(\d{4})(\d\d)(\d\d)(?!\d)/, '$1-$2-$3').match(/\d+/g);
  if (!parts) return undefined;
  const [first, second, third = ANY_YEAR] = parts.map(Number);
  const isYearFirst = parts[0].length === 4;
  const named = MONTHS.findIndex((name) => text.includes(name)) + 1;
  if (named > 0) {
    const [year, day] = isYearFirst ? [first, second] : [second ?? ANY_YEAR, first];
    return [midnight(year, named, day), midnight(year, named, day)];
  }
  if (isYearFirst) return [midnight(first, second, third), midnight(first, second, third)];
  return [midnight(third, second, first), midnight(third, first, second)];
}

export function momentOf(cell: string): Moment | null {
  const text = cell.toLowerCase();
  const clock = CLOCK.exec(text);
  if (!clock) return null;
  const [whole, hourText, minutes, seconds] = clock;
  const after = text.slice(clock.index + whole.length);
  const [offset = '', sign, offsetHours = 0, offsetMinutes = 0] = OFFSET.exec(after) ?? [];
  const dates = datesOf(`${text.slice(0, clock.index)} ${after.slice(offset.length)}`);
  if (Number(minutes) > 59 || dates?.every(Number.isNaN)) return null;

  const isAfternoon = AFTERNOON.test(text);
  const hasHalves = isAfternoon || MORNING.test(text);
  const hours = hasHalves ? (Number(hourText) % 12) + (isAfternoon ? 12 : 0) : Number(hourText);
  const offsetMs = Number(offsetHours) * HOUR_MS + Number(offsetMinutes) * 60_000;
  const secondsMs = Number(seconds?.replace(',', '.') ?? 0) * 1000;
  const localMs = hours * HOUR_MS + Number(minutes) * 60_000 + secondsMs;
  return {
    dates,
    clockMs: localMs - (sign === '-' ? -offsetMs : offsetMs),
    isShortClock: !dates && !hasHalves && seconds === undefined,
  };
}

function spanOf(times: readonly number[]): number {
  const earliest = times.reduce((least, time) => Math.min(least, time));
  const span = times.reduce((most, time) => Math.max(most, time - earliest), 0);
  return Number.isNaN(span) ? Infinity : span;
}

/** With no dates, each time is taken on the day that puts it nearest to the one before. */
function acrossMidnight(moments: readonly Moment[]): number[] {
  let before = moments[0].clockMs;
  return moments.map(({ clockMs }) => {
    before = clockMs + Math.round((before - clockMs) / DAY_MS) * DAY_MS;
    return before;
  });
}

/** A run lasts at most a day, so of 01/02 and 02/01 only one can follow the row before. */
export function timesOf(moments: readonly Moment[]): number[] {
  if (moments.every(({ dates }) => !dates)) return acrossMidnight(moments);
  const [dayFirst, monthFirst] = [0, 1].map((order) =>
    moments.map(({ dates, clockMs }) => (dates?.[order] ?? NaN) + clockMs),
  );
  return spanOf(dayFirst) < spanOf(monthFirst) ? dayFirst : monthFirst;
}
