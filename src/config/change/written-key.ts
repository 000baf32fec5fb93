/** Tells which setting a written key is, in any case and with any separators. */
import type { Spelling, WrittenKey } from '../../breaker/spelling';
import type { ConfigKey } from '../exported';
import { squashed } from '../text/property';

export const NESTING = '\n';
export const FIRST_ITEM = /(\[0\]|_0_?)$/;

/** The same for a setting on both sides of a change. */
export function idOf({ block, key }: ConfigKey): string {
  return `${block[1]} ${key}`;
}

/** A pattern for a word however it is spelt: `sliding-window-size` or `SLIDING_WINDOW_SIZE`. */
export function anySpelling(word: string): string {
  return [...squashed(word)].join('[-._\\n]?');
}

/** What stands before `key` in a written one, up to its separator. Null if it is another key. */
export function blockBefore(written: string, key: string): string | null {
  const ending = new RegExp(`(^|[._\\n])${anySpelling(key)}$`, 'i');
  const found = ending.exec(written.replace(FIRST_ITEM, ''));
  return found && written.slice(0, found.index) + found[1];
}

export function isInModule(written: string, { block }: ConfigKey): boolean {
  return squashed(written).startsWith(squashed(block.slice(0, 2).join('')));
}

/** The longest wins, as a variable that ends in `MAX_WAIT_DURATION` also ends in `WAIT_DURATION`. */
export function keyFor(written: string, known: readonly ConfigKey[]): ConfigKey | undefined {
  const letters = squashed(written.replace(FIRST_ITEM, ''));
  return known
    .filter((each) => letters.endsWith(squashed(each.key)) && isInModule(written, each))
    .filter((each) => blockBefore(written, each.key) !== null)
    .sort((one, other) => other.key.length - one.key.length)[0];
}

export interface Match {
  readonly known: ConfigKey;
  readonly written: WrittenKey;
}

/** By `idOf`: the settings that the file has a key for. */
export function matchesIn(spelling: Spelling, all: readonly ConfigKey[]): Map<string, Match> {
  const matches = new Map<string, Match>();
  for (const written of spelling.keys) {
    const known = keyFor(written.key, all);
    if (known) matches.set(idOf(known), { known, written });
  }
  return matches;
}
