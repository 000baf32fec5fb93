/** A run's samples as the columns of the stacked chart. */
import { ANSWERS, answersBetween, presentAnswers } from '../../sim/answers';
import type { Answer, Answers } from '../../sim/answers';
import type { Frame } from '../../sim/frame';
import { sampleIntervalMs, type Sample } from '../../sim/sample';
import { noTotals, stillWaiting, type Totals } from '../../sim/totals';

export interface Column {
  readonly from: number;
  readonly to: number;
  readonly shares: Answers['shares'];
}

export interface Layer {
  readonly answer: Answer;
  readonly path: string;
}

const FEWEST_COLUMNS = 24;
const MOST_COLUMNS = 120;
const USERS_PER_COLUMN = 10;

/** A column should hold enough users for a steady share, so busier runs get finer ones. */
function columnMs(samples: readonly Sample[], dependency: number, durationMs: number): number {
  const last = samples.at(-1);
  const users = last?.totals[dependency].offered;
  const steadyMs = users ? (USERS_PER_COLUMN * last.t) / users : Infinity;
  return Math.max(durationMs / MOST_COLUMNS, Math.min(durationMs / FEWEST_COLUMNS, steadyMs));
}

function totalsIn(
  samples: readonly Sample[],
  dependency: number,
  durationMs: number,
): (t: number) => Totals {
  const intervalMs = sampleIntervalMs(durationMs);
  return (t) => samples[t / intervalMs]?.totals[dependency] ?? noTotals();
}

/** The dependencies that users call. In a chain, that is only the first service. */
export function calledByUsers({ scenario, dependencies }: Frame): number[] {
  return scenario.chain ? [0] : [...dependencies.keys()];
}

/** They reach from the start to the frame, and nothing after the frame shows in them. */
export function columnsOf(frame: Frame, samples: readonly Sample[], dependency: number): Column[] {
  const { durationMs } = frame.scenario;
  const every = Math.ceil(columnMs(samples, dependency, durationMs) / sampleIntervalMs(durationMs));
  const edges = [];
  for (let index = every; samples[index]?.t < frame.t; index += every) {
    edges.push({ t: samples[index].t, totals: samples[index].totals[dependency] });
  }
  edges.push({ t: frame.t, totals: frame.dependencies[dependency].totals });

  const totalsAt = totalsIn(samples, dependency, durationMs);

  /** Those who wait may have come within a column that shows the answers before them. */
  function waitingAt(t: number, totals: Totals): Answers | null {
    if (stillWaiting(totals) === 0) return null;
    const present = presentAnswers(totals, t, durationMs, totalsAt);
    return present?.shares.waiting === 1 ? present : null;
  }

  const columns: Column[] = [];
  let before = noTotals();
  for (const { t, totals } of edges) {
    const last = columns.at(-1);
    const answers = answersBetween(before, totals, t) ?? waitingAt(t, totals);
    // A span with nothing to tell yet leaves things as they were, and its users go to the next.
    const shares = answers?.shares ?? last?.shares;
    if (shares) columns.push({ from: last?.to ?? 0, to: t, shares });
    if (answers) before = totals;
  }
  return columns;
}

export function presentOf(
  { t, scenario, dependencies }: Frame,
  samples: readonly Sample[],
  dependency: number,
): Answers | null {
  const totalsAt = totalsIn(samples, dependency, scenario.durationMs);
  return presentAnswers(dependencies[dependency].totals, t, scenario.durationMs, totalsAt);
}

export function answersIn(columns: readonly Column[]): Answer[] {
  return ANSWERS.filter((answer) => columns.some(({ shares }) => shares[answer] > 0));
}

/** One outline for each kind of answer, stacked upwards from the successes. */
export function layersOf(columns: readonly Column[], pxPerMs: number, height: number): Layer[] {
  const floors = columns.map(() => height);
  return answersIn(columns).map((answer) => {
    const boxes = columns.map(({ from, to, shares }, index) => {
      if (shares[answer] === 0) return '';
      const floor = floors[index];
      floors[index] -= shares[answer] * height;
      const [left, right] = [Math.round(from * pxPerMs), Math.round(to * pxPerMs)];
      return `M${left} ${Math.round(floor)}V${Math.round(floors[index])}H${right}V${Math.round(floor)}z`;
    });
    return { answer, path: boxes.join('') };
  });
}
