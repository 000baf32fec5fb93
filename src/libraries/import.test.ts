import { describe, expect, it } from 'vitest';
import { errorOf, warningsOf } from './fixtures/messages';
import { firstBreaker, instanceKeys, SAMPLES } from './fixtures/samples';
import { importConfig, realFieldsOf } from './import';

const BLOCK = 'resilience4j.circuitbreaker.instances.a:\n';
const sizeIn = (text, options?) => firstBreaker(text, options).spec.config.slidingWindowSize;
const specsIn = (text) => importConfig(text).breakers.map(({ spec, guards }) => ({ spec, guards }));

describe('a whole application.yml', () => {
  const { breakers, profiles } = importConfig(SAMPLES.yaml);

  it('lists its breakers and profiles', () => {
    expect(breakers.map(({ spec }) => spec.name)).toEqual(['flights', 'hotels']);
    expect(profiles).toEqual(['prod']);
  });

  it('says where each value came from', () => {
    expect(breakers[0].origins).toMatchObject({
      permittedNumberOfCallsInHalfOpenState: { block: 'instances.flights', isOwn: true, line: 39 },
      failureRateThreshold: { block: 'configs.partner', isOwn: false, line: 32 },
      slidingWindowSize: { block: 'configs.default', isOwn: false, line: 27 },
      'timeout.durationMs': { block: 'instances.flights', line: 46 },
    });
    expect(breakers[0].origins.slowCallRateThreshold).toBeUndefined();
  });

  it('warns of exactly what it does not use', () => {
    expect(warningsOf(SAMPLES.yaml)).toEqual([
      expect.stringMatching(/^Line 26: .*register-health-indicator is not simulated/),
      expect.stringMatching(/^Line 42: .*failure-threshold .*Did you mean failureRateThreshold\?/),
      expect.stringMatching(/^Line 56: .*"prod" is skipped/),
    ]);
  });

  it('keeps no other key or value', () => {
    expect(JSON.stringify(importConfig(SAMPLES.yaml))).not.toMatch(/hunter2|db\.internal/);
  });

  it('reads several libraries from one file', () => {
    const { breakers: found } = importConfig(SAMPLES.hystrix + SAMPLES.properties);
    expect(found.map(({ spec }) => spec.library)).toEqual(['resilience4j', 'hystrix', 'hystrix']);
  });
});

