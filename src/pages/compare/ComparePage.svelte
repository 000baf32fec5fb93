<!-- Two to four lanes get the very same calls, under one timeline and one set of inject buttons. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { addLane, asComparison } from '../../analysis/compare/lanes';
  import { compareText } from './text/page';
  import { laneLetter, laneNames } from './text/lanes';
  import { comparisonText } from './text/presets';
  import { language, tr } from '../../i18n/language.svelte';
  import { keepScroll } from '../../player/kept-scroll.svelte';
  import { preferences } from '../../player/preferences.svelte';
  import { route } from '../../player/route.svelte';
  import { runHref } from '../../player/run-link';
  import { UrlRun } from '../../player/url-run.svelte';
  import { laneScenario } from '../../scenario/edits';
  import {
    comparisonScenario,
    FIRST_COMPARISON,
    isComparisonId,
  } from '../../scenario/presets/comparisons';
  import { isPresetId, presetScenario } from '../../scenario/presets/presets';
  import type { Scenario } from '../../scenario/scenario';
  import Lazy from '../controls/Lazy.svelte';
  import { phone } from '../../viz/screen';
  import PresentButton from '../share/PresentButton.svelte';
  import SaveImage from '../share/SaveImage.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import InjectBar from '../stage/InjectBar.svelte';
  import RunNotices from '../stage/RunNotices.svelte';
  import Shortcuts from '../stage/Shortcuts.svelte';
  import TimelinePanel from '../stage/TimelinePanel.svelte';
  import Definitions from './Definitions.svelte';
  import DependencySwitch from './DependencySwitch.svelte';
  import DifferenceCard from './DifferenceCard.svelte';
  import { useDifferences } from './differences.svelte';
  import LaneCard from './LaneCard.svelte';
  import { readyMadeId } from './ready-made';
  import SidePanel from './SidePanel.svelte';
  import Toolbar from './Toolbar.svelte';

  const LONGEST_BAND_NAME = 28;

  function preset(id: string): Scenario | null {
    if (isComparisonId(id)) return comparisonScenario(id);
    return isPresetId(id) ? asComparison(presetScenario(id)) : null;
  }

  keepScroll();

  const urlRun = new UrlRun({
    page: 'compare',
    preset,
    firstPreset: FIRST_COMPARISON,
    adapt: asComparison,
  });
  const { player } = urlRun;
  // On such a laptop, totals beneath the window would push the first difference off the screen.
  const isWideAndLow = new MediaQuery('(min-width: 1250px) and (max-height: 1000px)');
  const differences = useDifferences(player);

  const text = $derived(tr(compareText));
  const { lanes, dependencies, title } = $derived(player.scenario);
  const readyMade = $derived(readyMadeId(urlRun));
  const heading = $derived(readyMade ? tr(comparisonText)[readyMade].title : '');
  const names = $derived(laneNames(player.scenario, language.current));
  const bandLabels = $derived(
    names.map((name, lane) => {
      const fits = !phone.current && name.length <= LONGEST_BAND_NAME;
      return fits ? `${name} · ${laneLetter(lane)}` : laneLetter(lane);
    }),
  );
  const markers = $derived(
    differences.found.slice(0, 1).map(({ t }) => ({ t, label: text.firstDifference })),
  );

  /** A lane's place, or the settings that all lanes share. */
  let wanted = $state<number | 'shared' | null>(null);
  let lanesWhenWanted = $state(0);
  const editing = $derived.by(() => {
    // Once Undo adds or removes a lane, that place may be another lane's.
    const isGone = typeof wanted === 'number' && lanesWhenWanted !== lanes.length;
    return isGone || player.isAsking ? null : wanted;
  });

  const hasFiguresBeside = $derived(isWideAndLow.current && lanes.length <= 3 && editing === null);

  function toggle(panel: number | 'shared'): void {
    wanted = editing === panel ? null : panel;
    lanesWhenWanted = lanes.length;
  }

  function add(): void {
    player.edit(addLane(player.scenario));
    wanted = lanes.length - 1;
    lanesWhenWanted = lanes.length;
  }

  function openInPlayground(lane: number): void {
    const run = laneScenario(player.scenario, lane);
    urlRun.handOver(() => runHref('playground', run, player.playhead));
  }

  // An editor that came back after a talk would take the focus.
  $effect(() => {
    if (preferences.presenting) wanted = null;
  });

  onDestroy(() => (preferences.presenting = false));
