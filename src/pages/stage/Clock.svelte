<script lang="ts">
  import { formatClock } from '../../i18n/format';
  import type { Player } from '../../player/player.svelte';

  let { player }: { player: Player } = $props();
</script>

<span class="clock">
  <span class="laid-out-alone">{formatClock(player.frame.t, player.playing ? 1 : 3)}</span>
</span>

<style>
  .clock {
    position: relative;
    flex: none;
    width: 4.9em;
    height: 1.5em;
    font-size: max(12px, 0.9em);
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
</style>