describe.each(Object.entries(SAMPLES))('the %s sample, as people paste it', (_, text) => {
  it.each([
    ['CRLF and a byte-order mark', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['indented as a whole', text.replace(/^/gm, '    ')],
    ['indented by a tab as a whole', text.replace(/^/gm, '\t')],
    ['in a Markdown fence', `\`\`\`text\n${text}\`\`\``],
    ['with the no-break spaces of a web page', text.replaceAll(' ', '\u00A0')],
    ['with trailing spaces', text.replace(/(?<![\\|])$/gm, '  ')],
    ['under a # heading', `# 配置\n\n${text}`],
  ])('%s', (_, variant) => {
    expect(specsIn(variant)).toEqual(specsIn(text));
  });
});

describe('formats', () => {
  it('reads the forms of .properties', () => {
    expect(firstBreaker(SAMPLES.properties).spec.config).toMatchObject({
      slidingWindowSize: 12,
      waitDurationInOpenStateMs: 500,
      recordExceptions: ['java.io.IOException', 'java.util.concurrent.TimeoutException'],
      ignoreExceptions: ['java.lang.IllegalArgumentException', 'java.lang.IllegalStateException'],
    });
    expect(sizeIn(instanceKeys('slidingWindowSize 7'))).toBe(7);
    expect(sizeIn(instanceKeys('slidingWindowSize:7'))).toBe(7);
  });

  it('lets the name settle a file that could be either format', () => {
    const text = instanceKeys('slidingWindowSize: 7', 'slidingWindowSize: 8');
    expect(sizeIn(text, { fileName: 'a.properties' })).toBe(8);
    expect(errorOf(text)).toMatch(/^Line 2: Duplicate key .*first set on line 1/);
  });

  it('reads Spring settings written as JSON', () => {
    expect(sizeIn('{"resilience4j.circuitbreaker.instances.a": {"slidingWindowSize": 7}}')).toBe(7);
  });

  it.each([
    ['a list that goes on at the margin', 'app:\n  hosts: [\n  a, # it\'s "a]\n"b]"\n]'],
    ['quoted text that goes on at the margin', 'app:\n  - sql: "select \\"a\\"\nfrom b"'],
    ['a comment right after a quote', 'app:\n  name: "shop"#注释'],
    ['a template in a key that is not read', 'server:\n  port: {{ .Values.port }}'],
    ['Java in a value', 'note: |\n  see CircuitBreakerConfig.custom()'],
  ])('reads YAML with %s, and keeps its line numbers', (_, lines) => {
    const { spec, origins } = firstBreaker(`${lines}\n${BLOCK}  slidingWindowSize: 7`);
    expect(spec.config.slidingWindowSize).toBe(7);
    expect(origins.slidingWindowSize.line).toBe(lines.split('\n').length + 2);
  });

  it('reads an exception list whose items are not indented', () => {
    const text = `${BLOCK}  recordExceptions: [\n  a.B,\n  a.C\n  ]`;
    expect(firstBreaker(text).spec.config.recordExceptions).toEqual(['a.B', 'a.C']);
  });

  it.each(['// application.properties', 'note=see \\\n  host: a\nempty:'])(
    'knows .properties that start with %j',
    (lines) => {
      expect(sizeIn(`${lines}\n${instanceKeys('slidingWindowSize=7')}`)).toBe(7);
    },
  );

  it('merges anchors under the keys of the block, and earlier anchors over later', () => {
    const text = `x: &x {slidingWindowSize: 1, minimumNumberOfCalls: 2}
y: &y {minimumNumberOfCalls: 3, failureRateThreshold: 4}
${BLOCK}  slidingWindowSize: 1_000\n  <<: [*x, *y]`;
    expect(firstBreaker(text).spec.config).toMatchObject({
      slidingWindowSize: 1000,
      minimumNumberOfCalls: 2,
      failureRateThreshold: 4,
    });
  });

  it.each([
    [`${BLOCK}  slidingWindowSize: 5\n\tfailureRateThreshold: 5`, /^Line 3: .*tab/],
    [`${BLOCK}  failureRateThreshold: 5\n  slidingWindowSize：5`, /^Line 3: .*full-width/],
    [`${BLOCK}  slidingWindowSize：5\n  failureRateThreshold: 5`, /^Line 2: .*full-width/],
    [`${BLOCK}  slidingWindowSize：5`, /slidingWindowSize：5.*full-width/],
    [`${BLOCK}  slidingWindowSize:5`, /slidingWindowSize:5.*Check the colon/],
    [`${BLOCK}    slidingWindowSize: 5\n  failureRateThreshold: 5`, /^Line 3: .*indentation/],
    [`${BLOCK}  slidingWindowSize: {{ .Values.size }}`, /^Line 2: .*needs \{\{ .Values.size \}\}/],
    [`${BLOCK}  slidingWindowSize: 5#窗口`, /In YAML, it needs an ASCII space/],
    ['spring.config.activate.on-profile: !prod', /^Line 1: .*must be in quotes/],
    ['exposure:\n  include: *', /^Line 2: .*must be in quotes/],
    [instanceKeys('baseConfig=default # shared'), /a comment needs a line of its own/],
    [`${BLOCK}  <<: *gone`, /^Line 2: .*no anchor &gone/],
    [`${BLOCK}  baseConfig: "open`, /not closed/],
    [`${BLOCK}  recordExceptions: [a.B]]`, /^Line 2: .*out of place/],
    [`${BLOCK}  recordExceptions: - a.B`, /^Line 2: .*out of place/],
    [`${BLOCK}  slidingWindowSize: 5\n}\n}`, /^Line 3: .*out of place/],
    ['  resilience4j:\n    retry: {}\n server: 1', /^Line 3: .*indentation/],
    [instanceKeys('slidingWindowSize=5 # calls'), /a comment needs a line of its own/],
    [instanceKeys('failureRateThreshold=5', 'slidingWindowSize＝5'), /^Line 2: .*full-width/],
    ['[{"resource": "a"\n "timeWindow": 1}]', /^Line 2: Not valid JSON: a comma/],
    ['[{"resource"： "a"}]', /full-width/],
    ['a=1\npath=C:\\users', /^Line 2: .*four hex digits/],
    [instanceKeys('slidingWindowSize="5"'), /quotes are part of the value/],
    ['r\0e\0s\0', /not UTF-8/],
    [' \n', /empty/],
    ['server.port=80', /No circuit breaker/],
    ['resilence4j.circuitbreaker.instances.a.b=1', /Did you mean resilience4j\?/],
    [`spring:\n  ${BLOCK}    slidingWindowSize: 5`, /Line 3: .*only keys that start with/],
  ])('names the cause in %j', (text, message) => {
    expect(errorOf(text)).toMatch(message);
  });
});

describe('profiles', () => {
  const profiled = (condition, head = '') =>
    `${head}\n${BLOCK}  slidingWindowSize: 1\n---\n${condition}\n${BLOCK}  slidingWindowSize: 2`;
  const on = (expression) => `spring.config.activate.on-profile: ${expression}`;

  it.each([
    ['prod', ['prod'], 2],
    ['prod', [], 1],
    ['default', [], 2],
    ['default', ['prod'], 1],
    ['"!dev"', [], 2],
    ['dev, test', ['test'], 2],
    ['[dev, test]', ['test'], 2],
    ['prod & (eu | us)', ['prod', 'us'], 2],
    ['prod & (eu | us)', ['us'], 1],
  ])('%s with %j active', (expression, profiles, size) => {
    expect(sizeIn(profiled(on(expression)), { profiles })).toBe(size);
  });

  it.each([
    'spring.profiles.active: prod',
    'spring.profiles.active: [eu, prod]',
    'spring.profiles.active: ${STAGE:prod}',
    'spring.profiles.include: prod',
    'spring.profiles.default: prod',
    'spring.profiles: {active: live, group: {live: "eu,prod"}}',
  ])('is switched on by %s', (head) => {
    expect(sizeIn(profiled(on('prod'), head))).toBe(2);
  });

  it('lets the user replace the active profile', () => {
    expect(sizeIn(profiled(on('prod'), 'spring.profiles.active: prod'), { profiles: [] })).toBe(1);
  });

  it.each([
    'spring.profiles.include: prod',
    'spring.profiles.default: prod',
    'spring.profiles.group.default: prod',
  ])('leaves out an unticked profile in spite of %s, and says so', (head) => {
    const text = profiled(on('prod'), head);
    expect(sizeIn(text, { profiles: [] })).toBe(2);
    expect(sizeIn(text, { onlyProfiles: [] })).toBe(1);
    expect(sizeIn(text, { onlyProfiles: ['prod'] })).toBe(2);
    expect(importConfig(text, { onlyProfiles: [] }).warnings).toContainEqual(
      expect.objectContaining({ code: 'profileHeldBack', name: 'prod' }),
    );
  });

  it('reads the older key, and #--- in .properties', () => {
    expect(sizeIn(profiled('spring.profiles: prod'))).toBe(1);
    expect(sizeIn(SAMPLES.properties, { profiles: ['peak'] })).toBe(120);
  });

  it('offers the profile that holds the only breaker', () => {
    const result = importConfig(`${on('prod')}\n${BLOCK}  slidingWindowSize: 2`);
    expect(result).toMatchObject({ breakers: [], profiles: ['prod'] });
  });

  it('warns of a condition with no value, which lets its document apply', () => {
    expect(sizeIn(profiled(on('')))).toBe(2);
    expect(warningsOf(profiled(on('')))).toEqual([
      expect.stringMatching(/on-profile has no value/),
    ]);
  });

  it('refuses & and | without brackets', () => {
    expect(errorOf(profiled(on('a & b | c')))).toMatch(/not a valid profile expression/);
  });

  it('replaces a whole list from a later document', () => {
    const text = `${BLOCK}  recordExceptions: [a.A, a.B]\n---\n${BLOCK}  recordExceptions: [a.C]`;
    expect(firstBreaker(text).spec.config.recordExceptions).toEqual(['a.C']);
  });
});

describe('placeholders', () => {
  const sized = (value, others = '') => `${others}\n${instanceKeys(`slidingWindowSize=${value}`)}`;

  it.each([
    ['${n}', 'n=7'],
    ['${n:9}', 'n=7'],
    ['${A:${B:7}}', ''],
    ['${size.${zone}}', 'zone=eu\nsize.eu=${n}\nn=7'],
    ['${my.window-size}', 'my.windowSize=7'],
  ])('resolves %s', (value, others) => {
    expect(sizeIn(sized(value, others))).toBe(7);
  });

  it('refuses an unresolved one only in a key that is read', () => {
    expect(errorOf(sized('${SIZE}'))).toMatch(/slidingWindowSize needs \$\{SIZE\}/);
    expect(errorOf(sized('@size@'))).toMatch(/slidingWindowSize needs @size@/);
    expect(sizeIn(sized(7, instanceKeys('registerHealthIndicator=${HEALTH}')))).toBe(7);
  });

  it('refuses circles and runaway growth', () => {
    const doubling = Array.from({ length: 40 }, (_, n) => `k${n}=\${k${n + 1}}\${k${n + 1}}`);
    expect(errorOf(sized('${a}', 'a=${b}\nb=${a}'))).toMatch(/circular or expand too far/);
    expect(errorOf(sized('${k0}', `${doubling.join('\n')}\nk40=`))).toMatch(/expand too far/);
  });
});

describe('limits', () => {
  const levels = (line) => Array.from({ length: 40 }, (_, n) => line(n)).join('\n');

  it.each([
    ['bytes', '熔'.repeat(350_000), /over 1 MB/],
    [
      'aliases',
      `k0: &k0 []\n${levels((n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`)}`,
      /aliases/,
    ],
    [
      'merges',
      `k0: &k0 {}\n${levels((n) => `k${n + 1}: &k${n + 1} {<<: [*k${n}, *k${n}]}`)}`,
      /aliases/,
    ],
    ['a recursive alias', 'a: &a\n  b: *a', /aliases/],
    ['nested YAML', `a: ${'['.repeat(20_000)}`, /too deeply/],
    ['nested JSON', '['.repeat(50_000), /too deeply/],
    ['rules', `[${'{},'.repeat(1001)}]`, /more than 1000/],
  ])('refuses too much: %s', (_, text, message) => {
    expect(errorOf(text)).toMatch(message);
  });

  it('says when the warnings are cut short', () => {
    const warnings = warningsOf(instanceKeys(...Array.from({ length: 600 }, (_, n) => `k${n}=1`)));
    expect(warnings).toHaveLength(501);
    expect(warnings.at(-1)).toMatch(/more warnings/);
  });
});

describe('the summary', () => {
  const fieldsIn = (text) =>
    realFieldsOf(importConfig(text).breakers[0].spec).map(([field]) => field);

  it('has only the backoff fields that apply', () => {
    const backoffIn = (...keys) =>
      fieldsIn(instanceKeys('waitDurationInOpenState=1s', ...keys)).filter((field) =>
        field.startsWith('exponential'),
      );
    expect(backoffIn()).toEqual([]);
    expect(backoffIn('enableExponentialBackoff=true')).toEqual(['exponentialBackoffMultiplier']);
  });

  it('has no teaching field', () => {
    expect(fieldsIn(SAMPLES.sentinel).join()).toBe(
      'grade,count,slowRatioThreshold,timeWindow,minRequestAmount,statIntervalMs',
    );
  });
});

it.each([
  'cb := gobreaker.NewCircuitBreaker[int](gobreaker.Settings{\n\tName: "stock",\n})',
  'package main\r\n\r\nvar b = breaker.NewBreaker()\r\n',
])('says that Go is not read: %j', (text) => {
  expect(() => importConfig(text)).toThrow(/goCode/);
});

it('says so where the Java parser has not arrived', async () => {
  // Test files share their modules, and another may have loaded the parser.
  const { readSource } = await import('./import?withoutParser');
  expect(() => readSource('var config = CircuitBreakerConfig.custom().build();')).toThrow(
    /readerNotLoaded/,
  );
});
