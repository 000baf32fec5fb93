import type { Frame } from '../sim/frame';
import type { Run } from '../sim/run';
import type { Player } from './player.svelte';
import { readableFrame } from './readable-frame';

/** A player's runs, and each one's frame at the same moment. */
export interface Moment {
  readonly runs: Run[];
  readonly frames: Frame[];
}

/** What the numbers, the pictures and the timeline show. In play it may lag the wires a little. */
export class ShownFrames {
  /** While it stands in for the live moment, nothing that is drawn from it is even checked. */
  private held = $state.raw<Moment | null>(null);
  readonly current: Moment = $derived.by(() => this.held ?? this.live());

  constructor(private readonly live: () => Moment) {}

  /** Call it after each move of the clock, with what was shown before. */
  follow(
    shown: Moment,
    { focus, playing, speed }: Pick<Player, 'focus' | 'playing' | 'speed'>,
  ): void {
    const live = this.live();
    const stays = live.frames.every((frame, lane) => {
      const before = shown.frames[lane];
      return readableFrame(before, { frame, focus, playing, speed }) === before;
    });
    this.held = stays ? shown : live;
  }

  catchUp(): void {
    this.held = null;
  }
}
