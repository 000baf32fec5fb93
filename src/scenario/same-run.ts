import type { Scenario } from './scenario';

/** Playing on lengthens a run, and Share adds words to it. Neither is an edit. */
function contentOf(scenario: Scenario): string {
  return JSON.stringify({ ...scenario, durationMs: 0, title: '', question: '', askFirst: false });
}

export function isSameRun(one: Scenario, other: Scenario): boolean {
  return contentOf(one) === contentOf(other);
}
