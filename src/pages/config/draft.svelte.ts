/**
 * A config that is being pasted. The whole text may hold passwords, so it stays in memory, and
 * only its breaker settings are kept for a reload.
 */
import * as v from 'valibot';
import { ConfigError } from '../../config/problems';
import type { ImportOptions } from '../../libraries/import';
import type { Storable } from '../../libraries/storable';
import { Kept } from '../../player/kept.svelte';
import { choicesSchema, NO_CHOICES, optionsOf, type Choices } from './choices';
import type { Pasted } from './pasted';
import type { Reading } from './reading';
import { isLargeConfig } from './sizes';

const storedSchema = v.object({
  text: v.string(),
  isProperties: v.boolean(),
  leftOut: v.optional(v.picklist(['otherText', 'unreadableText'])),
});
type Stored = v.InferOutput<typeof storedSchema>;

const NOTHING: Stored = { text: '', isProperties: false };
const NO_TEXT: Reading = { pasted: { kind: 'nothing' }, storable: { ...NOTHING, isWhole: true } };

let parsers: typeof import('./parsers') | undefined;

/** If they do not arrive, reading a text says so. */
export async function loadParsers(): Promise<void> {
  parsers ??= await import('./parsers').catch(() => undefined);
}

export class Draft {
  readonly #stored: Kept<Stored>;
  readonly #choices: Kept<Choices>;

  text = $state('');
  fileName: string | undefined;
  /** What the text lacks since a reload. */
  leftOut = $state<Stored['leftOut']>();

  /** The text that `pasted` was read from. */
  pastedText = $state('');
  /** What the text was when `read` was last called. */
  pasted = $state.raw<Pasted>({ kind: 'nothing' });
  /** True while a worker or a parser is awaited. */
  isReading = $state(false);

  #keptText: string;
  #reading?: AbortController;

  constructor(name: string) {
    this.#stored = new Kept(`${name}/text`, storedSchema, NOTHING);
    this.#choices = new Kept(`${name}/choices`, choicesSchema, NO_CHOICES);
    const { text, isProperties, leftOut } = this.#stored.current;
    this.text = this.#keptText = text;
    this.fileName = isProperties ? 'application.properties' : undefined;
    this.leftOut = leftOut;
    // Capturing takes in the last keystrokes before kept work goes to storage.
    for (const type of ['pagehide', 'visibilitychange']) {
      globalThis.addEventListener?.(type, () => this.keep(), { capture: true });
    }
  }

  get choices(): Choices {
    return this.#choices.current;
  }

  choose(changes: Partial<Choices>): void {
    this.#choices.current = { ...this.choices, ...changes };
  }

  /** Forgets all that belonged to the file before. */
  startFile(fileName?: string): void {
    this.#stopReading();
    this.fileName = fileName;
    this.leftOut = undefined;
    this.#keptText = '';
    this.#stored.current = NOTHING;
    this.#choices.current = NO_CHOICES;
  }

  /** Reads the text into `pasted`: at once if it is short, and otherwise in a worker. */
  read(): void {
    this.#stopReading();
    const { text } = this;
    if (text === '' && !this.fileName) return this.#show(text, NO_TEXT);
    if (parsers && !isLargeConfig(text) && !parsers.lacksParser(text)) {
      return this.#show(text, parsers.readText(text, this.#options()));
    }
    this.#reading = new AbortController();
    this.isReading = true;
    this.pasted = { kind: 'nothing' };
    void this.#readLater(text, this.#reading.signal);
  }

  /** Shows why a file or a paste was not taken, and leaves the text as it is. */
  refuse(error: unknown): void {
    this.#stopReading();
    this.pasted = { kind: 'refused', error };
  }

  /** Takes in keystrokes that `read` has not seen. A page that is going away cannot await a worker. */
  keep(): void {
    const { text } = this;
    if (text !== this.#keptText)
      this.#store(text, parsers?.readText(text, this.#options()).storable);
  }

  async #readLater(text: string, signal: AbortSignal): Promise<void> {
    const options = this.#options();
    await loadParsers();
    if (signal.aborted) return;
    if (!parsers) return this.refuse(new ConfigError({ code: 'readerNotLoaded' }));
    const { loadParser, readInWorker, readText } = parsers;
    // Where a worker cannot start, the page reads the text itself.
    const reading = isLargeConfig(text)
      ? await readInWorker(text, options, signal).catch(() => undefined)
      : undefined;
    // If the parser does not arrive, reading the text says so.
    if (!reading) await loadParser(text).catch(() => undefined);
    if (!signal.aborted) this.#show(text, reading ?? readText(text, options));
  }

  #stopReading(): void {
    this.#reading?.abort();
    this.isReading = false;
  }

  #options(): ImportOptions {
    return { ...optionsOf(this.choices), fileName: this.fileName };
  }

  #show(text: string, { pasted, storable }: Reading): void {
    this.isReading = false;
    this.pasted = pasted;
    this.pastedText = text;
    if (text !== this.#keptText) this.#store(text, storable);
  }

  #store(from: string, storable: Storable | undefined): void {
    this.#keptText = from;
    if (storable) {
      const { text, isProperties, isWhole } = storable;
      this.#stored.current = { text, isProperties, leftOut: isWhole ? this.leftOut : 'otherText' };
    } else {
      this.#stored.current = { ...this.#stored.current, leftOut: 'unreadableText' };
    }
  }
}

export const draft = new Draft('import');
