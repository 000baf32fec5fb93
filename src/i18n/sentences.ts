/** Words the engine's reasons. The result is in the markup of `viz/markup.ts`. */
import { simpleName } from '../breaker/exceptions';
import { profileOf } from '../breaker/libraries';
import type { Move, Reading, Verdict } from '../breaker/reasons';
import { FAILED, RECORDED } from '../breaker/windows/marks';
import { breakerIndexOf } from '../scenario/edits';
import type { Scenario, Service, ServiceAction } from '../scenario/scenario';
import type { ActionEntry, AdmissionEntry, Entry, ResultEntry } from '../sim/entry';
import { healthOf } from '../sim/health';
import { conditionOf } from '../sim/service';
import { formatDuration, formatNumber, formatPercent } from './format';
import { formatChance } from './readings';
import { sentenceWords, type SentenceWords } from './sentence-words';
import { inTense, type Tense } from './tense';
import type { Language } from './text';

function waitOf(move: Move | null): string {
  return move?.to === 'OPEN' ? formatDuration(move.until - move.t) : '';
}

export function admissionParts(
  entry: AdmissionEntry,
  call: string,
  words: SentenceWords,
  formatWait = formatDuration,
): string[] {
  const { admission } = entry;
  const say = words.admission;
  if (!admission) return [say.none(call)];
  switch (admission.rule) {
    case 'probe':
      return [...(entry.move ? [say.waitOver] : []), say.probe(call, admission.permitsLeft)];
    case 'waiting':
      return admission.remainingMs === 0
        ? [say.atWaitEnd(call)]
        : [say.waiting(call, formatWait(admission.remainingMs))];
    case 'noPermit':
      return [say.noPermit(call, admission.permits)];
    case 'spared':
    case 'dropped':
      return [say[admission.rule](call, formatChance(admission.chance * 100))];
    case 'trippedNow':
      return [say.trippedNow(call, admission.reading)];
    default:
      return [say[admission.rule](call)];
  }
}

function hangs({ call, admission }: AdmissionEntry, scenario: Scenario): boolean {
  const { bulkhead, rateLimiter } = scenario.dependencies[call.dependency].guards;
  // A guard after the breaker may yet hold the call back, or refuse it.
  if (bulkhead || (rateLimiter && rateLimiter.placement !== 'entry')) return false;
  return (
    call.sentBy?.kind === 'hang' && call.dependency === call.origin && admission?.permitted === true
  );
}

export function whatHappened(entry: ResultEntry, { result: say }: SentenceWords): string {
  const { ending, fault, verdict } = entry;
  const duration = formatDuration(entry.durationMs);
  const by = verdict?.sorting.by;
  const thrown =
    simpleName(fault?.exception ?? '') + (fault?.cause ? `(${simpleName(fault.cause)})` : '');
  if (by === 'ignoreList' || by === 'notOnRecordList') return say[by](thrown);
  if (by === 'badRequest' || by === 'excluded') return say[by];
  if (by === 'onlyDuration') return verdict?.slow ? say.slow(duration) : say.onlyDuration;
  if (by === 'returned' && fault) return say.returnedError;
  if (ending === 'timeout') return say.timeout(duration);
  if (ending === 'bulkhead' || ending === 'rateLimiter') {
    return say[ending] + (verdict?.sorting.counted === 'failure' ? say.asFailure : '');
  }
  if (verdict?.slow) return fault ? say.slowFailure(duration) : say.slow(duration);
  return fault ? say.failed : say.succeeded;
}

function whereItWent({ verdict }: ResultEntry, { result: say }: SentenceWords): string {
  if (!verdict || verdict.slot === null) return '';
  const { slot, evicted } = verdict;
  return evicted & RECORDED ? say.overwrote(slot, (evicted & FAILED) > 0) : say.filled(slot);
}

export function describeVerdict(
  { rule, reading }: Verdict,
  move: Move | null,
  words: SentenceWords,
): string {
  const say = words.verdict;
  if (rule === 'underThreshold' && reading?.measure === 'streak' && reading.count === 0) {
    return say.noStreak;
  }
  switch (rule) {
    case 'oldGeneration':
      return words.join([say.oldGeneration, move ? say.resultEndsWait : '']);
    case 'notAsked':
    case 'weighed':
      return reading ? say[rule](reading) : '';
    case 'probesPassed':
    case 'probesFailed':
      return say[rule](reading, waitOf(move));
    case 'belowMinimum':
    case 'underThreshold':
    case 'tripped':
    case 'metricsOnly':
    case 'awaitingProbes':
      return reading ? say[rule](reading, waitOf(move)) : '';
    default:
      return say[rule];
  }
}

