import { onDestroy, untrack } from 'svelte';
import * as v from 'valibot';
import type { Params } from './address';
import { Debouncer } from './debouncer';
import { entryName, nameEntry } from './history-entry';
import { Kept } from './kept.svelte';
import { lastParams } from './last-params.svelte';
import { hrefOf, replaceHref, route } from './route.svelte';

export interface AddressOptions<Work> {
  /** The route, such as `interview/drills`. */
  path: string;
  schema: v.GenericSchema<unknown, Work>;
  paramsOf(work: Work): Params;
  /** Shows the work that was left here. With none, it shows what the address says, or throws. */
  open(work: Work | null): void;
}

/** One change waits until it is painted. Safari refuses more than a few writes a second. */
const WRITE_DELAYS = { aloneMs: 40, restMs: 250, longestMs: 1000 };

/** The address that each route wrote last, and the work behind it. */
const lastWritten: Record<string, { href: string; work: unknown } | undefined> = {};

let writeLatest: (() => void) | undefined;

/** For whoever is about to copy the address. */
export function updateAddress(): void {
  writeLatest?.();
}

/**
 * Keeps a page's work with its entry in the history, and the address in step with it. Writing
 * the address is slow, so it lags. Back and a reload open the kept work, which never does.
 */
export class AddressSaver<Work> {
  /** Why the address could not be opened or written. */
  error = $state.raw<unknown>(null);
  private entry = '';
  private kept!: Kept<Work | null>;
  private isBehind = false;
  private readonly timer = new Debouncer(() => this.write(), WRITE_DELAYS);

  constructor(private readonly options: AddressOptions<Work>) {
    writeLatest = () => this.write();
    this.arrive();
    $effect.pre(() => {
      if (entryName() !== this.entry) untrack(() => this.arrive());
    });
    onDestroy(() => this.write());
  }

  /** `isTick` says that only the clock has moved the work on. */
  keep(work: Work, isTick = false): void {
    this.kept.current = work;
    this.isBehind = true;
    if (isTick) this.timer.afterTick();
    else this.timer.afterChange();
  }

  /** Back then returns to the work before it. */
  keepInNewEntry(work: Work): void {
    this.write();
    history.pushState(null, '');
    nameEntry();
    this.takeUpEntry();
    this.keep(work);
    this.write();
  }

  /** Brings the address up to date now. */
  write(): void {
    this.timer.cancel();
    const { path, paramsOf } = this.options;
    if (!this.isBehind) return;
    const work = this.kept.current as Work;
    this.isBehind = false;
    try {
      const params = paramsOf(work);
      const href = hrefOf(path, params);
      lastParams[path] = params;
      lastWritten[path] = { href, work };
      if (this.entry === entryName()) replaceHref(href);
    } catch (error) {
      this.error = error;
    }
  }

  private takeUpEntry(): void {
    this.timer.cancel();
    this.isBehind = false;
    this.error = null;
    this.entry = entryName();
    this.kept = new Kept(`address/${this.entry}`, v.nullable(this.options.schema), null);
  }

  private arrive(): void {
    const { path, open } = this.options;
    if (!route.isAt(path)) return;
    this.takeUpEntry();
    const last = lastWritten[path];
    const isLatest = last?.href === hrefOf(path, route.params);
    const work = this.kept.current ?? (isLatest ? (last.work as Work) : null);
    try {
      open(work);
      const { lang, embed, ...params } = route.params;
      lastParams[path] = params;
      if (work !== null) this.keep(work);
    } catch (error) {
      this.error = error;
    }
  }
}
