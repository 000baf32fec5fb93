<!-- The choice of comparison, what to look at in it, and the ways to change it as a whole. -->
<script lang="ts">
  import { compareText } from './text/page';
  import { comparisonText } from './text/presets';
  import { tr } from '../../i18n/language.svelte';
  import { hrefOf } from '../../player/route.svelte';
  import { runParams, usualPath } from '../../player/run-link';
  import type { UrlRun } from '../../player/url-run.svelte';
  import { LIMITS } from '../../scenario/limits';
  import {
    COMPARISON_IDS,
    comparisonScenario,
    type ComparisonId,
  } from '../../scenario/presets/comparisons';
  import { isSameRun } from '../../scenario/same-run';
  import Rich from '../../viz/Rich.svelte';
  import { singleClick } from '../controls/repeat-clicks';

  interface Props {
    urlRun: UrlRun;
    /** The ready-made comparison that is on screen, if it is one. */
    id: ComparisonId | null;
    isEditingShared: boolean;
    onshared: () => void;
    onadd: () => void;
  }
  let { urlRun, id, isEditingShared, onshared, onadd }: Props = $props();

  const text = $derived(tr(compareText));
  const presets = $derived(tr(comparisonText));
  const { player } = $derived(urlRun);
  const { lanes } = $derived(player.scenario);
  const isLocked = $derived(player.isAsking);
  /** What it says to watch for may not happen once the calls are changed. */
  const isAsMade = $derived(id !== null && isSameRun(player.scenario, comparisonScenario(id)));
  const isFull = $derived(lanes.length >= LIMITS.lanes);

  function choose(next: string): void {
    if (id || isLocked) urlRun.openPreset(next);
    else urlRun.replaceWithPreset(next);
  }

  function showOutcome(): void {
    urlRun.handOver(() => hrefOf(usualPath(player.scenario), runParams(player)));
  }
</script>

<div class="card">
  <select
    aria-label={text.comparison}
    value={id ?? ''}
    onchange={(event) => choose(event.currentTarget.value)}
  >
    {#if !id}<option value="" disabled>{text.ownComparison}</option>{/if}
    {#each COMPARISON_IDS as each (each)}
      <option value={each}>{presets[each].title}</option>
    {/each}
  </select>
  <!-- Under a question, it would give the answer away or ask for what is locked. -->
  <p>
    {#if !isLocked}
      {#if id}<span class={{ outdated: !isAsMade }}><Rich text={presets[id].watch} /></span>{/if}
      {#if !isAsMade}<span>{text.ownWatch}</span>{/if}
    {/if}
  </p>
  <div class="row">
    {#if usualPath(player.scenario) !== 'compare'}
      <button class="button primary" disabled={isLocked} onclick={showOutcome}>
        {text.outcome}
      </button>
    {/if}
    <button
      class="button"
      aria-expanded={isEditingShared}
      disabled={isLocked}
      onclick={singleClick(onshared)}
    >
      {text.shared}
    </button>
    <button class="button" disabled={isLocked || isFull} onclick={singleClick(onadd)}>
      {isFull ? text.lanesFull : text.addLane}
    </button>
  </div>
</div>

<style>
  span {
    grid-area: 1 / 1;
  }

  /* It keeps its room, so that the send buttons stay under the pointer. */
  .outdated {
    visibility: hidden;
  }

  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    padding-block: 0.5rem;
  }

  select {
    font-weight: 600;
  }

  p {
    display: grid;
    align-items: center;
    flex: 1 1 22rem;
    min-width: 0;
    line-height: 1.35;
  }

  /* In the width that Share leaves, its lines would push the lanes under the timeline. */
  :global(.beside-share) p {
    display: none;
  }

  @media (--phone) {
    select,
    .row {
      width: 100%;
    }

    .button {
      flex: auto;
    }
  }
</style>
