import { proposalOf } from '../analysis/proposal/proposal';
import { encodeLink } from '../scenario/link';
import type { Scenario } from '../scenario/scenario';
import { hrefOf } from './route.svelte';

/** The address of current against proposed. Like `runHref`, it throws if no link can hold it. */
export function proposalHref(current: Scenario, proposed: Scenario, dependency = 0): string {
  return hrefOf('compare/proposal', {
    dependency: dependency > 0 ? String(dependency) : undefined,
    s: encodeLink(proposalOf(current, proposed, dependency), 0),
  });
}
