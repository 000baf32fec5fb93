import { diffChars } from 'diff';
import { STARTERS } from '../../../course/exercise/starters';

/** More than a stray key or two, and less than any line of a breaker. */
const STRAY_LETTERS = 12;

/** Whether the editor is empty, or holds the starter give or take a few letters. */
export function isBarelyBegun(code: string): boolean {
  const [typed, starter] = [code, STARTERS.typescript].map((each) => each.replace(/\s/g, ''));
  if (typed.length <= STRAY_LETTERS) return true;
  return diffChars(starter, typed, { maxEditLength: STRAY_LETTERS }) !== undefined;
}
