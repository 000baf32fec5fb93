/** Searches each incident's controls for a remedy that passes without mending the cause. */
import { describe, expect, it } from 'vitest';
import {
  IO_EXCEPTION,
  isOnList,
  RUNTIME_EXCEPTION,
  TIMEOUT_EXCEPTION,
} from '../../breaker/exceptions';
import { settingOf } from '../../breaker/libraries';
import { effectiveMinimum } from '../../breaker/resilience4j/settings';
import { ERROR_COUNT, ERROR_RATIO } from '../../breaker/sentinel/settings';
import { withField } from '../../pages/settings/library-layouts';
import { FAULTS } from '../../scenario/faults';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { INCIDENTS } from './catalog';
import { remedyOf, runsOf } from './incident';
import { areAllMet, judgeRun } from './judge';
import { REST_FAULTS } from './outage';

const isListed = (name, list) => isOnList(name, list, {});

function countsOnlyFaults({ recordExceptions, ignoreExceptions }, harmless) {
  const isFailure = (name) => isListed(name, recordExceptions) && !isListed(name, ignoreExceptions);
  return REST_FAULTS.every(isFailure) && !isFailure(harmless);
}

/** What any true remedy has, said from the settings alone. */
const MENDS = {
  'never-opens': (config) => effectiveMinimum(config) <= 50,
  'opens-early': (config) => effectiveMinimum(config) > 5,
  'stuck-half-open': (config, timeout) =>
    timeout !== undefined || config.maxWaitDurationInHalfOpenStateMs > 0,
  'never-closes': (config) =>
    countsOnlyFaults(config, FAULTS.clientError.exception) &&
    !isListed(FAULTS.clientError.exception, config.ignoreExceptions),
  'ignored-but-counted': (config) => countsOnlyFaults(config, FAULTS.wrapped.exception),
  'healthy-but-open': (_config, timeout) => timeout?.durationMs >= 1300,
  'sentinel-never-opens': ({ grade, count }) =>
    grade === ERROR_COUNT || (grade === ERROR_RATIO && count < 1),
  'five-in-eighty': ({ grade, count, timeWindow, statIntervalMs }) =>
    grade === ERROR_COUNT &&
    count === 4 &&
    timeWindow >= 10 &&
    Math.abs(statIntervalMs - 90_000) <= 12_000,
  'one-shard-opens-all': (_config, _timeout, isPerHost) => isPerHost === true,
  'timeouts-out-of-order': (config, timeout) =>
    timeout !== undefined &&
    Math.min(timeout.durationMs, config.slowCallDurationThresholdMs) < 1010,
};

function isTrue({ id }, { breaker: { config }, timeout, isPerHost }) {
  const waitMs = config.waitDurationInOpenStateMs ?? config.timeWindow * 1000;
  const capMs = config.exponentialMaxWaitDurationInOpenStateMs || Infinity;
  const hasBackoff = config.exponentialBackoffMultiplier > 1;
  return (
    MENDS[id](config, timeout, isPerHost) &&
    Math.min(waitMs, hasBackoff ? capMs : Infinity) <= 25_000
  );
}

const CLASSES = [
  IO_EXCEPTION,
  RUNTIME_EXCEPTION,
  TIMEOUT_EXCEPTION,
  FAULTS.clientError.exception,
  ...REST_FAULTS,
];

/** For a number: both ends, and `steps` more that are spread over its slider by ratio. */
function valuesOf(setting, steps) {
  if (setting.kind === 'flag') return [true];
  if (setting.kind === 'choice') return setting.choices.slice(0, 2);
  if (setting.kind === 'classes') return [[], ...CLASSES.map((name) => [name])];
  const { min, max, sliderMax, unit } = setting;
  const lowest = { ms: 1000, ratio: 0.1 }[unit] ?? 1;
  const between = Array.from({ length: steps }, (_, step) => {
    const value = lowest * (sliderMax / lowest) ** ((step + 1) / (steps + 1));
    return setting.fractional ? value : Math.round(value);
  });
  return [...new Set([min, ...between, max])];
}

/** For each control, the changes that can be made with it. */
function controlsOf({ breaker }, steps) {
  const fields = Object.keys(breaker.config).filter((field) => field !== 'sampleCount');
  const settings = fields.map((field) =>
    valuesOf(settingOf(breaker, field), steps)
      .filter((value) => String(value) !== String(breaker.config[field]))
      .map((value) => (remedy) => ({
        ...remedy,
        breaker: withField(remedy.breaker, field, value),
      })),
  );
  const limits = valuesOf(GUARD_SETTINGS.timeout.durationMs, steps).map((durationMs) => ({
    durationMs,
  }));
  const timeouts = [undefined, ...limits].map((limit) => ({ breaker, isPerHost }) => ({
    ...remedyOf(breaker.library, breaker.name, breaker.config, limit),
    isPerHost,
  }));
  return breaker.library === 'resilience4j' ? [...settings, timeouts] : settings;
}

function singleChanges(remedy) {
  return controlsOf(remedy, 30).flatMap((changes) => changes.map((change) => change(remedy)));
}

function pairedChanges(remedy) {
  const controls = controlsOf(remedy, 2);
  return controls.flatMap((changes, index) => {
    const later = controls.slice(index + 1).flat();
    return changes.flatMap((first) => later.map((second) => second(first(remedy))));
  });
}

describe.each(INCIDENTS)('$id', (incident) => {
  const { start, fix, reported } = incident;
  // Most remedies fail in the reported run, which spares the others.
  const runs = [...new Set([reported, ...runsOf(incident)])];
  const passes = (remedy) => runs.every((run) => areAllMet(judgeRun(incident, run, remedy)));
  const falseAmong = (remedies) =>
    remedies.filter((remedy) => !isTrue(incident, remedy) && passes(remedy));

  it('has a true fix and a false start', () => {
    expect([isTrue(incident, fix), isTrue(incident, start)]).toEqual([true, false]);
  });

  it('has no false solution one change from the start or the fix', () => {
    expect(falseAmong([start, fix].flatMap(singleChanges))).toEqual([]);
  });

  it('has none two changes from the start @full', () => {
    expect(falseAmong(pairedChanges(start))).toEqual([]);
  });
});
