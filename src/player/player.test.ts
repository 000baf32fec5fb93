import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { scenarioOf } from '../scenario/draft';
import { presetScenario } from '../scenario/presets/presets';
import { withoutDependency } from '../scenario/system-edits';
import { Player } from './player.svelte';
import { watchTouches } from './touch-hold';

const FRAME_MS = 16;
const FAILURE = { type: 'send', kind: 'failure', count: 1 };

const byHand = (options = {}) => new Player(presetScenario('by-hand'), options);
const wait = (ms) => vi.advanceTimersByTime(ms);
const failed = (player) => player.run.frameAt(player.playhead).dependencies[0].totals.failed;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (tick) =>
    setTimeout(() => tick(performance.now()), FRAME_MS),
  );
  vi.stubGlobal('cancelAnimationFrame', (request) => clearTimeout(request));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('draws a call that is sent in play once, with the next frame', () => {
  const player = byHand({ playing: true });
  wait(FRAME_MS);
  player.act(FAILURE);
  expect(player.live.frames[0].scenario.actions).toHaveLength(1);
  expect(player.frame.scenario.actions).toHaveLength(0);
  wait(FRAME_MS);
  expect(player.frame.scenario.actions).toHaveLength(1);

  player.act(FAILURE);
  player.pause();
  expect(player.frame.scenario.actions).toHaveLength(2);
});

describe('the clock', () => {
  it('moves at its speed while playing, and asks for no frames while paused', () => {
    const player = byHand({ playing: true, speed: 2 });
    wait(10 * FRAME_MS);
    player.pause();
    expect(player.playhead).toBe(320);
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each([
    ['a tap, and the frame that shows it', 'click', 2],
    ['a touch that turns into a scroll', 'pointercancel', 1],
    ['the start of a drag', 'pointermove', 9],
  ])('skips the frames of %s, and loses no time', (_, next, skipped) => {
    const page = new EventTarget();
    watchTouches(page);
    const player = byHand({ playing: true });
    page.dispatchEvent(new Event('touchstart'));
    wait(FRAME_MS);
    page.dispatchEvent(new Event(next));
    wait((skipped - 1) * FRAME_MS);
    expect(player.playhead).toBe(0);
    wait(FRAME_MS);
    expect(player.playhead).toBe((skipped + 1) * FRAME_MS);
    page.dispatchEvent(new Event('pointercancel'));
  });

  it('pauses at exactly the time that it was told to play to', () => {
    const player = byHand();
    player.playTo(1001);
    wait(5000);
    expect([player.playhead, player.playing]).toEqual([1001, false]);
  });

  it('drops a planned pause on a seek, but plays on if it had none', () => {
    const [planned, free] = [byHand(), byHand({ playing: true })];
    planned.playTo(5000);
    [planned, free].forEach((player) => player.seek(2000));
    expect([planned.playing, free.playing]).toEqual([false, true]);
  });

  it('stops at the end and plays again from the start, unless the run can grow', () => {
    const scenario = scenarioOf({ durationMs: 1000 });
    const fixed = new Player(scenario, { playing: true });
    const growing = new Player(scenario, { playing: true, extendable: true });
    wait(2000);
    expect([fixed.playhead, fixed.playing]).toEqual([1000, false]);
    expect([growing.scenario.durationMs, growing.playing]).toEqual([15_000, true]);
    fixed.play();
    expect(fixed.playhead).toBe(0);
  });
});

describe('a sent call', () => {
  it('plays out from a pause, which then returns', () => {
    const player = byHand();
    player.act(FAILURE);
    expect(player.playing).toBe(true);
    wait(5000);
    expect([failed(player), player.playing]).toEqual([1, false]);
    expect(player.playhead).toBeLessThan(1500);
  });

  it('does not cut short a slower one before it', () => {
    const player = byHand();
    player.act({ type: 'send', kind: 'slow', count: 1 });
    player.act(FAILURE);
    wait(10_000);
    expect(player.playing).toBe(false);
    expect(player.run.frameAt(player.playhead).calls).toEqual([]);
  });

  it('leaves a playing clock playing', () => {
    const player = byHand({ playing: true });
    player.act(FAILURE);
    wait(5000);
    expect(player.playing).toBe(true);
  });
});

describe('a question', () => {
  it('holds the playhead and refuses edits until the guess', () => {
    const player = byHand({ playhead: 1000, extendable: true });
    player.ask();
    player.act(FAILURE);
    player.seek(9000);
    player.play();
    wait(2000);
    expect(player).toMatchObject({ playhead: 1000, playing: false, visibleUntil: 1000 });
    expect(player.scenario.actions).toEqual([]);
  });

  it('keeps the future hidden after the guess, until it is revealed', () => {
    const player = byHand({ playhead: 1000 });
    player.ask();
    player.acceptGuess();
    player.seek(9000);
    expect(player).toMatchObject({ playhead: 9000, isAsking: false, hidesFuture: true });
    player.reveal();
    expect(player.hidesFuture).toBe(false);
  });

  it('ends when another scenario is loaded', () => {
    const player = byHand();
    player.ask();
    player.load(presetScenario('outage'));
    expect([player.isAsking, player.hidesFuture]).toEqual([false, false]);
  });
});

it('undoes an edit, but not the words typed since', () => {
  const player = byHand();
  player.act(FAILURE);
  player.show({ ...player.scenario, question: 'Open?', askFirst: true });
  player.undo();
  expect(player.scenario).toMatchObject({ actions: [], question: 'Open?', askFirst: true });
  player.redo();
  expect(player.scenario.actions).toHaveLength(1);
});

it('keeps the view on its dependency when one before it goes and comes back', () => {
  const dependencies = ['a', 'b', 'c'].map((name) => ({ name }));
  const player = new Player(scenarioOf({ dependencies }), { focus: 1 });
  const watched = () => player.scenario.dependencies[player.focus].name;
  player.edit(withoutDependency(player.scenario, 0));
  expect(watched()).toBe('b');
  player.undo();
  expect(watched()).toBe('b');
});
