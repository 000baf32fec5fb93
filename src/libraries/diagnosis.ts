/** The findings on an imported breaker, the worst first. None rests on traffic that we picked. */
import type { Finding } from '../analysis/diagnosis/finding';
import { notRetried, oneSecondLimit, timeoutsRetried } from '../analysis/diagnosis/guards';
import { needsCalls, needsTraffic, refusalsCount } from '../analysis/diagnosis/traffic';
import { healthyImport, type RunChoices } from '../analysis/imported-run/scenario';
import { adviseOn } from '../analysis/traps/advice';
import { contextOf, type TrapContext } from '../analysis/traps/context';
import type { Trap } from '../analysis/traps/trap';
import type { ImportedBreaker } from '../config/imported';
import { bilingual } from '../i18n/text';
import { withDependency } from '../scenario/edits';
import { FAULTS } from '../scenario/faults';
import type { Scenario } from '../scenario/scenario';
import { trapsIn } from './traps';

/** These hold at one rate and not at another. `diagnosis/traffic.ts` says what rate it takes. */
const BY_TRAFFIC = [
  'minimumUnreachable',
  'countOutOfReach',
  'windowLags',
  'refusalsCount',
  'tripsWhileHealthy',
];
const BY_NO_TIMEOUT = ['hangsUnseen', 'probesHang'];
/** With these, no traffic is enough. */
const NEVER_JUDGES = ['forcedClosed', 'ratioUnexceedable'];
/** These go wrong at any traffic, so they come before the traffic that it needs. */
const GRAVEST = [...NEVER_JUDGES, 'recordedButIgnored', 'outageUncounted', 'ratioAsCount'];

function findingOf(trap: Trap): Finding {
  return { ...adviseOn(trap), id: trap.code };
}

function supposingNoTimeout(finding: Finding): Finding {
  const { en, zh } = finding.why;
  const why = bilingual(
    `This holds only if your HTTP client has no timeout, which the config does not say. ${en}`,
    `配置里看不出 HTTP 客户端有没有超时，没有的话才有这个问题。${zh}`,
  );
  return { ...finding, why };
}

/** A config does not say what the service throws, so this supposes that it answers 4xx. */
function businessErrors(scenario: Scenario): Finding | null {
  const [{ service, traffic }] = scenario.dependencies;
  const faults = [{ ...FAULTS.clientError, weight: 1 }];
  const traps = trapsIn(
    withDependency(scenario, 0, { service: { ...service, faults } }),
    0,
    traffic,
  );
  const trap = traps.find(({ code }) => code === 'businessErrorsCount');
  return trap ? { ...findingOf(trap), needsSymptom: true } : null;
}

/** What the rest of the file answers: another rule of this resource, or a spare time limiter. */
function answeredByFile({ hasErrorRule, spareGuards = [] }: ImportedBreaker): string[] {
  const mayHaveTimeout = spareGuards.some(({ guard }) => guard === 'timeout');
  return [...(hasErrorRule ? ['outageUncounted'] : []), ...(mayHaveTimeout ? BY_NO_TIMEOUT : [])];
}

export function diagnose(breaker: ImportedBreaker, choices: RunChoices = {}): Finding[] {
  const { lacksTimeout } = breaker;
  const scenario = healthyImport(breaker, choices);
  const { traffic } = scenario.dependencies[0];
  const context = contextOf(scenario, 0, traffic) as TrapContext;
  const trapsAt = (perSecond: number): Trap[] =>
    trapsIn(scenario, 0, { kind: 'steady', perSecond });

  const answered = answeredByFile(breaker).filter(
    (code) => !(lacksTimeout && BY_NO_TIMEOUT.includes(code)),
  );
  const traps = trapsIn(scenario, 0, traffic)
    .filter(({ code }) => !BY_TRAFFIC.includes(code) && !answered.includes(code))
    .map(findingOf);
  if (traps[0]?.id === 'forcedOpen') return traps;
  const supposed = lacksTimeout ? [] : traps.filter(({ id }) => BY_NO_TIMEOUT.includes(id));
  const gravest = traps.filter(({ id }) => GRAVEST.includes(id));
  const neverJudges = traps.some(({ id }) => NEVER_JUDGES.includes(id));
  const findings = [
    ...gravest,
    ...(neverJudges ? [] : [needsTraffic(context, trapsAt), needsCalls(context)]),
    timeoutsRetried(context),
    oneSecondLimit(context, breaker),
    ...traps.filter((each) => !gravest.includes(each) && !supposed.includes(each)),
    ...supposed.map(supposingNoTimeout),
    traps.some(({ id }) => id === 'businessErrorsCount') ? null : businessErrors(scenario),
    refusalsCount(context, trapsAt),
    notRetried(context),
  ];
  return findings.filter((finding) => finding !== null);
}
