/** What in a file shows that its breakers come from Spring Cloud's factory. */
import type { ImportedBreaker } from '../../../config/imported';
import {
  gatewayFilters,
  gatewayRoutes,
  retryFilters,
  type GatewayFilter,
} from '../../../config/spring/gateway';
import { isOn, lastMatching, textIfKnown } from '../../../config/spring/lookup';
import type { Property } from '../../../config/text/property';
import { checkName, type ValueReader } from '../../../config/values';
import type { Place } from '../../../config/problems';
import type { Block } from './block';
import type { Blocks } from './collect';
import { report } from './messages';

export const FEIGN_SWITCH = /^(spring\.cloud\.open)?feign\.circuitbreaker\.enabled$/;
/** The factory has other implementations, and Feign's switch is the same for all. */
const OTHER_LIBRARY = /^(hystrix|feign\.sentinel|spring\.cloud\.sentinel)\./;

export function factorySign(
  properties: readonly Property[],
  blocks: Blocks,
  reader: ValueReader,
): Place | undefined {
  const all = (module: keyof Blocks): Block[] => [
    ...blocks[module].instances.values(),
    ...blocks[module].configs.values(),
  ];
  const hasBreaker = all('circuitbreaker').length > 0;
  const feign = lastMatching(properties, FEIGN_SWITCH);
  const sign = isOn(feign, reader) ? feign : gatewayFilters(properties)[0]?.place;
  if (hasBreaker) return sign;
  if (lastMatching(properties, OTHER_LIBRARY)) return undefined;
  // The factory needs no breaker in the file, so people write only the limit that they ran into.
  return sign ?? all('timelimiter').find(({ name }) => name === 'default')?.place;
}

type Routed = Pick<
  ImportedBreaker,
  'statusException' | 'listsClientError' | 'ignoresStatus' | 'isRetriedElsewhere'
>;

function namedByRoute(filters: GatewayFilter[], properties: readonly Property[]): GatewayFilter[] {
  const perRoute = filters.find(({ isPerRoute }) => isPerRoute);
  const routes = gatewayRoutes(properties);
  if (!perRoute || routes.length === 0) return filters;
  return [
    ...routes.map(({ id, hasRetry }) => ({ ...perRoute, name: id, hasRetry })),
    ...filters.filter(({ isPerRoute }) => !isPerRoute),
  ];
}

/** By the id of each filter's breaker: what any filter of that id says of it. */
export function gatewayIds(
  properties: readonly Property[],
  reader: ValueReader,
): Map<string, Routed> {
  for (const place of retryFilters(properties)) reader.warnings.add(report('retryFilter', place));
  const ids = new Map<string, Routed>();
  const filters = gatewayFilters(properties);
  for (const { place, hasStatusCodes } of filters) {
    if (!hasStatusCodes) reader.warnings.add(report('noStatusCodes', place));
  }
  for (const filter of namedByRoute(filters, properties)) {
    const { place, name, hasStatusCodes, listsClientError, statusException, hasRetry } = filter;
    const id = checkName((name && textIfKnown(name, reader)) || 'default', place);
    ids.set(id, {
      ...ids.get(id),
      statusException,
      ...(!hasStatusCodes && { ignoresStatus: true }),
      ...(listsClientError && { listsClientError }),
      ...(hasRetry && { isRetriedElsewhere: true }),
    });
  }
  return ids;
}
