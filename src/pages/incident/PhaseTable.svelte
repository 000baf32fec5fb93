<script lang="ts">
  import { withoutPhase, withPhaseMoved, withPhaseValue } from '../../analysis/incident/edits';
  import { HANGS, isTroubled, phasesOf, type PhaseField } from '../../analysis/incident/phases';
  import { formatNumber, formatPercent } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { LIMITS } from '../../scenario/limits';
  import type { Scenario } from '../../scenario/scenario';
  import { SERVICE_SETTINGS, TRAFFIC_SETTINGS } from '../../scenario/system-settings';
  import RemoveButton from './RemoveButton.svelte';
  import { incidentText } from './text';
  import { shownLatency, shownTime, typedLatency, typedNumber, typedTime } from './typed';
  import TypedField from './TypedField.svelte';

  interface Props {
    scenario: Scenario;
    dependency: number;
    onchange: (scenario: Scenario, note?: string) => void;
    onproblem: (problem: string) => void;
  }
  let { scenario, dependency, onchange, onproblem }: Props = $props();

  const text = $derived(tr(incidentText));
  const phases = $derived(phasesOf(scenario, dependency));
  const usual = $derived(scenario.dependencies[dependency].service);
  let table: HTMLTableElement;

  export function focusLastPhase(): void {
    table.querySelector<HTMLElement>('tbody tr:last-child input')?.focus();
  }

  function change(index: number, field: PhaseField, value: number): void {
    onchange(withPhaseValue(scenario, index, field, value, dependency));
  }

  function takeStart(index: number, typed: string): string | void {
    const fromMs = typedTime(typed);
    if (fromMs === null) return text.needsTime;
    const beforeMs = phases[index - 1].fromMs;
    if (fromMs <= beforeMs) return text.needsLater(shownTime(beforeMs));
    const moved = withPhaseMoved(scenario, index, fromMs, dependency);
    if (!moved) return text.tooLong;
    const pushedMs = moved.durationMs - scenario.durationMs;
    onchange(moved, pushedMs > 0 ? text.pushed(shownTime(pushedMs)) : '');
  }

  function takeEnd(typed: string): string | void {
    const durationMs = typedTime(typed);
    if (durationMs === null) return text.needsTime;
    const lastMs = phases[phases.length - 1].fromMs;
    if (durationMs <= lastMs) return text.needsLater(shownTime(lastMs));
    return durationMs > LIMITS.durationMs ? text.tooLong : onchange({ ...scenario, durationMs });
  }

  function takeTraffic(index: number, typed: string): string | void {
    const { min, max } = TRAFFIC_SETTINGS.perSecond;
    const perSecond = typedNumber(typed);
    if (perSecond === null || (perSecond > 0 && perSecond < min)) return text.needsTraffic(max);
    return perSecond > max ? text.tooBusy(max) : change(index, 'perSecond', perSecond);
  }

  function takeLatency(index: number, typed: string): string | void {
    const { min, max } = SERVICE_SETTINGS.latencyMs;
    const latencyMs = typedLatency(typed) ?? 0;
    const isAllowed = latencyMs === HANGS || (latencyMs >= min && latencyMs <= max);
    return isAllowed ? change(index, 'latencyMs', latencyMs) : text.needsLatency;
  }

  function takeErrors(index: number, typed: string): string | void {
    const errorPercent = typedNumber(typed) ?? Infinity;
    return errorPercent > 100 ? text.needsPercent : change(index, 'errorPercent', errorPercent);
  }

  function remove(index: number): void {
    // The last row's button goes with its row, and so does the button of an only phase.
    if (index === phases.length - 1 || phases.length === 2) table.focus();
    onchange(withoutPhase(scenario, index, dependency));
  }
</script>

<table bind:this={table} aria-label={text.phases} tabindex="-1">
  <thead>
    <tr>
      <th scope="col" class="from">{text.from}</th>
      <th scope="col">{text.traffic}</th>
      <th scope="col" class="latency">{text.latency}</th>
      <th scope="col">{text.errors}</th>
      <td class="remove"></td>
    </tr>
  </thead>
  <tbody>
    {#each phases as phase, index (index)}
      <tr class={{ troubled: isTroubled(phase, usual) }}>
        <td>
          {#if index === 0}
            <span class="fixed">{shownTime(0)}</span>
          {:else}
            <TypedField
              label={text.cell(text.from, index + 1)}
              shown={shownTime(phase.fromMs)}
              take={(typed) => takeStart(index, typed)}
              {onproblem}
            />
          {/if}
        </td>
        <td>
          <TypedField
            label={text.cell(text.traffic, index + 1)}
            shown={formatNumber(phase.perSecond, 3)}
            inputmode="decimal"
            take={(typed) => takeTraffic(index, typed)}
            {onproblem}
          />
        </td>
        <td>
          <TypedField
            label={text.cell(text.latency, index + 1)}
            shown={shownLatency(phase.latencyMs, text.hangs)}
            take={(typed) => takeLatency(index, typed)}
            {onproblem}
          />
        </td>
        <td>
          <TypedField
            label={text.cell(text.errors, index + 1)}
            shown={formatPercent(phase.errorPercent, 2)}
            inputmode="decimal"
            take={(typed) => takeErrors(index, typed)}
            {onproblem}
          />
        </td>
        <td class="remove">
          {#if phases.length > 1}
            <RemoveButton label={text.removePhase(index + 1)} onclick={() => remove(index)} />
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <td>
        <TypedField
          label={text.end}
          shown={shownTime(scenario.durationMs)}
          take={takeEnd}
          {onproblem}
        />
      </td>
      <td colspan="4" class="muted end">{text.end}</td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    outline: none;
    table-layout: fixed;
  }

  th {
    padding: 0 0.55rem 0.2rem 0;
    color: var(--muted);
    font-size: 0.93rem;
    font-weight: 500;
    text-align: right;
    vertical-align: bottom;
  }

  td {
    padding: 0.2rem 0.15rem;
  }

  .from {
    width: 22%;
  }

  .latency {
    width: 26%;
  }

  tfoot td {
    padding-bottom: 0;
  }

  .remove {
    width: 2.3rem;
    padding-inline: 0;
  }

  .troubled {
    background: var(--failure-soft);
  }

  .fixed {
    display: block;
    padding-right: calc(0.4rem + 1px);
    text-align: right;
  }

  .end {
    padding-left: 0.5rem;
  }

  @media (--phone) {
    .fixed {
      font-size: 16px;
    }
  }
</style>
