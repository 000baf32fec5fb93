import type { Observation } from '../breaker/breaker';
import { differingFields, type TraceStep } from '../breaker/trace/format';
import { stepPlayer } from '../breaker/trace/replay';
import { onlyFile, parseArguments } from './arguments';
import { refuseScenarioFile } from './load-scenario';
import { readBytes } from './read-text';
import { CommandError, type Terminal } from './terminal';
import { TRACE_LIMITS } from './trace/limits';
import { parseTrace, type ParsedCase } from './trace/parse';
import { writeCase } from './trace/write';

const DIFFERENCES_SHOWN = 20;
/** Bytes. Parsing a long trace as a scenario would take more memory than replaying it. */
const LARGEST_CHECKED = 200_000;

function differenceOf({ expect }: TraceStep, actual: Observation): string {
  const show = (value: unknown): string => JSON.stringify(value) ?? 'nothing';
  return differingFields(expect ?? {}, actual)
    .map((field) => `${field} is ${show(actual[field])}, the file has ${show(expect?.[field])}`)
    .join('; ');
}

function* replayed(
  { place, head, config, steps }: ParsedCase,
  onDifference: (line: string) => void,
): Generator<TraceStep> {
  const play = stepPlayer(head.library, config);
  for (const { number, written, playable } of steps) {
    const actual = play(playable);
    const difference = differenceOf(written, actual);
    if (difference !== '') {
      onDifference(`${place}, step ${number} (${written.op} at t=${written.t}): ${difference}.`);
    }
    yield { ...written, expect: actual };
  }
}

export async function replayCommand(args: string[], terminal: Terminal): Promise<void> {
  const { positionals } = parseArguments({ args, allowPositionals: true });
  const bytes = await readBytes(onlyFile('replay', positionals), TRACE_LIMITS.fileBytes);
  if (bytes.length <= LARGEST_CHECKED) refuseScenarioFile(bytes.toString());
  let differences = 0;

  function onDifference(line: string): void {
    differences += 1;
    if (differences <= DIFFERENCES_SHOWN) terminal.warn(line);
  }

  for (const parsed of parseTrace(bytes, terminal.warn)) {
    await writeCase({ ...parsed.head, steps: replayed(parsed, onDifference) }, terminal);
  }

  if (differences > 0) {
    const steps = differences === 1 ? '1 step differs' : `${differences} steps differ`;
    throw new CommandError(`${steps} from the engine.`);
  }
}
