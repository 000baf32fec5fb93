/** Tells the keys that bear on one breaker, in its current file or a proposed one, from all others. */
import { blockBefore, idOf, keyFor } from '../config/change/written-key';
import type { ConfigKey } from '../config/exported';
import type { ImportedBreaker } from '../config/imported';
import { partsOf, squashed } from '../config/text/property';
import { isClassName } from '../scenario/setting-schema';
import { diffWriterOf, keysOf } from './config-keys';
import { safeValue } from './spelling';

const BLOCK_NAME = /^[\w.-]+$/;

/** A run leaves out a time limit that the read timeout comes before, but the file has it. */
function keysOfLaterLimit(breaker: ImportedBreaker): ConfigKey[] {
  const { spec, guards, secondTimeoutMs } = breaker;
  if (!secondTimeoutMs || guards.timeout?.kind !== 'readTimeout') return [];
  const timeout = { ...guards.timeout, kind: 'timeLimiter', durationMs: secondTimeoutMs } as const;
  const inRun = keysOf(breaker).map(idOf);
  return [spec.name, 'default']
    .flatMap((name) => keysOf({ spec: { ...spec, name }, guards: { ...guards, timeout } }))
    .filter((key) => !inRun.includes(idOf(key)));
}

export class OwnKeys {
  private readonly name: string;
  private readonly known: ConfigKey[];
  /** For each block that it reads, whether other breakers may too. */
  private readonly blocks = new Map<string | undefined, boolean>();
  private readonly clientKeys: string[];

  /** The breaker in each file, with its spelling. */
  constructor(private readonly breakers: readonly ImportedBreaker[]) {
    this.name = breakers[0].spec.name;
    const limits = breakers.flatMap(keysOfLaterLimit);
    this.known = [...breakers.flatMap(keysOf), ...limits];
    this.clientKeys = breakers.flatMap(({ clientKey }) => (clientKey ? squashed(clientKey) : []));
    for (const { block } of this.known) {
      this.blocks.set(squashed(block.join('')), block.at(-1) === 'default');
    }
    for (const { key, isShared = false } of breakers.flatMap(
      ({ spec }) => spec.spelling?.keys ?? [],
    )) {
      const block = this.blockOf(key);
      if (block) this.blocks.set(block, isShared);
    }
  }

  has(key: string): boolean {
    if (this.clientKeys.includes(squashed(key))) return true;
    return !this.namesLookalike(key) && (this.steers(key) || this.blocks.has(this.blockOf(key)));
  }

  /** Whether it is in one of the breaker's blocks, even if no run reads it. */
  isBeside(key: string): boolean {
    const parts = partsOf(key);
    const isInBlock = parts.some((_, end) =>
      this.blocks.has(squashed(parts.slice(0, end).join(''))),
    );
    return isInBlock && !this.namesLookalike(key);
  }

  isShared(key: string): boolean {
    const isNamed = this.name !== 'default' && squashed(key).includes(squashed(this.name));
    return this.blocks.get(this.blockOf(key)) ?? !isNamed;
  }

  /** A setting can also change through keys that are not ours, such as Zuul's. */
  explainsSettings(changed: readonly string[]): boolean {
    if (changed.some((key) => this.steers(key))) return true;
    const ids = changed.flatMap((key) => keyFor(key, this.known) ?? []).map(idOf);
    const [before, after] = this.breakers.map(keysOf);
    return after.every((setting) => {
      const earlier = before.find((each) => idOf(each) === idOf(setting)) ?? setting;
      const isSame = String(earlier.value) === String(setting.value);
      return isSame || setting.derivedFrom || ids.includes(idOf(setting));
    });
  }

  /** Null unless it is an amount, one of our own words, or the names of classes or of a block. */
  shown(key: string, values: readonly string[]): string | readonly string[] | null {
    const setting = keyFor(key, this.known);
    if (Array.isArray(setting?.value)) return values.every(isClassName) ? values : null;
    const value = values.join();
    if (this.steers(key)) return BLOCK_NAME.test(value) ? value : null;
    const words = this.known.filter((each) => each.key === setting?.key).map((each) => each.value);
    return [undefined, ...words].map((word) => safeValue(value, word)).find(Boolean) ?? null;
  }

  /** Unlike a key, a name has one spelling: `orderService` is not `order-service`. */
  private namesLookalike(key: string): boolean {
    return partsOf(key).some(
      (part) => part !== this.name && squashed(part) === squashed(this.name),
    );
  }

  private steers(key: string): boolean {
    const writer = diffWriterOf(this.breakers[0].spec);
    return writer?.steers?.(squashed(key), squashed(this.name)) ?? false;
  }

  private blockOf(key: string): string | undefined {
    const setting = keyFor(key, this.known);
    return setting && squashed(blockBefore(key, setting.key) ?? '');
  }
}
