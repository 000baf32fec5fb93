<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stageText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import { SPEEDS, type Player } from '../../player/player.svelte';
  import Clock from './Clock.svelte';

  let { player, tools }: { player: Player; tools?: Snippet } = $props();

  const text = $derived(tr(stageText));
  const speeds = $derived(
    [...new Set([...SPEEDS, player.speed])].sort((one, other) => one - other),
  );
  // While the future is hidden, the button must not tell whether a change is coming.
  const isLastChange = $derived(!player.hidesFuture && !player.hasNextChange);
  const isHeld = $derived(player.isAsking && player.playhead >= player.visibleUntil);
</script>

<div class="row transport">
  <button class="button primary toggle" data-play disabled={isHeld} onclick={() => player.toggle()}>
    {player.playing ? text.pause : text.play}
  </button>
  <button class="button" aria-label={text.stepBack} onclick={() => player.stepBack()}>
    ‹ {text.step}
  </button>
  <button
    class="button"
    aria-label={text.stepForward}
    disabled={isHeld}
    onclick={() => player.stepForward()}
  >
    {text.step} ›
  </button>
  <button
    class="button"
    disabled={isHeld}
    aria-disabled={isLastChange}
    onclick={() => player.nextChange()}
  >
    {text.nextChange} <span aria-hidden="true">»</span>
  </button>
  <select aria-label={text.speed} bind:value={player.speed}>
    {#each speeds as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
  <button class="button" onclick={() => player.restart()}>{text.restart}</button>
  <Clock {player} />
  {#if tools}<div class="row tools">{@render tools()}</div>{/if}
</div>

<style>
  .row {
    gap: 0.35rem;
  }

  .button,
  select {
    min-height: 2.2rem;
    padding-block: 0;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }

  .toggle {
    min-width: 4.8rem;
  }

  .tools {
    gap: 0;
    margin-left: auto;
  }

  @media (--phone) {
    .button {
      padding-inline: 0.55rem;
      font-size: 0.93rem;
    }

    .toggle {
      min-width: 4.2rem;
    }
  }
</style>
