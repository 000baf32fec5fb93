/** The headings that a YAML file has, so that a diff does not add one a second time. */
import type { ConfigKey } from '../config/exported';
import { partsOf, relaxed, type Property } from '../config/text/property';
import { NESTING } from '../config/change/written-key';
import { LIMITS } from '../scenario/limits';
import { SPRING_READERS } from './import';

/** They go into links, so they have only the library's words and the breaker's name. */
function ownWords(known: readonly ConfigKey[]): Set<string> {
  const library = SPRING_READERS.find(({ root }) => root === known[0]?.block[0]);
  const words = known.flatMap(({ block, key }) => [...block, ...partsOf(key)]);
  return new Set(library ? [...words, ...library.headings].map(relaxed) : []);
}

/** Up to the first that is not wanted, and never the last, which is no heading. */
function leading(parts: readonly string[], isWanted: (part: string) => boolean): string[] {
  const end = parts.findIndex((part) => !isWanted(part));
  return parts.slice(0, end);
}

/** Each is a key that ends in a line break. `nested` breaks a key where the file nests it. */
export function headingsOf(
  properties: readonly Property[],
  known: readonly ConfigKey[],
  nested: (property: Property) => string,
): string[] {
  const words = ownWords(known);
  const isOwn = (part: string): boolean => words.has(relaxed(part));

  // Finding a key's nesting reads the file, so one key stands for all that start alike.
  const samples = new Map(
    properties.map((property) => [leading(partsOf(property.key), isOwn).join('.'), property]),
  );
  samples.delete('');
  const headings = [...samples.values()].slice(0, LIMITS.writtenKeys).map((property) =>
    leading(nested(property).split(NESTING), (label) => partsOf(label).every(isOwn))
      .map((label) => label + NESTING)
      .join(''),
  );
  return [...new Set(headings)].filter((heading) => heading !== '');
}
