/** The figures of the other days as words, for the page and the Markdown alike. */
import { outcomeOf, shareTrend } from '../../../analysis/proposal/outcome';
import { SIDES, type Sides } from '../../../analysis/proposal/proposal';
import type { UsersGot } from '../../../analysis/users/users-got';
import { formatDuration } from '../../../i18n/format';
import type { Language } from '../../../i18n/text';
import type { Figures } from '../../../player/proposal-runs.svelte';
import { shareWriter } from './outcome-text';
import { proposalText } from './text';

export interface Cell {
  readonly served: string;
  /** Empty where the run gave no figure. */
  readonly wait: string;
}

/** One for each of `SIDES`. */
export function cellsOf(got: Sides<UsersGot>, language: Language): Cell[] {
  const write = shareWriter(SIDES.map((side) => got[side].served));
  return SIDES.map((side) => {
    const { halted, users, served, waitMs } = got[side];
    if (halted || users === 0)
      return { served: halted ? proposalText[language].unfinished : '–', wait: '' };
    return { served: write(served), wait: formatDuration(waitMs) };
  });
}

/** Where the incident serves no more users, the reason for a proposal may lie in another day. */
export function gainsOf(figures: Figures, language: Language): string[] {
  const { betterOn, butSlower, when } = proposalText[language];
  const { incident } = figures;
  if (!incident || shareTrend(incident.current.served, incident.proposed.served) === 'more')
    return [];
  return (['hardOutage', 'quietDay'] as const).flatMap((day) => {
    const got = figures[day];
    const outcome = got && outcomeOf(got.current, got.proposed);
    if (!got || outcome?.kind !== 'compared') return [];
    const [current, proposed] = cellsOf(got, language);
    if (outcome.served === 'more') {
      const cost = outcome.wait === 'more' ? butSlower(proposed.wait, current.wait) : '';
      return betterOn.served(when[day], proposed.served, current.served) + cost;
    }
    return outcome.wait === 'less' ? betterOn.wait(when[day], proposed.wait, current.wait) : [];
  });
}

/** A proposal that suits one incident may still turn users away on another day. */
export function warningsOf(figures: Figures, language: Language): string[] {
  return (['hardOutage', 'quietDay'] as const).flatMap((day) => {
    const got = figures[day];
    if (!got || got.current.halted || got.proposed.halted) return [];
    if (shareTrend(got.current.served, got.proposed.served) !== 'less') return [];
    const [current, proposed] = cellsOf(got, language);
    return proposalText[language].worseOn[day](proposed.served, current.served);
  });
}
