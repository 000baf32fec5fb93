/** Turns a study into a list of runs that fits its budget. */
import { max, sum } from 'd3-array';
import { profileOf } from '../../breaker/libraries';
import { fitToSetting } from '../../breaker/setting';
import { LIMITS } from '../../scenario/limits';
import type { Scenario } from '../../scenario/scenario';
import { SERVICE_SETTINGS } from '../../scenario/system-settings';
import { axisValues } from './axes';
import { canSweep, knobOf, withKnobs, type Knob } from './knobs';
import { CONDITION_SETTINGS, HOUR_MS, type Conditions, type Study } from './study';

export const TRAFFIC_LEVELS = ['usual', 'quiet'] as const;
export type TrafficLevel = (typeof TRAFFIC_LEVELS)[number];

/** An outage lasts between 1 − this and 1 + this times the given length, by seed. */
export const OUTAGE_SPREAD = 0.25;
export const MAX_TAIL_RATIO = SERVICE_SETTINGS.tailRatio.max;
const SHORTEST_CALM_MS = 60_000;
const LONGEST_PART_MS = 6 * HOUR_MS;
/** More would make the link to a run unwieldy. */
const BLIPS_PER_RUN = 200;

export type StudyProblem =
  | { readonly code: 'quietAboveUsual' | 'p99BelowP50' | 'blipsTooLong' | 'emptyRange' }
  | { readonly code: 'nothingToSweep' | 'tailTooLong' }
  | { readonly code: 'overBudget'; readonly neededCalls: number };

export interface Plan {
  readonly conditions: Conditions;
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** The system with each cell's settings, row by row. */
  readonly cells: readonly Scenario[];
  /** The length of each run without an outage. */
  readonly calmMs: number;
  /** When outages start, on average. It is the same for every cell, so that they compare fairly. */
  readonly warmUpMs: Readonly<Record<TrafficLevel, number>>;
  /** The calls that all the runs are expected to offer. */
  readonly calls: number;
}

function fillMs({ breakers: [spec] }: Scenario, perSecond: number): number {
  const { window } = profileOf(spec);
  return window.kind === 'count' ? (window.calls.value * 1000) / perSecond : window.ms.written;
}

/** How long a run goes on after its outage: enough for two waits and their probes. */
export function aftermathMs(cell: Scenario, conditions: Conditions, level: TrafficLevel): number {
  const { wait, probes } = profileOf(cell.breakers[0]);
  const waitMs = wait?.ms.value ?? 0;
  const growth = (wait?.backoff?.multiplier.value ?? 1) - 1;
  const longestWaitMs = waitMs + growth * (conditions.outageMs * (1 + OUTAGE_SPREAD) + waitMs);
  const calls = (probes?.permits.value ?? 1) + 5;
  const probingMs = (calls * 1500) / conditions[level] + conditions.p99;
  const lateAnswersMs = ['slow', 'both'].includes(conditions.outageKind)
    ? conditions.outageLatency
    : 0;
  return Math.ceil(Math.min(LONGEST_PART_MS, 2 * (longestWaitMs + probingMs) + lateAnswersMs));
}

function problemOf({ system, conditions, x, y }: Study): StudyProblem | null {
  const { usual, quiet, p50, p99, blips, blipMs } = conditions;
  if (!canSweep(system)) return { code: 'nothingToSweep' };
  if (quiet > usual) return { code: 'quietAboveUsual' };
  if (p99 < p50) return { code: 'p99BelowP50' };
  if (p99 > p50 * MAX_TAIL_RATIO) return { code: 'tailTooLong' };
  if (blips * blipMs > HOUR_MS / 2) return { code: 'blipsTooLong' };
  return x.from >= x.to || y.from >= y.to ? { code: 'emptyRange' } : null;
}

/** The outage runs take what they need of the budget, and the calm runs get the rest. */
export function planSweep(study: Study): Plan | StudyProblem {
  const problem = problemOf(study);
  if (problem) return problem;

  const { system, conditions, x, y } = study;
  const [xs, ys] = [x, y].map((axis) => axisValues(axis, knobOf(system, axis.field) as Knob));
  const cells = ys.flatMap((row) =>
    xs.map((column) => withKnobs(system, { [x.field]: column, [y.field]: row })),
  );
  const [usual, quiet] = TRAFFIC_LEVELS.map((level) => {
    const longestMs = max(cells, (cell) => fillMs(cell, conditions[level])) as number;
    return Math.ceil(Math.min(LONGEST_PART_MS, 5000 + 2 * longestMs));
  });
  const warmUpMs = { usual, quiet };

  const callsIn = (level: TrafficLevel, ms: number): number =>
    (conditions.seeds * conditions[level] * ms) / 1000;
  const outageCalls = sum(TRAFFIC_LEVELS, (level) =>
    sum(cells, (cell) =>
      callsIn(level, warmUpMs[level] + conditions.outageMs + aftermathMs(cell, conditions, level)),
    ),
  );
  const calmCallsPerMs = cells.length * sum(TRAFFIC_LEVELS, (level) => callsIn(level, 1));
  const affordableMs = (conditions.budget * 1e6 - outageCalls) / calmCallsPerMs;
  const shortestMs = Math.max(SHORTEST_CALM_MS, usual);
  if (affordableMs < shortestMs) {
    return { code: 'overBudget', neededCalls: outageCalls + shortestMs * calmCallsPerMs };
  }
  const longestMs = Math.min(LIMITS.durationMs, (BLIPS_PER_RUN * HOUR_MS) / conditions.blips);
  const calmMs = Math.floor(Math.min(affordableMs, longestMs) / 1000) * 1000;
  const calls = Math.round(outageCalls + calmMs * calmCallsPerMs);
  return { conditions, xs, ys, cells, calmMs, warmUpMs, calls };
}

export function isPlan(planned: Plan | StudyProblem): planned is Plan {
  return !('code' in planned);
}

/** The calm time that each cell is watched for, at each traffic level. */
export function calmHours({ calmMs, conditions }: Plan): number {
  return (calmMs * conditions.seeds) / HOUR_MS;
}

/** The study with its budget raised, if busy traffic or large windows need that. */
export function withEnoughBudget(study: Study): Study {
  const planned = planSweep(study);
  if (isPlan(planned) || planned.code !== 'overBudget') return study;
  // Twice the least that would do leaves room for the calm runs.
  const millions = Number((planned.neededCalls / 5e5).toPrecision(2));
  const budget = fitToSetting(CONDITION_SETTINGS.budget, millions);
  return { ...study, conditions: { ...study.conditions, budget } };
}
