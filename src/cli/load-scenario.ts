import { existsSync } from 'node:fs';
import { asComparison } from '../analysis/compare/lanes';
import { MAX_FILE_LENGTH, scenarioFromJson } from '../scenario/file';
import { decodeLink, payloadFromText } from '../scenario/link';
import {
  COMPARISON_IDS,
  comparisonScenario,
  isComparisonId,
} from '../scenario/presets/comparisons';
import { isPresetId, PRESET_IDS, presetScenario } from '../scenario/presets/presets';
import type { Scenario } from '../scenario/scenario';
import { readText } from './read-text';
import { CommandError, type Terminal } from './terminal';

const MAX_BYTES_PER_CHARACTER = 3;
const TUNE_INPUT = /#\/tune\b.*[?&](?!(s|preset|lang|t)=)\w+=/;
const TRACE_STEPS = /"steps"\s*:\s*\[\s*\{\s*"(t|op|call|expect)"/;

export function loadPreset(id: string): Scenario {
  if (isPresetId(id)) return presetScenario(id);
  if (isComparisonId(id)) return comparisonScenario(id);
  const known = [...PRESET_IDS, ...COMPARISON_IDS].join(', ');
  throw new CommandError(`There is no preset "${id}". The presets are ${known}.`);
}

function loadLink(link: string): Scenario {
  const payload = payloadFromText(link);
  if (payload !== null) return decodeLink(payload).scenario;
  const preset = /[?&]preset=([\w-]+)/.exec(link)?.[1];
  if (preset) return loadPreset(preset);
  throw new CommandError('This link holds no scenario. Make one with Share, and put it in quotes.');
}

/** For the commands that take another kind of file. */
export function refuseScenarioFile(text: string): void {
  try {
    scenarioFromJson(text);
  } catch {
    return;
  }
  throw new CommandError('This is a scenario file. Give it to "run".');
}

export function refuseTraceFile(text: string): void {
  if (TRACE_STEPS.test(text)) throw new CommandError('This is a trace. Give it to "replay".');
}

export async function loadScenario(fileOrLink: string, { warn }: Terminal): Promise<Scenario> {
  const looksLikeLink = fileOrLink.includes('://') || payloadFromText(fileOrLink) !== null;
  if (looksLikeLink && !existsSync(fileOrLink)) {
    const scenario = loadLink(fileOrLink);
    if (TUNE_INPUT.test(fileOrLink))
      warn('Only the link’s scenario is run, without Tune’s inputs.');
    // Compare gives a run that has no lanes its own.
    return fileOrLink.includes('#/compare?') ? asComparison(scenario) : scenario;
  }
  const text = await readText(fileOrLink, MAX_FILE_LENGTH * MAX_BYTES_PER_CHARACTER);
  refuseTraceFile(text);
  return scenarioFromJson(text);
}
