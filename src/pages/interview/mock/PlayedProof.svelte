<!-- Plays the last seconds before a run's moment, and stops there. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Proof } from '../../../course/questions/question';
  import { formatDuration } from '../../../i18n/format';
  import { tr } from '../../../i18n/language.svelte';
  import { usePlayer } from '../../../player/player.svelte';
  import { scenarioOf } from '../../../scenario/draft';
  import Rich from '../../../viz/Rich.svelte';
  import { movesFreely } from '../../../viz/motion';
  import Stage from '../../stage/Stage.svelte';
  import { partsToShow } from '../scene-parts';
  import { mockText } from './text';

  let { proof }: { proof: Proof } = $props();

  const LEAD_IN_MS = 4000;

  const text = $derived(tr(mockText));
  const player = untrack(() => usePlayer(scenarioOf(proof.run), { playhead: proof.at }));

  function playFrom(ms: number): void {
    player.seek(Math.max(ms, proof.from ?? 0));
    player.playTo(proof.at);
  }

  onMount(() => {
    if (movesFreely()) playFrom(proof.at - LEAD_IN_MS);
  });
</script>

<div class="caption">
  <p><b>{text.momentOf(formatDuration(proof.at))}</b> <Rich text={tr(proof.look)} /></p>
  <button class="button small" onclick={() => playFrom(0)}>{text.replay}</button>
</div>
<div class="pictures">
  <Stage {player} parts={[...partsToShow(proof), 'timeline']} highlight={proof.highlight} />
</div>

<style>
  .caption {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    padding-inline: 0.2rem;
  }

  button {
    flex: none;
  }

  .pictures {
    --drawing-height: 11.5rem;
    display: flex;
  }
</style>
