/** The changes worth trying against one kind of trouble. Each turns a single setting. */
import { profileOf, settingOf, type BreakerSpec } from '../../breaker/libraries';
import { fitToSetting, type NumberSetting } from '../../breaker/setting';
import { breakerIndexOf } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { fieldFor, settingsFor, type Role } from '../roles';
import { toRound } from './axes';
import type { Changes, Subject } from './changes';
import { timeoutKnobOf } from './knobs';
import { troubleIn, type Trouble } from './trouble';

const PERCENTS = [20, 35, 50, 65, 80];
const WAITS_MS = [5000, 10_000, 30_000, 60_000];
const FACTORS = [0.25, 0.5, 2, 4];
/** Real errors come in clumps, so a verdict from fewer calls than these is not advised. */
const FEWEST_CALLS: Partial<Record<Role, number>> = { window: 10, minimum: 5, permits: 2 };
/** Real latency has more surprises than the model's, so a limit keeps this far above the p99. */
const HEADROOM = 2;

type Dial = Role | 'timeout';

/** The likeliest first, in case the budget runs out. The wait matters in any outage. */
function dialsFor(trouble: Trouble | null): Set<Dial> {
  const dials: Dial[] = [];
  if (trouble?.hangs) dials.push('timeout', 'deadline');
  if (trouble?.isSlow) dials.push('timeout', 'slowMs', 'slowThreshold');
  dials.push('threshold', 'wait', 'window', 'minimum');
  if (!trouble || trouble.fails) dials.push('permits');
  return new Set(dials);
}

/** Limits on a call's duration, on both sides of the latency in the incident. */
function limitsMs({ run, dependency }: Subject, trouble: Trouble | null): number[] {
  const { latencyMs, tailRatio } = run.dependencies[dependency].service;
  const lowest = HEADROOM * latencyMs * tailRatio;
  const slowMs = trouble?.isSlow ? trouble.worst.latencyMs : lowest;
  const limits = [lowest, ...[0.5, 1.5, 2, 3].map((factor) => factor * slowMs)];
  return limits.filter((ms) => ms >= lowest).map(toRound);
}

function valuesFor(spec: BreakerSpec, role: Role, field: string, limits: number[]): number[] {
  const inOwnUnit = (value: number): number =>
    settingsFor(spec, { [role]: value })[field] as number;
  const { unit } = settingOf(spec, field) as NumberSetting;
  if (role === 'slowMs' || role === 'deadline') return limits.map(inOwnUnit);
  if (role === 'wait') return WAITS_MS.map(inOwnUnit);
  if (unit === 'percent' || unit === 'ratio') return PERCENTS.map(inOwnUnit);
  const current = (spec.config as Changes)[field];
  const least = unit === 'calls' ? (FEWEST_CALLS[role] ?? 0) : 0;
  return FACTORS.map((factor) => toRound(current * factor)).filter((value) => value >= least);
}

export function candidatesFor(subject: Subject): Changes[] {
  const { run, dependency } = subject;
  const spec = run.breakers[breakerIndexOf(run, dependency)];
  const trouble = troubleIn(run, dependency);
  const limits = limitsMs(subject, trouble);

  function turned(
    field: string,
    setting: NumberSetting,
    values: number[],
    now?: number,
  ): Changes[] {
    const fitted = new Set(values.map((value) => fitToSetting(setting, value)));
    return [...fitted].filter((value) => value !== now).map((value) => ({ [field]: value }));
  }

  return [...dialsFor(trouble)].flatMap((dial) => {
    if (dial === 'timeout') {
      const now = run.dependencies[dependency].guards.timeout?.durationMs;
      const field = timeoutKnobOf({ breakers: [spec] });
      return turned(field, GUARD_SETTINGS.timeout.durationMs, limits, now);
    }
    // A breaker that judges only speed has no other threshold.
    const role = dial === 'threshold' && !profileOf(spec).failures ? 'slowThreshold' : dial;
    const field = fieldFor(spec, role);
    if (field === null || (role !== dial && trouble?.isSlow)) return [];
    const values = valuesFor(spec, role, field, limits);
    const now = (spec.config as Changes)[field];
    return turned(field, settingOf(spec, field) as NumberSetting, values, now);
  });
}
