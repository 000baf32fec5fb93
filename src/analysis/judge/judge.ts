/** Holds somebody's breaker against the engine, and cuts a failure down. */
import { agrees, exchangesOf } from './trial';
import type { Answer, Exchange, Operation, Trial } from './trial';

/** The breaker under test. It throws if it cannot answer. */
export type Candidate = (operation: Operation) => Answer | Promise<Answer>;

/** A trial as far as it was played: to its end, or to the first difference. */
export interface Played {
  readonly trial: Trial;
  readonly exchanges: readonly Exchange[];
  readonly answers: readonly Answer[];
  /** If so, it is in the last exchange. */
  readonly differs: boolean;
}

export interface Judgement {
  /** One for each trial. */
  readonly played: readonly Played[];
  /** The shortest failure found, and the index of the trial that it was cut from. */
  readonly failure: { readonly shortest: Played; readonly source: number } | null;
}

/** Different failures shrink to different lengths, so several are tried. */
const FAILURES_SHRUNK = 3;
/** Up to this many calls, every stretch is tried; above it, stretches that halve in length. */
const FEW_CALLS = 12;

async function play(
  candidate: Candidate,
  trial: Trial,
  exchanges = exchangesOf(trial),
): Promise<Played> {
  const answers: Answer[] = [];
  for (const { operation, expected } of exchanges) {
    const answer = await candidate(operation);
    answers.push(answer);
    if (agrees(answer, expected)) continue;
    const reached = exchanges.slice(0, answers.length);
    const calls = trial.calls.slice(0, Math.max(...reached.map(({ call }) => call)));
    return { trial: { ...trial, calls }, exchanges: reached, answers, differs: true };
  }
  return { trial, exchanges, answers, differs: false };
}

/** The trial with one stretch of calls left out, the longest stretches first. */
function* shorterTrials({ config, calls }: Trial): Generator<Trial> {
  const isFew = calls.length <= FEW_CALLS;
  for (let length = calls.length - 1; length > 0; length = isFew ? length - 1 : length >> 1) {
    for (let from = 0; from + length <= calls.length; from += isFew ? 1 : length) {
      yield { config, calls: [...calls.slice(0, from), ...calls.slice(from + length)] };
    }
  }
}

function hasLateResult(exchanges: readonly Exchange[]): boolean {
  return exchanges.some(({ isLate }) => isLate);
}

/** Leaves out calls until the breaker would pass without any one of those that remain. */
async function shrink(candidate: Candidate, failed: Played): Promise<Played> {
  for (const trial of shorterTrials(failed.trial)) {
    const exchanges = exchangesOf(trial);
    // Leaving out a call can make another's result late, which an early stage has no rule for.
    if (hasLateResult(exchanges) && !hasLateResult(exchangesOf(failed.trial))) continue;
    const played = await play(candidate, trial, exchanges);
    if (played.differs) return shrink(candidate, played);
  }
  return failed;
}

/** Asked of a new start. If not, what the earlier runs left behind caused the failure. */
export async function failsAlone(fresh: Candidate, { trial }: Played): Promise<boolean> {
  return (await play(fresh, trial)).differs;
}

function byLength(one: Played, other: Played): number {
  return one.trial.calls.length - other.trial.calls.length;
}

export async function judge(candidate: Candidate, trials: readonly Trial[]): Promise<Judgement> {
  const played: Played[] = [];
  for (const trial of trials) played.push(await play(candidate, trial));

  let failure: Judgement['failure'] = null;
  const failed = played.filter(({ differs }) => differs).sort(byLength);
  for (const each of failed.slice(0, FAILURES_SHRUNK)) {
    const shortest = await shrink(candidate, each);
    if (failure && byLength(failure.shortest, shortest) <= 0) continue;
    failure = { shortest, source: played.indexOf(each) };
  }
  return { played, failure };
}
