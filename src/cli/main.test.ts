/** The bundled command, as a process of its own, away from the project's packages. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';

const folder = mkdtempSync(join(tmpdir(), 'breaker-lab-'));
const bin = join(folder, 'cli', 'breaker-lab.js');
const LONG_TRACE = ['run', '--preset', 'high-traffic', '--until', '10', '--trace'];

const run = (args, input = '') =>
  spawnSync(process.execPath, [bin, ...args], { input, encoding: 'utf8', maxBuffer: Infinity });

function start(args) {
  const child = spawn(process.execPath, [bin, ...args]);
  onTestFinished(() => child.kill());
  return child;
}

beforeAll(async () => {
  const outDir = join(folder, 'cli');
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'error', build: { outDir } });
  mkdirSync(join(folder, 'site'));
  writeFileSync(join(folder, 'site', 'index.html'), '<title>The app</title>');
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
}, 120_000);

afterAll(() => rmSync(folder, { recursive: true }));

it('prints its version and its usage', () => {
  expect(run(['--version']).stdout).toBe(`${version}\n`);
  expect(run(['run', '--help']).stdout).toContain('breaker-lab replay FILE');
});

it.each([
  [['dance'], 'There is no command "dance"'],
  [['--port', '70000'], '--port takes a whole number from 0 to 65535'],
  [['replay'], 'Usage: breaker-lab replay FILE'],
])('fails with status 1 and a message for %j', (args, message) => {
  const stderr = expect.stringContaining(message);
  expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr });
});

it('sends megabytes whole through a pipe, even when it then fails', () => {
  const trace = run(LONG_TRACE).stdout;
  expect(trace.length).toBeGreaterThan(2_000_000);
  const { status, stdout } = run(['replay', '-'], trace.replace('CLOSED', 'OPEN'));
  expect(status).toBe(1);
  expect(stdout === trace).toBe(true);
});

it('records and replays a trace that is larger than its heap @full', () => {
  const inSmallHeap = (args, input = '') =>
    spawnSync(process.execPath, ['--max-old-space-size=48', bin, ...args], {
      input,
      maxBuffer: Infinity,
    });
  const trace = inSmallHeap([
    'run',
    '--preset',
    'high-traffic',
    '--until',
    '200',
    '--trace',
  ]).stdout;
  expect(trace.length).toBeGreaterThan(48 * 2 ** 20);
  const { status, stdout } = inSmallHeap(['replay', '-'], trace);
  expect(status).toBe(0);
  expect(stdout.equals(trace)).toBe(true);
});

it('ends quietly when its reader stops early', async () => {
  const child = start(LONG_TRACE);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: [] });
});

it('serves the site and nothing beside it, and names a port that is taken', async () => {
  const [greeting] = await once(start(['--port', '0']).stdout, 'data');
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(greeting);
  for (const path of ['missing.js', '..%2fpackage.json', '%', '%00']) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
  expect(await (await fetch(url)).text()).toBe('<title>The app</title>');
  expect(run(['--port', port]).stderr).toContain(`Port ${port} is in use`);
});
