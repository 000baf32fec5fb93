/** A scenario as a JSON file that people can read and edit. */
import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { FileError } from './file-problems';
import { jsonCauseOf } from './json-syntax';
import { parseScenario } from './parse';
import type { Scenario } from './scenario';

/** In characters. A file spells out and indents what a link leaves out. */
export const MAX_FILE_LENGTH = 2_000_000;

const MARKDOWN_FENCE = /^\s*```\w*|```\s*$/g;
const LISTS = ['dependencies', 'breakers', 'actions', 'lanes'];

function checkLength(text: string): void {
  if (text.length > MAX_FILE_LENGTH) {
    throw new FileError({ code: 'tooLarge', limit: MAX_FILE_LENGTH });
  }
}

function positionOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** JSON readers keep the last of two equal keys, which would silently undo an edit. */
function checkUniqueFields(node: Node, text: string): void {
  const seen = new Set<string>();
  for (const child of node.children ?? []) {
    if (child.type === 'property') {
      const field = child.children?.[0].value as string;
      if (seen.has(field)) {
        const { line } = positionOf(text, child.offset);
        throw new FileError({ code: 'repeatedField', line, field });
      }
      seen.add(field);
    }
    checkUniqueFields(child, text);
  }
}

function readJson(text: string): unknown {
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    if (!tree || errors.length > 0) {
      // Text that does not even begin like JSON is some other kind of file.
      if (!/^\s*[{[/]/.test(text)) throw new FileError({ code: 'notScenario' });
      const cause = jsonCauseOf(errors[0], text);
      throw new FileError({ code: 'syntax', ...positionOf(text, errors[0].offset), cause });
    }
    checkUniqueFields(tree, text);
    return getNodeValue(tree);
  } catch (error) {
    // Thousands of nested brackets overflow the stack.
    throw error instanceof RangeError ? new FileError({ code: 'notScenario' }) : error;
  }
}

/** Every field has a default, so without this check `{}` would open as a blank run. */
function looksLikeScenario(data: unknown): boolean {
  const fields = (data ?? {}) as Record<string, unknown>;
  return LISTS.some((list) => Array.isArray(fields[list])) || fields.durationMs !== undefined;
}

/** Throws a `ScenarioError` or a `FileError` rather than write a file that would not open. */
export function scenarioToJson(scenario: Scenario): string {
  const text = `${JSON.stringify(parseScenario(scenario), null, 2)}\n`;
  checkLength(text);
  return text;
}

/** Allows comments, trailing commas and a fence. Throws a `FileError` or a `ScenarioError`. */
export function scenarioFromJson(text: string): Scenario {
  checkLength(text);
  if (text.trim() === '') throw new FileError({ code: 'empty' });
  const data = readJson(text.replace(/^\ufeff/, '').replace(MARKDOWN_FENCE, ''));
  if (!looksLikeScenario(data)) throw new FileError({ code: 'notScenario' });
  return parseScenario(data);
}
