import { expect, it } from 'vitest';
import { SOLUTION } from '../../../course/exercise/fixtures/in-process';
import { STARTERS } from '../../../course/exercise/starters';
import { isBarelyBegun } from './barely-begun';

const starter = STARTERS.typescript;

it.each([
  ['the starter', starter, true],
  ['a stray key', starter.replace('class', 'x\n\nclass'), true],
  ['a lost letter', starter.replace('class', 'clas'), true],
  ['a first line', starter.replace('return true', 'return this.state !== "OPEN"'), false],
  ['stray keys far apart', `x${starter}x`, true],
  ['an empty editor', '', true],
  ['a solution', SOLUTION, false],
])('tells %s', (_, code, expected) => {
  expect(isBarelyBegun(code)).toBe(expected);
});
