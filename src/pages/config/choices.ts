/** What only a config's owner can say about it. The choices belong to one file. */
import { group } from 'd3-array';
import * as v from 'valibot';
import type { ImportOptions } from '../../libraries/import';
import type { ImportedBreaker } from '../../config/imported';
import { LAYERS } from '../../config/spring/precedence';
import { SYMPTOMS } from '../../analysis/diagnosis/finding';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';

const breakerName = v.object({
  name: v.string(),
  library: v.string(),
  /** Sentinel allows several rules of one name. */
  nth: v.number(),
});
type BreakerName = v.InferOutput<typeof breakerName>;

export const choicesSchema = v.object({
  /** Absent until a profile is ticked or unticked. */
  profiles: v.optional(v.array(v.string())),
  /** Absent until it is chosen, while the file decides. */
  usesFactory: v.optional(v.boolean()),
  attach: v.optional(v.array(v.string())),
  id: v.string(),
  group: v.string(),
  javaLayers: v.array(v.picklist(LAYERS)),
  breaker: v.optional(breakerName),
  /** What the outage of that breaker throws. */
  exception: v.optional(v.string()),
  /** The client's, where the file has no timeout. 0 says that there is none. */
  readTimeoutMs: v.optional(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(0),
      v.maxValue(GUARD_SETTINGS.timeout.durationMs.max),
    ),
  ),
  symptom: v.optional(v.picklist(SYMPTOMS)),
  parents: v.record(v.string(), v.string()),
});
export type Choices = v.InferOutput<typeof choicesSchema>;

export const NO_CHOICES: Choices = {
  id: '',
  group: '',
  javaLayers: [],
  parents: {},
};

export function optionsOf({
  profiles,
  usesFactory,
  id,
  group,
  javaLayers,
  attach,
}: Choices): ImportOptions {
  const call = { id: id.trim(), group: group.trim(), javaLayers };
  const options = { onlyProfiles: profiles, attach };
  if (usesFactory === undefined) return options;
  return usesFactory ? { ...options, factory: call } : { ...options, usage: 'annotations' };
}

function namesakes(
  breakers: readonly ImportedBreaker[],
  { name, library }: Omit<BreakerName, 'nth'>,
): ImportedBreaker[] {
  return breakers.filter(({ spec }) => spec.name === name && spec.library === library);
}

export function nameOf(breakers: readonly ImportedBreaker[], index: number): BreakerName {
  const { name, library } = breakers[index].spec;
  return { name, library, nth: namesakes(breakers, { name, library }).indexOf(breakers[index]) };
}

/** Those that share a name are numbered. */
export function labelsOf(breakers: readonly ImportedBreaker[]): string[] {
  const idOf = ({ spec }: ImportedBreaker): string => `${spec.library} ${spec.name}`;
  const byName = group(breakers, idOf);
  return breakers.map((breaker) => {
    const { name } = breaker.spec;
    const named = byName.get(idOf(breaker)) ?? [];
    return named.length > 1 ? `${name} (${named.indexOf(breaker) + 1})` : name;
  });
}

export function findBreaker(
  breakers: readonly ImportedBreaker[],
  wanted: BreakerName | undefined,
): ImportedBreaker | undefined {
  return wanted && namesakes(breakers, wanted)[wanted.nth];
}

/** The first that the file itself names. */
export function firstWritten(breakers: readonly ImportedBreaker[]): ImportedBreaker | undefined {
  return breakers.find(({ isImplied }) => !isImplied) ?? breakers[0];
}
