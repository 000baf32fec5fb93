import { fill, type Findings } from '../../course/lessons/facts';
import type { Text } from '../../course/lessons/lesson';
import { tr } from '../../i18n/language.svelte';

export interface Wording extends Findings {
  /** A text in the reader's language, with the step's facts filled in. */
  readonly say: (text: Text) => string;
}

export function wordingOf(findings: Findings): Wording {
  return { ...findings, say: (text) => fill(tr(text), findings.facts) };
}
