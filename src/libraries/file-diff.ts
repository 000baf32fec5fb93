/**
 * What the author of a second file changed for one breaker. Settings alone cannot tell an override
 * from an edit, so this compares the files' keys. It goes into links, under a spelling's rules.
 */
import type { FileDiff, Form } from '../breaker/spelling';
import { editOf } from '../config/change/key-edits';
import type { Edit } from '../config/change/lines';
import type { ImportedBreaker } from '../config/imported';
import { unlessRefused } from '../config/problems';
import type { ConfigSource } from '../config/source';
import { isClientKey } from '../config/spring/client';
import { Placeholders } from '../config/spring/placeholders';
import { conditionsOf, selectProfiles, type ProfileOptions } from '../config/spring/profiles';
import { cleanText } from '../config/text/clean';
import { isJava } from '../config/text/detect';
import { commaList, squashed } from '../config/text/property';
import { Warnings } from '../config/warnings';
import { LIMITS } from '../scenario/limits';
import { arranged } from './config-diff';
import { OwnKeys } from './own-keys';
import { spelt } from './spelling';
import { HIDDEN } from './storable';

export interface ConfigFile {
  /** It has its spelling. */
  readonly breaker: ImportedBreaker;
  readonly source: ConfigSource;
  readonly text: string;
}

/** One key in the documents of one profile. Only a list has several values. */
interface Entry {
  readonly key: string;
  readonly form: Form;
  readonly profile: string;
  readonly values: string[];
  /** False for a key that no run reads, whose name and value stay out of the diff. */
  readonly isRead: boolean;
}

const ITEM = /\[(\d+)\]$/;

function entriesOf(
  { source, text }: ConfigFile,
  profiles: ProfileOptions,
  own: OwnKeys,
): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  if (source.format === 'json' || isJava(text)) return entries;
  const { properties } = selectProfiles(source.properties, profiles, new Warnings());
  const conditions = conditionsOf(properties);
  const placeholders = new Placeholders(properties);
  const lines = cleanText(text).split('\n');
  for (const property of properties) {
    const bare = property.key.replace(ITEM, '');
    const isRead = own.has(bare);
    if (!isRead && !own.isBeside(bare)) continue;
    const profile = conditions
      .filter(({ document }) => document === property.document)
      .map(({ value }) => value)
      .join(', ');
    const id = `${profile} ${squashed(bare)}`;
    const values = commaList(unlessRefused(() => placeholders.resolve(property)) ?? property.value);
    if (Number(ITEM.exec(property.key)?.[1]) > 0) {
      entries.get(id)?.values.push(...values);
    } else {
      const [key, form] = spelt(property, source.format, lines);
      entries.set(id, { key, form, profile, values, isRead });
    }
  }
  return entries;
}

function under(profile: string, edit: Edit): Edit {
  if (!profile) return edit;
  const headings = [`# on-profile: ${profile}`, ...edit.headings];
  return { ...edit, headings, headingsBefore: edit.headingsBefore + 1 };
}

/**
 * `form` is the one to prefer, as a reload may have turned either file into .properties. There is
 * no result where no key changed, or where one that did cannot be shown.
 */
export function fileDiff(
  current: ConfigFile,
  proposed: ConfigFile,
  profiles: ProfileOptions,
  form: Form,
): Omit<FileDiff, 'settings'> | undefined {
  const own = new OwnKeys([current.breaker, proposed.breaker]);
  const [before, after] = [current, proposed].map((file) => entriesOf(file, profiles, own));
  if (before.size === 0 || after.size === 0) return undefined;

  const existing = [...before].map(([id, was]) =>
    was.form === form ? was : (after.get(id) ?? was),
  );
  const edits: Edit[] = [];
  const changed: string[] = [];
  let hasMore = false;
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const [was, will] = [before.get(id), after.get(id)];
    const sides = [was, will].filter((entry) => entry !== undefined);
    const entry = sides.find((each) => each.form === form) ?? sides[0];
    // The run keeps the client's timeout where the second file is silent on it.
    if (was?.values.join() === will?.values.join() || (!will && isClientKey(entry.key))) continue;
    // A reload hides the values that no run reads, so they cannot be compared.
    const isUnknown = sides.length > 1 && sides.some(({ values }) => values[0] === HIDDEN);
    hasMore ||= !entry.isRead && !isUnknown;
    if (!entry.isRead) continue;
    const [from, to] = [was, will].map((side) => side && own.shown(side.key, side.values));
    if (from === null || to === null) return undefined;
    const keys = existing.filter(({ profile }) => profile === entry.profile);
    const file = { form, keys: keys.map(({ key }) => ({ key, value: '' })) };
    const written = { ...entry, value: '', isShared: own.isShared(entry.key) };
    changed.push(entry.key);
    edits.push(under(entry.profile, editOf(file, written, from, to)));
  }

  const lines = arranged(edits).map(({ sign, text }) => sign + text);
  const fits =
    lines.length <= LIMITS.writtenKeys && lines.every(({ length }) => length <= LIMITS.keyLength);
  if (lines.length === 0 || !fits || !own.explainsSettings(changed)) return undefined;
  return { lines, isShared: edits.some(({ isShared }) => isShared), hasMore };
}
