/** The settings and the legend of a saved timeline. */
import { formatNumber } from '../../i18n/format';
import { displayName } from '../../i18n/names';
import type { Language } from '../../i18n/text';
import { breakerIndexOf, callerNameOf } from '../../scenario/edits';
import { describeWatched } from '../../viz/fleet/text';
import type { Run } from '../../sim/run';
import { callsPerSecond } from '../../sim/traffic';
import { colourOf, STATE_COLOURS, type CallKind } from '../../viz/kinds';
import { pictureText } from '../../viz/text';
import { callMarks } from '../../viz/timeline/call-marks';
import { dropChances, rateLines, stateSpans } from '../../viz/timeline/series';
import { laneLetter, laneTraits } from '../compare/text/lanes';
import { imageText } from './image-text';

export interface Shown {
  readonly runs: readonly Run[];
  readonly dependency: number;
  readonly until: number;
}

export interface LegendKey {
  readonly shape: 'band' | 'line' | 'dashes' | CallKind;
  readonly colour: string;
  readonly label: string;
}

/** A chain's result is the load on its last service, which no band of states shows. */
function chainLoad(run: Run, until: number, language: Language): string {
  if (!run.scenario.chain) return '';
  const { dependencies } = run.frameAt(until);
  const { spec, totals } = dependencies[dependencies.length - 1];
  return imageText[language].load(
    displayName(spec.name, language),
    formatNumber(totals.attempts),
    formatNumber(dependencies[0].totals.offered),
  );
}

/** One line on the system, then one for each lane. A label stands as its author wrote it. */
export function settingLines(
  { runs, dependency, until }: Shown,
  labels: readonly string[],
  language: Language,
): string[] {
  const text = imageText[language];
  const { caller, chain, dependencies } = runs[0].scenario;
  const isLaterHop = chain !== undefined && dependency > 0;
  const from = callerNameOf(runs[0].scenario, dependency);
  const threads = (isLaterHop ? dependencies[dependency - 1].pool : caller)?.threads ?? 0;
  const otherwise = isLaterHop ? '' : text.byHand;
  const { name, traffic } = dependencies[dependency];
  const perSecond = callsPerSecond(traffic);
  const system = [
    `${displayName(from, language)} → ${displayName(name, language)}`,
    perSecond > 0 ? text.traffic(formatNumber(perSecond, 3)) : otherwise,
    threads > 0 ? text.threads(threads) : '',
    describeWatched(runs[0].scenario, language),
  ];
  const lanes = runs.map((run, lane) => {
    const { scenario } = run;
    const spec = scenario.breakers[breakerIndexOf(scenario, dependency)];
    const traits = laneTraits(spec, scenario.dependencies[dependency].guards, language);
    const letter = runs.length > 1 ? laneLetter(lane) : '';
    return [letter, labels[lane], ...traits, chainLoad(run, until, language)];
  });
  return [system, ...lanes].map((parts) => parts.filter(Boolean).join(' · '));
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** Only what the chart draws. */
export function legendOf({ runs, dependency, until }: Shown, language: Language): LegendKey[] {
  const text = imageText[language];
  const spans = runs.flatMap((run) => stateSpans(run, dependency, until, 0));
  const rates = runs.length === 1 ? rateLines(runs[0], dependency, until) : [];

  const keys: LegendKey[] = distinct(spans.map(({ state }) => state)).map((state) => ({
    shape: 'band',
    colour: STATE_COLOURS[state],
    label: text.meaning(state, text.states[state]),
  }));
  if (runs.some((run) => dropChances(run, dependency, until).length > 0)) {
    keys.push({ shape: 'band', colour: colourOf('success'), label: text.passing });
    keys.push({ shape: 'band', colour: 'var(--line-strong)', label: text.dropping });
  }
  for (const measure of distinct(rates.map((rate) => rate.measure))) {
    if (measure === 'dropChance') {
      keys.push({ shape: 'line', colour: 'var(--muted)', label: text.measures[measure] });
      continue;
    }
    const colour = colourOf(measure === 'slowRate' ? 'slow' : 'failure');
    keys.push({ shape: 'line', colour, label: text.measures[measure] });
    keys.push({ shape: 'dashes', colour, label: text.threshold });
  }
  for (const kind of distinct(callMarks(runs, until).map((mark) => mark.kind))) {
    const name = kind === 'pending' ? text.otherCall : pictureText[language].kinds[kind];
    keys.push({ shape: kind, colour: colourOf(kind), label: text.marked(name) });
  }
  return keys;
}
