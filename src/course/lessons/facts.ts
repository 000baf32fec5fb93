/** Works out what a step says and which guess is right, by running it. */
import { profileOf, settingOf, type BreakerSpec } from '../../breaker/libraries';
import { formatDuration, formatPercent } from '../../i18n/format';
import type { Claims, Facts, Lesson, Option, StageStep } from './lesson';
import { Observed } from './observed';

export const PLACEHOLDER = /\{(\w+)\}/g;

export interface Findings {
  readonly facts: Facts;
  /** Only tests ask, and some claims take many runs. */
  readonly claims: () => Claims;
  /** For each option of the prediction, whether it is what happens. */
  readonly verdicts: readonly boolean[];
}

function isInSeconds(spec: BreakerSpec, field: string | null): boolean {
  const setting = field === null ? null : settingOf(spec, field);
  return setting?.kind === 'number' && setting.unit === 's';
}

/** The facts that a step has without asking: the settings of its first breaker. */
export function settingFacts(spec: BreakerSpec): Facts {
  const { window, minimum, failures, slow, wait, probes } = profileOf(spec);
  const facts: Record<string, string | number> = {};
  if (window.kind === 'count') facts.window = window.calls.written;
  else if (isInSeconds(spec, window.ms.field)) facts.window = window.ms.written / 1000;
  if (minimum) facts.minimum = minimum.written;
  if (wait) facts.wait = formatDuration(wait.ms.written);
  if (failures?.measure === 'failureRate') facts.threshold = formatPercent(failures.limit.written);
  if (slow) facts.slowTime = formatDuration(slow.aboveMs.written);
  if (slow) facts.slowThreshold = formatPercent(slow.limit.written);
  if (probes?.permits.field) facts.permits = probes.permits.written;
  return facts;
}

interface Questions<Seen> {
  readonly facts?: (seen: Seen) => Facts;
  readonly claims?: (seen: Seen) => Claims;
  readonly predict?: { readonly options: readonly Option<Seen>[] };
}

export function ask<Seen>(step: Questions<Seen>, seen: Seen, given: Facts): Findings {
  return {
    facts: { ...given, ...step.facts?.(seen) },
    claims: () => step.claims?.(seen) ?? {},
    verdicts: step.predict?.options.map(({ when }) => when(seen)) ?? [],
  };
}

export function stageFindings(lesson: Lesson, step: StageStep): Findings {
  const [spec] = step.scenario.breakers;
  const given = { ...lesson.facts?.(), ...(spec && settingFacts(spec)) };
  return ask(step, new Observed(step.scenario, step.to), given);
}

/** A number keeps its unit on the same line. */
export function fill(text: string, facts: Facts): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string) =>
    String(facts[name] ?? placeholder).replace(/(\d) /g, '$1\u00a0'),
  );
}
