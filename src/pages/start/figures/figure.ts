/** A figure of the story is a scenario, the buttons that change it, and a caption for any frame. */
import { DAY_MS } from '../../../breaker/setting';
import type { Bilingual } from '../../../i18n/text';
import { scenarioOf, type ScenarioDraft } from '../../../scenario/draft';
import type { Action, Scenario } from '../../../scenario/scenario';
import type { Frame } from '../../../sim/frame';

export type Text = Bilingual<string>;

export interface Button {
  readonly label: Text;
  readonly tone?: 'failure' | 'success';
  action(at: number): Action;
  /** Starts the run again with this scenario, since threads and guards cannot change mid-run. */
  readonly replays?: Scenario;
}

export interface Press {
  readonly button: string;
  readonly at: number;
}

export interface Figure {
  readonly scenario: Scenario;
  /** The time that it opens at, so that it opens on a system that is already running. */
  readonly startsAt: number;
  readonly picture: 'users' | 'states' | 'window' | 'gate' | 'gateAndPermits';
  readonly buttons: Readonly<Record<string, Button>>;
  /** The buttons on offer, given the one that was pressed last. */
  offers(last: string | undefined): readonly string[];
  /** Whether they wait for the reader to see what the last press does. */
  isUnfolding?(frame: Frame, last: string | undefined): boolean;
  caption(frame: Frame, last: string | undefined): Text;
}

/** The reader's work on one figure. */
export interface Progress {
  readonly presses: readonly Press[];
  readonly t: number;
}

export function endless(draft: ScenarioDraft): Scenario {
  return scenarioOf({ ...draft, durationMs: DAY_MS });
}

export function untouched(figure: Figure): Progress {
  return { presses: [], t: figure.startsAt };
}

export function afterPress(figure: Figure, progress: Progress, button: string): Progress {
  const { presses, t } = figure.buttons[button].replays ? untouched(figure) : progress;
  return { presses: [...presses, { button, at: Math.floor(t) }], t };
}

export function scenarioAfter(figure: Figure, presses: readonly Press[]): Scenario {
  const base = figure.buttons[presses[0]?.button]?.replays ?? figure.scenario;
  const added = presses.map(({ button, at }) => figure.buttons[button].action(at));
  return { ...base, actions: [...base.actions, ...added] };
}
