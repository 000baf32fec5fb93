<!-- A step's table, code, "usually said / precisely" note and sources. -->
<script lang="ts">
  import { fill } from '../../course/lessons/facts';
  import type { Facts, Step, Text } from '../../course/lessons/lesson';
  import { lessonText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import Rich from '../../viz/Rich.svelte';
  import SourceLinks from '../controls/SourceLinks.svelte';
  import { scrollToAnswer } from './scroll-to-answer';

  let { step, facts }: { step: Step; facts: Facts } = $props();

  const text = $derived(tr(lessonText));

  /** A note that follows an answer may land below the fold on a phone, where nobody looks. */
  function reveal(note: HTMLElement): void {
    if (step.predict ?? step.task) scrollToAnswer(note);
  }
</script>

{#snippet prose(words: Text)}<Rich text={fill(tr(words), facts)} />{/snippet}

{#if step.table}
  <table>
    <thead>
      <tr>
        {#each step.table.head as heading, column (column)}
          {#if tr(heading)}<th>{@render prose(heading)}</th>{:else}<td></td>{/if}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each step.table.rows as [heading, ...cells], row (row)}
        <tr>
          <th scope="row">{@render prose(heading)}</th>
          {#each cells as cell, column (column)}<td>{@render prose(cell)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

{#if step.code}<pre><code>{fill(step.code, facts)}</code></pre>{/if}

{#if step.note}
  <dl {@attach reveal}>
    <dt class="muted">{text.usually}</dt>
    <dd>{@render prose(step.note.usually)}</dd>
    <dt class="precisely">{text.precisely}</dt>
    <dd>{@render prose(step.note.precisely)}</dd>
  </dl>
{/if}

<SourceLinks sources={step.sources} />

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.93em;
    line-height: 1.35;
  }

  tr > :global(*) {
    padding: 0.5em 0.6em 0.5em 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }

  /* Chinese may break anywhere, which would squeeze this column to one character. */
  tbody th {
    word-break: keep-all;
  }

  thead {
    color: var(--muted);
  }

  pre {
    margin: 0;
    padding: 0.6em 0.8em;
    border-radius: 8px;
    background: var(--well);
    font-size: 0.93em;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 0.7em;
    margin: 0;
    padding: 0.5em 0.7em;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    font-size: 0.9em;
    line-height: 1.35;
    scroll-margin: 0.4rem;
  }

  dt {
    font-weight: 650;
  }

  .precisely {
    color: var(--probe);
  }

  dd {
    margin: 0;
  }
</style>
