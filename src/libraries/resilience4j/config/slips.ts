/** Settings that the library takes as written, and that their author probably did not mean. */
import { isOnList } from '../../../breaker/exceptions';
import { LIKELY_SECONDS } from '../../../config/slips';
import type { Property } from '../../../config/text/property';
import type { Block } from './block';
import { inherited, type Chain } from './chain';
import type { Blocks } from './collect';
import { report } from './messages';
import { MODULE_NAMES, type ModuleName } from './modules';

const USUALLY_SECONDS: Partial<Record<ModuleName, readonly string[]>> = {
  circuitbreaker: ['waitDurationInOpenState', 'slowCallDurationThreshold'],
  timelimiter: ['timeoutDuration'],
};

/** A bare number is milliseconds, which few people expect. */
export function warnOfMissingUnit(
  { module, reader }: Block,
  key: string,
  property: Property,
): void {
  if (!USUALLY_SECONDS[module]?.includes(key)) return;
  const written = reader.text(property);
  if (/^[1-9]\d*$/.test(written) && Number(written) <= LIKELY_SECONDS) {
    reader.warnings.add(report('meantSeconds', property, written, { append: 's' }));
  }
}

/** A block's own list replaces its base's, and does not add to it. */
export function warnOfReplacedList([block, ...bases]: Chain): void {
  const own = block.get<string[]>('ignoreExceptions');
  const base = inherited<string[]>(bases, 'ignoreExceptions');
  if (!own || !base || own.value.length === 0) return;
  const recorded = inherited<string[]>([block, ...bases], 'recordExceptions')?.value ?? [];
  const counts = (name: string): boolean => recorded.length === 0 || isOnList(name, recorded, {});
  const lost = base.value.filter((name) => !isOnList(name, own.value, {}) && counts(name));
  if (lost.length === 0) return;
  const list = lost.join(', ');
  block.reader.warnings.add(report('listReplaced', own, list, { append: `, ${list}` }));
}

/** With annotations, a breaker may well be named `default`, and its guards with it. */
export function warnOfDefaultInstances(blocks: Blocks, usesFactory: boolean): void {
  const { instances } = blocks.circuitbreaker;
  if (!usesFactory && instances.size === 1 && instances.has('default')) return;
  const named = MODULE_NAMES.flatMap(
    (module): Block | [] => blocks[module].instances.get('default') ?? [],
  );
  for (const { reader, place } of named) {
    reader.warnings.add(report('defaultInstance', place, '', { lastParts: 'configs.default' }));
  }
}
