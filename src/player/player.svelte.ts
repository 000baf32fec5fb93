import { onDestroy, untrack } from 'svelte';
import { createActor } from 'xstate';
import { replaceAt, withAction } from '../scenario/edits';
import { LIMITS } from '../scenario/limits';
import { ScenarioError } from '../scenario/problems';
import type { Action, Scenario } from '../scenario/scenario';
import type { Frame } from '../sim/frame';
import type { Run } from '../sim/run';
import type { Sample } from '../sim/sample';
import { Clock } from './clock';
import { hasCallsOnTheirWay, nextChangeAt, nextEventAt, previousEventAt } from './moments';
import { Pace } from './pace.svelte';
import { playbackMachine, type Playback } from './playback';
import { RunSet } from './run-set.svelte';
import { ShownFrames, type Moment } from './shown-frames.svelte';
import { UndoStack } from './undo-stack.svelte';

export interface PlayerOptions {
  playhead?: number;
  playing?: boolean;
  speed?: number;
  focus?: number;
  /** Whether playing on or clicking near the end lengthens the run. */
  extendable?: boolean;
}

/** An action that happens at the playhead and to the focused dependency, unless it says otherwise. */
export type Intent<Each extends Action = Action> = Each extends Action
  ? Omit<Each, 'at' | 'dependency'> & Partial<Pick<Each, 'at' | 'dependency'>>
  : never;

/** Any value that stays the same during one drag, which makes the drag one edit. */
export type Gesture = unknown;

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 100];

const EXTENSION_MS = 15_000;

/** A scenario, a playhead, and the frames that follow from them. */
export class Player {
  scenario: Scenario;
  playhead = $state(0);
  speed = $state(1);
  /** Why the last edit was refused. */
  refusal = $state.raw<ScenarioError | null>(null);
  readonly history = new UndoStack<Scenario>();
  private readonly leftAt = new WeakMap<Scenario, number>();
  readonly work = new RunSet();

  /** Exactly at the playhead, for the calls that move on the wires. */
  readonly live: Moment = $derived.by(() => {
    const { runs } = this.work;
    const frames = runs.map((run) => run.frameAt(this.shownAt));
    if (!this.savesEffort) return { runs, frames };
    return { runs, frames: frames.map((frame) => ({ ...frame, savesEffort: true })) };
  });

  private readonly shown = new ShownFrames(() => this.live);
  readonly frames: Frame[] = $derived(this.shown.current.frames);
  readonly shownRuns: Run[] = $derived(this.shown.current.runs);

  private readonly shownAt = $derived(Math.min(this.playhead, this.work.doneUntil));
  private wantedFocus = $state(0);
  private extendable = false;
  private readonly pace = new Pace();
  private readonly clock = new Clock(
    (elapsedMs) => this.pace.time(() => this.drawFrame(elapsedMs)),
    () => this.pace.gapMs,
  );
  private fractionMs = 0;
  private readonly actor = createActor(playbackMachine).start();
  private playback: Playback = $state.raw(this.actor.getSnapshot());
  /** A call sent into a paused run, or a lesson's moment, is short and keeps all its motion. */
  private readonly savesEffort = $derived(
    this.pace.isSlow && this.playback.value.clock === 'playing',
  );

  constructor(scenario: Scenario, options: PlayerOptions = {}) {
    this.scenario = $state.raw(scenario);
    this.actor.subscribe((playback) => {
      this.playback = playback;
      if (playback.value.clock !== 'playing') this.catchUp();
      if (playback.value.clock === 'paused') this.clock.stop();
      else this.clock.start();
    });
    this.load(scenario, options);
  }

  get playing(): boolean {
    return this.playback.value.clock !== 'paused';
  }

  /** Whether it waits for a guess. Until then the run can be neither changed nor played on. */
  get isAsking(): boolean {
    return this.playback.value.future === 'asking';
  }

  get hidesFuture(): boolean {
    return this.playback.value.future !== 'shown';
  }

  /** How much of the run the reader may see. */
  get visibleUntil(): number {
    if (this.isAsking) return this.playback.context.askedAt;
    return this.hidesFuture ? this.frame.t : this.work.reached;
  }

  /** A question stays at its moment, though its reader may look back from it. */
  get linkedMoment(): number {
    return this.isAsking ? this.visibleUntil : this.playhead;
  }

  get runs(): Run[] {
    return this.work.runs;
  }

  get run(): Run {
    return this.work.runs[0];
  }

  get frame(): Frame {
    return this.frames[0];
  }

