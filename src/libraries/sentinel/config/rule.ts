/** One degrade rule. */
import {
  ERROR_RATIO,
  SENTINEL_SETTINGS,
  SLOW_RATIO,
  type SentinelConfig,
} from '../../../breaker/sentinel/settings';
import { defaultsOf, type NumberSetting } from '../../../breaker/setting';
import type { ImportedBreaker, Origins } from '../../../config/imported';
import { placeOf, refuse } from '../../../config/problems';
import { relaxed, type Property } from '../../../config/text/property';
import { checkName, type ValueReader } from '../../../config/values';
import { RULE_FIELDS } from './fields';
import { report } from './messages';

/** What stands for an array and for an object in the text of a field. */
export const NESTED_VALUES = ['[…]', '{…}'];

const READ = ['resource', ...RULE_FIELDS];
const REMOVED = ['passCount', 'rtSlowRequestAmount', 'cut'];
/** What the dashboard stores beside a rule. */
const BOOKKEEPING = ['id', 'app', 'ip', 'port', 'gmtCreate', 'gmtModified'];
/** Fields that are simulated only at these values. */
const USUAL = new Map([
  ['limitapp', 'default'],
  ['regex', 'false'],
]);

function isAmong(key: string, known: readonly string[]): boolean {
  return known.some((each) => relaxed(each) === relaxed(key));
}

export function isRuleField(key: string): boolean {
  return isAmong(key, [...READ, ...USUAL.keys()]);
}

/** By relaxed spelling, as Sentinel's JSON parser matches them. */
function readableFields(fields: readonly Property[], reader: ValueReader): Map<string, Property> {
  const { warnings } = reader;
  const readable = new Map<string, Property>();
  for (const field of fields) {
    const place = placeOf(field);
    const key = relaxed(field.key);
    const earlier = readable.get(key);
    if (earlier) warnings.add({ code: 'repeatedKey', ...placeOf(earlier), laterLine: field.line });

    if (isAmong(key, READ)) readable.set(key, field);
    else if (isAmong(key, REMOVED)) warnings.add({ code: 'removedKey', ...place, likely: null });
    else if (isAmong(key, BOOKKEEPING)) warnings.add({ code: 'noEffect', ...place });
    else if (!USUAL.has(key)) warnings.unknownKey(field, field.key, READ);
    else if (![USUAL.get(key), ''].includes(reader.text(field))) {
      warnings.add({ code: 'notSimulated', ...place });
    }
  }
  return readable;
}

function settingFor(field: keyof SentinelConfig, grade: number): NumberSetting {
  const setting = SENTINEL_SETTINGS[field];
  const isRatio = field === 'count' && grade === ERROR_RATIO;
  return isRatio ? { ...setting, unit: 'ratio', max: 1 } : setting;
}

export function readRule(
  fields: readonly Property[],
  line: number,
  reader: ValueReader,
): ImportedBreaker {
  const readable = readableFields(fields, reader);
  function find(key: string): Property | undefined {
    const field = readable.get(relaxed(key));
    return field && reader.text(field) !== '' ? field : undefined;
  }

  const resource = find('resource') ?? refuse(report('missing', { key: 'resource', line }));
  if (NESTED_VALUES.includes(resource.value)) refuse({ code: 'notSingle', ...placeOf(resource) });
  const name = checkName(resource.value, resource);
  if (!find('timeWindow')) refuse(report('missing', { key: 'timeWindow', line }));

  const config = { ...defaultsOf(SENTINEL_SETTINGS) };
  const origins: Origins = {};
  for (const key of RULE_FIELDS) {
    const field = find(key);
    if (!field) continue;
    const setting = settingFor(key, config.grade);
    // Sentinel checks the slow ratio only in the grade that uses it.
    const isIdle = key === 'slowRatioThreshold' && config.grade !== SLOW_RATIO;
    if (isIdle && Number(field.value) !== setting.default) {
      reader.warnings.add(report('idleRatio', field));
    }
    const accepted = isIdle ? { min: -Infinity, max: Infinity } : {};
    config[key] = reader.number(field, setting, key === 'grade' ? setting : accepted);
    origins[key] = { block: name, isOwn: true, line: field.line };
  }
  return { spec: { name, library: 'sentinel', config }, guards: {}, origins };
}
