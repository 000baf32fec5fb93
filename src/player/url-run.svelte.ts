import { onDestroy, untrack } from 'svelte';
import * as v from 'valibot';
import { decodeLink } from '../scenario/link';
import { parseScenario } from '../scenario/parse';
import type { Scenario } from '../scenario/scenario';
import type { Page } from './address';
import { AddressSaver } from './address-saver.svelte';
import { Player, speedFor, type PlayerOptions } from './player.svelte';
import { preferences } from './preferences.svelte';
import { hrefOf, navigate, route } from './route.svelte';
import { useShare } from './share.svelte';
import { runParams } from './run-link';
import type { UndoSteps } from './undo-stack.svelte';
import { UnknownPresetError } from './unknown-preset';

export interface UrlRunOptions {
  page: Page;
  /** The scenario of a preset id, or null for an id that the page does not have. */
  preset(id: string): Scenario | null;
  firstPreset: string;
  /** Makes a linked scenario fit the page, for instance by giving it lanes. */
  adapt(scenario: Scenario): Scenario;
}

const workSchema = v.object({
  scenario: v.pipe(v.unknown(), v.transform(parseScenario)),
  playhead: v.number(),
  focus: v.number(),
  presetId: v.nullable(v.string()),
  /** False for the author of an "ask first" question, who has seen the whole run. */
  isAsking: v.boolean(),
  guess: v.string(),
});
type Work = v.InferOutput<typeof workSchema>;

/** Undo's steps come back with the work after Back. They are too large to store for a reload. */
const undoSteps = new WeakMap<Work, UndoSteps<Scenario>>();

/** Where one of the page's own buttons is taking its run. Its author is not asked its question. */
let handedOverTo: string | undefined;

/** A player that opens what the address says, and keeps the address in step with its run. */
export class UrlRun {
  readonly player: Player;
  /** The preset that the run began as, if it did. */
  presetId = $state<string | null>(null);
  /** What the reader of an "ask first" link guesses. */
  guess = $state('');
  private readonly saver: AddressSaver<Work>;
  /** The work as it was opened or last kept. */
  private known!: Work;
  /** While a preset plays untouched, its id is address enough. */
  private isPlainPreset = false;
  /** While its author presents a question. That leaves the run and its link as they are. */
  private asksAudience = false;

  constructor(private readonly options: UrlRunOptions) {
    const { page, firstPreset } = options;
    this.player = new Player(options.preset(firstPreset) as Scenario, { extendable: true });
    this.saver = new AddressSaver<Work>({
      path: page,
      schema: workSchema,
      paramsOf: runParams,
      open: (work) => (work ? this.resume(work) : this.openAddress()),
    });
    // Later, an address that cannot be opened leaves the run that was on screen.
    if (this.error) this.loadPreset(firstPreset);
    useShare({ page, player: this.player });

    $effect(() => {
      const { work } = this;
      const { playing } = this.player;
      untrack(() => this.keepIfChanged(work, playing));
    });
    $effect(() => (preferences.presenting ? untrack(() => this.askAudience()) : undefined));
    onDestroy(() => this.player.dispose());
  }

  /** Why the address could not be opened or written; `describeProblem` words it. */
  get error(): unknown {
    return this.saver.error;
  }

  set error(error: unknown) {
    this.saver.error = error;
  }

  openPreset(id: string): void {
    this.saver.write();
    const href = hrefOf(this.options.page, { preset: id });
    if (href === location.hash) this.loadPreset(id);
    else navigate(href);
  }

  /** Opens a scenario from elsewhere, such as a file. Back returns to the run before it. */
  open(scenario: Scenario): void {
    this.load(this.options.adapt(scenario), { playing: true, speed: speedFor(scenario) });
    this.saver.keepInNewEntry(this.work);
  }

  /** Takes the run to another page. Writing its link may fail. */
  handOver(hrefFor: () => string): void {
    try {
      handedOverTo = hrefFor();
      navigate(handedOverTo);
    } catch (error) {
      this.error = error;
    }
  }

  /** Starts a preset in place of the reader's own run. Both Undo and Back bring that back. */
  replaceWithPreset(id: string): void {
    const { player } = this;
    const { scenario: own, playhead } = player;
    this.open(this.options.preset(id) as Scenario);
    this.presetId = id;
    player.speed = 1;
    player.rememberReplaced(own, playhead);
  }

  /** Ends an "ask first" question, and plays on. */
  reveal(): void {
    const { player } = this;
    player.reveal();
    if (!this.asksAudience) player.show({ ...player.scenario, askFirst: false });
    player.play();
  }

  dismissError(): void {
    this.error = null;
    this.player.dismissRefusal();
  }

  private get work(): Work {
    const { scenario, linkedMoment: playhead, focus } = this.player;
    const isAsking = this.player.isAsking && !this.asksAudience;
    const { presetId, guess } = this;
    return { scenario, playhead, focus, presetId, guess, isAsking };
  }

  /** An author's question hides the future while it is presented. The function that it returns ends that. */
  private askAudience(): (() => void) | undefined {
    const { player } = this;
    if (!player.scenario.askFirst || player.isAsking) return undefined;
    this.asksAudience = true;
    player.pause();
    player.ask();
    return () => {
      this.asksAudience = false;
      player.reveal();
    };
  }

  private load(scenario: Scenario, start: Partial<Work> & PlayerOptions): void {
    const { player } = this;
    const { presetId = null, guess = '', isAsking = scenario.askFirst } = start;
    player.load(scenario, { ...start, playing: start.playing && !isAsking });
    if (isAsking) player.ask();
    this.presetId = presetId;
    this.guess = guess;
    this.known = this.work;
    this.isPlainPreset = false;
  }

  private resume(work: Work): void {
    this.load(work.scenario, work);
    const steps = undoSteps.get(work);
    if (steps) this.player.history.steps = steps;
  }

  private loadPreset(id: string): void {
    const scenario = this.options.preset(id);
    if (!scenario) throw new UnknownPresetError(id);
    this.load(scenario, { playing: true, presetId: id });
    this.isPlainPreset = true;
  }

  private openAddress(): void {
    const { s, dependency, preset = this.options.firstPreset } = route.params;
    if (s === undefined) return this.loadPreset(preset);
    const { scenario, playheadMs } = decodeLink(s);
    const focus = parseInt(dependency ?? '') || 0;
    const isAsking = scenario.askFirst && location.hash !== handedOverTo;
    handedOverTo = undefined;
    this.load(this.options.adapt(scenario), { playhead: playheadMs, focus, isAsking });
    // The address alone would ask, so an author's run counts as changed, and is kept for a reload.
    this.known = { ...this.known, isAsking: scenario.askFirst };
  }

  private keepIfChanged(work: Work, playing: boolean): void {
    const { canUndo, canRedo } = this.player.history;
    if (this.isPlainPreset && playing && !canUndo && !canRedo) return;
    const changed = (Object.keys(work) as (keyof Work)[]).filter(
      (field) => work[field] !== this.known[field],
    );
    if (changed.length === 0) return;
    this.known = work;
    this.isPlainPreset = false;
    undoSteps.set(work, this.player.history.steps);
    this.saver.keep(work, playing && !changed.includes('scenario'));
  }
}
