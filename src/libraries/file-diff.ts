/**
 * What the author of a second file changed for one breaker. Settings alone cannot tell an override
 * from an edit, so this compares the files' keys. It goes into links, under a spelling's rules.
 */
import type { FileDiff, Form } from '../breaker/spelling';
import { editOf } from '../config/change/key-edits';
import type { Edit } from '../config/change/lines';
import { blockBefore, idOf, keyFor } from '../config/change/written-key';
import type { ConfigKey } from '../config/exported';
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
import { isClassName } from '../scenario/setting-schema';
import { arranged } from './config-diff';
import { diffWriterOf, keysOf } from './config-keys';
import { safeValue, spelt } from './spelling';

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
}

const ITEM = /\[(\d+)\]$/;
const BLOCK_NAME = /^[\w.-]+$/;

/** Tells the keys that bear on the breaker in either file from all the others. */
class OwnKeys {
  private readonly known: ConfigKey[];
  private readonly blocks: Set<string>;
  private readonly clientKeys: string[];

  constructor(private readonly breakers: readonly ImportedBreaker[]) {
    const written = breakers.flatMap(({ spec }) => spec.spelling?.keys ?? []);
    this.known = breakers.flatMap(keysOf);
    this.blocks = new Set([
      ...this.known.map(({ block }) => squashed(block.join(''))),
      ...written.flatMap(({ key }) => this.blockOf(key) ?? []),
    ]);
    this.clientKeys = breakers.flatMap(({ clientKey }) => (clientKey ? squashed(clientKey) : []));
  }

  has(key: string): boolean {
    if (this.clientKeys.includes(squashed(key)) || this.steers(key)) return true;
    const block = this.blockOf(key);
    return block !== undefined && this.blocks.has(block);
  }

  isShared(key: string): boolean {
    const name = squashed(this.breakers[0].spec.name);
    const isNamed = this.blockOf(key)?.endsWith(name) ?? squashed(key).includes(name);
    return name === 'default' || !isNamed;
  }

  /** A setting can also change through keys that are not ours, such as Zuul's. */
  explainsSettings(changed: readonly string[]): boolean {
    if (changed.some((key) => this.steers(key))) return true;
    const ids = changed.flatMap((key) => keyFor(key, this.known) ?? []).map(idOf);
    const [before, after] = this.breakers.map(keysOf);
    return after.every((setting) => {
      const earlier = before.find((each) => idOf(each) === idOf(setting)) ?? setting;
      const isSame = String(earlier.value) === String(setting.value);
      return isSame || setting.derivedFrom || ids.includes(idOf(setting));
    });
  }

  /** Null unless it is an amount, one of our own words, or the names of classes or of a block. */
  shown({ key, values }: Entry): string | string[] | null {
    const setting = keyFor(key, this.known);
    if (Array.isArray(setting?.value)) return values.every(isClassName) ? values : null;
    const value = values.join();
    if (this.steers(key)) return BLOCK_NAME.test(value) ? value : null;
    const words = this.known.filter((each) => each.key === setting?.key).map((each) => each.value);
    return [undefined, ...words].map((word) => safeValue(value, word)).find(Boolean) ?? null;
  }

  private steers(key: string): boolean {
    const { spec } = this.breakers[0];
    return diffWriterOf(spec)?.steers?.(squashed(key), squashed(spec.name)) ?? false;
  }

  private blockOf(key: string): string | undefined {
    const setting = keyFor(key, this.known);
    return setting && squashed(blockBefore(key, setting.key) ?? '');
  }
}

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
    if (!own.has(bare)) continue;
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
      entries.set(id, { key, form, profile, values });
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

  const edits: Edit[] = [];
  const changed: string[] = [];
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const [was, will] = [before.get(id), after.get(id)];
    const sides = [was, will].filter((entry) => entry !== undefined);
    const entry = sides.find((each) => each.form === form) ?? sides[0];
    // The run keeps the client's timeout where the second file is silent on it.
    if (was?.values.join() === will?.values.join() || (!will && isClientKey(entry.key))) continue;
    const [from, to] = [was, will].map((side) => side && own.shown(side));
    if (from === null || to === null) return undefined;
    const keys = [...before.values()].filter(({ profile }) => profile === entry.profile);
    const file = { form, keys: keys.map(({ key }) => ({ key, value: '' })) };
    const written = { ...entry, value: '', isShared: own.isShared(entry.key) };
    changed.push(entry.key);
    edits.push(under(entry.profile, editOf(file, written, from, to)));
  }

  const lines = arranged(edits).map(({ sign, text }) => sign + text);
  const fits =
    lines.length <= LIMITS.writtenKeys && lines.every(({ length }) => length <= LIMITS.keyLength);
  if (lines.length === 0 || !fits || !own.explainsSettings(changed)) return undefined;
  return { lines, isShared: edits.some(({ isShared }) => isShared) };
}
