import type { DiffWriter } from '../../../config/exported';
import { setsKey, writeJava } from './write-java';
import { springKeys, writeSpringProperties } from './write-spring';

export default {
  form: 'yaml',
  write: writeSpringProperties,
  keys: springKeys,
  java: { write: writeJava, sets: setsKey },
} satisfies DiffWriter<'resilience4j'>;
