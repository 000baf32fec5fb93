<script lang="ts">
  import type { Component } from 'svelte';
  import { shellText } from './shell/text';
  import type { Page } from '../player/address';
  import { language, tr } from '../i18n/language.svelte';
  import { wantedLanguage } from '../player/language-choice.svelte';
  import { route } from '../player/route.svelte';
  import { preferences } from '../player/preferences.svelte';
  import { sharing } from '../player/share.svelte';
  import { theme } from '../player/theme.svelte';
  import Alert from './controls/Alert.svelte';
  import { shownTheme } from '../viz/theme.svelte';
  import Lazy from './controls/Lazy.svelte';
  import Header from './shell/Header.svelte';
  import { keepTypingSafe } from './shell/safe-typing';
  import { builtStory } from './start/built-story';

  type Loader = () => Promise<{ default: Component }>;

  const LAZY_PAGES: Record<Page, Loader> = {
    start: () => import('./start/StartPage.svelte'),
    config: () => import('./your-config/YourConfigPage.svelte'),
    playground: () => import('./playground/PlaygroundPage.svelte'),
    learn: () => import('./learn/LearnPage.svelte'),
    interview: () => import('./interview/InterviewPage.svelte'),
    compare: () => import('./compare/ComparePage.svelte'),
    tune: () => import('./tune/TunePage.svelte'),
  };

  const loadFigure: Loader = () => import('./embed/EmbedPage.svelte');
  const loadCode: Loader = () => import('./interview/code/CodePage.svelte');
  const loadProposal: Loader = () => import('./compare/proposal/ProposalPage.svelte');

  const text = $derived(tr(shellText));
  const page = $derived(route.page ?? 'playground');
  const isFigure = $derived(route.params.figure !== undefined);
  const isProposal = $derived(route.isAt('compare/proposal'));
  const loadPage = $derived.by(() => {
    if (isProposal) return loadProposal;
    return route.isAt('interview/code') ? loadCode : LAZY_PAGES[page];
  });
  const load = $derived(isFigure ? loadFigure : loadPage);
  const hasShell = $derived(!isFigure && !route.isEmbedded && !preferences.presenting);
  /** Each press of Share opens the panel anew, which copies the link again. */
  let shares = $state(0);
  let main: HTMLElement;

  $effect.pre(() => {
    language.current = wantedLanguage();
  });

  $effect.pre(() => {
    document.documentElement.lang = language.current === 'zh' ? 'zh-Hans' : 'en';
    document.documentElement.dataset.theme = theme.isDark ? 'dark' : 'light';
    shownTheme.isDark = theme.isDark;
    document.documentElement.classList.toggle('presenting', preferences.presenting);
    document.documentElement.classList.toggle('no-shell', !hasShell);
  });

  $effect.pre(() => {
    if (page !== 'start' || isFigure) builtStory()?.remove();
  });

  // The button that led to another page has gone with the old one.
  $effect(() => {
    const isLost = document.activeElement === document.body;
    if (route.visits > 0 && isLost) main.focus({ preventScroll: true });
  });

  function share(): void {
    sharing.run?.player.pause();
    shares += 1;
  }
</script>

<svelte:window oninputcapture={keepTypingSafe} />

{#if hasShell}
  <button class="button skip" onclick={() => main.focus()}>{text.skip}</button>
  <Header current={isProposal ? 'config' : page} onshare={share} />
  {#key shares}
    {#if shares > 0}
      <Lazy load={() => import('./share/SharePanel.svelte')}>
        {#snippet children({ default: SharePanel })}<SharePanel
            onclose={() => (shares = 0)}
          />{/snippet}
      </Lazy>
    {/if}
  {/key}
{/if}

<main bind:this={main} tabindex="-1" class={{ edgeToEdge: page === 'start' }}>
  {#if !route.page && !isFigure}<Alert message={text.noSuchPage} />{/if}
  {#key load}
    <svelte:boundary onerror={(error) => console.error(error)}>
      <Lazy {load}>
        {#snippet children({ default: Content })}<Content />{/snippet}
      </Lazy>
      {#snippet failed()}
        <div class="stack">
          <Alert message={text.crashed} />
          <button class="button" onclick={() => location.reload()}>{text.reload}</button>
        </div>
      {/snippet}
    </svelte:boundary>
  {/key}
</main>

<style>
  :global(:root) {
    --header-height: 50px;
    --bottom-bar-height: 0px;
    --screen-height: 100vh;
    scroll-padding-bottom: var(--bottom-bar-height);
  }

  /* A phone's 100vh includes what its browser's own bars cover. */
  @supports (height: 100dvh) {
    :global(:root) {
      --screen-height: 100dvh;
    }
  }

  @media screen and (--phone) {
    :global(:root) {
      --header-height: 44px;
      --bottom-bar-height: 48px;
    }
  }

  @media (--phone) {
    :global(:root) {
      --gap: 6px;
    }
  }

  /* A lesson needs the sections' bar for its picture, and has its own way out. */
  @media screen and (--short-phone) {
    :global(:root:has([data-lesson])) {
      --bottom-bar-height: 0px;
      --bottom-bar-display: none;
    }
  }

  :global(:root.no-shell) {
    --header-height: 0px;
    --bottom-bar-height: 0px;
  }

  @media (--not-phone) {
    :global(:root.presenting) {
      --picture-zoom: 1.25;
      font-size: clamp(16px, 1.25vw, 24px);
    }
  }

  :global(body) {
    padding-bottom: var(--bottom-bar-height);
  }

  main {
    /* The height left for a page that wants to fill the screen. */
    --page-height: calc(
      var(--screen-height) - var(--header-height) - var(--bottom-bar-height) - 2 * var(--gap)
    );
    padding: var(--gap);
    outline: none;
  }

  .edgeToEdge {
    padding: 0;
  }

  .skip {
    position: absolute;
    z-index: 10;
    top: 0.4rem;
    left: 0.4rem;
  }

  .skip:not(:focus) {
    transform: translateY(-200%);
  }
</style>
