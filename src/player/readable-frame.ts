import { breakerOf, type Frame } from '../sim/frame';
import { callsPerSecond } from '../sim/traffic';
import type { Player } from './player.svelte';

const BUSY_CALLS_PER_SECOND = 200;
const READING_MS = 100;

type Playback = Pick<Player, 'frame' | 'focus' | 'playing' | 'speed'>;

/**
 * The frame that numbers and pictures show next. In a busy run, or on a slow phone, `shown` stays
 * for a moment: nobody can read what changes on every frame, and laying it out drops frames.
 */
export function readableFrame(
  shown: Frame,
  { frame, focus, playing, speed }: Playback,
  readingMs = READING_MS,
): Frame {
  const { traffic } = frame.dependencies[focus];
  const isBusy = frame.savesEffort ?? callsPerSecond(traffic) >= BUSY_CALLS_PER_SECOND;
  if (!playing || !isBusy || shown.scenario !== frame.scenario) return frame;
  const ageMs = (frame.t - shown.t) / speed;
  const isSameState = breakerOf(shown, focus)?.state === breakerOf(frame, focus)?.state;
  return isSameState && ageMs >= 0 && ageMs < readingMs ? shown : frame;
}
