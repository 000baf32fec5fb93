import { describe, expect, it } from 'vitest';
import { errorOf, warningsOf } from './fixtures/messages';
import { firstBreaker } from './fixtures/samples';
import { importConfig } from './import';
import { storableConfig } from './storable';

const SIZE = 'RESILIENCE4J_CIRCUITBREAKER_INSTANCES_SEATS_SLIDINGWINDOWSIZE';
const KEY = 'resilience4j.circuitbreaker.instances.seats.slidingWindowSize';
const configMap = (name: string, ...lines: string[]) =>
  `kind: ConfigMap\ndata:\n  ${name}: |\n${lines.map((line) => `    ${line}\n`).join('')}`;

it.each([
  `DB_PASSWORD=hunter2\n${SIZE}=7`,
  `export ${SIZE}="7"`,
  `${SIZE}=7  # was hunter2`,
  `${SIZE}='7' # was 9`,
  `${SIZE.replace('SLIDINGWINDOWSIZE', 'SLIDING_WINDOW_SIZE')}=7`,
  `services:\n  shop:\n    environment:\n      - DB=hunter2\n      - ${SIZE}=7`,
  `services:\n  shop:\n    environment:\n      ${SIZE}: 7`,
  `spec:\n  containers:\n    - env:\n        - {name: ${SIZE}, value: "7"}`,
  `- name: ${SIZE}\n  value: "7"`,
  `data:\n  ${KEY}: "7"`,
  configMap('application.properties', 'db.password=hunter2', `${KEY}=7`),
  `env: [{name: N, value: "7"}]\n---\n${configMap('shop.yml', `${KEY}: \${N}`)}`,
  `env: [{name: ${SIZE}, value: "7"}]\n---\n${configMap('application.yml', `${KEY}: 1`)}`,
  'seats:\n  sliding-window-size: 7',
  'instances:\n  seats:\n    slidingWindowSize: 7',
  'circuitbreaker.instances.seats.slidingWindowSize=7',
  `\`\`\`${KEY}: 7\`\`\``,
])('finds the window in %j, and again after storing it', (text) => {
  const stored = storableConfig(text).text;
  expect(stored).not.toContain('hunter2');
  for (const each of [text, stored]) {
    expect(firstBreaker(each).spec).toMatchObject({
      name: 'seats',
      config: { slidingWindowSize: 7 },
    });
  }
});

describe('Kubernetes', () => {
  it('counts lines from the top of the ConfigMap', () => {
    expect(errorOf(configMap('application.yml', 'a: 1', `${KEY}: many`))).toMatch(/^Line 5: /);
    expect(errorOf(configMap('application.yml', 'a: 1', 'a: 2'))).toMatch(/^Line 5: .*line 4/);
  });

  it('applies a profile’s file only under that profile', () => {
    const text = `${configMap('application-eu.yml', `${KEY}: 2`)}---\n${configMap('application.yml', `${KEY}: 1`)}`;
    expect(firstBreaker(text).spec.config.slidingWindowSize).toBe(1);
    const active = `${text}---\nenv: [{name: SPRING_PROFILES_ACTIVE, value: eu}]`;
    expect(firstBreaker(active).spec.config.slidingWindowSize).toBe(2);
  });

  it('names a value that is kept elsewhere, and a Helm template', () => {
    expect(errorOf(`env:\n  - name: ${SIZE}\n    valueFrom: {a: b}`)).toMatch(
      /Line 2: .*somewhere else/,
    );
    expect(errorOf(`{{- with .Values.seats }}\n${KEY}: 7\n{{- end }}`)).toMatch(
      /^Line 1: .*Helm.*rendered/,
    );
  });
});

it('gives a variable to the breaker that the file spells another way', () => {
  const text = `${KEY.replace('seats', 'seatMap')}=1\n${SIZE.replace('SEATS', 'SEATMAP')}=7`;
  expect(importConfig(text).breakers.map(({ spec }) => spec)).toMatchObject([
    { name: 'seatMap', config: { slidingWindowSize: 7 } },
  ]);
});

it.each([
  'HYSTRIX_COMMAND_DEFAULT_CIRCUITBREAKER_REQUESTVOLUMETHRESHOLD=7',
  'circuitBreaker.requestVolumeThreshold=7',
  'command:\n  default:\n    circuitBreaker.requestVolumeThreshold: 7',
])('finds Hystrix in %j', (text) => {
  expect(firstBreaker(text).spec.config.requestVolumeThreshold).toBe(7);
});

it('says which prefix it assumed', () => {
  expect(warningsOf('failureRateThreshold: 20')).toEqual([
    expect.stringContaining('assumed to be under resilience4j.circuitbreaker.configs.default'),
  ]);
});

it('reads a Sentinel rule from a log', () => {
  const text =
    'started\nINFO loaded: {x=[DegradeRule{resource=GET:/a/{id}, grade=2, count=3.0, limitApp=default, timeWindow=8}]}';
  expect(firstBreaker(text).spec).toMatchObject({
    name: 'GET:/a/{id}',
    config: { grade: 2, count: 3, timeWindow: 8 },
  });
  expect(firstBreaker(storableConfig(text).text).spec).toEqual(firstBreaker(text).spec);
});
