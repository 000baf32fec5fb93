import { withoutReplacedLists } from '../../../config/spring/gateway';
import type { ImportedBreaker, UsageOptions } from '../../../config/imported';
import { CONFIG_LIMITS } from '../../../config/limits';
import { refuse } from '../../../config/problems';
import type { FactoryCall } from '../../../config/spring/precedence';
import { relaxed, type Property } from '../../../config/text/property';
import type { ValueReader } from '../../../config/values';
import { bilingual } from '../../../i18n/text';
import type { Reader } from '../../reader';
import { annotatedBreaker, spareBlocks } from './annotations';
import { ORDER_KEYS, orderSwap, withInnerRetry } from './aspect-order';
import type { Block } from './block';
import { BACKOFF_FIELDS, checkBreakerBlock } from './breaker';
import { Catalog } from './catalog';
import { chainOf } from './chain';
import { collectBlocks, type ModuleBlocks } from './collect';
import { factoryBreaker, factoryFlags } from './factory';
import { MODULES } from './modules';
import { report } from './messages';
import { warnOfDefaultInstances, warnOfReplacedList } from './slips';
import { factorySign, FEIGN_SWITCH, gatewayIds } from './usage';
import { keyOfVariable, missingPrefix } from './spellings';

function annotatedNames({ instances, configs }: ModuleBlocks): string[] {
  if (instances.size > 0) return [...instances.keys()];
  return configs.has('default') ? ['default'] : [...configs.keys()];
}

function factoryIds(
  { instances, configs }: ModuleBlocks,
  { id }: FactoryCall,
  routed: readonly string[],
): string[] {
  return [...new Set([...routed, ...instances.keys(), ...configs.keys(), ...(id ? [id] : [])])];
}

function warnOfUnused({ module, place, reader }: Block, usesFactory: boolean): void {
  const isMissing = usesFactory && (module === 'retry' || module === 'ratelimiter');
  const guardCode = isMissing ? 'notInFactory' : 'unusedGuard';
  reader.warnings.add(report(module === 'circuitbreaker' ? 'unusedConfig' : guardCode, place));
}

function read(
  properties: readonly Property[],
  reader: ValueReader,
  options: UsageOptions,
): ImportedBreaker[] {
  const catalog = new Catalog(collectBlocks(properties, reader));
  const blocks = catalog.blocks.circuitbreaker;
  for (const block of [...blocks.configs.values(), ...blocks.instances.values()]) {
    checkBreakerBlock(block);
    warnOfReplacedList(chainOf(block, blocks));
  }

  const { factory = {}, attach = [] } = options;
  const chosen = options.usage ?? (options.factory && 'factory');
  const inForce = withoutReplacedLists(properties);
  const sign = factorySign(inForce, catalog.blocks, reader);
  const usesFactory = chosen ? chosen === 'factory' : sign !== undefined;
  if (sign && !chosen) reader.warnings.add(report('assumedFactory', sign));
  warnOfDefaultInstances(catalog.blocks, usesFactory);

  let breakers: ImportedBreaker[];
  if (usesFactory) {
    const flags = factoryFlags(properties, reader);
    const routed = gatewayIds(sign ? inForce : [], reader);
    const isFeign = sign !== undefined && FEIGN_SWITCH.test(relaxed(sign.key));
    const ids = factoryIds(blocks, factory, [...routed.keys()]);
    if (ids.length === 0 && sign) ids.push('default');
    if (ids.length > 2 * CONFIG_LIMITS.names + 1) refuse({ code: 'tooManyNames' });
    breakers = ids.map((id) => ({
      ...factoryBreaker(id, factory, catalog, flags),
      ...(routed.get(id) ?? (isFeign && { isFeignClient: true })),
    }));
  } else {
    const names = annotatedNames(blocks);
    const spare = spareBlocks(catalog, names);
    const swap = orderSwap(properties, reader);
    breakers = names
      .map((name) => annotatedBreaker(name, catalog, spare, attach))
      .map((breaker) => (swap ? withInnerRetry(breaker, swap, reader) : breaker));
  }
  for (const block of catalog.unused()) warnOfUnused(block, usesFactory);
  return breakers;
}

export default {
  ownBlock: bilingual('this instance', '本实例'),
  absentFields(config) {
    if (config.exponentialMaxWaitDurationInOpenStateMs > 0) return [];
    const hasBackoff = config.exponentialBackoffMultiplier > 1;
    return hasBackoff ? ['exponentialMaxWaitDurationInOpenStateMs'] : BACKOFF_FIELDS;
  },
  spring: {
    root: 'resilience4j',
    breakerKey: /^resilience4j\.circuit[-_]?breaker\./i,
    keys: [...Object.values(MODULES).flatMap((module) => Object.keys(module.read)), ...ORDER_KEYS],
    headings: [...Object.keys(MODULES), 'configs', 'default'],
    foreignKey: (key) => (FEIGN_SWITCH.test(relaxed(key)) ? 'value' : undefined),
    keyOfVariable,
    missingPrefix,
    read,
  },
} satisfies Reader<'resilience4j'>;
