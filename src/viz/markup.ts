/** The product's prose markup: `**bold**`, `` `code` ``, `{failure:words}` and state names. */
import { STATES, type State } from '../breaker/states';
import { CALL_KINDS, type CallKind } from './kinds';

export type Span =
  | { type: 'text' | 'code'; text: string }
  | { type: 'bold'; text: string }
  | { type: 'call'; text: string; kind: CallKind }
  | { type: 'state'; text: State };

const TOKEN = new RegExp(
  [
    '\\*\\*(.+?)\\*\\*',
    '`(.+?)`',
    `\\{(${CALL_KINDS.join('|')}):(.+?)\\}`,
    `\\b(${STATES.join('|')})\\b`,
  ].join('|'),
  'g',
);

export function parseMarkup(markup: string): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const match of markup.matchAll(TOKEN)) {
    const [whole, bold, code, kind, words, state] = match;
    spans.push({ type: 'text', text: markup.slice(end, match.index) });
    if (bold) spans.push({ type: 'bold', text: bold });
    else if (code) spans.push({ type: 'code', text: code });
    else if (kind) spans.push({ type: 'call', text: words, kind: kind as CallKind });
    else spans.push({ type: 'state', text: state as State });
    end = match.index + whole.length;
  }
  spans.push({ type: 'text', text: markup.slice(end) });
  return spans.filter(({ text }) => text !== '');
}

export function plainText(markup: string): string {
  return parseMarkup(markup)
    .map(({ type, text }) => (type === 'bold' ? plainText(text) : text))
    .join('');
}
