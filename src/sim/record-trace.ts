import { observeAdmission } from '../breaker/trace/admission';
import type { TraceCase, TraceOperation } from '../breaker/trace/format';
import type { Scenario } from '../scenario/scenario';
import { startWorld } from './advance';
import type { CallId } from './call';
import type { World } from './world';

/** A world that records each breaker's calls as a trace case, to check against the real library. */
export function startRecording(scenario: Scenario): { cases: TraceCase[]; world: World } {
  const cases: TraceCase[] = scenario.breakers.map(({ name, library, config }) => ({
    id: `${library}/${name}`,
    library,
    config,
    steps: [],
  }));
  // A call's attempts follow one another, so its latest admission is the one that completes.
  const numbers = new Map<number, number>();
  const acquired = cases.map(() => 0);

  function numbered(operation: TraceOperation, id: CallId | null, breaker: number): TraceOperation {
    if (!id || !('call' in operation)) return operation;
    if (operation.op === 'acquire') numbers.set(id.number, (acquired[breaker] += 1));
    return { ...operation, call: numbers.get(id.number) ?? 0 };
  }

  const world = startWorld(scenario, {
    onOperation({ index, breaker }, id, operation, admission) {
      // Of a fleet's breakers, only the watched one has a case, and a restart ends it.
      if (index >= cases.length || world.fleet?.watched.firstCall) return;
      const t = world.now;
      const expect = { ...(admission && observeAdmission(admission)), ...breaker.observe(t) };
      cases[index].steps.push({ t, ...numbered(operation, id, index), expect });
    },
  });
  return { cases, world };
}
