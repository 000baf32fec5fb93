import type { Scenario } from '../scenario/scenario';
import type { Page } from './address';
import { hrefOf, navigate, route } from './route.svelte';

/** Opens a run on another page, from one that has no other use for the code that writes links. */
export async function openRun(page: Page, scenario: Scenario, playheadMs: number): Promise<void> {
  const { visits } = route;
  const links = await import('./run-link').catch(() => null);
  if (route.visits !== visits) return;
  // That page needs the same code, so without it the page says that it could not load.
  navigate(links ? links.runHref(page, scenario, playheadMs) : hrefOf(page));
}
