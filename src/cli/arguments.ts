import { parseArgs, type ParseArgsConfig } from 'node:util';
import { CommandError } from './terminal';

export function parseArguments<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/\.\s|\.$/);
    // That is Node's word for a value that is missing or looks like an option, such as -1.
    const cause = firstSentence.replace(
      'argument is ambiguous',
      'needs a value that does not start with "-"',
    );
    throw new CommandError(`${cause}. See breaker-lab --help.`);
  }
}

export function onlyFile(command: string, positionals: string[]): string {
  if (positionals.length !== 1) throw new CommandError(`Usage: breaker-lab ${command} FILE`);
  return positionals[0];
}

export function wholeNumber(option: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new CommandError(`${option} takes a whole number from ${min} to ${max}, not "${text}".`);
}
