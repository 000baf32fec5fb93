<!-- Which column of a pasted table is which, and in what unit. -->
<script lang="ts">
  import { columnAt, type Columns } from '../../analysis/incident/metrics/columns';
  import type { Table } from '../../analysis/incident/metrics/table';
  import { ROLES, UNITS, type Role, type Unit } from '../../analysis/incident/metrics/units';
  import type { Phase } from '../../analysis/incident/phases';
  import { formatDuration, formatNumber, formatPercent } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { metricsText } from './metrics-text';

  interface Props {
    table: Table;
    columns: Columns;
    /** What a measure with no column keeps. */
    usual: Phase;
    /** Whether a number has come up that either decimal mark would fit. */
    isUnclear: boolean;
    onchange: (columns: Columns) => void;
  }
  let { table, columns, usual, isUnclear, onchange }: Props = $props();

  const NONE = -1;
  const id = $props.id();
  const text = $derived(tr(metricsText));
  const kept = $derived({
    traffic: `${formatNumber(usual.perSecond, 3)} / s`,
    latency: formatDuration(usual.latencyMs),
    errors: formatPercent(usual.errorPercent),
  });
  const asksMark = $derived(isUnclear || (!table.decimalMark && columns.decimalMark));

  function columnName(index: number): string {
    const name = table.headings[index] || text.column(index + 1);
    return `${name.slice(0, 80)} · ${(table.rows[0].cells[index] || '–').slice(0, 30)}`;
  }

  function chooseColumn(role: Role, index: number): void {
    onchange({ ...columns, [role]: index === NONE ? undefined : columnAt(table, role, index) });
  }

  function chooseUnit(role: Role, unit: Unit | undefined): void {
    onchange({ ...columns, [role]: { ...columns[role], unit } });
  }
</script>

<fieldset>
  <legend>{text.confirm}</legend>
  <div class="grid">
    {#each ROLES as role (role)}
      {const column = $derived(columns[role])}
      {const names: Partial<Record<Unit, string>> = $derived(text.units[role])}
      <label for="{id}-{role}">{text.roles[role]}</label>
      <select
        id="{id}-{role}"
        bind:value={() => column?.index ?? NONE, (index) => chooseColumn(role, index)}
      >
        <option value={NONE}>{text.noColumn}</option>
        {#each table.headings.keys() as index (index)}
          <option value={index}>{columnName(index)}</option>
        {/each}
      </select>
      {#if column}
        <select
          aria-label={text.unitOf(text.roles[role])}
          bind:value={() => column?.unit, (unit) => chooseUnit(role, unit)}
        >
          {#each UNITS[role] as unit (unit)}<option value={unit}>{names[unit]}</option>{/each}
        </select>
      {:else}
        <span class="muted">{role === 'time' ? '' : text.stays(kept[role])}</span>
      {/if}
    {/each}
  </div>
  {#if asksMark}
    <div class="row" role="radiogroup" aria-label={text.decimalMark}>
      {text.decimalMark}
      {#each ['.', ','] as const as decimalMark (decimalMark)}
        <label class="row">
          <input
            type="radio"
            name={id}
            checked={columns.decimalMark === decimalMark}
            onchange={() => onchange({ ...columns, decimalMark })}
          />
          {text.marks[decimalMark]}
        </label>
      {/each}
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.4rem;
    padding: 0;
    font-weight: 600;
  }

  .grid {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem 0.5rem;
  }

  [role='radiogroup'] {
    column-gap: 1rem;
    margin-top: 0.6rem;
  }
</style>
