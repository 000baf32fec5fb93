import { Properties, type PropertiesNode } from 'properties-file/parser';
import { refuse } from '../problems';
import type { Property } from './property';

const DOCUMENT_SEPARATOR = /^[#!]---\s*$/;

const BAD_ESCAPE = /^(?!\s*[#!])(\\.|[^\\])*?\\u(?![\da-fA-F]{4})/;

/** Java's one syntax error in this format is a \u without its four digits. */
function nodesOf(text: string): readonly PropertiesNode[] {
  try {
    return new Properties(text).nodes;
  } catch (error) {
    const index = text.split('\n').findIndex((each) => BAD_ESCAPE.test(each));
    const line = Math.max(0, index) + 1;
    const detail = (error as Error).message;
    return refuse({ code: 'syntax', format: '.properties', line, cause: 'escape', detail });
  }
}

export function readProperties(text: string): Property[] {
  const properties: Property[] = [];
  let document = 0;
  for (const node of nodesOf(text)) {
    if (node.type === 'comment' && DOCUMENT_SEPARATOR.test(node.rawLine)) document += 1;
    if (node.type !== 'property') continue;
    properties.push({ key: node.key, value: node.value, line: node.startingLineNumber, document });
  }
  return properties;
}
