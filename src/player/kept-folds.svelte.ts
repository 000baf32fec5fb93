import { untrack } from 'svelte';
import { on } from 'svelte/events';
import * as v from 'valibot';
import { Kept } from './kept.svelte';

/** Without the figures that may follow a fold's title. */
function titleOf(fold: Element): string {
  const summary = fold.firstElementChild;
  return (summary?.firstElementChild ?? summary)?.textContent ?? '';
}

/** Opens and closes the page's folds as they were left under this name, each as it first appears. */
export function keepFolds(name: string): () => void {
  const left = new Kept(name, v.record(v.string(), v.boolean()), {});
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing on screen reads it.
  const awaited = new Map(Object.entries(untrack(() => left.current)));
  const observer = new MutationObserver(restore);

  function restore(): void {
    for (const fold of document.querySelectorAll('details')) {
      fold.open = awaited.get(titleOf(fold)) ?? fold.open;
      awaited.delete(titleOf(fold));
    }
    if (awaited.size === 0) observer.disconnect();
  }

  function note({ target }: Event): void {
    const fold = target as HTMLDetailsElement;
    if (!fold.closest('dialog')) left.current = { ...left.current, [titleOf(fold)]: fold.open };
  }

  observer.observe(document.body, { childList: true, subtree: true });
  restore();
  const stopNoting = on(window, 'toggle', note, { capture: true });
  return () => {
    observer.disconnect();
    stopNoting();
  };
}
