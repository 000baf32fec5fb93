/** A stretch of a run that ends in something worth seeing, with what is true at that moment. */
import type { State } from '../../breaker/states';
import type { VerdictRule } from '../../breaker/reasons';
import type { ScenarioDraft } from '../../scenario/draft';
import type { Totals } from '../../sim/totals';
import type { Part } from '../lessons/lesson';

/** What can be said of one dependency and its breaker. */
export interface DependencyFacts extends Totals {
  /** Null where there is no breaker. */
  state: State | null;
  /** Every state so far, in order. */
  path: State[];
  openings: number;
  /** When it entered its state, in seconds. */
  since: number;
  /** What the window holds. */
  calls: number;
  failedCalls: number;
  slowCalls: number;
  buckets: number;
  /** The measure that is over its threshold, or else the main one, rounded. */
  rate: number;
  permitsLeft: number;
  probesFailed: number;
  /** The rule that judged the newest result. */
  verdict: VerdictRule;
  hung: number;
  working: number;
  bulkheadBusy: number;
  busyThreads: number;
}

export interface SceneFacts extends Partial<DependencyFacts> {
  /** The second dependency. */
  readonly neighbour?: Partial<DependencyFacts>;
}

export interface Scene {
  readonly run: ScenarioDraft;
  /** Where playing starts; 0 if left out. */
  readonly from?: number;
  /** The moment that `facts` describe. */
  readonly at: number;
  readonly parts?: readonly Part[];
  readonly highlight?: Part;
  /** Tests check these against the engine, and check the scene's text against these. */
  readonly facts: SceneFacts;
}
