/** A config can have two timeouts, the HTTP client's and the library's, where a run has one. */
import { bilingual } from '../../i18n/text';
import type { Dependency } from '../../scenario/scenario';

export const SECOND_TIMEOUT = bilingual(
  'The HTTP client and the library each have a timeout, and the run has only the shorter. These figures hold only if you keep the other at least as long as the new one.',
  'HTTP 客户端和熔断库各有一个超时，这里只模拟较短的那个。另一个不短于新的值，这些数字才成立。',
);

export function hasSecondTimeout({ caveats }: Dependency): boolean {
  return caveats?.includes('secondTimeout') ?? false;
}

export function mayPassSecondTimeout(current: Dependency, proposed: Dependency): boolean {
  const [was, will] = [current, proposed].map(
    ({ guards }) => guards.timeout?.durationMs ?? Infinity,
  );
  return hasSecondTimeout(current) && will > was;
}
