<!-- On a phone each row becomes a block, with the column's name before each cell. -->
<script lang="ts">
  import type { Table } from '../../../course/lessons/lesson';
  import { tr } from '../../../i18n/language.svelte';

  let { table, label }: { table: Table; label: string } = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each table.head as heading, index (index)}<th scope="col">{tr(heading)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as [heading, ...cells], index (index)}
      <tr>
        <th scope="row">{tr(heading)}</th>
        {#each cells as cell, column (column)}
          <td data-column={tr(table.head[column + 1])}>{tr(cell)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    line-height: 1.35;
  }

  tr {
    border-bottom: 1px solid var(--line);
  }

  th,
  td {
    padding: 0.45em 0.8em 0.45em 0;
    text-align: left;
    vertical-align: top;
  }

  thead {
    color: var(--muted);
  }

  @media (--phone) {
    thead {
      display: none;
    }

    tr {
      display: grid;
      padding-block: 0.4em;
    }

    th,
    td {
      padding: 0.1em 0;
    }

    td {
      display: grid;
      grid-template-columns: 6.5em 1fr;
    }

    td::before {
      color: var(--muted);
      content: attr(data-column);
    }
  }
</style>
