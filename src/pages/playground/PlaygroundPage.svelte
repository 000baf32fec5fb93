<script lang="ts">
  import { onDestroy } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { playgroundText } from './text';
  import { shellText } from '../shell/text';
  import { tr } from '../../i18n/language.svelte';
  import { keepScroll } from '../../player/kept-scroll.svelte';
  import { preferences } from '../../player/preferences.svelte';
  import { route } from '../../player/route.svelte';
  import { UrlRun } from '../../player/url-run.svelte';
  import { FIRST_PRESET, isPresetId, presetScenario } from '../../scenario/presets/presets';
  import { breakerIndexOf } from '../../scenario/edits';
  import { phone } from '../../viz/screen';
  import { NARROW } from '../../viz/screen-sizes';
  import Lazy from '../controls/Lazy.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import PlayButton from '../stage/PlayButton.svelte';
  import RunNotices from '../stage/RunNotices.svelte';
  import Shortcuts from '../stage/Shortcuts.svelte';
  import Stage from '../stage/Stage.svelte';
  import { partsFor, type StagePart } from '../stage/stage-parts';
  import PresetPicker from './PresetPicker.svelte';
  import PresetHint from './PresetHint.svelte';
  import { differsFromPreset } from './preset-edits';
  import type { MenuTab } from './Menu.svelte';
  import TimelineTools from './TimelineTools.svelte';
  import type { Tool } from './ToolDialog.svelte';

  const WINDOW_PARTS: StagePart[] = ['machine', 'window', 'gate'];

  keepScroll();

  const urlRun = new UrlRun({
    page: 'playground',
    preset: (id) => (isPresetId(id) ? presetScenario(id) : null),
    firstPreset: FIRST_PRESET,
    adapt: (scenario) => ({ ...scenario, lanes: [] }),
  });
  const { player } = urlRun;
  const narrow = new MediaQuery('max-width: 1000px');
  const short = new MediaQuery('max-height: 639px');
  const tall = new MediaQuery(`(min-height: 860px), ${NARROW} and (min-height: 760px)`);

  const text = $derived(tr(playgroundText));
  const title = $derived(player.scenario.title || tr(shellText).pages.playground);
  const isBare = $derived(route.isEmbedded || preferences.presenting);
  const isCompact = $derived(phone.current && !isBare);
  const isFitted = $derived(isCompact || !narrow.current);
  const isRoomy = $derived(
    tall.current && !preferences.presenting && player.scenario.dependencies.length === 1,
  );
  const isEdited = $derived(differsFromPreset(player.scenario, urlRun.presetId));
  const hasBreaker = $derived(breakerIndexOf(player.scenario, player.focus) >= 0);
  /** Where services share the caller's threads, the point is what the others' users get. */
  const leadsWithUsers = $derived(
    !hasBreaker || (player.scenario.dependencies.length > 1 && player.scenario.caller.threads > 0),
  );
  /** On a phone, the rest of the parts are in the menu. */
  const parts = $derived(
    partsFor(player.scenario).filter((part) => {
      if (!isCompact) return true;
      if (part === 'timeline') return !short.current;
      if (part === 'users') return leadsWithUsers;
      if (WINDOW_PARTS.includes(part)) return !leadsWithUsers;
      if (part === 'limiter') return false;
      return part !== 'sorting';
    }),
  );

  let menuTab = $state<MenuTab | null>(null);
  let showsLog = $state(false);
  let timelineTools = $state<TimelineTools>();
  let opened = $state.raw<{ tool: Tool; files?: File[] } | null>(null);

  $effect.pre(() => {
    if (isBare || !narrow.current) menuTab = null;
  });

  function openTool(tool: Tool, files?: File[]): void {
    menuTab = null;
    opened = { tool, files };
  }

  /** After a click the focus stays where it is, so that Space still plays. */
  function leadKeyboard(back: HTMLElement): void {
    if (document.activeElement?.matches(':focus-visible')) back.focus();
  }

  function leaveLog(): void {
    showsLog = false;
    timelineTools?.focusLogButton();
  }

  function takeDrop(event: DragEvent): void {
    if (opened || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') openTool('import', [...event.dataTransfer.files]);
  }

  onDestroy(() => (preferences.presenting = false));
</script>

<svelte:window ondragover={takeDrop} ondrop={takeDrop} />
<PageTitle {title} />
<Shortcuts {player} />

{#snippet log()}
  <Lazy load={() => import('./EventLog.svelte')}>
    {#snippet children({ default: EventLog })}<EventLog {player} />{/snippet}
  </Lazy>
{/snippet}

{#snippet tools()}
  <TimelineTools
    bind:this={timelineTools}
    {urlRun}
    {isEdited}
    showsLog={showsLog && !narrow.current}
    onlog={() => (narrow.current ? (menuTab = 'timeline') : (showsLog = !showsLog))}
  />
{/snippet}

<h1 class="sr-only">{title}</h1>
<div class={['playground', { compact: isCompact }]}>
  {#if !isBare && narrow.current}
    <div class="toolbar">
      {#if !parts.includes('timeline')}<PlayButton {player} />{/if}
      <PresetPicker {urlRun} {isEdited} inline />
      <button class="button quiet small" onclick={() => (menuTab = 'settings')}>
        {text.settings}
      </button>
    </div>
    {#if !isCompact || leadsWithUsers || player.scenario.dependencies.length === 1}
      <div class="hint">
        <PresetHint {urlRun} {isEdited} onshow={() => (menuTab = 'settings')} />
      </div>{/if}
  {:else if !isBare}
    <!-- svelte-ignore a11y_no_static_element_interactions -->
    <div class="card sidebar" onkeydown={({ key }) => showsLog && key === 'Escape' && leaveLog()}>
      {#if showsLog}
        <button class="button small" onclick={leaveLog} {@attach leadKeyboard}>
          {text.back}
        </button>
        {@render log()}
      {:else}
        <PresetPicker {urlRun} {isEdited} />
        <PresetHint {urlRun} {isEdited} />
        <Lazy load={() => import('./Sidebar.svelte')}>
          {#snippet children({ default: Sidebar })}
            <Sidebar {urlRun} {isEdited} ontool={openTool} />
          {/snippet}
        </Lazy>
      {/if}
    </div>
  {/if}

  <div class="run">
    <RunNotices {urlRun} />
    <Stage
      {player}
      {parts}
      fitted={isFitted}
      fillsPage
      roomy={isRoomy}
      invites={urlRun.presetId === FIRST_PRESET && !isEdited}
      onmenu={isCompact ? () => (menuTab = 'send') : undefined}
      isCovered={isCompact && menuTab !== null && !tall.current}
      tools={isBare ? undefined : tools}
    />
  </div>

  {#if preferences.presenting}
    <Lazy load={() => import('./PresenterBar.svelte')}>
      {#snippet children({ default: PresenterBar })}<PresenterBar {player} />{/snippet}
    </Lazy>
  {/if}
</div>

{#if menuTab}
  <Lazy load={() => import('./Menu.svelte')}>
    {#snippet children({ default: Menu })}
      <Menu
        {urlRun}
        {isEdited}
        tab={menuTab ?? 'send'}
        showsWindow={!parts.includes('window')}
        ontab={(tab) => (menuTab = tab)}
        ontool={openTool}
        onclose={() => (menuTab = null)}
      />
    {/snippet}
  </Lazy>
{/if}

{#if opened}
  {const { tool, files } = $derived(opened)}
  <Lazy load={() => import('./ToolDialog.svelte')}>
    {#snippet children({ default: ToolDialog })}
      <ToolDialog {tool} {files} {urlRun} onclose={() => (opened = null)} />
    {/snippet}
  </Lazy>
{/if}

<style>
  .playground {
    display: flex;
    gap: var(--gap);
    max-width: 135rem;
    min-height: min(var(--page-height), 75rem);
    margin: auto;
  }

  .sidebar {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.5rem;
    /* The Share panel covers this much, and so nothing of the run. */
    width: 22rem;
    height: min(var(--page-height), 75rem);
    padding: 0.3rem 0.85rem 0;
    overflow-y: auto;
    scrollbar-width: thin;
    contain: strict;
  }

  .sidebar > :global(*) {
    flex-shrink: 0;
  }

  .run {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }

  @media (max-width: 1000px) {
    .playground {
      flex-direction: column;
    }
  }

  /* While presenting, larger wires would take the pictures' height. */
  @media (max-height: 860px) {
    .playground {
      --picture-zoom: 1;
    }
  }

  .toolbar {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .toolbar > :global(button) {
    flex: none;
    min-height: 30px;
  }

  .compact {
    gap: 0;
  }

  .compact .toolbar {
    margin-bottom: 5px;
  }

  /* The hint has only the height that the stage can spare, and shows whole or not at all. */
  .compact .hint {
    flex: 100 0 0;
    max-height: 36px;
    padding-inline: 4px;
    overflow: hidden;
    container-type: size;
  }

  @container (max-height: 31px) {
    .hint > :global(p) {
      display: none;
    }
  }
</style>
