import { SENTINEL_SETTINGS, type SentinelConfig } from '../../../breaker/sentinel/settings';

/** `sampleCount` is a teaching mode, which a real rule does not have. */
export const RULE_FIELDS = (Object.keys(SENTINEL_SETTINGS) as (keyof SentinelConfig)[]).filter(
  (field) => field !== 'sampleCount',
);
