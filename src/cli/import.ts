import { basename } from 'node:path';
import { loadParser, readSource, realFieldsOf, resolveConfig } from '../libraries/import';
import { rereadingsOf } from '../libraries/slips';
import type { Reread } from '../analysis/diagnosis/slips';
import type { ConfigImport, ImportedBreaker } from '../config/imported';
import { CONFIG_LIMITS } from '../config/limits';
import { wordConfigWarning } from '../config/messages/messages';
import { rankedFor } from '../analysis/diagnosis/finding';
import { diagnose } from '../libraries/diagnosis';
import { plainText } from '../viz/markup';
import { onlyFile, parseArguments } from './arguments';
import { refuseScenarioFile, refuseTraceFile } from './load-scenario';
import { readText } from './read-text';
import { CommandError, type Terminal } from './terminal';

function summaryOf(breaker: ImportedBreaker, rereadings: readonly Reread[]): object {
  const { spec, guards, threads } = breaker;
  return {
    name: spec.name,
    library: spec.library,
    config: Object.fromEntries(realFieldsOf(spec)),
    guards,
    callerThreads: threads?.count,
    traps: rankedFor(diagnose(breaker, { rereadings })).map(({ id, title, why, fix }) => ({
      id,
      text: plainText(`${title.en}. ${why.en} ${fix.en}`),
    })),
  };
}

/** The blocks of the guards that `--attach` names, by their key or by their name alone. */
function spareKeys(wanted: readonly string[], { breakers }: ConfigImport): string[] {
  const spare = breakers.flatMap(({ spareGuards = [] }) => spareGuards.map(({ key }) => key));
  return wanted.flatMap((name) => {
    const keys = spare.filter(
      (key) => key === name || key.endsWith(`.${name}`) || key.endsWith(`[${name}]`),
    );
    if (keys.length > 0) return keys;
    const offered = [...new Set(spare)].join(', ') || 'none';
    throw new CommandError(`--attach: "${name}" is not a spare guard. This file has: ${offered}.`);
  });
}

export async function importCommand(args: string[], terminal: Terminal): Promise<void> {
  const options = {
    profile: { type: 'string', multiple: true },
    usage: { type: 'string' },
    attach: { type: 'string', multiple: true },
  } as const;
  const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
  const path = onlyFile('import', positionals);
  const profiles = values.profile?.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  const { usage } = values;
  if (usage !== undefined && usage !== 'annotations' && usage !== 'factory') {
    throw new CommandError(`--usage must be annotations or factory, not "${usage}".`);
  }

  // Real config files often have comments in GBK or Latin-1, which do no harm.
  const text = await readText(path, CONFIG_LIMITS.bytes, { fatal: false });
  refuseScenarioFile(text);
  refuseTraceFile(text);
  await loadParser(text);
  const source = readSource(text, basename(path));
  const attach =
    values.attach &&
    spareKeys(values.attach, resolveConfig(source, { profiles, usage, attach: values.attach }));
  const imported = resolveConfig(source, { profiles, usage, attach });
  const rereadings = rereadingsOf(source, { profiles, usage, attach }, imported);
  const breakers = imported.breakers.map((breaker) => summaryOf(breaker, rereadings));
  const warnings = imported.warnings.map((warning) => wordConfigWarning(warning, 'en'));
  await terminal.write(`${JSON.stringify({ breakers, warnings }, null, 2)}\n`);
}
