import * as v from 'valibot';
import { forgetWork } from './kept.svelte';
import { readStored, removeStored, writeStored } from './storage';

const KEY_PREFIX = 'progress:';
const PROGRESS_VERSION = 1;

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.number(), data: v.unknown() }),
);

function parseStored(text: string | null): v.InferOutput<typeof storedSchema> | null {
  const result = v.safeParse(storedSchema, text);
  return result.success ? result.output : null;
}

/** Takes out the value that an issue is about or, if that is missing, the entry that lacks it. */
function removeDamaged(issue: v.BaseIssue<unknown>): boolean {
  const place = [...(issue.path ?? [])].reverse().find(({ value }) => value !== undefined);
  if (!place) return false;
  if (place.type === 'array') return (place.input as unknown[]).splice(place.key, 1).length > 0;
  return Reflect.deleteProperty(place.input as object, place.key as string);
}

/**
 * Stored text is `{version, data}` as JSON. A damaged entry costs only itself.
 * `schema` must give the empty progress for `{}`.
 */
export function parseProgress<Data>(
  text: string | null,
  schema: v.GenericSchema<unknown, Data>,
): Data {
  const stored = parseStored(text);
  while (stored?.version === PROGRESS_VERSION) {
    const result = v.safeParse(schema, stored.data, { abortEarly: true });
    if (result.success) return result.output;
    if (!removeDamaged(result.issues[0])) break;
  }
  return v.parse(schema, {});
}

export class ProgressStore<Data> {
  #data: Data;

  constructor(
    private readonly key: string,
    private readonly schema: v.GenericSchema<unknown, Data>,
  ) {
    this.#data = $state.raw(parseProgress(readStored(key), schema));
  }

  get current(): Data {
    return this.#data;
  }

  /** What a newer release has stored is left as it is, and progress then lasts for the visit. */
  set current(data: Data) {
    this.#data = data;
    if ((parseStored(readStored(this.key))?.version ?? 0) > PROGRESS_VERSION) return;
    writeStored(this.key, JSON.stringify({ version: PROGRESS_VERSION, data }));
  }

  reload(): void {
    this.#data = parseProgress(readStored(this.key), this.schema);
  }
}

const stores: Pick<ProgressStore<unknown>, 'reload'>[] = [];

/** Call it once for each name, at the top of a module. */
export function progressStore<Data>(
  name: string,
  schema: v.GenericSchema<unknown, Data>,
): ProgressStore<Data> {
  const store = new ProgressStore(KEY_PREFIX + name, schema);
  stores.push(store);
  // Without this, two tabs would overwrite each other's progress.
  globalThis.addEventListener?.('storage', () => store.reload());
  return store;
}

/** A page that shows practice starts afresh when this changes, or it would keep its old work. */
export const resets = $state({ count: 0 });

function forgetPractice(): void {
  resets.count += 1;
  forgetWork('learn/');
  forgetWork('interview/');
}

export function resetProgress(): void {
  // The other tabs hear of a removal only if there is something to remove.
  writeStored(KEY_PREFIX, '');
  removeStored(KEY_PREFIX);
  forgetPractice();
  stores.forEach((store) => store.reload());
}

// Only a reset removes progress, so this is how the other tabs hear of one.
globalThis.addEventListener?.('storage', ({ key, newValue }) => {
  if (newValue === null && key?.includes(KEY_PREFIX)) forgetPractice();
});