  /** The dependency that the pictures and the send buttons are about. */
  get focus(): number {
    return Math.min(this.wantedFocus, this.scenario.dependencies.length - 1);
  }

  set focus(dependency: number) {
    this.wantedFocus = dependency;
  }

  /** A lane's samples so far. It is a fresh copy as they grow, since a run is not reactive. */
  samplesOf(lane: number): Sample[] {
    return this.work.revision > 0 ? this.shownRuns[lane].samples.slice() : [];
  }

  /** Starts afresh with another scenario. It is safe to call from an effect. */
  load(scenario: Scenario, options: PlayerOptions = {}): void {
    untrack(() => {
      this.pause();
      this.history.clear();
      this.pace.forget();
      this.extendable = options.extendable ?? this.extendable;
      this.speed = options.speed ?? 1;
      this.reveal();
      this.playhead = options.playhead ?? 0;
      this.show(scenario);
      this.wantedFocus = Math.max(0, options.focus ?? 0);
      if (options.playing) this.play();
    });
  }

  edit(scenario: Scenario, gesture?: Gesture): void {
    if (this.isAsking) return;
    this.history.remember(this.scenario, gesture);
    if (gesture === undefined) this.show(scenario);
    else if (this.savesEffort) this.showOnSliderFirst(scenario);
    else this.showOnWiresFirst(scenario);
  }

  /** Replaces the scenario with no undo step, for a change that the user did not make. */
  show(scenario: Scenario): void {
    this.shown.catchUp();
    this.replace(scenario);
  }

  act(intent: Intent, gesture?: Gesture): void {
    if (this.isAsking) return;
    const { actions } = this.scenario;
    const action = { at: this.playhead, dependency: this.focus, ...intent } as Action;
    const last = actions.length - 1;
    if (this.history.continues(gesture)) {
      const moved = { ...action, at: actions[last].at };
      this.edit({ ...this.scenario, actions: replaceAt(actions, last, moved) }, gesture);
    } else if (actions.length >= LIMITS.actions) {
      this.refusal = new ScenarioError({ code: 'tooLong', path: 'actions', limit: LIMITS.actions });
    } else {
      this.history.remember(this.scenario, gesture);
      this.showOnWiresFirst(withAction(this.scenario, action));
      if (action.type === 'send')
        this.actor.send({ type: 'callsSent', action: actions.length + 1 });
    }
  }

  dismissRefusal(): void {
    this.refusal = null;
  }

  /** Lets Undo return to a run that this one replaced, at the moment when it was left. */
  rememberReplaced(scenario: Scenario, playhead: number): void {
    this.history.remember(scenario, undefined);
    this.leftAt.set(scenario, playhead);
  }

  undo(): void {
    this.restore(this.history.undo(this.scenario));
  }

  redo(): void {
    this.restore(this.history.redo(this.scenario));
  }

  play(): void {
    untrack(() => {
      if (!this.extendable && this.playhead >= this.scenario.durationMs) this.playhead = 0;
      this.actor.send({ type: 'play' });
    });
  }

  /** Plays, and pauses at exactly `t`. */
  playTo(t: number): void {
    this.actor.send({ type: 'playTo', t });
  }

  pause(): void {
    this.actor.send({ type: 'pause' });
  }

  /** Hides what follows the playhead, and waits for a guess. */
  ask(): void {
    this.actor.send({ type: 'ask', t: untrack(() => this.playhead) });
  }

  /** Lets the run play on, with its future still hidden. */
  acceptGuess(): void {
    this.actor.send({ type: 'guess' });
  }

