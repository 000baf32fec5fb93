import { cuesOf, type Cue, type Line, type Script } from '../../../course/answer/script';
import { Clock } from '../../../player/clock';

/** A place in a spoken answer, and the time in its line's run that goes with it. */
export class Narration {
  readonly cues: readonly Cue[];
  readonly totalMs: number;
  elapsedMs = $state(0);
  playing = $state(false);
  index = $state(0);
  runMs = $state(0);
  /** Whether the reader has played it, or moved in it. */
  hasBegun = $state(false);

  private readonly clock = new Clock((frameMs) => this.seek(this.elapsedMs + frameMs));

  constructor(readonly script: Script) {
    this.cues = cuesOf(script);
    this.totalMs = this.cues[this.cues.length - 1].endMs;
  }

  get cue(): Cue {
    return this.cues[this.index];
  }

  get line(): Line {
    return this.cue.line;
  }

  get hasEnded(): boolean {
    return this.elapsedMs >= this.totalMs;
  }

  play(): void {
    this.playing = true;
    this.clock.start();
    this.seek(this.hasEnded ? 0 : this.elapsedMs);
  }

  pause(): void {
    this.playing = false;
    this.clock.stop();
  }

  seek(ms: number): void {
    this.hasBegun = true;
    this.elapsedMs = Math.min(ms, this.totalMs);
    this.index = this.cues.filter(({ startMs }) => startMs <= ms).length - 1;
    this.runMs = this.line.from + this.elapsedMs - this.cue.startMs;
    if (this.hasEnded) this.pause();
  }

  /** While paused, the stage shows the moment that the line is about, rather than its start. */
  goToLine(index: number): void {
    if (!this.cues[index]) return;
    this.seek(this.cues[index].startMs);
    if (!this.playing) this.runMs = this.line.at;
  }

  goToPoint(point: number): void {
    this.goToLine(this.cues.findIndex((cue) => cue.point === point));
  }

  dispose(): void {
    this.clock.stop();
  }
}
