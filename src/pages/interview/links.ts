import { lastParams } from '../../player/last-params.svelte';
import { hrefOf } from '../../player/route.svelte';

/** It leads back to the work that was left there, such as a half-answered drill. */
export function practiceHref(name: string): string {
  const path = `interview/${name}`;
  return hrefOf(path, lastParams[path]);
}
