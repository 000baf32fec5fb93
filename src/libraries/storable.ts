/** The part of a config that may be stored: our settings, and nothing that could be a password. */
import {
  JSON_READERS,
  readSource,
  resolveConfig,
  SPRING_READERS,
  type ImportOptions,
} from './import';
import { unlessRefused } from '../config/problems';
import { isSecretKey, withoutSecrets } from '../config/secrets';
import type { ConfigSource } from '../config/source';
import { isClientKey } from '../config/spring/client';
import {
  gatewayFilters,
  gatewayListOf,
  gatewayRoutes,
  retryFilters,
} from '../config/spring/gateway';
import { parseDuration } from '../config/spring/duration';
import { placeholderNames } from '../config/spring/placeholders';
import { isProfileKey } from '../config/spring/profiles';
import { kindsOfRoutes } from '../config/spring/ribbon';
import type { JsonFile } from '../config/text/json';
import { writeProperties } from '../config/text/write-properties';
import { partsOf, relaxed, type Property } from '../config/text/property';

export interface Storable {
  /** Imports to the same breakers. */
  readonly text: string;
  readonly isProperties: boolean;
  /** Whether nothing was left out. */
  readonly isWhole: boolean;
}

/** Stands for a value that is left out. A setting that had a bad value still has one. */
export const HIDDEN = '…';
/** Stands for a key of which only the first word counts. */
const HIDDEN_KEY = 'routes';
/** Stands for Zuul's routes to services, of which it only counts that there is one. */
const SERVICE_ROUTE = 'zuul.routes.services';
const PREFIXES = [...SPRING_READERS.map(({ root }) => root), 'spring\\.cloud\\.circuitbreaker'];
const OUR_PREFIX = new RegExp(`^(${PREFIXES.join('|')})[.[]`);
const PLACEHOLDER_START = /\$\{[^${}:]*:?/g;
/** No setting's value has these, but a comment or a line that slipped into the value does. */
const STRAY_TEXT = /[=:：＝#\n]/;
const NUMBER_OR_FLAG = /^([+-]?[\d.]*|true|false|yes|no|on|off)$/i;

const COMMENTS = {
  yaml: /(^|[ \t]+)#.*/gm,
  properties: /^[ \t]*[#!](?!---\s*$).*/gm,
  json: /^[ \t]*#.*|(^|[ \t]+)\/\/.*|\/\*[^]*?\*\//gm,
};

function lastWordOf(key: string): string {
  return relaxed(partsOf(key.replace(/\[\d*\]$/, '')).at(-1) ?? '');
}

const SETTING_WORDS = new Set(SPRING_READERS.flatMap(({ keys }) => keys).map(lastWordOf));

/** Only a key that is known to be read may keep a value in words. */
function withSafeValue(property: Property, isRead: boolean): Property {
  const { value } = property;
  const bare = value.replace(PLACEHOLDER_START, '').replaceAll('}', '').trim();
  const isAmount = NUMBER_OR_FLAG.test(bare) || parseDuration(bare) !== null;
  const isHarmless = isAmount || (isRead && !STRAY_TEXT.test(bare));
  const namesSecret = placeholderNames(value).some(isSecretKey);
  return isHarmless && !namesSecret ? property : { ...property, value: HIDDEN };
}

function holdsSecret({ key, value }: Property): boolean {
  return (isSecretKey(key) && value !== '') || withoutSecrets(key) !== key;
}

/** The keys whose values reach these properties through placeholders. */
function variablesOf(users: readonly Property[], all: readonly Property[]): Set<Property> {
  const byName = new Map<string, Property[]>();
  for (const property of all) {
    const name = relaxed(property.key);
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name)?.push(property);
  }
  const namesIn = ({ value }: Property): string[] => placeholderNames(value).map(relaxed);
  const names = new Set(users.flatMap(namesIn));
  const variables = new Set<Property>();
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    for (const variable of byName.get(name) ?? []) {
      variables.add(variable);
      namesIn(variable).forEach((each) => names.add(each));
    }
  }
  return variables;
}

function isForeignValue(key: string): boolean {
  return (
    isClientKey(key) ||
    SPRING_READERS.some(({ foreignKey }) => foreignKey(key) === 'value') ||
    JSON_READERS.some(({ isSpringKey }) => isSpringKey(key))
  );
}

/** A Gateway list that replaces an earlier one is kept, empty if nothing in it is ours. */
function emptiedLists(
  properties: readonly Property[],
  kept: readonly Property[],
): [string, Property][] {
  const placeOf = (each: Property): string => `${each.document} ${gatewayListOf(each)}`;
  const lists = new Set(kept.map(gatewayListOf));
  const places = new Set(kept.map(placeOf));
  return properties.flatMap((each): [string, Property][] => {
    const list = gatewayListOf(each);
    if (!list || !lists.has(list) || places.has(placeOf(each))) return [];
    places.add(placeOf(each));
    return [[identityOf(each), { ...each, key: list, value: '' }]];
  });
}

/** By key and document: what stands for another framework's key, where only a part of it counts. */
function foreignParts(properties: readonly Property[]): Map<string, Property> {
  const breakers = gatewayFilters(properties);
  const routes = breakers.some(({ isPerRoute }) => isPerRoute) ? gatewayRoutes(properties) : [];
  const filters = [
    ...breakers.flatMap(({ settings }) => settings),
    ...routes.map(({ id }) => id),
    ...retryFilters(properties),
  ];
  const isShortcut = ({ value }: Property): boolean =>
    /^CircuitBreaker\s*=\s*[\w.-]*\s*$/.test(value);
  const parts = new Map(
    filters.map((each) => [identityOf(each), isShortcut(each) ? each : withSafeValue(each, true)]),
  );
  for (const [identity, list] of emptiedLists(properties, filters)) parts.set(identity, list);
  const sign = properties.find(({ key }) =>
    SPRING_READERS.some(({ foreignKey }) => foreignKey(key) === 'presence'),
  );
  if (sign)
    parts.set(identityOf(sign), {
      ...sign,
      key: `${partsOf(sign.key)[0]}.${HIDDEN_KEY}`,
      value: '',
    });
  const { hasUrl, serviceRoute } = kindsOfRoutes(properties);
  if (hasUrl && serviceRoute) {
    parts.set(identityOf(serviceRoute), { ...serviceRoute, key: SERVICE_ROUTE, value: '' });
  }
  return parts;
}

function identityOf({ key, document }: Property): string {
  return `${document} ${key}`;
}

/** In a file that is refused, a placeholder may name any key by mistake, so none is followed. */
function springSettings(properties: readonly Property[], isValid: boolean): Property[] {
  const isOurs = ({ key }: Property): boolean =>
    OUR_PREFIX.test(relaxed(key)) || isProfileKey(key) || isForeignValue(key);
  const isRead = ({ key }: Property): boolean =>
    SETTING_WORDS.has(lastWordOf(key)) || isProfileKey(key) || isForeignValue(key);
  const candidates = properties.filter((each) => !holdsSecret(each));
  const users = candidates.filter((each) => isOurs(each) && isRead(each));
  const variables = variablesOf(isValid ? users : [], candidates);
  const parts = foreignParts(candidates);
  return candidates.flatMap((each) => {
    if (!isOurs(each) && !variables.has(each)) return parts.get(identityOf(each)) ?? [];
    return withSafeValue(each, isRead(each) || variables.has(each));
  });
}

function asProperties(settings: readonly Property[]): string {
  return settings
    .map(({ key, value, document }, index) => {
      const startsDocument = index > 0 && document !== settings[index - 1].document;
      return (startsDocument ? '#---\n' : '') + writeProperties([[key, value]]);
    })
    .join('');
}

/** A resource may be named anything, such as `GET:/orders`. */
function ruleSettings(fields: readonly Property[]): Property[] {
  return fields
    .filter(({ key }) => JSON_READERS.some(({ isField }) => isField(key)))
    .map((field) => (relaxed(field.key) === 'resource' ? field : withSafeValue(field, true)));
}

function asJson(rules: readonly Property[][]): string {
  const typed = (value: string): string | number =>
    String(Number(value)) === value && Number.isFinite(Number(value)) ? Number(value) : value;
  const objects = rules.map((fields) =>
    Object.fromEntries(fields.map(({ key, value }) => [key, typed(value)])),
  );
  return JSON.stringify(objects, null, 2);
}

function rulesIn(file: JsonFile): Property[][] {
  return JSON_READERS.flatMap(({ fieldsOf }) => fieldsOf(file));
}

function propertiesOf(source: ConfigSource): readonly Property[] {
  return source.format === 'json' ? rulesIn(source.file).flat() : source.properties;
}

/** Whether the text gives exactly these settings, and has no word that is not in them. */
function saysOnly(text: string, settings: readonly Property[], fileName?: string): boolean {
  const wordsOf = (part: string): string[] => part.match(/[\p{L}\p{N}]+/gu) ?? [];
  const listed = (all: readonly Property[]): string =>
    all.map(({ key, value }) => `${key}=${value}`).join('\n');
  const known = new Set(wordsOf(listed(settings)));
  if (!wordsOf(text).every((word) => known.has(word))) return false;
  return unlessRefused(() => listed(propertiesOf(readSource(text, fileName)))) === listed(settings);
}

/** Keeps the author's layout where only comments have to go. Throws if the text cannot be read. */
export function storableConfig(text: string, options: ImportOptions = {}): Storable {
  const source = readSource(text, options.fileName);
  const isJson = source.format === 'json';
  const isValid = unlessRefused(() => resolveConfig(source, options)) !== undefined;
  const groups = isJson
    ? rulesIn(source.file).map(ruleSettings)
    : [springSettings(source.properties, isValid)];

  const bare = text.replace(COMMENTS[source.format], '');
  if (saysOnly(bare, groups.flat(), options.fileName)) {
    return { text: bare, isProperties: source.format === 'properties', isWhole: bare === text };
  }
  const rewritten = isJson ? asJson(groups) : asProperties(groups.flat());
  return { text: rewritten, isProperties: !isJson, isWhole: false };
}
