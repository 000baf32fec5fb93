/** The user's config in their own incident, so that a changed config meets the same incident. */
import * as v from 'valibot';
import { Kept } from '../../player/kept.svelte';
import { parseScenario } from '../../scenario/parse';

export const scenarioSchema = v.pipe(v.unknown(), v.transform(parseScenario));

/** Null until an incident has been edited. */
export const keptCase = new Kept('your-config/case', v.nullable(scenarioSchema), null);
