/** JSON with comments and trailing commas, as objects whose fields know their lines. */
import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { LineCounter } from 'yaml';
import { jsonCauseOf } from '../../scenario/json-syntax';
import { refuse, refusingOverflow } from '../problems';
import type { Property } from './property';

/** Plain data, so that a worker can send it. A node's offset holds its line. */
export interface JsonFile {
  readonly root: Node;
}

export function lineOf({ offset }: Node): number {
  return offset;
}

function withLines({ type, value, offset, children }: Node, lines: LineCounter): Node {
  const { line } = lines.linePos(offset);
  const within = children?.map((child) => withLines(child, lines));
  return { type, value, offset: line, length: 0, children: within };
}

export function lineCounterOf(text: string): LineCounter {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return lines;
}

/** An array of objects that were written in some other way. */
export function jsonFileOf(objects: readonly (readonly Property[])[]): JsonFile {
  const node = (type: Node['type'], offset: number, more: Partial<Node>): Node => ({
    type,
    offset,
    length: 0,
    ...more,
  });
  const field = ({ key, value, line }: Property): Node =>
    node('property', line, {
      children: [key, value].map((text) => node('string', line, { value: text })),
    });
  const children = objects.map((fields) =>
    node('object', fields[0].line, { children: fields.map(field) }),
  );
  return { root: node('array', 1, { children }) };
}

export function readJson(text: string): JsonFile {
  const lines = lineCounterOf(text);
  const errors: ParseError[] = [];
  const options = { allowTrailingComma: true, allowEmptyContent: true };
  // People put a `#` line above a pasted file, whatever its format.
  const json = text.replace(/^ *#.*/gm, (comment) => ' '.repeat(comment.length));
  const root = refusingOverflow(() => parseTree(json, errors, options));
  if (errors.length > 0) {
    const { line } = lines.linePos(errors[0].offset);
    const cause = jsonCauseOf(errors[0], json);
    refuse({ code: 'syntax', format: 'JSON', line, cause, detail: '' });
  }
  if (!root) refuse({ code: 'empty' });
  return { root: refusingOverflow(() => withLines(root, lines)) };
}
