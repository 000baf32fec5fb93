import { untrack } from 'svelte';
import { on } from 'svelte/events';
import * as v from 'valibot';
import { Kept } from './kept.svelte';

/** By title, without the figures that may follow it. */
function foldsOfPage(): [string, HTMLDetailsElement][] {
  return [...document.querySelectorAll<HTMLDetailsElement>('details:not(dialog *)')].map((fold) => {
    const title = fold.children[0].firstElementChild ?? fold.children[0];
    return [title.textContent.split(' · ')[0], fold];
  });
}

/** Opens and closes the page's folds as they were left under this name, each as it first appears. */
export function keepFolds(name: string): () => void {
  const left = new Kept(name, v.array(v.tuple([v.string(), v.boolean()])), []);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing on screen reads it.
  const awaited = new Map(untrack(() => left.current));
  const observer = new MutationObserver(restore);

  function restore(): void {
    for (const [title, fold] of foldsOfPage()) {
      fold.open = awaited.get(title) ?? fold.open;
      awaited.delete(title);
    }
    if (awaited.size === 0) observer.disconnect();
  }

  /** Only on leaving, since a title changes with the language. */
  function note(): void {
    const shown = foldsOfPage().map(([title, fold]): [string, boolean] => [title, fold.open]);
    left.current = [...awaited, ...shown];
  }

  observer.observe(document.body, { childList: true, subtree: true });
  restore();
  // These come before the route's `hashchange`, and before the window stores kept work.
  const stops = [on(window, 'popstate', note), on(document, 'visibilitychange', note)];
  return () => {
    observer.disconnect();
    stops.forEach((stop) => stop());
  };
}
