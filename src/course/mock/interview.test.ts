import { describe, expect, it } from 'vitest';
import { isRight, shownOrder, weakSpotsOf } from './answers';
import { toAskAgain, turnsOf } from './interview';
import { LEVELS, STACKS } from './item';
import { ITEMS } from './items';
import { interviewIdOf, paramsOf } from './link';

const SEEDS = [...Array(150).keys()];
const ROLES = LEVELS.flatMap((level) => STACKS.map((stack) => ({ level, stack })));
const itemOf = (id) => ITEMS.find((item) => item.id === id);
const idsOf = (turns) => turns.map(({ item }) => item.id);
const interviewsOf = (role) => SEEDS.map((seed) => turnsOf({ ...role, seed, again: [] }));

describe.each(ROLES)('a $level interview in $stack', (role) => {
  const interviews = interviewsOf(role);

  it('opens broadly, and follows every opener one level deeper', () => {
    for (const turns of interviews) {
      expect(turns.length).toBeGreaterThanOrEqual(10);
      expect(turns.length).toBeLessThanOrEqual(12);
      expect(turns[0].item.round).toBe('why');
      const items = turns.map(({ item }) => item);
      const strays = items.filter((item, at) =>
        item.round ? items[at + 1]?.follows !== item.id : items[at - 1].id !== item.follows,
      );
      expect(strays).toEqual([]);
    }
  });

  it('asks nothing meant for another role', () => {
    const asked = interviews.flat().map(({ item }) => item);
    expect(asked.filter(({ stack }) => stack && stack !== role.stack)).toEqual([]);
    expect(asked.filter(({ level }) => level && level !== role.level)).toEqual([]);
  });

  it('starts with what was missed, asks nothing twice and gets no longer', () => {
    for (const [seed, turns] of interviews.slice(0, 20).entries()) {
      const again = idsOf(turns).slice(seed % 10);
      const ids = idsOf(turnsOf({ ...role, seed: seed + 1, again: ['gone', ...again, again[0]] }));
      expect(ids.slice(0, again.length)).toEqual(again);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids.length).toBeLessThanOrEqual(12);
    }
  });
});

it('can ask every item', () => {
  const asked = new Set(idsOf(ROLES.flatMap(interviewsOf).flat()));
  expect(ITEMS.map(({ id }) => id).filter((id) => !asked.has(id))).toEqual([]);
});

it('shows the right option in each place as often', () => {
  const singles = ITEMS.filter(({ right, wrong }) => right.length === 1 && wrong.length === 2);
  const places = singles.flatMap((item) => SEEDS.map((seed) => shownOrder(item, seed).indexOf(0)));
  for (const place of [0, 1, 2]) {
    expect(places.filter((each) => each === place).length / places.length).toBeCloseTo(1 / 3, 1);
  }
});

it('never shows steps in their right order', () => {
  const item = itemOf('cascade-order');
  expect(SEEDS.filter((seed) => isRight(item, shownOrder(item, seed)))).toEqual([]);
});

it.each([
  ['what-for', [0], true],
  ['what-for', [1], false],
  ['what-for', [], false],
  ['three-tools', [2, 0, 1], true],
  ['three-tools', [0, 1], false],
  ['three-tools', [0, 1, 3], false],
  ['three-tools', [0, 1, 2, 3, 4], false],
  ['cascade-order', [0, 1, 2, 3], true],
  ['cascade-order', [0, 2, 1, 3], false],
])('judges %s answered %j as %s', (id, chosen, verdict) => {
  expect(isRight(itemOf(id), chosen)).toBe(verdict);
});

it('fills three weak spots with the slowest right answers, on different steps', () => {
  const results = [
    { item: itemOf('what-for'), isRight: false, tookMs: 1 },
    { item: itemOf('slow-neighbour'), isRight: false, tookMs: 1 },
    { item: itemOf('no-ramp'), isRight: true, tookMs: 5 },
    { item: itemOf('rate-from'), isRight: true, tookMs: 2 },
    { item: itemOf('fifth-call'), isRight: true, tookMs: 9 },
  ];
  expect(idsOf(weakSpotsOf(results))).toEqual(['what-for', 'fifth-call', 'no-ramp']);
});

it('reads back its own link, and refuses a bad one', () => {
  const id = { level: 'senior', stack: 'go', seed: 7, again: ['no-ramp', 'what-for'] };
  expect(interviewIdOf(paramsOf(id))).toEqual(id);
  expect(interviewIdOf({ seed: '7' })).toMatchObject({ level: 'junior', stack: 'java' });
  const bad = [{}, { seed: '-1' }, { seed: '1e99' }, { seed: '1', level: 'boss' }];
  expect(bad.map(interviewIdOf)).toEqual([null, null, null, null]);
});

it.each(ROLES)('asks a missed opener again before its follow-up ($level, $stack)', (role) => {
  for (const turns of interviewsOf(role)) {
    const again = toAskAgain(idsOf(turns).reverse(), role);
    expect([...again].sort()).toEqual(idsOf(turns).sort());
    const early = again.filter((id, place) => again.indexOf(itemOf(id).follows) > place);
    expect(early).toEqual([]);
  }
});
