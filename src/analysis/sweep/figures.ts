/** Each cell's three figures, with their spread over the seeds and a run that stands for them. */
import { ascending, greatest, range, sum } from 'd3-array';
import type { CalmResult, OutageResult, RunResult } from './measure';
import { TRAFFIC_LEVELS, type TrafficLevel, type Plan } from './plan';
import { runNumber, runScenario, type RunId } from './runs';
import { HOUR_MS, type MEASURES } from './study';

export type Measure = (typeof MEASURES)[number];
/** `worse` takes, for each figure, the traffic level at which it is worse. */
export type TrafficView = TrafficLevel | 'worse';

export const STATISTICS = ['typical', 'best', 'worst'] as const;
export type Statistic = (typeof STATISTICS)[number];

export interface Sample {
  /** False trips a day, or milliseconds. */
  readonly value: number;
  readonly run: number;
}

export interface Figure {
  /** False trips are pooled over the seeds; times are the median. */
  readonly typical: Sample;
  readonly best: Sample;
  readonly worst: Sample;
  readonly level: TrafficLevel;
}

export interface CellFigures {
  readonly falseTrips: Figure & { readonly count: number; readonly hours: number };
  readonly open: Figure;
  /** Null where the breaker never opened. */
  readonly recover: Figure | null;
}

export interface Sweep {
  readonly plan: Plan;
  /** By run number. */
  readonly results: readonly RunResult[];
}

function figureOf(samples: readonly Sample[], level: TrafficLevel): Figure {
  const sorted = [...samples].sort((one, other) => ascending(one.value, other.value));
  const typical = sorted[Math.floor(sorted.length / 2)];
  return { typical, best: sorted[0], worst: sorted[sorted.length - 1], level };
}

function perDay(trips: number, ms: number): number {
  return (trips * 24 * HOUR_MS) / Math.max(1, ms);
}

function figuresAt({ plan, results }: Sweep, cell: number, level: TrafficLevel): CellFigures {
  const runsOf = <Result>(kind: RunId['kind']): (Result & { run: number })[] =>
    range(plan.conditions.seeds).map((seed) => {
      const run = runNumber(plan, { cell, level, kind, seed });
      return { ...(results[run] as Result), run };
    });
  const calm = runsOf<CalmResult>('calm');
  const outages = runsOf<OutageResult>('outage');

  const count = sum(calm, ({ trips }) => trips);
  const watchedMs = sum(calm, (run) => run.watchedMs);
  const rates = calm.map((each) => ({ value: perDay(each.trips, each.watchedMs), run: each.run }));
  const spread = figureOf(rates, level);
  // Where there are false trips at all, the run that stands for them has one.
  const { run } = spread.typical.value > 0 ? spread.typical : spread.worst;
  const typical = { value: perDay(count, watchedMs), run };

  const openings = outages.map((each) => ({ value: each.openMs, run: each.run }));
  const recoveries = outages.flatMap((each) =>
    each.recoverMs === null ? [] : [{ value: each.recoverMs, run: each.run }],
  );
  return {
    falseTrips: { ...spread, typical, count, hours: watchedMs / HOUR_MS },
    open: figureOf(openings, level),
    recover: recoveries.length > 0 ? figureOf(recoveries, level) : null,
  };
}

function worseOf<Name extends Measure>(
  levels: readonly CellFigures[],
  measure: Name,
  shown: Statistic,
): CellFigures[Name] {
  const valueOf = (level: CellFigures, statistic: Statistic): number =>
    level[measure]?.[statistic].value ?? -1;
  const byBadness = (one: CellFigures, other: CellFigures): number =>
    ascending(valueOf(one, shown), valueOf(other, shown)) ||
    ascending(valueOf(one, 'worst'), valueOf(other, 'worst'));
  return (greatest(levels, byBadness) as CellFigures)[measure];
}

/** One entry for each cell, row by row. The statistic on show decides which level is worse. */
export function figuresOf(
  sweep: Sweep,
  view: TrafficView,
  shown: Statistic = 'typical',
): CellFigures[] {
  return sweep.plan.cells.map((_, cell) => {
    if (view !== 'worse') return figuresAt(sweep, cell, view);
    const levels = TRAFFIC_LEVELS.map((level) => figuresAt(sweep, cell, level));
    return {
      falseTrips: worseOf(levels, 'falseTrips', shown),
      open: worseOf(levels, 'open', shown),
      recover: worseOf(levels, 'recover', shown),
    };
  });
}

/** The moment in a run at which its figure is decided. */
export function momentOf({ plan, results }: Sweep, measure: Measure, run: number): number {
  const { actions, durationMs } = runScenario(plan, run);
  if (measure === 'falseTrips') return (results[run] as CalmResult).firstTripAt ?? durationMs;
  const { openMs, recoverMs } = results[run] as OutageResult;
  const [start, end] = actions;
  if (measure === 'open' || recoverMs === null) return Math.min(start.at + openMs, end.at);
  return Math.min(end.at + recoverMs, durationMs);
}
