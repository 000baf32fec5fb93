import { describe, expect, it } from 'vitest';
import { isOver, runRace } from '../../analysis/cas-race';
import { LANGUAGES } from '../../i18n/text';
import { loadLesson } from '../lessons/catalog';
import { engineFacts } from '../questions/fixtures/facts';
import { optionsOf } from './answers';
import { ITEMS } from './items';
import { proofOf } from './proof';

function holds(facts, seen) {
  return Object.entries(facts).every(([name, value]) =>
    typeof value === 'object' ? holds(value, seen[name]) : seen[name] === value,
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

it('gives each item an id of its own, which fits in a link', () => {
  const ids = ITEMS.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[a-z\d-]+$/.test(id))).toEqual([]);
});

describe.each(ITEMS)('$id', (item) => {
  const { kind, right, wrong, run, step } = item;

  it('has the options that its kind needs, and a step that teaches it', async () => {
    expect(right.length > 1).toBe(kind === 'pick' || kind === 'order');
    expect(wrong.length >= 2).toBe(kind !== 'order');
    expect((await loadLesson(step[0])).steps[step[1] - 1]).toBeDefined();
  });

  it('has a run that settles it', () => {
    if ('setup' in run) {
      const race = runRace(run.setup, run.schedule);
      expect([isOver(race), race.winners.length]).toEqual([true, 2]);
      return;
    }
    const proof = proofOf(run);
    // Here it is shown without the runs that come before it in its question.
    expect(proof.look?.en ?? '').not.toMatch(/^The same /);
    if (kind !== 'predict') return expect(proof.look).toBeDefined();
    const seen = engineFacts(proof);
    expect(optionsOf(item).filter(({ facts }) => holds(facts, seen))).toEqual(right);
  });
});

it.each(['slow-neighbour', 'limiter-in-outage'])(
  'the run after a missed opener does not show the answer to %s',
  (id) => {
    const item = ITEMS.find((each) => each.id === id);
    const opener = ITEMS.find((each) => each.id === item.follows);
    expect(proofOf(opener.run)).not.toBe(proofOf(item.run));
  },
);

describe.each(LANGUAGES)('length gives nothing away in %s', (language) => {
  const lengthsOf = (options) => options.map((option) => option[language].length);
  const singles = ITEMS.filter(({ right }) => right.length === 1);

  it.each([
    ['longest', Math.max],
    ['shortest', Math.min],
  ])('betting on the %s option is little better than chance', (_name, extreme) => {
    const chances = singles.map((item) => {
      const lengths = lengthsOf(optionsOf(item));
      const bets = lengths.filter((length) => length === extreme(...lengths));
      return lengths[0] === bets[0] ? 1 / bets.length : 0;
    });
    expect(mean(chances)).toBeGreaterThan(0.2);
    expect(mean(chances)).toBeLessThan(0.45);
  });

  it('points that belong are about as long as those that do not', () => {
    const picks = ITEMS.filter(({ kind }) => kind === 'pick');
    const ratios = picks.map(({ right, wrong }) => mean(lengthsOf(right)) / mean(lengthsOf(wrong)));
    expect(Math.abs(mean(ratios) - 1)).toBeLessThan(0.15);
  });
});
