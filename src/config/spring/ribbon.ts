/** Ribbon's retries, which happen inside the breaker and which a run leaves out. */
import type { ImportedBreaker } from '../imported';
import { placeOf } from '../problems';
import { relaxed, squashed, type Property } from '../text/property';
import type { ValueReader } from '../values';
import { amountIfKnown, textIfKnown } from './lookup';

const RETRIES = /^(?:([^.]+)\.)?ribbon\.(maxautoretries(?:nextserver)?)$/;
const ZUUL_SWITCH = /^zuul\.(routes\.[^.]+\.)?retryable$/;

export function withRibbonRetries(
  breakers: readonly ImportedBreaker[],
  properties: readonly Property[],
  reader: ValueReader,
): ImportedBreaker[] {
  const written = properties.flatMap((property) => {
    const match = RETRIES.exec(relaxed(property.key));
    return match ? { property, client: squashed(match[1] ?? ''), setting: match[2] } : [];
  });
  // A client's own key beats the one for all clients.
  written.sort((one, other) => one.client.length - other.client.length);

  const zuulRetries = properties.some(
    (each) => ZUUL_SWITCH.test(each.key) && textIfKnown(each, reader)?.toLowerCase() === 'true',
  );

  return breakers.map((breaker) => {
    if (breaker.isZuulRoute && !zuulRetries) return breaker;
    // The client whose timeout it has been given is its own, whatever its name.
    const [name, clientKey] = [breaker.spec.name, breaker.clientKey ?? ''].map(squashed);
    const own = written.filter(
      ({ client }) => name.startsWith(client) || clientKey.startsWith(`${client}ribbon`),
    );
    const inForce = new Map(own.map(({ setting, property }) => [setting, property]));
    const retrying = [...inForce.values()].find((each) => (amountIfKnown(each, reader) ?? 0) > 0);
    if (!retrying) return breaker;
    reader.warnings.add({ code: 'ribbonRetries', ...placeOf(retrying) });
    return { ...breaker, isRetriedElsewhere: true };
  });
}
