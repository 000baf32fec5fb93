import { HYSTRIX_SETTINGS, type HystrixConfig } from '../../../breaker/hystrix/settings';
import type { BreakerSpec } from '../../../breaker/libraries';
import type { Guards } from '../../../scenario/scenario';
import {
  adjusted,
  guardsLeftOut,
  timeLimiterOf,
  type ConfigKey,
  type ExportedText,
  type ExportNote,
  type Writer,
} from '../../../config/exported';
import { JAVA_FILE, javaChain, javaString } from '../../../config/text/java';
import { writeProperties } from '../../../config/text/write-properties';
import { COMMAND_KEYS, POOL_KEYS, setterOf, TIMEOUT_NESTING } from './keys';

type Entry = readonly [key: string, value: number | boolean | string];

const ALWAYS_ISOLATED = {
  code: 'alwaysIsolated',
  en: 'Hystrix always isolates a command: by default in a pool of 10 threads.',
  zh: 'Hystrix 总会隔离命令，默认使用 10 个线程的线程池。',
};
const HYSTRIX_NESTING = {
  code: 'hystrixNesting',
  en: 'In Hystrix, a timeout frees a semaphore’s permit but not a thread that is blocked. This run does otherwise.',
  zh: '在 Hystrix 中，超时会归还信号量许可，但不会释放阻塞中的线程，与当前场景不同。',
};
const TIMEOUT_OFF = {
  code: 'timeoutOff',
  en: 'This switches Hystrix’s own timeout off, as the run has only the client’s. If you have both, keep your Hystrix timeout.',
  zh: '场景里只有客户端的超时，所以这里关掉了 Hystrix 自己的超时。如果你两者都有，请保留原来的 Hystrix 超时。',
};
const TIMEOUT_KEPT = {
  code: 'timeoutKept',
  en: 'Hystrix’s own timeout is left out too, as the run has only the client’s. Keep it in your file, at least as long as the read timeout.',
  zh: '场景里只有客户端的超时，所以 Hystrix 自己的超时也没有写出。请在你的文件里保留它，并且不要短于读超时。',
};
const OWN_POOL = {
  code: 'ownPool',
  en: 'threadPoolKeyOverride gives the command a pool of its own. To keep it in its present pool, leave that key out and put the pool’s keys under the present name.',
  zh: 'threadPoolKeyOverride 会让这个命令独占一个线程池。想留在现在的线程池里，就去掉这个键，并把线程池的键写在现在的池名下。',
};
const NO_SEMAPHORE_WAIT = {
  code: 'noSemaphoreWait',
  en: 'A Hystrix semaphore never waits, so its wait is left out.',
  zh: 'Hystrix 的信号量从不等待，已略过等待时长。',
};

function commandEntries(config: HystrixConfig, { timeout, bulkhead }: Guards): Entry[] {
  const entries = Object.entries(HYSTRIX_SETTINGS).map(([field, { key }]): Entry => [
    key,
    config[field as keyof HystrixConfig],
  ]);
  entries.push(
    timeout ? [COMMAND_KEYS.timeout, timeout.durationMs] : [COMMAND_KEYS.hasTimeout, false],
  );
  if (bulkhead?.kind === 'threadPool') entries.push([COMMAND_KEYS.strategy, 'THREAD']);
  if (bulkhead?.kind === 'semaphore') {
    entries.push([COMMAND_KEYS.strategy, 'SEMAPHORE'], [COMMAND_KEYS.permits, bulkhead.size]);
  }
  return entries;
}

function poolEntries({ bulkhead }: Guards): Entry[] {
  if (bulkhead?.kind !== 'threadPool') return [];
  const { size, queue } = bulkhead;
  const entries: Entry[] = [
    [POOL_KEYS.core, size],
    [POOL_KEYS.queue, queue || -1],
  ];
  return queue > 0 ? [...entries, [POOL_KEYS.queueLimit, queue]] : entries;
}

/** The nearest settings that Hystrix takes, and notes on how they differ. */
function accepted(
  config: HystrixConfig,
  given: Guards,
): { config: HystrixConfig; guards: Guards; notes: ExportNote[] } {
  const notes = guardsLeftOut(given, ['timeout', 'bulkhead']);
  const timeout = timeLimiterOf(given, notes);
  let { bulkhead } = given;
  if (!bulkhead) notes.push(ALWAYS_ISOLATED);
  if (bulkhead && timeout && timeout.nesting !== TIMEOUT_NESTING[bulkhead.kind]) {
    notes.push(HYSTRIX_NESTING);
  }
  if (bulkhead?.kind === 'semaphore' && bulkhead.maxWaitMs > 0) {
    notes.push(NO_SEMAPHORE_WAIT);
  }
  if (bulkhead?.kind === 'threadPool') {
    const size = adjusted(POOL_KEYS.core, bulkhead.size, bulkhead.size || 1, notes);
    bulkhead = { ...bulkhead, size };
  }
  // A shorter window would have no buckets.
  const rollingWindowMs = adjusted(
    HYSTRIX_SETTINGS.rollingWindowMs.key,
    config.rollingWindowMs,
    Math.max(config.rollingWindowMs, config.healthSnapshotIntervalMs),
    notes,
  );
  return { config: { ...config, rollingWindowMs }, guards: { timeout, bulkhead }, notes };
}

