<!-- What users got under each set of settings, on each of the three days. -->
<script lang="ts">
  import type { Baseline } from '../../analysis/sweep/advise';
  import { differences, type Aspect, type Row } from '../../analysis/sweep/verdict';
  import { DAYS, type Day } from '../../analysis/users/days';
  import { roughly } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { wordAspect } from './answer-words';
  import { tuneText } from './text';

  interface Props {
    baseline: Baseline | null;
    proposed: Row | null;
    isWorking: boolean;
  }
  let { baseline, proposed, isWorking }: Props = $props();

  /** A smaller share would be written as 0%. */
  const LEAST_SHOWN = 0.0005;

  const text = $derived(tr(tuneText));
  const rows = $derived({ ...baseline, proposed });
  const names = $derived(
    (['current', 'proposed', 'noBreaker'] as const).filter((name) => rows[name] || isWorking),
  );
  const changed = $derived(baseline && proposed ? differences(baseline.current, proposed) : []);

  function gainOn(day: Day, aspect: Aspect): number {
    return changed.find((each) => each.day === day && each.aspect === aspect)?.gain ?? 0;
  }
</script>

<!-- The arrow points the way that the figure has moved. -->
{#snippet figure(words: string, gain: number, arrow: '▲' | '▼')}
  <span class={{ worse: gain < 0, better: gain > 0 }}>
    {words}{#if gain < 0}<span role="img" aria-label={text.isWorse}>&nbsp;{arrow}</span>{/if}
  </span>
{/snippet}

<table aria-label={text.table} aria-busy={isWorking}>
  <thead>
    <tr>
      <td></td>
      {#each DAYS as day (day)}<th scope="col">{text.days[day]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each names as name (name)}
      <tr>
        <th scope="row">{text.rows[name]}</th>
        {#each DAYS as day (day)}
          {const got = $derived(rows[name]?.[day])}
          {const gain = (aspect: Aspect): number => (name === 'proposed' ? gainOn(day, aspect) : 0)}
          <td>
            {#if got}
              <div>
                <b>{@render figure(wordAspect('served', got.served), gain('served'), '▼')}</b>
                <span class="note">{text.served}</span>
              </div>
              <div>
                {@render figure(wordAspect('waitMs', got.waitMs), gain('waitMs'), '▲')}
                <span class="note">{text.wait}</span>
              </div>
              <div class="note">{text.threads(roughly(Number(got.meanThreads.toFixed(1))))}</div>
              {#if got.starved >= LEAST_SHOWN}
                <div class="note">
                  {@render figure(
                    text.starved(wordAspect('starved', got.starved)),
                    gain('starved'),
                    '▲',
                  )}
                </div>
              {/if}
            {:else}
              <span class="muted">…</span>
            {/if}
          </td>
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
    padding: 0.4rem 0.3rem 0.4rem 0;
    line-height: 1.3;
    text-align: left;
    vertical-align: baseline;
  }

  thead th {
    color: var(--muted);
    font-size: 0.9rem;
    font-weight: 500;
  }

  thead td {
    width: 20%;
  }

  tbody tr {
    height: 4.9rem;
    border-top: 1px solid var(--line);
  }

  b {
    font-size: 1.25rem;
  }

  .worse {
    color: var(--failure);
  }

  .better {
    color: var(--success);
  }

  [role='img'] {
    font-size: 0.7rem;
  }

  @media (--phone) {
    table,
    thead th {
      font-size: 0.85rem;
    }

    b {
      font-size: 1rem;
    }

    .note {
      font-size: 0.75rem;
    }
  }
</style>