  reveal(): void {
    this.actor.send({ type: 'reveal' });
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  seek(t: number): void {
    untrack(() => {
      this.actor.send({ type: 'seek' });
      this.catchUp();
      const last = this.isAsking ? this.visibleUntil : this.scenario.durationMs;
      this.playhead = Math.max(0, Math.min(Math.round(t), last));
    });
  }

  get hasNextChange(): boolean {
    return this.work.revision > 0 && this.inEachLane(nextChangeAt).some(Number.isFinite);
  }

  stepForward(): void {
    this.jumpTo(Math.min(...this.inEachLane(nextEventAt)));
  }

  stepBack(): void {
    this.jumpTo(Math.max(...this.inEachLane(previousEventAt)));
  }

  nextChange(): void {
    this.jumpTo(Math.min(...this.inEachLane(nextChangeAt)));
  }

  restart(): void {
    this.seek(0);
    this.play();
  }

  dispose(): void {
    this.clock.stop();
    this.work.stop();
  }

  /**
   * In play, the pictures wait for the clock's next frame, which would draw them again anyway. That
   * is safe for an action or a slider, which leave the lanes and the dependencies as they are.
   */
  private showOnWiresFirst(scenario: Scenario): void {
    if (this.playback.value.clock !== 'playing') this.shown.catchUp();
    this.replace(scenario);
  }

  /** A setting changes the run from its start, and a slow phone's slider must not wait for that. */
  private showOnSliderFirst(scenario: Scenario): void {
    this.adopt(scenario);
    this.work.updateLater(scenario);
  }

  private replace(scenario: Scenario): void {
    this.adopt(scenario);
    this.work.update(scenario);
  }

  private adopt(scenario: Scenario): void {
    untrack(() => this.keepFocusIn(scenario));
    this.refusal = null;
    this.scenario = scenario;
    this.playhead = Math.min(this.playhead, scenario.durationMs);
  }

  /** The view stays with its dependency when one before it goes or comes back. */
  private keepFocusIn({ dependencies }: Scenario): void {
    const watched = this.scenario.dependencies[this.focus];
    const place = dependencies.findIndex(({ name }) => name === watched.name);
    if (place >= 0 && dependencies[this.focus]?.name !== watched.name) this.wantedFocus = place;
  }

  private catchUp(): void {
    this.work.catchUp();
    this.shown.catchUp();
  }

  private inEachLane(find: (run: Run, frame: Frame) => number): number[] {
    return this.runs.map((run, lane) => find(run, this.live.frames[lane]));
  }

  private jumpTo(t: number): void {
    this.pause();
    if (!Number.isFinite(t)) return;
    this.extendPast(t);
    this.seek(t);
  }

  /** Undo takes back an edit, but not the words typed in Share or the time played since. */
  private restore(scenario: Scenario): void {
    const { durationMs } = this.scenario;
    const playhead = this.leftAt.get(scenario);
    // Across a Reset, in either direction, each run keeps its own words and moment.
    const isOtherRun = playhead !== undefined;
    if (isOtherRun) this.leftAt.set(this.scenario, this.playhead);
    const { title, question, askFirst } = isOtherRun ? scenario : this.scenario;
    const needsLonger = this.extendable && scenario.durationMs < this.playhead;
    this.show({ ...scenario, title, question, askFirst, ...(needsLonger && { durationMs }) });
    if (isOtherRun) this.seek(playhead);
  }

  private extendPast(t: number): void {
    const { durationMs } = this.scenario;
    const canExtend = this.extendable && !this.isAsking && durationMs < LIMITS.durationMs;
    if (t <= durationMs || !canExtend) return;
    const wanted = Math.ceil(Math.max(t, durationMs * 1.25) / EXTENSION_MS) * EXTENSION_MS;
    this.show({ ...this.scenario, durationMs: Math.min(wanted, LIMITS.durationMs) });
  }

  private drawFrame(elapsedMs: number): void {
    const before = this.shown.current;
    this.work.catchUp();
    this.tick(elapsedMs);
    if (this.playing) this.shown.follow(before, this);
  }

  private tick(elapsedMs: number): void {
    const advanceMs = elapsedMs * this.speed + this.fractionMs;
    this.fractionMs = advanceMs % 1;
    const { value, context } = this.playback;
    const stopAt = value.clock === 'playingTo' ? context.stopAt : Infinity;
    const wanted = Math.min(this.playhead + Math.floor(advanceMs), stopAt);
    const isHalted = this.runs.some((run) => run.halt);
    if (!isHalted) this.extendPast(wanted);

    const { reached, isComplete } = this.work;
    const askedAt = this.isAsking ? context.askedAt : Infinity;
    const end = Math.min(stopAt, askedAt, isComplete ? reached : Infinity);
    this.playhead = Math.max(this.playhead, Math.min(wanted, end, reached));
    if (wanted > end || wanted === stopAt) {
      this.pause();
    } else if (value.clock === 'followingCalls') {
      const { frames } = this.live;
      if (frames.some((frame) => hasCallsOnTheirWay(frame, context.firstAction))) return;
      this.actor.send({ type: 'callsEnded', t: this.playhead });
    }
  }
}

/** A player that lives as long as the component that asks for it. */
export function usePlayer(scenario: Scenario, options?: PlayerOptions): Player {
  const player = new Player(scenario, options);
  onDestroy(() => player.dispose());
  return player;
}

/** A speed at which the whole run takes about a minute. */
export function speedFor({ durationMs }: Scenario): number {
  return (
    SPEEDS.filter((speed) => speed === 1 || (speed > 1 && speed <= durationMs / 45_000)).pop() ?? 1
  );
}
