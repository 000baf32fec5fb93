/** Each reason as an option to choose, and as the explanation of the right answer. */
import type { Answer, ReasonOption } from '../../../../analysis/drills/answer';
import type { Drill } from '../../../../analysis/drills/drill';
import type { FinePoint } from '../../../../analysis/drills/fine-points';
import { LIBRARIES, profileOf, type BreakerSpec } from '../../../../breaker/libraries';
import type { State } from '../../../../breaker/states';
import type { ThrottleFormula } from '../../../../breaker/windows/view';
import { formatNumber } from '../../../../i18n/format';
import { formatChance, formatRule } from '../../../../i18n/readings';
import { sentenceWords } from '../../../../i18n/sentence-words';
import { describeMove, omittedCounts } from '../../../../i18n/sentences';
import { inTense } from '../../../../i18n/tense';
import { bilingual, type Language } from '../../../../i18n/text';
import { seconds } from './figures';

const reasonOptions = bilingual<Record<ReasonOption | 'shortStreak', string>>(
  {
    belowMinimum: 'It never opened, and the window holds too few results to judge.',
    underThreshold: 'It never opened: there are enough results, but too few are bad.',
    shortStreak: 'It never opened: too few failures came in a row.',
    notAskedYet: 'It never opened: the figures are bad enough, but no call has come to check them.',
    probesPassed: 'It opened, and a successful round of probing closed it again.',
    successCloses: 'It opened, and one success closed it again.',
    tooManyFailures: 'Failures opened it from CLOSED, and the wait is still running.',
    tooManySlow: 'Slow calls opened it from CLOSED, and the wait is still running.',
    probesFailed: 'Probing went badly and reopened it, and the new wait is still running.',
    trial: 'A trial call went through without closing it, and a new wait is running.',
    deadline: 'It ran out of time in HALF_OPEN, and a new wait is running.',
    waitOver: 'The wait is over, but no call has arrived after its end.',
    probing: 'A call moved it there, and the verdict still waits for results.',
    automatic: 'A timer moved it there when the wait ended, and there is no verdict yet.',
    undecided: 'All the probes are back with mixed results, so it keeps probing.',
    withinAllowance: 'Every call so far is in the window, and too few of them failed.',
    agedOut: 'The formula is not above 0, but only because some calls have left the window.',
    forcedPass: 'The formula is above 0, but the last call to pass while it was came over 1 s ago.',
    overAllowance: 'The formula is above 0, so the call faces a draw.',
    opened: 'The failures opened it, and the wait is still running.',
  },
  {
    belowMinimum: '从未熔断，窗口里的结果还不够最小调用数。',
    underThreshold: '从未熔断：调用数够了，但还没到触发条件。',
    shortStreak: '从未熔断：连续失败的次数不够。',
    notAskedYet: '从未熔断：数据已经超标，但还没有新调用来触发判断。',
    probesPassed: '熔断过，探测通过后恢复了。',
    successCloses: '熔断过，一次成功就让它恢复了。',
    tooManyFailures: '失败太多，从 CLOSED 触发熔断，冷却时间还没结束。',
    tooManySlow: '慢调用太多，从 CLOSED 触发熔断，冷却时间还没结束。',
    probesFailed: '探测没通过，再次熔断，新一轮冷却还没结束。',
    trial: '放过一次试探调用，但没能恢复，新一轮冷却还没结束。',
    deadline: '在 HALF_OPEN 停留超时，再次熔断，新一轮冷却还没结束。',
    waitOver: '冷却时间已经结束，但结束之后还没有调用到来。',
    probing: '一次调用让它转入半开，探测结果还没收齐。',
    automatic: '冷却结束时由定时器转入半开，还没有探测结论。',
    undecided: '探测请求都返回了，有成有败，所以继续探测。',
    withinAllowance: '所有调用都还在窗口里，失败的还不够多。',
    agedOut: '公式不大于 0，但这只是因为有些调用已经移出窗口。',
    forcedPass: '公式大于 0，但距上一次在这种情况下放行已超过 1 s。',
    overAllowance: '公式大于 0，这个请求要按概率抽签。',
    opened: '失败太多触发了熔断，冷却时间还没结束。',
  },
);

