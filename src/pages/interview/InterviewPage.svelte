<script lang="ts">
  import type { Component } from 'svelte';
  import { interviewText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import { resets } from '../../player/progress.svelte';
  import { route } from '../../player/route.svelte';
  import Alert from '../controls/Alert.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import { practiceHref } from './links';

  type Tab = keyof typeof interviewText.en.tabs;

  const LOADERS: Record<Tab, () => Promise<{ default: Component }>> = {
    mock: () => import('./mock/Mock.svelte'),
    drills: () => import('./drills/Drills.svelte'),
    incidents: () => import('./incidents/Incidents.svelte'),
    answer: () => import('./answer/Answer.svelte'),
    questions: () => import('./questions/Questions.svelte'),
    'cheat-sheet': () => import('./cheat-sheet/CheatSheet.svelte'),
  };
  const loadOverview = (): Promise<{ default: Component }> => import('./Overview.svelte');
  const TABS = Object.keys(LOADERS) as Tab[];

  const text = $derived(tr(interviewText));
  const current = $derived(TABS.find((tab) => tab === route.segments[0]));
  const load = $derived(current ? LOADERS[current] : loadOverview);
  // An interview that is under way has the screen to itself.
  const isInterviewing = $derived(current === 'mock' && route.params.seed !== undefined);
  const hasTabs = $derived(current && !isInterviewing && !route.isEmbedded);

  /** On a phone the tabs scroll sideways. */
  function centre(tab: HTMLElement): void {
    const bar = tab.parentElement as HTMLElement;
    bar.scrollLeft = tab.offsetLeft - (bar.clientWidth - tab.clientWidth) / 2;
  }
</script>

<PageTitle title={current ? `${text.tabs[current]} · ${text.title}` : text.title} />

<div class="page">
  {#if hasTabs}
    <nav aria-label={text.sections}>
      {#each TABS as tab (tab)}
        <a
          href={practiceHref(tab)}
          aria-current={tab === current ? 'page' : undefined}
          {@attach tab === current && centre}
        >
          {text.tabs[tab]}
        </a>
      {/each}
    </nav>
  {/if}
  {#if !current && route.segments[0]}<Alert message={text.noSuchTab} />{/if}
  {#key `${current} ${resets.count}`}
    <Lazy {load}>
      {#snippet children({ default: Content })}<Content />{/snippet}
    </Lazy>
  {/key}
</div>

<style>
  .page {
    --tabs-height: 36px;
    /* The height left for a tab that wants to fill the screen. */
    --tab-height: calc(var(--page-height) - var(--tabs-height) - var(--gap));
    max-width: 1500px;
    margin: 0 auto;
  }

  nav {
    display: flex;
    justify-content: center;
    gap: 0.3rem;
    min-height: var(--tabs-height);
    margin-bottom: var(--gap);
  }

  a {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 1.1rem;
    border-radius: 9px;
    color: var(--muted);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
  }

  a:hover {
    color: var(--ink);
  }

  [aria-current] {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--ink);
  }

  @media (--phone) {
    .page {
      --tabs-height: 32px;
    }

    nav {
      justify-content: flex-start;
      gap: 0;
      overflow-x: auto;
      scrollbar-width: none;
    }

    a {
      flex: auto;
      margin: 1px;
      padding: 0 0.15rem;
      /* A name of two words breaks before the last tab is pushed out of sight. */
      word-break: keep-all;
      outline-offset: -2px;
      font-size: 0.88rem;
    }
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
