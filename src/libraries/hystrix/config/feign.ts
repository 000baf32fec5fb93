/** Feign names a command `Interface#method()`, and its pool after the client that the interface is for. */
import { max, sum } from 'd3-array';
import { isOn, lastMatching } from '../../../config/spring/lookup';
import type { Property } from '../../../config/text/property';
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

const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z\d]+/g;
/** `order-info` and `user-info` share only a third of their words. */
const LEAST_LIKENESS = 0.4;
/** `pay` may stand for `payment`, but an equal word is surer. */
const PREFIX_MATCH = 0.9;
const COMMON_WORDS = ['service', 'server', 'client', 'feign', 'remote', 'api', 'pool', 'thread'];

/** `STOCK-SERVICE` and `IStockFeignClient` both give `stock`. */
function tellingWordsOf(name: string): string[] {
  const words = (name.match(WORD) ?? []).map((word) => word.toLowerCase());
  return words.filter((word) => word.length > 1 && !COMMON_WORDS.includes(word));
}

function matchOf(word: string, words: string[]): number {
  if (words.includes(word)) return 1;
  return words.some((each) => each.startsWith(word) || word.startsWith(each)) ? PREFIX_MATCH : 0;
}

/** The share of the two names' words that are in both, or 0 if the pool is another service's. */
function likenessOf(pool: string, interfaceName: string): number {
  const poolWords = tellingWordsOf(pool);
  const matches = tellingWordsOf(interfaceName).map((word) => matchOf(word, poolWords));
  const shared = sum(matches);
  const likeness = shared && shared / (matches.length + poolWords.length - shared);
  const hasEveryWord = !matches.includes(0);
  return hasEveryWord || likeness >= LEAST_LIKENESS ? likeness : 0;
}

/**
 * By command. Only the code links an interface to its client, so this takes the one spare pool
 * whose name is most like the interface's.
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
  const spare = [...threadpool.keys()].filter((pool) => !taken.has(pool));

  const pools = new Map<string, string>();
  for (const name of names.filter((each) => isFeignCommand(each) && !overrideOf(each))) {
    const likenesses = spare.map((pool) => likenessOf(pool, name.split('#')[0]));
    const most = max(likenesses);
    const likely = spare.filter((_, index) => most && likenesses[index] === most);
    if (likely.length === 1) pools.set(name, likely[0]);
  }
  return pools;
}
