import * as v from 'valibot';
import { firstStudy, studyOf, withRun, type Study } from '../../analysis/sweep/study';
import { studyParams, withParams } from '../../analysis/sweep/study-params';
import type { Params } from '../../player/address';
import { AddressSaver } from '../../player/address-saver.svelte';
import { route } from '../../player/route.svelte';
import { UnknownPresetError } from '../../player/unknown-preset';
import { breakerIndexOf } from '../../scenario/edits';
import { decodeLink, encodeLink } from '../../scenario/link';
import { parseScenario } from '../../scenario/parse';
import type { Scenario } from '../../scenario/scenario';
import { isPresetId, presetScenario } from '../../scenario/presets/presets';
import { isKeptCase, keepCase, keptCase } from '../your-config/kept-case';
import { arriveInTune, isOnTrip, noteEditInTune } from '../your-config/trip-to-tune';

function linkedRun({ s, preset }: Params): Scenario | null {
  if (s !== undefined) return decodeLink(s).scenario;
  if (preset === undefined) return null;
  if (!isPresetId(preset)) throw new UnknownPresetError(preset);
  return presetScenario(preset);
}

function paramsOf(study: Study): Params {
  return { s: encodeLink(study.run, 0), ...studyParams(study) };
}

/** Parsing puts the fields in one order. */
function isSameRun(one: Scenario, other: Scenario): boolean {
  return JSON.stringify(parseScenario(one)) === JSON.stringify(parseScenario(other));
}

export function isSameStudy(one: Study, other: Study): boolean {
  return JSON.stringify(paramsOf(one)) === JSON.stringify(paramsOf(other));
}

/** The study that the address stands for. */
export class UrlStudy {
  study = $state.raw(firstStudy());
  /** The parameters that were left out. */
  unread = $state.raw<readonly string[]>([]);
  /** Whether the linked run came with no breaker, and was given one. */
  hasExampleBreaker = $state(false);
  readonly saver: AddressSaver<Params>;

  constructor(onopen: (study: Study, namesAxes: boolean) => void) {
    this.saver = new AddressSaver<Params>({
      path: 'tune',
      schema: v.record(v.string(), v.string()),
      paramsOf: (params) => params,
      open: (kept) => {
        const params = kept ?? route.params;
        const run = linkedRun(params);
        const index = params.dependency === undefined ? undefined : Number(params.dependency);
        const linked = run ? studyOf(run, index) : firstStudy();
        const { study, unread } = withParams(linked, params);
        const hasNone = run !== null && breakerIndexOf(run, study.dependency) < 0;
        this.hasExampleBreaker = hasNone || params.breaker === 'example';
        arriveInTune(study.run);
        this.study = study;
        this.unread = unread;
        onopen(study, 'x' in params || 'y' in params);
      },
    });
    if (this.saver.error) onopen(this.study, false);
  }

  editRun(run: Scenario): void {
    const isOwn = this.isOwnCase;
    this.edit(withRun(this.study, run));
    if (!this.hasExampleBreaker) noteEditInTune(this.study.run);
    if (isOwn) keepCase(this.study.run);
  }

  /** The run may bring edits from the playground. */
  leaveForCompare(): void {
    if (this.isOwnCase) keepCase(this.study.run);
  }

  /** A colleague's run, an older one or the example's breaker must not replace the user's own. */
  private get isOwnCase(): boolean {
    const { run } = this.study;
    if (this.hasExampleBreaker || !keptCase.current || !isKeptCase(run)) return false;
    return isOnTrip() || isSameRun(run, studyOf(keptCase.current).run);
  }

  edit(changes: Partial<Study>): void {
    this.study = { ...this.study, ...changes };
    try {
      const origin: Params = this.hasExampleBreaker ? { breaker: 'example' } : {};
      this.saver.keep({ ...paramsOf(this.study), ...origin });
    } catch (error) {
      this.saver.error = error;
    }
  }
}