export function reasonLabel(reason: ReasonOption, { scenario }: Drill, language: Language): string {
  const countsStreak = profileOf(scenario.breakers[0]).failures?.measure === 'streak';
  const isShortStreak = countsStreak && reason === 'underThreshold';
  return reasonOptions[language][isShortStreak ? 'shortStreak' : reason];
}

/** What an explanation adds to the stage's sentences. */
const notes = bilingual(
  {
    neverCrossed: 'There are enough results, but the threshold was never crossed.',
    excess: (sum: string) => `Over the last 10 s, requests − 5 − K × accepts is **${sum}**.`,
    withinAllowance: 'That is not above 0, so the call is sure to pass.',
    agedOut:
      'The oldest calls have left the window. That is not above 0, so the call is sure to pass.',
    forcedPass:
      'That is above 0, but the last call to pass at such a time came over 1 s ago, so this one is forced through.',
    overAllowance: (chance: string) =>
      `That is above 0, so the call’s chance of being dropped is **${chance}**.`,
    neverInARow: 'Too few failures have ever come in a row.',
    nextCallOpens: (rule: string) => `That is ${rule}, so the next call will open it.`,
    waitLasts: (until: string) => `The wait lasts until ${until}.`,
    waitEnded: (until: string) => `The wait lasted until ${until}.`,
    tooManySlow: 'A slow call counts against it even if it succeeds.',
    trial: 'No success has come back.',
    successCloses: 'The counts start again, with that success as their first result.',
    automatic: 'The automatic transition is on.',
    noHalfOpen: (library: string) => `This release of ${library} has no HALF_OPEN.`,
  },
  {
    neverCrossed: '调用数够了，但始终没触发阈值。',
    excess: (sum) => `最近 10 s 内，请求数 − 5 − K × 成功数 是 **${sum}**。`,
    withinAllowance: '结果不大于 0，一定放行。',
    agedOut: '最早的调用已移出窗口，结果不大于 0，一定放行。',
    forcedPass: '结果大于 0，但距上一次在这种情况下放行已超过 1 s，这个请求被强制放行。',
    overAllowance: (chance) => `结果大于 0，这个请求有 **${chance}** 的概率被丢弃。`,
    neverInARow: '连续失败的次数始终不够。',
    nextCallOpens: (rule) => `这已经 ${rule}，下一次调用就会触发熔断。`,
    waitLasts: (until) => `冷却到 ${until} 才结束。`,
    waitEnded: (until) => `冷却只到 ${until}。`,
    tooManySlow: '调用即使成功，太慢也会计入慢调用比例。',
    trial: '此后没有成功返回。',
    successCloses: '统计重新开始，这次成功就是第一条记录。',
    automatic: '启用了“到时自动进入半开”。',
    noHalfOpen: (library) => `这个版本的 ${library} 没有 HALF_OPEN。`,
  },
);

/** Any use ends its wait, even a look at its state. */
export function movesWhenAsked(spec: BreakerSpec): boolean {
  return profileOf(spec).wait?.endsBy === 'callOrResult';
}

function reasonParts(answer: Answer, spec: BreakerSpec, language: Language): string[] {
  const { reason, move, reading, probes } = answer;
  const words = sentenceWords[language];
  const note = notes[language];
  if (reason === 'notAskedYet') {
    return [words.timer.snapshot(reading), note.nextCallOpens(formatRule(reading))];
  }
  if (!move) {
    const counts = omittedCounts(reading, words);
    if (reason === 'belowMinimum') return [counts, words.verdict.belowMinimum(reading)];
    if (reading.measure === 'streak')
      return [note.neverInARow, words.verdict.underThreshold(reading)];
    return [note.neverCrossed, counts, words.verdict.underThreshold(reading)];
  }

  const cause = reason === 'automatic' ? words.timer.waitOver : describeMove(move, words);
  const moved = words.at(seconds(move.t), cause);
  const wait = move.to === 'OPEN' ? note.waitLasts(seconds(move.until)) : '';
  switch (reason) {
    case 'waitOver': {
      const standing = movesWhenAsked(spec) ? 'waitOverUntilUsed' : 'waitOver';
      return [note.waitEnded(seconds(move.until)), words.standing[standing]];
    }
    case 'tooManySlow':
      return [moved, wait, note.tooManySlow];
    case 'trial':
    case 'successCloses':
      return [moved, wait, note[reason], note.noHalfOpen(LIBRARIES[spec.library].title)];
    case 'probing':
    case 'automatic': {
      const calls = probes ? probes.passed + probes.failed : 0;
      const awaited = words.verdict.awaitingProbes({
        ...reading,
        calls,
        minimum: probes?.needed ?? 0,
      });
      return [reason === 'automatic' ? note.automatic : '', moved, awaited];
    }
    default:
      return [moved, wait];
  }
}

