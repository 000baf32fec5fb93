<!-- The row of pictures beneath the sentence. -->
<script lang="ts">
  import type { Player } from '../../player/player.svelte';
  import { breakerOf, type Frame } from '../../sim/frame';
  import OwnPicture from '../../viz/OwnPicture.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import type { Clicks } from './clicks';
  import type { StagePart } from './stage-parts';
  import type { StageViews } from './views';

  interface Props {
    player: Player;
    views: StageViews;
    frame: Frame;
    pictures: readonly StagePart[];
    highlight?: StagePart;
    /** Puts the state, the window and the gate in one card, with the state as pills. */
    joined: boolean;
    /** Takes the height that is left, instead of the height that the pictures would like. */
    fitted: boolean;
    /** Given where the pills are the page's "Breaker state". */
    live?: 'polite' | 'off';
    onflip?: Clicks['flip'];
    hidesTrigger?: boolean;
    showsLoad: boolean;
    isCovered: boolean;
  }
  let {
    player,
    views,
    frame,
    pictures,
    highlight,
    joined,
    fitted,
    live,
    onflip,
    hidesTrigger,
    showsLoad,
    isCovered,
  }: Props = $props();

  const breaker = $derived(breakerOf(frame, player.focus));
  const samples = $derived(player.samplesOf(0));
  const isBoxed = $derived(joined || fitted);
  const innerClass = $derived(['inner', { 'laid-out-alone': isBoxed }]);
  const boxHeights = $state({ window: 0, gate: 0 });

  /**
   * A flex item is first measured at another height, and a picture that followed it would be
   * styled and laid out twice each time. So it is given its box's last height in pixels.
   */
  function heightOf(part: keyof typeof boxHeights): string | undefined {
    return isBoxed && boxHeights[part] > 0 ? `${boxHeights[part]}px` : undefined;
  }

  function flip(slot: number): void {
    if (breaker?.window?.kind === 'ring') onflip?.(breaker.window, slot);
  }

  function classesOf(part: StagePart, isCard = true): string[] {
    return [part, isCard ? 'card' : '', highlight === part ? 'lit' : ''];
  }
</script>

{#snippet windowAndGate()}
  {#if breaker && pictures.includes('window')}
    <div class={classesOf('window', !joined)} bind:clientHeight={boxHeights.window}>
      <div class={innerClass} style:height={heightOf('window')}>
        <views.window {frame} {breaker} onflip={onflip && flip} />
      </div>
    </div>
  {/if}
  {#if breaker && pictures.includes('gate')}
    <div class={classesOf('gate', !joined)} bind:clientHeight={boxHeights.gate}>
      <div class={innerClass} style:height={heightOf('gate')}>
        <OwnPicture part="gate" {frame} {breaker}><views.gate {frame} {breaker} /></OwnPicture>
      </div>
    </div>
  {/if}
{/snippet}

<div class={['pictures', { fitted }]}>
  {#if breaker && joined}
    <div class="card joined">
      {#if pictures.includes('machine')}
        <div class={classesOf('machine', false)}>
          <views.machine {frame} {breaker} {live} asPills />
        </div>
      {/if}
      <div class="pair">
        {#if !isCovered}{@render windowAndGate()}{/if}
      </div>
    </div>
  {:else if breaker}
    {#if pictures.includes('machine')}
      <div class={classesOf('machine')}>
        <views.machine {frame} {breaker} {hidesTrigger} />
      </div>
    {/if}
    {@render windowAndGate()}
  {/if}
  {#if breaker && pictures.includes('sorting')}
    <!-- A fitted table may scroll, so the keyboard has to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class={classesOf('sorting')} tabindex={fitted ? 0 : undefined}>
      <Lazy load={() => import('../../viz/SortingTable.svelte')}>
        {#snippet children({ default: SortingTable })}
          <SortingTable {frame} dependency={player.focus} {breaker} />
        {/snippet}
      </Lazy>
    </div>
  {/if}
  {#if pictures.includes('limiter')}
    <div class={classesOf('limiter')}>
      <Lazy load={() => import('../../viz/limiter/LimiterPicture.svelte')}>
        {#snippet children({ default: LimiterPicture })}
          <LimiterPicture {frame} dependency={player.focus} />
        {/snippet}
      </Lazy>
    </div>
  {/if}
  {#if pictures.includes('users')}
    <div class={classesOf('users')}>
      {#if showsLoad}
        <Lazy load={() => import('./SystemResults.svelte')}>
          {#snippet children({ default: SystemResults })}
            <SystemResults {player} {samples} />
          {/snippet}
        </Lazy>
      {:else}
        <Lazy load={() => import('../../viz/UsersChart.svelte')}>
          {#snippet children({ default: UsersChart })}<UsersChart {frame} {samples} />{/snippet}
        </Lazy>
      {/if}
    </div>
  {/if}
</div>

<style>
  .pictures {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .inner {
    height: 100%;
  }

  .inner.laid-out-alone {
    padding: inherit;
  }

  .card {
    position: relative;
    flex: 1 1 min(100%, 16rem);
    padding: 0.6rem 0.75rem;
    /* A stacking context's painting is reused while nothing in it changes. */
    isolation: isolate;
  }

  .card.machine {
    flex-basis: min(100%, 305px);
  }

  /* Its questions and answers need the width to stay on one line. */
  .card.gate {
    flex: 0.5 1 min(100%, 19rem);
  }

  .card.gate:only-child {
    flex-grow: 1;
  }

  .joined {
    display: flex;
    flex: 2 1 min(100%, 37rem);
    gap: 0.8rem;
  }

  .joined .machine {
    display: grid;
  }

  .pair {
    display: flex;
    flex: auto;
    gap: 0.8rem;
    min-height: 15rem;
  }

  .pair > div {
    position: relative;
    --drawing-height: 0px;
    flex: 1;
    min-width: 0;
    contain: size;
  }

  .lit {
    border-radius: var(--radius);
    box-shadow: 0 0 0 2.5px var(--focus);
  }

  .fitted {
    --drawing-height: 0px;
    flex-wrap: nowrap;
    min-height: 188px;
  }

  .fitted .card {
    contain: size;
  }

  .fitted .pair {
    min-height: 0;
  }

  .fitted .sorting {
    overflow-y: auto;
  }

  @media (--phone) {
    .card.gate {
      flex-grow: 1;
    }

    .joined {
      flex-direction: column;
      gap: 4px;
      padding: 5px 8px 3px;
    }

    .pair {
      gap: 8px;
      min-height: 190px;
    }

    .fitted {
      flex-direction: column;
      min-height: 0;
    }

    .fitted .card {
      flex-basis: 0;
      min-height: 160px;
    }

    .fitted .joined {
      min-height: 206px;
    }
  }
</style>
