import type { ExceptionParents, Fault } from './exceptions';
import type { LibraryMachine, Lifecycle, Standing } from './lifecycle';
import type { State } from './states';
import type { Counterparts, Profile } from './profile';
import type { Admission, Reading, Sorting, Verdict } from './reasons';
import type { NumberSetting, Settings, ValuesOf } from './setting';
import type { WindowView } from './windows/view';

export interface ProbesView {
  readonly permits: number;
  readonly left: number;
  readonly passed: number;
  readonly failed: number;
  /** How many results the verdict waits for. */
  readonly needed: number;
}

/** What a picture needs to know of a breaker. `Tag` is whatever the caller pinned to results. */
export interface BreakerView<Tag = unknown> extends Standing {
  /** Null in the states that record nothing. */
  readonly window: WindowView<Tag> | null;
  readonly readings: readonly Reading[];
  /** Null where the library has no HALF_OPEN. */
  readonly probes: ProbesView | null;
}

/** What a breaker with no states shows in place of one, as a percentage. Null for the others. */
export function dropChanceOf([main]: readonly Reading[]): number | null {
  return main.measure === 'dropChance' ? main.value : null;
}

/** The figures that a trace expects after a step. */
export type Observation = Record<string, string | number | boolean>;

/** What a call needs of a breaker. */
interface Gate<Tag> {
  /** `draw` is a random number from 0 up to 1, for a library that admits by chance. */
  acquire(now: number, draw?: number): Admission;
  /** `fault` is null for a call that returned. `ticket` is what `acquire` gave that call. */
  record(
    now: number,
    durationMs: number,
    fault: Fault | null,
    tag: Tag,
    ticket?: Admission,
  ): Verdict;
}

/** A profile's `operations` says which of these a breaker has. */
interface Operations {
  /** Gives back the permission of a call that will report no result. */
  cancel?(): void;
  /** Moves it by hand; false if the library refuses that move. */
  operate?(now: number, to: State): boolean;
  /** Replaces the settings of a running breaker; false if they are the same. */
  reload?(now: number, config: never): boolean;
}

export interface Breaker<Tag = unknown> extends Gate<Tag>, Operations {
  readonly lifecycle: Lifecycle;
  /** When `fireTimer` is next due; Infinity when it is not. */
  readonly timerAt: number;
  fireTimer(): void;
  /** The measures as the breaker would judge them now; the main one comes first. */
  readings(now: number): Reading[];
  observe(now: number): Observation;
  view(now: number): BreakerView<Tag>;
  clone(): Breaker<Tag>;
}

export interface LibraryRules<Table extends Settings> {
  readonly title: string;
  readonly version: string;
  readonly settings: Table;
  readonly machine: LibraryMachine;
  profile(config: ValuesOf<Table>): Profile;
  create<Tag>(
    config: ValuesOf<Table>,
    lifecycle: Lifecycle,
    parents: ExceptionParents,
  ): Breaker<Tag>;
  sort(config: ValuesOf<Table>, fault: Fault | null, parents: ExceptionParents): Sorting;
  /** A field whose range depends on another field, with its present maximum. */
  dependentLimit?(config: ValuesOf<Table>): { field: keyof Table & string; max: number } | null;
  /** A field whose unit depends on another field, as it is in this config. */
  refine?(config: ValuesOf<Table>, field: string): Partial<NumberSetting> | undefined;
  /** A field that this leaves undefined keeps its default. */
  fromCounterparts(counterparts: Partial<Counterparts>): Partial<ValuesOf<Table>>;
}
