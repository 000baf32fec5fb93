import { onDestroy, untrack } from 'svelte';
import { on } from 'svelte/events';
import * as v from 'valibot';
import { entryName } from './history-entry';
import { keepFolds } from './kept-folds.svelte';
import { Kept } from './kept.svelte';

/** The keyboard goes on from the link that it left by. */
function focusLinkInView(hash: string): void {
  const link = [...document.querySelectorAll<HTMLAnchorElement>('main a')].find((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return each.hash === hash && bottom > 0 && top < innerHeight;
  });
  link?.focus({ preventScroll: true });
}

/** A page may still be loading its foot, so this follows it down until the reader takes over. */
function scrollAsItGrows(y: number): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(follow);
  const stops = ['pointerdown', 'keydown', 'wheel'].map((type) =>
    on(window, type, stop, { passive: true }),
  );

  function follow(): void {
    scrollTo(0, y);
    if (scrollY >= y - 1) observer.disconnect();
  }

  function stop(): void {
    observer.disconnect();
    stops.forEach((each) => each());
    style.overflowAnchor = '';
  }

  // The place was measured on the whole page, so a part that loads above must not push it down.
  if (y > 0) style.overflowAnchor = 'none';
  observer.observe(document.body);
  follow();
  return stop;
}

/**
 * Returns the reader to their place in a long page. The browser would do so before the page is
 * drawn, when there is nothing to scroll. An entry that has no place yet starts at `firstY` if
 * it opened the page, and at `laterY` if the page was open already.
 */
export function keepScroll(firstY = 0, laterY = (): number => 0): void {
  let freshY = (): number => firstY;

  $effect(() => {
    const place = new Kept(`scroll/${entryName()}`, v.number(), freshY());
    const leftBy = new Kept(`link/${entryName()}`, v.string(), '');
    // The place holds only with the same folds open.
    const stopFolds = keepFolds(`folds/${entryName()}`);
    const stopFollowing = untrack(() => {
      const stop = scrollAsItGrows(place.current);
      place.current = scrollY;
      if (leftBy.current) focusLinkInView(leftBy.current);
      return stop;
    });
    freshY = laterY;
    const stopScrolls = on(window, 'scroll', () => {
      // Back scrolls to the other entry's place before the route hears of it.
      if (history.state?.entry === entryName()) place.current = scrollY;
    });
    const stopClicks = on(window, 'click', ({ target }) => {
      // A scroll tells of itself a frame later, which may be after the page has gone.
      place.current = scrollY;
      leftBy.current = (target as Element).closest('a')?.hash ?? '';
    });
    return () => {
      stopFolds();
      stopFollowing();
      stopScrolls();
      stopClicks();
    };
  });

  onDestroy(() => scrollTo(0, 0));
}