function under(scope: string, name: string, entries: readonly Entry[]): ConfigKey[] {
  return entries.map(([key, value]) => ({
    block: ['hystrix', scope, name],
    key,
    value,
    derivedFrom: key === POOL_KEYS.queue && value !== -1 ? POOL_KEYS.queueLimit : undefined,
  }));
}

export function keysOf(spec: BreakerSpec<'hystrix'>, given: Guards): ConfigKey[] {
  const { name } = spec;
  const { config, guards } = accepted(spec.config, given);
  const command = commandEntries(config, guards);
  const pool = poolEntries(guards);
  // The pool's name is also a value, where `${` would start a placeholder.
  const poolName = name.replace(/[^\w-]/g, '_');
  const hasOwnPool = pool.length > 0 && name !== 'default';
  const override = under('command', name, hasOwnPool ? [[COMMAND_KEYS.pool, poolName]] : []);
  return [
    ...under('command', name, command),
    ...override.map((key) => ({ ...key, isNeverInherited: true })),
    ...under('threadpool', poolName, pool).map((key) => ({ ...key, namedBy: override[0] })),
  ];
}

/** Beside a read timeout, a run does not know Hystrix's own. A pasted file does, and keeps it. */
function keepsOwnTimeout({ spelling }: BreakerSpec<'hystrix'>, { timeout }: Guards): boolean {
  return spelling !== undefined && timeout?.kind === 'readTimeout';
}

function timeoutNotes(spec: BreakerSpec<'hystrix'>, given: Guards): ExportNote[] {
  if (given.timeout?.kind !== 'readTimeout') return [];
  return [keepsOwnTimeout(spec, given) ? TIMEOUT_KEPT : TIMEOUT_OFF];
}

function isWritten(key: string, spec: BreakerSpec<'hystrix'>, given: Guards): boolean {
  return key !== COMMAND_KEYS.hasTimeout || !keepsOwnTimeout(spec, given);
}

export function writeKeys(spec: BreakerSpec<'hystrix'>, given: Guards): ExportedText {
  const keys = keysOf(spec, given).filter(({ key }) => isWritten(key, spec, given));
  const text = writeProperties(
    keys.map(({ block, key, value }) => [[...block, key].join('.'), value]),
  );
  const movesPool = spec.spelling && keys.some(({ key }) => key === COMMAND_KEYS.pool);
  const { notes } = accepted(spec.config, given);
  return {
    text,
    notes: [...notes, ...timeoutNotes(spec, given), ...(movesPool ? [OWN_POOL] : [])],
  };
}

function callOf([key, value]: Entry): string {
  const type =
    key === COMMAND_KEYS.strategy ? 'HystrixCommandProperties.ExecutionIsolationStrategy.' : '';
  return `${setterOf(key)}(${type}${value})`;
}

export function writeJava(spec: BreakerSpec<'hystrix'>, given: Guards): ExportedText {
  const { name } = spec;
  const { config, guards, notes } = accepted(spec.config, given);
  const command = commandEntries(config, guards).filter(([key]) => isWritten(key, spec, given));
  const declare = (type: string, variable: string, entries: Entry[]): string =>
    javaChain(`${type}.Setter ${variable} = ${type}.Setter()`, entries.map(callOf));
  const pool = poolEntries(guards);
  const statements = [
    declare('HystrixCommandProperties', 'command', command),
    ...(pool.length > 0 ? [declare('HystrixThreadPoolProperties', 'pool', pool)] : []),
    javaChain('HystrixCommand.Setter setter = HystrixCommand.Setter', [
      `withGroupKey(HystrixCommandGroupKey.Factory.asKey(${javaString(name)}))`,
      `andCommandKey(HystrixCommandKey.Factory.asKey(${javaString(name)}))`,
      'andCommandPropertiesDefaults(command)',
      ...(pool.length > 0 ? ['andThreadPoolPropertiesDefaults(pool)'] : []),
    ]),
  ];
  return { text: statements.join('\n'), notes: [...notes, ...timeoutNotes(spec, given)] };
}

export default [
  {
    format: 'hystrixProperties',
    label: 'Hystrix properties',
    fileName: 'hystrix.properties',
    write: writeKeys,
  },
  { ...JAVA_FILE, write: writeJava },
] satisfies Writer<'hystrix'>[];
