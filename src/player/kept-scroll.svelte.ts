import { onDestroy, untrack } from 'svelte';
import { on } from 'svelte/events';
import * as v from 'valibot';
import { parseAddress } from './address';
import { entryName } from './history-entry';
import { Kept } from './kept.svelte';

function presentPath(): string {
  const { page, segments } = parseAddress(location.hash);
  return [page, ...segments].join('/');
}

/**
 * Returns the reader to their place in a long page. The browser would do so before the page is
 * drawn, when there is nothing to scroll. `firstY` is for an entry that has no place yet.
 */
export function keepScroll(firstY = 0): void {
  const ownPath = presentPath();
  let freshY = firstY;

  $effect(() => {
    const place = new Kept(`scroll/${entryName()}`, v.number(), freshY);
    freshY = 0;
    untrack(() => {
      scrollTo(0, place.current);
      place.current = scrollY;
    });
    return on(window, 'scroll', () => {
      // Back scrolls to the other page's place before the route hears of it.
      if (presentPath() === ownPath) place.current = scrollY;
    });
  });

  onDestroy(() => scrollTo(0, 0));
}
