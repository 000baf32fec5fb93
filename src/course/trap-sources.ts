/** The library's files that show what each trap says. */
import type { Trap } from '../analysis/traps/trap';
import type { Library } from '../breaker/libraries';
import { GO_ZERO, GOBREAKER, HYSTRIX, SENTINEL } from './sources/other-libraries';
import { RESILIENCE4J } from './sources/resilience4j';
import type { Source } from './sources/source';

type ByLibrary = Partial<Record<Library, readonly Source[]>>;

const VERDICT: ByLibrary = {
  resilience4j: [RESILIENCE4J.metrics],
  sentinel: [SENTINEL.errorBreaker, SENTINEL.slowBreaker],
  hystrix: [HYSTRIX.breaker],
};

const WHAT_COUNTS: ByLibrary = {
  resilience4j: [RESILIENCE4J.stateMachine],
  sentinel: [SENTINEL.errorBreaker, SENTINEL.slowBreaker],
  hystrix: [HYSTRIX.command],
};

/** Two files hold all that each of these does. */
const SMALL_LIBRARIES: ByLibrary = {
  gobreaker: [GOBREAKER.breaker, GOBREAKER.counts],
  'go-zero': [GO_ZERO.breaker, GO_ZERO.api],
};

/** The other traps follow from how the verdict is reached. */
const SOURCES: Record<string, ByLibrary> = {
  ratioUnexceedable: { sentinel: [SENTINEL.errorBreaker] },
  recordedButIgnored: WHAT_COUNTS,
  outageUncounted: WHAT_COUNTS,
  timeoutsUncounted: { resilience4j: [RESILIENCE4J.stateMachine, RESILIENCE4J.timeLimiter] },
  businessErrorsCount: { ...WHAT_COUNTS, sentinel: [SENTINEL.annotation] },
  sharedBreaker: { resilience4j: [RESILIENCE4J.registry], hystrix: [HYSTRIX.breaker] },
  refusalsCount: { resilience4j: [RESILIENCE4J.breakerAspectOrder], hystrix: [HYSTRIX.metrics] },
  windowLags: { resilience4j: [RESILIENCE4J.countWindow] },
  slowAboveTimeout: { ...VERDICT, sentinel: [SENTINEL.slowBreaker] },
  hangsUnseen: { ...WHAT_COUNTS, resilience4j: [RESILIENCE4J.decorators] },
  probesHang: { resilience4j: [RESILIENCE4J.stateMachine], sentinel: [SENTINEL.breaker] },
  rejectionsRetried: {
    resilience4j: [RESILIENCE4J.retryAspectOrder, RESILIENCE4J.breakerAspectOrder],
  },
  backoffUncapped: { resilience4j: [RESILIENCE4J.intervals] },
};

export function trapSources({ code, spec }: Trap): readonly Source[] {
  return (SOURCES[code] ?? VERDICT)[spec.library] ?? SMALL_LIBRARIES[spec.library] ?? [];
}
