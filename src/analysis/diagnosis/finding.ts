/** What may be wrong with an imported breaker, whatever its traffic. */
import type { ConfigWarning } from '../../config/problems';
import type { ServiceAction } from '../../scenario/scenario';
import type { Advice } from '../traps/trap';

export const SYMPTOMS = ['neverOpens', 'opensTooSoon', 'neverCloses', 'cutOff', 'noRetry'] as const;
export type Symptom = (typeof SYMPTOMS)[number];

export type Trouble = Pick<ServiceAction, 'mode' | 'latencyMs' | 'errorPercent' | 'faults'>;

export interface Finding extends Advice {
  readonly id: string;
  /** It is no fault in itself, so it is listed only under a symptom that it would explain. */
  readonly needsSymptom?: boolean;
  /** Warnings that its text gives in full, so a page need not list them again. */
  readonly quotes?: readonly ConfigWarning[];
  /** What the service does in a comparison, where the demonstration is too few calls to judge by. */
  readonly trouble?: Trouble;
  /** Its fix is made in code, or its runs differ from the file, so no diff would be true. */
  readonly hasNoDiff?: boolean;
}

/** The findings that can explain each symptom: first those that are sure to cause it. */
const CAUSES: Record<Symptom, readonly string[]> = {
  neverOpens: [
    'forcedClosed',
    'slipInSettings',
    'ratioUnexceedable',
    'outageUncounted',
    'recordedButIgnored',
    'statusUncounted',
    'needsTraffic',
    'needsCalls',
    'timeoutsUncounted',
    'slowAboveTimeout',
    'hangsUnseen',
  ],
  opensTooSoon: [
    'forcedOpen',
    'ratioAsCount',
    'slipInIgnored',
    'slipInSettings',
    'hairTrigger',
    'minimumLowered',
    'slipInTimeout',
    'oneSecondLimit',
    'businessErrorsCount',
    'refusalsCount',
    'slipInGuard',
  ],
  neverCloses: [
    'forcedOpen',
    'slipInWait',
    'longWait',
    'backoffUncapped',
    'probesHang',
    'oneSecondLimit',
    'businessErrorsCount',
  ],
  cutOff: ['slipInTimeout', 'oneSecondLimit'],
  noRetry: ['slipInRetry', 'retryMissing', 'outageNotRetried', 'fallbackHidesRetry'],
};

/** With no symptom, the faults in their own order, which is the worst first. */
export function rankedFor(findings: readonly Finding[], symptom?: Symptom): Finding[] {
  if (!symptom) return findings.filter(({ needsSymptom }) => !needsSymptom);
  return CAUSES[symptom].flatMap((id) => findings.filter((finding) => finding.id === id));
}
