<!-- Cells of a sweep as text. -->
<script lang="ts" module>
  import type { CellFigures } from '../../analysis/sweep/figures';

  export interface CellRow {
    readonly cell: number;
    readonly settings: string;
    readonly figures: CellFigures;
    readonly isCurrent: boolean;
  }
</script>

<script lang="ts">
  import { MEASURES } from '../../analysis/sweep/study';
  import { resultText, wordFigure } from './results-text';
  import { language, tr } from '../../i18n/language.svelte';
  import { sweepText } from './sweep-text';

  interface Props {
    label: string;
    /** The names of the two swept settings. */
    heading: string;
    rows: readonly CellRow[];
    onuse?: (cell: number) => void;
  }
  let { label, heading, rows, onuse }: Props = $props();

  const text = $derived(tr(resultText));
  const names = $derived(tr(sweepText).measures);
</script>

<table aria-label={label}>
  <thead>
    <tr>
      <th scope="col">{heading}</th>
      {#each MEASURES as measure (measure)}<th scope="col">{names[measure]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { cell, settings, figures, isCurrent } (cell)}
      <tr>
        <th scope="row">
          <div class="row">
            <span>{settings}</span>
            {#if onuse}<button
                class={['button small', { quiet: isCurrent }]}
                aria-label={isCurrent ? undefined : text.useLabel(settings)}
                aria-disabled={isCurrent}
                onclick={() => !isCurrent && onuse(cell)}
              >
                {isCurrent ? text.current : text.use}
              </button>{/if}
          </div>
        </th>
        {#each MEASURES as measure (measure)}
          {const words = $derived(wordFigure(figures, measure, language.current))}
          <td>{words.text} <span class="note">{words.spread}</span></td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.25rem 0.8rem 0.25rem 0;
    line-height: 1.3;
    text-align: left;
  }

  thead th {
    color: var(--muted);
    font-size: 0.88rem;
    font-weight: 500;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .row {
    justify-content: space-between;
    gap: 0.2rem;
  }

  .quiet {
    padding: 0;
    cursor: default;
    text-align: left;
  }

  .note {
    display: block;
    font-size: 0.8rem;
  }

  @media (--phone) {
    th,
    td {
      padding-right: 0.3rem;
      font-size: 0.9rem;
      vertical-align: top;
    }
  }
</style>
