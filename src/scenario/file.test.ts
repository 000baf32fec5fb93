import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ancestry } from '../breaker/exceptions';
import { scenarioOf, send } from './draft';
import { MAX_FILE_LENGTH, scenarioFromJson, scenarioToJson } from './file';
import { FileError } from './file-problems';
import { anyScenario } from './fixtures/arbitraries';
import { LIMITS } from './limits';
import { decodeLink, encodeLink } from './link';
import { ScenarioError } from './problems';

const SEEDED = { seed: 11, numRuns: 150 };
const scenario = scenarioOf({ title: '熔断', actions: [send(5, 'failure')] });
const json = scenarioToJson(scenario);

function outcomeOf(text) {
  try {
    scenarioFromJson(text);
    return { code: 'accepted' };
  } catch (error) {
    if (error instanceof FileError || error instanceof ScenarioError) return error.problem;
    throw error;
  }
}

it('carries any scenario', () => {
  const property = fc.property(anyScenario, (original) => {
    expect(scenarioFromJson(scenarioToJson(original))).toEqual(original);
  });
  fc.assert(property, SEEDED);
});

it.each([
  ['a byte-order mark', `\ufeff${json}`],
  ['CRLF', json.replaceAll('\n', '\r\n')],
  ['comments', `// Mine\n${json}/* end */`],
  ['a trailing comma', json.replace('"lanes": []', '"lanes": [],')],
])('reads a file with %s', (_, text) => {
  expect(scenarioFromJson(text)).toEqual(scenario);
});

it.each([
  [' \n', { code: 'empty' }],
  [
    '{\r\n  "seed": 1\r\n  "actions": []\r\n}',
    { code: 'syntax', line: 3, column: 3, cause: 'comma' },
  ],
  ['{"actions": [', { code: 'syntax', line: 1, column: 14, cause: 'unclosed' }],
  ['// nothing', { code: 'syntax', line: 1, column: 11, cause: 'value' }],
  ['{"actions": [],\n"seed": 1,\n"seed": 2}', { code: 'repeatedField', line: 3, field: 'seed' }],
  ['{}', { code: 'notScenario' }],
  ['null', { code: 'notScenario' }],
  ['resilience4j:\n  circuitbreaker: {}', { code: 'notScenario' }],
  ['[1, 2]', { code: 'notScenario' }],
  ['{"name": "app", "version": "1.0.0", "dependencies": {}}', { code: 'notScenario' }],
  ['{"version": 3, "actions": []}', { code: 'newer', version: 3 }],
  ['{"actions": [], "sead": 2}', { code: 'unknownField', path: 'sead' }],
])('refuses %j', (text, problem) => {
  expect(outcomeOf(text)).toEqual(problem);
});

it.each([
  ['{"seed" 1}', 'colon'],
  ['{"seed"：1}', 'fullWidth'],
  ['{seed: 1}', 'quotes'],
  ['{"title": "全角，', 'unclosed'],
  ['{"seed": }', 'value'],
  ['{"seed": 1.}', 'number'],
  ['{"title": "C:\\users"}', 'jsonEscape'],
  ['{"title": "a\tb"}', 'control'],
  ['{"seed": 1}}', 'afterEnd'],
])('names what is wrong with %s', (text, cause) => {
  expect(outcomeOf(`\n${text}`)).toMatchObject({ code: 'syntax', line: 2, cause });
});

it('takes a file that was copied with its Markdown fence', () => {
  expect(scenarioFromJson(`\`\`\`json\n${json}\`\`\`\n`)).toEqual(scenarioFromJson(json));
});

it('refuses endless nesting, and a character past the size limit', () => {
  expect(outcomeOf('['.repeat(100_000))).toEqual({ code: 'notScenario' });
  expect(outcomeOf(json.padEnd(MAX_FILE_LENGTH))).toEqual({ code: 'accepted' });
  expect(outcomeOf(json.padEnd(MAX_FILE_LENGTH + 1)).code).toBe('tooLarge');
});

it('has room for the most actions', () => {
  const fault = { exception: 'x'.repeat(LIMITS.classNameLength) };
  const full = scenarioOf({ actions: Array(LIMITS.actions).fill(send(1, 'failure', { fault })) });
  expect(scenarioFromJson(scenarioToJson(full))).toEqual(full);
});

it('ends in a result or a named problem after any edit', () => {
  const insertion = fc.oneof(fc.string(), fc.json({ maxDepth: 1 }));
  const property = fc.property(anyScenario, fc.nat(), insertion, (original, place, inserted) => {
    const text = scenarioToJson(original);
    const at = place % text.length;
    const [before, after] = [text.slice(0, at), text.slice(at)];
    expect(outcomeOf(before + inserted + after.slice(1)).code).toBeTypeOf('string');
    const newValue = after.replace(/: [^{[\n,]+/, () => `: ${inserted}`);
    expect(outcomeOf(before + newValue).code).toBeTypeOf('string');
  });
  fc.assert(property, SEEDED);
});

it.each(['constructor', '__proto__', 'prototype', 'toString'])(
  'keeps the parent of a class named %s, in a file and a link',
  (name) => {
    const read = scenarioFromJson(
      `{"actions": [], "exceptionParents": {"${name}": "java.io.IOException"}}`,
    );
    const { exceptionParents } = decodeLink(
      encodeLink(scenarioFromJson(scenarioToJson(read)), 0),
    ).scenario;
    expect(ancestry(name, exceptionParents).slice(0, 2)).toEqual([name, 'java.io.IOException']);
  },
);

it('opens a file with control characters in its text, and leaves them out', () => {
  const read = scenarioFromJson('{"title": "a\\u202eb", "dependencies": [{"name": "c\\u0001"}]}');
  expect([read.title, read.dependencies[0].name]).toEqual(['ab', 'c\ufffd']);
});
