/** A breaker and its guards as the keys of its library. */
import { rulesOf, type BreakerSpec } from '../breaker/libraries';
import type { ConfigKey } from '../config/exported';
import type { Guards } from '../scenario/scenario';
import { writersOf } from './export';

export interface Guarded {
  readonly spec: BreakerSpec;
  readonly guards: Guards;
}

/** A library with no config file still has a name for each setting. */
export function keysOf({ spec, guards }: Guarded): ConfigKey[] {
  const keys = writersOf(spec.library).find((writer) => writer.keys)?.keys;
  if (keys) return keys(spec, guards);
  const { settings } = rulesOf(spec.library);
  return Object.entries(spec.config).map(([field, value]) => ({
    block: [],
    key: settings[field].key || field,
    value,
  }));
}
