import { isPresetId, presetScenario } from '../../scenario/presets/presets';
import type { Scenario } from '../../scenario/scenario';

/** Playing on lengthens a run, and Share adds words to it. Neither is an edit. */
function contentOf(scenario: Scenario): string {
  return JSON.stringify({ ...scenario, durationMs: 0, title: '', question: '', askFirst: false });
}

export function differsFromPreset(scenario: Scenario, id: string | null): boolean {
  return id !== null && isPresetId(id) && contentOf(scenario) !== contentOf(presetScenario(id));
}
