/** The findings on an imported breaker, the worst first. None rests on traffic that we picked. */
import type { Finding } from '../analysis/diagnosis/finding';
import { slipFindings, type Reread } from '../analysis/diagnosis/slips';
import { clientErrorThrown, isGateway, statusUncounted } from '../analysis/diagnosis/status';
import { fallbackHidesRetry, notRetried } from '../analysis/diagnosis/no-retry';
import { timeoutsRetried } from '../analysis/diagnosis/repeats';
import { oneSecondLimit } from '../analysis/diagnosis/time-limit';
import { needsCalls, needsTraffic, refusalsCount } from '../analysis/diagnosis/traffic';
import { longWait } from '../analysis/diagnosis/wait';
import { healthyImport, type RunChoices } from '../analysis/imported-run/scenario';
import { adviseOn, supposesNoTimeout } from '../analysis/traps/advice';
import { contextOf, FEIGN_CLIENT_ERROR, type TrapContext } from '../analysis/traps/context';
import type { Trap } from '../analysis/traps/trap';
import { FEIGN_WRAPPER } from '../analysis/traps/what-counts';
import type { ImportedBreaker } from '../config/imported';
import { withDependency } from '../scenario/edits';
import { FAULTS } from '../scenario/faults';
import type { Scenario } from '../scenario/scenario';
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

/** A config does not say what the service throws, so this supposes that it answers 4xx. */
function businessErrors(scenario: Scenario): Finding | null {
  const [{ service, traffic, clientWrapper }] = scenario.dependencies;
  const exception =
    clientWrapper === FEIGN_WRAPPER ? FEIGN_CLIENT_ERROR : FAULTS.clientError.exception;
  const faults = [{ exception, weight: 1 }];
  const declining = withDependency(scenario, 0, { service: { ...service, faults } });
  const trap = trapsIn(declining, 0, traffic).find(({ code }) => code === 'businessErrorsCount');
  return trap ? { ...findingOf(trap), needsSymptom: true } : null;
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
  const hasBusinessTrap = traps.some(({ id }) => id === 'businessErrorsCount');
  const findings = [
    ...slipFindings(context, breaker, choices.rereadings ?? [], choices),
    ...gravest,
    statusUncounted(context, breaker),
    ...(neverJudges ? [] : [needsTraffic(context, trapsAt), needsCalls(context)]),
    timeoutsRetried(context),
    oneSecondLimit(context, breaker),
    ...traps.filter((each) => !gravest.includes(each)),
    ...found.filter(supposesNoTimeout).map(findingOf),
    clientErrorThrown(context, breaker),
    isGateway(breaker) || hasBusinessTrap ? null : businessErrors(scenario),
    refusalsCount(context, trapsAt),
    longWait(context),
    notRetried(context, breaker),
    fallbackHidesRetry(context),
  ];
  return findings.filter((finding) => finding !== null);
}
