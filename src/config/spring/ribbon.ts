/** What Ribbon does inside the breaker, whether or not the file says so. */
import type { ImportedBreaker } from '../imported';
import { placeOf } from '../problems';
import { relaxed, squashed, type Property } from '../text/property';
import type { ValueReader } from '../values';
import { withFirstTimeout } from './client';
import { amountIfKnown, isOn, lastMatching, textIfKnown } from './lookup';

export const RIBBON_DEFAULTS = {
  readtimeout: 1000,
  connecttimeout: 1000,
  maxautoretries: 0,
  maxautoretriesnextserver: 1,
};

const RETRIES = /^(?:([^.]+)\.)?ribbon\.(maxautoretries(?:nextserver)?)$/;
const ROUTE = /^zuul\.routes\.([^.]+)(?:\.(serviceid|url|path))?$/;
const ROUTE_KEY = /^zuul\.routes\.([^.]+)\.(serviceid|retryable)$/;

interface RetryCount {
  readonly property: Property;
  /** Empty for all clients. */
  readonly client: string;
  readonly setting: string;
}

interface ZuulRoute {
  readonly service: string;
  readonly retryable?: Property;
}

function retryCountsIn(properties: readonly Property[]): RetryCount[] {
  const counts = properties.flatMap((property) => {
    const match = RETRIES.exec(relaxed(property.key));
    return match ? { property, client: squashed(match[1] ?? ''), setting: match[2] } : [];
  });
  // A client's own key beats the one for all clients.
  return counts.sort((one, other) => one.client.length - other.client.length);
}

/** A route with no `serviceId` goes to the service of its own name. */
function routesIn(properties: readonly Property[], reader: ValueReader): ZuulRoute[] {
  const routes = new Map<string, ZuulRoute>();
  for (const property of properties) {
    const [, name, field] = ROUTE_KEY.exec(relaxed(property.key)) ?? [];
    if (!name) continue;
    const route = routes.get(name) ?? { service: squashed(name) };
    const told =
      field === 'retryable'
        ? { retryable: property }
        : { service: squashed(textIfKnown(property, reader) ?? name) };
    routes.set(name, { ...route, ...told });
  }
  return [...routes.values()];
}

/** The counts that can apply to the breaker's calls. */
function countsFor(breaker: ImportedBreaker, counts: readonly RetryCount[]): RetryCount[] {
  // The client whose timeout it has been given is its own, whatever its name.
  const [name, clientKey] = [breaker.spec.name, breaker.clientKey ?? ''].map(squashed);
  const own = counts.filter(
    ({ client }) => name.startsWith(client) || clientKey.startsWith(`${client}ribbon`),
  );
  const mayBeAnyClient = name === 'default' || breaker.isFeignClient;
  if (mayBeAnyClient && own.every(({ client }) => client === '')) return [...counts];
  return [...new Map(own.map((count) => [count.setting, count])).values()];
}

/** A run leaves these tries out. */
export function withRibbonRetries(
  breakers: readonly ImportedBreaker[],
  properties: readonly Property[],
  reader: ValueReader,
): ImportedBreaker[] {
  const counts = retryCountsIn(properties);
  const routes = routesIn(properties, reader);
  const sharedSwitch = lastMatching(properties, /^zuul\.retryable$/);

  /** A route's own switch beats Zuul's. `default` stands for every route. */
  function switchFor(name: string): Property | undefined {
    const own = routes.filter(({ service }) => name === 'default' || service === name);
    const switches = own.map(({ retryable }) => retryable ?? sharedSwitch);
    if (name === 'default' || own.length === 0) switches.push(sharedSwitch);
    return switches.find((each) => isOn(each, reader));
  }

  function causeOfRetries(breaker: ImportedBreaker): Property | undefined {
    const own = countsFor(breaker, counts);
    const written = own.find(({ property }) => (amountIfKnown(property, reader) ?? 0) > 0);
    if (!breaker.isZuulRoute) return written?.property;
    const zuulSwitch = switchFor(squashed(breaker.spec.name));
    if (!zuulSwitch) return undefined;
    const triesNextServer = own.every(({ setting }) => setting !== 'maxautoretriesnextserver');
    return written?.property ?? (triesNextServer ? zuulSwitch : undefined);
  }

  return breakers.map((breaker) => {
    const cause = causeOfRetries(breaker);
    if (!cause) return breaker;
    reader.warnings.add({ code: 'ribbonRetries', ...placeOf(cause) });
    return { ...breaker, isRetriedElsewhere: true };
  });
}

/** A route with a url has no Ribbon. `serviceRoute` is a key of the first route that has none. */
export function kindsOfRoutes(properties: readonly Property[]): {
  hasUrl: boolean;
  serviceRoute?: Property;
} {
  const keys = properties.flatMap((property) => {
    const [, route, field] = ROUTE.exec(relaxed(property.key)) ?? [];
    return route ? { property, route, field } : [];
  });
  const urls = new Set(keys.filter(({ field }) => field === 'url').map(({ route }) => route));
  return {
    hasUrl: urls.size > 0,
    serviceRoute: keys.find(({ route }) => !urls.has(route))?.property,
  };
}

/** A Zuul route to a service calls through Ribbon, which has a read timeout even if none is written. */
export function withRibbonTimeouts(
  breakers: readonly ImportedBreaker[],
  properties: readonly Property[],
): ImportedBreaker[] {
  const { hasUrl, serviceRoute } = kindsOfRoutes(properties);
  const hasOnlyUrls = hasUrl && !serviceRoute;
  return breakers.map((breaker) => {
    const isSure = breaker.isZuulRoute && !(hasOnlyUrls && breaker.spec.name === 'default');
    return isSure && !breaker.clientKey
      ? withFirstTimeout(breaker, RIBBON_DEFAULTS.readtimeout)
      : breaker;
  });
}
