/** What a trace file may hold. Recorders add fields of their own, so those pass through. */
import * as v from 'valibot';
import { CANCELLATION, HYSTRIX_BAD_REQUEST } from '../../breaker/exceptions';
import { defaultSpec, LIBRARY_IDS, profileOf, rulesOf, sortFault } from '../../breaker/libraries';
import { STATES } from '../../breaker/states';
import {
  DAY_MS,
  MAX_CALL_COUNT,
  MAX_WINDOW_SIZE,
  numberSetting,
  type Setting,
  type Settings,
} from '../../breaker/setting';
import type { TraceCase } from '../../breaker/trace/format';
import { recordSchema } from '../../scenario/record-schema';
import { wholeNumberSchema } from '../../scenario/setting-schema';

type TraceLibrary = TraceCase['library'];

/** Room for a clock that counts from 1970, and for sums that stay exact. */
const LARGEST = 1e14;

const LEAP_ARRAY_SETTINGS = {
  sampleCount: numberSetting('', 'plain', { min: 1, max: MAX_WINDOW_SIZE, default: 1 }),
  intervalMs: numberSetting('', 'ms', { min: 1, max: LARGEST, default: 1000 }),
};

/** The real libraries take more than the page offers. Only what sizes a window stays limited. */
function widened(setting: Setting): Setting {
  if (setting.kind !== 'number') return setting;
  if (setting.unit === 'percent') return { ...setting, min: 0 };
  const isOpenEnded =
    ['s', 'times'].includes(setting.unit) || [DAY_MS, MAX_CALL_COUNT].includes(setting.max);
  return isOpenEnded ? { ...setting, max: LARGEST } : setting;
}

export function settingsOf(library: TraceLibrary): Settings {
  if (library === 'leap-array') return LEAP_ARRAY_SETTINGS;
  const entries = Object.entries(rulesOf(library).settings);
  return Object.fromEntries(entries.map(([field, setting]) => [field, widened(setting)]));
}

const natural = wholeNumberSchema(0, LARGEST);
const fields = v.pipe(
  v.custom<Record<string, unknown>>(
    (input) => !Array.isArray(input),
    'expected an object, not a list',
  ),
  recordSchema(v.string(), v.unknown()),
);

export const caseSchema = v.object({
  library: v.picklist([...LIBRARY_IDS, 'leap-array']),
  config: v.nullish(fields, {}),
  steps: v.array(v.unknown()),
});

type StepSchema = v.VariantOptions<'op'>[number];

function step(op: string, entries: v.ObjectEntries = {}): StepSchema {
  return v.object({ op: v.literal(op), t: natural, expect: v.nullish(fields), ...entries });
}

const DRAW_RANGE = 'expected a number from 0 to 1';
const draw = v.pipe(v.number(DRAW_RANGE), v.minValue(0, DRAW_RANGE), v.maxValue(1, DRAW_RANGE));

const OUTCOMES = ['success', 'failure'];

const OPERATION_STEPS = {
  cancel: [step('cancel', { call: natural })],
  operate: [step('transition', { to: v.picklist(STATES) }), step('reset')],
  reload: [step('reload', { config: fields })],
};

export function stepSchemaOf(library: TraceLibrary): v.GenericSchema {
  if (library === 'leap-array') {
    const record = step('record', { outcome: v.picklist(OUTCOMES), durationMs: natural });
    return v.variant('op', [record, step('observe')]);
  }
  const spec = defaultSpec(library);
  const uncounted = [HYSTRIX_BAD_REQUEST, CANCELLATION]
    .map((exception) => sortFault(spec, { exception }, {}))
    .filter(({ counted }) => counted === 'ignored');
  const outcome = v.picklist([...OUTCOMES, ...uncounted.map(({ by }) => by)]);
  const admitsByChance = profileOf(spec).wait === null;
  const className = v.nullish(v.string());
  return v.variant('op', [
    step('acquire', { call: natural, ...(admitsByChance && { draw }) }),
    step('complete', { call: natural, outcome, exception: className, cause: className }),
    step('observe'),
    ...profileOf(spec).operations.flatMap((operation) => OPERATION_STEPS[operation]),
  ]);
}
