import * as v from 'valibot';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { parseBreaker } from '../../scenario/parse';
import { settingEntries } from '../../scenario/setting-schema';
import { runsOf, type Incident, type Remedy, type RunId } from './incident';

/** How far the reader has got with one incident. */
export interface Attempt {
  readonly remedy: Remedy;
  readonly run: RunId;
  readonly hintsShown: number;
  readonly showsCause: boolean;
  /** From "Show me a fix" until "Start over", meeting the goals does not count. */
  readonly sawFix: boolean;
}

export function firstAttempt({ start, reported }: Incident): Attempt {
  return { remedy: start, run: reported, hintsShown: 0, showsCause: false, sawFix: false };
}

function isBreakerFor({ start }: Incident, input: unknown): boolean {
  try {
    return parseBreaker(input).library === start.breaker.library;
  } catch {
    return false;
  }
}

export function attemptSchema(incident: Incident): v.GenericSchema<unknown, Attempt> {
  const remedy = v.object({
    breaker: v.pipe(
      v.custom((input) => isBreakerFor(incident, input)),
      v.transform(parseBreaker),
    ),
    timeout: v.optional(v.object(settingEntries(GUARD_SETTINGS.timeout))),
    isPerHost: v.optional(v.boolean()),
  });
  return v.object({
    remedy,
    run: v.picklist(runsOf(incident)),
    hintsShown: v.picklist([0, ...incident.text.en.hints.map((_, index) => index + 1)]),
    showsCause: v.boolean(),
    sawFix: v.boolean(),
  }) as v.GenericSchema<unknown, Attempt>;
}
