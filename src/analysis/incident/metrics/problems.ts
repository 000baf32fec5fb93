/** `row` counts from 1, as a spreadsheet does. */
interface Cell {
  readonly row: number;
  readonly value: string;
}

export type MetricsProblem =
  | { readonly code: 'tooLarge' | 'notText' | 'noTable' | 'oneRow' | 'noTime' | 'noMeasure' }
  | { readonly code: 'emptyColumn' | 'runningTotal'; readonly column: string }
  | { readonly code: 'tooLong'; readonly spanMs: number }
  | ({ readonly code: 'badTime' | 'repeatedTime' | 'badNumber' | 'unclearNumber' } & Cell)
  | ({ readonly code: 'badUnit' | 'tooManyErrors' } & Cell)
  | { readonly code: 'extraCells'; readonly row: number }
  | { readonly code: 'countNeedsTraffic' | 'severalFiles' };

export class MetricsError extends Error {
  constructor(readonly problem: MetricsProblem) {
    super(`Unreadable metrics: ${JSON.stringify(problem)}`);
  }
}

export function refuse(problem: MetricsProblem): never {
  throw new MetricsError(problem);
}
