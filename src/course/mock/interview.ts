/** Which questions an interview asks, in which order. */
import type { Item, Level, Round } from './item';
import { ITEMS } from './items';
import type { InterviewId, Role } from './link';
import { shuffled } from './shuffle';

interface Plan {
  readonly rounds: readonly Round[];
  /** The most questions in one round. */
  readonly depth: number;
  /** The most questions in all: about eight minutes' worth. */
  readonly length: number;
}

const PLANS: Record<Level, Plan> = {
  junior: { rounds: ['why', 'machine', 'machine', 'around', 'library'], depth: 2, length: 10 },
  senior: { rounds: ['why', 'machine', 'around', 'library', 'production'], depth: 3, length: 12 },
};

export interface Turn {
  readonly item: Item;
  readonly reason: 'again' | 'opener' | 'followUp';
}

function suits(item: Item, { level, stack }: Role): boolean {
  return (item.level ?? level) === level && (item.stack ?? stack) === stack;
}

/** Those of the ids that this role is asked, as items. Unknown ids are left out. */
function itemsFor(ids: readonly string[], role: Role): Item[] {
  return [...new Set(ids)].flatMap((id) =>
    ITEMS.filter((item) => item.id === id && suits(item, role)),
  );
}

/** The latest misses that one interview has room for, with each opener before its follow-ups. */
export function toAskAgain(missed: readonly string[], role: Role): string[] {
  const latest = itemsFor(missed, role).slice(0, PLANS[role.level].length);
  return ITEMS.filter((item) => latest.includes(item)).map(({ id }) => id);
}

/** An item and its follow-ups. A senior gets the harder one where there is a choice. */
function threadFrom(item: Item, pool: readonly Item[]): Item[] {
  const followUps = pool.filter(({ follows }) => follows === item.id);
  const next = followUps.find(({ level }) => level === 'senior') ?? followUps.at(0);
  return next ? [item, ...threadFrom(next, pool)] : [item];
}

/** Takes off third questions first, and then whole rounds, until `room` is enough. */
function fitted(threads: readonly Item[][], room: number, seed: number): Item[] {
  const thirds = threads.map((thread) => thread.slice(2));
  const cuts = [thirds, threads].flatMap((parts) => {
    const present = parts.filter((part) => part.length > 0);
    return shuffled(present, seed, ([first]) => `cut ${first.id}`);
  });
  return cuts.reduce(
    (kept, cut) => (kept.length > room ? kept.filter((item) => !cut.includes(item)) : kept),
    threads.flat(),
  );
}

export function turnsOf(id: InterviewId): Turn[] {
  const { rounds, depth, length } = PLANS[id.level];
  const again = itemsFor(id.again, id).slice(0, length);
  const fresh = ITEMS.filter((item) => suits(item, id) && !again.includes(item));
  const pool = shuffled(fresh, id.seed, (item) => item.id);

  const threads: Item[][] = [];
  for (const round of rounds) {
    const unused = pool.filter((item) => item.round === round && !threads.flat().includes(item));
    const candidates = unused.map((opener) => threadFrom(opener, pool).slice(0, depth));
    threads.push(candidates.find((thread) => thread.length > 1) ?? []);
  }

  const rest = fitted(threads, length - again.length, id.seed);
  return [
    ...again.map((item): Turn => ({ item, reason: 'again' })),
    ...rest.map((item): Turn => ({ item, reason: item.round ? 'opener' : 'followUp' })),
  ];
}
