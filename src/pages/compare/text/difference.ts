/** What each lane did with a call that they treat differently. The result is in the prose markup. */
import type { Difference } from '../../../analysis/compare/difference-search';
import { effectOf, type Step, type Treatment } from '../../../analysis/compare/treatment';
import type { Guards } from '../../../scenario/scenario';
import type { ResultEntry } from '../../../sim/entry';
import { formatDuration } from '../../../i18n/format';
import { sentenceWords } from '../../../i18n/sentence-words';
import { describeEntry, whatHappened } from '../../../i18n/sentences';
import { inTense } from '../../../i18n/tense';
import { bilingual, type Language } from '../../../i18n/text';
import { describeLastMove, whyClosed } from './grounds';

const stepText = bilingual(
  {
    refused: '{rejected:Rejects it.}',
    admitted: '**Lets it through.**',
    waitLeft: (duration: string) => `The wait has ${duration} to go.`,
    took: (duration: string) => `It took ${duration}.`,
    fixedWindow: 'This period’s permits are gone.',
    tokenBucket: 'The bucket has no token left.',
    leakyBucket: 'The bucket’s queue is full.',
    semaphore: (size: number) => `In the semaphore, ${size} of ${size} permits are taken.`,
    threadPool: (size: number) => `${size} of ${size} threads are busy, with no room to queue.`,
    givesUp: 'The user gets the error.',
    blindToSlow: 'This rule does not count slow calls.',
    goesOn: 'It goes on to the service.',
    inService: (duration: string) => `It is still waiting for the service, after ${duration}.`,
    noTimeout: 'This lane has no time limit.',
    ownTimeout: (limit: string) => `This lane’s time limit is ${limit}.`,
    startedLate: (duration: string) => `It got there ${duration} after it arrived.`,
    waits: {
      hung: 'It hangs at the service.',
      queued: 'It waits in the queue, since every caller thread is busy.',
      limiter: 'It waits for its turn at the rate limiter.',
      semaphore: 'The semaphore is full, so it waits for a permit on the caller’s thread.',
      threadPool: 'The pool’s threads are busy, so it waits in the pool’s queue.',
      backingOff: 'It is waiting for its next attempt.',
    },
  },
  {
    refused: '{rejected:拒绝。}',
    admitted: '**放行。**',
    waitLeft: (duration) => `冷却时间还剩 ${duration}。`,
    took: (duration) => `耗时 ${duration}。`,
    fixedWindow: '本周期的许可已用完。',
    tokenBucket: '桶里没有令牌了。',
    leakyBucket: '漏桶已经排满了。',
    semaphore: (size) => `信号量的 ${size} 个许可全被占用。`,
    threadPool: (size) => `线程池的 ${size} 个线程都在忙，也没有排队的位置。`,
    givesUp: '用户收到错误。',
    blindToSlow: '这条规则不统计慢调用。',
    goesOn: '调用继续发往服务。',
    inService: (duration) => `调用已等了 ${duration}，服务仍未返回。`,
    noTimeout: '这个方案没有设超时。',
    ownTimeout: (limit) => `这个方案的超时是 ${limit}。`,
    startedLate: (duration) => `它到达后过了 ${duration} 才发往服务。`,
    waits: {
      hung: '调用挂在服务上。',
      queued: '调用方线程全被占用，调用在队列里等待。',
      limiter: '调用在限流器前等待放行。',
      semaphore: '信号量已满，调用占着调用方线程等待许可。',
      threadPool: '线程池的线程都在忙，调用在线程池的队列里等待。',
      backingOff: '调用在等待下一次尝试。',
    },
  },
);

type Words = (typeof stepText)[Language];

/** The figures that the stage's sentence for a result leaves out. */
function resultDetail(
  result: ResultEntry,
  { bulkhead, rateLimiter }: Guards,
  words: Words,
): string {
  if (result.ending === 'bulkhead') return bulkhead ? words[bulkhead.kind](bulkhead.size) : '';
  if (result.ending === 'rateLimiter') return rateLimiter ? words[rateLimiter.kind] : '';
  const hasDuration = result.ending === 'timeout' || result.verdict?.slow;
  return hasDuration ? '' : words.took(formatDuration(result.durationMs));
}

