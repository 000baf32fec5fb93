/** The simulation decides whether a remedy meets each goal. */
import { simulate, type Outcome } from '../../sim/simulate';
import { inFlight } from '../../sim/totals';
import {
  runsOf,
  scenarioFor,
  type Goal,
  type HealthyGoal,
  type Incident,
  type Outage,
  type OutageGoal,
  type Remedy,
  type RunId,
} from './incident';

type Quantity =
  'openedAt' | 'openedEarly' | 'closedEarly' | 'took' | 'openFor' | 'results' | 'percent';

/** What the run showed. */
export type Finding =
  | { readonly kind: 'neverOpened' | 'neverClosed' }
  | { readonly kind: Quantity; readonly value: number };

interface Judgement {
  readonly isMet: boolean;
  readonly finding: Finding;
}

export interface Check extends Judgement {
  readonly goal: Goal;
  readonly run: RunId;
}

const NEVER_OPENED: Finding = { kind: 'neverOpened' };

function measured(kind: Quantity, value: number, isMet: boolean): Judgement {
  return { isMet, finding: { kind, value } };
}

function judgeHealthy(goal: HealthyGoal, { moves: [opening], totals }: Outcome): Judgement {
  if (goal.kind === 'staysClosed') {
    if (opening) return measured('openedAt', opening.t, false);
    return { isMet: true, finding: NEVER_OPENED };
  }
  const [calls] = totals;
  const percent = (100 * calls.succeeded) / Math.max(1, calls.offered - inFlight(calls));
  return measured('percent', percent, percent >= goal.percent);
}

function judgeOutage(
  goal: OutageGoal,
  { moves, totals, states }: Outcome,
  { sickAt, healedAt }: Outage,
  callsPerSecond: number,
): Judgement {
  if (goal.kind === 'letsThroughAtMost') {
    const arrivals = (callsPerSecond * (healedAt - sickAt)) / 1000;
    const percent = Math.min(100, (100 * totals[0].failuresLetThrough) / arrivals);
    return measured('percent', percent, percent <= goal.percent);
  }

  if (goal.kind === 'refusesAtMost') {
    const { goodCallsRefused, succeeded } = totals[0];
    const percent = (100 * goodCallsRefused) / Math.max(1, goodCallsRefused + succeeded);
    return measured('percent', percent, percent <= goal.percent);
  }

  const [opening] = moves;
  if (!opening) return { isMet: false, finding: NEVER_OPENED };
  switch (goal.kind) {
    case 'opensOnAtLeast': {
      const results = opening.reading?.calls ?? 0;
      return measured('results', results, results >= goal.results);
    }
    case 'staysOpen':
      return measured('openFor', opening.until - opening.t, opening.until - opening.t >= goal.ms);
    case 'opensWithin':
      if (opening.t < sickAt) return measured('openedEarly', opening.t, false);
      return measured('took', opening.t - sickAt, opening.t <= sickAt + goal.ms);
    case 'closesWithin': {
      const last = moves[moves.length - 1];
      if (states.some((state) => state !== 'CLOSED'))
        return { isMet: false, finding: { kind: 'neverClosed' } };
      if (last.t < healedAt) return measured('closedEarly', last.t, false);
      return measured('took', last.t - healedAt, last.t <= healedAt + goal.ms);
    }
  }
}

/** The goals that apply to one run. */
export function judgeRun(incident: Incident, run: RunId, remedy: Remedy): Check[] {
  const scenario = scenarioFor(incident, run, remedy);
  const outcome = simulate(scenario);
  if (run === 'healthy') {
    return incident.goals
      .filter((goal) => goal.when === 'healthy')
      .map((goal) => ({ goal, run, ...judgeHealthy(goal, outcome) }));
  }
  const outage = incident.outages[run];
  const { perSecond } = scenario.dependencies[0].traffic;
  return incident.goals
    .filter((goal) => goal.when === 'sick')
    .map((goal) => ({ goal, run, ...judgeOutage(goal, outcome, outage, perSecond) }));
}

/** One check for each goal: from a run that misses it if any does, and else from `watched`. */
export function judge(incident: Incident, remedy: Remedy, watched = incident.reported): Check[] {
  const others = runsOf(incident).filter((run) => run !== watched);
  const checks = [watched, ...others].flatMap((run) => judgeRun(incident, run, remedy));
  return incident.goals.map((goal) => {
    const own = checks.filter((check) => check.goal === goal);
    return own.find(({ isMet }) => !isMet) ?? own[0];
  });
}

export function areAllMet(checks: readonly Check[]): boolean {
  return checks.every(({ isMet }) => isMet);
}
