/** The runs, figures and checks that lessons share. */
import type { ConfigOf } from '../../breaker/libraries';
import { formatDuration, formatPercent } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { scenarioOf, sendPattern, type ScenarioDraft } from '../../scenario/draft';
import { laneOf } from '../../scenario/edits';
import { smallBreaker } from '../../scenario/presets/building-blocks';
import type { Action, Scenario } from '../../scenario/scenario';
import type { Totals } from '../../sim/totals';
import type { DependencyDraft } from '../questions/runs';
import type { ButtonControl } from './controls';
import type { Figure, Text } from './lesson';
import type { Observed } from './observed';

export type Changes = Partial<ConfigOf<'resilience4j'>>;

const QUIET_END_MS = 2000;

/** A small breaker that gets no calls but these. */
export function byHand(actions: readonly Action[], changes: Changes = {}): Scenario {
  return scenarioOf({
    durationMs: Math.max(0, ...actions.map(({ at }) => at)) + QUIET_END_MS,
    breakers: [smallBreaker(changes)],
    actions,
  });
}

/** One call a second for a pattern such as `SSF`, the first at one second. */
export function oneBySecond(pattern: string, changes: Changes = {}): Scenario {
  return byHand(sendPattern(1000, 1000, pattern), changes);
}

/** A run with one dependency, behind the small breaker or behind none. */
export function oneService(
  dependency: DependencyDraft,
  draft: ScenarioDraft,
  hasBreaker = false,
): Scenario {
  const dependencies = [hasBreaker ? dependency : { ...dependency, breaker: null }];
  return scenarioOf({ ...draft, dependencies, breakers: hasBreaker ? [smallBreaker()] : [] });
}

/** NaN if it has not opened. */
export function firstOpenedAt(run: Observed): number {
  return run.movesTo('OPEN')[0]?.t ?? NaN;
}

/** The calls in the window when it first opened, or NaN. */
export function callsAtTrip(run: Observed): number {
  return run.movesTo('OPEN')[0]?.reading?.calls ?? NaN;
}

export function waitButton(playMs: number): ButtonControl {
  return { kind: 'button', label: bilingual('Let time pass', '等一会儿'), playMs };
}

export const FAILURE_RATE: Figure = {
  label: bilingual('Failure rate', '失败率'),
  // An open breaker gets no more results, so it shows the rate that opened it.
  openLabel: bilingual('Rate on opening', '熔断时失败率'),
  value: ({ breakers: [{ lastMove, readings }] }) =>
    formatPercent(Math.max(0, (lastMove?.reading ?? readings[0]).value), 0),
};

export const CALLS_COUNTED: Figure = {
  label: bilingual('Calls counted', '统计的调用数'),
  value: ({ breakers: [{ readings }] }) => readings[0].calls,
};

/** The first scenario's traffic, through the breakers and guards of each. */
export function sideBySide(...scenarios: Scenario[]): Scenario {
  return { ...scenarios[0], lanes: scenarios.map((scenario) => laneOf(scenario)) };
}

export function totalFigure(label: Text, total: keyof Totals, dependency = 0): Figure {
  return { label, value: (frame) => frame.dependencies[dependency].totals[total] };
}

export const SERVED = totalFigure(bilingual('Served', '成功'), 'succeeded');
export const FAILED = totalFigure(bilingual('Failed', '失败'), 'failed');
export const REJECTED = totalFigure(bilingual('Rejected', '被拒绝'), 'rejected');

/** Of the requests that have ended since a moment, the share that really succeeded. */
export function successShare(run: Observed, since: number, dependency = 0): number {
  const [before, now] = [run.at(since).totals(dependency), run.totals(dependency)];
  const ended = ({ succeeded, failed, rejected }: Totals): number => succeeded + failed + rejected;
  return (now.succeeded - before.succeeded) / (ended(now) - ended(before));
}

export function hasOpened(run: Observed, dependency = 0): boolean {
  return run.movesTo('OPEN', dependency).length > 0;
}

/** The indexes of the lanes whose breaker has opened, such as `0,2`. */
export function openedLanes(run: Observed): string {
  return [...run.scenario.lanes.keys()].filter((lane) => hasOpened(run.lane(lane))).join();
}

export function asPercent(share: number): string {
  return formatPercent(100 * share, 0);
}

export function roughDuration(ms: number): string {
  return formatDuration(Math.round(ms / 100) * 100);
}
