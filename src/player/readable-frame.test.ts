import { expect, it } from 'vitest';
import { presetScenario } from '../scenario/presets/presets';
import { breakerOf } from '../sim/frame';
import { Run } from '../sim/run';
import { readableFrame } from './readable-frame';

function runOf(preset) {
  const run = new Run({ ...presetScenario(preset), durationMs: 30_000 });
  run.compute(Infinity);
  return run;
}

const busy = runOf('high-traffic');

function shownAt(shown, frame, playback = {}) {
  return readableFrame(shown, { frame, focus: 0, playing: true, speed: 1, ...playback }).t;
}

it.each([
  ['stays for a moment', 1099, {}, 1000],
  ['moves on after a tenth of a second', 1100, {}, 1100],
  ['counts that tenth in real time', 1999, { speed: 10 }, 1000],
  ['is exact when paused', 1001, { playing: false }, 1001],
  ['follows a step back', 999, {}, 999],
])('in a busy run it %s', (_, t, playback, expected) => {
  expect(shownAt(busy.frameAt(1000), busy.frameAt(t), playback)).toBe(expected);
});

it('shows a change of state at once', () => {
  let t = 0;
  while (breakerOf(busy.frameAt(t), 0).state === 'CLOSED') t += 50;
  expect(shownAt(busy.frameAt(t - 50), busy.frameAt(t))).toBe(t);
});

it('shows an edited scenario at once', () => {
  expect(shownAt(busy.frameAt(1000), runOf('high-traffic').frameAt(1016))).toBe(1016);
});

it('shows every frame of a quiet run', () => {
  const quiet = runOf('outage');
  expect(shownAt(quiet.frameAt(1000), quiet.frameAt(1016))).toBe(1016);
});
