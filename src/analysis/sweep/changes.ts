/** A proposal is a few settings with new values, laid over the user's own run. */
import { withSettings } from '../../breaker/libraries';
import { defaultsOf } from '../../breaker/setting';
import { breakerIndexOf, withBreaker, withGuards } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import type { Scenario } from '../../scenario/scenario';
import { timeoutKnobOf } from './knobs';

/** By the breaker's field, or the timeout's knob. */
export type Changes = Readonly<Record<string, number>>;

/** The user's run, and the dependency in it that is being tuned. It has a breaker. */
export interface Subject {
  readonly run: Scenario;
  readonly dependency: number;
}

/** A new value for the timeout adds one where there is none. */
export function withChanges({ run, dependency }: Subject, changes: Changes): Scenario {
  const index = breakerIndexOf(run, dependency);
  const spec = run.breakers[index];
  const changed = withBreaker(run, index, withSettings(spec, changes));
  const durationMs = changes[timeoutKnobOf({ breakers: [spec] })];
  if (durationMs === undefined) return changed;
  const { timeout = defaultsOf(GUARD_SETTINGS.timeout) } = run.dependencies[dependency].guards;
  return withGuards(changed, dependency, { timeout: { ...timeout, durationMs } });
}
