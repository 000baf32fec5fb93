/** Longer than the gap between two scroll events, even on a slow phone. */
const SETTLING_MS = 120;

let scrolledAt = -Infinity;

export function noteScroll(): void {
  scrolledAt = performance.now();
}

/** The figures wait while the page moves, which leaves the whole of each frame to the scroll. */
export function isScrolling(): boolean {
  return performance.now() - scrolledAt < SETTLING_MS;
}