</script>

<PageTitle title={title || text.title} />
<Shortcuts {player} />

{#snippet tools()}
  <Definitions {player} />
  {#if !route.isEmbedded}
    <SaveImage title={heading} {markers} />
    <PresentButton />
  {/if}
{/snippet}

{#if preferences.presenting}
  <Lazy load={() => import('./Presentation.svelte')}>
    {#snippet children({ default: Presentation })}
      <Presentation {urlRun} title={heading || text.ownComparison} {names} {markers} />
    {/snippet}
  </Lazy>
{:else}
  <div class="page">
    <h1 class="sr-only">{text.title}</h1>
    <div class={['comparison', { hasFiguresBeside }]} style:--lanes={lanes.length}>
      <RunNotices {urlRun} />
      {#if !route.isEmbedded}
        <Toolbar
          {urlRun}
          id={readyMade}
          isEditingShared={editing === 'shared'}
          onshared={() => toggle('shared')}
          onadd={add}
        />
      {/if}
      <div class="card inject">
        {#if dependencies.length > 1}
          <DependencySwitch {player} />
        {/if}
        <div class="buttons"><InjectBar {player} docked /></div>
      </div>
      <div class="lanes">
        {#each names as name, lane (lane)}
          <LaneCard
            {player}
            {hasFiguresBeside}
            {lane}
            {name}
            isEditing={editing === lane}
            onedit={() => toggle(lane)}
            onopen={() => openInPlayground(lane)}
          />
        {/each}
      </div>
      <div class="difference">
        {#key urlRun.presetId}<DifferenceCard {player} {differences} {names} />{/key}
      </div>
      <div class="card timeline">
        <TimelinePanel
          {player}
          laneLabels={bandLabels}
          {markers}
          tools={phone.current ? undefined : tools}
        />
        {#if phone.current}<div class="row">{@render tools()}</div>{/if}
      </div>
    </div>

    {#if editing !== null}
      {#key editing}
        {const subject = $derived(editing)}
        <SidePanel
          title={editing === 'shared' ? text.shared : text.editLane(laneLetter(editing))}
          onclose={() => (wanted = null)}
        >
          {#snippet content(close)}
            <Lazy load={() => import('./Editor.svelte')}>
              {#snippet children({ default: Editor })}
                <Editor {player} {subject} onremoved={close} />
              {/snippet}
            </Lazy>
          {/snippet}
        </SidePanel>
      {/key}
    {/if}
  </div>
{/if}

<style>
  .page {
    display: flex;
    gap: var(--gap);
    max-width: 135rem;
    margin: auto;
  }

  .comparison {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
    min-height: min(var(--page-height), 75rem);
  }

  .inject {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
    padding-block: 0.45rem;
  }

  .buttons {
    flex: auto;
    min-width: 0;
  }

  .lanes {
    display: grid;
    flex: auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: var(--gap);
  }

  .timeline {
    padding-block: 0.5rem 0.3rem;
  }

  /* Where the lanes outgrow a laptop's screen, the timeline stays in reach. */
  @media (--not-phone) and (min-height: 600px) {
    .timeline {
      position: sticky;
      bottom: 0;
    }

    /* What takes the focus is brought out from under it. */
    :is(.lanes, .difference) :global(*) {
      scroll-margin-bottom: calc(8rem + var(--lanes) * 1.5rem);
    }
  }

  /* There the difference goes first, or the timeline would cover it with no sign of it. */
  @media (--not-phone) and (max-height: 850px) {
    .comparison:not(.hasFiguresBeside) > :is(.lanes, .timeline) {
      order: 1;
    }
  }

  @media (min-width: 1100px) {
    .lanes {
      grid-template-columns: repeat(var(--lanes), minmax(0, 1fr));
    }
  }

  @media (--phone) {
    /* Room for the send buttons, which stay at the foot of the screen. */
    .comparison {
      padding-bottom: 4.5rem;
    }

    /* The bands and the difference give the whole picture in one screen, so they go first. */
    .difference {
      order: 1;
    }

    .lanes {
      order: 2;
    }
  }

  /* There is room for one card above the send buttons, and this one shows every lane. */
  @media (--sideways-phone) {
    .timeline {
      order: -1;
    }
  }
</style>
