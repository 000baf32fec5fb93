import { formatClock, formatDuration, formatNumber, formatPercent } from '../../i18n/format';
import { findingText, goalText } from './text';
import type { Language } from '../../i18n/text';
import type { Goal } from './incident';
import type { Finding } from './judge';

export function wordGoal(goal: Goal, language: Language): string {
  const text = goalText[language];
  switch (goal.kind) {
    case 'staysClosed':
      return text.staysClosed;
    case 'opensWithin':
    case 'closesWithin':
      return text[goal.kind](formatDuration(goal.ms), text.moments[goal.of]);
    case 'staysOpen':
      return text.staysOpen(formatDuration(goal.ms));
    case 'opensOnAtLeast':
      return text.opensOnAtLeast(goal.results);
    case 'letsThroughAtMost':
    case 'refusesAtMost':
    case 'succeeds':
      return text[goal.kind](formatPercent(goal.percent));
  }
}

const FORMATS = {
  openedAt: formatClock,
  openedEarly: formatClock,
  closedEarly: formatClock,
  results: formatNumber,
  took: formatClock,
  openFor: formatDuration,
  percent: formatPercent,
};

export function wordFinding(finding: Finding, language: Language): string {
  const text = findingText[language];
  if (!('value' in finding)) return text[finding.kind];
  return text[finding.kind](FORMATS[finding.kind](finding.value));
}
