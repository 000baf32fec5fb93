import { expect, it } from 'vitest';
import { scenarioToJson } from '../scenario/file';
import { presetScenario } from '../scenario/presets/presets';
import { command, fileWith } from './fixtures/command';

const YAML = `
resilience4j.circuitbreaker.instances.orders:
  wait-duration-in-open-state: 5s
  slidingWindowSzie: 20
---
spring.config.activate.on-profile: prod
resilience4j.circuitbreaker.instances.orders.wait-duration-in-open-state: 1m
`;

const imported = async (...args) => JSON.parse((await command('import', ...args)).stdout);

it('prints breakers and warnings', async () => {
  expect(await imported(fileWith(YAML, 'application.yml'))).toMatchObject({
    breakers: [
      { name: 'orders', library: 'resilience4j', config: { waitDurationInOpenStateMs: 5000 } },
    ],
    warnings: expect.arrayContaining([expect.stringContaining('slidingWindowSzie')]),
  });
});

it.each(['import', 'replay'])('%s sends a scenario file to run', async (name) => {
  const file = fileWith(scenarioToJson(presetScenario('outage')), 'scenario.json');
  expect((await command(name, file)).stderr).toContain('Give it to "run"');
});

it('prints guards and traps, for the usage that is asked for', async () => {
  const [plain] = (await imported(fileWith(YAML))).breakers;
  expect(plain.guards).toEqual({});
  const [made] = (await imported(fileWith(YAML), '--usage', 'factory')).breakers;
  expect(made.guards.timeout.durationMs).toBe(1000);
  expect(made.traps[0].text).toMatch(/Did you mean slidingWindowSize\?/);
  expect(made.traps[1]).toEqual({
    id: 'oneSecondLimit',
    text: expect.stringMatching(/^Calls are/),
  });
});

it.each(['--usage', '--attach'])('refuses a wrong %s', async (flag) => {
  const stderr = expect.stringMatching(`${flag}.*"other"`);
  expect(await command('import', fileWith(YAML), flag, 'other')).toMatchObject({
    status: 1,
    stderr,
  });
});

it.each([
  ['other', ['retry', 'timeout']],
  ['retry.instances.other', ['retry']],
  ['resilience4j.timelimiter.instances.other', ['timeout']],
])('attaches the guards that %s names', async (name, guards) => {
  const file = fileWith(
    [
      'resilience4j.circuitbreaker.instances.a.slidingWindowSize=10',
      'resilience4j.retry.instances.other.maxAttempts=2',
      'resilience4j.bulkhead.instances.another.maxConcurrentCalls=2',
      'resilience4j.timelimiter.instances.other.timeoutDuration=2s',
    ].join('\n'),
  );
  const { breakers } = await imported(file, '--attach', name);
  expect(Object.keys(breakers[0].guards).sort()).toEqual(guards);
});

it('takes the profiles of --profile', async () => {
  const { breakers } = await imported(fileWith(YAML), '--profile', 'eu, prod');
  expect(breakers[0].config.waitDurationInOpenStateMs).toBe(60_000);
});

it('reads past a comment that is not UTF-8', async () => {
  const text = '# d\u00e9lai\nhystrix.command.pay.circuitBreaker.sleepWindowInMilliseconds=7000';
  const { breakers } = await imported(fileWith(Buffer.from(text, 'latin1')));
  expect(breakers.find(({ name }) => name === 'pay').config.sleepWindowMs).toBe(7000);
});

it.each([
  ['a bad value', YAML.replace('5s', 'soon'), /Line 3.*soon/],
  ['UTF-16', Buffer.from(`\ufeff${YAML}`, 'utf16le'), /not UTF-8/],
  ['an oversized file', YAML.padEnd(2_000_000), /larger than 1,048,576 bytes/],
])('refuses %s', async (_, contents, message) => {
  const stderr = expect.stringMatching(message);
  expect(await command('import', fileWith(contents))).toEqual({ status: 1, stdout: '', stderr });
});
