/** The values that a sweep gives to each of its two settings. */
import { least, minIndex, range } from 'd3-array';
import { fitToSetting, numberSetting } from '../../breaker/setting';
import type { Scenario } from '../../scenario/scenario';
import { fieldFor } from '../roles';
import { knobOf, knobsOf, timeoutKnobOf, type Knob } from './knobs';
import type { Trouble } from './trouble';

export interface Axis {
  readonly field: string;
  readonly from: number;
  readonly to: number;
  readonly steps: number;
}

export type Axes = Readonly<Record<'x' | 'y', Axis>>;

export const STEPS = numberSetting('', 'plain', { min: 2, max: 20, default: 7 });

const ROUND_LEADS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10];
const RATES: Record<string, number[]> = { percent: [20, 80], ratio: [0.2, 0.8], times: [1, 4] };
const SPAN = 5;
/** Stands in where a breaker has too few settings to sweep. */
const NO_AXIS: Axis = { field: '', from: 0, to: 0, steps: STEPS.default };

function defaultRange({ setting, current }: Knob): [number, number] {
  const usual = RATES[setting.unit];
  if (usual) return [Math.min(usual[0], current), Math.max(usual[1], current)];
  return current === 0 ? [0, setting.sliderMax / 2] : [current / SPAN, current * SPAN];
}

export function defaultAxis(knob: Knob, steps = STEPS.default): Axis {
  const [from, to] = defaultRange(knob).map((value) => fitToSetting(knob.setting, value));
  return { field: knob.field, from, to, steps };
}

/** The fields that decide what a breaker makes of slow or hung calls. */
function fieldsAgainst(system: Scenario, trouble: Trouble | null): (string | null)[] {
  const [spec] = system.breakers;
  const timeout = timeoutKnobOf(system);
  if (trouble?.hangs) return [timeout, fieldFor(spec, 'wait')];
  if (!trouble?.isSlow) return [];
  return [fieldFor(spec, 'slowMs'), fieldFor(spec, 'slowThreshold'), timeout];
}

/** The two settings that matter most in this kind of trouble. */
export function defaultAxes(system: Scenario, trouble: Trouble | null = null): Axes {
  const fields = [...fieldsAgainst(system, trouble), ...knobsOf(system).map(({ field }) => field)];
  const knobs = [...new Set(fields)].flatMap((field) => knobOf(system, field ?? '') ?? []);
  const [x = NO_AXIS, y = NO_AXIS] = knobs.map((knob) => {
    const axis = defaultAxis(knob);
    if (!trouble?.isSlow || knob.field !== fieldFor(system.breakers[0], 'slowMs')) return axis;
    // The line between fast and slow matters only where it crosses the incident's latency.
    const from = fitToSetting(knob.setting, toRound(trouble.worst.latencyMs / SPAN));
    const to = fitToSetting(knob.setting, Math.max(from * SPAN * 2, knob.current));
    return { ...axis, from: Math.min(from, axis.from), to };
  });
  return { x, y };
}

/** The axes for a changed system: kept where they still mean the same and hold its values. */
export function carryAxes(
  axes: Axes,
  before: Scenario,
  after: Scenario,
  trouble: Trouble | null = null,
): Axes {
  const [x, y] = [axes.x, axes.y].map((axis) => {
    const [old, knob] = [before, after].map((system) => knobOf(system, axis.field));
    const [wasGuard, isGuard] = [before, after].map(
      (system) => timeoutKnobOf(system) === axis.field,
    );
    if (!old || !knob || wasGuard !== isGuard) return null;
    const hasLeft =
      knob.current !== old.current && (knob.current < axis.from || knob.current > axis.to);
    return hasLeft || knob.setting.unit !== old.setting.unit ? defaultAxis(knob, axis.steps) : axis;
  });
  return x && y ? { x, y } : defaultAxes(after, trouble);
}

export function toRound(value: number): number {
  if (value === 0) return 0;
  const power = 10 ** Math.floor(Math.log10(value));
  const lead = least(ROUND_LEADS, (each) => Math.abs(each * power - value)) as number;
  return Number((lead * power).toPrecision(2));
}

/**
 * Rates are spaced evenly, and sizes and durations by ratio. The inner value nearest to the
 * present one gives way to it. A narrow range of whole numbers may give fewer values than `steps`.
 */
export function axisValues({ from, to, steps }: Axis, { setting, current }: Knob): number[] {
  const isEven = from === 0 || setting.unit in RATES;
  const exact = range(steps).map((step) => {
    const share = step / (steps - 1);
    return isEven ? from + (to - from) * share : from * (to / from) ** share;
  });
  const roundedBy = (round: (value: number) => number): number[] => {
    const inner = exact.slice(1, -1).map((value) => fitToSetting(setting, round(value)));
    return [...new Set([from, ...inner.filter((value) => value > from && value < to), to])];
  };
  const candidates = [
    ...(isEven ? [] : [roundedBy(toRound)]),
    ...[2, 3, 5].map((digits) => roundedBy((value) => Number(value.toPrecision(digits)))),
  ];
  const values = least(candidates, ({ length }) => -length) as number[];
  if (current > from && current < to && values.length > 2) {
    values[1 + minIndex(values.slice(1, -1), (value) => Math.abs(value - current))] = current;
  }
  return values;
}
