/** The page's one sentence. Whatever a proposal costs users comes before what it gains. */
import type { Advice } from '../../analysis/sweep/advise';
import { verdictOn, type Aspect, type Difference, type Row } from '../../analysis/sweep/verdict';
import { formatDuration, formatPercent } from '../../i18n/format';
import type { Language } from '../../i18n/text';
import { tuneText } from './text';

export function wordAspect(aspect: Aspect, value: number): string {
  if (aspect !== 'waitMs') return formatPercent(100 * value);
  return formatDuration(value < 995 ? value : Math.round(value / 10) * 10).replace(' ', '\u00a0');
}

export function wordAdvice(current: Row, advice: Advice, language: Language): string {
  const text = tuneText[language];
  const { proposal, limit, tried } = advice;
  if (!proposal) return limit ? text.limits[limit](tried) : text.keep(tried);

  function clause({ day, aspect, proposed, current: now }: Difference): string {
    return text.figure[aspect](
      text.when[day],
      wordAspect(aspect, proposed),
      wordAspect(aspect, now),
    );
  }

  const { losses, gain, isBetter } = verdictOn(current, proposal.row);
  if (losses.length === 0) return gain ? text.better(clause(gain)) : text.same;
  const opening = isBetter ? text.costs : text.worse;
  return opening(losses.map(clause)) + (gain ? text.inReturn(clause(gain)) : '');
}
