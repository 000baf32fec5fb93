import { expect, it } from 'vitest';
import { AT_REST_MS } from '../motion';
import { barsPerLabel, fallingOnto, fits, fullBar, slideAt } from './bucket-poses';

it('slides just before the tick, and has arrived on it', () => {
  expect([1000, 1760, 1880, 2000].map((t) => slideAt(t, 2000, 1000))).toEqual([0, 0, 0.5, 1]);
});

it.each([
  ['20 s', 5, 9],
  ['1020 s', 5, 12],
  ['1020 s', 60, 1],
  ['86,400 s', 30, 3],
])('keeps times as long as %s apart on bars of %i px', (time, step, bars) => {
  expect(barsPerLabel(time, step)).toBe(bars);
});

it('rests for most of a short bucket', () => {
  expect(slideAt(60, 90, 90)).toBe(0);
});

it('is at rest where the clock pauses after a call sent by hand', () => {
  const pausedAt = 1400 + AT_REST_MS + 30;
  expect(slideAt(pausedAt, 2000, 1000)).toBeGreaterThan(0);
  expect(slideAt(pausedAt, 2000, 1000, 1400)).toBe(0);
  expect(slideAt(2000, 2000, 1000, 1400)).toBe(1);
});

it('drops a result onto the top of its bar', () => {
  const top = { x: 100, y: 80 };
  expect(fallingOnto(top, 8, 0).y).toBe(8);
  expect(fallingOnto(top, 8, 1)).toEqual(top);
});

it('keeps the scale while a bar grows', () => {
  const full = [0, 4, 9, 10, 11, 15].map((calls) => fullBar([{ calls }]));
  expect(full).toEqual([4, 4, 10, 10, 15, 15]);
});

it('gives a Chinese character the room of two letters', () => {
  expect([fits('stale', 32), fits('过期', 24), fits('已过期', 32)]).toEqual([true, true, false]);
});
