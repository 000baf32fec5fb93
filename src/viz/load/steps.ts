/** A figure that holds still over each of a row of spans. */
import type { Frame } from '../../sim/frame';
import { sampleIntervalMs, type Sample } from '../../sim/sample';

export interface Step {
  readonly from: number;
  readonly to: number;
  readonly value: number;
}

const MOST_STEPS = 60;
const SHORTEST_STEP_MS = 1000;
/** Keeps a line at either extreme inside the plot. */
const INSET_PX = 2;

/** The attempts that reached a service each second. Only whole spans count, up to the frame. */
export function loadSteps(frame: Frame, samples: readonly Sample[], dependency: number): Step[] {
  const { durationMs } = frame.scenario;
  const stepMs = Math.max(SHORTEST_STEP_MS, durationMs / MOST_STEPS);
  const every = Math.ceil(stepMs / sampleIntervalMs(durationMs));
  const steps: Step[] = [];
  for (let index = every; samples[index]?.t <= frame.t; index += every) {
    const [before, after] = [samples[index - every], samples[index]];
    const attempts = after.totals[dependency].attempts - before.totals[dependency].attempts;
    steps.push({ from: before.t, to: after.t, value: (1000 * attempts) / (after.t - before.t) });
  }
  return steps;
}

/** A line through the steps, with `top` as the value at the top of the plot. */
export function stepsPath(
  steps: readonly Step[],
  pxPerMs: number,
  height: number,
  top: number,
): string {
  const parts = steps.map(({ from, to, value }, index) => {
    const y = Math.round(INSET_PX + (height - 2 * INSET_PX) * (1 - value / top));
    const start = index === 0 ? `M${Math.round(from * pxPerMs)} ${y}` : `V${y}`;
    return `${start}H${Math.round(to * pxPerMs)}`;
  });
  return parts.join('');
}
