import { expect, it } from 'vitest';
import { resolveConfig } from '../../libraries/import';
import { wordRefusal } from './pasted';
import { readToSend, received } from './reading';

async function throughWorker(text: string) {
  return received(structuredClone(await readToSend(text, {})));
}

it.each([
  ['YAML', 'resilience4j.circuitbreaker.instances:\n  a:\n    slidingWindowSize: 7', 3],
  ['JSON', '[\n{ "resource": "a",\n"timeWindow": 7, "count": 1 }]', 3],
  [
    'Java with notes',
    `var limit = TimeLimiterConfig.custom().build();
     var a = CircuitBreakerConfig.custom().slidingWindowSize(7).build();`,
    2,
  ],
])('sends %s out of a worker with its lines', async (_, text, line) => {
  const { pasted, storable } = await throughWorker(text);
  const [{ origins }] = resolveConfig(pasted.source).breakers;
  expect((origins.slidingWindowSize ?? origins.timeWindow).line).toBe(line);
  expect(storable.text).toContain('7');
});

it('sends a refusal that can still be worded, and nothing to store', async () => {
  const { pasted, storable } = await throughWorker('a: 1\na: 2');
  expect(wordRefusal(pasted.error, 'en')).toMatch(/^Line 2: Duplicate key a/);
  expect(storable).toBeUndefined();
});
