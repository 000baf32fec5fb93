/** The user's config in their own incident, so that a changed config meets the same incident. */
import * as v from 'valibot';
import { Kept } from '../../player/kept.svelte';
import { parseScenario } from '../../scenario/parse';
import type { Scenario } from '../../scenario/scenario';

export const scenarioSchema = v.pipe(v.unknown(), v.transform(parseScenario));

/** Null until the incident step has been used. */
export const keptCase = new Kept('your-config/case', v.nullable(scenarioSchema), null);

/** A pasted config has one dependency. A link may bring more, and such a run is not kept. */
export function keepCase(scenario: Scenario): void {
  if (scenario.dependencies.length === 1) keptCase.current = scenario;
}

/** Tune and a comparison also open from elsewhere. The case has its breaker's name for a title. */
export function isKeptCase({ title }: Scenario): boolean {
  return title !== '' && title === keptCase.current?.title;
}
