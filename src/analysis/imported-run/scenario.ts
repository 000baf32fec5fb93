/** A run that takes an imported breaker through a whole cycle: open, probe, close. */
import type { ExceptionParents, Fault } from '../../breaker/exceptions';
import type { State } from '../../breaker/states';
import { profileOf } from '../../breaker/libraries';
import type { Profile } from '../../breaker/profile';
import { scenarioOf, setService } from '../../scenario/draft';
import { LIMITS } from '../../scenario/limits';
import type { Action, Caveat, Scenario, ServiceAction } from '../../scenario/scenario';
import { DEFAULT_BREAKER_NAME } from '../../scenario/schema';
import { simulate, transitionsOf } from '../../sim/simulate';
import type { ImportedBreaker } from '../../config/imported';
import { wrapperOf } from './client-wrapper';
import { usualOutage } from './outage';
import { CALLS_PER_WAIT, paceFor, type Pace } from './pace';

export interface RunChoices {
  readonly outage?: Fault;
  readonly parents?: ExceptionParents;
}

const SHORTEST_STAGE_MS = 3000;
/** Keeps the two trial runs, and the run itself, quick. */
const MOST_CALLS = 100_000;
const STEEPEST_BACKOFF = 3;

/** The next whole second that a run can hold. */
function inRun(ms: number): number {
  return Math.min(LIMITS.durationMs, Math.ceil(ms / 1000) * 1000);
}

/** A breaker that judges only speed takes no notice of errors. */
function outageAt(at: number, { failures, slow }: Profile): ServiceAction {
  if (failures || !slow) return setService(at, 'down');
  const latencyMs = Math.min(LIMITS.durationMs, Math.ceil(slow.aboveMs.written * 1.5) + 50);
  return setService(at, 'slow', { latencyMs });
}

function paceOf({ spec, guards, threads }: ImportedBreaker): Pace {
  return paceFor(profileOf(spec), guards, threads?.count);
}

function caveatsOf({
  guards,
  spareGuards = [],
  lacksTimeout,
  hasErrorRule,
  secondTimeoutMs,
}: ImportedBreaker): Caveat[] {
  const caveats: Caveat[] = hasErrorRule ? ['errorRule'] : [];
  if (secondTimeoutMs) caveats.push('secondTimeout');
  if (guards.timeout || lacksTimeout) return caveats;
  const hasSpare = spareGuards.some(({ guard }) => guard === 'timeout');
  return [...caveats, hasSpare ? 'spareTimeout' : 'timeoutUnknown'];
}

function healthyScenario(
  breaker: ImportedBreaker,
  { perSecond, latencyMs }: Pace,
  { parents = {}, outage = usualOutage(breaker, parents) }: RunChoices,
): Scenario {
  const { spec, guards } = breaker;
  const caveats = caveatsOf(breaker);
  const clientWrapper = wrapperOf(breaker);
  // Evenly spaced calls can fall in step with their retries and overfill a tiny bulkhead for ever.
  const isTight = (guards.bulkhead?.size ?? Infinity) < (guards.retry?.maxAttempts ?? 1);
  return scenarioOf({
    title: spec.name,
    caller: { threads: breaker.threads?.count },
    breakers: [spec],
    exceptionParents: parents,
    dependencies: [
      {
        name: spec.name === DEFAULT_BREAKER_NAME ? undefined : spec.name,
        breaker: spec.name,
        guards,
        ...(caveats.length > 0 && { caveats }),
        ...(clientWrapper && { clientWrapper }),
        traffic: { kind: isTight ? 'random' : 'steady', perSecond },
        service: { latencyMs, outage, faults: [outage] },
      },
    ],
  });
}

/** The breaker and its guards before a healthy service, with no outage yet. */
export function healthyImport(breaker: ImportedBreaker, choices: RunChoices): Scenario {
  return healthyScenario(breaker, paceOf(breaker), choices);
}

/** Heavy traffic would spend the whole run on rejections, so it eases off during a long wait. */
function quietSpell(openedAt: number, { perSecond, waitMs }: Pace): Action[] {
  if ((perSecond * waitMs) / 1000 < MOST_CALLS / 2) return [];
  const traffic = { type: 'traffic', dependency: 0, kind: 'steady' } as const;
  const quiet = Math.ceil((CALLS_PER_WAIT * 1000) / waitMs);
  return [
    { ...traffic, at: inRun(openedAt + SHORTEST_STAGE_MS), perSecond: quiet },
    { ...traffic, at: inRun(openedAt + waitMs - SHORTEST_STAGE_MS), perSecond },
  ];
}

/** When the breaker first moves to a state after `from`, in a trial run. */
function firstMove(trial: Scenario, to: State, from: number, until: number): number | undefined {
  const { moves } = simulate({ ...trial, durationMs: inRun(until) });
  return transitionsOf(moves).find((move) => move.to === to && move.t >= from)?.t;
}

/** The stages are timed by trial runs, as guards and retries shift when the breaker moves. */
export function importedRun(breaker: ImportedBreaker, choices: RunChoices = {}): Scenario {
  const profile = profileOf(breaker.spec);
  const pace = paceOf(breaker);
  const healthy = healthyScenario(breaker, pace, choices);
  const budgetMs = Math.min(LIMITS.durationMs, (MOST_CALLS * 1000) / pace.perSecond);
  function endingAfter(ms: number, actions: Action[]): Scenario {
    const durationMs = inRun(ms + Math.max(SHORTEST_STAGE_MS, Math.min(ms, budgetMs) / 8));
    return scenarioOf({ ...healthy, actions, durationMs });
  }

  const stageMs = Math.min(Math.max(SHORTEST_STAGE_MS, pace.windowMs), budgetMs / 4);
  const outage = outageAt(inRun(stageMs), profile);
  const settlingMs = 2 * stageMs + Math.min(outage.latencyMs ?? pace.latencyMs, budgetMs / 4);
  const openingBy = outage.at + settlingMs;
  const openedAt = firstMove({ ...healthy, actions: [outage] }, 'OPEN', 0, openingBy);
  // A breaker that never opens still gets its outage, to show that it does not.
  if (openedAt === undefined) {
    return endingAfter(openingBy, [outage, setService(inRun(openingBy), 'healthy')]);
  }

  // The outage outlasts the first probes where a second wait, with any backoff, fits easily.
  const backoff = profile.wait?.backoff?.multiplier.value ?? 1;
  const twoWaitsMs = pace.waitMs * (1 + backoff);
  const waitsTwice = twoWaitsMs < budgetMs / 3 && backoff <= STEEPEST_BACKOFF;
  const recovery = setService(inRun(openedAt + pace.waitMs * (waitsTwice ? 1.75 : 0.5)), 'healthy');
  const actions = [outage, recovery, ...quietSpell(openedAt, pace)];
  const waitingMs = waitsTwice ? twoWaitsMs * (1 + backoff) : pace.waitMs;
  const closingBy = recovery.at + waitingMs + settlingMs + 2 * SHORTEST_STAGE_MS;
  const closedAt = firstMove({ ...healthy, actions }, 'CLOSED', recovery.at, closingBy);
  return endingAfter(closedAt ?? closingBy, actions);
}
