<!-- One lane's history: what its limiter let through, or what its users got. -->
<script lang="ts">
  import type { Player } from '../../player/player.svelte';
  import Lazy from '../controls/Lazy.svelte';

  interface Props {
    chart: 'limiter' | 'users';
    player: Player;
    lane: number;
  }
  let { chart, player, lane }: Props = $props();

  const frame = $derived(player.frames[lane]);
  const samples = $derived(player.samplesOf(lane));
</script>

{#if chart === 'limiter'}
  <Lazy load={() => import('../../viz/limiter/LimiterPicture.svelte')}>
    {#snippet children({ default: LimiterPicture })}
      <LimiterPicture {frame} dependency={player.focus} isBare />
    {/snippet}
  </Lazy>
{:else}
  <Lazy load={() => import('../../viz/UsersChart.svelte')}>
    {#snippet children({ default: UsersChart })}<UsersChart {frame} {samples} />{/snippet}
  </Lazy>
{/if}
