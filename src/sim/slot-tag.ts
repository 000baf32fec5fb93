import type { CallId, Ending } from './call';

type Interruption = Exclude<Ending, 'success' | 'error'>;

/** Whose result a ring's slot holds. */
export interface SlotTag extends CallId {
  /** What ended the call, if the service's answer did not. */
  readonly endedBy?: Interruption;
}

export function slotTagOf(id: CallId, ending: Ending): SlotTag {
  return ending === 'success' || ending === 'error' ? id : { ...id, endedBy: ending };
}

export type FlipObstacle = 'timeout' | 'refused' | 'fallback';

/** An override changes the service's answer, and cannot name a call that a fallback made. */
export function flipObstacle({ endedBy, dependency, origin }: SlotTag): FlipObstacle | null {
  if (endedBy) return endedBy === 'timeout' ? 'timeout' : 'refused';
  return dependency === origin ? null : 'fallback';
}
