<!-- The three sides on each day. A row is blank until its runs are done. -->
<script lang="ts">
  import { SIDES } from '../../../analysis/proposal/proposal';
  import { DAYS } from '../../../analysis/users/days';
  import { formatNumber } from '../../../i18n/format';
  import { language, tr } from '../../../i18n/language.svelte';
  import type { Figures } from '../../../player/proposal-runs.svelte';
  import { cellsOf } from './figures';
  import { proposalText } from './text';

  let { figures }: { figures: Figures } = $props();

  const id = $props.id();
  const text = $derived(tr(proposalText));
</script>

<h2 {id}>{text.table}</h2>
<table aria-labelledby={id}>
  <thead>
    <tr>
      <td></td>
      {#each SIDES as side (side)}<th scope="col">{text.sides[side]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each DAYS as day (day)}
      {const got = $derived(figures[day])}
      <tr>
        <th scope="row">{text.days[day]}</th>
        {#each SIDES as side, index (side)}
          {const cell = $derived(got && cellsOf(got, language.current)[index])}
          <td><b>{cell?.served ?? '…'}</b> <span class="muted">{cell?.wait}</span></td>
        {/each}
      </tr>
    {/each}
    <tr>
      <th scope="row">{text.threads}</th>
      {#each SIDES as side (side)}
        <td>{figures.incident ? formatNumber(figures.incident[side].threads, 0) : '…'}</td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.3rem 0;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: right;
  }

  th[scope='row'] {
    text-align: left;
  }

  span {
    white-space: nowrap;
  }

  @media (--phone) {
    span {
      display: block;
    }
  }
</style>
