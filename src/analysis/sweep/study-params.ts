/** A study's conditions and axes as the parameters of a link. Its run travels as a scenario. */
import * as v from 'valibot';
import { fitToSetting, type NumberSetting, type Setting } from '../../breaker/setting';
import { withDependency } from '../../scenario/edits';
import type { Scenario } from '../../scenario/scenario';
import { numberSchema } from '../../scenario/setting-schema';
import { SERVICE_SETTINGS, TRAFFIC_SETTINGS } from '../../scenario/system-settings';
import { defaultAxes, STEPS, type Axis } from './axes';
import type { Changes } from './changes';
import { canSweep, knobOf } from './knobs';
import {
  CONDITION_SETTINGS,
  OUTAGE_CONDITIONS,
  USUAL_CONDITIONS,
  withOutage,
  withRun,
  type Conditions,
  type Study,
} from './study';
import { troubleIn } from './trouble';

type Params = Readonly<Record<string, string | undefined>>;

/** One of the few marks that an address does not escape. */
const SEPARATOR = '_';

function formatAxis({ field, from, to, steps }: Axis): string {
  return [field, from, to, steps].join(SEPARATOR);
}

const IN_THE_RUN: readonly string[] = [...USUAL_CONDITIONS, ...OUTAGE_CONDITIONS];

/** Every condition that the run does not hold, and the axes if the user chose them. */
export function studyParams(study: Study): Record<string, string> {
  const { conditions, x, y, system, run, dependency, trial } = study;
  const entries = Object.entries(conditions)
    .filter(([name]) => !IN_THE_RUN.includes(name))
    .map(([name, value]) => [name, String(value)]);
  if (dependency > 0) entries.push(['dependency', String(dependency)]);
  if (trial) entries.push(['try', Object.entries(trial).flat().join(SEPARATOR)]);
  const usual = defaultAxes(system, troubleIn(run, dependency));
  const axes = { x: formatAxis(x), y: formatAxis(y) };
  const areUsual = axes.x === formatAxis(usual.x) && axes.y === formatAxis(usual.y);
  return { ...Object.fromEntries(entries), ...(!areUsual && axes) };
}

function readNumber(setting: NumberSetting, text = ''): number | null {
  return text.trim() !== '' && v.is(numberSchema(setting), Number(text)) ? Number(text) : null;
}

function readValue(setting: Setting, text: string): number | string | null {
  if (setting.kind === 'number') return readNumber(setting, text);
  return setting.kind === 'choice' && setting.choices.includes(text) ? text : null;
}

function readAxis({ system }: Study, text: string): Axis | null {
  const [field, ...numbers] = text.split(SEPARATOR);
  const knob = knobOf(system, field);
  if (!knob) return null;
  const [from, to, steps] = [knob.setting, knob.setting, STEPS].map((setting, place) =>
    readNumber(setting, numbers[place]),
  );
  return from === null || to === null || steps === null ? null : { field, from, to, steps };
}

function readTrial({ system }: Study, text: string): Changes | null {
  const parts = text.split(SEPARATOR);
  const trial: Record<string, number> = {};
  for (let place = 0; place < parts.length; place += 2) {
    const knob = knobOf(system, parts[place]);
    const value = knob ? readNumber(knob.setting, parts[place + 1]) : null;
    if (value === null) return null;
    trial[parts[place]] = value;
  }
  return trial;
}

/** Conditions that a link gives for the traffic, the service or the outage go into the run. */
function runWith(study: Study, given: Partial<Conditions>): Scenario {
  const { dependency, system } = study;
  const conditions = { ...study.conditions, ...given };
  const { usual, p50, p99, errors } = conditions;
  let { run } = study;
  if (OUTAGE_CONDITIONS.some((name) => name in given)) run = withOutage(study, conditions);
  if ('usual' in given) {
    const total = usual * (run.fleet?.instances ?? 1);
    const perSecond = fitToSetting(TRAFFIC_SETTINGS.perSecond, total);
    const entry = run.chain ? 0 : dependency;
    run = withDependency(run, entry, { traffic: { kind: 'random', perSecond } });
  }
  if (!('p50' in given || 'p99' in given || 'errors' in given)) return run;
  const service = {
    ...run.dependencies[dependency].service,
    latencyMs: p50,
    tailRatio: fitToSetting(SERVICE_SETTINGS.tailRatio, p99 / p50),
    errorPercent: errors,
    faults: system.dependencies[0].service.faults,
  };
  return withDependency(run, dependency, { service });
}

/** Lays the parameters over a study. Those that cannot be read are named and change nothing. */
export function withParams(base: Study, params: Params): { study: Study; unread: string[] } {
  const unread: string[] = [];
  function read<Value>(name: string, parse: (text: string) => Value | null): Value | null {
    const text = params[name];
    const value = text === undefined ? null : parse(text);
    if (text !== undefined && value === null) unread.push(name);
    return value;
  }

  const given: Partial<Conditions> = {};
  for (const [name, setting] of Object.entries(CONDITION_SETTINGS)) {
    const value = read(name, (text) => readValue(setting, text));
    if (value !== null) Object.assign(given, { [name]: value });
  }
  const edited = withRun(base, runWith(base, given));
  const trial = read('try', (text) => readTrial(edited, text));
  const study = { ...edited, conditions: { ...edited.conditions, ...given }, trial };
  if (!canSweep(study.system)) return { study, unread };
  const x = read('x', (text) => readAxis(study, text)) ?? study.x;
  const y = read('y', (text) => readAxis(study, text)) ?? study.y;
  if (x.field !== y.field) return { study: { ...study, x, y }, unread };
  return { study, unread: [...new Set([...unread, 'x', 'y'])] };
}
