import type { Node } from 'jsonc-parser';
import type { ImportedBreaker } from '../../../config/imported';
import { CONFIG_LIMITS } from '../../../config/limits';
import { ConfigError, refuse, type ConfigProblem } from '../../../config/problems';
import { lineOf, type JsonFile } from '../../../config/text/json';
import { relaxed, type Property } from '../../../config/text/property';
import { ValueReader } from '../../../config/values';
import type { Warnings } from '../../../config/warnings';
import { bilingual } from '../../../i18n/text';
import type { Reader } from '../../reader';
import { feignRules, isFeignRuleKey } from './feign-rules';
import { rulesInLog } from './log-line';
import { isRuleField, NESTED_VALUES, readRule } from './rule';
import { report } from './messages';

/** Fields that only flow, hot-parameter, authority, gateway and system rules have. */
const OTHER_RULE_FIELD =
  /^(controlBehavior|strategy|clusterMode|paramIdx|intervalSec|resourceMode|highest\w+|qps|avgRt)$/;

function valuesOf(object: Node): Node[] {
  return (object.children ?? []).flatMap((property) => property.children?.slice(1) ?? []);
}

function isRule(node: Node): boolean {
  const keys = node.type === 'object' ? (node.children ?? []) : [];
  return keys.some((property) => /^(resource|timeWindow)$/i.test(property.children?.[0].value));
}

/** An array of rules, one rule alone, or the arrays of a wrapper such as the dashboard's reply. */
function ruleNodesOf(root: Node): Node[] {
  if (root.type === 'array') return root.children ?? [];
  if (isRule(root)) return [root];
  return valuesOf(root).flatMap(({ type, children = [] }) =>
    type === 'array' && children.some(isRule) ? children : [],
  );
}

function textOf({ type, value }: Node): string {
  const [array, object] = NESTED_VALUES;
  if (type === 'array') return array;
  return type === 'object' ? object : String(value ?? '');
}

function fieldsOf(rule: Node): Property[] {
  if (rule.type !== 'object') refuse(report('notRule', { key: '', line: lineOf(rule) }));
  return (rule.children ?? []).map(({ children: [key, value] = [] }) => ({
    key: key.value,
    value: textOf(value),
    line: lineOf(key),
    document: 0,
  }));
}

/** A field that shows the rule to be of another kind. */
function otherKindField(fields: readonly Property[]): Property | undefined {
  if (fields.some(({ key }) => relaxed(key) === 'timewindow')) return undefined;
  return fields.find(({ key }) => OTHER_RULE_FIELD.test(key));
}

function degradeRulesOf(file: JsonFile): Property[][] {
  return ruleNodesOf(file.root)
    .filter(isRule)
    .map(fieldsOf)
    .filter((fields) => !otherKindField(fields));
}

/** Like Sentinel, drops an invalid rule and keeps the others. With none left, it is an error. */
function read(file: JsonFile, warnings: Warnings): ImportedBreaker[] {
  const nodes = ruleNodesOf(file.root);
  if (nodes.length > CONFIG_LIMITS.names) refuse({ code: 'tooManyNames' });
  const reader = new ValueReader(warnings);
  const breakers: ImportedBreaker[] = [];
  const invalid: ConfigProblem[] = [];

  for (const node of nodes) {
    const line = lineOf(node);
    try {
      const fields = fieldsOf(node);
      const otherField = otherKindField(fields);
      if (otherField) {
        warnings.add(report('otherRule', otherField));
        continue;
      }
      const breaker = readRule(fields, line, reader);
      const { name } = breaker.spec;
      const isShared = breakers.some(({ spec }) => spec.name === name);
      if (isShared) warnings.add(report('sharedResource', { key: name, line }));
      breakers.push(breaker);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      invalid.push(error.problem);
    }
  }

  const fatal = breakers.length === 0 ? invalid.shift() : undefined;
  for (const problem of invalid) warnings.add({ code: 'droppedRule', problem });
  if (fatal) throw new ConfigError(fatal, warnings.list());
  return breakers;
}

export default {
  ownBlock: bilingual('this rule', '本规则'),
  absentFields: () => ['sampleCount'],
  json: {
    holdsRules: (file) => ruleNodesOf(file.root).length > 0,
    fieldsOf: degradeRulesOf,
    isField: isRuleField,
    rulesInLog,
    rulesInSpring: feignRules,
    isSpringKey: (key) => isFeignRuleKey(key) && isRuleField(key.slice(key.lastIndexOf('.') + 1)),
    read,
  },
} satisfies Reader<'sentinel'>;
