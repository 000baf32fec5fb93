<script lang="ts">
  import type { Part, StageStep, Text } from '../../course/lessons/lesson';
  import { isLive } from '../../course/lessons/solve';
  import type { Player } from '../../player/player.svelte';
  import { plainText } from '../../viz/markup';
  import StageLayout from '../stage/StageLayout.svelte';
  import Figures from './Figures.svelte';
  import type { ShownParts } from './shown-parts.svelte';
  import type { StepViews } from './step-views';

  interface Props {
    step: StageStep;
    player: Player;
    views: StepViews;
    shown: ShownParts;
    say: (text: Text) => string;
  }
  let { step, player, views, shown, say }: Props = $props();

  const STRIPS: readonly Part[] = ['flow', 'sentence', 'timeline'];

  const { parts } = $derived(shown);
  const stretches = $derived(parts.some((part) => !STRIPS.includes(part)));
  const isSystem = $derived(Boolean(step.scenario.fleet ?? step.scenario.chain));
  const hasFigures = $derived(Boolean(step.figures) && shown.showsFigures);
  const isCrowded = $derived(hasFigures || parts.includes('flow'));
  const hasTransport = $derived(!step.task || !isLive(step.task));
  const labels = $derived(step.laneLabels?.map((label) => plainText(say(label))));
</script>

{#if labels}
  {#if shown.showsLanes}
    {const WindowPicture = $derived(parts.includes('window') ? views.window : undefined)}
    <views.lanes {step} {player} {labels} {WindowPicture} {say} />
  {/if}
  {#if parts.includes('timeline')}
    <div class="card"><views.timeline {player} laneLabels={labels} {hasTransport} /></div>
  {/if}
{:else}
  <div class={['stage', { stretches, isSystem, isCrowded }]}>
    <StageLayout
      {player}
      {views}
      {parts}
      hidesTrigger={step.hidesTrigger}
      highlight={parts.length > 1 ? step.highlight : undefined}
    />
  </div>
  {#if step.figures && hasFigures}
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
    .isCrowded {
      --drawing-height: clamp(7rem, 42vh - 160px, 13rem);
    }

    /* The chart under a fleet or a chain takes what room is left. */
    .isSystem {
      --drawing-height: 5rem;
    }

    /* A task is judged by these, so it is the picture that scrolls. */
    .figures {
      position: sticky;
      bottom: -3px;
      padding-block: 0.2rem;
    }
  }

  /* Two rows of buttons would push the timeline under the figures. It can still be dragged and replayed. */
  @media (--short-phone) {
    .isCrowded :global(.transport) {
      display: none;
    }
  }
</style>
