<!-- One dependency's totals, and its guards. -->
<script lang="ts">
  import { flowText } from './text';
  import { sortFault } from '../../breaker/libraries';
  import { formatNumber } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { faultOfKey } from '../../sim/dependency-state';
  import { breakerOf, type Frame } from '../../sim/frame';
  import Mark from '../Mark.svelte';

  interface Props {
    frame: Frame;
    dependency: number;
    /** Scrolls sideways instead of wrapping, with the guards first. */
    oneLine?: boolean;
  }
  let { frame, dependency, oneLine = false }: Props = $props();

  const TALLIES = [
    ['success', 'succeeded'],
    ['failure', 'failed'],
    ['rejected', 'rejected'],
  ] as const;

  const text = $derived(tr(flowText));
  const { spec, totals, faultCounts } = $derived(frame.dependencies[dependency]);
  /** The wires show how the breaker counts a call, and it may pass over an error. */
  const differsFromWires = $derived.by(() => {
    const breaker = breakerOf(frame, dependency);
    const { exceptionParents } = frame.scenario;
    return [...faultCounts.keys()].some(
      (key) =>
        breaker && sortFault(breaker.spec, faultOfKey(key), exceptionParents).counted !== 'failure',
    );
  });
  /** The tallies are of its own users, and leave out the calls that a fallback sends it. */
  const isBackup = $derived(
    frame.dependencies.some((other) => other.spec.guards.fallback?.target === dependency),
  );
</script>

<!-- One line may scroll, so the keyboard has to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class={{ oneLine }} tabindex={oneLine ? 0 : undefined}>
  {#each TALLIES as [kind, field] (kind)}
    <span data-total={field} data-value={totals[field]}>
      <Mark {kind} /> <b>{formatNumber(totals[field])}</b>
      {text.totals[field]}
    </span>
  {/each}
  {#if differsFromWires}<span class="view">{text.forCaller}</span>{/if}
  {#if isBackup}<span>{text.asBackup(formatNumber(totals.attempts))}</span>{/if}
  {#if Object.keys(spec.guards).length > 0}
    {#await import('./GuardChips.svelte') then { default: GuardChips }}
      <GuardChips {frame} {dependency} />
    {/await}
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.6rem;
    min-height: 22px;
    color: var(--muted);
    font-size: 0.86rem;
    font-variant-numeric: tabular-nums;
  }

  b {
    color: var(--ink);
  }

  .oneLine {
    flex-wrap: nowrap;
    height: 20px;
    min-height: 0;
    overflow: auto hidden;
    scrollbar-width: none;
    white-space: nowrap;
  }

  .oneLine [data-total],
  .oneLine .view {
    order: 1;
  }
</style>
