/** The page's one sentence. Whatever a proposal costs users comes before what it gains. */
import type { Advice, Baseline } from '../../analysis/sweep/advise';
import { differences, verdictOn, type Aspect, type Difference } from '../../analysis/sweep/verdict';
import { formatDuration, formatPercent } from '../../i18n/format';
import type { Language } from '../../i18n/text';
import { tuneText } from './text';

export function wordAspect(aspect: Aspect, value: number): string {
  if (aspect !== 'waitMs') return formatPercent(100 * value);
  return formatDuration(value < 995 ? value : Math.round(value / 10) * 10).replace(' ', '\u00a0');
}

export function wordAdvice(
  { current, noBreaker }: Baseline,
  advice: Advice,
  language: Language,
): string {
  const text = tuneText[language];
  const { proposal, limit, tried } = advice;
  if (!proposal && limit) return text.limits[limit](tried);
  if (!proposal) {
    return text.keep(tried) + (differences(current, noBreaker).length === 0 ? text.idle : '');
  }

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
