/** Where a proposal is clearly better or worse for users than the current settings. */
import { greatest, sum } from 'd3-array';
import { DAYS, type Day } from '../users/days';
import type { UsersGot } from '../users/users-got';

/** What users got under one set of settings. */
export type Row = Readonly<Record<Day, UsersGot>>;

/** From the weightiest. */
export const ASPECTS = ['served', 'starved', 'waitMs'] as const;
export type Aspect = (typeof ASPECTS)[number];

export interface Difference {
  readonly day: Day;
  readonly aspect: Aspect;
  readonly current: number;
  readonly proposed: number;
  /** Negative for a loss. */
  readonly gain: number;
}

/** Smaller differences are chance. */
export const CLEAR_SHARE = 0.003;
export const CLEAR_WAIT = { ms: 20, share: 0.1 };
/** A served user is worth this much waiting. */
const WORTH_MS = 10_000;

/** A figure as a share of users served, so that the three can be added up. */
function worthOf(aspect: Aspect, value: number): number {
  if (aspect === 'served') return value;
  // While no thread is free, the caller's other work is turned away too.
  return aspect === 'starved' ? -value : -value / WORTH_MS;
}

export function scoreOf(row: Row): number {
  return sum(DAYS, (day) => sum(ASPECTS, (aspect) => worthOf(aspect, row[day][aspect])));
}

function isClear({ aspect, current, proposed }: Difference): boolean {
  const least =
    aspect === 'waitMs'
      ? Math.max(CLEAR_WAIT.ms, CLEAR_WAIT.share * Math.min(current, proposed))
      : CLEAR_SHARE;
  return Math.abs(proposed - current) >= least;
}

export function differences(before: Row, after: Row): Difference[] {
  const all = DAYS.flatMap((day) =>
    ASPECTS.map((aspect) => {
      const [current, proposed] = [before[day][aspect], after[day][aspect]];
      const gain = worthOf(aspect, proposed) - worthOf(aspect, current);
      return { day, aspect, current, proposed, gain };
    }),
  );
  return all.filter(isClear);
}

export interface Verdict {
  /** Fewer served in the incident, if that is so, and the largest loss in each aspect. */
  readonly losses: readonly Difference[];
  /** More served in the incident, if that is so, or else the largest gain. */
  readonly gain: Difference | null;
  /** Whether the gains are worth the losses. */
  readonly isBetter: boolean;
}

function isServedInIncident({ day, aspect }: Difference): boolean {
  return day === 'incident' && aspect === 'served';
}

export function verdictOn(current: Row, proposed: Row): Verdict {
  const clear = differences(current, proposed);
  const largest = ASPECTS.flatMap((aspect) => {
    const lost = clear.filter((each) => each.aspect === aspect && each.gain < 0);
    return greatest(lost, ({ gain }) => -gain) ?? [];
  });
  const ownLoss = clear.filter((each) => isServedInIncident(each) && each.gain < 0);
  const losses = [...new Set([...ownLoss, ...largest])];
  const gains = clear.filter(({ gain }) => gain > 0);
  const first = gains.find(isServedInIncident);
  const isBetter =
    gains.length > 0 && scoreOf(proposed) > scoreOf(current) && !servesFewer(current, proposed);
  return { losses, gain: first ?? greatest(gains, ({ gain }) => gain) ?? null, isBetter };
}

/**
 * No saving in a made-up outage makes up for turning users away on a day that is theirs. Only
 * ending that day's endless waits does, since nobody stays for those answers.
 */
export function servesFewer(current: Row, proposed: Row): boolean {
  return differences(current, proposed).some(({ day, aspect, gain }) => {
    const endsLongWaits = current[day].waitMs - proposed[day].waitMs > WORTH_MS;
    return aspect === 'served' && day !== 'hardOutage' && gain < 0 && !endsLongWaits;
  });
}
