/** The trace format: one recorded case of a real library, step by step. */
import type { Observation } from '../breaker';
import type { Library } from '../libraries';
import type { State } from '../states';

export type TraceOperation =
  | { op: 'acquire' | 'cancel'; call: number; draw?: number }
  | {
      op: 'complete';
      call: number;
      outcome: 'success' | 'failure' | 'badRequest' | 'excluded';
      exception?: string;
      cause?: string;
    }
  | { op: 'record'; outcome: 'success' | 'failure'; durationMs: number }
  | { op: 'transition'; to: State }
  | { op: 'reload'; config: Record<string, unknown> }
  | { op: 'observe' | 'reset' };

export type TraceStep = TraceOperation & { t: number; expect?: Observation };

export interface TraceCase {
  id: string;
  library: Library | 'leap-array';
  about?: string;
  config: Record<string, unknown>;
  steps: TraceStep[];
}

const RATE_TOLERANCE = 0.001;

/** The fields for which `expected` has another value than `actual`. */
export function differingFields(expected: Observation, actual: Observation): string[] {
  return Object.keys(expected).filter((field) => {
    const [wanted, got] = [expected[field], actual[field]];
    const isRate =
      /(Rate|Chance)$/.test(field) && typeof wanted === 'number' && typeof got === 'number';
    return isRate ? Math.abs(wanted - got) > RATE_TOLERANCE : wanted !== got;
  });
}
