/** Tells apart what the import box takes: a config, a scenario file or a share link. */
import { CONFIG_LIMITS } from '../../config/limits';
import { ConfigError } from '../../config/problems';
import { safeSource } from '../../config/safe-source';
import type { ConfigSource } from '../../config/source';
import { readSource } from '../../libraries/import';
import { wordConfigError } from '../../config/messages/messages';
import { describeProblem } from '../../i18n/scenario-problems';
import type { Language } from '../../i18n/text';
import { MAX_FILE_LENGTH, scenarioFromJson } from '../../scenario/file';
import { decodeLink, payloadFromText } from '../../scenario/link';
import type { Scenario } from '../../scenario/scenario';

export type Pasted =
  | { readonly kind: 'nothing' }
  | { readonly kind: 'scenario'; readonly scenario: Scenario }
  | { readonly kind: 'config'; readonly source: ConfigSource }
  | { readonly kind: 'refused'; readonly error: unknown };

const JSON_OBJECT = /^\s*[{/]/;
const SCENARIO_FIELD = /"(durationMs|dependencies|breakers|actions|lanes)"\s*:/;
/** A config may hold something that looks like the payload of a link. */
const CONFIG_WORD = /resilience4j\s*[.:]|hystrix\s*[.:]|"resource"/i;
const MAX_BYTES_PER_CHARACTER = 3;
/** Shorter text is parsed sooner than a worker starts. */
const LARGE_LENGTH = 20_000;

function isScenarioFile(text: string): boolean {
  return JSON_OBJECT.test(text) && SCENARIO_FIELD.test(text);
}

/** Text over the limit is refused by its length alone, so it needs no worker. */
export function isLargeConfig(text: string): boolean {
  return text.length > LARGE_LENGTH && text.length <= CONFIG_LIMITS.bytes && !isScenarioFile(text);
}

/** Only a scenario may be over 1 MB. */
export function isOversized(text: string): boolean {
  return text.length > (isScenarioFile(text) ? MAX_FILE_LENGTH : CONFIG_LIMITS.bytes);
}

export function readPasted(text: string, fileName?: string): Pasted {
  if (text.trim() === '' && !fileName) return { kind: 'nothing' };
  try {
    if (isScenarioFile(text)) return { kind: 'scenario', scenario: scenarioFromJson(text) };
    const mayBeLink = text.length <= CONFIG_LIMITS.bytes && !CONFIG_WORD.test(text);
    const payload = mayBeLink ? payloadFromText(text) : null;
    if (payload !== null) return { kind: 'scenario', scenario: decodeLink(payload).scenario };
    return { kind: 'config', source: safeSource(readSource(text, fileName)) };
  } catch (error) {
    return { kind: 'refused', error };
  }
}

/** Refuses an oversized file before it reaches the page. Only a scenario may be over 1 MB. */
export async function textOfFile(file: File): Promise<string> {
  const isScenario = isScenarioFile(await file.slice(0, 10_000).text());
  const limit = isScenario ? MAX_FILE_LENGTH * MAX_BYTES_PER_CHARACTER : CONFIG_LIMITS.bytes;
  if (file.size > limit) throw new ConfigError({ code: 'tooLarge' });
  return file.text();
}

export function wordRefusal(error: unknown, language: Language): string {
  return error instanceof ConfigError
    ? wordConfigError(error, language)
    : describeProblem(error, language);
}
