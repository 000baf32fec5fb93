/** The findings of a step of any kind. A step with a run needs only `facts.ts`. */
import { runRace } from '../../analysis/cas-race';
import { ask, stageFindings, type Findings } from './facts';
import type { Lesson, Step } from './lesson';

export function findingsOf(lesson: Lesson, step: Step): Findings {
  if (step.kind === 'stage') return stageFindings(lesson, step);
  const shared = lesson.facts?.() ?? {};
  switch (step.kind) {
    case 'race':
      return ask(step, runRace(step.setup, step.to), shared);
    case 'ladder':
      return ask(step, step.to, shared);
    case 'blanks':
    case 'reading':
      return ask(step, null, shared);
  }
}
