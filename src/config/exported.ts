/** What an export gives. */
import type { BreakerSpec, Library } from '../breaker/libraries';
import type { Form } from '../breaker/spelling';
import type { Bilingual } from '../i18n/text';
import type { GuardConfig, GuardName, Guards } from '../scenario/scenario';

export type CommonNote =
  | { code: 'teachingMode' | 'adjusted'; key: string; used: string }
  | { code: 'readTimeout'; durationMs: number }
  | { code: 'guardLeftOut'; guard: GuardName | 'fallback' };

/** Where the file differs from what is on screen. A library words the notes that only it has. */
export type ExportNote = CommonNote | ({ code: string } & Bilingual<string>);

/** One setting, whichever way a file spells it. */
export interface ConfigKey {
  /** The parts before the key, such as `hystrix`, `command` and the breaker's name. */
  readonly block: readonly string[];
  readonly key: string;
  /** A duration that takes a unit is text, such as `10s`. */
  readonly value: number | boolean | string | readonly string[];
  /** Another key, without which in the same block this one has no effect. */
  readonly needs?: string;
  /** A key of another block, which names this one's. A block that is new has no effect without it. */
  readonly namedBy?: ConfigKey;
  /** The library reads it only in the breaker's own block. */
  readonly isNeverInherited?: boolean;
  /** Another key, whose value it is given, since a run does not keep its own. */
  readonly derivedFrom?: string;
  /** It tells apart the rules of one name. */
  readonly identifies?: boolean;
}

/** One format. A library lists its most usual one first. */
export interface Writer<Id extends Library = Library> {
  readonly format: string;
  readonly label: string;
  readonly fileName: string;
  write(spec: BreakerSpec<Id>, guards: Guards): ExportedText;
}

/** What a diff needs of a library: its `config/diff.ts`. That leaves out the YAML package. */
export interface DiffWriter<Id extends Library = Library> {
  /** For a config that came from no file. */
  readonly form?: Form;
  /** Gives the notes. Without `keys`, the diff is that of its text. */
  write: Writer<Id>['write'];
  keys?(spec: BreakerSpec<Id>, guards: Guards): ConfigKey[];
  /** Whether a key that holds no setting decides which ones apply. Both words are squashed. */
  steers?(key: string, breaker: string): boolean;
  readonly java?: JavaWriter<Id>;
}

export interface JavaWriter<Id extends Library = Library> {
  write: Writer<Id>['write'];
  /** Whether this call of a chain is the one that sets the key. */
  sets(call: string, key: string): boolean;
}

export interface ExportedText {
  readonly text: string;
  readonly notes: readonly ExportNote[];
}

export function guardsLeftOut(
  guards: Partial<Record<GuardName | 'fallback', unknown>>,
  written: readonly GuardName[],
): ExportNote[] {
  const all = Object.keys(guards) as GuardName[];
  return all
    .filter((guard) => guards[guard] && !written.includes(guard))
    .map((guard) => ({ code: 'guardLeftOut', guard }));
}

/** The timeout that a library can hold. A read timeout belongs to the HTTP client, so it gets a note. */
export function timeLimiterOf(
  { timeout }: Guards,
  notes: ExportNote[],
): GuardConfig<'timeout'> | undefined {
  if (timeout?.kind !== 'readTimeout') return timeout;
  notes.push({ code: 'readTimeout', durationMs: timeout.durationMs });
  return undefined;
}

/** The value to write, with a note if that is not the one on screen. */
export function adjusted<Value>(
  key: string,
  value: Value,
  used: Value,
  notes: ExportNote[],
): Value {
  if (used !== value) notes.push({ code: 'adjusted', key, used: String(used) });
  return used;
}
