/** The shape of a stored scenario. Its defaults are part of the format and must not change. */
import * as v from 'valibot';
import { LIBRARY_IDS, rulesOf } from '../breaker/libraries';
import { STATES } from '../breaker/states';
import { FORMS } from '../breaker/spelling';
import { FAULTS } from './faults';
import { LIMITS, VIA_BASE } from './limits';
import { recordSchema } from './record-schema';
import { FORMAT_VERSION, PUSH_RULE_LIBRARY } from './scenario';
import {
  classNameSchema,
  listSchema,
  numberSchema,
  settingEntries,
  textSchema,
  wholeNumberSchema,
} from './setting-schema';
import { GUARD_SETTINGS } from './guard-settings';
import {
  CALLER_SETTINGS,
  CAVEATS,
  FALLBACK_KINDS,
  FLEET_SETTINGS,
  SEND_KINDS,
  SERVICE_MODES,
  SERVICE_SETTINGS,
  TRAFFIC_SETTINGS,
} from './system-settings';

export const DEFAULT_BREAKER_NAME = 'default';

const name = v.pipe(textSchema(LIMITS.nameLength), v.minLength(1));
const dependencyIndex = wholeNumberSchema(0, LIMITS.dependencies - 1);

const faultEntries = {
  exception: v.nullable(classNameSchema),
  cause: v.optional(classNameSchema),
};
const fault = v.strictObject(faultEntries);
const faultMix = listSchema(
  v.strictObject({ ...faultEntries, weight: v.optional(wholeNumberSchema(1, 1000), 1) }),
  1,
  LIMITS.faults,
);

const form = v.picklist(FORMS);
const writtenKey = v.strictObject({
  key: textSchema(LIMITS.keyLength),
  value: textSchema(LIMITS.nameLength),
  form: v.optional(form),
  isShared: v.optional(v.boolean()),
});
const fileDiff = v.strictObject({
  lines: listSchema(textSchema(LIMITS.keyLength), 0, LIMITS.writtenKeys),
  isShared: v.boolean(),
  hasMore: v.boolean(),
  settings: v.number(),
});
const spelling = v.strictObject({
  form,
  keys: listSchema(writtenKey, 0, LIMITS.writtenKeys),
  diff: v.optional(fileDiff),
});

export const breakerSchema = v.variant(
  'library',
  LIBRARY_IDS.map((library) =>
    v.strictObject({
      name: v.optional(name, DEFAULT_BREAKER_NAME),
      library: v.literal(library),
      config: v.optional(v.strictObject(settingEntries(rulesOf(library).settings)), {}),
      spelling: v.optional(spelling),
    }),
  ),
);
const breakers = listSchema(breakerSchema, 0, LIMITS.breakers);

export const guardsSchema = v.strictObject({
  ...Object.fromEntries(
    Object.entries(GUARD_SETTINGS).map(([guard, table]) => [
      guard,
      v.optional(v.strictObject(settingEntries(table))),
    ]),
  ),
  fallback: v.optional(
    v.strictObject({
      kind: v.picklist(FALLBACK_KINDS),
      target: v.optional(dependencyIndex),
      onBreaker: v.optional(v.boolean()),
    }),
  ),
});

const protectionEntries = {
  breaker: v.optional(v.nullable(name), DEFAULT_BREAKER_NAME),
  guards: v.optional(guardsSchema, {}),
};

const service = v.strictObject({
  ...settingEntries(SERVICE_SETTINGS),
  faults: v.optional(faultMix, [FAULTS.io]),
  outage: v.optional(fault, FAULTS.network),
});

const dependency = v.strictObject({
  name: v.optional(name, 'inventory'),
  traffic: v.optional(v.strictObject(settingEntries(TRAFFIC_SETTINGS)), {}),
  service: v.optional(service, {}),
  pool: v.optional(v.strictObject(settingEntries(CALLER_SETTINGS))),
  caveats: v.optional(listSchema(v.picklist(CAVEATS), 0, CAVEATS.length)),
  clientWrapper: v.optional(classNameSchema),
  ...protectionEntries,
});

