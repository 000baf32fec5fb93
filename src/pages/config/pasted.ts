/** Tells apart what the import box takes: a config, a scenario file or a share link. */
import { CONFIG_LIMITS } from '../../config/limits';
import { ConfigError } from '../../config/problems';
import { safeSource } from '../../config/safe-source';
import type { ConfigSource } from '../../config/source';
import { readSource } from '../../libraries/import';
import { wordConfigError } from '../../config/messages/messages';
import { describeProblem } from '../../i18n/scenario-problems';
import type { Language } from '../../i18n/text';
import { scenarioFromJson } from '../../scenario/file';
import { decodeLink, payloadFromText } from '../../scenario/link';
import type { Scenario } from '../../scenario/scenario';
import { isScenarioFile } from './sizes';

export type Pasted =
  | { readonly kind: 'nothing' }
  | { readonly kind: 'scenario'; readonly scenario: Scenario }
  | { readonly kind: 'config'; readonly source: ConfigSource }
  | { readonly kind: 'refused'; readonly error: unknown };

/** A config may hold something that looks like the payload of a link. */
const CONFIG_WORD = /resilience4j\s*[.:]|hystrix\s*[.:]|"resource"/i;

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

export function wordRefusal(error: unknown, language: Language): string {
  return error instanceof ConfigError
    ? wordConfigError(error, language)
    : describeProblem(error, language);
}
