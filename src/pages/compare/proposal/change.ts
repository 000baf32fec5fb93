/** All that differs between two sides: the file's keys as a diff, and the rest in words. */
import type { Sides } from '../../../analysis/proposal/proposal';
import { hangsFillBulkhead } from '../../../analysis/sweep/trouble';
import { profileOf, rulesOf } from '../../../breaker/libraries';
import type { Language } from '../../../i18n/text';
import { configDiff, type DiffLine } from '../../../libraries/config-diff';
import { guardedOf } from '../../../libraries/config-keys';
import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
import { safeText } from '../../../scenario/safe-text';
import type { GuardName, Guards, Scenario } from '../../../scenario/scenario';
import { wordExportNote } from '../../config/export-text';
import {
  hasSecondTimeout,
  mayPassSecondTimeout,
  SECOND_TIMEOUT,
} from '../../config/second-timeout';
import { guardText } from '../../settings/guard-text';
import { laneTraits } from '../text/lanes';
import { proposalText } from './text';

export interface Change {
  readonly lines: readonly DiffLine[];
  /** What the diff cannot show, or needs code as well. It may hold users' names for things. */
  readonly besides: readonly string[];
  readonly notes: readonly string[];
}

const GUARDS = [...(Object.keys(GUARD_SETTINGS) as GuardName[]), 'fallback' as const];
/** These are decided in code. */
const KEYLESS_FIELDS = ['kind', 'nesting', 'placement'];

function differs(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/** The line starts with the guard's name, so these do not repeat it. */
function traitsOfGuard(guards: Guards, name: string, language: Language): string {
  const traits = laneTraits(undefined, guards, language).slice(1).join(', ');
  const lead = `${name.toLowerCase()} `;
  return traits.startsWith(lead) ? traits.slice(lead.length) : traits;
}

/** `hasKeys` says whether the diff shows a change to that guard alone. */
function guardChanges(
  [before, after]: readonly Guards[],
  hasKeys: (guards: Guards) => boolean,
  language: Language,
): string[] {
  const text = proposalText[language];
  // A time limit's place follows from the kind of bulkhead, whose change is told already.
  const implied = before.bulkhead?.kind === after.bulkhead?.kind ? '' : 'nesting';
  return GUARDS.filter((guard) => differs(before[guard], after[guard])).flatMap((guard) => {
    const name = guard === 'fallback' ? text.fallback : guardText[language].names[guard];
    const [was, will] = [before[guard], after[guard]] as (Record<string, unknown> | undefined)[];
    const fields = Object.keys({ ...was, ...will }).filter(
      (field) => field !== implied && differs(was?.[field], will?.[field]),
    );
    if (was && will && fields.length === 0) return [];
    const isShown = was && will && hasKeys({ ...before, [guard]: will });
    const unshown = isShown ? fields.filter((field) => KEYLESS_FIELDS.includes(field)) : fields;
    if (isShown && unshown.length === 0) return [];
    const listed = (config: Record<string, unknown>): string =>
      unshown.map((field) => `${field} ${config[field] ?? text.none}`).join(', ');
    const [from, to] = [was, will].map((config) =>
      config ? traitsOfGuard({ [guard]: config }, name, language) || listed(config) : text.none,
    );
    return was && will && from === to
      ? text.setting(name, listed(was), listed(will))
      : text.setting(name, from, to);
  });
}

function changeAt(
  { current, proposed }: Sides<Scenario>,
  dependency: number,
  language: Language,
): Change {
  const text = proposalText[language];
  const [before, after] = [current, proposed].map((side) => guardedOf(side, dependency));
  const diff = configDiff(before, after);
  const hasKeys = (guards: Guards): boolean =>
    configDiff(before, before && { ...before, guards }).lines.length > 0;
  const guards = [current, proposed].map((side) => side.dependencies[dependency].guards);
  const [from, to] = [before, after].map((side) =>
    side ? `${side.spec.name} (${rulesOf(side.spec.library).title})` : text.none,
  );
  const isUnshown = diff.lines.length === 0 && differs(before?.spec.config, after?.spec.config);
  const [was, will] = [before, after].map((side) =>
    laneTraits(side?.spec, {}, language).join(', '),
  );
  const dropsSlowRule =
    from === to && before && after && profileOf(before.spec).slow && !profileOf(after.spec).slow;
  const { timeout } = guards[1];
  const isOtherTimeout =
    timeout?.kind !== guards[0].timeout?.kind ||
    timeout?.durationMs !== guards[0].timeout?.durationMs;
  const setsClientTimeout = timeout && isOtherTimeout && !hasKeys({ ...guards[0], timeout });
  const hasSecond = hasSecondTimeout(current.dependencies[dependency]);
  const mayPassSecond = mayPassSecondTimeout(
    current.dependencies[dependency],
    proposed.dependencies[dependency],
  );
  return {
    lines: diff.lines.map(({ sign, text: line }) => ({ sign, text: safeText(line) })),
    besides: [
      ...(from === to ? [] : [text.setting(text.breaker, from, to)]),
      ...(from === to && isUnshown ? [text.setting(text.breaker, was, will)] : []),
      ...guardChanges(guards, hasKeys, language),
    ],
    notes: [
      ...(diff.touchesShared ? [text.shared] : []),
      ...(diff.isBySettings ? [text.bySettings] : []),
      ...(diff.hasMore ? [text.hasMore] : []),
      ...(dropsSlowRule ? [text.replacesRule] : []),
      ...(setsClientTimeout && !diff.isOfFiles ? [text.clientTimeout] : []),
      ...(mayPassSecond ? [SECOND_TIMEOUT[language]] : []),
      ...(hasSecond && hangsFillBulkhead(current, dependency) ? [text.hungInRunOnly] : []),
      ...diff.notes.map((note) => wordExportNote(note, language)),
    ],
  };
}

export function changeOf(sides: Sides<Scenario>, language: Language): Change {
  const all = sides.current.dependencies.map((_, index) => changeAt(sides, index, language));
  // Dependencies that share a breaker would each give its diff.
  const diffs = new Map(all.map(({ lines }) => [JSON.stringify(lines), lines]));
  return {
    lines: [...diffs.values()].flat(),
    besides: [...new Set(all.flatMap(({ besides }) => besides))],
    notes: [...new Set(all.flatMap(({ notes }) => notes))],
  };
}
