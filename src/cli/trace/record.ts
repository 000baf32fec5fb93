import { ancestry, type ExceptionParents, type Fault } from '../../breaker/exceptions';
import { sortFault, type BreakerSpec } from '../../breaker/libraries';
import type { TraceStep } from '../../breaker/trace/format';
import { formatClock, formatNumber } from '../../i18n/format';
import type { Scenario } from '../../scenario/scenario';
import { advance, startWorld } from '../../sim/advance';
import { startRecording } from '../../sim/record-trace';
import { CommandError } from '../terminal';
import { TRACE_LIMITS } from './limits';
import type { StreamedCase } from './write';

const EVENTS_PER_SLICE = 2000;

/** Counts before anything is printed, so that no trace is cut short or too large to replay. */
function checkStepCount(scenario: Scenario, until: number): void {
  let steps = 0;
  const world = startWorld(scenario, {
    onOperation() {
      steps += 1;
      if (steps <= TRACE_LIMITS.recordedSteps) return;
      const limit = formatNumber(TRACE_LIMITS.recordedSteps);
      const time = formatClock(world.now);
      throw new CommandError(
        `The trace passes ${limit} steps at ${time}. Shorten it with --until.`,
      );
    },
  });
  advance(world, until);
}

/**
 * A trace has no class tree. Where one of the scenario's own classes would count differently
 * without it, the step names the nearest ancestor that counts as the class did in the run.
 */
function withKnownClass(step: TraceStep, spec: BreakerSpec, parents: ExceptionParents): TraceStep {
  if (step.op !== 'complete' || !step.exception) return step;
  const { counted } = sortFault(spec, { exception: step.exception, cause: step.cause }, parents);
  const countsAlike = (fault: Fault): boolean => sortFault(spec, fault, {}).counted === counted;
  if (countsAlike({ exception: step.exception, cause: step.cause })) return step;

  const thrown = step.cause ? [step.exception, step.cause] : [step.exception];
  const ancestors = thrown.flatMap((name) => ancestry(name, parents));
  const standIn = ancestors.find((exception) => countsAlike({ exception }));
  return standIn ? { ...step, exception: standIn, cause: undefined } : step;
}

/** The run is made again for each breaker, so that no other breaker's steps need be kept. */
function* stepsOf(scenario: Scenario, index: number, until: number): Generator<TraceStep> {
  const { cases, world } = startRecording(scenario);
  const parents = scenario.exceptionParents;
  const hasOwnClasses = Object.keys(parents).length > 0;
  let eventsBefore: number;
  do {
    eventsBefore = world.eventCount;
    advance(world, until, EVENTS_PER_SLICE);
    const recorded = cases.map(({ steps }) => steps.splice(0));
    for (const step of recorded[index]) {
      yield hasOwnClasses ? withKnownClass(step, scenario.breakers[index], parents) : step;
    }
  } while (world.eventCount > eventsBefore);
}

export function tracesOf(scenario: Scenario, until: number): StreamedCase[] {
  if (scenario.breakers.length === 0) {
    const lane = scenario.lanes.findIndex(({ breakers }) => breakers.length > 0) + 1;
    if (lane === 0) throw new CommandError('This run has no breaker to trace.');
    throw new CommandError(`The first lane has no breaker to trace. Try --lane ${lane}.`);
  }
  checkStepCount(scenario, until);
  return startRecording(scenario).cases.map((traceCase, index) => ({
    ...traceCase,
    steps: stepsOf(scenario, index, until),
  }));
}
