/** Gives each entry of the tab's history a name, under which its work can be kept. */
import * as v from 'valibot';
import { Kept } from './kept.svelte';

const present = new Kept('history-entry', v.string(), '');

function isReload(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'reload';
}

/** Rewrites the present entry, and leaves its name on it. */
export function rewriteEntry(href?: string): void {
  try {
    history.replaceState({ entry: present.current }, '', href);
  } catch {
    // Safari throws when it is called too often; the next call catches up.
  }
}

/** Call it on arriving at an entry. One that has been here before has its name already. */
export function nameEntry(): void {
  const name: string | undefined = history.state?.entry;
  present.current = name ?? Math.random().toString(36).slice(2);
  // A needless rewrite would race with a second Back or Forward.
  if (name === undefined) rewriteEntry();
}

export function entryName(): string {
  return present.current;
}

// A browser drops `history.state` if the address is rewritten while a reload is under way.
if (!history.state && isReload() && present.current) rewriteEntry();
else nameEntry();
