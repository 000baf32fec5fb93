/** The current scenario with the breaker and guards of a second config. */
import { least } from 'd3-array';
import { asThrown, wrapperOf } from '../../../analysis/imported-run/client-wrapper';
import type { ConfigImport, ImportedBreaker } from '../../../config/imported';
import { unlessRefused } from '../../../config/problems';
import { guardedOf, settingsHash } from '../../../libraries/config-keys';
import { fileDiff, type ConfigFile } from '../../../libraries/file-diff';
import { resolveConfig, type ImportOptions } from '../../../libraries/import';
import { withSpelling } from '../../../libraries/spelling';
import type { Fault } from '../../../breaker/exceptions';
import type { BreakerSpec } from '../../../breaker/libraries';
import { breakerIndexOf, withBreaker, withDependency } from '../../../scenario/edits';
import type { Guards, Scenario } from '../../../scenario/scenario';

/** A config file does not say that these are gone: code or the client holds them. */
function outsideFiles(
  { timeout, fallback, retryBudget, hostBreakers, outlierEjection }: Guards,
  { setsClientTimeout }: ImportedBreaker,
): Guards {
  const kept = {
    timeout: timeout?.kind === 'readTimeout' && !setsClientTimeout ? timeout : undefined,
    fallback,
    retryBudget,
    hostBreakers,
    outlierEjection,
  };
  return Object.fromEntries(Object.entries(kept).filter(([, guard]) => guard));
}

/** The breaker of the same name. Of several, as Sentinel allows, the one that differs least. */
export function counterpartIn(
  breakers: readonly ImportedBreaker[],
  current: BreakerSpec | undefined,
): ImportedBreaker | undefined {
  if (!current) return undefined;
  const before = new Map(Object.entries(current.config));
  const changesIn = ({ spec }: ImportedBreaker): number =>
    Object.entries(spec.config).filter(([field, value]) => before.get(field) !== value).length;
  const named = breakers.filter(({ spec, isImplied }) => spec.name === current.name && !isImplied);
  return least(named, changesIn);
}

/** Both sides call through one client, which it may take the second config to show. */
export function withClientOf(current: Scenario, second: ImportedBreaker): Scenario {
  const [{ service, clientWrapper: known }] = current.dependencies;
  const clientWrapper = wrapperOf(second);
  if (known || !clientWrapper) return current;
  const thrown = (fault: Fault): Fault => asThrown(fault, clientWrapper, current.exceptionParents);
  const faults = service.faults.map((each) => ({ ...thrown(each), weight: each.weight }));
  const outage = thrown(service.outage);
  return withDependency(current, 0, { clientWrapper, service: { ...service, faults, outage } });
}

export function withSecondConfig(current: Scenario, second: ImportedBreaker): Scenario {
  const index = breakerIndexOf(current, 0);
  const kept = outsideFiles(current.dependencies[0].guards, second);
  const guards = { ...kept, ...second.guards };
  // A run has one timeout, the one that comes first.
  if (
    kept.timeout &&
    guards.timeout?.kind === 'timeLimiter' &&
    kept.timeout.durationMs < guards.timeout.durationMs
  ) {
    guards.timeout = kept.timeout;
  }
  const name = current.breakers[index]?.name ?? second.spec.name;
  const spec = { ...second.spec, name };
  const guarded =
    index < 0
      ? { ...current, breakers: [...current.breakers.filter((each) => each.name !== name), spec] }
      : withBreaker(current, index, spec);
  return withDependency(guarded, 0, { breaker: name, guards });
}

/** Adds the diff of the two files, if the first one is still what the current scenario runs. */
export function withFileDiff(
  [current, proposed]: readonly Scenario[],
  first: Omit<ConfigFile, 'breaker'>,
  second: ConfigFile & Pick<ConfigImport, 'activeProfiles'>,
  options: ImportOptions,
): Scenario {
  const [before, after] = [guardedOf(current, 0), guardedOf(proposed, 0)];
  if (!before?.spec.spelling || !after?.spec.spelling) return proposed;
  const { name, library, spelling } = before.spec;
  if (second.breaker.spec.name !== name || after.spec.library !== library) return proposed;
  const was = unlessRefused(() => resolveConfig(first.source, options));
  if (String(was?.activeProfiles) !== String(second.activeProfiles)) return proposed;
  const imported = was?.breakers.find(
    (each) => each.spec.name === name && settingsHash([each]) === settingsHash([before]),
  );
  if (!imported) return proposed;

  const breaker = withSpelling(imported, first.source, first.text);
  const written = fileDiff({ ...first, breaker }, second, options, spelling.form);
  if (!written) return proposed;
  const diff = { ...written, settings: settingsHash([before, after]) };
  const spec = { ...after.spec, spelling: { ...after.spec.spelling, diff } };
  return withBreaker(proposed, breakerIndexOf(proposed, 0), spec);
}
