/** Undoes what editors, web pages and chat windows do to a config. Line numbers stay the same. */
import { CONFIG_LIMITS } from '../limits';
import { refuse } from '../problems';

const ZERO_WIDTH = /[\uFEFF\u200B]/g;
const CODE_FENCE = /^\s*```\w*\s*$/;
/** Fences that share a line with the first or the last line of the config. */
const JOINED_OPENING = /^(\s*)```(?:(?:ya?ml|properties|json|java) +)?(?![\w ]*$)/;
const JOINED_CLOSING = /([^`])```\s*$/;
const NOT_CONTENT = /^\s*(#|---|$)/;

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function dedent(lines: readonly string[]): string[] {
  const common = lines
    .filter((line) => !NOT_CONTENT.test(line))
    .reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return lines.map((line) => line.slice(Math.min(common, indentOf(line))));
}

function isTooLarge(text: string): boolean {
  const { bytes } = CONFIG_LIMITS;
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}

export function cleanText(text: string): string {
  if (isTooLarge(text)) refuse({ code: 'tooLarge' });
  if (text.includes('\0')) refuse({ code: 'notText' });
  const lines = text
    .replace(ZERO_WIDTH, '')
    .replaceAll('\u00A0', ' ')
    .split(/\r\n|\r|\n/)
    .map((line) => (CODE_FENCE.test(line) || line.trim() === '' ? '' : line));
  const first = lines.findIndex((line) => line !== '');
  const last = lines.map(Boolean).lastIndexOf(true);
  if (first >= 0 && /^\s*```/.test(text)) {
    for (const index of [first, last]) {
      lines[index] = lines[index].replace(JOINED_OPENING, '$1').replace(JOINED_CLOSING, '$1');
    }
  }
  if (lines.every((line) => line === '')) refuse({ code: 'empty' });
  return dedent(lines).join('\n');
}

/** Escapes, inside a quoted YAML or JSON string, what `cleanText` or a parser would change. */
export function escapeInvisible(text: string): string {
  return text.replace(/[\u007F-\u00A0\u200B\u2028\u2029\uFEFF\uFFFE\uFFFF]/g, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
