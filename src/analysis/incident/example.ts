import { withDependency } from '../../scenario/edits';
import type { Scenario } from '../../scenario/scenario';
import { slowLatencyMs } from '../../sim/service';
import { phasesOf, withPhases } from './phases';

const MINUTE_MS = 60_000;
/** With none, a timeout would cut off either all of a phase's calls or none. */
const TAIL_RATIO = 3;

/** Calm, trouble and recovery, for the user to write their own figures over. */
export function withExampleIncident(healthy: Scenario): Scenario {
  const { service } = healthy.dependencies[0];
  const { perSecond, latencyMs, errorPercent } = phasesOf(healthy)[0];
  const calm = { fromMs: 0, perSecond, latencyMs, errorPercent };
  const spread = withDependency(healthy, 0, { service: { ...service, tailRatio: TAIL_RATIO } });
  return withPhases({ ...spread, durationMs: 10 * MINUTE_MS }, [
    calm,
    { ...calm, fromMs: 2 * MINUTE_MS, latencyMs: slowLatencyMs(service), errorPercent: 60 },
    { ...calm, fromMs: 7 * MINUTE_MS },
  ]);
}
