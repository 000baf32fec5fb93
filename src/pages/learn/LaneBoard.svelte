<!-- The lanes of a step side by side: each one's state, its figures and its window. -->
<script lang="ts">
  import type { StageStep, Text } from '../../course/lessons/lesson';
  import { lessonText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import { laneScenario } from '../../scenario/edits';
  import { breakerOf } from '../../sim/frame';
  import BreakerBadge from '../../viz/BreakerBadge.svelte';
  import type { StageViews } from '../stage/views';
  import Figures from './Figures.svelte';
  import LaneChart from './LaneChart.svelte';
  import OpenRunButton from './OpenRunButton.svelte';
  import { isLaneChart } from './shown-parts.svelte';

  interface Props {
    step: StageStep;
    player: Player;
    labels: readonly string[];
    /** Given where each lane shows its window. */
    WindowPicture: StageViews['window'];
    say: (text: Text) => string;
  }
  let { step, player, labels, WindowPicture, say }: Props = $props();

  const chart = $derived(step.parts.find(isLaneChart));
  // “No breaker” says something only beside a lane that has one.
  const hasBreakers = $derived(player.frames.some((frame) => breakerOf(frame, player.focus)));
</script>

<div class={['lanes', { windows: WindowPicture, charts: chart }]}>
  {#each player.frames as frame, lane (lane)}
    {const breaker = $derived(breakerOf(frame, player.focus))}
    <div class="card" role="group" aria-label={labels[lane]}>
      <div class="name">
        <h3>{labels[lane]}</h3>
        {#if breaker}
          <BreakerBadge {breaker} />
        {:else if hasBreakers}
          <span class="note">{tr(lessonText).noBreaker}</span>
        {/if}
        <OpenRunButton
          compact
          label={tr(lessonText).openLane(labels[lane])}
          scenario={laneScenario(player.scenario, lane)}
          at={player.playhead}
        />
      </div>
      {#if step.figures}<Figures figures={step.figures} {frame} {say} />{/if}
      {#if breaker && WindowPicture}<WindowPicture {frame} {breaker} />{/if}
      {#if chart}
        <div class="chart"><LaneChart {chart} {player} {lane} /></div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .lanes {
    display: grid;
    flex: auto;
    gap: var(--gap);
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.5fr);
    align-items: center;
    gap: 0.7rem;
  }

  h3 {
    flex: auto;
    font-size: 1.1rem;
    line-height: 1.2;
  }

  .windows {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .windows .card {
    display: flex;
    flex-direction: column;
    align-items: stretch;
  }

  .windows .name {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }

  .charts .card {
    grid-template-rows: auto 1fr;
    row-gap: 0;
  }

  .chart {
    --drawing-height: 5.5rem;
    display: grid;
    grid-area: 1 / 2 / 3;
    align-self: stretch;
  }

  @media (--phone) {
    .card {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
      gap: 0.3rem;
      padding-block: 0.2rem;
    }

    h3 {
      font-size: 0.93rem;
    }

    .charts .card {
      grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
      row-gap: 0;
    }

    .charts .name {
      display: flex;
      align-items: center;
      gap: 0.2rem;
    }

    .chart {
      grid-area: 2 / 1 / 3 / 3;
    }

    /* The picture scrolls sideways, and the edge of the next lane shows that there is one. */
    .windows {
      grid-auto-columns: 82%;
    }
  }
</style>
