/** Why the reader's code could not be judged. */
export interface Problem {
  readonly kind:
    | 'syntax'
    | 'thrown'
    | 'noClass'
    | 'noMethod'
    | 'badAnswer'
    | 'badState'
    | 'sharedState'
    | 'endless'
    | 'memory'
    | 'recursion'
    | 'logging'
    | 'stuck'
    | 'notLoaded';
  /** The error's message, or the name or value at fault. */
  readonly detail?: string;
  readonly line?: number;
  /** The call that was running, such as `allow(200)`. */
  readonly during?: string;
  /** The last lines that it logged. */
  readonly printed?: readonly string[];
}

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}
