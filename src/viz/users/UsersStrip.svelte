<!-- One dependency's users: the present figure, above the stacked answers so far. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatDuration, formatPercent } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { ANSWERS, type Answers } from '../../sim/answers';
  import AnswerFill from './AnswerFill.svelte';
  import { layersOf, type Column } from './columns';
  import { usersText } from './text';

  interface Props {
    name: string;
    colour?: string;
    columns: readonly Column[];
    present: Answers | null;
    durationMs: number;
    /** Leaves out the words around the figure, where the name says what it is. */
    isBare: boolean;
    overlay?: Snippet<[number, number]>;
  }
  let { name, colour, columns, present, durationMs, isBare, overlay }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const words = $derived(tr(usersText));
  const percent = (share: number): string => formatPercent(100 * share, 0);
  const label = $derived.by(() => {
    if (!present) return words.nobody(name);
    const shares = ANSWERS.filter((answer) => present.shares[answer] > 0).map(
      (answer) => `${words.answers[answer]} ${percent(present.shares[answer])}`,
    );
    return words.describe(name, shares, formatDuration(present.waitMs));
  });
  const figureColour = $derived.by(() => {
    if (!present) return 'var(--muted)';
    if (present.shares.succeeded >= 0.9) return 'var(--success)';
    return present.shares.succeeded >= 0.5 ? 'var(--slow)' : 'var(--failure)';
  });
</script>

<div class="strip">
  <p>
    <strong style:color={colour}>{name}</strong>
    {#if !isBare}
      {#if present?.waitMs}
        <span class="note wait">{words.wait(formatDuration(present.waitMs))} ·</span>
      {/if}
      <span class="note long">{words.succeedNow}</span>
      <span class="note short">{words.now}</span>
    {/if}
    <b style:color={figureColour}>{present ? percent(present.shares.succeeded) : '–'}</b>
  </p>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <svg {width} {height} viewBox="0 0 {width} {height}" role="img" aria-label={label}>
      {#each layersOf(columns, width / durationMs, height) as { answer, path } (answer)}
        <AnswerFill {answer} {path} />
      {/each}
      {@render overlay?.(width, height)}
    </svg>
  </div>
</div>

<style>
  .strip {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  p {
    display: flex;
    align-items: baseline;
    gap: 0.3rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.6rem;
    white-space: nowrap;
  }

  strong {
    flex: auto;
    overflow: hidden;
    font-size: 0.95rem;
    font-weight: 650;
    text-overflow: ellipsis;
  }

  /* As wide as 100%, so that the words beside it stand still. */
  b {
    min-width: 2.6em;
    font-size: 1.4rem;
    text-align: right;
  }

  .plot {
    flex: auto;
    overflow: hidden;
    border-radius: 4px;
    background: var(--well);
    contain: strict;
  }

  svg {
    display: block;
  }

  .short {
    display: none;
  }

  @container (max-width: 20.6rem) {
    .wait {
      display: none;
    }
  }

  @container (max-width: 19rem) {
    .long {
      display: none;
    }

    .short {
      display: inline;
    }
  }
</style>
