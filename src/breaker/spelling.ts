/** How a config file wrote a breaker and its guards. It changes no run: only a diff reads it. */

export const FORMS = [
  'yaml',
  'properties',
  'json',
  'java',
  'annotations',
  'variables',
  'variableMap',
  'variableList',
  'kubernetes',
] as const;
export type Form = (typeof FORMS)[number];

export interface WrittenKey {
  /** A line break stands for one level of YAML's nesting. With one at its end, it is only a heading. */
  readonly key: string;
  /** A number, a duration, a flag or a choice as it was written. Any other value is empty. */
  readonly value: string;
  /** Where it differs from the file's, as for a variable beside YAML. */
  readonly form?: Form;
  /** Set where other breakers may inherit it. */
  readonly isShared?: boolean;
}

/** What a proposed file changes in the current one. */
export interface FileDiff {
  /** Each starts with `+`, `-` or a space. */
  readonly lines: readonly string[];
  readonly isShared: boolean;
  /** Whether the breaker's blocks also differ in keys that no run reads. */
  readonly hasMore: boolean;
  /** A hash of both sides' settings. Once either is edited, the lines no longer hold. */
  readonly settings: number;
}

export interface Spelling {
  readonly form: Form;
  readonly keys: readonly WrittenKey[];
  readonly diff?: FileDiff;
}
