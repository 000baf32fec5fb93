<!-- Links to the library's files that show what was just said. -->
<script lang="ts">
  import type { Source } from '../../course/sources/source';
  import { bilingual } from '../../i18n/text';
  import { tr } from '../../i18n/language.svelte';

  let { sources = [] }: { sources?: readonly Source[] } = $props();

  const label = bilingual('In the source:', '源码：');
</script>

{#if sources.length > 0}
  <p class="note">
    {tr(label)}
    {#each sources as { file, url }, index (index)}
      <a href={url} target="_blank" rel="noreferrer">{file}</a>
    {/each}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.7em;
  }

  a {
    min-width: 0;
    padding-block: 0.3em;
    overflow-wrap: anywhere;
  }
</style>
