/** What the application sets around its breakers: the HTTP client's timeout and Tomcat's threads. */
import { defaultsOf } from '../../breaker/setting';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { CALLER_SETTINGS } from '../../scenario/system-settings';
import type { ImportedBreaker, Origin } from '../imported';
import { placeOf } from '../problems';
import { relaxed, squashed, type Property } from '../text/property';
import type { ValueReader } from '../values';
import { amountIfKnown, lastMatching } from './lookup';

/** The most particular first. A group holds the client's name. */
const TIMEOUTS = [
  /^(?:spring\.cloud\.open)?feign\.client\.config[.[](.+?)\]?\.readtimeout$/,
  /^(?:([^.]+)\.)?ribbon\.readtimeout$/,
  /^spring\.cloud\.gateway\.(?:server\.webflux\.)?httpclient\.responsetimeout$/,
  /^spring\.http\.(?:clients?|reactiveclient)\.readtimeout$/,
];
const THREADS = /^server\.tomcat\.(threads\.max|maxthreads)$/;

export function isClientKey(key: string): boolean {
  return [...TIMEOUTS, THREADS].some((pattern) => pattern.test(relaxed(key)));
}

/** By the client's squashed name, with `default` for all the others. */
function timeoutsIn(properties: readonly Property[]): Map<string, Property> {
  const timeouts = new Map<string, Property>();
  for (const pattern of [...TIMEOUTS].reverse()) {
    for (const property of properties) {
      const match = pattern.exec(relaxed(property.key));
      if (match) timeouts.set(squashed(match[1] ?? 'default'), property);
    }
  }
  return timeouts;
}

/** Feign names a breaker after its client and method, so the client's name is how it starts. */
function clientOf({ spec }: ImportedBreaker, clients: readonly string[]): string | undefined {
  const name = squashed(spec.name);
  return clients
    .filter((client) => name.startsWith(client))
    .sort((one, other) => other.length - one.length)[0];
}

/** With no origin, it is the client's default. */
export function withReadTimeout(
  breaker: ImportedBreaker,
  durationMs: number,
  origin?: Origin,
): ImportedBreaker {
  const timeout = {
    ...defaultsOf(GUARD_SETTINGS.timeout),
    kind: 'readTimeout',
    durationMs,
  } as const;
  const origins = { ...breaker.origins };
  if (origin) origins['timeout.durationMs'] = origin;
  else delete origins['timeout.durationMs'];
  return { ...breaker, guards: { ...breaker.guards, timeout }, origins };
}

/** A run has one timeout, so of the client's and the library's it gets the one that comes first. */
export function withFirstTimeout(
  breaker: ImportedBreaker,
  readTimeoutMs: number,
  origin?: Origin,
): ImportedBreaker {
  const limitMs = breaker.guards.timeout?.durationMs;
  if (limitMs === undefined) return withReadTimeout(breaker, readTimeoutMs, origin);
  const first =
    limitMs <= readTimeoutMs ? breaker : withReadTimeout(breaker, readTimeoutMs, origin);
  return { ...first, secondTimeoutMs: Math.max(limitMs, readTimeoutMs) };
}

function withTimeout(
  imported: ImportedBreaker,
  property: Property,
  isUnshared: boolean,
  reader: ValueReader,
): ImportedBreaker {
  const written = amountIfKnown(property, reader);
  if (written === undefined) return imported;
  const breaker = { ...imported, setsClientTimeout: true };
  // Clients take 0 and less to mean no timeout.
  if (written <= 0) return breaker;
  const { timeout } = GUARD_SETTINGS;
  const durationMs = reader.fit(property, timeout.durationMs, written);
  const limitMs = breaker.guards.timeout?.durationMs;
  const origin = { block: property.key, isOwn: false, isUnshared, line: property.line };
  if (limitMs !== undefined) {
    const code = limitMs <= durationMs ? 'limitComesFirst' : 'clientComesFirst';
    reader.warnings.add({ code, ...placeOf(property), name: breaker.spec.name, limitMs });
  }
  return withFirstTimeout(breaker, durationMs, origin);
}

function threadsIn(
  properties: readonly Property[],
  reader: ValueReader,
): ImportedBreaker['threads'] {
  const property = lastMatching(properties, THREADS);
  const written = amountIfKnown(property, reader);
  if (!property || written === undefined || written < 1) return undefined;
  const count = reader.fit(property, CALLER_SETTINGS.threads, written);
  return { count, origin: { block: property.key, isOwn: false, line: property.line } };
}

export function withClientSettings(
  breakers: readonly ImportedBreaker[],
  properties: readonly Property[],
  reader: ValueReader,
): ImportedBreaker[] {
  if (breakers.length === 0) return [];
  const timeouts = timeoutsIn(properties);
  const clients = [...timeouts.keys()].filter((name) => name !== 'default' && name !== '');
  const threads = threadsIn(properties, reader);
  const unused = new Set(clients);
  const clientOfEach = breakers.map((breaker) => clientOf(breaker, clients));
  const result = breakers.map((breaker, index) => {
    let client = clientOfEach[index];
    if (!client && timeouts.size === 1 && clients.length === 1 && breakers.length === 1) {
      [client] = clients;
      const place = placeOf(timeouts.get(client) as Property);
      reader.warnings.add({ code: 'assumedClient', ...place, value: breaker.spec.name });
    }
    unused.delete(client ?? '');
    const timeout = timeouts.get(client ?? 'default');
    const isUnshared =
      !!client && clientOfEach.indexOf(client) === clientOfEach.lastIndexOf(client);
    return {
      ...(timeout ? withTimeout(breaker, timeout, isUnshared, reader) : breaker),
      ...(timeout && { clientKey: relaxed(timeout.key) }),
      ...(threads && { threads }),
    };
  });
  for (const [client, property] of timeouts) {
    if (unused.has(client)) reader.warnings.add({ code: 'unusedClient', ...placeOf(property) });
  }
  return result;
}
