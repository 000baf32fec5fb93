/** Looks for the few changes that do most for users, one setting at a time. */
import { descending, mean, range, sum } from 'd3-array';
import { profileOf } from '../../breaker/libraries';
import { breakerIndexOf } from '../../scenario/edits';
import type { Scenario } from '../../scenario/scenario';
import { DAYS, HARD_OUTAGE, onDay, withoutBreaker, type Day } from '../users/days';
import { usersGot, type UsersGot } from '../users/users-got';
import { candidatesFor } from './candidates';
import { withChanges, type Changes, type Subject } from './changes';
import { withSmallFleet } from './small-fleet';
import { ASPECTS, scoreOf, servesFewer, verdictOn, type Row } from './verdict';

export interface Question extends Subject {
  readonly seeds: number;
  /** Millions of simulated calls. */
  readonly budget: number;
}

export interface Baseline {
  readonly current: Row;
  readonly noBreaker: Row;
}

export interface Proposal {
  readonly changes: Changes;
  readonly row: Row;
}

export interface Advice {
  /** Null where changing nothing is best. */
  readonly proposal: Proposal | null;
  readonly tried: number;
  /** Why the search is not whole, if it is not. */
  readonly limit: 'budget' | 'forced' | 'noSettings' | null;
}

const MOST_CHANGES = 3;
/** The best few of a round are run again with every seed. */
const FINALISTS = 3;
/** Where the budget allows few tries, it goes on more settings and not on more seeds. */
const TRIES_PER_SEED = 20;
/** A change must be worth this share of one day's users. */
const LEAST_GAIN = 0.01;
/** Over the seeds, the hard outage runs for up to this share longer or shorter. */
const OUTAGE_SPREAD = 0.25;

function byDay(figuresOn: (day: Day) => UsersGot): Row {
  return Object.fromEntries(DAYS.map((day) => [day, figuresOn(day)])) as Row;
}

function rowOf(run: Scenario, dependency: number): Row {
  return byDay((day) => usersGot(onDay(run, day, dependency)));
}

export function baselineOf({ run, dependency }: Subject): Baseline {
  return {
    current: rowOf(run, dependency),
    noBreaker: rowOf(withoutBreaker(run, dependency), dependency),
  };
}

export function proposalOf(subject: Subject, changes: Changes): Proposal {
  return { changes, row: rowOf(withChanges(subject, changes), subject.dependency) };
}

/** The hard outage's length varies with the seed, so that no wait wins by fitting it exactly. */
function reseeded(run: Scenario, day: Day, seed: number, seeds: number): Scenario {
  const other = { ...run, seed: run.seed + seed };
  if (day !== 'hardOutage' || seeds === 1) return other;
  const [start, end] = run.actions;
  const stretch = OUTAGE_SPREAD * ((2 * seed) / (seeds - 1) - 1);
  const at = end.at + Math.round(stretch * HARD_OUTAGE.lastsMs);
  return { ...other, actions: [start, { ...end, at }] };
}

function meanOf(runs: readonly UsersGot[]): UsersGot {
  const means = ASPECTS.map((aspect) => [aspect, mean(runs, (got) => got[aspect])]);
  return { ...runs[0], ...Object.fromEntries(means), users: sum(runs, ({ users }) => users) };
}

class Search {
  tried = 0;
  isOutOfBudget = false;
  private calls = 0;
  private readonly subject: Subject;
  private readonly seeds: number;

  constructor(private readonly question: Question) {
    this.subject = { run: withSmallFleet(question.run), dependency: question.dependency };
    this.once({});
    const affordable = Math.floor((question.budget * 1e6) / (this.calls * TRIES_PER_SEED));
    this.seeds = Math.max(1, Math.min(question.seeds, affordable));
  }

  /** Each proposal is the one before it with one more setting changed. */
  steps(candidates: readonly Changes[]): Changes[] {
    const start = this.overSeeds({});
    // The budget is for trying changes, so that some are tried however long the run is.
    this.calls = 0;
    const steps: Changes[] = [];
    let best: Proposal | undefined = { changes: {}, row: start };
    while (best && steps.length < MOST_CHANGES && !this.isOutOfBudget) {
      const least: number = scoreOf(best.row) + LEAST_GAIN;
      best = this.shortlist(best.changes, candidates)
        .map((changes) => ({ changes, row: this.overSeeds(changes) }))
        .filter(({ row }) => scoreOf(row) >= least && !servesFewer(start, row))
        .sort((one, other) => descending(scoreOf(one.row), scoreOf(other.row)))
        .at(0);
      if (best) steps.push(best.changes);
    }
    return steps;
  }

  private shortlist(kept: Changes, candidates: readonly Changes[]): Changes[] {
    const before = this.once(kept);
    const scored: { changes: Changes; score: number }[] = [];
    for (const candidate of candidates) {
      if (Object.keys(candidate).some((field) => field in kept)) continue;
      this.isOutOfBudget = this.tried > 0 && this.calls > this.question.budget * 1e6;
      if (this.isOutOfBudget) break;
      const changes = { ...kept, ...candidate };
      const row = this.once(changes);
      this.tried += 1;
      if (!servesFewer(before, row)) scored.push({ changes, score: scoreOf(row) });
    }
    return scored
      .filter(({ score }) => score > scoreOf(before))
      .sort((one, other) => descending(one.score, other.score))
      .slice(0, FINALISTS)
      .map(({ changes }) => changes);
  }

  private once(changes: Changes): Row {
    return this.counted(proposalOf(this.subject, changes).row);
  }

  private overSeeds(changes: Changes): Row {
    const { seeds } = this;
    const { dependency } = this.subject;
    const run = withChanges(this.subject, changes);
    const row = byDay((day) => {
      const scenario = onDay(run, day, dependency);
      return meanOf(range(seeds).map((seed) => usersGot(reseeded(scenario, day, seed, seeds))));
    });
    return this.counted(row);
  }

  private counted(row: Row): Row {
    this.calls += sum(DAYS, (day) => row[day].users);
    return row;
  }
}

/** `current` is the baseline's row. The proposal must also beat that, as it is what the page shows. */
export function advise(question: Question, current: Row): Advice {
  const { run, dependency } = question;
  const { forced } = profileOf(run.breakers[breakerIndexOf(run, dependency)]);
  if (forced?.open.value || forced?.closed.value) {
    return { proposal: null, tried: 0, limit: 'forced' };
  }
  const candidates = candidatesFor(question);
  if (candidates.length === 0) return { proposal: null, tried: 0, limit: 'noSettings' };

  const search = new Search(question);
  const steps = search.steps(candidates);
  const effort = { tried: search.tried, limit: search.isOutOfBudget ? 'budget' : null } as const;
  for (const changes of steps.reverse()) {
    const proposal = proposalOf(question, changes);
    if (verdictOn(current, proposal.row).isBetter) return { proposal, ...effort };
  }
  return { proposal: null, ...effort };
}