function prospectParts({ reason }: Answer, formula: ThrottleFormula, language: Language): string[] {
  const note = notes[language];
  const { total, spare, weight, accepts, chance } = formula;
  const excess = formatNumber(total - spare - weight * accepts, 2).replace('-', '−');
  const sum = `${total} − ${spare} − ${formatNumber(weight, 2)} × ${accepts} = ${excess}`;
  const isSure = reason === 'withinAllowance' || reason === 'agedOut' || reason === 'forcedPass';
  return [note.excess(sum), isSure ? note[reason] : note.overAllowance(formatChance(chance * 100))];
}

export function explainAnswer(answer: Answer, spec: BreakerSpec, language: Language): string {
  const words = sentenceWords[language];
  if (answer.formula) return words.join(prospectParts(answer, answer.formula, language));
  const parts = [words.state(answer.state as State), ...reasonParts(answer, spec, language)];
  return inTense(words.join(parts), 'present');
}

export const twistNotes = bilingual<Record<FinePoint, string>>(
  {
    rateAtThreshold:
      'Exactly the threshold opens Resilience4j and Hystrix. Sentinel must exceed it.',
    callAtEndOfWait:
      'A call at the very end of the wait is still rejected by Resilience4j, Hystrix and gobreaker. Sentinel lets it probe.',
    durationAtLimit: 'A call is slow only if it takes longer than the limit. Equal is not slow.',
    lateWhileOpen: 'A late result that arrives while it is OPEN is counted, but moves nothing.',
    lateAsProbe: 'A late result counts like that of a probe, though its call was let in earlier.',
    loweredMinimum: 'A count window lowers the minimum to its own size.',
    expired:
      'Results leave a time window as the clock moves: Resilience4j’s second by second, go-zero’s every 250 ms, Sentinel’s all at once at each multiple of the interval.',
    closingSuccess:
      'The success that closes Hystrix is counted after the reset, so it is one of the results that the next opening is judged on.',
    streakAtLimit: 'gobreaker opens only when the streak is above its limit. Equal is not enough.',
    lateDiscarded:
      'Each change of state starts a generation, and gobreaker discards any result from an earlier one.',
    quickError: 'Sentinel’s slow-call rule looks only at the time, so a quick error passes.',
  },
  {
    rateAtThreshold: '正好等于阈值时，Resilience4j 和 Hystrix 会熔断，Sentinel 必须超过才熔断。',
    callAtEndOfWait:
      '恰好在冷却结束那一刻到来的调用，Resilience4j、Hystrix 和 gobreaker 仍然拒绝，Sentinel 则放行探测。',
    durationAtLimit: '耗时超过阈值才算慢调用，正好相等不算。',
    lateWhileOpen: '熔断前发出的调用在 OPEN 期间才返回，只计数，不改变状态。',
    lateAsProbe: '这次调用虽然是更早放行的，但现在才返回，也会被当作探测结果。',
    loweredMinimum: '计数窗口会把最小调用数压低到窗口大小。',
    expired:
      '时间窗口里的结果会随时间过期：Resilience4j 逐秒滑出，go-zero 每 250 ms 滑出一个桶，Sentinel 每到统计时长的整数倍就整体清零。',
    closingSuccess:
      '让 Hystrix 恢复的那次成功是在清空统计之后计入的，所以下一次判断是否熔断时也算上了它。',
    streakAtLimit: '连续失败数超过阈值，gobreaker 才熔断，正好相等不算。',
    lateDiscarded: '每次状态变化都开始新的一代，更早一代的调用返回时，gobreaker 直接丢掉它的结果。',
    quickError: 'Sentinel 的慢调用比例策略只看耗时，所以很快返回的异常也算探测通过。',
  },
);
