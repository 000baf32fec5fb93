/** What is wrong with a config file, as data; `messages/` words it. */
import type { Unit } from '../breaker/setting';
import type { Bilingual } from '../i18n/text';
import type { JsonCause } from '../scenario/json-syntax';
import type { Mend } from './slips';

/** A key as the file spells it, and its line. */
export interface Place {
  readonly key: string;
  readonly line: number;
}

type Sentence = (about: { key: string; value: string }) => string;

/** A problem or a warning that only one library has. It brings its own wording. */
type OwnReport = Place & {
  code: 'own';
  name: string;
  value: string;
  wording: Bilingual<Sentence>;
  mend?: Mend;
};

/** Takes a library's own messages in English and Chinese, and makes reports from them. */
export function reporterOf<Name extends string>(
  en: Record<Name, Sentence>,
  zh: Record<NoInfer<Name>, Sentence>,
): (name: Name, place: Place, value?: string, mend?: Mend) => OwnReport {
  return (name, place, value = '', mend) => {
    const wording = { en: en[name], zh: zh[name] };
    return { code: 'own', name, ...placeOf(place), value, wording, mend };
  };
}

export type SyntaxCause =
  | JsonCause
  | 'tab'
  | 'indentation'
  | 'stray'
  | 'escape'
  | 'backslash'
  | 'reserved'
  | 'unknownAlias'
  | 'other';

type BadValueCode =
  | 'notNumber'
  | 'notWhole'
  | 'notDuration'
  | 'notFlag'
  | 'notClassName'
  | 'notBlock'
  | 'badProfile'
  | 'unresolved'
  | 'secretPlaceholder';

export type ConfigProblem =
  | OwnReport
  | {
      code:
        | 'empty'
        | 'tooLarge'
        | 'notText'
        | 'severalFiles'
        | 'readerNotLoaded'
        | 'goCode'
        | 'nothingInJava'
        | 'noBreakers'
        | 'tooManyNames'
        | 'tooDeep';
    }
  | {
      code: 'syntax';
      format: 'YAML' | 'JSON' | '.properties';
      line: number;
      cause: SyntaxCause;
      detail: string;
    }
  | { code: 'runawayAliases' | 'template'; line: number }
  | (Place & { code: 'duplicateKey'; firstLine: number })
  | (Place & { code: 'runawayPlaceholder' | 'notSingle' | 'listGap' })
  | (Place & { code: 'tooLong'; limit: number })
  | (Place & { code: BadValueCode; value: string })
  | (Place & { code: 'notChoice'; value: string; choices: readonly string[] })
  | (Place & { code: 'outOfRange'; value: string; min: number; max: number; unit: Unit });

type PlainWarningCode =
  | 'notSimulated'
  | 'noEffect'
  | 'emptyValue'
  | 'misplaced'
  | 'nestedTooDeep'
  | 'environmentKey'
  | 'valueElsewhere'
  | 'notLiteral'
  | 'unreadAmount'
  | 'unusedClient'
  | 'ribbonRetries'
  | 'javaSyntax'
  | 'assumedOrder'
  | 'pasteAlone'
  | 'factoryLimit'
  | 'embeddedConfig'
  | 'integrationOff'
  | 'settingsElsewhere';

export type ConfigWarning =
  | OwnReport
  | (Place & { code: PlainWarningCode })
  | (Place & { code: 'unknownKey' | 'removedKey'; likely: string | null })
  | (Place & { code: 'repeatedKey'; laterLine: number })
  | (Place & {
      code:
        | 'placeholderDefault'
        | 'shortClassName'
        | 'strippedName'
        | 'assumedPrefix'
        | 'assumedClient'
        | 'assumedTogether';
      value: string;
    })
  | (Place & { code: 'fitted'; used: number; unit: Unit })
  | { code: 'skippedProfile' | 'profileElsewhere' | 'profileHeldBack'; name: string; line: number }
  | (Place & { code: 'limitComesFirst' | 'clientComesFirst'; name: string; limitMs: number })
  | (Place & { code: 'misspeltClass'; value: string; likely: string })
  | { code: 'droppedRule'; problem: ConfigProblem }
  | { code: 'moreWarnings' };

export class ConfigError extends Error {
  constructor(
    readonly problem: ConfigProblem,
    /** Warnings that may explain the problem. */
    readonly clues: readonly ConfigWarning[] = [],
  ) {
    super(`Invalid config: ${JSON.stringify(problem)}`);
  }
}

export function refuse(problem: ConfigProblem): never {
  throw new ConfigError(problem);
}

/** Only the key and the line, so that a value is never reported by accident. */
export function placeOf({ key, line }: Place): Place {
  return { key, line };
}

/** The parsers recurse, so absurd nesting ends as a stack overflow. */
export function refusingOverflow<Result>(parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    // Firefox calls it an InternalError.
    const isOverflow = error instanceof RangeError || (error as Error).name === 'InternalError';
    if (isOverflow) refuse({ code: 'tooDeep' });
    throw error;
  }
}

/** The result, or undefined where the config is refused. */
export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}
