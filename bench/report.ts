import { quantile } from 'd3-array';

export interface Line {
  what: string;
  measured: string;
  baseline: string;
  target: string;
  /** Null for a figure that is only reported. */
  holds: boolean | null;
}

export function percentile95(values: number[]): number {
  return quantile(values, 0.95) as number;
}

export function ms(value: number): string {
  return `${value.toFixed(value < 100 ? 1 : 0)} ms`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(2)}×`;
}

/** A time that may be at most `limit` times its baseline. */
export function ratioLine(
  what: string,
  measuredMs: number,
  baseline: { name: string; ms: number },
  limit: number,
): Line {
  return {
    what,
    measured: `${ms(measuredMs)}, ${times(measuredMs / baseline.ms)}`,
    baseline: `${baseline.name}: ${ms(baseline.ms)}`,
    target: `≤ ${limit}×`,
    holds: measuredMs <= limit * baseline.ms,
  };
}

export function millionsPerSecond(calls: number, elapsedMs: number): string {
  return `${(calls / elapsedMs / 1000).toFixed(2)} M calls/s`;
}

/** The median time of each task. They take turns, so that a busy spell hits all alike. */
export async function medianMs(tasks: (() => unknown)[], rounds = 5): Promise<number[]> {
  const timings = tasks.map((): number[] => []);
  // The first round only warms the compiler up.
  for (let round = 0; round <= rounds; round += 1) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round > 0) timings[index].push(performance.now() - start);
    }
  }
  return timings.map((each) => quantile(each, 0.5) as number);
}

function printLine({ what, measured, baseline, target, holds }: Line): void {
  const verdict = holds ? 'holds' : 'MISSED';
  console.log(
    `| ${what} | ${measured} | ${baseline} | ${target} | ${holds === null ? '' : verdict} |`,
  );
}

/** Runs the parts that the command line names, or all if it names none. */
export async function printParts(parts: Record<string, () => AsyncIterable<Line>>): Promise<void> {
  const wanted = process.argv.slice(2);
  for (const [name, lines] of Object.entries(parts)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for await (const line of lines()) printLine(line);
  }
}
