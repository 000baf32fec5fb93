import { chmodSync } from 'node:fs';
import { transform } from 'sucrase';
import { describe, expect, test } from 'vitest';
import { CODE_LANGUAGE_IDS } from '../course/exercise/code-languages';
import { changed } from '../course/exercise/fixtures/in-process';
import { SOLUTIONS } from '../course/exercise/solutions';
import { command, fileWith } from './fixtures/command';
import { Program } from './judge/program';

const node = process.execPath;

function programOf(typescript: string) {
  return [node, fileWith(transform(typescript, { transforms: ['typescript'] }).code, 'main.mjs')];
}

test.each(CODE_LANGUAGE_IDS)('prints the %s solution as it is, and a starter', async (id) => {
  expect((await command('judge', '--solution', id)).stdout).toBe(SOLUTIONS[id]);
  const { stdout } = await command('judge', '--starter', id);
  expect(stdout).toMatch(/TODO.*Talking to the judge.*Stage 7: Guard the shop/s);
  expect(stdout).not.toMatch(/afresh/i);
});

test('passes the TypeScript solution, and leaves its arguments to it', async () => {
  const result = await command('judge', '--', ...programOf(SOLUTIONS.typescript), '--help');
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(result.stdout).toMatch(/^Stage 7 of 7, "Guard the shop": (\d+) of \1 runs agree\.\n$/);
});

test('fails the starter at the first stage', async () => {
  const starter = (await command('judge', '--starter', 'typescript')).stdout;
  const { status, stdout } = await command('judge', '--stage', '1', '--', ...programOf(starter));
  expect(status).toBe(1);
  expect(stdout).toMatch(/record fail \d+ +CLOSED +<- expected OPEN/);
});

test('links to a run in which the engine does what was expected', async () => {
  const program = programOf(changed('<= waitMs', '< waitMs', SOLUTIONS.typescript));
  const { status, stdout } = await command('judge', '--stage', '2', '--', ...program);
  expect(status).toBe(1);
  expect(stdout).toContain('yes HALF_OPEN  <- expected no OPEN');
  const run = await command('run', stdout.match(/http:\S+/)?.[0] ?? '', '--json');
  expect(JSON.parse(run.stdout).dependencies[0]).toMatchObject({ failed: 1, rejected: 1 });
});

test('says which stage to take next', async () => {
  const program = programOf(changed('<= waitMs', '< waitMs', SOLUTIONS.typescript));
  const { stderr } = await command('judge', '--', ...program);
  expect(stderr).toContain(
    'It passes stage 1. To take one stage at a time, run it with --stage 2.',
  );
  expect((await command('judge', '--stage', '2', '--', ...program)).stderr).not.toContain(
    '--stage',
  );
});

test('names state that outlives a breaker', async () => {
  const source = `const ring = [];\n${changed('boolean[] = []', 'boolean[] = ring', SOLUTIONS.typescript)}`;
  const { status, stdout, stderr } = await command('judge', '--', ...programOf(source));
  expect(status).toBe(1);
  expect(stderr).toContain('passed when tried alone');
  expect(stdout).not.toContain('shortest run');
});

describe('says what is wrong with', () => {
  test.each([
    ['a crash', 'throw new Error("boom")', /Error: boom.*exited with status 1 before it answered/s],
    [
      'a long trace, whose cause comes first',
      'console.error("Overflow\\n" + "  at record\\n".repeat(2000) + "5 errors")',
      /\| Overflow\n.*\| …\n.*\| 5 errors/s,
    ],
    ['an early end', '', /exited with status 0 before it answered "new 3 3 100 60000 1"/],
    ['other output', 'console.log("hello")', /printed "hello" in answer to "new .*standard error/],
    ['a line with no end', 'setInterval(() => process.stdout.write("x".repeat(999)))', /"x{80}…"/],
  ])('%s', async (_, script, message) => {
    const { status, stderr } = await command('judge', '--', node, '-e', script);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
  });

  test('a program that hangs', async () => {
    const program = new Program([node, '-e', 'for (;;);'], { firstMs: 50, laterMs: 50 });
    await expect(program.ask('allow 1')).rejects.toThrow('did not answer "allow 1" within 0.05 s');
    await program.stop();
  });

  test('a script whose first line names a missing interpreter', async () => {
    const script = fileWith('#!/no/such/python\n', 'breaker.py');
    chmodSync(script, 0o755);
    const { status, stderr } = await command('judge', '--', script);
    expect(status).toBe(1);
    expect(stderr).toContain('its first line names no program that exists');
  });

  test.each([
    [['--', './no-such-breaker'], 'Could not start "./no-such-breaker": there is no such program.'],
    [['--', 'package.json'], 'write it as ./package.json, or put its interpreter first'],
    [['--', 'python3 breaker.py'], 'leave out the quotes'],
    [['--', '/no such/python3'], 'there is no such program'],
    [['--', 'docs'], 'Could not start "docs": there is no such program.'],
    [[], 'Usage: breaker-lab judge'],
    [['--starter', 'go', '--solution', 'go'], 'Usage: breaker-lab judge'],
    [['--starter', 'rust'], 'LANG is one of java, go, python, typescript, not "rust".'],
    [['--stage', '8', '--', node], '--stage takes a whole number from 1 to 7'],
  ])('the arguments %j', async (args, message) => {
    const { status, stderr } = await command('judge', ...args);
    expect(status).toBe(1);
    expect(stderr).toContain(message);
  });
});
