/** The edit that takes back the flip of a result. */
import { replaceAt } from '../scenario/edits';
import type { Action, OverrideAction } from '../scenario/scenario';
import type { CallId } from './call';
import type { Entry, ResultEntry } from './entry';
import { Run } from './run';

const FIRST_SEARCH = 256;

export function isOverrideOf(action: Action, id: CallId): action is OverrideAction {
  return (
    action.type === 'override' &&
    action.dependency === id.origin &&
    action.source === id.source &&
    action.index === id.index &&
    action.attempt === id.attempt &&
    (action.via ?? 0) === id.via &&
    id.dependency === id.origin
  );
}

/** Removing an action would reseed later calls, so unless it is last it is made to match no call. */
function withdrawn(actions: readonly Action[], override: OverrideAction): Action[] {
  const place = actions.lastIndexOf(override);
  if (place === actions.length - 1) return actions.slice(0, place);
  return replaceAt(actions, place, { ...override, source: place + 1, outcome: 'success' });
}

function resultOf(run: Run, id: CallId, override: OverrideAction): ResultEntry | undefined {
  const isWanted = (entry: Entry): entry is ResultEntry =>
    entry.kind === 'result' && isOverrideOf(override, entry.call);
  for (let count = FIRST_SEARCH; ; count *= 2) {
    const entries = run.entriesAfter(id.arrivedAt - 1, count);
    const result = entries.find(isWanted);
    if (result || entries.length < count) return result;
  }
}

/** The actions with a call's last override taken back, or null if the flip needs a new override. */
export function unflipped(
  run: Run,
  id: CallId,
  wanted: OverrideAction['outcome'],
): Action[] | null {
  const { scenario } = run;
  const override = scenario.actions.filter((action) => isOverrideOf(action, id)).pop();
  if (!override) return null;
  const actions = withdrawn(scenario.actions, override);
  // The earlier flip had no effect, as when the breaker does not record the outage's exception.
  if (override.outcome === wanted) return actions;
  const result = resultOf(new Run({ ...scenario, actions }, run), id, override);
  return result?.verdict?.sorting.counted === wanted ? actions : null;
}
