/** Where the diagram puts the machine's states and edges. Which exist comes from the machine. */
import { profileOf, rulesOf } from '../breaker/libraries';
import type { EdgeName } from '../breaker/machine';
import type { State } from '../breaker/states';
import { formatDuration } from '../i18n/format';
import type { machineText } from './machine-text';
import { formatRule } from '../i18n/readings';
import type { BreakerFrame } from '../sim/frame';
import { statesOf } from './machine-states';

export const NODE_RADIUS = 44;
export const DIAGRAM = { width: 320, height: 230 };

type Point = readonly [x: number, y: number];
type Words = (typeof machineText)['en'];

export interface EdgeDrawing {
  readonly names: EdgeName[];
  readonly to: State;
  readonly path: string;
  /** A transform that puts an arrowhead at the path's end. */
  readonly head: string;
  readonly labelAt: Point;
  readonly lines: string[];
}

interface Route {
  /** A cubic curve. */
  readonly points: readonly [Point, Point, Point, Point];
  readonly labelAt: Point;
}

// prettier-ignore
const THREE_STATES = {
  nodes: { CLOSED: [52, 56], OPEN: [268, 56], HALF_OPEN: [160, 180] },
  routes: {
    'CLOSED OPEN': { points: [[98, 44], [136, 30], [182, 30], [217, 42]], labelAt: [160, 22] },
    'OPEN HALF_OPEN': { points: [[266, 107], [262, 140], [242, 166], [211, 177]], labelAt: [283, 176] },
    'HALF_OPEN CLOSED': { points: [[111, 177], [78, 166], [58, 140], [54, 105]], labelAt: [40, 176] },
    'HALF_OPEN OPEN': { points: [[192, 143], [206, 127], [220, 111], [234, 95]], labelAt: [162, 100] },
  },
} as const;

// prettier-ignore
const TWO_STATES = {
  nodes: { CLOSED: [52, 84], OPEN: [256, 84] },
  routes: {
    'CLOSED OPEN': { points: [[95, 64], [132, 48], [174, 48], [208, 63]], labelAt: [153, 40] },
    'OPEN CLOSED': { points: [[210, 105], [174, 120], [132, 120], [97, 105]], labelAt: [148, 136] },
    'OPEN OPEN': { points: [[276, 130], [300, 184], [212, 184], [235, 132]], labelAt: [244, 190] },
  },
} as const;

function edgeLabel(name: EdgeName, breaker: BreakerFrame, words: Words): string[] {
  const { spec, readings, probes, lastMove } = breaker;
  const profile = profileOf(spec);
  const isWaiting = breaker.state === 'OPEN';
  const wait = formatDuration(
    isWaiting ? breaker.until - breaker.since : (profile.wait?.ms.value ?? 0),
  );
  const many = (probes?.permits ?? 1) > 1;
  const measure = lastMove?.reading?.measure;
  const wereSlow = lastMove?.edge === 'probesFail' && measure === 'slowRate';
  switch (name) {
    case 'trip': {
      const shown = readings.find((each) => wereSlow && each.measure === measure) ?? readings[0];
      const reading = (lastMove?.edge === 'trip' && lastMove.reading) || shown;
      return [`${words.measures[reading.measure]} ${formatRule(reading)}`];
    }
    case 'waitOver':
      return [words.after(wait), profile.wait?.endsBy === 'timer' ? words.byTimer : words.byCall];
    case 'probesPass':
      return words.probesPass(many);
    case 'probesFail':
      return [wereSlow ? words.probesSlow : words.probesFail(many)];
    case 'deadline': {
      const deadlineMs = profile.probes?.deadlineMs?.value ?? Infinity;
      return deadlineMs < Infinity ? [words.orDeadline(formatDuration(deadlineMs))] : [];
    }
    case 'trial':
      return [words.trial(wait)];
    case 'successCloses':
      return [words.successCloses];
  }
}

export interface MachineLayout {
  readonly nodes: readonly { state: State; x: number; y: number }[];
  readonly edges: readonly EdgeDrawing[];
}

export function layOutMachine(breaker: BreakerFrame, words: Words): MachineLayout {
  const used = rulesOf(breaker.spec.library).machine.edges;
  const layout = statesOf(breaker).includes('HALF_OPEN') ? THREE_STATES : TWO_STATES;
  const edges = Object.entries<Route>(layout.routes).map(([ends, { points, labelAt }]) => {
    // Two edges between the same states share one arrow.
    const sharing = used.filter(({ from, to }) => `${from} ${to}` === ends);
    const names = [...new Set(sharing.map(({ name }) => name))];
    const [start, first, second, end] = points;
    const degrees = (Math.atan2(end[1] - second[1], end[0] - second[0]) * 180) / Math.PI;
    return {
      names,
      to: sharing[0].to,
      path: `M${start}C${first} ${second} ${end}`,
      head: `translate(${end}) rotate(${degrees})`,
      labelAt,
      lines: names.flatMap((name) => edgeLabel(name, breaker, words)),
    };
  });
  const nodes = Object.entries<Point>(layout.nodes).map(([state, [x, y]]) => ({
    state: state as State,
    x,
    y,
  }));
  return { nodes, edges };
}
