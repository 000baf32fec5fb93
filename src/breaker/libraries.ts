/** The registry of the libraries' rules. Their plug-ins are in `libraries/registry.ts`. */
import type { Breaker, LibraryRules } from './breaker';
import type { ExceptionParents, Fault } from './exceptions';
import { goZero } from './go-zero/rules';
import { gobreaker } from './gobreaker/rules';
import { hystrix } from './hystrix/rules';
import { Lifecycle } from './lifecycle';
import { counterpartsIn, type Counterparts, type Profile } from './profile';
import type { Move, Sorting } from './reasons';
import { resilience4j } from './resilience4j/rules';
import { sentinel } from './sentinel/rules';
import { defaultsOf, fitToSetting, type Setting, type Settings, type ValuesOf } from './setting';
import type { Spelling } from './spelling';

export const LIBRARIES = { resilience4j, sentinel, hystrix, gobreaker, 'go-zero': goZero };
export type Library = keyof typeof LIBRARIES;
export const LIBRARY_IDS = Object.keys(LIBRARIES) as Library[];

export type ConfigOf<Id extends Library> = ValuesOf<(typeof LIBRARIES)[Id]['settings']>;

export type BreakerSpec<Id extends Library = Library> = {
  [Each in Id]: {
    readonly name: string;
    readonly library: Each;
    readonly config: ConfigOf<Each>;
    readonly spelling?: Spelling;
  };
}[Id];

/** A library's rules, for code that treats all libraries alike. */
export function rulesOf(library: Library): LibraryRules<Settings> {
  return LIBRARIES[library] as unknown as LibraryRules<Settings>;
}

export function defaultSpec(library: Library, name: string = library): BreakerSpec {
  return { name, library, config: defaultsOf(rulesOf(library).settings) } as BreakerSpec;
}

export function profileOf({ library, config }: BreakerSpec): Profile {
  return rulesOf(library).profile(config);
}

export function createBreaker<Tag>(
  spec: BreakerSpec,
  parents: ExceptionParents = {},
  restart?: Move,
): Breaker<Tag> {
  const rules = rulesOf(spec.library);
  const lifecycle = Lifecycle.start(rules.machine, profileOf(spec), restart);
  return rules.create(spec.config, lifecycle, parents);
}

export function sortFault(spec: BreakerSpec, fault: Fault, parents: ExceptionParents): Sorting {
  return rulesOf(spec.library).sort(spec.config, fault, parents);
}

/** A field's description, in the unit that it has in this config. */
export function settingOf({ library, config }: BreakerSpec, field: string): Setting {
  const rules = rulesOf(library);
  const refinement = rules.refine?.(config, field);
  return refinement
    ? ({ ...rules.settings[field], ...refinement } as Setting)
    : rules.settings[field];
}

export function counterpartsOf(spec: BreakerSpec): Counterparts {
  const { minimumCalls = 0, waitMs = 0, ...others } = counterpartsIn(profileOf(spec));
  return { minimumCalls, waitMs, ...others };
}

/** The spec with some settings changed, each brought into its range. */
export function withSettings<Spec extends BreakerSpec>(
  spec: Spec,
  changes: Partial<ValuesOf<Settings>>,
): Spec {
  const rules = rulesOf(spec.library);
  const config: Record<string, ValuesOf<Settings>[string]> = { ...spec.config };
  for (const [field, setting] of Object.entries(rules.settings)) {
    const value = changes[field] ?? config[field];
    config[field] = setting.kind === 'number' ? fitToSetting(setting, value as number) : value;
  }
  const limit = rules.dependentLimit?.(config);
  if (limit) config[limit.field] = Math.min(config[limit.field] as number, limit.max);
  return { ...spec, config };
}

/** The same breaker in another library, with the settings that have a counterpart. */
export function convertSpec(spec: BreakerSpec, library: Library): BreakerSpec {
  if (spec.library === library) return spec;
  const settings = rulesOf(library).fromCounterparts(counterpartsIn(profileOf(spec)));
  return withSettings(defaultSpec(library, spec.name), settings);
}

const convertedFrom = new WeakMap<BreakerSpec, BreakerSpec>();

/** Switching away and back, with nothing changed between, loses no setting. */
export function switchLibrary(spec: BreakerSpec, library: Library): BreakerSpec {
  const original = convertedFrom.get(spec) ?? spec;
  const converted = convertSpec(original, library);
  if (converted !== original) convertedFrom.set(converted, original);
  return converted;
}
