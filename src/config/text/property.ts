/** The flat form that Spring gives YAML and .properties alike. */
import type { Place } from '../problems';

export interface Property extends Place {
  readonly value: string;
  /** Which of the file's documents it is in. */
  readonly document: number;
}

/** The spelling that Spring compares: case, dashes and underscores do not matter. */
export function relaxed(word: string): string {
  return word.toLowerCase().replace(/[-_]/g, '');
}

/** Letters and digits alone, which is all that a key and its variable have in common. */
export function squashed(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** The index of the bracket that closes the one at `from`, or -1. */
export function closingIndex(text: string, from: number, [open, close]: '[]' | '{}'): number {
  let depth = 0;
  for (let index = from; index < text.length; index += 1) {
    if (text[index] === open) depth += 1;
    if (text[index] === close) depth -= 1;
    if (depth === 0) return index;
  }
  return -1;
}

/** `a.b[c.d].e[0]` has the parts a, b, c.d, e and 0. */
export function partsOf(key: string): string[] {
  const parts: string[] = [];
  const separator = /[.[]/g;
  let start = 0;
  for (let found = separator.exec(key); found; found = separator.exec(key)) {
    if (found.index > start) parts.push(key.slice(start, found.index));
    start = found.index + 1;
    if (found[0] === '.') continue;
    const end = closingIndex(key, found.index, '[]');
    if (end < 0) break;
    parts.push(key.slice(start, end));
    start = separator.lastIndex = end + 1;
  }
  return start < key.length ? [...parts, key.slice(start)] : parts;
}

/** The parts of a comma list, without the empty ones. */
export function commaList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}
