/** A comparison as a few lines for a pull request. Users' text goes only where it stays text. */
import { SIDES } from '../../../analysis/proposal/proposal';
import { DAYS } from '../../../analysis/users/days';
import type { Language } from '../../../i18n/text';
import type { Figures } from '../../../player/proposal-runs.svelte';
import type { Change } from './change';
import { cellsOf, gainsOf, warningsOf } from './figures';
import { outcomeSentence } from './outcome-text';
import { proposalText } from './text';

export interface Report {
  readonly figures: Required<Figures>;
  readonly change: Change;
  readonly assumptions: readonly string[];
  readonly link: string;
}

/** In a code block nothing is markup, a mention or a link. No run of backticks can end this one. */
function diffBlock(lines: readonly string[]): string {
  const body = lines.map((line) => line.replace(/[\r\n]/g, ' ')).join('\n');
  const longest = Math.max(2, ...(body.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}diff\n${body}\n${fence}`;
}

function table(figures: Required<Figures>, language: Language): string {
  const text = proposalText[language];
  const rows = [
    [text.table, ...SIDES.map((side) => text.sides[side])],
    ['---', ...SIDES.map(() => '---')],
    ...DAYS.map((day) => [
      text.days[day],
      ...cellsOf(figures[day], language).map(({ served, wait }) =>
        wait ? `${served}, ${wait}` : served,
      ),
    ]),
  ];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function markdownOf(
  { figures, change, assumptions, link }: Report,
  language: Language,
): string {
  const text = proposalText[language];
  const lines = [
    ...change.lines.map(({ sign, text: line }) => sign + line),
    ...[...change.besides, ...change.notes].map((line) => `# ${line}`),
  ];
  const address = link.replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
  const [stop, space] = language === 'zh' ? ['。', ''] : ['.', ' '];
  const blocks = [
    `**${outcomeSentence(figures.incident, language)}**`,
    ...warningsOf(figures, language),
    ...gainsOf(figures, language),
    lines.length > 0 ? diffBlock(lines) : text.noChange,
    table(figures, language),
    [text.model + stop, ...assumptions, `[${text.openRuns}](${address})`].join(space),
  ];
  return `${blocks.join('\n\n')}\n`;
}
