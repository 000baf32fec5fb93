/** The built site on hosts that a test controls. E2E_SITE names a build other than dist/site. */
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join, sep } from 'node:path';
import type { BrowserContext } from '@playwright/test';

export type Release = ReadonlyMap<string, Buffer>;

const SUB_PATH = '/tools/breaker-lab/';
const PAUSE_MS = 500;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

export function builtRelease(): Release {
  const folder = process.env.E2E_SITE ?? 'dist/site';
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(
    files.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
  );
}

/** The same app as another release: every hashed name is new, and the page carries the tag. */
export function nextRelease(release: Release, tag: string): Release {
  const hashed = [...release.keys()].filter((path) => path.startsWith('assets/'));
  const anyName = new RegExp(hashed.map((path) => basename(path)).join('|'), 'g');
  const rename = (text: string) => text.replace(anyName, `${tag}-$&`);
  const rewrite = (text: string) =>
    rename(text)
      .replace('<html', `<html data-release="${tag}"`)
      .replace(/("revision": ?")/g, `$1${tag}`);
  return new Map(
    [...release].map(([path, body]) => [
      rename(path),
      /\.(png|wasm)$/.test(path) ? body : Buffer.from(rewrite(body.toString())),
    ]),
  );
}

function answer(release: Release, url: string) {
  const { pathname } = new URL(url, 'http://localhost');
  const path = pathname.slice(SUB_PATH.length) || 'index.html';
  const body = pathname.startsWith(SUB_PATH) ? release.get(path) : undefined;
  if (!body) return { status: 404, headers: {}, body: Buffer.from('Not found') };
  return { status: 200, headers: { 'content-type': TYPES[extname(path)] }, body };
}

/** A real server on localhost, where service workers are allowed. It serves from a sub-path. */
export async function startHost(release: Release) {
  const server = createServer((request, response) => {
    if (host.connection === 'down') return request.socket.destroy();
    if (host.connection === 'stalled') return;
    const { status, headers, body } = answer(host.release, request.url as string);
    response.writeHead(status, { ...headers, 'cache-control': 'no-store' });
    const pause = host.pausesBefore ? body.indexOf(host.pausesBefore) : -1;
    if (pause < 0) return response.end(body);
    response.write(body.subarray(0, pause));
    setTimeout(() => response.end(body.subarray(pause)), PAUSE_MS);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    release,
    connection: 'up' as 'up' | 'down' | 'stalled',
    /** A file that holds this text arrives in two parts, as on a slow link. */
    pausesBefore: '',
    close: () => server.close().closeAllConnections(),
  };
  return host;
}

/** Browsers trust localhost, so plain HTTP needs another name. Nothing goes over the network. */
export async function hostOnPlainHttp(context: BrowserContext, release: Release) {
  const host = { url: `http://lab.test${SUB_PATH}`, release };
  await context.route('http://lab.test/**', (route) =>
    route.fulfill(answer(host.release, route.request().url())),
  );
  return host;
}
