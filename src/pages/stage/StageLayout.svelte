<!-- The pictures of one run. It fills the height that it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Player } from '../../player/player.svelte';
  import { breakerOf } from '../../sim/frame';
  import { phone } from '../../viz/screen';
  import type { Clicks } from './clicks';
  import { joinsPictures, partsFor, picturesOf, type StagePart } from './stage-parts';
  import StagePictures from './StagePictures.svelte';
  import type { StageViews } from './views';

  interface Props {
    player: Player;
    /** It must hold the component of each of `parts`. */
    views: StageViews;
    clicks?: Clicks;
    /** By default, every part that has something to show. Without `controls`, nothing is clickable. */
    parts?: readonly StagePart[];
    highlight?: StagePart;
    /** Keeps to one screen: the pictures share one row, in the height that is left. */
    fitted?: boolean;
    /** Says that the stage has the page's whole width, which a sideways phone splits in two. */
    fillsPage?: boolean;
    /** Opens the page's menu. With it, the stage keeps only the controls that a phone needs. */
    onmenu?: () => void;
    /** Says that the menu lies over the window and the gate, which then need not be drawn. */
    isCovered?: boolean;
    /** Draws the eye to "Send failure". */
    invites?: boolean;
    /** Gives the wires and the timeline more height. */
    roomy?: boolean;
    /** Keeps the diagram from saying what ends the wait. */
    hidesTrigger?: boolean;
    tools?: Snippet;
  }
  let {
    player,
    views,
    clicks,
    parts,
    highlight,
    fitted = false,
    fillsPage = false,
    onmenu,
    isCovered = false,
    invites = false,
    roomy = false,
    hidesTrigger,
    tools,
  }: Props = $props();

  const low = new MediaQuery('max-height: 699px');

  let width = $state(0);

  const shown = $derived(parts ?? partsFor(player.scenario));
  const { focus, frame } = $derived(player);
  const run = $derived(player.shownRuns[0]);
  const compact = $derived(onmenu !== undefined);
  const hasBreaker = $derived(breakerOf(frame, focus) !== null);
  const hasControls = $derived(shown.includes('controls'));
  const allowed = $derived(hasControls && !player.isAsking ? clicks : undefined);
  const pictures = $derived(picturesOf(shown, hasBreaker, fitted ? width : undefined));
  const joined = $derived(
    joinsPictures(pictures, {
      width,
      fitted,
      isPhone: phone.current,
      isLow: low.current,
      highlight,
    }),
  );
  // At high speed a screen reader could not keep up even with the state changes.
  const live = $derived(!player.playing || player.speed <= 2 ? 'polite' : 'off');
  /** A phone's sentence needs its whole width, so there the pills say the state. */
  const pillsSayState = $derived(
    phone.current && joined && pictures.includes('machine') && shown.includes('sentence'),
  );
  const moves = $derived(
    player.scenario.fleet && player.work.revision > 0
      ? [...run.moves, ...run.unwatchedMoves]
      : undefined,
  );
</script>

<div class={['stage', { fitted, compact, fillsPage }]} bind:clientWidth={width}>
  {#if shown.includes('flow') || (hasControls && !compact)}
    <div class={['card top', { lit: highlight === 'flow' }]}>
      {#if shown.includes('flow')}
        <views.flow
          {roomy}
          {compact}
          {frame}
          liveFrame={player.live.frames[0]}
          {focus}
          onfocus={(dependency) => (player.focus = dependency)}
          onfail={allowed?.fail}
          onmode={allowed?.setMode}
          {moves}
          onwatch={allowed?.watch}
          onrestart={allowed?.restart}
        />
      {/if}
      {#if hasControls && !compact}
        <div class={['controls', { lit: highlight === 'controls' }]}>
          <views.controls {player} {invites} />
        </div>
      {/if}
    </div>
  {/if}

  {#if shown.includes('sentence')}
    <div class={['sentence', { lit: highlight === 'sentence' }]}>
      <views.sentence
        {frame}
        dependency={focus}
        paused={!player.playing}
        hints={!player.hidesFuture}
        announces={live === 'polite'}
        showsState={!pillsSayState}
        {compact}
      />
    </div>
  {/if}

  {#if pictures.length > 0}
    <StagePictures
      {player}
      {views}
      {frame}
      {pictures}
      {highlight}
      {joined}
      {fitted}
      onflip={allowed?.flip}
      {hidesTrigger}
      {isCovered}
      showsLoad={shown.includes('load')}
      live={pillsSayState ? live : undefined}
    />
  {/if}

  {#if shown.includes('timeline')}
    <div class={['card timeline', { lit: highlight === 'timeline' }]}>
      <views.timeline {player} {roomy} {compact} {tools} />
    </div>
  {/if}

  {#if hasControls && compact}
    <div class="send"><views.controls {player} {invites} {onmenu} /></div>
  {/if}
</div>

<style>
  .stage {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }

  .card {
    padding-block: 0.6rem;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .controls,
  .sentence {
    border-radius: var(--radius);
  }

  .timeline {
    padding-bottom: 0.3rem;
  }

  /* A stacking context's painting is reused while nothing in it changes. */
  .sentence,
  .timeline {
    isolation: isolate;
  }

  .lit {
    box-shadow: 0 0 0 2.5px var(--focus);
  }

  /* Many dependencies, or a long question, can still outgrow the screen. */
  .fitted:not(.compact) .timeline,
  .send {
    position: sticky;
    bottom: var(--bottom-bar-height, 0);
  }

  .send {
    background: var(--page);
  }

  .compact {
    --gap: 5px;
  }

  .compact .card {
    padding: 4px 5px;
  }

  /* The pictures go beside the wires, or the send buttons would cover them. */
  @media (--sideways-phone) and (min-width: 660px) {
    .fillsPage {
      display: grid;
      grid-template: auto 1fr auto / minmax(24.5rem, 1fr) minmax(0, 1fr);
    }

    .top,
    .sentence {
      grid-column: 1;
    }

    .fillsPage > :global(:not(.top, .sentence, .timeline, .send)) {
      grid-area: 1 / 2 / 3;
    }

    .timeline,
    .send {
      grid-column: 1 / -1;
    }
  }
</style>
