/** An incident is data: settings that misbehave, fixed runs, and goals to meet in them. */
import type { BreakerSpec, ConfigOf, Library } from '../../breaker/libraries';
import { defaultsOf } from '../../breaker/setting';
import type { Bilingual } from '../../i18n/text';
import { scenarioOf, type ScenarioDraft } from '../../scenario/draft';
import { withGuards } from '../../scenario/edits';
import { GUARD_SETTINGS } from '../../scenario/guard-settings';
import { parseBreaker } from '../../scenario/parse';
import type { GuardConfig, Scenario } from '../../scenario/scenario';
import type { LessonId } from '../lessons/catalog';
import type { Source } from '../sources/source';

/** The index of an outage, or the day without one. */
export type RunId = number | 'healthy';

export interface Day {
  readonly draft: ScenarioDraft;
  readonly story: Bilingual<string>;
}

export interface Outage extends Day {
  /** The goals' times count from these. */
  readonly sickAt: number;
  readonly healedAt: number;
}

/** All that the reader may change. The service and its traffic are not part of it. */
export interface Remedy {
  readonly breaker: BreakerSpec;
  readonly timeout?: GuardConfig<'timeout'>;
  /** In a fleet, whether each instance has a breaker for each host. */
  readonly isPerHost?: boolean;
}

/** The moment that a goal's time is measured from. */
export type Moment = 'fault' | 'recovery' | 'fifthError';

export type HealthyGoal = { readonly when: 'healthy' } & (
  { readonly kind: 'staysClosed' } | { readonly kind: 'succeeds'; readonly percent: number }
);

/** It has to be met in every outage. */
export type OutageGoal = { readonly when: 'sick' } &
  /** Judged on the first opening. Opening before the fault misses the goal. */
  (
    | { readonly kind: 'opensWithin'; readonly ms: number; readonly of: Moment }
    /** It has opened, and by then it is closed for good. */
    | { readonly kind: 'closesWithin'; readonly ms: number; readonly of: Moment }
    | { readonly kind: 'staysOpen'; readonly ms: number }
    | { readonly kind: 'opensOnAtLeast'; readonly results: number }
    /** Of the calls that arrive during the outage. */
    | { readonly kind: 'letsThroughAtMost'; readonly percent: number }
    /** Of the calls in the whole run that the service would have answered well. */
    | { readonly kind: 'refusesAtMost'; readonly percent: number }
  );

export type Goal = HealthyGoal | OutageGoal;

export interface IncidentText {
  readonly title: string;
  readonly symptom: string;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly [string, string, string];
  readonly cause: string;
  /** One sentence to take into an interview. */
  readonly takeaway: string;
}

export interface Incident {
  readonly id: string;
  readonly text: Bilingual<IncidentText>;
  readonly lesson: LessonId;
  /** The files that show the cause. */
  readonly sources: readonly Source[];
  /** The file as the team wrote it. A test checks that importing it gives `start`. */
  readonly file: {
    readonly name: string;
    /** Its first line, without the `#`. */
    readonly comment?: Bilingual<string>;
    readonly text: string;
    readonly factory?: true;
  };
  readonly start: Remedy;
  readonly fix: Remedy;
  /** They differ in time and kind, so that a remedy cannot be fitted to one of them. */
  readonly outages: readonly Outage[];
  readonly healthy: Day;
  /** The run that shows the symptom. */
  readonly reported: RunId;
  readonly goals: readonly Goal[];
}

/** The Resilience4j settings that most of the deployed files start from. */
export const COMMON_CONFIG = {
  slidingWindowSize: 10,
  minimumNumberOfCalls: 10,
  waitDurationInOpenStateMs: 5000,
  permittedNumberOfCallsInHalfOpenState: 3,
};

export function remedyOf<Id extends Library>(
  library: Id,
  name: string,
  config: Partial<ConfigOf<Id>>,
  limit?: Partial<GuardConfig<'timeout'>>,
): Remedy {
  const timeout = limit && { ...defaultsOf(GUARD_SETTINGS.timeout), ...limit };
  return { breaker: parseBreaker({ library, name, config }), timeout };
}

export function runsOf({ outages }: Incident): RunId[] {
  return [...outages.keys(), 'healthy'];
}

export function dayIn({ outages, healthy }: Incident, run: RunId): Day {
  return run === 'healthy' ? healthy : outages[run];
}

/** The dependency that the reader's breaker guards. In a chain, others come before it. */
export function guardedIn({ dependencies }: Scenario): number {
  return dependencies.length - 1;
}

export function scenarioFor(incident: Incident, run: RunId, remedy: Remedy): Scenario {
  const { breaker, timeout, isPerHost } = remedy;
  const { draft } = dayIn(incident, run);
  const before = draft.dependencies?.slice(0, -1) ?? [];
  const guarded = { ...draft.dependencies?.at(-1), name: breaker.name, breaker: breaker.name };
  const scenario = scenarioOf({
    ...draft,
    dependencies: [...before, guarded],
    breakers: [breaker],
  });
  const hostBreakers = isPerHost && scenario.fleet ? {} : undefined;
  return withGuards(scenario, guardedIn(scenario), { timeout, hostBreakers });
}
