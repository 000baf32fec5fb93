import { onDestroy, untrack } from 'svelte';

import type { Scenario } from '../scenario/scenario';
import { parseAddress, type Page, type Params } from './address';
import { deferred } from './deferred.svelte';
import { Player, speedFor, type PlayerOptions } from './player.svelte';
import { hrefOf, navigate, replaceHref, route } from './route.svelte';
import { SaveTimer } from './save-timer';
import { runParams, useShare } from './share.svelte';

export interface UrlRunOptions {
  page: Page;
  /** The scenario of a preset id, or null for an id that the page does not have. */
  preset(id: string): Scenario | null;
  firstPreset: string;
  /** Makes a linked scenario fit the page, for instance by giving it lanes. */
  adapt?(scenario: Scenario): Scenario;
}

export class UnknownPresetError extends Error {
  constructor(readonly id: string) {
    super(`Unknown preset: ${id}`);
  }
}

type Moment = Pick<Player, 'scenario' | 'playhead' | 'focus'>;

/** Each page's latest address, so that its tab leads back to the same run. */
export const lastParams = $state<Partial<Record<Page, Params>>>({});

const lastPresets: Partial<Record<Page, string | null>> = {};

/** A player that opens what the address says, and keeps the address in step with its run. */
export class UrlRun {
  readonly player: Player;
  /** The preset that the run began as, if it did. */
  presetId = $state<string | null>(null);
  /** Why the address could not be opened or written; `describeProblem` words it. */
  error = $state.raw<unknown>(null);
  /** What the reader of an "ask first" link guessed. */
  guess = $state('');
  /** While the address waits for the code that reads it, the page should show no run. */
  isOpening = $state(false);
  private visit = route.visits;
  private readonly timer = new SaveTimer(() => this.save());
  /** The scenario for which a save was last planned. */
  private planned: Scenario | undefined;
  /** What the address stands for. While a preset plays untouched, that is just its id. */
  private saved: Moment & { isPreset: boolean };

  constructor(private readonly options: UrlRunOptions) {
    this.player = new Player(options.preset(options.firstPreset) as Scenario, { extendable: true });
    this.saved = { scenario: this.player.scenario, playhead: 0, focus: 0, isPreset: true };
    this.openAddress(true);
    useShare({ page: options.page, player: this.player });

    $effect.pre(() => {
      if (route.visits !== this.visit) untrack(() => this.openAddress(false));
    });
    $effect(() => {
      const { scenario, playhead, playing, focus } = this.player;
      untrack(() => this.planSave({ scenario, playhead, focus }, playing));
    });
    onDestroy(() => {
      this.timer.cancel();
      this.player.dispose();
    });
  }

  openPreset(id: string): void {
    const href = hrefOf(this.options.page, { preset: id });
    if (href === location.hash) this.openAddress(false);
    else navigate(href);
  }

  /** Opens a scenario from elsewhere, such as a file. Back returns to the run before it. */
  open(scenario: Scenario): void {
    this.save();
    history.pushState(null, '');
    this.presetId = null;
    this.error = null;
    this.load(this.options.adapt?.(scenario) ?? scenario, {
      playing: true,
      speed: speedFor(scenario),
    });
    this.save();
  }

  /** Ends an "ask first" question, and plays on. */
  reveal(guess: string): void {
    const { player } = this;
    this.guess = guess;
    player.horizon = null;
    player.concealed = false;
    player.show({ ...player.scenario, askFirst: false });
    player.play();
  }

  dismissError(): void {
    this.error = null;
    this.player.refusal = null;
  }

  private load(scenario: Scenario, options: PlayerOptions, isPreset = false): void {
    const { player } = this;
    player.load(scenario, { ...options, playing: options.playing && !scenario.askFirst });
    this.guess = '';
    this.saved = { scenario, playhead: player.playhead, focus: player.focus, isPreset };
    if (!scenario.askFirst) return;
    player.horizon = player.playhead;
    player.concealed = true;
  }

  private openAddress(isFirst: boolean): void {
    const { page, preset, firstPreset, adapt } = this.options;
    this.visit = route.visits;
    if ((route.page ?? 'playground') !== page) return;
    this.timer.cancel();
    this.error = null;
    const { s, dependency, preset: id = firstPreset } = route.params;
    this.isOpening = !deferred.isLoaded && (s !== undefined || id !== firstPreset);
    if (this.isOpening) return this.afterLoading(() => this.openAddress(isFirst));
    try {
      if (s !== undefined) {
        const { scenario, playheadMs } = deferred.tools.decodeLink(s);
        this.load(adapt?.(scenario) ?? scenario, {
          playhead: playheadMs,
          focus: parseInt(dependency ?? '') || 0,
        });
        const isLatest = s === lastParams[page]?.s;
        const inHistory = (history.state as { preset?: string } | null)?.preset;
        this.presetId = inHistory ?? ((isLatest && lastPresets[page]) || null);
      } else {
        const scenario = preset(id);
        if (!scenario) throw new UnknownPresetError(id);
        this.load(scenario, { playing: true }, true);
        this.presetId = id;
      }
      lastParams[page] = s === undefined ? { preset: id } : { dependency, s };
      lastPresets[page] = this.presetId;
    } catch (error) {
      // The run that was on screen stays; on a first visit that is the first preset.
      this.error = error;
      if (!isFirst) return;
      this.load(this.player.scenario, { playing: true }, true);
      this.presetId = firstPreset;
    }
  }

  private afterLoading(work: () => void): void {
    deferred.load().then(work, (error) => {
      this.isOpening = false;
      this.error = error;
    });
  }

  private planSave({ scenario, playhead, focus }: Moment, playing: boolean): void {
    if (this.isOpening) return;
    const { saved } = this;
    const isUntouched = !this.player.history.canUndo && !this.player.history.canRedo;
    if (saved.isPreset && isUntouched && playing) return;
    if (this.player.horizon !== null) return;
    if (scenario === saved.scenario && playhead === saved.playhead && focus === saved.focus) return;
    if (playing && scenario === this.planned) this.timer.afterTick();
    else this.timer.afterChange();
    this.planned = scenario;
  }

  private save(): void {
    if (this.isOpening) return;
    if (!deferred.isLoaded) return this.afterLoading(() => this.save());
    const { page } = this.options;
    const { scenario, playhead, focus } = this.player;
    this.timer.cancel();
    // The address may have changed a moment ago, with its event still to come.
    const address = parseAddress(location.hash);
    if (JSON.stringify(address.params) !== JSON.stringify(route.params)) return;
    if ((address.page ?? 'playground') !== page || route.visits !== this.visit) return;
    this.saved = { scenario, playhead, focus, isPreset: false };
    try {
      lastParams[page] = runParams(this.player);
      lastPresets[page] = this.presetId;
      replaceHref(hrefOf(page, lastParams[page]), { preset: this.presetId });
    } catch (error) {
      this.error = error;
    }
  }
}
