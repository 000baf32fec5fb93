/**
 * Spring's parser lets a quoted or bracketed value go on at any indentation, as pasted keys and
 * SQL often do. The YAML standard does not, so such lines are moved to the right.
 */
import { CONFIG_LIMITS } from '../limits';

/** The start of a line, up to a value that opens with a quote or a bracket. */
const BEFORE_VALUE = /^([ -]{0,200})(?:[^\s#'"[{-][^#\n]{0,200}?: +)?(?:&\S+ +)?(?=["'[{])/gm;
/** A quoted text with what stands before it, a comment, or a bracket. */
const TOKEN = /[\s,[{](?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|\s#[^\n]*|[[\]{}]/gs;

/** The index after the value that opens at `start`, or -1 if it is never closed. */
function endOfValue(text: string, start: number): number {
  const tokens = new RegExp(TOKEN);
  // The token of a quoted value starts at the space before it.
  const isQuoted = /["']/.test(text[start]);
  tokens.lastIndex = isQuoted ? start - 1 : start;
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    const [first] = token[0];
    if (first === '[' || first === '{') depth += 1;
    if (first === ']' || first === '}') depth -= 1;
    if (depth <= 0) return tokens.lastIndex;
  }
  return -1;
}

/** Line numbers stay the same. */
export function indentContinuations(text: string): string {
  let indented = '';
  let done = 0;
  for (const { 0: before, 1: margin, index } of text.matchAll(BEFORE_VALUE)) {
    if (index < done) continue;
    const end = endOfValue(text, index + before.length);
    if (end < 0) break;
    const lines = text.slice(index, end).split('\n');
    if (lines.length === 1) continue;
    const padding = ' '.repeat(margin.length + 1);
    if (indented.length + lines.length * padding.length > 2 * CONFIG_LIMITS.bytes) break;
    indented += text.slice(done, index) + lines.join(`\n${padding}`);
    done = end;
  }
  return indented + text.slice(done);
}
