/**
 * The clocks skip their frames during a tap. It reaches the page as three events, and on a slow
 * phone each would otherwise wait for a frame to be drawn.
 */

/** A tap is over by then. A longer touch is a drag, and the run plays on under it. */
const LONGEST_HOLD_MS = 150;
const LATELY_MS = 3000;

let holdEndsAt = -Infinity;
let touchedAt = -Infinity;

export function isHeldByTouch(): boolean {
  return performance.now() < holdEndsAt;
}

export function wasTouchedLately(): boolean {
  return performance.now() < touchedAt + LATELY_MS;
}

function hold(): void {
  touchedAt = performance.now();
  holdEndsAt = touchedAt + LONGEST_HOLD_MS;
}

function release(): void {
  holdEndsAt = -Infinity;
}

export function watchTouches(page: EventTarget): void {
  const early = { capture: true, passive: true };
  page.addEventListener('touchstart', hold, early);
  // The browser cancels a touch that turns out to be a scroll.
  page.addEventListener('pointercancel', release, early);
  // The frame after the click has enough to do in showing what the click did.
  page.addEventListener('click', () => requestAnimationFrame(release), early);
}
