/** Merges a long series into a few phases, joining the most alike neighbours first. */
import { max, pairs } from 'd3-array';
import TinyQueue from 'tinyqueue';
import { fitToSetting } from '../../../breaker/setting';
import { SERVICE_SETTINGS, TRAFFIC_SETTINGS } from '../../../scenario/system-settings';
import type { Phase } from '../phases';
import type { Series } from './series';

export interface Merged {
  readonly phases: readonly Phase[];
  /** What the traffic was divided by to fit a run. */
  readonly divisor: number;
}

export const MOST_MERGED_PHASES = 12;
/** Neighbours are alike within about this factor of traffic or latency, or points of errors. */
const ALIKE_FACTOR = 1.3;
const ALIKE_POINTS = 3;
/** Gives a stretch with no calls a weight, and a logarithm. */
const TRICKLE = 0.001;

/** Sums over a stretch of rows, linked to its neighbours. */
interface Stretch {
  readonly fromMs: number;
  readonly seconds: number;
  readonly calls: number;
  readonly weight: number;
  readonly logLatencies: number;
  readonly errorPercents: number;
  before?: Stretch;
  after?: Stretch;
  isMerged?: boolean;
}

interface Pair {
  readonly left: Stretch;
  readonly right: Stretch;
  readonly cost: number;
}

function stretchOf({ fromMs, perSecond, latencyMs, errorPercent }: Phase, toMs: number): Stretch {
  const seconds = Math.max(1, toMs - fromMs) / 1000;
  const weight = (perSecond + TRICKLE) * seconds;
  return {
    fromMs,
    seconds,
    calls: perSecond * seconds,
    weight,
    logLatencies: weight * Math.log(Math.max(1, latencyMs)),
    errorPercents: weight * errorPercent,
  };
}

function joined(left: Stretch, right: Stretch): Stretch {
  return {
    fromMs: left.fromMs,
    seconds: left.seconds + right.seconds,
    calls: left.calls + right.calls,
    weight: left.weight + right.weight,
    logLatencies: left.logLatencies + right.logLatencies,
    errorPercents: left.errorPercents + right.errorPercents,
    before: left.before,
    after: right.after,
  };
}

/** Below 1, they are alike. */
function distance(a: Stretch, b: Stretch): number {
  const traffic = Math.log(a.weight / a.seconds / (b.weight / b.seconds));
  const latency = a.logLatencies / a.weight - b.logLatencies / b.weight;
  const errors = a.errorPercents / a.weight - b.errorPercents / b.weight;
  const scale = Math.log(ALIKE_FACTOR);
  return Math.hypot(traffic / scale, latency / scale, errors / ALIKE_POINTS);
}

/** The cost is Ward's: how much the merge adds to the squared error. */
function pairOf(left: Stretch, right: Stretch): Pair {
  const size = (left.seconds * right.seconds) / (left.seconds + right.seconds);
  return { left, right, cost: size * distance(left, right) ** 2 };
}

function mergeStretches(stretches: Stretch[], alikeBelow: number): Stretch[] {
  const neighbours = pairs(stretches, pairOf);
  for (const { left, right } of neighbours) {
    left.after = right;
    right.before = left;
  }
  const queue = new TinyQueue(neighbours, (a, b) => a.cost - b.cost);
  let first = stretches[0];
  let count = stretches.length;
  for (let pair = queue.pop(); pair; pair = queue.pop()) {
    const { left, right } = pair;
    if (left.isMerged || right.isMerged) continue;
    if (count <= MOST_MERGED_PHASES && distance(left, right) >= alikeBelow) continue;
    const both = joined(left, right);
    left.isMerged = right.isMerged = true;
    count -= 1;
    if (both.before) {
      both.before.after = both;
      queue.push(pairOf(both.before, both));
    } else {
      first = both;
    }
    if (both.after) {
      both.after.before = both;
      queue.push(pairOf(both, both.after));
    }
  }
  const merged: Stretch[] = [];
  for (let each: Stretch | undefined = first; each; each = each.after) merged.push(each);
  return merged;
}

function rounded(value: number): number {
  return Number(Number(value.toPrecision(3)).toFixed(3));
}

/** Latency and errors are averaged over calls. A short table keeps every row that differs. */
export function mergeSeries({ samples, durationMs }: Series): Merged {
  const rows = samples.map((sample, index) =>
    stretchOf(sample, samples[index + 1]?.fromMs ?? durationMs),
  );
  const stretches = mergeStretches(rows, rows.length > MOST_MERGED_PHASES ? 1 : 1e-6);
  const busiest = max(stretches, ({ calls, seconds }) => rounded(calls / seconds)) ?? 0;
  const divisor = Math.max(1, Math.ceil(busiest / TRAFFIC_SETTINGS.perSecond.max));
  const phases = stretches.map(
    ({ fromMs, seconds, calls, weight, logLatencies, errorPercents }): Phase => ({
      fromMs,
      perSecond: Math.min(TRAFFIC_SETTINGS.perSecond.max, rounded(calls / seconds / divisor)),
      latencyMs: fitToSetting(SERVICE_SETTINGS.latencyMs, rounded(Math.exp(logLatencies / weight))),
      errorPercent: rounded(errorPercents / weight),
    }),
  );
  return { phases, divisor };
}
