import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { createSiteServer } from './site-server';

const PAGE = '<title>The app</title>';
const folder = mkdtempSync(join(tmpdir(), 'breaker-lab-'));
const site = join(folder, 'site');
const server = createSiteServer(site);

/** Unlike `fetch`, this sends the path as it is written. */
async function open(path, headers = {}) {
  const { port } = server.address();
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return response;
}

async function ask(path, headers = {}) {
  const response = await open(path, headers);
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

beforeAll(async () => {
  mkdirSync(join(site, 'assets'), { recursive: true });
  writeFileSync(join(site, 'index.html'), PAGE);
  writeFileSync(join(site, 'assets', 'app.js'), 'one');
  writeFileSync(join(folder, 'site-notes.txt'), 'private');
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterEach(async () => expect((await ask('/?from=chat')).body).toBe(PAGE));

afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

it.each(['10-5', '-5', '0-0', '999-', '0-1,5-6', '-', 'x-y', '1e30-'])(
  'answers the range %s with the whole file',
  async (range) => {
    expect(await ask('/', { range: `bytes=${range}` })).toMatchObject({ status: 200, body: PAGE });
  },
);

it.each([
  '/%',
  '/%00',
  '/%ff%fe',
  '/assets',
  '/assets/',
  '/index.html/x',
  '/../site-notes.txt',
  '/%2e%2e%2fsite-notes.txt',
  `/${'x'.repeat(5000)}`,
  '*',
])('has nothing at the odd path %#', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: '' });
});

it('compresses text only for a reader that accepts it', async () => {
  const packed = await open('/', { 'accept-encoding': 'gzip, br' });
  expect(packed.headers['content-encoding']).toBe('gzip');
  expect(await text(packed.pipe(createGunzip()))).toBe(PAGE);
  expect((await ask('/', { 'accept-encoding': 'gzip;q=0' })).body).toBe(PAGE);
});

it('sends a file again only once it has changed', async () => {
  const { headers } = await ask('/assets/app.js');
  expect(headers['content-type']).toBe('text/javascript');
  const known = { 'if-none-match': headers.etag };
  expect((await ask('/assets/app.js', known)).status).toBe(304);
  writeFileSync(join(site, 'assets', 'app.js'), 'two');
  expect((await ask('/assets/app.js', known)).body).toBe('two');
});

it('outlives a file that goes just as it is asked for', async () => {
  const file = join(site, 'going.js');
  writeFileSync(file, 'gone');
  server.once('request', () => rmSync(file));
  expect([200, 404]).toContain((await ask('/going.js')).status);
  expect((await ask('/going.js')).status).toBe(404);
});

it('outlives a download that is broken off', async () => {
  writeFileSync(join(site, 'large.bin'), Buffer.alloc(20_000_000));
  const hungUp = once(server, 'request').then(([, response]) => once(response, 'close'));
  const response = await open('/large.bin');
  response.destroy();
  await hungUp;
  expect(response.complete).toBe(false);
});
