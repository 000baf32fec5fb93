/** All the parsing that one pasted text takes. It runs on the page or in a worker. */
import { loadParser, type ImportOptions } from '../../libraries/import';
import { storableConfig, type Storable } from '../../libraries/storable';
import { ConfigError, type ConfigProblem, type ConfigWarning } from '../../config/problems';
import { scenarioToJson } from '../../scenario/file';
import { readPasted, type Pasted } from './pasted';

export interface Reading {
  readonly pasted: Pasted;
  /** Absent for text that cannot be read, where there is no telling our keys from others. */
  readonly storable?: Storable;
}

/** An error loses its class and its fields on the way out of a worker, so it goes as data. */
export type SentReading =
  Reading | { readonly problem: ConfigProblem; readonly clues: readonly ConfigWarning[] };

function storableOf(pasted: Pasted, text: string, options: ImportOptions): Storable | undefined {
  if (pasted.kind === 'config') return storableConfig(text, options);
  if (pasted.kind === 'refused') return undefined;
  const kept = pasted.kind === 'scenario' ? scenarioToJson(pasted.scenario) : '';
  return { text: kept, isProperties: false, isWhole: true };
}

export function readText(text: string, options: ImportOptions): Reading {
  const pasted = readPasted(text, options.fileName);
  try {
    return { pasted, storable: storableOf(pasted, text, options) };
  } catch {
    return { pasted };
  }
}

export async function readToSend(text: string, options: ImportOptions): Promise<SentReading> {
  await loadParser(text);
  const reading = readText(text, options);
  if (reading.pasted.kind !== 'refused') return reading;
  const { error } = reading.pasted;
  if (!(error instanceof ConfigError)) throw error;
  return { problem: error.problem, clues: error.clues };
}

export function received(sent: SentReading): Reading {
  if ('pasted' in sent) return sent;
  return { pasted: { kind: 'refused', error: new ConfigError(sent.problem, sent.clues) } };
}
