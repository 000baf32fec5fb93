/** The results that are about to reach a breaker's window, and the one that just has. */
import { marksOf } from '../breaker/windows/marks';
import type { Entry } from '../sim/entry';
import { breakerOf, type BreakerFrame, type Frame } from '../sim/frame';
import { callsPerSecond } from '../sim/traffic';
import { expectedKind } from './expected-kind';
import type { CallKind } from './kinds';
import { AT_REST_MS, progress } from './motion';

export interface Flight {
  readonly kind: CallKind;
  /** How much of its time in the air has passed. */
  readonly share: number;
  readonly landsAt: number;
}

export interface Landing {
  readonly ageMs: number;
  readonly marks: number;
  /** The marks of the result that it overwrote. */
  readonly evicted: number;
}

const FLIGHT_MS = 360;
const MOST_IN_FLIGHT = 4;
const MOST_CALLS_FOLLOWED = 40;
const MOST_FOLLOWED_PER_SECOND = 25;

/** Whether there are few enough calls, and enough frames, for the eye to follow each one. */
export function isCalm({ calls, dependencies, savesEffort }: Frame): boolean {
  return (
    !savesEffort &&
    calls.length < MOST_CALLS_FOLLOWED &&
    dependencies.every(({ traffic }) => callsPerSecond(traffic) <= MOST_FOLLOWED_PER_SECOND)
  );
}

/** The recent entries about one breaker, oldest first. */
export function entriesOf(frame: Frame, breaker: BreakerFrame): Entry[] {
  return frame.recent.filter(({ dependency }) => breakerOf(frame, dependency) === breaker);
}

/** A result flies in before it is due, so that it lands exactly when it is counted. */
export function flightsOf(frame: Frame, breaker: BreakerFrame): Flight[] {
  return frame.calls
    .filter((call) => call.phase === 'inService' && !call.hasTimeout)
    .filter((call) => call.dueAt - frame.t < FLIGHT_MS)
    .filter((call) => breakerOf(frame, call.id.dependency) === breaker)
    .sort((one, other) => one.dueAt - other.dueAt)
    .map((call) => {
      const durationMs = Math.min(FLIGHT_MS, call.dueAt - call.startedAt);
      const share = progress(frame.t, call.dueAt - durationMs, durationMs);
      return { kind: expectedKind(call, frame), share, landsAt: call.dueAt };
    })
    .filter(({ kind }) => kind !== 'ignored')
    .slice(0, MOST_IN_FLIGHT);
}

/** The newest result in the window, until all that follows from it has come to rest. */
export function landingOf(frame: Frame, breaker: BreakerFrame): Landing | null {
  const counted = entriesOf(frame, breaker)
    .filter((entry) => entry.kind === 'result')
    .filter(({ verdict }) => verdict?.rule !== 'ignored' && verdict?.rule !== 'notRecorded');
  const newest = counted.at(-1);
  if (!newest?.verdict || frame.t - newest.t >= AT_REST_MS) return null;
  // Any move but an opening may have started a new window.
  if (breaker.state !== 'OPEN' && breaker.lastMove && breaker.since >= newest.t) return null;
  const { sorting, slow, evicted } = newest.verdict;
  return {
    ageMs: frame.t - newest.t,
    marks: marksOf(sorting.counted === 'failure', slow),
    evicted,
  };
}
