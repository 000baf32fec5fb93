/** The reader's code and how far it has got. Both stay in this browser, and out of the address. */
import * as v from 'valibot';
import { LAST_STAGE } from '../../../course/exercise/stages';
import { STARTERS } from '../../../course/exercise/starters';
import { progressStore } from '../../../player/progress.svelte';
import type { Outcome } from '../../../player/sandbox/run-stage';
import { readStored, writeStored } from '../../../player/storage';
import { isBarelyBegun } from './barely-begun';

/** Not under progress, so that resetting the lessons leaves the code alone. */
const KEY = 'code';
const SET_ASIDE_KEY = 'code-set-aside';

const stageSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_STAGE));
export const progress = progressStore('code', v.object({ passed: v.optional(stageSchema, 0) }));

let code = $state(readStored(KEY) ?? STARTERS.typescript);
let isSaved = $state(true);
let setAside = $state(readStored(SET_ASIDE_KEY));

export const draft = {
  get code(): string {
    return code;
  },
  set code(typed: string) {
    code = typed;
    writeStored(KEY, typed);
    isSaved = readStored(KEY) === typed;
  },
  get isSaved(): boolean {
    return isSaved;
  },
  /** The code from before Start over, while nothing has taken its place. */
  get setAside(): string | null {
    if (!setAside || code === STARTERS.typescript) return setAside;
    return isBarelyBegun(code) && !isBarelyBegun(setAside) ? setAside : null;
  },
  /** The editor's own undo ends with the page, so the old code is stored as well. */
  startOver(): void {
    if (code !== STARTERS.typescript && !this.setAside) {
      setAside = code;
      writeStored(SET_ASIDE_KEY, code);
    }
    this.code = STARTERS.typescript;
  },
};

interface LastRun {
  readonly source: string;
  readonly stage: number;
  readonly outcome: Outcome;
}

/** It outlives the page, so that Back from the playground finds the result again. */
class LastRunStore {
  current = $state.raw<LastRun | null>(null);
}
export const lastRun = new LastRunStore();

// Without this, a tab left open would overwrite what was typed in another.
window.addEventListener('storage', () => {
  if (isSaved) code = readStored(KEY) ?? code;
  setAside = readStored(SET_ASIDE_KEY) ?? setAside;
});
