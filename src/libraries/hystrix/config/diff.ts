import type { DiffWriter } from '../../../config/exported';
import { setterOf } from './keys';
import { keysOf, writeJava, writeKeys } from './write';

export default {
  write: writeKeys,
  keys: keysOf,
  steers: (key, command) => key === `hystrixcommand${command}threadpoolkeyoverride`,
  java: { write: writeJava, sets: (call, key) => call.startsWith(`${setterOf(key)}(`) },
} satisfies DiffWriter<'hystrix'>;
