import type { Params } from './address';

/** Each route's latest parameters, so that its tab leads back to the same work. */
export const lastParams = $state<Record<string, Params | undefined>>({});
