/** The settings that a sweep can turn. */
import { profileOf, settingOf, withSettings, type BreakerSpec } from '../../breaker/libraries';
import type { NumberSetting } from '../../breaker/setting';
import { withBreaker, withGuards } from '../../scenario/edits';
import type { Scenario } from '../../scenario/scenario';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { fieldFor, settingsFor, type Role } from '../roles';

/** The one knob that is not a field of the breaker. It gives way to a field of the same name. */
export function timeoutKnobOf({ breakers: [spec] }: Pick<Scenario, 'breakers'>): string {
  return 'timeoutMs' in spec.config ? 'guardTimeoutMs' : 'timeoutMs';
}

export interface Knob {
  readonly field: string;
  readonly setting: NumberSetting;
  readonly current: number;
}

const MAIN: Role[] = ['window', 'threshold', 'minimum', 'wait', 'permits'];
const FINER: Role[] = ['slowMs', 'slowThreshold', 'deadline', 'multiplier', 'longestWait'];

/** The first two are swept unless the user picks others. */
function fieldsOf(spec: BreakerSpec): string[] {
  const { failures } = profileOf(spec);
  const first: Role[] = failures ? [] : ['window', 'slowThreshold', 'slowMs'];
  if (failures?.measure === 'streak') first.push('threshold', 'wait');
  const roles = new Set<Role>([...first, ...MAIN, ...FINER, 'snapshotMs']);
  return [...roles].flatMap((role) => fieldFor(spec, role) ?? []);
}

export function knobsOf(system: Scenario): Knob[] {
  const [spec] = system.breakers;
  const [{ guards }] = system.dependencies;
  const knobs = fieldsOf(spec).map((field) => ({
    field,
    setting: settingOf(spec, field) as NumberSetting,
    current: (spec.config as Record<string, unknown>)[field] as number,
  }));
  if (!guards.timeout) return knobs;
  // Its key depends on the library and on the HTTP client.
  const setting = { ...GUARD_SETTINGS.timeout.durationMs, key: '' };
  return [...knobs, { field: timeoutKnobOf(system), setting, current: guards.timeout.durationMs }];
}

/** A sweep turns two settings, and times the breaker's states. */
export function canSweep(system: Scenario): boolean {
  return knobsOf(system).length >= 2 && profileOf(system.breakers[0]).wait !== null;
}

export function knobOf(system: Scenario, field: string): Knob | undefined {
  return knobsOf(system).find((knob) => knob.field === field);
}

export function withKnobs(system: Scenario, values: Readonly<Record<string, number>>): Scenario {
  const [spec] = system.breakers;
  // No setting has any effect on a forced breaker.
  const unforced = settingsFor(spec, { forceOpen: false, forceClosed: false });
  const turned = withBreaker(system, 0, withSettings(spec, { ...values, ...unforced }));
  const { timeout } = system.dependencies[0].guards;
  const durationMs = values[timeoutKnobOf(system)];
  return timeout && durationMs !== undefined
    ? withGuards(turned, 0, { timeout: { ...timeout, durationMs } })
    : turned;
}
