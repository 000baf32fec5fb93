/** A wait so long that the breaker seems never to close. */
import { formatDuration } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { LIMITS } from '../../scenario/limits';
import type { TrapContext } from '../traps/context';
import { changing } from '../traps/fix';
import { thenSet } from '../traps/recovery';
import * as runs from '../traps/runs';
import type { Finding } from './finding';

/** Resilience4j's default, and the longest of any library. */
const LONGEST_USUAL_MS = 60_000;
const SUGGESTED_MS = 30_000;

export function longWait(context: TrapContext): Finding | null {
  const waitMs = context.profile.wait?.ms.value ?? 0;
  if (waitMs <= LONGEST_USUAL_MS || !runs.canOpen(context)) return null;
  const [wait, suggested] = [waitMs, SUGGESTED_MS].map(formatDuration);
  return {
    id: 'longWait',
    needsSymptom: true,
    title: bilingual(`It stays OPEN for ${wait}`, `每次熔断都要持续 ${wait}`),
    why: bilingual(
      `However soon the service recovers, calls are {rejected:rejected} for **${wait}** before it is tried again.`,
      `不管下游恢复得多快，调用都要{rejected:被拒绝} **${wait}**，之后才会再去探测。`,
    ),
    fix: bilingual(
      `Wait about as long as the service takes to recover, such as ${suggested}.`,
      `把冷却时间设得接近下游通常的恢复时间，例如 ${suggested}。`,
    ),
    fixes: [changing(context, { wait: SUGGESTED_MS })],
    demonstrate() {
      const run = thenSet(runs.outageRun(context), runs.isTrip, 'healthy');
      if (!run) return null;
      return runs.showAt(
        run,
        Math.min(LIMITS.durationMs, run.actions[1].at + LONGEST_USUAL_MS - 2),
      );
    },
  };
}
