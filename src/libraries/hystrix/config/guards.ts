/** Every Hystrix command is isolated, and has a timeout unless that is switched off. */
import { defaultsOf, type NumberSetting } from '../../../breaker/setting';
import type { GuardConfig, Guards } from '../../../scenario/scenario';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import { COMMAND_KEYS, POOL_KEYS, TIMEOUT_NESTING } from './keys';
import { Lookup } from './lookup';
import { report } from './messages';
import type { Zuul } from './zuul';

const { timeout, bulkhead } = GUARD_SETTINGS;
const DEFAULT_SIZE = 10;
const DEFAULT_QUEUE_LIMIT = 5;

/** A pool is named after the command's group, which is in the code; its own name is our guess. */
export function poolNameOf(command: Lookup): string {
  const override = command.collected.command.get(command.name)?.get(COMMAND_KEYS.pool);
  // Of all keys, this one has no effect under `default`.
  if (override && command.name !== 'default') return command.reader.text(override);
  return command.zuul?.poolOf(command.name) ?? command.feignPool ?? command.name;
}

function threadPoolOf(command: Lookup): GuardConfig<'bulkhead'> {
  const { collected, reader, origins } = command;
  const pool = new Lookup(collected, 'threadpool', poolNameOf(command), reader, origins);
  const core = pool.number(POOL_KEYS.core, 'bulkhead.size', bulkhead.size) ?? DEFAULT_SIZE;
  const max = pool.flag(POOL_KEYS.usesMax)
    ? (pool.number(POOL_KEYS.max, 'bulkhead.size', bulkhead.size) ?? DEFAULT_SIZE)
    : core;

  // -1 means no queue. A queue also refuses calls from its rejection threshold on.
  const queueSetting = { ...bulkhead.queue, min: -1 };
  const capacity = pool.number(POOL_KEYS.queue, 'bulkhead.queue', queueSetting) ?? 0;
  const limitProperty = capacity > 0 ? pool.find(POOL_KEYS.queueLimit) : undefined;
  const limit = limitProperty ? reader.number(limitProperty, bulkhead.queue) : DEFAULT_QUEUE_LIMIT;
  if (limit < capacity && !pool.find(POOL_KEYS.queueLimit, 'bulkhead.queue')) {
    delete origins['bulkhead.queue'];
  }
  const queue = Math.max(0, Math.min(capacity, limit));

  // Threads beyond the core start only when a call finds the queue full.
  const grows = capacity <= 0 || limit > capacity;
  if (max > core && !grows) {
    const written = pool.find(POOL_KEYS.max) ?? pool.find(POOL_KEYS.usesMax);
    if (written) reader.warnings.add(report('poolNeverGrows', written, String(core)));
    if (!pool.find(POOL_KEYS.core, 'bulkhead.size')) delete origins['bulkhead.size'];
  }
  const size = grows ? Math.max(core, max) : core;
  return { ...defaultsOf(bulkhead), kind: 'threadPool', size, queue };
}

/** Hystrix takes the strategy only in capitals, and otherwise falls back to threads. */
function usesSemaphore(command: Lookup): boolean {
  const { reader, zuul } = command;
  if (zuul && !command.hasOwn(COMMAND_KEYS.strategy)) return !zuul.usesThreads;
  const strategy = command.find(COMMAND_KEYS.strategy, 'bulkhead.kind');
  if (!strategy || reader.choice(strategy, ['THREAD', 'SEMAPHORE']) === 'THREAD') return false;
  const value = reader.text(strategy);
  if (value === 'SEMAPHORE') return true;
  reader.warnings.add(report('strategyCase', strategy, value));
  return false;
}

function setByZuul(
  { origins, reader }: Lookup,
  { place }: Zuul,
  field: string,
  setting: NumberSetting,
  value: number,
): number {
  origins[field] = { block: 'zuul', isOwn: false, line: place.line };
  return reader.fit(place, setting, value);
}

function bulkheadOf(command: Lookup): GuardConfig<'bulkhead'> {
  if (!usesSemaphore(command)) return threadPoolOf(command);
  const { zuul } = command;
  const size =
    zuul && !zuul.usesThreads && !command.hasOwn(COMMAND_KEYS.permits)
      ? setByZuul(command, zuul, 'bulkhead.size', bulkhead.size, zuul.permitsOf(command.name))
      : command.number(COMMAND_KEYS.permits, 'bulkhead.size', bulkhead.size);
  return { ...defaultsOf(bulkhead), kind: 'semaphore', size: size ?? DEFAULT_SIZE };
}

export function guardsOf(command: Lookup): Guards {
  const { zuul } = command;
  const guards = { bulkhead: bulkheadOf(command) };
  if (command.flag(COMMAND_KEYS.hasTimeout) === false) return guards;
  const durationMs =
    command.number(COMMAND_KEYS.timeout, 'timeout.durationMs', timeout.durationMs, { min: 0 }) ??
    (zuul
      ? setByZuul(
          command,
          zuul,
          'timeout.durationMs',
          timeout.durationMs,
          zuul.timeoutOf(command.name),
        )
      : timeout.durationMs.default);
  const nesting = TIMEOUT_NESTING[guards.bulkhead.kind];
  return { timeout: { ...defaultsOf(timeout), durationMs, nesting }, ...guards };
}
