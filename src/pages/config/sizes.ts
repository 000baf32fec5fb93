/** What can be told of a pasted text or a file before any parser has loaded. */
import { CONFIG_LIMITS } from '../../config/limits';
import { ConfigError } from '../../config/problems';
import { MAX_FILE_LENGTH } from '../../scenario/file';

const JSON_OBJECT = /^\s*(```\w*\s*)?[{/]/;
const SCENARIO_FIELD = /"(durationMs|dependencies|breakers|actions|lanes)"\s*:/;
const MAX_BYTES_PER_CHARACTER = 3;
/** Shorter text is parsed sooner than a worker starts. */
const LARGE_LENGTH = 20_000;

export function isScenarioFile(text: string): boolean {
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

/** An oversized or binary file is refused here, so that it replaces nothing on the page. */
export async function textOfFile(file: File): Promise<string> {
  const isScenario = isScenarioFile(await file.slice(0, 10_000).text());
  const limit = isScenario ? MAX_FILE_LENGTH * MAX_BYTES_PER_CHARACTER : CONFIG_LIMITS.bytes;
  if (file.size > limit) throw new ConfigError({ code: 'tooLarge' });
  const text = await file.text();
  if (text.includes('\0')) throw new ConfigError({ code: 'notText' });
  return text;
}
