/** Where the calls are on a short wire of a fleet or a chain. */
import type { Frame } from '../sim/frame';
import { kindOfResult, type CallKind } from './kinds';
import { progress } from './motion';

export interface WirePose {
  readonly kind: CallKind;
  /** From 0 at the caller to 1 at the service. */
  readonly share: number;
  readonly isBack: boolean;
}

const CROSSING_MS = 400;
/** Each way. More would only hide one another. */
const MOST_SHOWN = 6;

function spreadOut(poses: WirePose[]): WirePose[] {
  const stride = Math.ceil(poses.length / MOST_SHOWN);
  return poses.filter((_, index) => index % stride === 0);
}

export function wirePoses({ t, calls, recent }: Frame, dependency: number): WirePose[] {
  const out = calls
    .filter(({ id, startedAt }) => id.dependency === dependency && startedAt >= 0)
    .map(({ startedAt, dueAt }): WirePose => {
      const crossingMs = dueAt < 0 ? CROSSING_MS : Math.min(CROSSING_MS, dueAt - startedAt);
      return { kind: 'pending', share: progress(t, startedAt, crossingMs), isBack: false };
    })
    .filter(({ share }) => share < 1);

  const back = recent
    .filter((entry) => entry.dependency === dependency && t - entry.t < CROSSING_MS)
    .flatMap((entry): WirePose[] => {
      const left = 1 - progress(t, entry.t, CROSSING_MS);
      if (entry.kind === 'result')
        return [{ kind: kindOfResult(entry), share: left, isBack: true }];
      const isRefused = entry.kind === 'admission' && entry.admission?.permitted === false;
      // A refused call never gets across, so it turns back early.
      return isRefused ? [{ kind: 'rejected', share: left / 3, isBack: true }] : [];
    });
  return [...spreadOut(out), ...spreadOut(back)];
}
