/** Each kind of call has one colour and one shape everywhere, in prose too. */
import type { State } from '../breaker/states';
import { FAILED, SLOW } from '../breaker/windows/marks';
import type { ResultEntry } from '../sim/entry';

export const CALL_KINDS = ['success', 'failure', 'slow', 'rejected', 'probe', 'ignored'] as const;
/** `pending` is a call whose result is not known yet. */
export type CallKind = (typeof CALL_KINDS)[number] | 'pending';

export interface Glyph {
  /** Paths in a box from -10 to 10, for SVG and for canvas alike. */
  readonly body: string;
  readonly sign: string;
  readonly hollow: boolean;
}

const CIRCLE = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0';
const SMALL_CIRCLE = 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0';
const SQUARE = 'M-5.5-8.5h11a3 3 0 0 1 3 3v11a3 3 0 0 1-3 3h-11a3 3 0 0 1-3-3v-11a3 3 0 0 1 3-3';

export const GLYPHS: Record<CallKind, Glyph> = {
  success: { body: CIRCLE, sign: 'M-4.2 0.3l3 3l5.4-6', hollow: false },
  failure: { body: SQUARE, sign: 'M-3.5-3.5l7 7m0-7l-7 7', hollow: false },
  slow: { body: CIRCLE, sign: 'M0-5v5l3.5 2.5', hollow: false },
  rejected: { body: SMALL_CIRCLE, sign: 'M-5.5 5.5l11-11', hollow: true },
  probe: { body: 'M0-10l10 10l-10 10l-10-10z', sign: '', hollow: false },
  ignored: { body: SMALL_CIRCLE, sign: 'M-4 0h8', hollow: true },
  pending: { body: SMALL_CIRCLE, sign: '', hollow: true },
};

export function colourToken(kind: CallKind): string {
  return kind === 'pending' ? '--ink' : `--${kind}`;
}

export function colourOf(kind: CallKind): string {
  return `var(${colourToken(kind)})`;
}

export const STATE_COLOURS: Record<State, string> = {
  CLOSED: 'var(--success)',
  OPEN: 'var(--failure)',
  HALF_OPEN: 'var(--probe)',
  FORCED_OPEN: 'var(--ink)',
  DISABLED: 'var(--rejected)',
  METRICS_ONLY: 'var(--series-0)',
};

export function kindOfMarks(marks: number): CallKind {
  if (marks & FAILED) return 'failure';
  return marks & SLOW ? 'slow' : 'success';
}

/** A result as the breaker counted it, or as the caller saw it where there is no breaker. */
export function kindOfResult({ verdict, ending }: ResultEntry): CallKind {
  if (!verdict) return ending === 'success' ? 'success' : 'failure';
  const { counted } = verdict.sorting;
  return counted === 'success' && verdict.slow ? 'slow' : counted;
}
