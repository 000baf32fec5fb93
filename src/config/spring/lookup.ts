/** Finds the keys of the frameworks around a breaker, whose values must never stop an import. */
import { placeOf, unlessRefused } from '../problems';
import { relaxed, type Property } from '../text/property';
import type { ValueReader } from '../values';
import { parseDuration } from './duration';

/** The one that wins, among the keys whose relaxed spelling matches. */
export function lastMatching(
  properties: readonly Property[],
  pattern: RegExp,
): Property | undefined {
  return properties.filter(({ key }) => pattern.test(relaxed(key))).at(-1);
}

export function textIfKnown(property: Property, reader: ValueReader): string | undefined {
  return unlessRefused(() => reader.text(property));
}

export function isOn(property: Property | undefined, reader: ValueReader): boolean {
  return property !== undefined && textIfKnown(property, reader)?.toLowerCase() === 'true';
}

/** A count or a duration in milliseconds. One that cannot be read gets a warning. */
export function amountIfKnown(
  property: Property | undefined,
  reader: ValueReader,
): number | undefined {
  if (!property) return undefined;
  const amount = parseDuration(textIfKnown(property, reader) ?? '');
  if (amount === null) reader.warnings.add({ code: 'unreadAmount', ...placeOf(property) });
  return amount ?? undefined;
}
