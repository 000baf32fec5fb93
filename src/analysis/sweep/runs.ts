/** The runs of a sweep. Each is an ordinary scenario, known by its number. */
import { range, sum } from 'd3-array';
import type { Scenario } from '../../scenario/scenario';
import { mix, Purpose, uniform } from '../../sim/random';
import { aftermathMs, TRAFFIC_LEVELS, OUTAGE_SPREAD, type TrafficLevel, type Plan } from './plan';
import { HOUR_MS, incidentActions } from './study';

export const RUN_KINDS = ['calm', 'outage'] as const;

export interface RunId {
  readonly cell: number;
  readonly level: TrafficLevel;
  readonly kind: (typeof RUN_KINDS)[number];
  /** From 0. */
  readonly seed: number;
}

const RUNS_PER_SEED = TRAFFIC_LEVELS.length * RUN_KINDS.length;

export function runCount({ cells, conditions }: Plan): number {
  return cells.length * conditions.seeds * RUNS_PER_SEED;
}

export function runNumber({ conditions }: Plan, { cell, level, kind, seed }: RunId): number {
  const ofSeed = TRAFFIC_LEVELS.indexOf(level) * RUN_KINDS.length + RUN_KINDS.indexOf(kind);
  return (cell * conditions.seeds + seed) * RUNS_PER_SEED + ofSeed;
}

export function runId({ conditions: { seeds } }: Plan, number: number): RunId {
  const group = Math.floor(number / RUNS_PER_SEED);
  return {
    cell: Math.floor(group / seeds),
    seed: group % seeds,
    level: TRAFFIC_LEVELS[Math.floor((number % RUNS_PER_SEED) / RUN_KINDS.length)],
    kind: RUN_KINDS[number % RUN_KINDS.length],
  };
}

/** A number between 0 and 1 that is the same for every cell. */
function chance(index: number): number {
  return uniform(mix(0, index), Purpose.jitter);
}

/**
 * The seeds' calm runs lie end to end on one timeline, with a blip somewhere in each of its
 * equal slots. So the sweep has its share of blips even if one run is shorter than a slot.
 */
export function blipStarts({ conditions, calmMs }: Plan, seed: number): number[] {
  if (conditions.blips === 0) return [];
  const slotMs = HOUR_MS / conditions.blips;
  const from = seed * calmMs;
  const starts: number[] = [];
  for (let slot = Math.floor(from / slotMs); slot * slotMs < from + calmMs; slot += 1) {
    starts.push(Math.floor(slot * slotMs + chance(slot) * (slotMs - conditions.blipMs)) - from);
  }
  return starts.filter((at) => at >= 0 && at < calmMs);
}

/** The blips that each cell meets at each traffic level. */
export function blipCount(plan: Plan): number {
  return sum(range(plan.conditions.seeds), (seed) => blipStarts(plan, seed).length);
}

function calmPart(plan: Plan, { seed }: RunId): Pick<Scenario, 'actions' | 'durationMs'> {
  const actions = blipStarts(plan, seed).flatMap((at) =>
    incidentActions(
      plan.conditions,
      'blip',
      at,
      Math.min(plan.calmMs, at + plan.conditions.blipMs),
    ),
  );
  return { actions, durationMs: plan.calmMs };
}

/** The start and the length vary by seed, so that they do not line up with buckets and waits. */
function outagePart(plan: Plan, id: RunId): Pick<Scenario, 'actions' | 'durationMs'> {
  const { conditions } = plan;
  const { outageMs, seeds } = conditions;
  const from = Math.round(plan.warmUpMs[id.level] * (0.75 + chance(id.seed) / 2));
  const stretch = 1 + OUTAGE_SPREAD * ((2 * id.seed) / (seeds - 1) - 1);
  const to = from + Math.round(outageMs * stretch);
  return {
    actions: incidentActions(plan.conditions, 'outage', from, to),
    durationMs: to + aftermathMs(plan.cells[id.cell], conditions, id.level),
  };
}

export function runScenario(plan: Plan, number: number): Scenario {
  const id = runId(plan, number);
  const cell = plan.cells[id.cell];
  const [dependency] = cell.dependencies;
  const { p50, p99, errors, [id.level]: perSecond } = plan.conditions;
  const service = {
    ...dependency.service,
    latencyMs: p50,
    tailRatio: p99 / p50,
    errorPercent: errors,
  };
  return {
    ...cell,
    ...(id.kind === 'calm' ? calmPart(plan, id) : outagePart(plan, id)),
    // Every cell meets the same calls; each traffic level and kind of run has its own.
    seed: 1 + runNumber(plan, { ...id, cell: 0 }),
    dependencies: [{ ...dependency, traffic: { kind: 'random', perSecond }, service }],
  };
}

/** Every run, for a benchmark to simulate with nothing around it. */
export function allRuns(plan: Plan): Scenario[] {
  return Array.from({ length: runCount(plan) }, (_, number) => runScenario(plan, number));
}
