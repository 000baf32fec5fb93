import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { constants, gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';

const IS_TEXT = /^text\//;
const ACCEPTS_GZIP = /\bgzip\s*(,|$)/;

function fileAt(folder: string, url: string): string {
  const path = decodeURIComponent(url.split(/[?#]/)[0]);
  const file = join(folder, path, path.endsWith('/') ? 'index.html' : '');
  if (!file.startsWith(folder + sep)) throw new Error(`${path} is outside the site.`);
  return file;
}

async function answer(
  folder: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const file = fileAt(folder, request.url ?? '/');
  const body = await readFile(file);
  const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
  const caching = { etag, 'cache-control': 'no-cache', vary: 'accept-encoding' };
  if (request.headers['if-none-match'] === etag) {
    response.writeHead(304, caching).end();
    return;
  }
  const type = lookup(file) ?? 'application/octet-stream';
  const isPacked =
    IS_TEXT.test(type) && ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '');
  const sent = isPacked ? gzipSync(body, { level: constants.Z_BEST_SPEED }) : body;
  response.writeHead(200, {
    ...caching,
    ...(isPacked && { 'content-encoding': 'gzip' }),
    'content-type': type,
    'content-length': sent.length,
  });
  response.end(sent);
}

/**
 * The files are small, so each is read afresh and sent whole, whatever range is asked for.
 * That leaves no stream to fail when a rebuild removes a file or a reader hangs up.
 */
export function createSiteServer(folder: string): Server {
  return createServer((request, response) => {
    answer(folder, request, response).catch(() => response.writeHead(404).end());
  });
}
