/** The findings on an imported breaker, the worst first. None rests on traffic that we picked. */
import { asThrown } from '../analysis/diagnosis/client-wrapper';
import type { Finding } from '../analysis/diagnosis/finding';
import { slipFindings, type Reread } from '../analysis/diagnosis/slips';
import { statusUncounted } from '../analysis/diagnosis/status';
import { fallbackHidesRetry, notRetried } from '../analysis/diagnosis/no-retry';
import { timeoutsRetried } from '../analysis/diagnosis/repeats';
import { oneSecondLimit } from '../analysis/diagnosis/time-limit';
import { needsCalls, needsTraffic, refusalsCount } from '../analysis/diagnosis/traffic';
import { longWait } from '../analysis/diagnosis/wait';
import { healthyImport, type RunChoices } from '../analysis/imported-run/scenario';
import { adviseOn, supposesNoTimeout } from '../analysis/traps/advice';
import { contextOf, type TrapContext } from '../analysis/traps/context';
import type { Trap, TrapCode } from '../analysis/traps/trap';
import type { ImportedBreaker } from '../config/imported';
import { withDependency } from '../scenario/edits';
import { FAULTS } from '../scenario/faults';
import type { Scenario, Service } from '../scenario/scenario';
import { trapsIn } from './traps';

export interface Circumstances extends RunChoices {
  /** From `rereadingsOf`. Without them, a slip is only a warning. */
  readonly rereadings?: readonly Reread[];
}

/** These hold at one rate and not at another. `diagnosis/traffic.ts` says what rate it takes. */
const BY_TRAFFIC = [
  'minimumUnreachable',
  'countOutOfReach',
  'windowLags',
  'refusalsCount',
  'tripsWhileHealthy',
];
/** With these, no traffic is enough. */
const NEVER_JUDGES = ['forcedClosed', 'ratioUnexceedable'];
/** These go wrong at any traffic, so they come before the traffic that it needs. */
const GRAVEST = [...NEVER_JUDGES, 'recordedButIgnored', 'outageUncounted', 'ratioAsCount'];

function findingOf(trap: Trap): Finding {
  return { ...adviseOn(trap), id: trap.code };
}

/** The trap of that code, as it would be found if the service differed so. */
function foundWith(scenario: Scenario, changes: Partial<Service>, code: TrapCode): Finding | null {
  const [{ service, traffic }] = scenario.dependencies;
  const changed = withDependency(scenario, 0, { service: { ...service, ...changes } });
  const trap = trapsIn(changed, 0, traffic).find((each) => each.code === code);
  return trap ? findingOf(trap) : null;
}

/** A config does not say what the service throws, so this supposes that it answers 4xx. */
function businessErrors(scenario: Scenario): Finding | null {
  const faults = [{ ...FAULTS.clientError, weight: 1 }];
  const finding = foundWith(scenario, { faults }, 'businessErrorsCount');
  return finding && { ...finding, needsSymptom: true };
}

export function diagnose(breaker: ImportedBreaker, choices: Circumstances = {}): Finding[] {
  const scenario = healthyImport(breaker, choices);
  const { traffic } = scenario.dependencies[0];
  const context = contextOf(scenario, 0, traffic) as TrapContext;
  const trapsAt = (perSecond: number): Trap[] =>
    trapsIn(scenario, 0, { kind: 'steady', perSecond });

  const found = trapsIn(scenario, 0, traffic).filter(({ code }) => !BY_TRAFFIC.includes(code));
  const traps = found.filter((trap) => !supposesNoTimeout(trap)).map(findingOf);
  if (traps[0]?.id === 'forcedOpen') return traps;
  const gravest = traps.filter(({ id }) => GRAVEST.includes(id));
  const neverJudges = traps.some(({ id }) => NEVER_JUDGES.includes(id));
  const wrapped = asThrown(context, breaker);
  // A list that has the bare I/O error misses it in the wrapper that the client throws.
  const mayMissWrapper = wrapped !== context && !traps.some(({ id }) => id === 'outageUncounted');
  const findings = [
    ...slipFindings(context, breaker, choices.rereadings ?? [], choices),
    ...gravest,
    mayMissWrapper ? foundWith(scenario, wrapped.dependency.service, 'outageUncounted') : null,
    statusUncounted(context, breaker),
    ...(neverJudges ? [] : [needsTraffic(context, trapsAt), needsCalls(context)]),
    timeoutsRetried(context, breaker),
    oneSecondLimit(context, breaker),
    ...traps.filter((each) => !gravest.includes(each)),
    ...found.filter(supposesNoTimeout).map(findingOf),
    traps.some(({ id }) => id === 'businessErrorsCount') ? null : businessErrors(scenario),
    refusalsCount(context, trapsAt),
    longWait(context),
    notRetried(wrapped, breaker),
    fallbackHidesRetry(wrapped),
  ];
  return findings.filter((finding) => finding !== null);
}
