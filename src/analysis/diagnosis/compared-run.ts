/** The run on which a finding's fix is compared with the current settings. */
import { setService } from '../../scenario/draft';
import { LIMITS } from '../../scenario/limits';
import type { Scenario } from '../../scenario/scenario';
import { withIncidentOf } from '../incident/edits';
import type { Finding, Trouble } from './finding';

const CALM_MS = 10_000;
const SHORTEST_TROUBLE_MS = 30_000;
/** So that many calls begin and end within the trouble, however slow they are. */
const LATENCIES_IN_TROUBLE = 5;

function withTrouble(healthy: Scenario, { mode, ...how }: Trouble): Scenario {
  const wantedMs = Math.max(SHORTEST_TROUBLE_MS, LATENCIES_IN_TROUBLE * (how.latencyMs ?? 0));
  const lastsMs = Math.min(wantedMs, (LIMITS.durationMs - CALM_MS) / 2);
  const actions = [setService(CALM_MS, mode, how), setService(CALM_MS + lastsMs, 'healthy')];
  return { ...healthy, actions, durationMs: CALM_MS + 2 * lastsMs };
}

/** The user's own incident, once they have described one. Null if no run is short enough. */
export function comparedRun(
  finding: Finding,
  healthy: Scenario,
  incident: Scenario | null,
): Scenario | null {
  if (incident) return withIncidentOf(healthy, incident);
  if (finding.trouble) return withTrouble(healthy, finding.trouble);
  return finding.demonstrate()?.scenario ?? null;
}
