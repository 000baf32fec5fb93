import type { DiffWriter } from '../../../config/exported';
import { setsKey, writeJava } from './write-java';
import { springKeys, writeSpringProperties } from './write-spring';

export default {
  form: 'yaml',
  write: writeSpringProperties,
  keys: springKeys,
  steers: (key, breaker) =>
    key === 'springcloudcircuitbreakerresilience4jdisabletimelimiter' ||
    new RegExp(`^resilience4j[a-z]+(instances|backends|configs)${breaker}baseconfig$`).test(key),
  java: { write: writeJava, sets: setsKey },
} satisfies DiffWriter<'resilience4j'>;
