/** With Spring Cloud's `factory.create(id, group)`, the precedence ladder picks the settings. */
import type { GuardConfig, Guards } from '../../../scenario/scenario';
import type { ImportedBreaker, Origins } from '../../../config/imported';
import { winningLayer, type FactoryCall, type Layer } from '../../../config/spring/precedence';
import { partsOf, relaxed, type Property } from '../../../config/text/property';
import type { ValueReader } from '../../../config/values';
import type { Block } from './block';
import { breakerConfigOf } from './breaker';
import type { Catalog } from './catalog';
import type { ModuleBlocks } from './collect';
import { semaphoreOf, threadPoolOf, timeoutOf } from './guards';

/** Reads a flag under `spring.cloud.circuitbreaker`. */
export type FactoryFlags = (key: string) => boolean | undefined;

export function factoryFlags(properties: readonly Property[], reader: ValueReader): FactoryFlags {
  const spelling = (key: string): string => relaxed(partsOf(key).join('.'));
  const ours = properties.filter(({ key }) => /^spring\.cloud\.circuit/i.test(key));
  const byKey = new Map(ours.map((property) => [spelling(property.key), property]));
  return (key) => {
    const property = byKey.get(spelling(`spring.cloud.circuitbreaker.${key}`));
    return property && reader.isSet(property) ? reader.flag(property) : undefined;
  };
}

function findWinner(
  { instances, configs }: ModuleBlocks,
  { id, group, javaLayers }: Required<FactoryCall>,
): { layers: Layer[]; winner: Block | undefined } {
  const found: Partial<Record<Layer, Block>> = {
    instance: instances.get(id),
    // `default` stands for the ids that the file does not name.
    idConfig: id === 'default' ? undefined : configs.get(id),
    groupConfig: configs.get(group),
    defaultConfig: configs.get('default'),
  };
  const layers = [...(Object.keys(found) as Layer[]).filter((each) => found[each]), ...javaLayers];
  return { layers, winner: found[winningLayer(layers)] };
}

/** The factory keeps one bulkhead for each group, and a thread pool unless told otherwise. */
function bulkheadOf(
  group: string,
  catalog: Catalog,
  flags: FactoryFlags,
  origins: Origins,
): GuardConfig<'bulkhead'> | undefined {
  if (flags('bulkhead.resilience4j.enabled') === false) return undefined;
  const { bulkhead: semaphores, 'thread-pool-bulkhead': pools } = catalog.blocks;
  const isSemaphore =
    !pools.instances.has(group) &&
    (semaphores.instances.has(group) || flags('resilience4j.enableSemaphoreDefaultBulkhead'));
  const { winner } = findWinner(isSemaphore ? semaphores : pools, {
    id: group,
    group,
    javaLayers: [],
  });
  if (isSemaphore) return semaphoreOf(catalog.use(winner), origins);
  return winner && threadPoolOf(catalog.use(winner), origins);
}

function hasTimeLimit(id: string, group: string, flags: FactoryFlags): boolean {
  const isDisabled =
    flags(`resilience4j.disableTimeLimiterMap.${id}`) ??
    flags(`resilience4j.disableTimeLimiterMap.${group}`) ??
    flags('resilience4j.disableTimeLimiter');
  return !isDisabled && !flags('resilience4j.disableThreadPool');
}

/** Unless the file has such an instance, `default` stands for every id that it does not name. */
function limitersFor(id: string, { blocks }: Catalog): ModuleBlocks {
  const isAnyId = id === 'default' && !blocks.circuitbreaker.instances.has(id);
  return isAnyId ? { ...blocks.timelimiter, instances: new Map() } : blocks.timelimiter;
}

export function factoryBreaker(
  id: string,
  { group = '', javaLayers = [] }: FactoryCall,
  catalog: Catalog,
  flags: FactoryFlags,
): ImportedBreaker {
  const call = { id, group, javaLayers };
  const origins: Origins = {};
  const { layers, winner } = findWinner(catalog.blocks.circuitbreaker, call);
  const config = breakerConfigOf(catalog.use(winner), origins);

  const bulkhead = bulkheadOf(group || id, catalog, flags, origins);
  const timeout =
    hasTimeLimit(id, group || id, flags) &&
    timeoutOf(catalog.use(findWinner(limitersFor(id, catalog), call).winner), origins);
  const guards: Guards = {
    ...(timeout && { timeout: { ...timeout, nesting: 'insideBulkhead' } }),
    ...(bulkhead && { bulkhead }),
  };
  return { spec: { name: id, library: 'resilience4j', config }, guards, origins, layers };
}
