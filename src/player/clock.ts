import { isHeldByTouch } from './touch-hold';

/** A longer gap is a hidden tab or a stall, and must not move the run on. */
const LONGEST_FRAME_MS = 250;

/** Calls back on each animation frame with the real time passed. Stopped, it costs nothing. */
export class Clock {
  private request = 0;
  private rest: ReturnType<typeof setTimeout> | undefined;
  private lastFrameAt = 0;

  /** `gapMs` is the least time from one frame to the next. */
  constructor(
    private readonly onFrame: (elapsedMs: number) => void,
    private readonly gapMs: () => number = () => 0,
  ) {}

  start(): void {
    if (this.request) return;
    this.lastFrameAt = performance.now();
    this.request = requestAnimationFrame(this.tick);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.rest);
    this.request = 0;
  }

  private readonly tick = (now: number): void => {
    this.request = requestAnimationFrame(this.tick);
    if (isHeldByTouch()) return;
    const elapsedMs = Math.max(0, Math.min(now - this.lastFrameAt, LONGEST_FRAME_MS));
    this.lastFrameAt = now;
    this.onFrame(elapsedMs);
    if (this.request) this.restUntil(now + this.gapMs());
  };

  /** Even a frame that changes nothing keeps a slow phone busy, so none is asked for. */
  private restUntil(time: number): void {
    const restMs = time - performance.now();
    if (restMs <= 0) return;
    cancelAnimationFrame(this.request);
    this.rest = setTimeout(() => (this.request = requestAnimationFrame(this.tick)), restMs);
  }
}
