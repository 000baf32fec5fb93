/** Zuul sets its commands' isolation and timeout in code, which beats `hystrix.command.default`. */
import { amountIfKnown, lastMatching, textIfKnown } from '../../../config/spring/lookup';
import { RIBBON_DEFAULTS } from '../../../config/spring/ribbon';
import { relaxed, type Property } from '../../../config/text/property';
import type { ValueReader } from '../../../config/values';

export interface Zuul {
  readonly place: Property;
  readonly services: readonly string[];
  readonly usesThreads: boolean;
  permitsOf(service: string): number;
  /** What Zuul uses where the file sets no Hystrix timeout: all of Ribbon's tries. */
  timeoutOf(service: string): number;
}

const DEFAULT_PERMITS = 100;
const ZUUL_VALUE =
  /^zuul\.(ribbonisolationstrategy|(eureka\.[^.]+\.)?semaphore\.maxsemaphores|routes\.[^.]+\.serviceid|(routes\.[^.]+\.)?retryable)$/;
const RIBBON_VALUE = new RegExp(
  `^([^.]+\\.)?ribbon\\.(${Object.keys(RIBBON_DEFAULTS).join('|')})$`,
);

export function isZuulValue(key: string): boolean {
  return ZUUL_VALUE.test(relaxed(key)) || RIBBON_VALUE.test(relaxed(key));
}

export function isZuulKey(key: string): boolean {
  return key.startsWith('zuul.');
}

export function zuulIn(properties: readonly Property[], reader: ValueReader): Zuul | undefined {
  const place = properties.find(({ key }) => isZuulKey(key));
  if (!place) return undefined;
  const values = properties.filter(({ key }) => isZuulValue(key));
  const byKey = new Map(values.map((each) => [relaxed(each.key), each]));
  const amount = (own: string, shared: string): number | undefined =>
    amountIfKnown(byKey.get(relaxed(own)) ?? byKey.get(shared), reader);
  const strategy = lastMatching(values, /^zuul\.ribbonisolationstrategy$/);
  return {
    place,
    services: values.flatMap(
      (each) => (relaxed(each.key).endsWith('.serviceid') && textIfKnown(each, reader)) || [],
    ),
    usesThreads:
      strategy !== undefined && textIfKnown(strategy, reader)?.toUpperCase() === 'THREAD',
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
