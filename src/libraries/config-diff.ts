/** The keys that differ between two configs, as a diff in the spelling of the first one's file. */
// The package's index would bring its other diffs into the first screen.
import { diffArrays } from 'diff/lib/diff/array.js';
import type { Form, Spelling } from '../breaker/spelling';
import type { ExportNote } from '../config/exported';
import { javaEdits } from './java-edits';
import { clientEdits, keyEdits } from '../config/change/key-edits';
import { diffWriterOf, keysOf, settingsHash, type Guarded } from './config-keys';
import type { Edit } from '../config/change/lines';
import { newKey } from '../config/change/new-key';
import { keyFor } from '../config/change/written-key';

export interface DiffLine {
  readonly sign: '+' | '-' | ' ';
  readonly text: string;
}

export interface ConfigDiff {
  readonly lines: readonly DiffLine[];
  /** Whether a changed key is in a block that other breakers may inherit. */
  readonly touchesShared: boolean;
  /** The lines are a second file's own, so there is nothing that they fail to set. */
  readonly isOfFiles?: boolean;
  /** Whether a second file changes more of the breaker's keys than these. */
  readonly hasMore?: boolean;
  /** Whether a second file of keys and values was compared by its settings, and not by its keys. */
  readonly isBySettings?: boolean;
  /** Where the proposed keys differ from the run, and the current ones did not. */
  readonly notes: readonly ExportNote[];
}

const FORMS_WITHOUT_OVERRIDES: readonly Form[] = ['json', 'java', 'annotations'];

/** A config that came from no file is spelt as it is exported, with every key. */
function spellingOf(side: Guarded): Spelling {
  if (side.spec.spelling) return side.spec.spelling;
  const form = diffWriterOf(side.spec)?.form ?? 'properties';
  return { form, keys: keysOf(side).map((key) => newKey(key, form, [])) };
}

function linesBetween(before: string[], after: string[]): DiffLine[] {
  return diffArrays(before, after).flatMap(({ added, removed, value }) => {
    const sign = added ? '+' : removed ? '-' : ' ';
    return value.map((text): DiffLine => ({ sign, text }));
  });
}

/** For a library that is set in code alone, such as Go's. */
function sourceEdits(sources: readonly string[]): Edit[] {
  const [before, after] = sources.map((text) =>
    text.split('\n').flatMap((line) => line.trim().replace(/: +/, ': ') || []),
  );
  const changed = linesBetween(before, after);
  const linesWith = (wanted: string): string[] =>
    changed.filter(({ sign }) => sign === wanted).map(({ text }) => text);
  return [{ headings: [], headingsBefore: 0, before: linesWith('-'), after: linesWith('+') }];
}

/** A run holds only the shorter of two timeouts, so a shorter read timeout removes no time limiter. */
function withLimiterKept(before: Guarded | null, after: Guarded | null): Guarded | null {
  const [was, will] = [before?.guards.timeout, after?.guards.timeout];
  if (!after || was?.kind !== 'timeLimiter' || will?.kind !== 'readTimeout') return after;
  if (will.durationMs >= was.durationMs) return after;
  return { ...after, guards: { ...after.guards, timeout: was } };
}

/** Both sides are of one library, and `file` is the one whose spelling counts. */
function editsBetween(before: Guarded | null, after: Guarded | null, file: Guarded): Edit[] {
  const spelling = spellingOf(file);
  const writer = diffWriterOf(file.spec);
  const sides = [before, withLimiterKept(before, after)];
  if (spelling.form === 'java' && writer?.java)
    return javaEdits(before, sides[1], spelling, writer.java);
  if (writer && !writer.keys) {
    return sourceEdits(
      sides.map((side) => (side ? writer.write(side.spec, side.guards).text : '')),
    );
  }
  const [was, will] = sides.map((side) => (side ? keysOf(side) : []));
  // Of a new file, only what it writes is added.
  const written = spelling.keys.map(({ key }) => keyFor(key, will));
  const added = before ? will : will.filter((key) => written.includes(key));
  const edits = keyEdits(was, added, spelling, file.spec.name);
  if (!before) return edits.map((edit) => ({ ...edit, headingsBefore: 0, isShared: false }));
  return [...edits, ...(after ? clientEdits(before.guards, after.guards, spelling) : [])];
}

/** Puts edits that share a heading under one copy of it. */
export function arranged(edits: readonly Edit[], depth = 0): DiffLine[] {
  const here = edits.filter(({ headings }) => headings.length === depth);
  const headings = new Set(edits.flatMap((edit) => edit.headings.slice(depth, depth + 1)));
  return [
    ...here.flatMap(({ before, after }) => linesBetween([...before], [...after])),
    ...[...headings].flatMap((text): DiffLine[] => {
      const inner = edits.filter((edit) => edit.headings[depth] === text);
      const exists = inner.some(({ headingsBefore }) => headingsBefore > depth);
      return [{ sign: exists ? ' ' : '+', text }, ...arranged(inner, depth + 1)];
    }),
  ];
}

function signed(line: string): DiffLine {
  const sign = line[0] === '+' || line[0] === '-' ? line[0] : ' ';
  return { sign, text: line.slice(1) };
}

function notesOf(side: Guarded | null): readonly ExportNote[] {
  return (side && diffWriterOf(side.spec)?.write(side.spec, side.guards).notes) ?? [];
}

/** Tune and a fix leave the spelling as it was, so another one comes from a second file. */
function isSecondFile(current: Guarded, proposed: Guarded): boolean {
  const [was, will] = [current.spec.spelling, proposed.spec.spelling];
  if (!was || !will || FORMS_WITHOUT_OVERRIDES.includes(was.form)) return false;
  return JSON.stringify(was.keys) !== JSON.stringify(will.keys);
}

/** A side is null where it has no breaker. */
export function configDiff(current: Guarded | null, proposed: Guarded | null): ConfigDiff {
  const written = proposed?.spec.spelling?.diff;
  if (current && proposed && written?.settings === settingsHash([current, proposed])) {
    const { lines, isShared, hasMore } = written;
    return {
      lines: lines.map(signed),
      touchesShared: isShared,
      hasMore,
      isOfFiles: true,
      notes: [],
    };
  }

  // A guard that no key holds is a change of its own, and no caveat on the keys.
  const known = ['readTimeout', 'guardLeftOut', ...notesOf(current).map(({ code }) => code)];
  const notes = notesOf(proposed).filter(({ code }) => !known.includes(code));

  const edits: Edit[] = [];
  let isBySettings = false;
  if (current && current.spec.library === proposed?.spec.library) {
    const renamed = { ...proposed, spec: { ...proposed.spec, name: current.spec.name } };
    edits.push(...editsBetween(current, renamed, current));
    isBySettings = edits.length > 0 && isSecondFile(current, proposed);
  } else {
    if (current) edits.push(...editsBetween(current, null, current));
    if (proposed) edits.push(...editsBetween(null, proposed, proposed));
  }
  const touchesShared = edits.some(({ isShared }) => isShared);
  return { lines: arranged(edits), touchesShared, isBySettings, notes };
}
