import { DAY_MS } from '../breaker/setting';

/** What one scenario may hold. Each is well above real use; docs/formats.md lists them. */
export const LIMITS = {
  decodedBytes: 256 * 1024,
  actions: 2000,
  durationMs: DAY_MS,
  dependencies: 4,
  breakers: 4,
  lanes: 4,
  burst: 1000,
  faults: 16,
  classes: 100,
  nameLength: 200,
  classNameLength: 300,
  writtenKeys: 100,
  keyLength: 400,
  titleLength: 200,
  questionLength: 1000,
} as const;

/** An override's `via` has one digit in this base for each attempt that led to its call. */
export const VIA_BASE = 101;
