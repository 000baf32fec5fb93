import { flushSync } from 'svelte';
import { wasTouchedLately } from './touch-hold';

/** Layout and painting take as long again, which leaves a tap waiting for several frames. */
const SLOW_UPDATE_MS = 5;
const UPDATES_JUDGED = 30;
/** Between one frame of the screen and two, so that every other one is skipped. */
const HALF_RATE_GAP_MS = 25;

/** Finds out whether a touch screen is too slow to redraw a whole stage on every frame. */
export class Pace {
  /** Once set it stays, since a stage that kept changing its look would flicker. */
  isSlow = $state(false);
  private latest: number[] = [];

  /** The least time between frames. While a finger is at work, its next tap gets the rest. */
  get gapMs(): number {
    return this.isSlow && wasTouchedLately() ? HALF_RATE_GAP_MS : 0;
  }

  /** Runs the update of one frame, and times it together with Svelte's part. */
  time(update: () => void): void {
    const startedAt = performance.now();
    update();
    flushSync();
    if (this.isSlow) return;
    this.latest = [...this.latest, performance.now() - startedAt].slice(-UPDATES_JUDGED);
    const slow = this.latest.filter((ms) => ms > SLOW_UPDATE_MS);
    this.isSlow = slow.length > UPDATES_JUDGED / 2 && matchMedia('(pointer: coarse)').matches;
  }

  /** Another run may be lighter. */
  forget(): void {
    this.isSlow = false;
    this.latest = [];
  }
}
