/** Feign names a command `Interface#method()`, and its pool after the client that the interface is for. */
import { lastMatching, textIfKnown } from '../../../config/spring/lookup';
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
  return feign && textIfKnown(feign, reader)?.toLowerCase() === 'true' ? feign : undefined;
}

function interfaceOf(command: string): string {
  return squashed(command.split('#')[0]);
}

/**
 * By command. Only the code links an interface to its client, so this takes the pool that the
 * interface's name starts with, or the only spare pool for the only interface.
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
  const spare = [...threadpool.keys()].filter((pool) => !taken.has(pool) && squashed(pool) !== '');
  spare.sort((one, other) => other.length - one.length);

  const commands = names.filter((name) => isFeignCommand(name) && !overrideOf(name));
  const isOnlyPair = spare.length === 1 && new Set(commands.map(interfaceOf)).size === 1;
  const starts = spare.map(squashed);
  const pools = new Map<string, string>();
  for (const name of commands) {
    const own = interfaceOf(name);
    const index = isOnlyPair ? 0 : starts.findIndex((start) => own.startsWith(start));
    if (index >= 0) pools.set(name, spare[index]);
  }
  return pools;
}
