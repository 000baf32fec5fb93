/** Feign names a command `Interface#method()`, and its pool after the client that the interface is for. */
import { isOn, lastMatching } from '../../../config/spring/lookup';
import { squashed, type Property } from '../../../config/text/property';
import type { ValueReader } from '../../../config/values';
import type { Collected } from './collect';
import { COMMAND_KEYS } from './keys';

export const FEIGN_SWITCH = /^feign\.(hystrix|circuitbreaker)\.enabled$/;

export function isFeignCommand(name: string): boolean {
  return name.includes('#');
}

/** Only if it is on. */
export function feignSwitchIn(
  properties: readonly Property[],
  reader: ValueReader,
): Property | undefined {
  const feign = lastMatching(properties, FEIGN_SWITCH);
  return isOn(feign, reader) ? feign : undefined;
}

/** `stock-service` and `stockPool` both start with `stock`. */
function firstWordOf(pool: string): string {
  return squashed(/^[A-Z]?[a-z\d]+/.exec(pool)?.[0] ?? pool);
}

/**
 * By command. Only the code links an interface to its client, so this takes the one spare pool
 * whose first word is in the interface's name.
 */
export function feignPools(
  { command, threadpool }: Collected,
  reader: ValueReader,
): Map<string, string> {
  const overrideOf = (name: string): Property | undefined =>
    command.get(name)?.get(COMMAND_KEYS.pool);
  const names = [...command.keys()];
  const overrides = names.flatMap((name) => overrideOf(name) ?? []).map((key) => reader.text(key));
  const taken = new Set(['default', ...names, ...overrides]);
  const spare = [...threadpool.keys()]
    .map((pool) => ({ pool, word: firstWordOf(pool) }))
    .filter(({ pool, word }) => !taken.has(pool) && word !== '');

  const pools = new Map<string, string>();
  for (const name of names.filter((each) => isFeignCommand(each) && !overrideOf(each))) {
    const own = squashed(name.split('#')[0]);
    const likely = spare.filter(({ word }) => own.includes(word));
    if (likely.length === 1) pools.set(name, likely[0].pool);
  }
  return pools;
}
