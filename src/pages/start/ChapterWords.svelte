<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import Rich from '../../viz/Rich.svelte';
  import { CHAPTER_IDS, CHAPTERS, type ChapterId } from './chapters';
  import { startText } from './text';

  let { id }: { id: ChapterId } = $props();

  const { title, paragraphs } = $derived(tr(CHAPTERS[id].words));
</script>

<div class="stack">
  <p class="note">{tr(startText).place(CHAPTER_IDS.indexOf(id) + 1, CHAPTER_IDS.length)}</p>
  <h2>{title}</h2>
  {#each paragraphs as paragraph, index (index)}
    <p><Rich text={paragraph} /></p>
  {/each}
</div>

<style>
  div {
    grid-area: words;
    padding-bottom: 0.8rem;
  }

  .note {
    margin-bottom: -0.4rem;
    font-size: 1rem;
  }

  /* The built HTML may have no style attributes, which is where a mark has its size. */
  p :global(svg) {
    width: 1em;
    height: 1em;
  }
</style>
