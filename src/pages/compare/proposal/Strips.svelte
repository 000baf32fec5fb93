<!-- The three runs from start to end, each with the share of its users who succeed. -->
<script lang="ts">
  import type { Stretch } from '../../../analysis/proposal/answers-over-time';
  import { shareTrend } from '../../../analysis/proposal/outcome';
  import { SIDES, type Sides } from '../../../analysis/proposal/proposal';
  import type { UsersGot } from '../../../analysis/users/users-got';
  import { language, tr } from '../../../i18n/language.svelte';
  import AnswerFill from '../../../viz/users/AnswerFill.svelte';
  import { answersIn, layersOf } from '../../../viz/users/columns';
  import { usersText } from '../../../viz/users/text';
  import { clockOf } from './assumptions';
  import { cellsOf } from './figures';
  import { proposalText } from './text';

  interface Props {
    got: Sides<UsersGot> | undefined;
    strips: Sides<Stretch[]> | null;
    durationMs: number;
  }
  let { got, strips, durationMs }: Props = $props();

  const HEIGHT = 44;

  let width = $state(0);
  const text = $derived(tr(proposalText));
  const cells = $derived(got && cellsOf(got, language.current));
  const trend = $derived(got && shareTrend(got.current.served, got.proposed.served));
</script>

<div class="stack">
  <h2>{text.strips}</h2>
  <div class="strips">
    {#each SIDES as side, index (side)}
      {const served = $derived(cells?.[index].served ?? '…')}
      <strong>{text.sides[side]}</strong>
      <svg
        class="plot"
        height={HEIGHT}
        role="img"
        aria-label={text.strip(text.sides[side], served)}
      >
        {#each layersOf(strips?.[side] ?? [], width / durationMs, HEIGHT) as { answer, path } (answer)}
          <AnswerFill {answer} {path} />
        {/each}
      </svg>
      <b class={side === 'proposed' ? trend : undefined}>{served}</b>
    {/each}
    <p class="axis note" bind:clientWidth={width}>
      <span>{clockOf(0)}</span><span>{clockOf(durationMs)}</span>
    </p>
  </div>
  <p class="legend note">
    {#each answersIn(Object.values(strips ?? {}).flat()) as answer (answer)}
      <span>
        <svg viewBox="0 0 10 10" aria-hidden="true">
          <AnswerFill {answer} path="M0 0h10v10H0z" />
        </svg>
        {tr(usersText).answers[answer]}
      </span>
    {/each}
  </p>
</div>

<style>
  .stack {
    gap: 0.4rem;
  }

  .strips {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.35rem 0.6rem;
  }

  .plot {
    width: 100%;
    border-radius: 4px;
    background: var(--well);
  }

  b {
    min-width: 2.6em;
    font-size: 1.3rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .more {
    color: var(--success);
  }

  .less {
    color: var(--failure);
  }

  .axis {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7rem;
    min-height: 1.45em;
  }

  .legend svg {
    width: 12px;
    height: 12px;
    border-radius: 2px;
    vertical-align: -1px;
  }
</style>
