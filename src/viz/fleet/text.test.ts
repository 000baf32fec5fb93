import { expect, it } from 'vitest';
import { fleetText } from './text';

it.each([
  [9999, '9999 received', '收到 9999 次'],
  [12_345, '12K received', '收到 1.2 万次'],
  [86_400_000, '86M received', '收到 8640 万次'],
])('keeps a host’s count of %i short enough for its box', (calls, en, zh) => {
  expect(fleetText.en.received(calls)).toBe(en);
  expect(fleetText.zh.received(calls)).toBe(zh);
});
