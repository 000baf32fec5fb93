import type { LibraryRules } from '../breaker';
import { machineWith } from '../lifecycle';
import type { State } from '../states';
import { Resilience4jBreaker } from './breaker';
import { resilience4jProfile } from './profile';
import { RESILIENCE4J_SETTINGS } from './settings';
import { sortResult } from './sort';

/** For these the library throws an `IllegalStateTransitionException`, and stays as it is. */
const REFUSED_ORDERS: Partial<Record<State, State[]>> = {
  CLOSED: ['HALF_OPEN'],
  METRICS_ONLY: ['OPEN', 'HALF_OPEN'],
};

const machine = machineWith({
  tripsOnResult: ({ reading }) => reading?.crossed === true,
  callEndsWait: ({ at }, { until }) => at > until,
  timerEndsWait: ({ at }, { until }) => at >= until,
  probesFailed: ({ reading }) => reading?.crossed === true,
  probesPassed: ({ reading }) => !!reading && reading.calls >= reading.minimum && !reading.crossed,
  deadlinePassed: ({ at }, { until }) => at >= until,
  obeys: (from, to) => !REFUSED_ORDERS[from]?.includes(to),
});

export const resilience4j: LibraryRules<typeof RESILIENCE4J_SETTINGS> = {
  title: 'Resilience4j',
  version: '2.4.0',
  settings: RESILIENCE4J_SETTINGS,
  machine,
  profile: resilience4jProfile,
  create: (config, lifecycle, parents) => new Resilience4jBreaker(config, lifecycle, parents),
  sort: sortResult,
  refine: ({ slidingWindowType }, field) =>
    field === 'slidingWindowSize' && slidingWindowType !== 'COUNT_BASED'
      ? { unit: 's' }
      : undefined,
  fromCounterparts: (from) => ({
    minimumNumberOfCalls: from.minimumCalls,
    waitDurationInOpenStateMs: from.waitMs,
    failureRateThreshold: from.failurePercent,
    slowCallDurationThresholdMs: from.slowMs,
    slowCallRateThreshold: from.slowPercent,
    ...(from.windowMs !== undefined && {
      slidingWindowType: 'TIME_BASED',
      slidingWindowSize: from.windowMs / 1000,
    }),
  }),
};
