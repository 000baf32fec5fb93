/** The runs and goals that most incidents share. */
import { RESOURCE_ACCESS, type Fault } from '../../breaker/exceptions';
import { storyText } from './text';
import { bilingual, type Bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';
import { FAULTS } from '../../scenario/faults';
import type { Action, ServiceMode } from '../../scenario/scenario';
import type { DependencyDraft } from '../questions/runs';
import type { Day, Goal, Outage } from './incident';

export type Span = Pick<Outage, 'sickAt' | 'healedAt'>;

export const USUAL: Span = { sickAt: 8000, healedAt: 22_000 };
/** A short outage, which exposes a wait that is too long. */
export const BRIEF: Span = { sickAt: 13_000, healedAt: 21_000 };
/** A late, long outage, which exposes an oversized window and an uncapped backoff. */
export const LONG: Span = { sickAt: 24_000, healedAt: 65_000 };

export const DAY_LENGTH_MS = 40_000;
const RECOVERY_MS = 15_000;
/** Enough to see that a breaker which has closed in time stays closed. */
export const AFTERMATH_MS = RECOVERY_MS + 3000;

/** What RestTemplate throws when the service is at fault. */
export const REST_FAULTS = [RESOURCE_ACCESS, FAULTS.serverError.exception];

const TROUBLES = {
  down: { mode: 'down', fault: FAULTS.network },
  hanging: { mode: 'hanging' },
  serverErrors: { mode: 'down', fault: FAULTS.serverError },
  refused: { mode: 'down', fault: { exception: RESOURCE_ACCESS, cause: FAULTS.network.exception } },
} as const;
type Trouble = keyof typeof TROUBLES;

export function dayOf(
  dependency: DependencyDraft,
  story: Bilingual<string>,
  actions: Action[] = [],
): Day {
  return { story, draft: { durationMs: DAY_LENGTH_MS, dependencies: [dependency], actions } };
}

/** `meanwhile` changes the service again before it heals. */
export function outageOf(
  dependency: DependencyDraft,
  trouble: Trouble,
  { sickAt, healedAt }: Span,
  meanwhile: Action[] = [],
): Outage {
  const { mode, fault }: { mode: ServiceMode; fault?: Fault } = TROUBLES[trouble];
  const [from, until] = [sickAt / 1000, healedAt / 1000];
  return {
    sickAt,
    healedAt,
    story: bilingual(storyText.en[trouble](from, until), storyText.zh[trouble](from, until)),
    draft: {
      durationMs: healedAt + AFTERMATH_MS,
      dependencies: [{ ...dependency, service: { ...dependency.service, outage: fault } }],
      actions: [setService(sickAt, mode), ...meanwhile, setService(healedAt, 'healthy')],
    },
  };
}

/** Three outages. The brief one in the middle is of another kind than the others. */
export function outagesOf(
  dependency: DependencyDraft,
  main: Trouble = 'down',
  brief: Trouble = 'serverErrors',
): Outage[] {
  return [
    outageOf(dependency, main, USUAL),
    outageOf(dependency, brief, BRIEF),
    outageOf(dependency, main, LONG),
  ];
}

/** Makes the calls of the opening traffic with these indexes fail. */
export function failing(indexes: readonly number[], perSecond: number): Action[] {
  return indexes.map((index) => ({
    type: 'override',
    at: Math.floor(((index + 1) * 1000) / perSecond),
    dependency: 0,
    source: 0,
    index,
    attempt: 1,
    outcome: 'failure',
  }));
}

export function strayErrors(dependency: DependencyDraft, perSecond: number): Day {
  const story = bilingual(
    'A normal day, with a stray error now and then.',
    '平常的一天，偶尔有零星错误。',
  );
  return dayOf(dependency, story, failing([0, 2, 41, 42, 90], perSecond));
}

export const STAYS_CLOSED: Goal = { when: 'healthy', kind: 'staysClosed' };
export const RECOVERS: Goal = {
  when: 'sick',
  kind: 'closesWithin',
  ms: RECOVERY_MS,
  of: 'recovery',
};

export function opensWithin(ms: number): Goal {
  return { when: 'sick', kind: 'opensWithin', ms, of: 'fault' };
}
