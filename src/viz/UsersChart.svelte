<!--
  What users get: their answers stacked over time, with the share that succeeds now.
  It fills a box of any height from 60 px. With no height to fill, it takes `--drawing-height`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { language, tr } from '../i18n/language.svelte';
  import { displayName } from '../i18n/names';
  import type { Frame } from '../sim/frame';
  import type { Sample } from '../sim/sample';
  import AnswerFill from './users/AnswerFill.svelte';
  import { answersIn, calledByUsers, columnsOf, presentOf } from './users/columns';
  import { usersText } from './users/text';
  import UsersStrip from './users/UsersStrip.svelte';

  interface Props {
    frame: Frame;
    samples: readonly Sample[];
    /** Says what the figure is, as in "Customers who could pay". */
    title?: string;
    /** The one dependency to show. By default each has a strip. */
    dependency?: number;
    /** Drawn over the answers, given the plot's width and height. */
    overlay?: Snippet<[number, number]>;
  }
  let { frame, samples, title, dependency, overlay }: Props = $props();

  const words = $derived(tr(usersText));
  const heading = $derived(title ?? words.title);
  const shown = $derived(dependency === undefined ? calledByUsers(frame) : [dependency]);
  const isSingle = $derived(shown.length === 1);
  const columns = $derived(shown.map((index) => columnsOf(frame, samples, index)));
</script>

<div class="chart" role="group" aria-label={heading} style:--strips={shown.length}>
  <div class="room">
    {#if !isSingle}<strong>{heading}</strong>{/if}
    {#each shown as index, row (index)}
      <UsersStrip
        name={isSingle
          ? heading
          : displayName(frame.dependencies[index].spec.name, language.current)}
        colour={isSingle ? undefined : `var(--series-${index})`}
        columns={columns[row]}
        present={presentOf(frame, samples, index)}
        durationMs={frame.scenario.durationMs}
        {overlay}
        isBare={isSingle && title !== undefined}
      />
    {/each}
    <p class="note">
      {#each answersIn(columns.flat()) as answer (answer)}
        <span>
          <svg viewBox="0 0 10 10" aria-hidden="true">
            <AnswerFill {answer} path="M0 0h10v10H0z" />
          </svg>
          {words.answers[answer]}
        </span>
      {/each}
    </p>
  </div>
</div>

<style>
  .chart,
  .room {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .chart {
    height: 100%;
  }

  .room {
    flex: 1 1 max(var(--drawing-height, 11rem), var(--strips) * 3rem);
    justify-content: center;
    gap: 0.2rem;
    container-type: size;
  }

  strong {
    font-size: 0.95rem;
    font-weight: 650;
  }

  p {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 0.7rem;
    min-height: 1.45em;
  }

  svg {
    width: 12px;
    height: 12px;
    border-radius: 2px;
    vertical-align: -1px;
  }

  @container (max-height: 150px) {
    strong {
      display: none;
    }
  }

  @container (max-height: 72px) {
    p {
      display: none;
    }
  }
</style>
