/** Reads a real config file the way its framework would. Throws a `ConfigError`. */
import { LIBRARY_IDS, profileOf, type BreakerSpec, type Library } from '../breaker/libraries';
import type { Setting } from '../breaker/setting';
import type { ConfigImport, ImportedBreaker, UsageOptions } from '../config/imported';
import { ConfigError, refuse } from '../config/problems';
import { parseSource, type ConfigSource } from '../config/source';
import { withClientSettings } from '../config/spring/client';
import { withRibbonRetries, withRibbonTimeouts } from '../config/spring/ribbon';
import { withEmbeddedFiles } from '../config/spring/embedded';
import { withEnvironment } from '../config/spring/environment';
import { Placeholders } from '../config/spring/placeholders';
import { profilesOf, selectProfiles, type ProfileOptions } from '../config/spring/profiles';
import { cleanText } from '../config/text/clean';
import { hasLibraryKey, isGo, isJava } from '../config/text/detect';
import { jsonFileOf } from '../config/text/json';
import type { Property } from '../config/text/property';
import { ValueReader } from '../config/values';
import { isMinor, Warnings } from '../config/warnings';
import { withAssumedPrefix } from './fragments';
import type { Reader } from './reader';
import { warnOfStrayKeys } from './stray-keys';

export interface ImportOptions extends ProfileOptions, UsageOptions {
  readonly fileName?: string;
}

const FILES = import.meta.glob<Reader>('./*/config/read.ts', { eager: true, import: 'default' });

export function readerOf(library: Library): Reader | undefined {
  return FILES[`./${library}/config/read.ts`];
}

export const SPRING_READERS = LIBRARY_IDS.flatMap((library) => readerOf(library)?.spring ?? []);
export const JSON_READERS = LIBRARY_IDS.flatMap((library) => readerOf(library)?.json ?? []);
const ROOTS = SPRING_READERS.map(({ root }) => root);

/** The settings that the real library has for this breaker. */
export function realFieldsOf({ library, config }: BreakerSpec): [string, Setting['default']][] {
  const absent = readerOf(library)?.absentFields?.(config) ?? [];
  return Object.entries(config).filter(([field]) => !absent.includes(field));
}

/** Rules that are all invalid stop the import only where the file has no other breaker. */
function rulesInSpring(
  properties: readonly Property[],
  reader: ValueReader,
  isAlone: boolean,
): ImportedBreaker[] {
  return JSON_READERS.flatMap(({ rulesInSpring: find, read }) => {
    try {
      const rules = find(properties).map((fields) =>
        fields.map((field) => ({ ...field, value: reader.text(field) })),
      );
      const breakers = read(jsonFileOf(rules), reader.warnings);
      return breakers.map((breaker) => ({ ...breaker, isFeignClient: true }));
    } catch (error) {
      if (isAlone || !(error instanceof ConfigError)) throw error;
      reader.warnings.add({ code: 'droppedRule', problem: error.problem });
      return [];
    }
  });
}

function resolveSpring(
  all: readonly Property[],
  options: ImportOptions,
  warnings: Warnings,
): ConfigImport {
  const { active, properties } = selectProfiles(all, options, warnings);
  const placeholders = new Placeholders(properties, warnings);
  const reader = new ValueReader(warnings, (property) => placeholders.resolve(property));
  warnOfStrayKeys(properties, ROOTS, warnings);
  const found = SPRING_READERS.flatMap(({ read }) => read(properties, reader, options));
  found.push(...rulesInSpring(properties, reader, found.length === 0));
  const breakers = withRibbonRetries(
    withRibbonTimeouts(withClientSettings(found, properties, reader), properties),
    properties,
    reader,
  );
  return { breakers, profiles: profilesOf(all), activeProfiles: active, warnings: warnings.list() };
}

function resolveSource(source: ConfigSource, options: ImportOptions): ConfigImport {
  const warnings = new Warnings();
  for (const note of source.notes ?? []) warnings.add(note);
  if (source.format !== 'json') return resolveSpring(source.properties, options, warnings);
  const breakers = JSON_READERS.flatMap(({ read }) => read(source.file, warnings));
  return { breakers, profiles: [], activeProfiles: [], warnings: warnings.list() };
}

/** Several rules may guard one resource, though a run holds one at a time. */
function withNamesakes(breakers: readonly ImportedBreaker[]): ImportedBreaker[] {
  const idOf = ({ spec }: ImportedBreaker): string => `${spec.library} ${spec.name}`;
  const countsErrors = ({ spec }: ImportedBreaker): boolean => profileOf(spec).failures !== null;
  const counted = new Set(breakers.filter(countsErrors).map(idOf));
  return breakers.map((each) =>
    counted.has(idOf(each)) && !countsErrors(each) ? { ...each, hasErrorRule: true } : each,
  );
}

/** The second half of an import, which a page repeats whenever an option changes. */
export function resolveConfig(source: ConfigSource, options: ImportOptions = {}): ConfigImport {
  const result = resolveSource(source, options);
  const mayBeInProfile =
    source.format !== 'json' &&
    result.warnings.some(({ code }) => code === 'skippedProfile') &&
    SPRING_READERS.some(({ breakerKey }) =>
      source.properties.some(({ key }) => breakerKey.test(key)),
    );
  const breakers = withNamesakes(result.breakers);
  if (breakers.length > 0 || mayBeInProfile) return { ...result, breakers };
  const clues = result.warnings.filter((warning) => !isMinor(warning));
  throw new ConfigError({ code: 'noBreakers' }, clues);
}

let readJava: ((text: string) => ConfigSource) | undefined;

/** True until `loadParser` has brought what this text needs. */
export function lacksParser(text: string): boolean {
  return !readJava && isJava(text);
}

export async function loadParser(text: string): Promise<void> {
  if (lacksParser(text)) ({ readJava } = await import('./java'));
}

/** Java needs `loadParser` first. */
export function readSource(text: string, fileName?: string): ConfigSource {
  const clean = cleanText(text);
  if (isJava(text)) return readJava?.(clean) ?? refuse({ code: 'readerNotLoaded' });
  if (isGo(clean)) refuse({ code: 'goCode' });
  const logged = hasLibraryKey(clean) ? [] : JSON_READERS.flatMap((each) => each.rulesInLog(clean));
  if (logged.length > 0) return { format: 'json', file: jsonFileOf(logged) };

  const source = parseSource(text, fileName, (file) =>
    JSON_READERS.some((each) => each.holdsRules(file)),
  );
  if (source.format === 'json') return source;
  const variableKeys = SPRING_READERS.map(({ keyOfVariable }) => keyOfVariable);
  const deployed = withEnvironment(withEmbeddedFiles(source.properties, clean), variableKeys);
  const { properties, notes } = withAssumedPrefix(deployed.properties, SPRING_READERS);
  return { format: source.format, properties, notes: [...deployed.notes, ...notes] };
}

export function importConfig(text: string, options: ImportOptions = {}): ConfigImport {
  return resolveConfig(readSource(text, options.fileName), options);
}
