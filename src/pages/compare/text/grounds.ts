/** Why one lane's breaker is OPEN, or still CLOSED. The result is in the prose markup. */
import type { Grounds } from '../../../analysis/compare/treatment';
import { profileOf } from '../../../breaker/libraries';
import { formatDuration } from '../../../i18n/format';
import { formatThreshold } from '../../../i18n/readings';
import { sentenceWords } from '../../../i18n/sentence-words';
import { describeMove, omittedCounts } from '../../../i18n/sentences';
import { bilingual, type Language } from '../../../i18n/text';
import { formatMoment } from './page';

const groundsText = bilingual(
  {
    equal: (threshold: string) => `That only **equals ${threshold}**, and this rule needs more.`,
    emptied: (at: string) => `Its count started again from zero at ${at}.`,
    agedOut: (span: string) => `It keeps only the last ${span}.`,
    lastJudged: 'As of its latest result:',
    neverForgets: 'It never forgets a success.',
    streakEnds: 'Any success ends a streak.',
    lags: (calls: number) =>
      `Its snapshot leaves out the ${calls === 1 ? 'newest result' : `${calls} newest results`}.`,
    onlyDuration: 'This rule looks only at duration, not at errors.',
  },
  {
    equal: (threshold) => `只是**等于 ${threshold}**，而这条规则要求超过阈值。`,
    emptied: (at) => `它的计数在 ${at} 清零过。`,
    agedOut: (span) => `它只保留最近 ${span} 的调用。`,
    lastJudged: '上一个结果返回时：',
    neverForgets: '过去的成功永远不会过期。',
    streakEnds: '任何一次成功都会打断连续失败。',
    lags: (calls) => `最新的${calls === 1 ? '一' : ` ${calls} `}个结果还没进入快照。`,
    onlyDuration: '这条规则只看耗时，不看异常。',
  },
);

type Words = (typeof groundsText)[Language];

/** How the window has dropped or hidden bad calls, or diluted them. Empty if it has not. */
function windowNote({ view: { window, since }, reading }: Grounds, words: Words): string {
  if (!window || window.kind === 'ring') return '';
  if (window.kind === 'throttle') return '';
  const emptiedAt = (start: number): string =>
    start > since && window.totals.calls === reading.calls
      ? words.emptied(formatMoment(start))
      : '';
  if (window.kind === 'generation') {
    if (reading.measure === 'streak') return words.streakEnds;
    return window.buckets.lengthMs === Infinity ? words.neverForgets : '';
  }
  if (window.kind === 'leap') {
    return window.slots.length === 1 ? emptiedAt(window.slots[0].start) : '';
  }
  const newest = window.buckets[window.buckets.length - 1];
  switch (window.style) {
    case 'fixed':
      return emptiedAt(newest.start);
    case 'allTime':
      return words.neverForgets;
    case 'snapshot':
      return newest.failed > 0 ? words.lags(newest.calls) : '';
    case 'sliding': {
      const isThin = reading.calls < reading.minimum && window.expired.start >= since;
      return isThin ? words.agedOut(formatDuration(window.buckets.length * window.lengthMs)) : '';
    }
  }
}

/** Why the latest error did not count as a failure. Empty if it did. */
function sortingNote({ uncounted }: Grounds, language: Language): string {
  const { result, recentCall } = sentenceWords[language];
  switch (uncounted?.by) {
    case 'ignoreList':
    case 'notOnRecordList':
      return result.sentence(recentCall, result[uncounted.by]());
    case 'badRequest':
    case 'excluded':
      return result.sentence(recentCall, result[uncounted.by]);
    case 'onlyDuration':
      return groundsText[language].onlyDuration;
    default:
      return '';
  }
}

export function describeLastMove(
  { spec, view: { lastMove } }: Grounds,
  language: Language,
): string {
  const words = sentenceWords[language];
  if (!lastMove) return '';
  const isNewRule = lastMove.edge === 'operate' && profileOf(spec).operations.includes('reload');
  const cause = isNewRule ? words.action.pushRule : describeMove(lastMove, words);
  return words.at(formatMoment(lastMove.t), cause);
}

/** Some of the sentences may be empty. */
export function whyClosed(grounds: Grounds, language: Language): string[] {
  const words = sentenceWords[language];
  const { reading } = grounds;
  const sorting = sortingNote(grounds, language);
  const closedAgain = describeLastMove(grounds, language);
  if (closedAgain && reading.count === 0 && !sorting) return [closedAgain];

  if (reading.crossed) return [closedAgain, words.verdict.notAsked(reading)];

  const hasMovedOn = grounds.view.readings[0].calls !== reading.calls;
  const isTooFew = reading.calls < reading.minimum;
  const isTie = !isTooFew && Math.abs(reading.value - reading.threshold) < 0.0005;
  return [
    closedAgain,
    hasMovedOn ? groundsText[language].lastJudged : '',
    omittedCounts(reading, words),
    words.verdict[isTooFew ? 'belowMinimum' : 'underThreshold'](reading),
    isTie ? groundsText[language].equal(formatThreshold(reading)) : '',
    sorting ||
      (reading.count > 0 || isTooFew || reading.measure === 'streak'
        ? windowNote(grounds, groundsText[language])
        : ''),
  ];
}
