/** Zuul sets its commands' isolation and timeout in code, which beats `hystrix.command.default`. */
import { placeOf } from '../../../config/problems';
import { amountIfKnown, textIfKnown } from '../../../config/spring/lookup';
import { RIBBON_DEFAULTS } from '../../../config/spring/ribbon';
import { relaxed, type Property } from '../../../config/text/property';
import type { ValueReader } from '../../../config/values';

export interface Zuul {
  readonly place: Property;
  readonly services: readonly string[];
  readonly usesThreads: boolean;
  permitsOf(service: string): number;
  poolOf(service: string): string;
  /** What Zuul uses where the file sets no Hystrix timeout: all of Ribbon's tries. */
  timeoutOf(service: string): number;
}

const DEFAULT_PERMITS = 100;
const SHARED_POOL = 'RibbonCommand';
const ZUUL_VALUE =
  /^zuul\.(ribbonisolationstrategy|threadpool\.(useseparatethreadpools|threadpoolkeyprefix)|(eureka\.[^.]+\.)?semaphore\.maxsemaphores|routes\.[^.]+\.(serviceid|url)|(routes\.[^.]+\.)?retryable)$/;
const RIBBON_VALUE = new RegExp(
  `^([^.]+\\.)?ribbon\\.(${Object.keys(RIBBON_DEFAULTS).join('|')})$`,
);

export function isZuulValue(key: string): boolean {
  return ZUUL_VALUE.test(relaxed(key)) || RIBBON_VALUE.test(relaxed(key));
}

export function isZuulKey(key: string): boolean {
  return key.startsWith('zuul.');
}

/** A route names its service, and so does a Ribbon key that is for one client. */
function serviceIn(property: Property, reader: ValueReader): string | undefined {
  if (relaxed(property.key).endsWith('.serviceid')) return textIfKnown(property, reader);
  return /^([^.]+)\.ribbon\./i.exec(property.key)?.[1];
}

export function zuulIn(properties: readonly Property[], reader: ValueReader): Zuul | undefined {
  const place = properties.find(({ key }) => isZuulKey(key));
  if (!place) return undefined;
  const values = properties.filter(({ key }) => isZuulValue(key));
  const byKey = new Map(values.map((each) => [relaxed(each.key), each]));
  const amount = (own: string, shared: string): number | undefined =>
    amountIfKnown(byKey.get(relaxed(own)) ?? byKey.get(shared), reader);
  const text = (key: string): string => {
    const property = byKey.get(key);
    return (property && textIfKnown(property, reader)) ?? '';
  };
  /** A word that is neither of the two gets a warning. */
  function isSetTo(key: string, wanted: string, other: string): boolean {
    const [property, word] = [byKey.get(key), text(key).toLowerCase()];
    if (property && word !== wanted && word !== other) {
      reader.warnings.add({ code: 'unreadAmount', ...placeOf(property) });
    }
    return word === wanted;
  }
  const usesThreads = isSetTo('zuul.ribbonisolationstrategy', 'thread', 'semaphore');
  const hasOwnPools =
    usesThreads && isSetTo('zuul.threadpool.useseparatethreadpools', 'true', 'false');
  return {
    place,
    services: [...new Set(values.flatMap((each) => serviceIn(each, reader) || []))],
    usesThreads,
    poolOf: (service) =>
      hasOwnPools ? text('zuul.threadpool.threadpoolkeyprefix') + service : SHARED_POOL,
    permitsOf: (service) =>
      amount(`zuul.eureka.${service}.semaphore.maxsemaphores`, 'zuul.semaphore.maxsemaphores') ??
      DEFAULT_PERMITS,
    timeoutOf(service) {
      const [read, connect, retries, servers] = Object.entries(RIBBON_DEFAULTS).map(
        ([key, usual]) => amount(`${service}.ribbon.${key}`, `ribbon.${key}`) ?? usual,
      );
      return (read + connect) * (retries + 1) * (servers + 1);
    },
  };
}
