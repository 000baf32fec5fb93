/** What the user tells the Tune page. */
import { profileOf } from '../../breaker/libraries';
import {
  choiceSetting,
  defaultsOf,
  durationSetting,
  fitToSetting,
  numberSetting,
  type NumberSetting,
  type ValuesOf,
} from '../../breaker/setting';
import { scenarioOf, setService } from '../../scenario/draft';
import { breakerIndexOf, withDependency } from '../../scenario/edits';
import { watchedTraffic } from '../../scenario/fleet';
import { smallBreaker } from '../../scenario/presets/building-blocks';
import type { Action, Scenario } from '../../scenario/scenario';
import { TRAFFIC_SETTINGS } from '../../scenario/system-settings';
import { isolated } from '../isolate';
import { HARD_OUTAGE, usualTraffic } from '../users/days';
import type { Question } from './advise';
import { carryAxes, defaultAxes, type Axes } from './axes';
import type { Changes, Subject } from './changes';
import { withKnobs } from './knobs';
import { troubleIn, type Trouble } from './trouble';

export const HOUR_MS = 3_600_000;
/** What a sweep finds for each pair of settings. */
export const MEASURES = ['falseTrips', 'open', 'recover'] as const;
export const BLIP_KINDS = ['errors', 'slow', 'hanging'] as const;
const OUTAGE_KINDS = [...BLIP_KINDS, 'both'] as const;

function percent(value: number): NumberSetting {
  return numberSetting('', 'percent', { min: 0, max: 100, default: value, fractional: true });
}

function latency(value: number): NumberSetting {
  return durationSetting('', { min: 1, sliderMax: 10_000, default: value });
}

function length(value: number, sliderMax: number): NumberSetting {
  return numberSetting('', 'ms', { min: 100, max: 6 * HOUR_MS, sliderMax, default: value });
}

/** The field names are also the parameters of a Tune link. */
export const CONDITION_SETTINGS = {
  usual: { ...TRAFFIC_SETTINGS.perSecond, default: 10 },
  quiet: { ...TRAFFIC_SETTINGS.perSecond, default: 1 },
  p50: latency(80),
  p99: latency(400),
  errors: percent(2),
  blips: numberSetting('', 'plain', {
    min: 0,
    max: 600,
    sliderMax: 60,
    default: 6,
    fractional: true,
  }),
  blipKind: choiceSetting('', BLIP_KINDS),
  blipMs: length(3000, 60_000),
  blipErrors: percent(70),
  blipLatency: latency(3000),
  outageKind: choiceSetting('', OUTAGE_KINDS),
  outageMs: length(120_000, 1_800_000),
  outageErrors: percent(90),
  outageLatency: latency(5000),
  seeds: numberSetting('', 'plain', { min: 2, max: 50, sliderMax: 20, default: 5 }),
  /** Millions of simulated calls. */
  budget: numberSetting('', 'plain', {
    min: 0.1,
    max: 2000,
    sliderMax: 200,
    default: 4,
    fractional: true,
  }),
};

export type Conditions = ValuesOf<typeof CONDITION_SETTINGS>;

/** The conditions that are read off the user's run, and so are not set apart from it. */
export const USUAL_CONDITIONS = ['usual', 'p50', 'p99', 'errors'] as const;
export const OUTAGE_CONDITIONS = [
  'outageKind',
  'outageMs',
  'outageErrors',
  'outageLatency',
] as const;

export interface Study extends Subject, Axes {
  /** For the maps: one instance's breaker and dependency, with its guards and kinds of error. */
  readonly system: Scenario;
  readonly conditions: Conditions;
  /** Settings that the user picked from the maps, to be judged in place of the advice. */
  readonly trial: Changes | null;
}

const FIRST_BREAKER = smallBreaker({
  slidingWindowSize: 20,
  minimumNumberOfCalls: 10,
  waitDurationInOpenStateMs: 10_000,
  permittedNumberOfCallsInHalfOpenState: 5,
  slowCallDurationThresholdMs: 800,
});

export function incidentActions(
  conditions: Conditions,
  name: 'blip' | 'outage',
  from: number,
  to: number,
): Action[] {
  const errorPercent = conditions[`${name}Errors`];
  const latencyMs = conditions[`${name}Latency`];
  const start = {
    errors: setService(from, 'down', { errorPercent }),
    slow: setService(from, 'slow', { latencyMs }),
    both: setService(from, 'down', { errorPercent, latencyMs }),
    hanging: setService(from, 'hanging'),
  }[conditions[`${name}Kind`]];
  return [start, setService(to, 'healthy')];
}

/** The run with the conditions' outage as all that happens in it. */
export function withOutage({ run, dependency }: Subject, conditions: Conditions): Scenario {
  const { fromMs, lastsMs, durationMs } = HARD_OUTAGE;
  const actions = incidentActions(conditions, 'outage', fromMs, fromMs + conditions.outageMs);
  return {
    ...run,
    actions: actions.map((action) => ({ ...action, dependency })),
    durationMs: durationMs - lastsMs + conditions.outageMs,
  };
}

/** A dependency alone with its breaker and the caller's threads. */
function systemOf({ run, dependency: index }: Subject): Scenario {
  const dependency = isolated(run.dependencies[index]);
  const { errorPercent, outage, faults } = dependency.service;
  // A service without errors never had their kind chosen, so they are the outage's kind.
  const normalFaults = errorPercent > 0 ? faults : [{ ...outage, weight: 1 }];
  const service = { ...dependency.service, faults: normalFaults, capacity: 0 };
  const system = scenarioOf({
    caller: run.caller,
    dependencies: [{ ...dependency, service }],
    breakers: [run.breakers[breakerIndexOf(run, index)]],
    exceptionParents: run.exceptionParents,
  });
  // This lifts any forced state.
  return withKnobs(system, {});
}

