/** Picks the one thing worth saying about a frame. */
import { profileOf } from '../breaker/libraries';
import { FAILED, RECORDED, tally } from '../breaker/windows/marks';
import type { Entry } from '../sim/entry';
import { breakerOf, type BreakerFrame, type Frame } from '../sim/frame';
import { callsPerSecond } from '../sim/traffic';
import { formatCountdown } from './format';
import { hasCountChanged, laterThan, tenseOf } from './outdated';
import { sentenceWords } from './sentence-words';
import { describeEntry } from './sentences';
import { inTense } from './tense';
import type { Language } from './text';

export interface Narration {
  readonly markup: string;
  /** When it happened; null for a sentence about the present state. */
  readonly at: number | null;
}

/** Long enough to read a state change or the result of a click before traffic replaces it. */
const HELD_MS = 2500;
const ACTION_HELD_MS = 1200;
/** Above this many calls a second, nobody can read a sentence for each. */
const READABLE_PER_SECOND = 5;

function isAboutCall(entry: Entry): boolean {
  return entry.kind !== 'retry' && entry.kind !== 'fallback';
}

function isRoutine(entry: Entry): boolean {
  if (entry.kind !== 'admission') return false;
  const rule = entry.admission?.rule ?? 'closed';
  return rule === 'closed' || rule === 'unthrottled';
}

function isAboutProbe(entry: Entry): boolean {
  return (
    entry.kind === 'result' || (entry.kind === 'admission' && entry.admission?.rule === 'probe')
  );
}

function newestOf(entries: readonly (Entry | null | undefined)[]): Entry | undefined {
  return entries.reduce<Entry | undefined>(
    (newest, entry) => (entry && (!newest || entry.t > newest.t) ? entry : newest),
    undefined,
  );
}

function opensOnNextFailure({ state, window, readings }: BreakerFrame): boolean {
  if (state !== 'CLOSED' || window?.kind !== 'ring') return false;
  const counts = { ...window.totals };
  tally(counts, window.marks[window.head], -1);
  tally(counts, RECORDED | FAILED, 1);
  const [{ minimum, threshold }] = readings;
  // A ring's rate is a 32-bit float, which decides cases such as 2 of 3 against 66.666667.
  const rate = Math.fround((counts.failed * 100) / counts.calls);
  return counts.calls >= minimum && rate >= Math.fround(threshold);
}

function standingSentence(
  breaker: BreakerFrame | null,
  t: number,
  language: Language,
): string | null {
  const { standing, verdict } = sentenceWords[language];
  if (breaker?.state === 'OPEN' && t <= breaker.until) {
    return standing.waiting(formatCountdown(breaker.until - t));
  }
  if (breaker?.state !== 'CLOSED') return null;
  const [reading] = breaker.readings;
  if (reading.measure === 'dropChance') return verdict.weighed(reading);
  if (reading.crossed || profileOf(breaker.spec).forced?.open.value) return null;
  return reading.calls < reading.minimum ? verdict.belowMinimum(reading) : standing.closed(reading);
}

/** The retry or the fallback that followed from an entry. */
function followUpsOf(entry: Entry, recent: readonly Entry[]): Entry[] {
  if (!('call' in entry)) return [];
  return recent.filter(
    (later) =>
      !isAboutCall(later) && 'call' in later && later.call === entry.call && later.t === entry.t,
  );
}

/** Most breakers count only results. Some count a call as they let it in, or as they drop it. */
function changesCount(entry: Entry, { window }: BreakerFrame): boolean {
  if (entry.kind !== 'admission') return false;
  return entry.admission?.permitted ? window?.kind === 'generation' : window?.kind === 'throttle';
}

/** Why the pictures no longer show the count in an entry's sentence. */
function changeSince(
  entry: Entry,
  frame: Frame,
  breaker: BreakerFrame,
): 'lateSince' | 'moreSince' | 'callsSince' | 'expiredSince' | null {
  if (!hasCountChanged(entry, breaker)) return null;
  const later = laterThan(entry, frame);
  if (later.some(({ kind }) => kind === 'result'))
    return breaker.state === 'OPEN' ? 'lateSince' : 'moreSince';
  const hasMoved = later.some(({ move }) => move);
  if (!hasMoved && later.some((each) => changesCount(each, breaker))) return 'callsSince';
  // Nothing expires from an empty window: Hystrix counts the success that closed it.
  const cannotExpire = entry.move?.to === 'CLOSED' || breaker.window?.kind === 'ring';
  return hasMoved || cannotExpire ? null : 'expiredSince';
}

export interface NarrationOptions {
  /** A paused frame that is exactly on an event is about that event. */
  paused: boolean;
  /** Whether it may say what would happen next. */
  hints: boolean;
}

export function narrate(
  frame: Frame,
  dependency: number,
  language: Language,
  { paused, hints }: NarrationOptions,
): Narration {
  const { t, recent, scenario } = frame;
  const words = sentenceWords[language];
  const breaker = breakerOf(frame, dependency);
  const relevant = recent.filter((entry) => entry.dependency === dependency && isAboutCall(entry));
  const byHand = frame.lastByHand?.dependency === dependency ? frame.lastByHand : null;
  const clicked =
    byHand && !isAboutCall(byHand)
      ? relevant.filter((entry) => 'call' in entry && entry.call.sentBy).pop()
      : byHand;
  const probing = breaker?.state === 'HALF_OPEN' ? relevant.filter(isAboutProbe).pop() : undefined;
  const held = newestOf(
    [breaker?.cause, clicked, probing].filter(
      (entry) => entry && t - entry.t < (entry.kind === 'action' ? ACTION_HELD_MS : HELD_MS),
    ),
  );
  const notable = relevant.filter((entry) => !isRoutine(entry)).pop();
  const exact = paused
    ? [notable, relevant[relevant.length - 1]].find((entry) => entry?.t === t)
    : undefined;

  const { traffic, totals } = frame.dependencies[dependency];
  const isBusy = callsPerSecond(traffic) > READABLE_PER_SECOND;
  // While paused, a later result is shown in place of a change to the service.
  const isOvertaken = paused && held?.kind === 'action' && !held.move && (notable?.t ?? 0) > held.t;
  const chosen = held?.t === t ? held : (exact ?? (isOvertaken ? notable : held));
  const entry = chosen ?? notable ?? relevant[relevant.length - 1];

  if (breaker?.state === 'OPEN' && t > breaker.until && entry?.t !== t) {
    const needsCall = profileOf(breaker.spec).wait?.endsBy !== 'callOrResult';
    return { markup: words.standing[needsCall ? 'waitOver' : 'waitOverUntilUsed'], at: null };
  }
  const standing = !chosen && isBusy ? standingSentence(breaker, t, language) : null;
  if (standing) return { markup: inTense(standing, 'present'), at: null };
  // Other dependencies' traffic can push all of this one's entries out of the frame.
  if (!entry) return { markup: words.standing[totals.offered > 0 ? 'quiet' : 'idle'], at: null };

  const parts = [entry, ...followUpsOf(entry, recent)].map((each) =>
    describeEntry(each, scenario, language, tenseOf(each, frame)),
  );
  const isCurrent =
    entry === notable && entry.kind === 'result' && entry.verdict?.rule === 'underThreshold';
  if (hints && isCurrent && breaker && opensOnNextFailure(breaker))
    parts.push(words.standing.oneMore);
  const change = breaker && changeSince(entry, frame, breaker);
  if (change) parts.push(words.standing[change]);
  return { markup: words.join(parts), at: entry.t };
}
