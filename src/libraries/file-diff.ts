/**
 * What the author of a second file changed for one breaker. Settings alone cannot tell an override
 * from an edit, so this compares the files' keys. It goes into links, under a spelling's rules.
 */
import { greatest, group } from 'd3-array';
import type { FileDiff, Form } from '../breaker/spelling';
import { editOf } from '../config/change/key-edits';
import type { Edit } from '../config/change/lines';
import { NESTING } from '../config/change/written-key';
import type { ImportedBreaker } from '../config/imported';
import { unlessRefused } from '../config/problems';
import type { ConfigSource } from '../config/source';
import { isClientKey } from '../config/spring/client';
import { Placeholders } from '../config/spring/placeholders';
import { conditionsOf, selectProfiles, type ProfileOptions } from '../config/spring/profiles';
import { cleanText } from '../config/text/clean';
import { isJava } from '../config/text/detect';
import { commaList, partsOf, squashed, type Property } from '../config/text/property';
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

/** The keys of a file that its active profiles select. */
interface Keys {
  readonly properties: readonly Property[];
  profileOf(property: Property): string;
  spell(property: Property): [string, Form];
}

function keysIn({ source, text }: ConfigFile, profiles: ProfileOptions): Keys | undefined {
  if (source.format === 'json' || isJava(text)) return undefined;
  const { properties } = selectProfiles(source.properties, profiles, new Warnings());
  const conditions = group(conditionsOf(properties), ({ document }) => document);
  const lines = cleanText(text).split('\n');
  return {
    properties,
    profileOf: ({ document }) =>
      (conditions.get(document) ?? []).map(({ value }) => value).join(', '),
    spell: (property) => spelt(property, source.format, lines),
  };
}

/** The file's key that shares most headings with the entry. It may be another breaker's. */
function neighbourOf(entry: Entry, { properties, profileOf, spell }: Keys): string[] {
  const parts = partsOf(entry.key.replaceAll(NESTING, '.'));
  const inProfile = properties.filter((property) => profileOf(property) === entry.profile);
  const nearest = greatest(inProfile, ({ key }) => {
    const own = partsOf(key);
    return parts.findIndex((part, depth) => part !== own[depth]);
  });
  return nearest ? [spell(nearest)[0]] : [];
}

function entriesOf({ properties, profileOf, spell }: Keys, own: OwnKeys): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const placeholders = new Placeholders(properties);
  for (const property of properties) {
    const bare = property.key.replace(ITEM, '');
    const isRead = own.has(bare);
    if (!isRead && !own.isBeside(bare)) continue;
    const profile = profileOf(property);
    const id = `${profile} ${squashed(bare)}`;
    const values = commaList(unlessRefused(() => placeholders.resolve(property)) ?? property.value);
    if (Number(ITEM.exec(property.key)?.[1]) > 0) {
      entries.get(id)?.values.push(...values);
    } else {
      const [key, form] = spell(property);
      entries.set(id, { key, form, profile, values, isRead });
    }
  }
  return entries;
}

/** `True` is `true`. */
function valueOf(entry: Entry | undefined): string | undefined {
  return entry?.values.join().replace(/^(true|false)$/i, (flag) => flag.toLowerCase());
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
  const [first, second] = [current, proposed].map((file) => keysIn(file, profiles));
  if (!first || !second) return undefined;
  const [before, after] = [entriesOf(first, own), entriesOf(second, own)];
  if (before.size === 0 || after.size === 0) return undefined;

  const existing = [...before].map(([id, was]) =>
    was.form === form ? was : (after.get(id) ?? was),
  );
  // The run keeps the client's timeout where the second file gives none, not even a default.
  const keepsClientTimeout = proposed.breaker.guards.timeout?.kind !== 'readTimeout';
  const edits: Edit[] = [];
  const changed: string[] = [];
  let hasMore = false;
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const [was, will] = [before.get(id), after.get(id)];
    const sides = [was, will].filter((entry) => entry !== undefined);
    const entry = sides.find((each) => each.form === form) ?? sides[0];
    const isKept = !will && keepsClientTimeout && isClientKey(entry.key);
    if (valueOf(was) === valueOf(will) || isKept) continue;
    // A reload hides the values that no run reads, so they cannot be compared.
    const isUnknown = sides.length > 1 && sides.some(({ values }) => values[0] === HIDDEN);
    hasMore ||= !entry.isRead && !isUnknown;
    if (!entry.isRead) continue;
    const [from, to] = [was, will].map((side) => side && own.shown(side.key, side.values));
    if (from === null || to === null) return undefined;
    const keys = existing.filter(({ profile }) => profile === entry.profile).map(({ key }) => key);
    if (!was) keys.push(...neighbourOf(entry, first));
    const file = { form, keys: keys.map((key) => ({ key, value: '' })) };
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
