<script lang="ts">
  import type { Part, StageStep, Text } from '../../course/lessons/lesson';
  import type { Player } from '../../player/player.svelte';
  import { plainText } from '../../viz/markup';
  import Stage from '../stage/Stage.svelte';
  import TimelinePanel from '../stage/TimelinePanel.svelte';
  import Figures from './Figures.svelte';
  import LaneBoard from './LaneBoard.svelte';
  import type { ShownParts } from './shown-parts.svelte';

  interface Props {
    step: StageStep;
    player: Player;
    shown: ShownParts;
    say: (text: Text) => string;
  }
  let { step, player, shown, say }: Props = $props();

  const STRIPS: readonly Part[] = ['flow', 'sentence', 'timeline'];

  const { parts } = $derived(shown);
  const stretches = $derived(parts.some((part) => !STRIPS.includes(part)));
  const isSystem = $derived(Boolean(step.scenario.fleet ?? step.scenario.chain));
  const labels = $derived(step.laneLabels?.map((label) => plainText(say(label))));
</script>

{#if labels}
  {#if shown.showsLanes}
    <LaneBoard {step} {player} {labels} showsWindows={parts.includes('window')} {say} />
  {/if}
  {#if parts.includes('timeline')}
    <div class="card"><TimelinePanel {player} laneLabels={labels} /></div>
  {/if}
{:else}
  <div class={['stage', { stretches, isSystem }]}>
    <Stage
      {player}
      {parts}
      hidesTrigger={step.hidesTrigger}
      highlight={parts.length > 1 ? step.highlight : undefined}
    />
  </div>
  {#if step.figures && shown.showsFigures}
    <div class={['card', 'figures', { stretches: !stretches }]}>
      <Figures figures={step.figures} frame={player.frame} {say} />
    </div>
  {/if}
{/if}

<style>
  .stage {
    display: flex;
  }

  .figures {
    display: grid;
    align-content: center;
  }

  .stretches {
    flex: auto;
  }

  @media (--phone) {
    /* The chart under a fleet or a chain takes what room is left. */
    .isSystem {
      --drawing-height: 5rem;
    }

    .figures {
      padding-block: 0.2rem;
    }
  }
</style>
