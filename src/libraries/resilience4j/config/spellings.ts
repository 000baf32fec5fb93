/** Resilience4j's keys as environment variables and fragments spell them. */
import type { VariableKey } from '../../../config/spring/environment';
import { partsOf, squashed } from '../../../config/text/property';
import { MODULE_NAMES, MODULES, NO_EFFECT_KEYS } from './modules';

const VARIABLE = /^resilience4j_([a-z_]+?)_(instances|configs|backends)_(.+?)(?:_(\d+)_?)?$/;
const SECTION = /^(instances|configs|backends)$/;

function among<Known extends string>(known: readonly Known[], written = ''): Known | undefined {
  return known.find((each) => squashed(each) === squashed(written));
}

export const keyOfVariable: VariableKey = (variable, nameInFile) => {
  const [, writtenModule, section, rest, index] = VARIABLE.exec(variable.slice(0, 500)) ?? [];
  const module = among(MODULE_NAMES, writtenModule);
  if (!module) return undefined;
  const { read, notSimulated } = MODULES[module];
  const keys = [...Object.keys(read), ...notSimulated, ...NO_EFFECT_KEYS];
  const words = rest.split('_');
  for (let length = 1; length < words.length; length += 1) {
    const key = among(keys, words.slice(length).join(''));
    // Spring takes one word for the name, unless a file has told it of a longer one.
    const name = nameInFile(words.slice(0, length).join('')) ?? (length === 1 && words[0]);
    if (key && name)
      return `resilience4j.${module}.${section}.${name}.${key}${index ? `[${index}]` : ''}`;
  }
  return undefined;
};

export function missingPrefix(key: string): string | undefined {
  const parts = partsOf(key.replace(/\[\d+\]$/, ''));
  if (among(MODULE_NAMES, parts[0]) && SECTION.test(parts[1])) return 'resilience4j';
  if (!among(Object.keys(MODULES.circuitbreaker.read), parts.at(-1))) return undefined;
  const module = 'resilience4j.circuitbreaker';
  if (parts.length === 1) return `${module}.configs.default`;
  if (parts.length === 2) return `${module}.${parts[0] === 'default' ? 'configs' : 'instances'}`;
  return parts.length === 3 && SECTION.test(parts[0]) ? module : undefined;
}
