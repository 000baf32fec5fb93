import { STARTERS } from '../../../course/exercise/starters';

/** More than a stray key or two, and less than any line of a breaker. */
const STRAY_LETTERS = 12;

function lettersOf(code: string): string {
  return code.replace(/\s/g, '');
}

/** Whether the code is the starter, give or take a few letters in one place. */
export function isBarelyBegun(code: string): boolean {
  const [typed, starter] = [code, STARTERS.typescript].map(lettersOf);
  const shorter = Math.min(typed.length, starter.length);
  let shared = 0;
  while (shared < shorter && typed[shared] === starter[shared]) shared += 1;
  for (let back = 1; shared < shorter && typed.at(-back) === starter.at(-back); back += 1) {
    shared += 1;
  }
  return Math.max(typed.length, starter.length) - shared <= STRAY_LETTERS;
}
