<script lang="ts">
  import { BASICS, DETAILS } from '../../../course/cheat-sheet/blocks';
  import { cheatSheetText } from './text';
  import { isInAppBrowser } from '../../../player/browser';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { tr } from '../../../i18n/language.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import DefaultsTable from './DefaultsTable.svelte';
  import SheetBlock from './SheetBlock.svelte';

  keepScroll();

  const text = $derived(tr(cheatSheetText));
  // An in-app browser may have a `print` that does nothing.
  const canPrint = 'print' in window && !isInAppBrowser;
</script>

<article class="card">
  <div class="row heading">
    <h1>{text.title}</h1>
    {#if canPrint}
      <button class="button primary" onclick={() => window.print()}>{text.print}</button>
    {:else}
      <p class="note">{text.cannotPrint}</p>
    {/if}
  </div>
  <p><Rich text={text.hook} /></p>
  <div class="blocks">
    {#each BASICS as block (block)}<SheetBlock block={tr(block)} sources={block.sources} />{/each}
  </div>
  <DefaultsTable />
  <div class="blocks">
    {#each DETAILS as block (block)}<SheetBlock block={tr(block)} sources={block.sources} />{/each}
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
    max-width: 80rem;
    margin: 0 auto;
    padding: 1.2rem 1.6rem;
  }

  .heading {
    justify-content: space-between;
  }

  .blocks {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1em 2.2em;
  }

  article :global(section) {
    break-inside: avoid;
  }

  article :global(h2) {
    margin-bottom: 0.3em;
    padding-bottom: 0.15em;
    border-bottom: 2px solid var(--ink);
    font-size: 1.15em;
  }

  article :global(table) {
    width: 100%;
    border-collapse: collapse;
  }

  article :global(:is(th, td)) {
    padding: 0.22em 0.7em 0.22em 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }

  article :global(th) {
    font-weight: 600;
  }

  article :global(thead th) {
    color: var(--muted);
    font-size: 0.9em;
  }

  @media screen and (max-width: 860px) {
    article {
      padding: 0.8rem;
    }

    .blocks {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  @page {
    margin: 12mm;
  }

  @media print {
    :global(:root body) {
      background: none;
    }

    article {
      padding: 0;
      border: 0;
      font-size: 8.5pt;
      line-height: 1.25;
    }

    .heading > :not(h1),
    article :global(footer) {
      display: none;
    }
  }
</style>
