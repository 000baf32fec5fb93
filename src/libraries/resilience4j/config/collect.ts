/** Sorts the keys under `resilience4j` into blocks, and warns of those that fit none. */
import { likelyKey } from '../../../config/likely-key';
import { CONFIG_LIMITS } from '../../../config/limits';
import { placeOf, refuse } from '../../../config/problems';
import { hasFullWidthPunctuation } from '../../../scenario/json-syntax';
import { partsOf, relaxed, type Property } from '../../../config/text/property';
import { checkName, type ValueReader } from '../../../config/values';
import { ORDER_KEYS } from './aspect-order';
import { Block } from './block';
import { report } from './messages';
import { MODULE_NAMES, MODULES, NO_EFFECT_KEYS, type ModuleName } from './modules';

export interface ModuleBlocks {
  readonly instances: Map<string, Block>;
  readonly configs: Map<string, Block>;
}
export type Blocks = Readonly<Record<ModuleName, ModuleBlocks>>;

const SECTIONS = new Map<string, keyof ModuleBlocks>([
  ['instances', 'instances'],
  ['backends', 'instances'],
  ['limiters', 'instances'],
  ['configs', 'configs'],
]);
const OTHER_MODULES = ['timer', 'micrometer', 'scheduled', 'thread'];
const MONITORING_SECTIONS = ['metrics', 'tags', 'endpoints'];

function spelledLike<Known extends string>(
  written: string,
  known: readonly Known[],
): Known | undefined {
  const spelling = relaxed(written);
  return known.find((each) => relaxed(each) === spelling);
}

/** A value in place of a block usually means a mistyped colon. */
function refuseValue(property: Property): void {
  const { value } = property;
  if (value.trim() !== '') refuse({ code: 'notBlock', ...placeOf(property), value });
}

function isReadBy(module: ModuleName, written: string | undefined): boolean {
  return spelledLike(written ?? '', Object.keys(MODULES[module].read)) !== undefined;
}

/** A key that its block does not have may be right for another place. */
function warnOfKey(block: Block, property: Property, [written, ...rest]: string[]): void {
  const { read, notSimulated } = MODULES[block.module];
  const { warnings } = block.reader;
  const place = placeOf(property);
  const known = [...Object.keys(read), ...notSimulated, ...NO_EFFECT_KEYS];
  const owner = MODULE_NAMES.find((module) => isReadBy(module, written));
  if (rest.some((part) => isReadBy(block.module, part))) {
    warnings.add({ code: 'nestedTooDeep', ...place });
  } else if (owner && !likelyKey(written, known)) {
    const likely = `resilience4j.${owner}.${block.label}.${written}`;
    warnings.add({ code: 'unknownKey', ...place, likely });
  } else {
    warnings.unknownKey(property, written, known);
  }
}

function putKey(block: Block, property: Property, [written, ...rest]: string[]): void {
  const { read, notSimulated, removed = {} } = MODULES[block.module];
  const { warnings } = block.reader;
  const place = placeOf(property);
  const key = spelledLike(written, Object.keys(read));
  const removedKey = spelledLike(written, Object.keys(removed));
  const size = /^\d+$/.test(property.value) ? `: ${property.value}` : '';
  const isIndexed = rest.length === 1 && /^\d*$/.test(rest[0]);

  if (key && rest.length === 0) block.put(key, property);
  else if (key && isIndexed && read[key].isList) block.put(key, property, Number(rest[0]));
  else if (key) refuse({ code: 'notSingle', ...place });
  else if (removedKey?.startsWith('ringBuffer'))
    warnings.add(
      report('ringBuffer', place, `${removed[removedKey]}${size}`, {
        lastParts: removed[removedKey] ?? '',
      }),
    );
  else if (removedKey) warnings.add({ code: 'removedKey', ...place, likely: removed[removedKey] });
  else if (spelledLike(written, notSimulated)) warnings.add({ code: 'notSimulated', ...place });
  else if (spelledLike(written, NO_EFFECT_KEYS)) warnings.add({ code: 'noEffect', ...place });
  else warnOfKey(block, property, [written, ...rest]);
}

/** Where a key most likely belongs when it has no `instances` or `configs` after its module. */
function likelyPlace(module: ModuleName, parts: string[]): string | null {
  const [first, second] = parts;
  if (spelledLike(first, MODULE_NAMES)) return `resilience4j.${parts.join('.')}`;
  if (isReadBy(module, first)) return `configs.default.${first}`;
  const section = first === 'default' ? 'configs' : 'instances';
  if (isReadBy(module, second)) return `${section}.${first}.${second}`;
  return likelyKey(first, ['instances', 'configs']);
}

function warnOfSection(module: ModuleName, property: Property, reader: ValueReader): void {
  const parts = partsOf(property.key).slice(2);
  const [section] = parts;
  const place = placeOf(property);
  if (spelledLike(section, ORDER_KEYS) && relaxed(section).startsWith(module)) return;
  if (spelledLike(section, MONITORING_SECTIONS)) {
    reader.warnings.add({ code: 'noEffect', ...place });
  } else if (/aspectorder$|^enabled$/.test(relaxed(section))) {
    reader.warnings.add({ code: 'notSimulated', ...place });
  } else {
    reader.warnings.add({ code: 'unknownKey', ...place, likely: likelyPlace(module, parts) });
  }
}

function collect(blocks: Blocks, property: Property, reader: ValueReader): void {
  const [, writtenModule, writtenSection, name, ...keyParts] = partsOf(property.key);
  if (hasFullWidthPunctuation(keyParts.join())) {
    refuse({ code: 'notBlock', ...placeOf(property), value: keyParts.join('.') });
  }
  if (writtenModule === undefined) return refuseValue(property);
  const module = spelledLike(writtenModule, MODULE_NAMES);
  if (!module) {
    return spelledLike(writtenModule, OTHER_MODULES)
      ? reader.warnings.add({ code: 'noEffect', ...placeOf(property) })
      : reader.warnings.unknownKey(property, writtenModule, MODULE_NAMES);
  }
  if (writtenSection === undefined) return refuseValue(property);
  const section = SECTIONS.get(relaxed(writtenSection));
  if (!section) return warnOfSection(module, property, reader);
  if (!name) return refuseValue(property);

  const named = blocks[module][section];
  let block = named.get(name);
  if (!block) {
    if (named.size >= CONFIG_LIMITS.names) refuse({ code: 'tooManyNames' });
    block = new Block(module, section, checkName(name, property), property.line, reader);
    named.set(name, block);
    if (/[^\w-]/.test(name) && !property.key.includes(`[${name}]`)) {
      reader.warnings.add({ code: 'strippedName', ...block.place, value: name });
    }
  }
  return keyParts.length === 0 ? refuseValue(property) : putKey(block, property, keyParts);
}

export function collectBlocks(properties: readonly Property[], reader: ValueReader): Blocks {
  const empty = MODULE_NAMES.map((name) => [name, { instances: new Map(), configs: new Map() }]);
  const blocks = Object.fromEntries(empty) as Blocks;
  for (const property of properties) {
    if (/^resilience4j($|[.[])/.test(relaxed(property.key))) collect(blocks, property, reader);
  }
  return blocks;
}
