import { failsAlone, judge, type Candidate, type Played } from '../analysis/judge/judge';
import { casesUpTo } from '../course/exercise/cases';
import { CODE_LANGUAGE_IDS, isCodeLanguage } from '../course/exercise/code-languages';
import type { CodeLanguage } from '../course/exercise/code-languages';
import { SOLUTIONS } from '../course/exercise/solutions';
import { LAST_STAGE, STAGES } from '../course/exercise/stages';
import { starterFile } from '../course/exercise/starters';
import { parseArguments, wholeNumber } from './arguments';
import { Program } from './judge/program';
import { formOfAnswer, lineOf, parseAnswer } from './judge/protocol';
import { failureReport } from './judge/report';
import { CommandError, type Terminal } from './terminal';

const USAGE = 'Usage: breaker-lab judge --starter LANG | --solution LANG | [--stage N] -- COMMAND…';
const SHARED_STATE =
  'A run failed, and then passed when tried alone. Look for state that outlives "new", such as a global or a static field, or for randomness or the real clock.';
const LONGEST_QUOTE = 80;

function languageOf(name: string): CodeLanguage {
  const id = name.toLowerCase();
  if (isCodeLanguage(id)) return id;
  throw new CommandError(`LANG is one of ${CODE_LANGUAGE_IDS.join(', ')}, not "${name}".`);
}

function candidateOf(program: Program): Candidate {
  return async (operation) => {
    const question = lineOf(operation);
    const line = await program.ask(question);
    const answer = parseAnswer(line, operation);
    if (answer) return answer;
    const quote = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line.trim();
    throw new CommandError(
      `The program printed "${quote}" in answer to "${question}". ` +
        `The answer is ${formOfAnswer(operation)}. Print anything else to standard error: ` +
        'an extra line from an earlier operation is taken for this answer.',
    );
  };
}

function showErrorOutput({ errorOutput }: Program, terminal: Terminal): void {
  const lines = errorOutput.lines();
  if (lines.length > 0) terminal.warn('The program’s standard error:');
  lines.forEach((line) => terminal.warn(`| ${line}`));
}

async function withProgram<Result>(
  command: string[],
  terminal: Terminal,
  use: (candidate: Candidate) => Promise<Result>,
): Promise<Result> {
  const program = new Program(command);
  try {
    return await use(candidateOf(program)).finally(() => program.stop());
  } catch (error) {
    showErrorOutput(program, terminal);
    throw error;
  }
}

/** For somebody who is taking the stages in turn, and has been judged on later ones. */
function stageAdvice(played: readonly Played[], stage: number): string {
  const firstFailed = played.findIndex(({ differs }) => differs);
  const next = STAGES.findIndex((_, index) => casesUpTo(index + 1).length > firstFailed) + 1;
  if (next === stage) return '';
  const passed = next > 1 ? ` It passes stage ${next - 1}.` : '';
  return `${passed} To take one stage at a time, run it with --stage ${next}.`;
}

async function judgeProgram(command: string[], stage: number, terminal: Terminal): Promise<void> {
  const cases = casesUpTo(stage);
  const { played, failure } = await withProgram(command, terminal, (candidate) =>
    judge(candidate, cases),
  );
  const passed = played.filter(({ differs }) => !differs).length;
  const heading = `Stage ${stage} of ${LAST_STAGE}, "${STAGES[stage - 1].en.title}"`;
  await terminal.write(`${heading}: ${passed} of ${cases.length} runs agree.\n`);
  if (!failure) return;

  // In a new start, the program's own logging is of this run alone.
  await withProgram(command, terminal, async (candidate) => {
    if (!(await failsAlone(candidate, failure.shortest))) throw new CommandError(SHARED_STATE);
    await terminal.write(failureReport(failure.shortest, cases[failure.source].name.en));
    throw new CommandError(
      `The program does not pass stage ${stage}.${stageAdvice(played, stage)}`,
    );
  });
}

export async function judgeCommand(args: string[], terminal: Terminal): Promise<void> {
  const { values, positionals: command } = parseArguments({
    args,
    allowPositionals: true,
    options: {
      starter: { type: 'string' },
      solution: { type: 'string' },
      stage: { type: 'string' },
    },
  });
  const { starter, solution, stage = String(LAST_STAGE) } = values;
  const tasks = [starter, solution, command[0]].filter((task) => task !== undefined);
  if (tasks.length !== 1 || command[0] === '') throw new CommandError(USAGE);
  const stageNumber = wholeNumber('--stage', stage, 1, LAST_STAGE);
  if (starter !== undefined) return terminal.write(starterFile(languageOf(starter)));
  if (solution !== undefined) return terminal.write(SOLUTIONS[languageOf(solution)]);

  await judgeProgram(command, stageNumber, terminal);
}
