import { isHeldByTouch } from './touch-hold';

/** A longer gap is a hidden tab or a stall, and must not move the run on. */
const LONGEST_FRAME_MS = 250;

/** Calls back on each animation frame with the real time passed. Stopped, it costs nothing. */
export class Clock {
  private request = 0;
  private lastFrameAt = 0;

  constructor(private readonly onFrame: (elapsedMs: number) => void) {}

  start(): void {
    if (this.request) return;
    this.lastFrameAt = performance.now();
    this.request = requestAnimationFrame(this.tick);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  private readonly tick = (now: number): void => {
    this.request = requestAnimationFrame(this.tick);
    if (isHeldByTouch()) return;
    const elapsedMs = Math.max(0, Math.min(now - this.lastFrameAt, LONGEST_FRAME_MS));
    this.lastFrameAt = now;
    this.onFrame(elapsedMs);
  };
}
