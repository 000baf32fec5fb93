import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { changed, SOLUTION } from '../../course/exercise/fixtures/in-process';
import { SOLUTIONS } from '../../course/exercise/solutions';
import { LAST_STAGE } from '../../course/exercise/stages';
import { STARTERS } from '../../course/exercise/starters';
import { runStage, type Report } from './run-stage';

const wasm = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
const quickJs = await WebAssembly.compile(readFileSync(wasm));

/** A breaker with `statement` on line 4. */
function allowing(statement: string) {
  return `class Breaker {\nstate = 'CLOSED';\nallow(now) {\n${statement}\nreturn true; }\nrecord() {} }`;
}

async function reportOf(source: string, stage = 1) {
  const outcome = await runStage(quickJs, source, stage);
  expect(outcome).not.toHaveProperty('problem');
  return (outcome as { report: Report }).report;
}

test('the whole solution file passes, and guards the shop', async () => {
  const { cases, shop } = await reportOf(SOLUTIONS.typescript, LAST_STAGE);
  expect(cases.filter(({ agrees }) => !agrees)).toEqual([]);
  expect(shop?.yours.states[1].state).toBe('OPEN');
});

test('the starter runs, and differs', async () => {
  expect((await reportOf(STARTERS.typescript)).shown.differs).toBe(true);
});

test.each(['export class', 'export default class', 'const Breaker = class'])(
  'takes "%s"',
  async (start) => {
    const { shown } = await reportOf(changed('class Breaker', `${start} Breaker`, SOLUTION));
    expect(shown.differs).toBe(false);
  },
);

test('keeps what is logged with the call that logged it, and offers nothing of the host', async () => {
  const names = 'fetch self window localStorage postMessage importScripts process setTimeout';
  const source = allowing(
    `console.log({ now }, '${names}'.split(' ').filter((n) => n in globalThis));`,
  );
  const { shown } = await reportOf(source);
  expect(shown.answers[1].printed).toEqual([`{"now":${shown.trial.calls[0].at}} []`]);
});

test.each([
  ['let = ;', { kind: 'syntax', line: 4 }],
  ['let a; let a;', { kind: 'syntax', line: 4 }],
  ['this.ring.push(1);', { kind: 'thrown', line: 4, during: 'allow(200)' }],
  ['throw "no";', { kind: 'thrown', detail: '"no"' }],
  ['require("fs");', { kind: 'thrown', detail: 'Error: "fs" cannot be imported here', line: 4 }],
  ['return;', { kind: 'badAnswer', detail: 'undefined' }],
  ['this.state = "open";', { kind: 'badState', detail: '"open"' }],
  ['this.record = 1;', { kind: 'noMethod', detail: 'record' }],
  ['for (;;) try { for (;;); } catch {}', { kind: 'endless' }],
  ['this.allow(now);', { kind: 'recursion' }],
  ['for (const all = []; ; ) all.push(new Uint8Array(1e6));', { kind: 'memory' }],
  ['for (;;) console.log("again");', { kind: 'logging' }],
])('names what is wrong with: %s', async (statement, problem) => {
  expect(await runStage(quickJs, allowing(statement), 1)).toMatchObject({ problem });
});

test('asks for a class named Breaker', async () => {
  expect(await runStage(quickJs, '', 1)).toMatchObject({ problem: { kind: 'noClass' } });
});

test('names state that outlives a breaker, and shows no run that would pass', async () => {
  const source = `let failures = 0;
    class Breaker {
      state = 'CLOSED';
      constructor(config) { this.size = config.size; }
      allow() { return this.state === 'CLOSED'; }
      record(ok) {
        failures = ok ? 0 : failures + 1;
        if (failures >= this.size) this.state = 'OPEN';
      }
    }`;
  expect(await runStage(quickJs, source, 1)).toEqual({ problem: { kind: 'sharedState' } });
});

test.each([
  ['new Map([[1, "a"]]), new Set([1, 2])', 'Map{1=>"a"} Set{1,2}'],
  ['{ a: 0 / 0, b: undefined, c: [Infinity] }', '{"a":NaN,"b":undefined,"c":[Infinity]}'],
  ['new Uint8Array(2), "text", 2n', '[0,0] text 2'],
  ['((ring) => (ring.next = ring))({})', '{"next":{"next":{"next":…}}}'],
])('logs %s truly', async (values, printed) => {
  const { shown } = await reportOf(allowing(`console.log(${values});`));
  expect(shown.answers[1].printed).toEqual([printed]);
});
