/** Words the first difference: what happened, what the reader's breaker did, and the rule. */
import type { Played } from '../../analysis/judge/judge';
import type { Answer, AnswerState, Exchange } from '../../analysis/judge/trial';
import { formatPercent } from '../../i18n/format';
import { bilingual, type Language } from '../../i18n/text';

const text = bilingual(
  {
    headlines: {
      start: 'Yours starts in the wrong state.',
      admits: 'Yours lets a call through that it should reject.',
      rejects: 'Yours rejects a call that it should let through.',
      opensEarly: 'Yours opens too soon.',
      staysShut: 'Yours does not open when it should.',
      closesEarly: 'Yours closes too soon.',
      staysOpen: 'Yours does not close when it should.',
      state: 'Yours is in the wrong state.',
    },
    start: (state: string) => `A new breaker is CLOSED, and yours is ${state}.`,
    arrived: (call: number, ms: number) => `Call ${call} arrived at ${ms} ms`,
    ended: (call: number, ok: boolean, ms: number) =>
      `Call ${call} ${ok ? 'succeeded' : 'failed'} at ${ms} ms`,
    did: (allowed: boolean): string => (allowed ? 'let it through' : 'rejected it'),
    should: (allowed: boolean): string => (allowed ? 'let it through' : 'reject it'),
    went: (state: string, isSame: boolean) => `${isSame ? 'stayed' : 'went'} ${state}`,
    go: (state: string, isSame: boolean) => `${isSame ? 'stay' : 'go'} ${state}`,
    sentence: (event: string, yours: string, reason: string, expected: string) =>
      `${event} and yours ${yours}, but ${reason}, so it should ${expected}.`,
    closed: 'the breaker is CLOSED',
    waiting: (ms: number, waitMs: number) =>
      `it opened ${ms} ms ago, which is not more than the wait of ${waitMs} ms`,
    waited: (ms: number, waitMs: number) =>
      `it opened ${ms} ms ago, which is more than the wait of ${waitMs} ms`,
    permit: (number: number, probes: number) => `this call gets permit ${number} of ${probes}`,
    noPermit: (probes: number) => `it has given out every permit (${probes} of ${probes})`,
    late: 'a result that arrives while OPEN changes nothing',
    streak: (count: number, size: number) =>
      `the count of failures in a row is ${count} and it opens at ${size}`,
    tooFew: (calls: number, minimum: number) =>
      `the ring holds ${calls} of the ${minimum} results that it needs`,
    awaiting: (calls: number, probes: number) => `${calls} of the ${probes} probe results are in`,
    probe: 'with one probe the first result decides',
    rate: (count: number, calls: number, rate: string, crossed: boolean, threshold: number) =>
      `${count} of ${calls} failed and ${rate} ${crossed ? 'reaches' : 'is under'} the threshold of ${threshold}%`,
  },
  {
    headlines: {
      start: '初始状态不对。',
      admits: '该拒绝的调用被放行了。',
      rejects: '该放行的调用被拒绝了。',
      opensEarly: '熔断得太早了。',
      staysShut: '该熔断时没有熔断。',
      closesEarly: '恢复得太早了。',
      staysOpen: '该恢复时没有恢复。',
      state: '状态不对。',
    },
    start: (state) => `新建的熔断器应该是 CLOSED，你的是 ${state}。`,
    arrived: (call, ms) => `第 ${call} 次调用在 ${ms} ms 到达`,
    ended: (call, ok, ms) => `第 ${call} 次调用在 ${ms} ms ${ok ? '成功' : '失败'}`,
    did: (allowed) => (allowed ? '放行了' : '拒绝了'),
    should: (allowed) => (allowed ? '放行' : '拒绝'),
    went: (state, isSame) => `${isSame ? '仍是' : '变成了'} ${state}`,
    go: (state, isSame) => `${isSame ? '保持' : '变为'} ${state}`,
    sentence: (event, yours, reason, expected) =>
      `${event}，你的熔断器${yours}；但${reason}，应该${expected}。`,
    closed: '当前是 CLOSED',
    waiting: (ms, waitMs) => `熔断才过去 ${ms} ms，没有超过冷却时间 ${waitMs} ms`,
    waited: (ms, waitMs) => `熔断已过去 ${ms} ms，超过了冷却时间 ${waitMs} ms`,
    permit: (number, probes) => `名额共 ${probes} 个，它拿到的是第 ${number} 个`,
    noPermit: (probes) => `仅有的 ${probes} 个探测名额已经用完`,
    late: '熔断期间返回的结果要直接丢弃',
    streak: (count, size) => `当前连续失败 ${count} 次，熔断条件是 ${size} 次`,
    tooFew: (calls, minimum) => `窗口里只有 ${calls} 个结果，要有 ${minimum} 个才判断`,
    awaiting: (calls, probes) => `探测结果要收齐 ${probes} 个，现在只有 ${calls} 个`,
    probe: '只有一个探测名额，这个结果就是结论',
    rate: (count, calls, rate, crossed, threshold) =>
      `这 ${calls} 次里失败 ${count} 次，${rate} ${crossed ? '已达到' : '低于'}阈值 ${threshold}%`,
  },
);

