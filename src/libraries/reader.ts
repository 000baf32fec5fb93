/** How a library reads its config files. One that has none leaves out `config/read.ts`. */
import type { ConfigOf, Library } from '../breaker/libraries';
import type { ImportedBreaker, UsageOptions } from '../config/imported';
import type { VariableKey } from '../config/spring/environment';
import type { JsonFile } from '../config/text/json';
import type { Property } from '../config/text/property';
import type { ValueReader } from '../config/values';
import type { Warnings } from '../config/warnings';
import type { Bilingual } from '../i18n/text';

export interface SpringReader {
  /** The first word of all its keys. */
  readonly root: string;
  readonly breakerKey: RegExp;
  /** Every key that it reads, without the block's prefix. */
  readonly keys: readonly string[];
  /** The words of its blocks' prefixes, after the root. */
  readonly headings: readonly string[];
  /** Keys of other frameworks that it reads: for their `value`, or only for their `presence`. */
  foreignKey(key: string): 'value' | 'presence' | undefined;
  readonly keyOfVariable: VariableKey;
  /** What goes before a key that was pasted without its first lines, if it is one of these. */
  readonly missingPrefix: (key: string) => string | undefined;
  read(all: readonly Property[], reader: ValueReader, options: UsageOptions): ImportedBreaker[];
}

export interface Reader<Id extends Library = Library> {
  /** What a breaker's own block is called, as against those that it inherits from. */
  readonly ownBlock: Bilingual<string>;
  /** The fields that the real library would not have for this breaker. */
  absentFields?(config: ConfigOf<Id>): readonly string[];
  /** For keys in Spring's YAML or .properties. */
  readonly spring?: SpringReader;
  /** For a JSON file of rules. */
  readonly json?: {
    holdsRules(file: JsonFile): boolean;
    /** The fields of each rule that it reads, as they are written. */
    fieldsOf(file: JsonFile): Property[][];
    /** The rules that a log prints, as their fields. */
    rulesInLog(text: string): Property[][];
    /** The rules that a Spring file holds, as their fields. */
    rulesInSpring(all: readonly Property[]): Property[][];
    isSpringKey(key: string): boolean;
    isField(key: string): boolean;
    read(file: JsonFile, warnings: Warnings): ImportedBreaker[];
  };
}
