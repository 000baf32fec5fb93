/** An imported breaker's settings as rows of a table. */
import { simpleName } from '../../breaker/exceptions';
import type { Setting, Settings, ValuesOf } from '../../breaker/setting';
import type { ImportedBreaker, Origin } from '../../config/imported';
import { realFieldsOf } from '../../libraries/import';
import { formatDuration } from '../../i18n/format';
import { guardText } from '../settings/guard-text';
import { systemSettingsText } from '../settings/system-text';
import type { Language } from '../../i18n/text';
import type { GuardName, Guards } from '../../scenario/scenario';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { describeField } from '../../libraries/registry';
import { importText } from './import-text';

export interface OriginRow {
  readonly label: string;
  /** Empty for a guard, whose keys differ by library. */
  readonly key: string;
  /** One for each line. An empty list has none. */
  readonly values: readonly string[];
  readonly origin: Origin | undefined;
}

export interface RowGroup {
  /** Empty for the breaker itself. */
  readonly title: string;
  readonly rows: readonly OriginRow[];
}

function valueLines(setting: Setting, value: ValuesOf<Settings>[string]): readonly string[] {
  if (typeof value === 'object') return value.map(simpleName);
  if (setting.kind !== 'number') return [String(value)];
  if (setting.unit === 'ms') return [formatDuration(value as number)];
  const suffix = { percent: '%', s: ' s' }[setting.unit as string] ?? '';
  return [`${value}${suffix}`];
}

function breakerGroup({ spec, origins }: ImportedBreaker, language: Language): RowGroup {
  const rows = realFieldsOf(spec).map(([field, value]) => {
    const { label, setting, choices } = describeField(spec, field, language);
    const meaning = typeof value === 'number' && choices?.find((each) => each.value === value);
    const values = meaning ? [`${value} (${meaning.label})`] : valueLines(setting, value);
    return { label, key: setting.key, values, origin: origins[field] };
  });
  return { title: '', rows };
}

/** Fields that no file sets, or that this guard does not use. */
function idleFields(guard: GuardName, { bulkhead, retry }: Guards): string[] {
  if (guard === 'bulkhead') return ['kind', bulkhead?.kind === 'semaphore' ? 'queue' : 'maxWaitMs'];
  if (guard !== 'retry') return ['kind', 'nesting', 'placement', 'capacity'];
  const { multiplier, maxWaitMs, jitter, placement } = retry ?? {};
  const isOff = {
    multiplier: multiplier === 1,
    maxWaitMs: !maxWaitMs,
    jitter: !jitter,
    placement: placement === 'aroundBreaker',
  };
  return Object.entries(isOff).flatMap(([field, off]) => (off ? [field] : []));
}

function guardGroup(
  guard: GuardName,
  { guards, origins }: ImportedBreaker,
  language: Language,
): RowGroup {
  const words = systemSettingsText[language];
  const { names, fields } = guardText[language];
  const table: Settings = GUARD_SETTINGS[guard];
  const labels: Record<string, string> = fields[guard];
  const rows = Object.entries(guards[guard] ?? {})
    .filter(([field]) => !idleFields(guard, guards).includes(field))
    .map(([field, value]) => ({
      label: labels[field],
      key: '',
      values:
        field === 'placement'
          ? [words.choices[value as 'insideBreaker']]
          : valueLines(table[field], value),
      origin: origins[`${guard}.${field}`],
    }));
  if (guard === 'timeout' && guards.timeout?.kind === 'readTimeout') {
    return { title: importText[language].readTimeout, rows };
  }
  const kind = guard === 'bulkhead' && guards.bulkhead && words.choices[guards.bulkhead.kind];
  return { title: kind ? `${names[guard]} · ${kind}` : names[guard], rows };
}

function callerGroups({ threads }: ImportedBreaker, language: Language): RowGroup[] {
  if (!threads) return [];
  const words = importText[language];
  const row = {
    label: words.threads,
    key: '',
    values: [String(threads.count)],
    origin: threads.origin,
  };
  return [{ title: words.caller, rows: [row] }];
}

export function rowGroupsOf(breaker: ImportedBreaker, language: Language): RowGroup[] {
  const guards = (Object.keys(GUARD_SETTINGS) as GuardName[]).filter(
    (each) => breaker.guards[each],
  );
  return [
    breakerGroup(breaker, language),
    ...guards.map((guard) => guardGroup(guard, breaker, language)),
    ...callerGroups(breaker, language),
  ];
}
