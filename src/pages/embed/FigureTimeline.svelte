<!-- The timeline as a picture, with the playhead and nothing to press. -->
<script lang="ts">
  import { language, tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import { breakerOf } from '../../sim/frame';
  import { standingName } from '../../viz/standing';
  import TimelineChart from '../../viz/timeline/TimelineChart.svelte';
  import { laneLetter } from '../compare/text/lanes';
  import LaneHeading from './LaneHeading.svelte';
  import { figureText } from './text';

  let { player, names }: { player: Player; names: readonly string[] } = $props();

  const INSET = 38;

  let width = $state(0);

  const text = $derived(tr(figureText));
  const breakers = $derived(player.frames.map((frame) => breakerOf(frame, player.focus)));
  const states = $derived(
    breakers.map((breaker) => (breaker ? standingName(breaker, language.current) : text.noBreaker)),
  );
  const x = $derived(INSET + ((width - INSET) * player.playhead) / player.scenario.durationMs);
</script>

<div class="timeline">
  {#each names as name, lane (lane)}<LaneHeading {lane} {name} breaker={breakers[lane]} />{/each}
  <div
    class="chart"
    role="img"
    aria-label={text.states(states.join(', '))}
    bind:clientWidth={width}
  >
    {#if width > 0}
      <div class="drawing">
        <TimelineChart
          runs={player.shownRuns}
          dependency={player.focus}
          until={player.visibleUntil}
          {width}
          inset={INSET}
          laneLabels={names.map((_, lane) => laneLetter(lane))}
          markers={[]}
          rateHeight={40}
        />
      </div>
      <div class="playhead" style:left="{x - 2}px"></div>
    {/if}
  </div>
</div>

<style>
  .timeline {
    align-self: center;
  }

  .chart {
    position: relative;
    overflow: hidden;
  }

  @media screen {
    .drawing {
      width: 0;
    }
  }

  .playhead {
    position: absolute;
    inset-block: 14px 16px;
    width: 2px;
    background: var(--ink);
  }
</style>
