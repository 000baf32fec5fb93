/** The `CircuitBreaker` and `Retry` filters of Spring Cloud Gateway. */
import { relaxed, type Property } from '../text/property';

export interface GatewayFilter {
  readonly place: Property;
  /** Holds the breaker's name: the filter's own, or else its route's. */
  readonly name: Property | undefined;
  /** A default filter with no name makes a breaker for each route, under that route's id. */
  readonly isPerRoute: boolean;
  readonly hasStatusCodes: boolean;
  readonly listsClientError: boolean;
  /** The parent of what it throws for one of them. */
  readonly statusException: string;
  /** A route that it guards has a `Retry` filter. */
  readonly hasRetry: boolean;
  /** The keys that say all this, and nothing else of the route. */
  readonly settings: readonly Property[];
}

export interface GatewayRoute {
  readonly id: Property;
  readonly hasRetry: boolean;
}

const ROUTE_ID = /^(spring\.cloud\.gateway\.(?:.*\.)?routes\[\d+\]\.)id$/;
const FILTER = /^(spring\.cloud\.gateway\.(?:.*\.)?)((?:default)?filters\[\d+\])(\.name)?$/;
const LIST = /^spring\.cloud\.gateway\.[^[]*(?:routes|filters)(?=\[|$)/;
const SHORTCUT = /^CircuitBreaker(?:\s*=\s*([^,]*)|$)/;

/** A healthy service's refusals. 408 and 429 are left out, as they can mean overload. */
const CLIENT_ERROR = /\b(4(?!08|29)\d\d|BAD_REQUEST|UNAUTHORIZED|FORBIDDEN|NOT_FOUND|CONFLICT)\b/;
const SERVLET_GATEWAY = /^spring\.cloud\.gateway\.(mvc|server\.webmvc)\./;

const EVERY_ROUTE = '';

/** The list of routes or of default filters that a key belongs to. */
export function gatewayListOf({ key }: Property): string | undefined {
  return LIST.exec(relaxed(key))?.[0];
}

/** Spring takes a list whole from the last document that has it. */
export function withoutReplacedLists(properties: readonly Property[]): Property[] {
  const lists = properties.map(gatewayListOf);
  const lastWith = new Map(properties.map(({ document }, index) => [lists[index], document]));
  return properties.filter(
    ({ document }, index) => !lists[index] || lastWith.get(lists[index]) === document,
  );
}

function routeOf({ key, document }: Property): string {
  const [, route, filter] = FILTER.exec(relaxed(key)) ?? [];
  return filter.startsWith('default') ? EVERY_ROUTE : `${document} ${route}`;
}

/** Each with the filter's name alone as its value. */
export function retryFilters(properties: readonly Property[]): Property[] {
  return properties
    .filter(({ key, value }) => /^Retry\s*(=|$)/.test(value.trim()) && FILTER.test(relaxed(key)))
    .map((place) => ({ ...place, value: 'Retry' }));
}

/** Tells whether a route has a `Retry` filter, or for a default filter, whether any has. */
function retryCheck(properties: readonly Property[]): (route: string) => boolean {
  const retried = new Set(retryFilters(properties).map(routeOf));
  return (route) =>
    route === EVERY_ROUTE ? retried.size > 0 : retried.has(EVERY_ROUTE) || retried.has(route);
}

export function gatewayRoutes(properties: readonly Property[]): GatewayRoute[] {
  const isRetried = retryCheck(properties);
  return properties.flatMap((id) => {
    const [, route] = ROUTE_ID.exec(relaxed(id.key)) ?? [];
    return route ? [{ id, hasRetry: isRetried(`${id.document} ${route}`) }] : [];
  });
}

/** A list is one value with commas, or has a key for each item. */
function itemsOf(key: string, at: (key: string) => Property | undefined): Property[] {
  const whole = at(key);
  if (whole) return [whole];
  const items: Property[] = [];
  for (let item = at(`${key}[0]`); item; item = at(`${key}[${items.length}]`)) items.push(item);
  return items;
}

export function gatewayFilters(properties: readonly Property[]): GatewayFilter[] {
  const ours = properties.filter(({ key }) => key.startsWith('spring.cloud.gateway.'));
  const byKey = new Map(ours.map((each) => [`${each.document} ${relaxed(each.key)}`, each]));
  const isRetried = retryCheck(ours);
  return ours.flatMap((place) => {
    const [, route, filter] = FILTER.exec(relaxed(place.key)) ?? [];
    const [found, shortName] = SHORTCUT.exec(place.value.trim()) ?? [];
    if (!filter || !found) return [];
    const at = (key: string): Property | undefined => byKey.get(`${place.document} ${route}${key}`);
    const args = `${filter}.args`;
    const written = shortName ? undefined : (at(`${args}.name`) ?? at(`${args}.id`) ?? at('id'));
    const codes = itemsOf(`${args}.statuscodes`, at);
    const settings = [{ ...place, value: found }, written, ...codes].filter(
      (each) => each !== undefined,
    );
    const name = shortName ? { ...place, value: shortName } : written;
    const own = routeOf(place);
    const hasRetry = isRetried(own);
    const isPerRoute = own === EVERY_ROUTE && !name;
    const hasStatusCodes = codes.length > 0;
    const listsClientError = codes.some(({ value }) => CLIENT_ERROR.test(value));
    const statusException = SERVLET_GATEWAY.test(route)
      ? 'org.springframework.web.server.ResponseStatusException'
      : 'org.springframework.web.client.HttpStatusCodeException';
    return [
      {
        place,
        name,
        isPerRoute,
        hasStatusCodes,
        listsClientError,
        statusException,
        hasRetry,
        settings,
      },
    ];
  });
}
