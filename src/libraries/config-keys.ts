/** A breaker and its guards as the keys of its library. */
import { rulesOf, type BreakerSpec } from '../breaker/libraries';
import { idOf } from '../config/change/written-key';
import type { ConfigKey, DiffWriter } from '../config/exported';
import { breakerIndexOf } from '../scenario/edits';
import type { Guards, Scenario } from '../scenario/scenario';
import { mix } from '../sim/random';

const FILES = import.meta.glob<DiffWriter>('./*/config/diff.ts', {
  eager: true,
  import: 'default',
});

export function diffWriterOf({ library }: BreakerSpec): DiffWriter | undefined {
  return FILES[`./${library}/config/diff.ts`];
}

export interface Guarded {
  readonly spec: BreakerSpec;
  readonly guards: Guards;
}

export function guardedOf(scenario: Scenario, dependency: number): Guarded | null {
  const spec = scenario.breakers[breakerIndexOf(scenario, dependency)];
  return spec ? { spec, guards: scenario.dependencies[dependency].guards } : null;
}

/** A library with no config file still has a name for each setting. */
export function keysOf({ spec, guards }: Guarded): ConfigKey[] {
  const keys = diffWriterOf(spec)?.keys;
  if (keys) return keys(spec, guards);
  const { settings } = rulesOf(spec.library);
  return Object.entries(spec.config).map(([field, value]) => ({
    block: [],
    key: settings[field].key || field,
    value,
  }));
}

/** Of the settings alone, whichever block each is written in. */
export function settingsHash(sides: readonly Guarded[]): number {
  const settings = sides.map((side) => keysOf(side).map((key) => [idOf(key), key.value]));
  const letters = [...JSON.stringify(settings)];
  return letters.reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 0);
}