const timed = {
  at: wholeNumberSchema(0, LIMITS.durationMs),
  dependency: v.optional(dependencyIndex, 0),
};
const latencyMs = v.optional(numberSchema(SERVICE_SETTINGS.latencyMs));
const host = v.optional(numberSchema(FLEET_SETTINGS.watchedHost));
const instance = numberSchema(FLEET_SETTINGS.watchedInstance);

const action = v.variant('type', [
  v.strictObject({
    type: v.literal('send'),
    ...timed,
    kind: v.picklist(SEND_KINDS),
    count: v.optional(wholeNumberSchema(1, LIMITS.burst), 1),
    fault: v.optional(fault),
    instance: v.optional(instance),
    host,
    latencyMs,
  }),
  v.strictObject({
    type: v.literal('service'),
    ...timed,
    mode: v.picklist(SERVICE_MODES),
    errorPercent: v.optional(numberSchema(SERVICE_SETTINGS.errorPercent)),
    latencyMs,
    capacity: v.optional(numberSchema(SERVICE_SETTINGS.capacity)),
    faults: v.optional(faultMix),
    host,
  }),
  v.strictObject({ type: v.literal('traffic'), ...timed, ...settingEntries(TRAFFIC_SETTINGS) }),
  v.strictObject({
    type: v.literal('override'),
    ...timed,
    source: wholeNumberSchema(0, LIMITS.actions),
    index: wholeNumberSchema(0, LIMITS.durationMs),
    attempt: v.optional(numberSchema(GUARD_SETTINGS.retry.maxAttempts), 1),
    via: v.optional(wholeNumberSchema(0, VIA_BASE ** (LIMITS.dependencies - 1))),
    outcome: v.picklist(['success', 'failure']),
  }),
  v.strictObject({ type: v.literal('operate'), ...timed, to: v.picklist(STATES) }),
  v.strictObject({
    type: v.literal('pushRule'),
    ...timed,
    config: v.strictObject(settingEntries(rulesOf(PUSH_RULE_LIBRARY).settings)),
  }),
  v.strictObject({ type: v.literal('restart'), ...timed, instance }),
]);

const lane = v.strictObject({
  label: v.optional(textSchema(LIMITS.nameLength), ''),
  role: v.optional(v.picklist(['current', 'proposed'])),
  breakers,
  protections: v.optional(listSchema(v.strictObject(protectionEntries), 1, LIMITS.dependencies)),
});

export const scenarioSchema = v.strictObject({
  version: v.optional(v.literal(FORMAT_VERSION), FORMAT_VERSION),
  title: v.optional(textSchema(LIMITS.titleLength), ''),
  question: v.optional(textSchema(LIMITS.questionLength), ''),
  askFirst: v.optional(v.boolean(), false),
  seed: v.optional(wholeNumberSchema(0, 0xffff_ffff), 1),
  durationMs: v.optional(wholeNumberSchema(1, LIMITS.durationMs), 30_000),
  caller: v.optional(
    v.strictObject({ name: v.optional(name, 'shop'), ...settingEntries(CALLER_SETTINGS) }),
    {},
  ),
  dependencies: v.optional(listSchema(dependency, 1, LIMITS.dependencies), [{}]),
  fleet: v.optional(v.strictObject(settingEntries(FLEET_SETTINGS))),
  chain: v.optional(v.strictObject({ passesDeadline: v.optional(v.boolean(), false) })),
  breakers: v.optional(breakers, [{ library: 'resilience4j' }]),
  exceptionParents: v.optional(
    v.pipe(recordSchema(classNameSchema, classNameSchema), v.maxEntries(LIMITS.classes)),
    {},
  ),
  actions: v.optional(listSchema(action, 0, LIMITS.actions), []),
  lanes: v.optional(listSchema(lane, 0, LIMITS.lanes), []),
});
