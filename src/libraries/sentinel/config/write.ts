import type { BreakerSpec } from '../../../breaker/libraries';
import type { Guards } from '../../../scenario/scenario';
import {
  adjusted,
  guardsLeftOut,
  type ExportedText,
  type ExportNote,
  type Writer,
} from '../../../config/exported';
import { escapeInvisible } from '../../../config/text/clean';
import { capitalized, JAVA_FILE, javaChain, javaString } from '../../../config/text/java';
import { RULE_FIELDS } from './fields';

function notesOf({ config }: BreakerSpec<'sentinel'>, guards: Guards): ExportNote[] {
  const notes = guardsLeftOut(guards, []);
  if (config.sampleCount > 1) notes.push({ code: 'teachingMode', key: 'sampleCount', used: '1' });
  return notes;
}

/** Sentinel drops a rule whose resource is blank. */
function resourceOf({ name }: BreakerSpec<'sentinel'>, notes: ExportNote[]): string {
  return adjusted('resource', name, name.trim() === '' ? 'default' : name, notes);
}

export function writeJson(spec: BreakerSpec<'sentinel'>, guards: Guards): ExportedText {
  const notes = notesOf(spec, guards);
  const fields = RULE_FIELDS.map((field) => [field, spec.config[field]]);
  const rule = { resource: resourceOf(spec, notes), ...Object.fromEntries(fields) };
  const text = `${escapeInvisible(JSON.stringify([rule], null, 2))}\n`;
  return { text, notes };
}

export function writeJava(spec: BreakerSpec<'sentinel'>, guards: Guards): ExportedText {
  const notes = notesOf(spec, guards);
  const calls = RULE_FIELDS.map((field) => `set${capitalized(field)}(${spec.config[field]})`);
  const text =
    javaChain(`DegradeRule rule = new DegradeRule(${javaString(resourceOf(spec, notes))})`, calls) +
    'DegradeRuleManager.loadRules(Collections.singletonList(rule));\n';
  return { text, notes };
}

export default [
  {
    format: 'sentinelJson',
    label: 'Sentinel JSON',
    fileName: 'degrade-rules.json',
    write: writeJson,
  },
  { ...JAVA_FILE, write: writeJava },
] satisfies Writer<'sentinel'>[];
