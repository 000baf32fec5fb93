/** Changing and removing actions that are already on the timeline. */
import type { Action, Scenario, ServiceAction, TrafficAction } from '../../scenario/scenario';

export type PhaseAction = ServiceAction | TrafficAction;

/** A change to one host of a fleet is not a phase. */
export function isPhaseAction(action: Action, dependency: number): action is PhaseAction {
  if (action.dependency !== dependency) return false;
  return action.type === 'traffic' || (action.type === 'service' && action.host === undefined);
}

/** The places of a dependency's actions that are not phases, in order of time. */
export function otherActionsOf({ actions }: Scenario, dependency: number): number[] {
  function isListed(index: number): boolean {
    const action = actions[index];
    // A flip that was taken back stays in the list, and names its own place.
    const isWithdrawn = action.type === 'override' && action.source === index + 1;
    return action.dependency === dependency && !isPhaseAction(action, dependency) && !isWithdrawn;
  }
  return [...actions.keys()].filter(isListed).sort((a, b) => actions[a].at - actions[b].at);
}

/** Puts what `replace` returns in each action's place. Null removes it, and the flips of its calls. */
export function withActionsReplaced(
  scenario: Scenario,
  replace: (action: Action, index: number) => Action | null,
): Scenario {
  const replaced = scenario.actions.map(replace);
  const isOrphan = (action: Action): boolean =>
    action.type === 'override' && replaced[action.source - 1] === null;
  // An override names its call by the place of the action that sent it, counting from 1.
  const newPlaces = new Map<number, number>();
  const kept: Action[] = [];
  replaced.forEach((action, index) => {
    if (action && !isOrphan(action)) newPlaces.set(index + 1, kept.push(action));
  });
  const actions = kept.map((action) =>
    action.type === 'override'
      ? { ...action, source: newPlaces.get(action.source) ?? action.source }
      : action,
  );
  return { ...scenario, actions };
}

export function withoutAction(scenario: Scenario, index: number): Scenario {
  return withActionsReplaced(scenario, (action, place) => (place === index ? null : action));
}

export function withoutOtherActions(scenario: Scenario, dependency: number): Scenario {
  return withActionsReplaced(scenario, (action) =>
    action.dependency !== dependency || isPhaseAction(action, dependency) ? action : null,
  );
}

/** The flips of its calls move with it, and the run grows to hold it. */
export function withActionChanged(scenario: Scenario, index: number, changed: Action): Scenario {
  const shiftMs = changed.at - scenario.actions[index].at;
  const edited = withActionsReplaced(scenario, (action, place) => {
    if (place === index) return changed;
    const isItsFlip = action.type === 'override' && action.source === index + 1;
    return isItsFlip ? { ...action, at: Math.max(0, action.at + shiftMs) } : action;
  });
  return { ...edited, durationMs: Math.max(scenario.durationMs, changed.at) };
}
