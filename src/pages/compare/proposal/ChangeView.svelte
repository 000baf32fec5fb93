<script lang="ts">
  import { tr } from '../../../i18n/language.svelte';
  import type { Change } from './change';
  import { proposalText } from './text';

  let { change }: { change: Change } = $props();

  const id = $props.id();
  const text = $derived(tr(proposalText));
</script>

<!-- A line may break after its sign, its indent or a list's dash, which would leave the sign alone. -->
{#snippet signed(line: string, indent: number)}
  <span class="sign">{line.slice(0, indent)}</span>{line.slice(indent)}
{/snippet}

<div class="stack" role="group" aria-labelledby={id}>
  <h2 {id}>{text.change}</h2>
  {#if change.lines.length > 0}
    <code translate="no">
      {#each change.lines as { sign, text: line }, index (index)}
        {const indent = $derived(line.search(/[^\s-]|$/) + 2)}
        {#if sign === '+'}
          <ins style:--indent={indent}>{@render signed(sign + line, indent)}</ins>
        {:else if sign === '-'}
          <del style:--indent={indent}>{@render signed(sign + line, indent)}</del>
        {:else}
          <span style:--indent={indent}>{sign}{line}</span>
        {/if}
      {/each}
    </code>
  {:else}
    <p>{change.besides.length > 0 ? text.noKeys : text.noChange}</p>
  {/if}
  {#if change.besides.length > 0}
    <div>
      <p>{text.besides}</p>
      <ul>
        {#each change.besides as line, index (index)}<li>{line}</li>{/each}
      </ul>
    </div>
  {/if}
  {#each change.notes as note, index (index)}<p class="note">{note}</p>{/each}
</div>

<style>
  .stack {
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }

  code {
    display: flex;
    flex-direction: column;
    padding: 0.3rem 0;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: none;
    font: 13px / 1.55 var(--mono);
  }

  /* A long line wraps under itself, so that a phone never hides the value at its end. */
  code > * {
    padding: 0 0.4rem 0 calc(0.4rem + var(--indent) * 1ch);
    text-decoration: none;
    text-indent: calc(var(--indent) * -1ch);
    white-space: pre-wrap;
  }

  .sign {
    white-space: pre;
  }

  code > span {
    color: var(--muted);
  }

  ins {
    background: var(--success-soft);
    box-shadow: inset 3px 0 var(--success);
  }

  del {
    background: var(--failure-soft);
    box-shadow: inset 3px 0 var(--failure);
  }

  ul {
    margin: 0;
    padding-left: 1.2rem;
  }

  @media (--phone) {
    code {
      font-size: 12px;
    }
  }
</style>
