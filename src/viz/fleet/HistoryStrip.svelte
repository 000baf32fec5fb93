<!-- One breaker's states from the start of the run to the playhead. -->
<script lang="ts">
  import type { State } from '../../breaker/states';
  import type { BreakerMove } from '../../sim/world';
  import { STATE_COLOURS } from '../kinds';

  interface Props {
    /** This breaker's changes of state over the whole run. */
    moves: readonly BreakerMove[];
    /** The state at the playhead, which is the only one if it never moves. */
    state: State;
    t: number;
    durationMs: number;
  }
  let { moves, state, t, durationMs }: Props = $props();

  const percentAt = (time: number): string => `${((100 * time) / durationMs).toFixed(2)}%`;

  // Only the cover changes as the run plays, and by whole percents, since each change repaints.
  const shownPercent = $derived(Math.floor((100 * t) / durationMs));
  const cover = $derived(`linear-gradient(to right, transparent ${shownPercent}%, var(--line) 0)`);
  const first = $derived(moves[0]?.from ?? state);
  const history = $derived.by(() => {
    const turns = moves.map(
      (move) => `${STATE_COLOURS[move.from]} ${percentAt(move.t)}, ${STATE_COLOURS[move.to]} 0`,
    );
    const last = STATE_COLOURS[moves.at(-1)?.to ?? first];
    return `linear-gradient(to right, ${[`${STATE_COLOURS[first]} 0`, ...turns].join()}, ${last})`;
  });
</script>

<span style:background="{cover}, {history}" aria-hidden="true"></span>

<style>
  span {
    display: block;
    width: 100%;
    height: 6px;
    border-radius: 2px;
  }
</style>
