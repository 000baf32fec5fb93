import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { formatNumber } from '../i18n/format';
import { CommandError } from './terminal';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

function checkSize(size: number, maxBytes: number): void {
  if (size > maxBytes) throw new Error(`it is larger than ${formatNumber(maxBytes)} bytes`);
}

async function contentsOf(path: string, maxBytes: number): Promise<Buffer> {
  const stats = path === '-' ? null : await stat(path);
  if (stats?.isFile()) {
    checkSize(stats.size, maxBytes);
    return readFile(path);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    checkSize(size, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file, or standard input for `-`. Unless `fatal` is off, bytes that are not UTF-8 are refused. */
export async function readBytes(
  path: string,
  maxBytes: number,
  { fatal = true } = {},
): Promise<Buffer> {
  try {
    const bytes = await contentsOf(path, maxBytes);
    if (fatal && !isUtf8(bytes)) throw new Error('it is not UTF-8 text; save it as UTF-8');
    return bytes;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    // `npm run` starts in the checkout's root, which may not be where the user is.
    const where = code === 'ENOENT' && !isAbsolute(path) ? ` in ${process.cwd()}` : '';
    throw new CommandError(`Cannot read ${path}: ${REASONS[code] ?? message}${where}.`);
  }
}

export async function readText(...args: Parameters<typeof readBytes>): Promise<string> {
  return new TextDecoder().decode(await readBytes(...args));
}
