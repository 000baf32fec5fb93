/** Outlier ejection by errors in a row. It is modelled on Envoy's manual, and not recorded. */
import type { GuardConfig } from '../../scenario/scenario';

type Config = GuardConfig<'outlierEjection'>;

/** What one instance knows of one host. */
export interface Outlier {
  readonly streak: number;
  readonly ejectedUntil: number;
  /** Multiplies the time of its next ejection. */
  readonly ejections: number;
}

export const NO_OUTLIER: Outlier = { streak: 0, ejectedUntil: 0, ejections: 0 };

/** Envoy's defaults for `max_ejection_time` and `interval`. */
const LONGEST_EJECTION_MS = 300_000;
const FORGIVEN_AFTER_MS = 10_000;

/** The hosts that the balancer uses. With under half of them left, it panics and uses all. */
export function usableHosts(outliers: readonly Outlier[], now: number): number[] {
  const hosts = [...outliers.keys()];
  const left = hosts.filter((host) => outliers[host].ejectedUntil <= now);
  return left.length * 2 < hosts.length ? hosts : left;
}

export function afterError(
  outliers: readonly Outlier[],
  host: number,
  config: Config,
  now: number,
): Outlier {
  const old = outliers[host];
  if (old.ejectedUntil > now) return old;
  const streak = old.streak + 1;
  const ejected = outliers.filter(({ ejectedUntil }) => ejectedUntil > now).length;
  // As with `always_eject_one_host`. Without it, the default of 10% ejects none of a few hosts.
  const hasRoom = ejected === 0 || (ejected + 1) * 100 <= config.maxPercent * outliers.length;
  if (streak < config.errorsInRow || !hasRoom) return { ...old, streak };

  const forgiven = Math.floor((now - old.ejectedUntil) / FORGIVEN_AFTER_MS);
  const ejections = Math.max(0, old.ejections - forgiven) + 1;
  const longestMs = Math.max(LONGEST_EJECTION_MS, config.baseMs);
  const ejectedUntil = now + Math.min(config.baseMs * ejections, longestMs);
  return { streak: 0, ejectedUntil, ejections };
}