/** The counts of a reading, where the sentence for its verdict leaves them out. Else empty. */
export function omittedCounts(reading: Reading, words: SentenceWords): string {
  const isOmitted = reading.calls < reading.minimum || reading.measure === 'errorCount';
  return isOmitted && reading.calls > 0 ? words.counts(reading) : '';
}

/** Why the breaker made a move, for a page that looks back on it. */
export function describeMove(move: Move, words: SentenceWords): string {
  const { edge, reading } = move;
  switch (edge) {
    case 'trip':
      if (!reading) return '';
      return words.join([
        omittedCounts(reading, words),
        words.verdict.tripped(reading, waitOf(move)),
      ]);
    case 'probesPass':
      return words.verdict.probesPassed(reading);
    case 'probesFail':
      return words.verdict.probesFailed(reading, waitOf(move));
    case 'successCloses':
      return words.verdict.successCloses;
    case 'waitOver':
      return words.admission.waitOver;
    case 'trial':
      return words.admission.trial(words.nextCall);
    case 'deadline':
      return words.timer.deadline(waitOf(move));
    case 'operate':
      return words.action.operate(move.to);
    case 'restart':
      return words.action.newBreaker;
  }
}

function serviceSentence(action: ServiceAction, service: Service, words: SentenceWords): string {
  const say = words.action;
  const condition = conditionOf(service, action);
  const { errorPercent, latencyMs } = condition;
  const health = healthOf(condition, service);
  const figures = [
    ...(errorPercent > 0 && health !== 'down' ? [say.failing(formatPercent(errorPercent))] : []),
    ...(latencyMs === service.latencyMs ? [] : [say.taking(formatDuration(latencyMs))]),
  ];
  return say.withFigures(say.service[health], health === 'hanging' ? [] : figures);
}

function actionParts(entry: ActionEntry, scenario: Scenario, words: SentenceWords): string[] {
  const { action, applied } = entry;
  const say = words.action;
  const spec = scenario.breakers[breakerIndexOf(scenario, entry.dependency)];
  const operations = spec ? profileOf(spec).operations : [];
  switch (action.type) {
    case 'service':
      return [
        ...(action.host !== undefined && scenario.fleet ? [say.onHost(action.host + 1)] : []),
        serviceSentence(action, scenario.dependencies[entry.dependency].service, words),
        ...(scenario.breakers.length > 0 ? [say.unaware] : []),
      ];
    case 'traffic':
      return [
        action.kind === 'off' ? say.trafficOff : say.traffic(formatNumber(action.perSecond, 3)),
      ];
    case 'restart':
      if (!spec) return [say.restart(action.instance + 1)];
      return [
        say.restart(action.instance + 1),
        profileOf(spec).wait ? say.newBreaker : say.newCounts,
      ];
    case 'operate':
      if (!operations.includes('operate')) return [say.cannotOperate];
      return [applied ? say.operate(action.to) : say.refused(action.to)];
    default:
      if (!operations.includes('reload')) return [say.cannotPushRule];
      return [applied ? say.pushRule : say.sameRule];
  }
}

function partsOf(entry: Entry, scenario: Scenario, words: SentenceWords): string[] {
  if (entry.kind === 'action') return actionParts(entry, scenario, words);
  if (entry.kind === 'timer') {
    if (!entry.move) return [words.timer.snapshot(entry.reading)];
    return [
      entry.move.to === 'OPEN' ? words.timer.deadline(waitOf(entry.move)) : words.timer.waitOver,
    ];
  }
  const call = words.call(entry.call.number, entry.call.attempt);
  switch (entry.kind) {
    case 'admission':
      return [
        ...admissionParts(entry, call, words),
        ...(hangs(entry, scenario) ? [words.admission.hangs] : []),
      ];
    case 'result':
      return [
        words.result.sentence(call, whatHappened(entry, words) + whereItWent(entry, words)),
        entry.verdict
          ? describeVerdict(entry.verdict, entry.move, words)
          : words.verdict[entry.isUnheard ? 'unheard' : 'none'],
      ];
    case 'shed': {
      if (entry.by === 'deadline') return [words.shed.deadline(call)];
      const limiter = scenario.dependencies[entry.dependency].guards.rateLimiter;
      if (entry.by === 'threads' || !limiter) return [words.shed.threads(call)];
      return [words.shed.rateLimiter(call, words.shed.lack[limiter.kind])];
    }
    case 'retry':
      return [words.retry(formatDuration(entry.waitMs))];
    case 'fallback':
      return [words.fallback[entry.fallback](formatDuration(entry.ageMs))];
  }
}

export function describeEntry(
  entry: Entry,
  scenario: Scenario,
  language: Language,
  tense: Tense,
): string {
  const words = sentenceWords[language];
  return inTense(words.join(partsOf(entry, scenario, words)), tense);
}
