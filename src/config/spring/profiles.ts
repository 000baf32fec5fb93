/** Which documents of a Spring file apply. */
import { ConfigError, placeOf, refuse } from '../problems';
import { commaList, relaxed, type Property } from '../text/property';
import type { Warnings } from '../warnings';
import { Placeholders } from './placeholders';
import { matchesProfiles, profilesIn } from './profile-expression';

/** `spring.profiles` is how Spring Boot wrote it before 2.4. */
const CONDITION = /^spring\.(config\.activate\.onprofile|profiles)(\[\d+\])?$/;
const PLATFORM = 'spring.config.activate.oncloudplatform';
const CHOICE = /^spring\.profiles\.(active|include|default|group\.[^[]+)(\[\d+\])?$/;

export interface ProfileOptions {
  /** Replaces the file's own `spring.profiles.active`, as the command line would. */
  readonly profiles?: readonly string[];
  /** Exactly these are active, whatever the file includes or groups. */
  readonly onlyProfiles?: readonly string[];
}

export function isProfileKey(key: string): boolean {
  const spelling = relaxed(key);
  return CONDITION.test(spelling) || CHOICE.test(spelling) || spelling === PLATFORM;
}

export function conditionsOf(properties: readonly Property[]): Property[] {
  return properties.filter(({ key }) => CONDITION.test(relaxed(key)));
}

function platformsOf(properties: readonly Property[]): Property[] {
  return properties.filter(({ key }) => relaxed(key) === PLATFORM);
}

function hasValue({ value }: Property): boolean {
  return value.trim() !== '';
}

/** Every profile that a document of the file depends on. */
export function profilesOf(properties: readonly Property[]): string[] {
  const expressions = conditionsOf(properties).flatMap(({ value }) => commaList(value));
  return [...new Set(expressions.flatMap(profilesIn))].filter((name) => name !== 'default');
}

/** The lists under `spring.profiles`, such as `active` and `group.prod`. */
function profileLists(properties: readonly Property[]): Map<string, string[]> {
  const limits = [...conditionsOf(properties).filter(hasValue), ...platformsOf(properties)];
  const conditional = new Set(limits.map(({ document }) => document));
  const unconditional = properties.filter(({ document }) => !conditional.has(document));
  const placeholders = new Placeholders(unconditional);
  const lists = new Map<string, string[]>();
  for (const property of unconditional) {
    const [, list, index] = CHOICE.exec(relaxed(property.key)) ?? [];
    if (!list) continue;
    if (!index || index === '[0]' || !lists.has(list)) lists.set(list, []);
    try {
      for (const name of commaList(placeholders.resolve(property))) lists.get(list)?.push(name);
    } catch (error) {
      // The build or the environment names the profile, so the file activates none.
      if (!(error instanceof ConfigError) || error.problem.code !== 'unresolved') throw error;
    }
  }
  return lists;
}

function withGroups(names: readonly string[], lists: Map<string, string[]>): string[] {
  const all = new Set(names);
  // A set's iterator also visits what is added on the way, so groups may nest.
  for (const name of all) {
    for (const member of lists.get(`group.${relaxed(name)}`) ?? []) all.add(member);
  }
  return [...all];
}

/** A profile and the members of its group. */
export function groupOf(properties: readonly Property[], name: string): string[] {
  return withGroups([name], profileLists(properties));
}

/** What Spring activates, with `chosen` in place of `spring.profiles.active`. */
export function activeProfilesOf(
  properties: readonly Property[],
  chosen?: readonly string[],
): string[] {
  const lists = profileLists(properties);
  const named = [...(lists.get('include') ?? []), ...(chosen ?? lists.get('active') ?? [])];
  return withGroups(named.length > 0 ? named : (lists.get('default') ?? ['default']), lists);
}

/** Warns of each profile that Spring would add to these. */
function exactly(
  properties: readonly Property[],
  wanted: readonly string[],
  warnings: Warnings,
): string[] {
  const offered = profilesOf(properties);
  const active = wanted.filter((name) => offered.includes(name));
  const choice = properties.find(({ key }) => CHOICE.test(relaxed(key)));
  for (const name of activeProfilesOf(properties, active)) {
    if (choice && offered.includes(name) && !active.includes(name)) {
      warnings.add({ code: 'profileHeldBack', name, line: choice.line });
    }
  }
  return active.length > 0 ? active : ['default'];
}

function holds(condition: Property, active: ReadonlySet<string>): boolean {
  return commaList(condition.value).some(
    (expression) =>
      matchesProfiles(expression, active) ??
      refuse({ code: 'badProfile', ...placeOf(condition), value: expression }),
  );
}

/** Spring reads `application-NAME.yml` after this file, and its values win. */
function warnOfOtherFiles(
  properties: readonly Property[],
  active: ReadonlySet<string>,
  warnings: Warnings,
): void {
  const choice = properties.find(({ key }) => CHOICE.test(relaxed(key)));
  if (!choice) return;
  const here = new Set(['default', ...profilesOf(properties)]);
  for (const name of active) {
    if (!here.has(name)) warnings.add({ code: 'profileElsewhere', name, line: choice.line });
  }
}

export interface ProfileSelection {
  readonly active: readonly string[];
  readonly properties: readonly Property[];
}

export function selectProfiles(
  properties: readonly Property[],
  { profiles, onlyProfiles }: ProfileOptions,
  warnings: Warnings,
): ProfileSelection {
  const conditions: Property[] = [];
  for (const condition of conditionsOf(properties)) {
    if (hasValue(condition)) conditions.push(condition);
    else warnings.add({ code: 'emptyValue', ...placeOf(condition) });
  }
  const platforms = platformsOf(properties);
  const active = new Set(
    onlyProfiles
      ? exactly(properties, onlyProfiles, warnings)
      : activeProfilesOf(properties, profiles),
  );
  warnOfOtherFiles(properties, active, warnings);

  const met = new Set(
    conditions.filter((each) => holds(each, active)).map((each) => each.document),
  );
  const unmet = [...conditions.filter(({ document }) => !met.has(document)), ...platforms];
  for (const { value, line } of unmet) warnings.add({ code: 'skippedProfile', name: value, line });
  const skipped = new Set(unmet.map(({ document }) => document));
  return {
    active: [...active],
    properties: properties.filter(({ document }) => !skipped.has(document)),
  };
}
