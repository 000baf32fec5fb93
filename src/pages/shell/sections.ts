import type { Page } from '../../player/address';
import { lastParams } from '../../player/last-params.svelte';
import { hrefOf } from '../../player/route.svelte';

interface Section {
  readonly page: Page;
  /** A second page that belongs to the section. */
  readonly companion?: Page;
  /** The `d` of a stroked path, 24 units square. */
  readonly icon: string;
}

export const SECTIONS: readonly Section[] = [
  { page: 'start', icon: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z' },
  { page: 'learn', icon: 'M12 7v13M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2' },
  { page: 'interview', icon: 'M4 5h16v11h-8l-5 4v-4H4zM8 10.5h8' },
  { page: 'playground', companion: 'compare', icon: 'M2 16h5l10-8M17 16h5M7 14v4M17 14v4' },
  { page: 'config', companion: 'tune', icon: 'M4 8h16M4 16h16M9 5v6M15 13v6' },
];

/** Leads back to the work that was left on the page. */
export function pageHref(page: Page): string {
  return hrefOf(page, lastParams[page]);
}
