import { isPresetId, presetScenario } from '../../scenario/presets/presets';
import { isSameRun } from '../../scenario/same-run';
import type { Scenario } from '../../scenario/scenario';

export function differsFromPreset(scenario: Scenario, id: string | null): boolean {
  return id !== null && isPresetId(id) && !isSameRun(scenario, presetScenario(id));
}
