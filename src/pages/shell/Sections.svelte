<!-- The five sections: in the header, or on a phone along the bottom. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import type { Page } from '../../player/address';
  import { pageHref, SECTIONS } from './sections';
  import { shellText } from './text';

  let { current }: { current: Page } = $props();

  const text = $derived(tr(shellText));
</script>

<nav aria-label={text.sections}>
  {#each SECTIONS as { page, companion, icon } (page)}
    <a
      href={pageHref(page)}
      class={{ holdsCurrent: companion === current }}
      aria-current={page === current ? 'page' : undefined}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
      {text.pages[page]}
    </a>
    {#if companion}
      <a
        href={pageHref(companion)}
        class="companion"
        aria-current={companion === current ? 'page' : undefined}
      >
        {text.pages[companion]}
      </a>
    {/if}
  {/each}
</nav>

<style>
  nav {
    display: flex;
    align-self: stretch;
  }

  a {
    position: relative;
    display: flex;
    align-items: center;
    color: var(--muted);
    outline-offset: -4px;
    text-decoration: none;
    white-space: nowrap;
  }

  [aria-current],
  .holdsCurrent {
    color: var(--ink);
    font-weight: 600;
  }

  @media (--not-phone) {
    a {
      margin-left: clamp(0px, 4vw - 30px, 1rem);
      padding: 2px 0.35rem 0;
      border-bottom: 2px solid transparent;
    }

    a:hover {
      color: var(--ink);
    }

    [aria-current] {
      border-color: var(--ink);
    }

    svg {
      display: none;
    }

    .companion {
      margin-left: 0.15rem;
      font-size: 0.9rem;
    }

    .companion::before {
      position: absolute;
      left: -0.1rem;
      height: 0.9rem;
      border-left: 1px solid var(--line-strong);
      content: '';
      transform: skewX(-15deg);
    }
  }

  @media (--phone) {
    nav {
      position: fixed;
      z-index: 4;
      inset: auto 0 0;
      display: var(--bottom-bar-display, flex);
      height: var(--bottom-bar-height);
      border-top: 1px solid var(--line);
      background: var(--card);
    }

    a {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 2px;
      font-size: 12px;
      line-height: 1.2;
    }

    svg {
      width: 20px;
      height: 20px;
      fill: none;
      stroke: currentColor;
      stroke-linecap: round;
      stroke-linejoin: round;
      stroke-width: 1.6;
    }

    :is([aria-current], .holdsCurrent) svg {
      stroke-width: 2.4;
    }

    /* The header's menu has them. */
    .companion {
      display: none;
    }
  }
</style>
