/** Apart from the machine, so that naming a state does not load XState. */
export const STATES = [
  'CLOSED',
  'OPEN',
  'HALF_OPEN',
  'FORCED_OPEN',
  'DISABLED',
  'METRICS_ONLY',
] as const;
export type State = (typeof STATES)[number];
