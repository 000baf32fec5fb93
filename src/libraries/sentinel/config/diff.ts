import type { DiffWriter } from '../../../config/exported';
import { capitalized } from '../../../config/text/java';
import { RULE_FIELDS } from './fields';
import { writeJava, writeJson } from './write';

export default {
  form: 'json',
  write: writeJson,
  keys: ({ config }) =>
    RULE_FIELDS.map((key) => ({ block: [], key, value: config[key], identifies: key === 'grade' })),
  java: { write: writeJava, sets: (call, key) => call.startsWith(`set${capitalized(key)}(`) },
} satisfies DiffWriter<'sentinel'>;
