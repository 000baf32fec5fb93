<!-- A lane's totals. -->
<script lang="ts">
  import type { LaneTotals } from '../../analysis/compare/lane-totals';
  import { compareText, describeTime } from './text/page';
  import { formatNumber } from '../../i18n/format';
  import { language, tr } from '../../i18n/language.svelte';
  import type { Frame } from '../../sim/frame';

  interface Props {
    totals: LaneTotals;
    frame: Frame;
    /** Where no lane has a breaker, only the failures can differ. */
    isAboutBreakers: boolean;
    /** Leaves out the times, which a timeline shows. */
    countsOnly?: boolean;
    columns: number;
  }
  let { totals, frame, isAboutBreakers, countsOnly = false, columns }: Props = $props();

  const TIMES = ['timeToOpen', 'timeToRecover'] as const;
  const COUNTS = ['failuresLetThrough', 'goodCallsRefused'] as const;

  const text = $derived(tr(compareText));
  /** The count of good calls leaves out what these reject, so its label has to say so. */
  const othersReject = $derived(
    frame.dependencies.some(({ spec }) => spec.guards.rateLimiter ?? spec.guards.bulkhead),
  );
  const labels = $derived({
    ...text,
    timeToOpen: totals.hasStates ? text.timeToOpen : text.byChance.timeToOpen,
    failuresLetThrough: frame.scenario.chain ? text.failuresAtAllHops : text.failuresLetThrough,
    goodCallsRefused: othersReject ? text.refusedByBreaker : text.goodCallsRefused,
  });
  const figures = $derived.by(() => {
    if (!isAboutBreakers) return ['failuresLetThrough'] as const;
    return countsOnly ? COUNTS : [...TIMES, ...COUNTS];
  });
</script>

<dl style:--columns={columns}>
  {#each figures as figure (figure)}
    {const value = $derived(totals[figure])}
    <div>
      <dt>{labels[figure]}</dt>
      {#if typeof value === 'number'}
        <dd>{formatNumber(value)}</dd>
      {:else}
        <dd class={{ words: value.kind !== 'took' }}>
          {describeTime(value, language.current, totals.hasStates)}
        </dd>
        {#if figure === 'timeToRecover' && totals.reopenings > 0}
          <dd class="relapse">{text.reopened(totals.reopenings)}</dd>
        {/if}
      {/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    align-content: end;
    gap: 4px;
    margin: 0;
  }

  div {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    padding: 0.2rem 0.55rem;
    border-radius: 8px;
    background: var(--well);
  }

  dt {
    color: var(--muted);
    font-size: 0.88rem;
  }

  dd {
    margin: 0;
    font-size: 1.2rem;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
    line-height: 1.5rem;
  }

  .relapse {
    color: var(--failure);
    font-size: 0.88rem;
    line-height: 1.2;
  }

  .words {
    font-size: 0.95rem;
    font-weight: 500;
  }
</style>
