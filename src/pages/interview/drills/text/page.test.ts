import { expect, it } from 'vitest';
import { LEVELS } from '../../../../analysis/drills/goals';
import { makeDrill } from '../../../../libraries/drills';
import { wordCall } from './calls';
import { explainAnswer, reasonLabel } from './reasons';
import { LANGUAGES } from '../../../../i18n/text';

function wordsOf({ scenario, calls, answer }, language) {
  return [
    ...calls.map((call, index) => wordCall(call, calls[index + 1]?.sent.at ?? Infinity, language)),
    explainAnswer(answer, scenario.breakers[0], language),
  ].map((text) => text.replaceAll('\u00a0', ' '));
}

it("words a drill from the engine's figures", () => {
  const tooFew = (calls) =>
    `The window holds only **${calls} of the 4** calls needed, so nothing is judged and the breaker stays CLOSED.`;
  expect(wordsOf(makeDrill('ordinary', 4), 'en')).toEqual([
    `1 of 1 failed. ${tooFew(1)}`,
    `1 of 2 failed. ${tooFew(2)}`,
    `2 of 3 failed. ${tooFew(3)}`,
    '**3 of 4 failed = 75%** reaches 40%, and the minimum of 4 is met, so the breaker goes OPEN for 5 s.',
    '{probe:Probe}. **1 of 3** probe results are in; the verdict waits for the rest.',
    '{probe:Probe}. **2 of 3** probe results are in; the verdict waits for the rest.',
    '{probe:Probe}. Of the probes, **1 of 3 failed = 33.3%** is under 40%, so the breaker is CLOSED again, with an empty window.',
    'It is CLOSED. At 13.5 s: Of the probes, **1 of 3 failed = 33.3%** was under 40%, so the breaker was CLOSED again, with an empty window.',
  ]);
});

it('does not say that only a call ends gobreaker’s wait', () => {
  expect(wordsOf(makeDrill('streaks', 2), 'en').at(-1)).toContain('next used');
});

it('gives a streak no minimum to have met', () => {
  const labelIn = (level) => reasonLabel('underThreshold', makeDrill(level, 3), 'en');
  expect(labelIn('streaks')).toBe('It never opened: too few failures came in a row.');
  expect(labelIn('ordinary')).toContain('there are enough results');
});

it('says that the success which closes Hystrix is counted', () => {
  const drill = makeDrill('libraries', 23);
  const words = wordsOf(drill, 'en');
  expect(words.slice(4, 8)).toEqual([
    '{probe:Probe}. Any success while OPEN makes the breaker CLOSED and empties its buckets. It is then counted itself.',
    'It goes into the newest bucket, unseen until the next snapshot.',
    'It goes into the newest bucket, unseen until the next snapshot.',
    'In the snapshot, **2 of 3 failed = 66%** reaches 40%, so the breaker goes OPEN as a call arrives. Call 8 is {rejected:rejected}.',
  ]);
  expect(words.at(-1)).toContain('with that success as their first result');
  expect(drill.finePoints).toEqual(['closingSuccess']);
});

it.each(LEVELS)('names the right state at the %s level, and leaves no gap', (level) => {
  for (let seed = 0; seed < 60; seed += 1) {
    const drill = makeDrill(level, seed);
    for (const language of LANGUAGES) {
      const words = wordsOf(drill, language);
      const prospect = /chance of being|的概率被丢弃/.test(words.at(-1)) ? 'MAY_DROP' : 'SURE_PASS';
      expect(words.at(-1).match(/[A-Z_]{4,}/)?.[0] ?? prospect).toBe(drill.answer.state);
      expect(words.join()).not.toMatch(/undefined|NaN|Infinity|∞|[[|]/);
    }
  }
});

it('gives gobreaker’s own rule for its probes', () => {
  const words = wordsOf(makeDrill('streaks', 263315523), 'en');
  const awaited = 'All must, and one failure reopens it.';
  expect(words[5]).toContain('One bad probe is enough');
  expect(words[9]).toContain(`**1 of 3** probes have succeeded. ${awaited}`);
  expect(words.at(-1)).toContain(awaited);
});
