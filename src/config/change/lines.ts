/** One key and its value as the lines of a file. */
import type { Form } from '../../breaker/spelling';
import { writeProperties } from '../text/write-properties';
import { FIRST_ITEM, NESTING } from './written-key';

/** One setting that differs. A side that does not have it has no lines. */
export interface Edit {
  /** The lines that it stands under, from the outermost, each with its indent. */
  readonly headings: readonly string[];
  /** How many of those the file has already. */
  readonly headingsBefore: number;
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly isShared?: boolean;
}

const INDENT = '  ';
const YAML_LEVEL = /\n|(?=\[\d+\]\n)/;

export function isVariable(form: Form): boolean {
  return form.startsWith('variable') || form === 'kubernetes';
}

function yamlLabel(label: string, depth: number): string {
  const indent = INDENT.repeat(depth);
  if (/^\[\d+\]$/.test(label)) return `${indent}-`;
  return `${indent}${/^[\w.-]+$/.test(label) ? label : JSON.stringify(label)}:`;
}

export function yamlHeadings(key: string): string[] {
  return key.split(YAML_LEVEL).slice(0, -1).map(yamlLabel);
}

function yamlLines(key: string, value: string | readonly string[]): string[] {
  const depth = yamlHeadings(key).length;
  const label = yamlLabel(key.slice(key.lastIndexOf(NESTING) + 1), depth);
  if (typeof value === 'string') return [`${label} ${value}`];
  if (value.length === 0) return [`${label} []`];
  return [label, ...value.map((item) => `${INDENT.repeat(depth + 1)}- ${item}`)];
}

function flatLines(key: string, value: string, form: Form): string[] {
  switch (form) {
    case 'json':
      return [`${INDENT}"${key}": ${value},`];
    case 'annotations':
      return [`${INDENT}@HystrixProperty(name = "${key}", value = "${value}"),`];
    case 'variables':
      return [`${key}=${value}`];
    case 'variableList':
      return [`- ${key}=${value}`];
    case 'variableMap':
      return [`${key}: "${value}"`];
    case 'kubernetes':
      return [`- name: ${key}`, `${INDENT}value: "${value}"`];
    default:
      // Only at the start of a line would it begin a comment, so files leave `Client#method` plain.
      return [
        writeProperties([[key, value]])
          .trimEnd()
          .replaceAll('\\#', '#'),
      ];
  }
}

/** A list has an item on each line if its key ends in an index, and commas otherwise. */
export function linesOf(key: string, value: string | readonly string[], form: Form): string[] {
  const bare = key.replace(FIRST_ITEM, '');
  if (value.length === 0) return form === 'yaml' ? yamlLines(bare, []) : flatLines(bare, '', form);
  const items = typeof value === 'string' || bare !== key ? value : value.join(',');
  if (form === 'yaml') return yamlLines(bare, items);
  if (typeof items === 'string') return flatLines(bare, items, form);
  const ending = key.slice(bare.length);
  return items.flatMap((item, index) =>
    flatLines(bare + ending.replace('0', `${index}`), item, form),
  );
}
