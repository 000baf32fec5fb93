import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { presetScenario } from '../scenario/presets/presets';
import { breakerOf } from '../sim/frame';
import { Run } from '../sim/run';
import { failCallInFlight } from './commands';
import { Player } from './player.svelte';
import { watchTouches } from './touch-hold';

const FRAME_MS = 16;
const FAILURE = { type: 'send', kind: 'failure', count: 1 };

let updateMs;
let startsAt = 0;

const wait = (ms) => vi.advanceTimersByTime(ms);
const slide = (player, seed) => player.edit({ ...player.scenario, seed }, 'one drag');

/** Plays for a second, on a device where each update seems to take `costMs`. */
function playOn(costMs, { hasTouch = true, preset = 'healthy' } = {}) {
  updateMs = costMs;
  vi.stubGlobal('matchMedia', () => ({ matches: hasTouch }));
  const player = new Player(presetScenario(preset), { playing: true, extendable: true });
  wait(1000);
  updateMs = 0;
  return player;
}

/** How many different values `read` gives in the next second. */
function changesIn(read) {
  const seen = new Set();
  for (let ms = 0; ms < 1000; ms += 1) {
    wait(1);
    seen.add(read());
  }
  return seen.size - 1;
}

beforeEach(() => {
  vi.useFakeTimers();
  // The time of the last touch outlives a test, so each one starts later than all before it.
  wait((startsAt += 60_000));
  // Frames come on the screen's beat, whenever they are asked for.
  vi.stubGlobal('requestAnimationFrame', (tick) =>
    setTimeout(() => tick(performance.now()), FRAME_MS - (performance.now() % FRAME_MS)),
  );
  vi.stubGlobal('cancelAnimationFrame', (request) => clearTimeout(request));
  const { frameAt } = Run.prototype;
  const { now } = performance;
  let spentMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now() + spentMs);
  vi.spyOn(Run.prototype, 'frameAt').mockImplementation(function (t) {
    spentMs += updateMs;
    return frameAt.call(this, t);
  });
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it.each([
  ['a quick phone', 0, true],
  ['a slow laptop', FRAME_MS, false],
])('%s draws everything on every frame', (_, costMs, hasTouch) => {
  const player = playOn(costMs, { hasTouch });
  expect(player.frame.savesEffort).toBeUndefined();
  expect(changesIn(() => player.frame.t)).toBeGreaterThan(60);
});

describe('a slow phone', () => {
  it('moves the calls on every frame, and the pictures about ten times a second', () => {
    const player = playOn(FRAME_MS);
    expect(player.frame.savesEffort).toBe(true);
    expect(changesIn(() => player.live.frames[0].t)).toBeGreaterThan(60);
    expect(changesIn(() => player.frame.t)).toBeOneOf([8, 9, 10]);
  });

  it('skips every other frame after a touch, and loses no time', () => {
    const player = playOn(FRAME_MS);
    const page = new EventTarget();
    watchTouches(page);
    page.dispatchEvent(new Event('touchstart'));
    page.dispatchEvent(new Event('pointercancel'));
    const before = player.playhead;
    expect(changesIn(() => player.playhead)).toBeOneOf([31, 32]);
    expect(player.playhead - before).toBeGreaterThan(1000 - 2 * FRAME_MS);
    wait(2000);
    expect(changesIn(() => player.playhead)).toBeGreaterThan(60);
  });

  it('never shows a state that the breaker has left', () => {
    const player = playOn(FRAME_MS, { preset: 'flapping' });
    const states = new Set();
    for (let frame = 0; frame < 600; frame += 1) {
      wait(FRAME_MS);
      const { state } = breakerOf(player.frame);
      expect(state).toBe(breakerOf(player.live.frames[0]).state);
      states.add(state);
    }
    expect(states.size).toBe(3);
  });

  it('puts a sent call on the wires at once, and in the pictures a frame later', () => {
    const player = playOn(FRAME_MS);
    player.act(FAILURE);
    expect(player.live.frames[0].calls.filter(({ id }) => id.sentBy)).toHaveLength(1);
    expect(player.frame.scenario).not.toBe(player.scenario);
    wait(FRAME_MS);
    expect(player.frame.scenario).toBe(player.scenario);
    expect(player.shownRuns).toBe(player.runs);
  });

  it('moves a slider at once, and works out only its last value with the next frame', () => {
    const player = playOn(FRAME_MS);
    const { runs } = player;
    slide(player, 7);
    slide(player, 8);
    expect(player.scenario.seed).toBe(8);
    expect(player.runs).toBe(runs);
    wait(FRAME_MS);
    expect(player.frame.scenario).toBe(player.scenario);
    expect(player.work.isComplete).toBe(true);
  });

  describe.each([
    ['a sent call', (player) => player.act(FAILURE)],
    ['a slider move', (player) => slide(player, 7)],
  ])('straight after %s', (_, begin) => {
    it.each([
      ['a pause', (player) => player.pause()],
      ['a seek', (player) => player.seek(player.playhead + 1)],
      ['Undo', (player) => player.undo()],
      ['another scenario', (player) => player.edit(presetScenario('cascade-protected'))],
    ])('is exact at once after %s, and stays so', (_, change) => {
      const player = playOn(FRAME_MS);
      wait(FRAME_MS);
      begin(player);
      change(player);
      expect(player.frame.t).toBe(player.playhead);
      expect(player.frame.scenario).toBe(player.scenario);
      wait(FRAME_MS);
      expect(player.frame.scenario).toBe(player.scenario);
    });
  });

  it('keeps all the motion of a call sent into a paused run', () => {
    const player = playOn(FRAME_MS);
    player.pause();
    player.act(FAILURE);
    wait(2 * FRAME_MS);
    expect([player.playing, player.frame.savesEffort]).toEqual([true, undefined]);
    expect(player.frame.t).toBe(player.playhead);
  });

  it('fails a call that is in flight now, though the pictures still show an earlier one', () => {
    const player = playOn(FRAME_MS, { preset: 'flapping' });
    const oldest = (frame) => frame.calls.find((call) => !call.fault)?.id.index;
    const differ = () => {
      const [shown, live] = [player.frame, player.live.frames[0]].map(oldest);
      return shown !== undefined && live !== undefined && shown !== live;
    };
    for (let frame = 0; frame < 600 && !differ(); frame += 1) wait(FRAME_MS);
    expect(differ()).toBe(true);
    const index = oldest(player.live.frames[0]);
    failCallInFlight(player);
    expect(player.scenario.actions.at(-1)).toMatchObject({ type: 'override', index });
  });

  it('judges each run afresh', () => {
    const player = playOn(FRAME_MS);
    player.load(presetScenario('outage'), { playing: true });
    wait(1000);
    expect(player.frame.savesEffort).toBeUndefined();
  });
});
