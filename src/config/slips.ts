/** What the author of a likely slip meant, as a change to the file's keys. */
import type { ConfigWarning, Place } from './problems';
import { partsOf, relaxed, type Property } from './text/property';

/** `lastParts` takes the place of as many parts at the end of the key. */
export type Mend =
  | { readonly lastParts: string }
  | { readonly append: string }
  | { readonly replace: string; readonly by: string };

/** No one waits or counts for so few milliseconds, but many do for so many seconds. */
export const LIKELY_SECONDS = 60;

export type Slip = ConfigWarning & Place;

export function mendOf(warning: ConfigWarning): Mend | undefined {
  switch (warning.code) {
    case 'unknownKey':
    case 'removedKey':
      return warning.likely ? { lastParts: warning.likely } : undefined;
    case 'misspeltClass':
      return { replace: warning.value, by: warning.likely };
    case 'own':
      return warning.mend;
    default:
      return undefined;
  }
}

/** A part has brackets where it had them: Spring needs them, and Hystrix does not know them. */
function keyOf(parts: readonly string[], original: string): string {
  const written = parts.map((part) => (original.includes(`[${part}]`) ? `[${part}]` : `.${part}`));
  return written.join('').slice(1);
}

/** A new key also moves what is under it, such as the items of a list. */
function withKey(properties: readonly Property[], key: string, lastParts: string): Property[] {
  const old = partsOf(key.replace(/\[\d*\]$/, '')).map(relaxed);
  const meant = partsOf(lastParts);
  const kept = meant[0] === old[0] ? 0 : Math.max(0, old.length - meant.length);
  return properties.map((property) => {
    const parts = partsOf(property.key);
    if (!old.every((part, index) => part === relaxed(parts[index] ?? ''))) return property;
    return {
      ...property,
      key: keyOf([...parts.slice(0, kept), ...meant, ...parts.slice(old.length)], property.key),
    };
  });
}

export function mended(properties: readonly Property[], at: Place, mend: Mend): Property[] {
  if ('lastParts' in mend) return withKey(properties, at.key, mend.lastParts);
  return properties.map((property) => {
    if (property.key !== at.key || property.line !== at.line) return property;
    const { value } = property;
    return {
      ...property,
      value: 'append' in mend ? value + mend.append : value.replace(mend.replace, () => mend.by),
    };
  });
}
