/** The program under test, as something that answers a line with a line. */
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { CommandError } from '../terminal';
import { ErrorOutput } from './error-output';

export interface Patience {
  /** The first answer may have to wait for a compiler. */
  readonly firstMs: number;
  readonly laterMs: number;
}

const PATIENCE: Patience = { firstMs: 20_000, laterMs: 5000 };
const LONGEST_LINE = 1000;
const EXIT_WAIT_MS = 500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** In a group of its own, a launcher such as `go run` can be ended with all that it started. */
const HAS_GROUPS = process.platform !== 'win32';

function whyNotStarted(name: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'EACCES') return 'it is not executable. Put its interpreter first, such as python3';
  if (code !== 'ENOENT') return message;
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) {
    return basename(name) === name
      ? `write it as ./${name}, or put its interpreter first`
      : 'its first line names no program that exists. Put its interpreter first, such as python3';
  }
  return name.includes(' ')
    ? 'there is no such program. If it is a program and its arguments, leave out the quotes'
    : 'there is no such program';
}

export class Program {
  readonly errorOutput = new ErrorOutput();
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private unread = '';
  private hasAnswered = false;
  private startError: NodeJS.ErrnoException | null = null;
  /** How it ended, once it has. */
  private ending: string | null = null;
  private onChange = (): void => {};

  constructor(
    private readonly command: readonly string[],
    private readonly patience = PATIENCE,
  ) {
    this.child = spawn(command[0], command.slice(1), { detached: HAS_GROUPS });
    const { stdin, stdout, stderr } = this.child;
    // Writing to a program that has ended fails. `close` reports that better.
    stdin.on('error', () => {});
    stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.unread.length <= LONGEST_LINE) this.unread += text;
      this.onChange();
    });
    stderr.setEncoding('utf8').on('data', (text: string) => this.errorOutput.add(text));
    this.child.on('error', (error) => (this.startError = error));
    this.closed = new Promise((resolve) => {
      this.child.on('close', (status, signal) => {
        this.ending = signal ? `was ended by ${signal}` : `exited with status ${status}`;
        this.onChange();
        resolve();
      });
    });
    SIGNALS.forEach((signal) => process.once(signal, this.passOn));
  }

  async ask(line: string): Promise<string> {
    this.child.stdin.write(`${line}\n`);
    const waitMs = this.hasAnswered ? this.patience.laterMs : this.patience.firstMs;
    await this.untilReady(waitMs);
    if (this.hasLine) {
      const [answer] = this.unread.split('\n', 1);
      this.unread = this.unread.slice(answer.length + 1);
      this.hasAnswered = true;
      return answer;
    }
    if (this.startError) {
      const cause = whyNotStarted(this.command[0], this.startError);
      throw new CommandError(`Could not start "${this.command[0]}": ${cause}.`);
    }
    if (this.ending)
      throw new CommandError(`The program ${this.ending} before it answered "${line}".`);
    throw new CommandError(
      `The program did not answer "${line}" within ${waitMs / 1000} s. ` +
        'Look for an endless loop, and check that it ends each answer with a newline and flushes it.',
    );
  }

  /** Gives it a moment to end by itself. */
  async stop(): Promise<void> {
    this.child.stdin.end();
    const timer = setTimeout(() => this.kill(), EXIT_WAIT_MS);
    await this.closed;
    clearTimeout(timer);
    SIGNALS.forEach((signal) => process.off(signal, this.passOn));
  }

  private get hasLine(): boolean {
    if (this.unread.includes('\n') || this.unread.length > LONGEST_LINE) return true;
    return this.ending !== null && this.unread !== '';
  }

  private untilReady(waitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, waitMs);
      this.onChange = () => {
        if (!this.hasLine && !this.ending) return;
        clearTimeout(timer);
        resolve();
      };
      this.onChange();
    });
  }

  private kill(): void {
    const { pid, stdout, stderr } = this.child;
    try {
      if (pid) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It ended just now.
    }
    // Something that left the group may still hold the pipes open.
    stdout.destroy();
    stderr.destroy();
  }

  /** Ctrl+C does not reach another group. */
  private readonly passOn = (signal: NodeJS.Signals): void => {
    this.kill();
    process.kill(process.pid, signal);
  };
}
