/** The settings of the caller, the traffic and the service. */
import { choiceSetting, durationSetting, numberSetting } from '../breaker/setting';

export const CALLER_SETTINGS = {
  /** 0 means that threads never run out. */
  threads: numberSetting('', 'plain', { min: 0, max: 1000, sliderMax: 200, default: 0 }),
  queue: numberSetting('', 'plain', { min: 0, max: 10_000, sliderMax: 200, default: 0 }),
};

/** Many callers of one service, which has many hosts. */
export const FLEET_SETTINGS = {
  instances: numberSetting('', 'plain', { min: 1, max: 50, default: 1 }),
  /** The first instance's traffic over the last one's. */
  skew: numberSetting('', 'times', {
    min: 1,
    max: 100,
    sliderMax: 20,
    default: 1,
    fractional: true,
  }),
  hosts: numberSetting('', 'plain', { min: 1, max: 8, default: 1 }),
  routing: choiceSetting('', ['replicas', 'shards']),
  /** Whose breaker and threads the pictures show. They change no result. */
  watchedInstance: numberSetting('', 'plain', { min: 0, max: 49, default: 0 }),
  watchedHost: numberSetting('', 'plain', { min: 0, max: 7, default: 0 }),
};

export const TRAFFIC_SETTINGS = {
  kind: choiceSetting('', ['off', 'steady', 'random']),
  perSecond: numberSetting('', 'perSecond', {
    min: 0.001,
    max: 1000,
    default: 2,
    fractional: true,
  }),
};

/** The service while it is healthy. */
export const SERVICE_SETTINGS = {
  errorPercent: numberSetting('', 'percent', { min: 0, max: 100, default: 0, fractional: true }),
  /** The median. */
  latencyMs: durationSetting('', { min: 1, sliderMax: 10_000, default: 600 }),
  /** The 99th percentile over the median, of a log-normal; 1 makes every call take the median. */
  tailRatio: numberSetting('', 'times', {
    min: 1,
    max: 1000,
    sliderMax: 10,
    default: 1,
    fractional: true,
  }),
  /** Calls that it can work on at once at full speed; 0 means any number. */
  capacity: numberSetting('', 'plain', { min: 0, max: 100_000, sliderMax: 200, default: 0 }),
};

/**
 * What an imported config says beyond its run: it is silent on a timeout, it has one under another
 * name, it has a second rule that counts errors, or its errors are a status that a gateway is told
 * to throw. They change the traps and no result.
 */
export const CAVEATS = [
  'timeoutUnknown',
  'spareTimeout',
  'errorRule',
  'secondTimeout',
  'listedStatus',
] as const;

export const FALLBACK_KINDS = ['error', 'empty', 'cache', 'queue', 'dependency', 'fake'] as const;
export const SERVICE_MODES = ['healthy', 'flaky', 'slow', 'down', 'hanging'] as const;
export const SEND_KINDS = ['success', 'failure', 'slow', 'hang', 'natural'] as const;
