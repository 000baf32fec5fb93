import { expect, it } from 'vitest';
import { HANGS } from '../../analysis/incident/phases';
import { shownLatency, shownTime, typedLatency, typedNumber, typedTime } from './typed';

it.each([
  ['5:00', 300_000],
  ['５：３０', 330_000],
  ['1:05:00', 3_900_000],
  ['90:00', 5_400_000],
  ['0:02.5', 2500],
  ['7', 420_000],
  ['90 s', 90_000],
  ['7分钟', 420_000],
  ['5:75', null],
  ['-1', null],
  ['soon', null],
  ['', null],
])('reads the time %s', (typed, ms) => expect(typedTime(typed)).toBe(ms));

it.each([
  ['3', 3000],
  ['0,4', 400],
  ['400ms', 400],
  ['1,500 ms', 1500],
  ['45 S', 45_000],
  ['hangs', HANGS],
  ['400', null],
  ['3 parsecs', null],
])('reads the latency %s', (typed, ms) => expect(typedLatency(typed)).toBe(ms));

it.each([
  ['20 %', 20],
  ['1,000', 1000],
  ['0,125', 0.125],
  ['200/s', 200],
  ['1e3', null],
])('reads the number %s', (typed, value) => expect(typedNumber(typed)).toBe(value));

it.each([1, 999, 2500, 59_999, 300_000, 3_723_004, 86_400_000])('reads back %i ms', (ms) => {
  expect(typedTime(shownTime(ms))).toBe(ms);
  expect(typedLatency(shownLatency(ms, 'hangs'))).toBe(ms);
});
