<!-- A grid of values. It is a table of buttons with one tab stop, and the arrow keys move in it. -->
<script lang="ts">
  import { range } from 'd3-array';
  import {
    inkOn,
    isOnScale,
    rampOf,
    shareScale,
    type HeatAxis,
    type HeatCell,
    type Hue,
  } from './heat-map/heat';
  import HeatKey from './heat-map/HeatKey.svelte';

  interface Props {
    title: string;
    /** The words at the low and the high end of the colour key. */
    ends: readonly string[];
    x: HeatAxis;
    y: HeatAxis;
    /** Row by row, from the bottom. */
    cells: readonly HeatCell[];
    /** The values that the colours must span. Maps that are given the same ones compare. */
    span: readonly (number | null)[];
    hue: Hue;
    isDark: boolean;
    active: number;
    onpoint: (cell: number) => void;
    onopen: (cell: number) => void;
  }
  let { title, ends, x, y, cells, span, hue, isDark, active, onpoint, onopen }: Props = $props();

  /** With more columns or rows than this, a cell has no room for its spread. */
  const ROOMY = 12;

  const id = $props.id();
  const columns = $derived(x.labels.length);
  const rows = $derived(y.labels.length);
  const isDense = $derived(Math.max(columns, rows) > ROOMY);
  const ramp = $derived(rampOf(hue, isDark));
  const shareOf = $derived(shareScale(span));

  function move(event: KeyboardEvent, column: number, row: number): void {
    const places: Record<string, [number, number] | undefined> = {
      ArrowLeft: [Math.max(0, column - 1), row],
      ArrowRight: [Math.min(columns - 1, column + 1), row],
      ArrowDown: [column, Math.max(0, row - 1)],
      ArrowUp: [column, Math.min(rows - 1, row + 1)],
      Home: [0, row],
      End: [columns - 1, row],
      PageDown: [column, 0],
      PageUp: [column, rows - 1],
    };
    const place = places[event.key];
    if (!place || event.altKey || event.metaKey) return;
    event.preventDefault();
    document.getElementById(`${id}-${place[1] * columns + place[0]}`)?.focus();
  }
</script>

<div class={['map', { dense: isDense }]} style:--columns={columns}>
  <div class="heading">
    <h3 {id}>{title}</h3>
    <HeatKey {ramp} {ends} />
  </div>
  <p class="note">↑ {y.title}</p>
  <div class="scroller">
    <table role="grid" aria-labelledby={id}>
      <tbody>
        {#each range(rows - 1, -1, -1) as row (row)}
          <tr>
            <th scope="row">{y.labels[row]}</th>
            {#each range(columns) as column (column)}
              {const index = $derived(row * columns + column)}
              {const cell = $derived(cells[index])}
              {const fill = $derived(isOnScale(cell.value) ? ramp(shareOf(cell.value)) : null)}
              <td>
                <button
                  id="{id}-{index}"
                  class={{
                    off: !fill,
                    current: cell.isCurrent,
                    active: index === active,
                  }}
                  style:background={fill}
                  style:color={fill && inkOn(fill)}
                  tabindex={index === active ? 0 : -1}
                  aria-label={cell.label}
                  onfocus={() => onpoint(index)}
                  onpointermove={() => onpoint(index)}
                  onkeydown={(event) => move(event, column, row)}
                  onclick={() => onopen(index)}
                >
                  {cell.text}
                  {#if !isDense}<small>{cell.spread}</small>{/if}
                </button>
              </td>
            {/each}
          </tr>
        {/each}
        <tr>
          <td class="corner"></td>
          {#each x.labels as label, column (column)}<th scope="col">{label}</th>{/each}
        </tr>
      </tbody>
    </table>
  </div>
  <p class="note across">{x.title} →</p>
</div>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5rem;
    margin-bottom: 0.2rem;
  }

  .scroller {
    padding: 4px 2px 0 0;
    overflow-x: auto;
  }

  /* Seven columns need the card's padding too. */
  @media (--phone) {
    .scroller {
      margin-inline: -0.65rem -0.45rem;
    }
  }

  table {
    width: 100%;
    min-width: calc(var(--columns) * 40px + 2.5rem);
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }

  td {
    padding: 1px;
  }

  th {
    padding: 0;
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 500;
  }

  th[scope='row'] {
    width: 2.5rem;
    padding-right: 0.25rem;
    text-align: right;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    height: 42px;
    padding: 0;
    border: 0;
    border-radius: 4px;
    font-size: 0.86rem;
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }

  .dense button {
    height: 26px;
    font-size: 0.8rem;
  }

  small {
    display: block;
    font-size: 0.66rem;
    font-weight: 400;
    letter-spacing: -0.03em;
  }

  .off {
    background: repeating-linear-gradient(135deg, var(--card) 0 4px, var(--line) 4px 6px);
    font-size: 0.72rem;
    letter-spacing: -0.03em;
  }

  .current {
    z-index: 1;
    box-shadow:
      0 0 0 2px var(--ink),
      inset 0 0 0 1px var(--card);
  }

  .active {
    z-index: 2;
    outline: 2px dashed var(--focus);
    outline-offset: 0;
  }

  .current.active:not(:focus-visible) {
    outline: none;
  }

  button:focus-visible {
    z-index: 2;
    outline: 3px solid var(--focus);
    outline-offset: 0;
  }

  .across {
    text-align: right;
  }
</style>
