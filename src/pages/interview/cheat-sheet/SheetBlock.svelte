<script lang="ts">
  import type { Block } from '../../../course/cheat-sheet/blocks';
  import type { Source } from '../../../course/sources/source';
  import Rich from '../../../viz/Rich.svelte';
  import SourceLinks from '../../controls/SourceLinks.svelte';
  import CodeSample from '../CodeSample.svelte';

  let { block, sources }: { block: Block; sources: readonly Source[] } = $props();
</script>

<section>
  <h2>{block.title}</h2>
  {#if block.rows}
    <table>
      {#if block.head}
        <thead>
          <tr>
            {#each block.head as heading, index (index)}<th scope="col">{heading}</th>{/each}
          </tr>
        </thead>
      {/if}
      <tbody>
        {#each block.rows as [heading, ...cells], index (index)}
          <tr>
            <th scope="row"><Rich text={heading} /></th>
            {#each cells as cell, place (place)}<td><Rich text={cell} /></td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if block.points}
    <ul>
      {#each block.points as point, index (index)}<li><Rich text={point} /></li>{/each}
    </ul>
  {/if}
  {#if block.code}<CodeSample code={block.code} />{/if}
  <footer><SourceLinks {sources} /></footer>
</section>

<style>
  th {
    min-width: 5.8em;
  }

  ul {
    margin: 0.4em 0;
    padding-left: 1.1em;
  }

  li + li {
    margin-top: 0.25em;
  }
</style>
