import { expect, it } from 'vitest';
import { wordAdvice } from './answer-words';

const USUAL = { served: 0.75, waitMs: 1500, starved: 0 };
const rowWith = (incident = {}) => ({
  incident: { ...USUAL, ...incident },
  hardOutage: USUAL,
  quietDay: USUAL,
});

function wordsFor(incident, more = {}, noBreaker = rowWith({ waitMs: 3000 })) {
  const proposal = incident && { changes: {}, row: rowWith(incident) };
  const advice = { proposal, tried: 12, limit: null, ...more };
  return wordAdvice({ current: rowWith(), noBreaker }, advice, 'en').replaceAll('\u00a0', ' ');
}

it.each([
  [
    { served: 0.42, waitMs: 400 },
    'This is worse for users: in your incident 42% are served, against 75% now. In return, in your incident they wait 400 ms, against 1.5 s now.',
  ],
  [
    { served: 0.9, waitMs: 2000 },
    'This change has a cost for users: in your incident they wait 2 s, against 1.5 s now. In return, in your incident 90% are served, against 75% now.',
  ],
  [
    { served: 0.8 },
    'This change is better for users: in your incident 80% are served, against 75% now.',
  ],
  [{ served: 0.751 }, 'These settings make no clear difference to users.'],
  [null, 'Change nothing: of 12 settings tried, none does clearly better for users.'],
])('words %o with any loss first', (incident, words) => {
  expect(wordsFor(incident)).toBe(words);
});

it('does not bless a breaker that does nothing', () => {
  expect(wordsFor(null, {}, rowWith())).toContain('as they would with no breaker');
});

it('does not call the current settings best after a search that was cut short', () => {
  expect(wordsFor(null, { limit: 'budget' })).toMatch(/^The budget ran out after 12 settings/);
});
