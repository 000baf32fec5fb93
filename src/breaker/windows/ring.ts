import { EMPTY, tally, type Counts } from './marks';
import type { RingView } from './view';

/** The last N results, with running totals that are updated in O(1). */
export class Ring<Tag> {
  totals: Counts = { calls: 0, failed: 0, slow: 0 };
  newestSlot: number | null = null;
  evicted = EMPTY;
  private head = 0;
  private marks: Uint8Array;
  private tags: (Tag | undefined)[] = [];

  constructor(private readonly size: number) {
    this.marks = new Uint8Array(size);
  }

  record(_now: number, marks: number, tag: Tag): void {
    const slot = this.head;
    this.evicted = this.marks[slot];
    if (marks !== this.evicted) {
      tally(this.totals, this.evicted, -1);
      tally(this.totals, marks, 1);
      this.marks[slot] = marks;
    }
    this.tags[slot] = tag;
    this.newestSlot = slot;
    this.head = slot + 1 === this.size ? 0 : slot + 1;
  }

  totalsAt(): Counts {
    return this.totals;
  }

  view(): RingView<Tag> {
    const { totals, marks, tags } = this.clone();
    return { kind: 'ring', totals, marks, tags, head: this.head, evicted: this.evicted };
  }

  clone(): Ring<Tag> {
    const copy = new Ring<Tag>(this.size);
    copy.totals = { ...this.totals };
    copy.newestSlot = this.newestSlot;
    copy.head = this.head;
    copy.evicted = this.evicted;
    copy.marks.set(this.marks);
    copy.tags = this.tags.slice();
    return copy;
  }
}
