import * as v from 'valibot';
import type {
  ButtonControl,
  Control,
  ControlValue,
  ValueControl,
} from '../../course/lessons/controls';
import type { StageStep, Text } from '../../course/lessons/lesson';
import {
  fitsStep,
  moveSchema,
  scenarioAfter,
  withMove,
  type Move,
} from '../../course/lessons/moves';
import { Observed } from '../../course/lessons/observed';
import { isLive, solve } from '../../course/lessons/solve';
import { whyNot } from '../../course/lessons/why-not';
import { Kept } from '../../player/kept.svelte';
import { usePlayer, type Gesture, type Player } from '../../player/player.svelte';
import { movesFreely } from '../../viz/motion';
import { guessSchema, type Attempt } from './attempt';

/** A task is judged by simulating again, so not in every frame. */
const JUDGE_EVERY_MS = 200;

interface Work {
  readonly guess: number | null;
  readonly moves: readonly Move[];
  /** Where the last play ends, and where a reader who comes back finds the run. */
  readonly playsTo: number;
  /** A prediction stays answered and a live task stays done, wherever the playhead goes next. */
  readonly hasSettled: boolean;
}

function untouched(step: StageStep): Work {
  return { guess: null, moves: [], playsTo: step.to, hasSettled: false };
}

function workSchema(step: StageStep): v.GenericSchema<unknown, Work> {
  return v.object({
    guess: guessSchema(step),
    moves: v.pipe(
      v.array(moveSchema),
      v.check((moves) => fitsStep(step, moves)),
    ),
    playsTo: v.pipe(v.number(), v.minValue(step.to)),
    hasSettled: v.boolean(),
  });
}

/** Make it while a component is being set up. */
export class StageAttempt implements Attempt {
  readonly player: Player;
  private readonly work: Kept<Work>;
  /** Whether the run has played to its end since the last change. */
  private hasPlayedOut = $state(false);
  /** From its first pause on, a live task's answer stays up, so that no button jumps about. */
  private hasPaused = $state(false);

  private readonly judgedAt = $derived.by(() => {
    if (!this.isLive) return this.step.to;
    const { playhead, playing } = this.player;
    return playing ? playhead - (playhead % JUDGE_EVERY_MS) : playhead;
  });

  /** The reader's own run, once there is one to judge. */
  private readonly tried = $derived.by(() => {
    if (!this.isTouched || this.judgedAt < this.step.to) return null;
    return new Observed(this.player.scenario, this.judgedAt);
  });

  private readonly meetsGoal = $derived.by(
    () => this.tried !== null && this.step.task?.isDone(this.tried) === true,
  );

  constructor(
    name: string,
    readonly step: StageStep,
  ) {
    this.player = usePlayer(step.scenario);
    this.work = new Kept(name, workSchema(step), untouched(step));
    this.open();
    $effect(() => {
      if (this.player.playhead >= step.to) this.hasPlayedOut = true;
    });
    $effect(() => {
      if (this.isTouched && !this.player.playing) this.hasPaused = true;
    });
    $effect(() => {
      const isAnswered = this.guess !== null && this.hasPlayedOut;
      if (!isAnswered && !(this.isLive && this.meetsGoal)) return;
      if (!this.work.current.hasSettled) this.keep({ hasSettled: true });
      this.player.reveal();
    });
  }

  get guess(): number | null {
    return this.work.current.guess;
  }

  get isLive(): boolean {
    return this.step.task !== undefined && isLive(this.step.task);
  }

  get isTouched(): boolean {
    return this.player.scenario !== this.step.scenario;
  }

  get isSettled(): boolean {
    return this.work.current.hasSettled || (!this.isLive && this.hasPlayedOut && this.meetsGoal);
  }

  get whyNot(): Text | undefined {
    const { task } = this.step;
    const isJudged = this.isLive ? this.hasPaused : this.hasPlayedOut;
    if (!task || !isJudged || !this.tried || this.meetsGoal) return undefined;
    return whyNot(task, this.tried);
  }

  get canReplay(): boolean {
    const { predict, from, to } = this.step;
    return predict ? this.guess !== null : from < to;
  }

  choose(option: number): void {
    this.keep({ guess: option });
    this.player.acceptGuess();
    this.play(this.step.from, this.step.to);
  }

  skip(): void {
    this.player.pause();
    this.player.seek(this.step.to);
  }

  replay(): void {
    this.player.seek(this.step.from);
    this.player.playTo(this.work.current.playsTo);
  }

  press(button: ButtonControl): void {
    const { player } = this;
    const playsTo = player.playing ? this.work.current.playsTo : 0;
    // Quick presses let as much time pass as slow ones.
    const at = Math.max(player.playhead, this.step.to, button.action ? 0 : playsTo);
    // A quick press must not cut short the play that a slower call still needs.
    const until = Math.max(at + button.playMs, playsTo);
    this.make(button, at);
    player.speed = 1;
    this.play(at, until);
  }

  /** A slider shows its result at once, so that it can be dragged; a choice is played. */
  set(control: ValueControl, value: ControlValue, gesture?: Gesture): void {
    this.make(control, value, gesture);
    if (this.isLive) return;
    if (control.kind === 'choice') this.play(this.step.from, this.step.to);
    else this.skip();
  }

  showMe(): void {
    if (!this.step.task) return;
    const { moves, scenario, from, to } = solve(this.step, this.step.task);
    this.keep({ moves, hasSettled: false });
    this.hasPaused = false;
    this.player.show(scenario);
    this.play(from, to);
  }

  startOver(): void {
    this.work.current = untouched(this.step);
    this.hasPaused = false;
    this.open();
  }

  private keep(changes: Partial<Work>): void {
    this.work.current = { ...this.work.current, ...changes };
  }

  private make(control: Control, value: ControlValue, gesture?: Gesture): void {
    const { player, step } = this;
    const move = { control: step.task?.controls.indexOf(control) ?? -1, value };
    // Every press counts, but of a dragged slider only the last value does.
    const earlier = this.work.current.moves.filter(
      (each) => control.kind === 'button' || each.control !== move.control,
    );
    this.keep({ moves: [...earlier, move] });
    player.edit(withMove(step, player.scenario, move), gesture);
  }

  /** Work already begun is shown at its result, and not played again. */
  private open(): void {
    const { player, step } = this;
    const { guess, moves, playsTo } = this.work.current;
    player.load(scenarioAfter(step, moves), { playhead: step.from, speed: step.speed });
    player.focus = step.focus ?? 0;
    if (guess !== null || moves.length > 0) {
      this.play(playsTo, playsTo);
    } else if (step.predict) {
      player.ask();
    } else {
      this.play(step.from, step.to);
    }
  }

  private play(from: number, to: number): void {
    const isInstant = from >= to || !movesFreely();
    this.keep({ playsTo: to });
    this.player.pause();
    this.player.seek(isInstant ? to : from);
    this.hasPlayedOut = isInstant;
    if (!isInstant) this.player.playTo(to);
  }
}
