/** What the timeline draws, taken from a run's history up to a time. */
import { dropChanceOf } from '../../breaker/breaker';
import { profileOf } from '../../breaker/libraries';
import type { State } from '../../breaker/states';
import { isCount, type Measure, type Reading } from '../../breaker/reasons';
import { formatNumber, formatPercent } from '../../i18n/format';
import type { timelineText } from './text';
import { breakerIndexOf } from '../../scenario/edits';
import type { Action, Scenario, Service, ServiceAction } from '../../scenario/scenario';
import { healthOf } from '../../sim/health';
import type { Run } from '../../sim/run';
import { conditionOf } from '../../sim/service';

export interface Span {
  readonly from: number;
  to: number;
  readonly state: State;
}

/** Spans shorter than `finestMs` go to their neighbour, so that there are never more than pixels. */
export function stateSpans(run: Run, dependency: number, until: number, finestMs: number): Span[] {
  const breaker = breakerIndexOf(run.scenario, dependency);
  if (breaker < 0 || !profileOf(run.scenario.breakers[breaker]).wait) return [];
  const spans: Span[] = [{ from: 0, to: until, state: 'CLOSED' }];
  for (const move of run.moves) {
    if (move.t > until) break;
    const last = spans[spans.length - 1];
    if (move.breaker !== breaker || move.to === last.state) continue;
    last.to = move.t;
    const isTooShort = move.t - last.from < finestMs;
    if (isTooShort) spans.pop();
    spans.push({ from: isTooShort ? last.from : move.t, to: until, state: move.to });
  }
  return spans;
}

/** The value is null while there are too few calls for a rate. */
export type Point = readonly [t: number, value: number | null];

/** One measure, for as long as one rule judges it. */
export interface RateLine {
  readonly measure: Measure;
  readonly threshold: number;
  readonly inclusive: boolean;
  readonly from: number;
  /** Infinity for the latest rule. */
  readonly to: number;
  /** The value at the top of the chart. */
  readonly top: number;
  readonly points: readonly Point[];
}

/** A chance has no threshold, so its dashed line gives the scale. */
const HALFWAY_PERCENT = 50;

interface Judged {
  readonly t: number;
  readonly reading: Reading;
}

/** A point between two of the same value adds nothing to a line of steps. */
function isCorner([, value]: Point, index: number, points: readonly Point[]): boolean {
  return points[index - 1]?.[1] !== value || points[index + 1]?.[1] !== value;
}

/** A pushed rule can change the threshold and the measure, and so starts a new line. */
function linesOf(history: readonly Judged[]): RateLine[] {
  const starts = history.flatMap(({ reading }, index) => {
    const before = history[index - 1]?.reading;
    const isSameRule =
      reading.measure === before?.measure && reading.threshold === before.threshold;
    return isSameRule ? [] : [index];
  });
  const counts = starts
    .map((start) => history[start].reading)
    .filter(({ measure }) => isCount(measure));
  const topCount = Math.max(2, ...counts.map(({ threshold }) => threshold * 2));

  return starts.map((start, index) => {
    const { measure, inclusive, ...rule } = history[start].reading;
    const threshold = measure === 'dropChance' ? HALFWAY_PERCENT : rule.threshold;
    const end = starts[index + 1];
    const points = history
      .slice(start, end)
      .map(({ t, reading }): Point => [t, reading.calls >= reading.minimum ? reading.value : null])
      .filter(isCorner);
    const [from, to] = [history[start].t, history[end]?.t ?? Infinity];
    const top = isCount(measure) ? topCount : 100;
    return { measure, threshold, inclusive, from, to, points, top };
  });
}

/** The main measure, and the slow-call rate where there have been slow calls. */
export function rateLines(run: Run, dependency: number, until: number): RateLine[] {
  const breaker = breakerIndexOf(run.scenario, dependency);
  const samples = run.samples.filter(({ t }) => t <= until);
  return (samples[0]?.readings[breaker] ?? []).flatMap((_, index) => {
    const history = samples.map(({ t, readings }) => ({ t, reading: readings[breaker][index] }));
    return linesOf(history).filter(
      ({ points }) => index === 0 || points.some(([, value]) => value),
    );
  });
}

/** Empty unless the breaker drops by chance, and so has no states. */
export function dropChances(run: Run, dependency: number, until: number): Point[] {
  const breaker = breakerIndexOf(run.scenario, dependency);
  const first = run.samples[0]?.readings[breaker];
  if (!first || dropChanceOf(first) === null) return [];
  const samples = run.samples.filter(({ t }) => t <= until);
  return samples
    .map(({ t, readings }): Point => [t, dropChanceOf(readings[breaker])])
    .filter(isCorner);
}

export interface Marker {
  readonly t: number;
  readonly label: string;
}

type Words = (typeof timelineText)['en'];

/** What the service really does from then on. "Healed" and "outage" are never said of less. */
function serviceLabel(action: ServiceAction, service: Service, text: Words): string {
  const condition = conditionOf(service, action);
  const health = healthOf(condition, service);
  if (health === 'flaky' && action.mode !== 'flaky') return formatPercent(condition.errorPercent);
  if (action.capacity && action.mode === 'healthy' && health !== 'down')
    return text.capacity(action.capacity);
  return text.marks[health];
}

/** An order stays in the run when its library is switched for one that takes no such orders. */
export function isObeyed(action: Action, scenario: Scenario): boolean {
  if (action.type !== 'operate' && action.type !== 'pushRule') return true;
  const spec = scenario.breakers[breakerIndexOf(scenario, action.dependency)];
  const operation = action.type === 'operate' ? 'operate' : 'reload';
  return spec !== undefined && profileOf(spec).operations.includes(operation);
}

export function actionLabel(action: Action, scenario: Scenario, text: Words): string | null {
  switch (action.type) {
    case 'service': {
      const label = serviceLabel(action, scenario.dependencies[action.dependency].service, text);
      return action.host !== undefined && scenario.fleet ? `#${action.host + 1} ${label}` : label;
    }
    case 'traffic':
      return action.kind === 'off' ? text.trafficOff : `${formatNumber(action.perSecond, 3)}/s`;
    case 'operate':
      return action.to;
    case 'pushRule':
      return text.rulePushed;
    case 'restart':
      return text.restart(action.instance + 1);
    default:
      return null;
  }
}
