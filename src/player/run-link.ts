import { encodeLink } from '../scenario/link';
import type { Scenario } from '../scenario/scenario';
import type { Page, Params } from './address';
import type { Player } from './player.svelte';
import { hrefOf } from './route.svelte';

export function runHref(page: Page, scenario: Scenario, playheadMs = 0): string {
  return hrefOf(page, { s: encodeLink(scenario, playheadMs) });
}

/** The route that suits a scenario which came without one, as from a file. */
export function usualPath({ lanes }: Scenario): string {
  if (lanes.filter(({ role }) => role).length >= 2) return 'compare/proposal';
  return lanes.length > 0 ? 'compare' : 'playground';
}

export function openedHref(scenario: Scenario): string {
  return hrefOf(usualPath(scenario), { s: encodeLink(scenario, 0) });
}

/** What a link needs to show the same picture. */
export function runParams({
  scenario,
  playhead,
  focus,
}: Pick<Player, 'scenario' | 'playhead' | 'focus'>): Params {
  const s = encodeLink(scenario, playhead);
  return focus > 0 ? { dependency: String(focus), s } : { s };
}