/** A slow-ratio rule sees nothing but duration, so its incidents must be slow ones. */
function incidentsFor({ breakers: [spec] }: Scenario): Partial<Conditions> {
  const { failures, slow } = profileOf(spec);
  if (failures || !slow) return {};
  const latencyMs = fitToSetting(latency(1), Math.max(3000, slow.aboveMs.written * 2));
  return {
    blipKind: 'slow',
    outageKind: 'slow',
    blipLatency: latencyMs,
    outageLatency: latencyMs,
  };
}

function kindOf(trouble: Trouble | null): Conditions['outageKind'] {
  if (trouble?.hangs) return 'hanging';
  if (!trouble?.isSlow) return 'errors';
  return trouble.fails ? 'both' : 'slow';
}

function conditionsOf({ run, dependency }: Subject, system: Scenario): Conditions {
  const { service } = run.dependencies[dependency];
  const { perSecond } = watchedTraffic(run, usualTraffic(run, dependency));
  const trouble = troubleIn(run, dependency);
  const { quiet, p99, outageMs, outageLatency } = CONDITION_SETTINGS;
  return {
    ...defaultsOf(CONDITION_SETTINGS),
    ...incidentsFor(system),
    usual: perSecond,
    quiet: fitToSetting(quiet, Number((perSecond / 5).toPrecision(2))),
    p50: service.latencyMs,
    p99: fitToSetting(p99, service.latencyMs * service.tailRatio),
    errors: service.errorPercent,
    ...(trouble && {
      outageKind: kindOf(trouble),
      outageMs: fitToSetting(outageMs, trouble.lastsMs),
    }),
    ...(trouble?.fails && { outageErrors: trouble.worst.errorPercent }),
    ...(trouble?.isSlow && { outageLatency: fitToSetting(outageLatency, trouble.worst.latencyMs) }),
  };
}

/** A dependency with no breaker gets the first study's, under a name that is free. */
function withSomeBreaker(run: Scenario, dependency: number): Scenario {
  if (breakerIndexOf(run, dependency) >= 0) return run;
  const used = run.breakers.filter(({ name }) =>
    run.dependencies.some(({ breaker }) => breaker === name),
  );
  const [example] = scenarioOf({ breakers: [FIRST_BREAKER] }).breakers;
  let { name } = example;
  while (used.some((breaker) => breaker.name === name)) name += '2';
  const breakers = [...used, { ...example, name }];
  return withDependency({ ...run, breakers }, dependency, { breaker: name });
}

/** Calls sent by hand are too few to tune by, so a run with nothing else gets traffic. */
function withSomeTraffic(run: Scenario, dependency: number): Scenario {
  const entry = run.chain ? 0 : dependency;
  const traffic = usualTraffic(run, entry);
  if (traffic.kind !== 'off') return run;
  return withDependency(run, entry, { traffic: { ...traffic, kind: 'random' } });
}

/** Keeps the whole run, and picks the dependency to tune. */
export function studyOf(scenario: Scenario, wanted?: number): Study {
  const guarded = scenario.dependencies.findIndex((_, at) => breakerIndexOf(scenario, at) >= 0);
  const dependency =
    wanted !== undefined && scenario.dependencies[wanted] ? wanted : Math.max(0, guarded);
  const own = { ...scenario, lanes: [], askFirst: false };
  const run = withSomeTraffic(withSomeBreaker(own, dependency), dependency);
  const subject = { run, dependency };
  const system = systemOf(subject);
  return {
    ...subject,
    system,
    conditions: conditionsOf(subject, system),
    ...defaultAxes(system, troubleIn(run, dependency)),
    trial: null,
  };
}

export function firstStudy(): Study {
  const conditions = defaultsOf(CONDITION_SETTINGS);
  const { usual, p50, p99, errors } = conditions;
  const run = scenarioOf({
    caller: { threads: 10 },
    dependencies: [
      {
        guards: { timeout: { durationMs: 1000 } },
        traffic: { kind: 'random', perSecond: usual },
        service: { latencyMs: p50, tailRatio: p99 / p50, errorPercent: errors },
      },
    ],
    breakers: [FIRST_BREAKER],
  });
  const study = studyOf(withOutage({ run, dependency: 0 }, conditions));
  return { ...study, conditions };
}

export function questionOf({ run, dependency, conditions: { seeds, budget } }: Study): Question {
  return { run, dependency, seeds, budget };
}

/** The study after an edit of its run. What the user set for the maps stays while it still fits. */
export function withRun(study: Study, run: Scenario): Study {
  const [before, after] = [study.run, run].map((each) => studyOf(each, study.dependency));
  const conditions = { ...study.conditions };
  for (const name of Object.keys(conditions) as (keyof Conditions)[]) {
    const value = after.conditions[name];
    if (value !== before.conditions[name]) Object.assign(conditions, { [name]: value });
  }
  const isSameKind = before.conditions.outageKind === after.conditions.outageKind;
  const trouble = troubleIn(after.run, after.dependency);
  const axes = isSameKind ? carryAxes(study, study.system, after.system, trouble) : {};
  return { ...after, conditions, ...axes };
}
