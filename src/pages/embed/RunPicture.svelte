<!-- One picture of one lane. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import { breakerOf, type Frame } from '../../sim/frame';
  import Flow from '../../viz/flow/Flow.svelte';
  import Gate from '../../viz/gate/Gate.svelte';
  import LimiterPicture from '../../viz/limiter/LimiterPicture.svelte';
  import OwnPicture from '../../viz/OwnPicture.svelte';
  import Sentence from '../../viz/Sentence.svelte';
  import SortingTable from '../../viz/SortingTable.svelte';
  import StateDiagram from '../../viz/StateDiagram.svelte';
  import UsersChart from '../../viz/UsersChart.svelte';
  import WindowPicture from '../../viz/WindowPicture.svelte';
  import type { Picture } from './figure';
  import { figureText } from './text';

  let { picture, player, lane }: { picture: Picture; player: Player; lane: number } = $props();

  const { focus, playing } = $derived(player);
  const frame: Frame = $derived(player.frames[lane]);
  const breaker = $derived(breakerOf(frame, focus));
  const samples = $derived(player.samplesOf(lane));
</script>

{#if picture === 'flow'}
  <!-- The names of its services are buttons, and a figure has only one control. -->
  <fieldset disabled>
    <Flow
      {frame}
      liveFrame={player.live.frames[lane]}
      {focus}
      onfocus={(chosen) => (player.focus = chosen)}
    />
  </fieldset>
{:else if picture === 'sentence'}
  <Sentence {frame} dependency={focus} paused={!playing} hints={false} announces={!playing} />
{:else if picture === 'limiter'}
  <LimiterPicture {frame} dependency={focus} />
{:else if picture === 'users' || (picture === 'window' && !breaker)}
  <UsersChart {frame} {samples} />
{:else if !breaker}
  <p class="muted">{tr(figureText).noBreaker}</p>
{:else if picture === 'machine'}
  <OwnPicture part="machine" {frame} {breaker}><StateDiagram {breaker} t={frame.t} /></OwnPicture>
{:else if picture === 'window'}
  <WindowPicture {frame} {breaker} />
{:else if picture === 'gate'}
  <OwnPicture part="gate" {frame} {breaker}><Gate {frame} {breaker} /></OwnPicture>
{:else}
  <SortingTable {frame} dependency={focus} {breaker} />
{/if}

<style>
  fieldset {
    align-self: center;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  fieldset :global(button.name:disabled) {
    cursor: default;
    text-decoration-color: transparent;
  }

  p {
    margin: auto;
  }
</style>
