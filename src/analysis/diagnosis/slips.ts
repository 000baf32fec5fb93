/** Findings on a line that the library does not read as its author meant it. */
import { isKnownException } from '../../breaker/exceptions';
import { profileOf, withSettings, type BreakerSpec } from '../../breaker/libraries';
import type { ImportedBreaker } from '../../config/imported';
import { wordConfigWarning } from '../../config/messages/messages';
import type { Slip } from '../../config/slips';
import { bilingual, type Bilingual } from '../../i18n/text';
import { changedFields } from '../../scenario/link/defaults';
import type { Guards, Scenario } from '../../scenario/scenario';
import { importedRun, type RunChoices } from '../imported-run/scenario';
import type { TrapContext } from '../traps/context';
import { withFix, type Fix } from '../traps/fix';
import * as runs from '../traps/runs';
import type { Demonstration } from '../traps/trap';
import type { Finding } from './finding';
import { oneCall } from './one-call';

/** The file's breakers with one slip put right. */
export interface Reread {
  readonly slip: Slip;
  readonly breakers: readonly ImportedBreaker[];
}

/** By what a slip changes, since that decides which symptom it can cause. */
const TITLES = {
  slipInTimeout: bilingual('The timeout is not the one you meant', '超时没有按你的本意生效'),
  slipInRetry: bilingual('The retry is not the one written', '写的重试没有生效'),
  slipInGuard: bilingual('A guard is not the one written', '写的防护设置没有生效'),
  slipInIgnored: bilingual('An error that you ignore still counts', '想忽略的异常仍然算失败'),
  slipInWait: bilingual('The wait is probably not what you meant', '熔断时长可能不是你想要的'),
  slipInSettings: bilingual('A setting is not read as you meant it', '有设置没有按你的本意生效'),
} satisfies Record<string, Bilingual<string>>;
type Kind = keyof typeof TITLES;

interface Change {
  readonly slip: Slip;
  readonly settings: NonNullable<Fix['settings']>;
  readonly guards: NonNullable<Fix['guards']>;
}

function changesTo({ spec, guards }: ImportedBreaker, rereadings: readonly Reread[]): Change[] {
  return rereadings.flatMap(({ slip, breakers }) => {
    const meant = breakers.find(
      (each) => each.spec.name === spec.name && each.spec.library === spec.library,
    );
    if (!meant) return [];
    const settings = changedFields(meant.spec.config, spec.config) as Change['settings'];
    const changed = changedFields(meant.guards, guards);
    const isSame = Object.keys({ ...settings, ...changed }).length === 0;
    return isSame ? [] : { slip, settings, guards: changed };
  });
}

function kindOf(spec: BreakerSpec, { settings, guards }: Change): Kind {
  const { wait, exceptions } = profileOf(spec);
  if (guards.timeout) return 'slipInTimeout';
  if (guards.retry) return 'slipInRetry';
  if (Object.keys(settings).length === 0) return 'slipInGuard';
  if ((exceptions?.ignore.field ?? '') in settings) return 'slipInIgnored';
  return (wait?.ms.field ?? '') in settings ? 'slipInWait' : 'slipInSettings';
}

/** Two slips in one guard each change their own fields of it. */
function fixOf(
  { guards: written }: ImportedBreaker,
  changes: readonly Change[],
): Required<Pick<Fix, 'settings' | 'guards'>> {
  const guards: Record<string, object> = {};
  for (const [name, meant] of changes.flatMap((each) => Object.entries(each.guards))) {
    const before = written[name as keyof typeof written] ?? {};
    guards[name] = { ...(guards[name] ?? before), ...changedFields(meant, before) };
  }
  return { settings: Object.assign({}, ...changes.map(({ settings }) => settings)), guards };
}

/** A class that only the mended lists have, which is what tells the two apart. */
function classGained(spec: BreakerSpec, settings: Change['settings']): string | undefined {
  const listed = (each: BreakerSpec): string[] => {
    const { record, ignore } = profileOf(each).exceptions ?? {};
    return [...(record?.value ?? []), ...(ignore?.value ?? [])];
  };
  const gained = listed(withSettings(spec, settings)).filter(
    (name) => !listed(spec).includes(name),
  );
  return gained.find(isKnownException) ?? gained[0];
}

/** A call that takes this long meets only one of the two timeouts. */
function latencyBetween(read: Guards['timeout'], meant: Guards['timeout']): number | undefined {
  if (!meant?.durationMs) return undefined;
  return Math.ceil((meant.durationMs + (read?.durationMs ?? 2 * meant.durationMs)) / 2);
}

/** Pauses the run where the breaker opens, and says whether the mended one opens at another time. */
function untilTrip(scenario: Scenario, fix: Fix): { shown: Demonstration; differs: boolean } {
  const [asRead, asMeant] = [scenario, withFix(scenario, 0, fix)].map((run) =>
    runs.firstMoment(run, runs.isTrip),
  );
  // If only the mended breaker opens, that is where the two part.
  const momentMs = asRead ?? asMeant ?? scenario.actions[0].at;
  return { shown: { scenario, momentMs }, differs: asRead !== asMeant };
}

/** The same outage with no healthy calls before it. A full window hides what the minimum does. */
function fromColdStart(run: Scenario): Scenario {
  const leadInMs = run.actions[0].at;
  const actions = run.actions.map((action) => ({ ...action, at: action.at - leadInMs }));
  return { ...run, actions, durationMs: run.durationMs - leadInMs };
}

export function slipFindings(
  context: TrapContext,
  breaker: ImportedBreaker,
  rereadings: readonly Reread[],
  choices: RunChoices,
): Finding[] {
  const changes = changesTo(breaker, rereadings);
  return (Object.keys(TITLES) as Kind[]).flatMap((id) => {
    const own = changes.filter((change) => kindOf(breaker.spec, change) === id);
    if (own.length === 0) return [];
    const fix = fixOf(breaker, own);
    const quotes = own.map(({ slip }) => slip);
    const latencyMs = latencyBetween(breaker.guards.timeout, fix.guards.timeout);
    // The mended run has only the client's timeout, so a diff would take the time limit away.
    const passesReadTimeout =
      breaker.guards.timeout?.kind === 'timeLimiter' && fix.guards.timeout?.kind === 'readTimeout';

    function demonstrate(): Demonstration | null {
      if (latencyMs) return runs.showAt(oneCall(context, { latencyMs }), latencyMs);
      const exception = classGained(breaker.spec, fix.settings);
      const scenario = importedRun(breaker, {
        ...choices,
        ...(exception && { outage: { exception } }),
      });
      const usual = untilTrip(scenario, fix);
      if (usual.differs) return usual.shown;
      const cold = untilTrip(fromColdStart(scenario), fix);
      return cold.differs ? cold.shown : usual.shown;
    }

    return {
      id,
      title: TITLES[id],
      why: bilingual(
        quotes.map((slip) => wordConfigWarning(slip, 'en')).join(' '),
        quotes.map((slip) => wordConfigWarning(slip, 'zh')).join(''),
      ),
      fix: bilingual('Correct the file as that says.', '按上面的提示修改配置。'),
      fixes: [fix],
      quotes,
      hasNoDiff: passesReadTimeout,
      trouble: latencyMs ? { mode: 'slow', latencyMs } : undefined,
      demonstrate,
    };
  });
}
