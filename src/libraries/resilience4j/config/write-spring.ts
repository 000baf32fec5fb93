import type { BreakerSpec } from '../../../breaker/libraries';
import type { Guards } from '../../../scenario/scenario';
import type { ConfigKey, ExportedText, ExportNote } from '../../../config/exported';
import { writeDuration } from '../../../config/spring/duration';
import { writeProperties } from '../../../config/text/write-properties';
import { closingIndex, squashed } from '../../../config/text/property';
import { retriesInside } from '../../../sim/guards/retry';
import type { ModuleName, Value } from './modules';
import { hasBackoff, outlineOf, type Line, type Section, type Wait } from './outline';

type Entry = readonly [key: string, value: Value];

const DEFAULT_INSTANCE = /^resilience4jcircuitbreaker(instances|backends)default/;

/** The lower order is the outer aspect. */
const SWAPPED_ORDER: Partial<Record<ModuleName, Entry>> = {
  circuitbreaker: ['circuitBreakerAspectOrder', 1],
  retry: ['retryAspectOrder', 2],
};

export function orderEntries({ module }: Section, guards: Guards): Entry[] {
  const order = SWAPPED_ORDER[module];
  return order && retriesInside(guards) ? [order] : [];
}

function entryOf({ setting, value }: Line): Entry {
  const isDuration = setting.kind === 'number' && setting.unit === 'ms';
  return [setting.key, isDuration ? writeDuration(value as number) : value];
}

function waitEntries(wait: Wait): Entry[] {
  const entries = [entryOf(wait.base)];
  if (hasBackoff(wait)) entries.push(['enableExponentialBackoff', true], entryOf(wait.multiplier));
  if (wait.cap.value !== 0) entries.push(entryOf(wait.cap));
  if (wait.jitter) entries.push(['enableRandomizedWait', true], entryOf(wait.jitter));
  return entries;
}

export function entriesOf({ lines, wait }: Section): Entry[] {
  return [...lines.map(entryOf), ...(wait ? waitEntries(wait) : [])];
}

/** Spring keeps other characters only in brackets, and has no escape for an unpaired bracket. */
export function mapKeyOf(name: string, notes: ExportNote[]): string {
  if (/^[A-Za-z][\w-]*$/.test(name)) return name;
  const key = `[${name}]`;
  if (closingIndex(key, 0, '[]') === key.length - 1) return key;
  const used = name.replaceAll('[', '(').replaceAll(']', ')');
  notes.push({
    code: 'renamed',
    en: `Spring cannot write an unpaired bracket in a name, so it is ${used}.`,
    zh: `Spring 无法表示名称中不成对的方括号，已改为 ${used}。`,
  });
  return `[${used}]`;
}

/** An import's `default` stands for all the breakers that its file does not name, unless it is an instance there. */
export function blockKindOf({ name, spelling }: BreakerSpec): 'configs' | 'instances' {
  if (name !== 'default' || !spelling) return 'instances';
  const isInstance =
    spelling.form !== 'java' &&
    spelling.keys.some(({ key }) => DEFAULT_INSTANCE.test(squashed(key)));
  return isInstance ? 'instances' : 'configs';
}

export function springKeys(spec: BreakerSpec<'resilience4j'>, guards: Guards): ConfigKey[] {
  const name = mapKeyOf(spec.name, []);
  return outlineOf(spec.config, guards, 'spring').sections.flatMap((section) => {
    const block = ['resilience4j', section.module, blockKindOf(spec), name];
    const [wait, ...growth] = section.wait ? waitEntries(section.wait) : [];
    return entriesOf(section).map(([key, value]) => {
      const needs = growth.some(([each]) => each === key) ? wait[0] : undefined;
      const derivedFrom = key === 'coreThreadPoolSize' ? 'maxThreadPoolSize' : undefined;
      return { block, key, value, needs, derivedFrom };
    });
  });
}

export function writeSpringProperties(
  spec: BreakerSpec<'resilience4j'>,
  guards: Guards,
): ExportedText {
  const { sections, notes } = outlineOf(spec.config, guards, 'spring');
  const mapKey = mapKeyOf(spec.name, notes);
  const instance = blockKindOf(spec) + (mapKey.startsWith('[') ? mapKey : `.${mapKey}`);
  const blocks = sections.map((section) => {
    const prefix = `resilience4j.${section.module}.${instance}`;
    const entries = entriesOf(section).flatMap(([key, value]): Entry[] =>
      Array.isArray(value)
        ? value.map((item, index) => [`${prefix}.${key}[${index}]`, item])
        : [[`${prefix}.${key}`, value]],
    );
    const order = orderEntries(section, guards).map(([key, value]): Entry => [
      `resilience4j.${section.module}.${key}`,
      value,
    ]);
    return writeProperties([...order, ...entries]);
  });
  return { text: blocks.join('\n'), notes };
}
