import { escapeKey, escapeValue } from 'properties-file/escape';

/** Spring reads .properties as Latin-1, so everything beyond ASCII is escaped. */
export function writeProperties(entries: readonly (readonly [string, unknown])[]): string {
  return entries
    .map(([key, value]) => `${escapeKey(key, true)}=${escapeValue(String(value), true)}\n`)
    .join('');
}