type Words = typeof text.en;

/** The exchanges since the engine last entered the state that it had before the final one. */
function sinceEntering(exchanges: readonly Exchange[]): Exchange[] {
  const { state } = exchanges[exchanges.length - 2].expected;
  let first = exchanges.length - 2;
  while (first > 0 && exchanges[first - 1].expected.state === state) first -= 1;
  return exchanges.slice(first);
}

function admissionReason({ trial: { config }, exchanges }: Played, words: Words): string {
  const { admission, operation } = exchanges[exchanges.length - 1];
  const [entered] = sinceEntering(exchanges);
  if (entered.expected.state === 'OPEN') {
    const word = admission?.permitted ? words.waited : words.waiting;
    return word(operation.now - entered.operation.now, config.waitMs);
  }
  if (admission?.rule === 'probe') {
    return words.permit(config.probes - admission.permitsLeft, config.probes);
  }
  return admission?.permitted ? words.closed : words.noPermit(config.probes);
}

function failuresInARow(exchanges: readonly Exchange[]): number {
  let count = 0;
  for (const { operation } of sinceEntering(exchanges).slice(1)) {
    if (operation.type === 'record') count = operation.ok ? 0 : count + 1;
  }
  return count;
}

function resultReason(
  { trial: { config }, exchanges }: Played,
  words: Words,
  hasRing: boolean,
): string {
  const { rule, reading } = exchanges[exchanges.length - 1].verdict ?? {};
  if (!reading || rule === 'lateWhileOpen') return words.late;
  const isProbing = exchanges[exchanges.length - 2].expected.state === 'HALF_OPEN';
  if (isProbing && config.probes === 1) return words.probe;
  if (rule === 'awaitingProbes') return words.awaiting(reading.calls, config.probes);
  if (!hasRing && !isProbing && config.threshold === 100 && config.minimum === config.size) {
    return words.streak(failuresInARow(exchanges), config.size);
  }
  if (rule === 'belowMinimum') return words.tooFew(reading.calls, config.minimum);
  const { count, calls, value, crossed } = reading;
  return words.rate(count, calls, formatPercent(value), crossed, config.threshold);
}

function kindOf(yours: Answer, expected: Answer, before: AnswerState): keyof Words['headlines'] {
  if (yours.allowed !== expected.allowed) return yours.allowed ? 'admits' : 'rejects';
  if (expected.state === before && yours.state === 'OPEN') return 'opensEarly';
  if (expected.state === before && yours.state === 'CLOSED') return 'closesEarly';
  if (expected.state !== before && expected.state === 'OPEN') return 'staysShut';
  if (expected.state !== before && expected.state === 'CLOSED') return 'staysOpen';
  return 'state';
}

/** `hasRing` says that the code keeps a ring, so that a streak is none of its business. */
export function wordDifference(
  played: Played,
  language: Language,
  hasRing = false,
): { headline: string; sentence: string } {
  const words = text[language];
  const { exchanges, answers } = played;
  const { operation, call, expected } = exchanges[exchanges.length - 1];
  const yours = answers[answers.length - 1];
  if (operation.type === 'new') {
    return { headline: words.headlines.start, sentence: words.start(yours.state) };
  }

  const before = exchanges[exchanges.length - 2].expected.state;
  const [event, reason] =
    operation.type === 'allow'
      ? [words.arrived(call, operation.now), admissionReason(played, words)]
      : [words.ended(call, operation.ok, operation.now), resultReason(played, words, hasRing)];
  const [did, should] =
    yours.allowed === expected.allowed
      ? [
          words.went(yours.state, yours.state === before),
          words.go(expected.state, expected.state === before),
        ]
      : [words.did(yours.allowed === true), words.should(expected.allowed === true)];
  return {
    headline: words.headlines[kindOf(yours, expected, before)],
    sentence: words.sentence(event, did, reason, should),
  };
}