function describeStep(step: Step, { scenario, grounds }: Treatment, language: Language): string[] {
  const words = stepText[language];
  const shared = sentenceWords[language];
  if (step.kind === 'result') {
    const call = shared.call(step.call.number, step.call.attempt);
    const detail = resultDetail(step, scenario.dependencies[step.dependency].guards, words);
    return [shared.result.sentence(call, whatHappened(step, shared)), detail];
  }
  const sentence = describeEntry(step, scenario, language, 'present');
  if (step.kind !== 'admission') return [sentence];
  if (!step.admission || !grounds) return [words.admitted, sentence];
  switch (step.admission.rule) {
    case 'closed':
      return [words.admitted, ...whyClosed(grounds, language)];
    case 'waiting': {
      const { remainingMs } = step.admission;
      const wait = remainingMs > 0 ? words.waitLeft(formatDuration(remainingMs)) : sentence;
      return [words.refused, describeLastMove(grounds, language), wait];
    }
    case 'unthrottled':
      return [words.admitted, shared.verdict.weighed(grounds.reading)];
    case 'unguarded':
      return [words.admitted, shared.state(grounds.view.state), sentence];
    default:
      return [step.admission.permitted ? words.admitted : words.refused, sentence];
  }
}

function describeWait({ unfinished, scenario }: Treatment, t: number, words: Words): string[] {
  // The simulation keeps no record of a call that has hung for long.
  if (!unfinished) return [words.waits.hung];
  const { phase, startedAt, id } = unfinished;
  switch (phase) {
    case 'atEntry':
    case 'atLimiter':
      return [words.waits.limiter];
    case 'atBulkhead':
      return [
        words.waits[scenario.dependencies[id.dependency].guards.bulkhead?.kind ?? 'semaphore'],
      ];
    case 'queued':
    case 'backingOff':
      return [words.waits[phase]];
    default: {
      if (startedAt === t) return [words.goesOn];
      const waitedMs = id.attempt === 1 ? startedAt - id.arrivedAt : 0;
      const late = waitedMs > 0 ? words.startedLate(formatDuration(waitedMs)) : '';
      return [words.inService(formatDuration(t - startedAt)), late];
    }
  }
}

function describeTimeLimit({ timeout }: Guards, words: Words): string {
  return timeout ? words.ownTimeout(formatDuration(timeout.durationMs)) : words.noTimeout;
}

function openedOnSlowCalls({ grounds }: Treatment): boolean {
  return grounds?.view.state === 'OPEN' && grounds.view.lastMove?.reading?.measure === 'slowRate';
}

function staysClosedToSlowCalls({ grounds }: Treatment): boolean {
  if (grounds?.view.state !== 'CLOSED') return false;
  return grounds.view.readings.every(({ measure }) => measure !== 'slowRate');
}

/** One text for each of the difference's treatments. */
export function describeDifference(
  { t, call, treatments }: Difference,
  language: Language,
): string[] {
  const words = stepText[language];
  const effects = treatments.flatMap(({ steps }) => steps.map(effectOf));
  // Where no breaker refused the call, a guard made the difference, so admissions are left out.
  const isAboutBreakers = effects.includes('refused');
  const isAboutSlowCalls = isAboutBreakers && treatments.some(openedOnSlowCalls);

  return treatments.map((treatment) => {
    const steps = treatment.steps.filter(({ kind }) => isAboutBreakers || kind !== 'admission');
    const sentences = steps.flatMap((step) => describeStep(step, treatment, language));
    const last = steps.at(-1);
    if (!last) sentences.push(...describeWait(treatment, t, words));
    if (!last && effects.includes('timeout')) {
      sentences.push(
        describeTimeLimit(treatment.scenario.dependencies[call.dependency].guards, words),
      );
    }
    if (isAboutSlowCalls && staysClosedToSlowCalls(treatment)) sentences.push(words.blindToSlow);
    if (last?.kind === 'result' && last.ending !== 'success') sentences.push(words.givesUp);
    return inTense(sentenceWords[language].join(sentences), 'present');
  });
}
