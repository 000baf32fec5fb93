<script lang="ts">
  import { tick } from 'svelte';
  import { answerText } from './text';
  import { tr } from '../../../i18n/language.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import { phone } from '../../../viz/screen';
  import type { Narration } from './narration.svelte';
  import { formatSpokenTime } from './spoken-time';

  let { narration }: { narration: Narration } = $props();

  const text = $derived(tr(answerText));
  const seconds = $derived(Math.floor(narration.elapsedMs / 1000));
  const time = $derived(
    `${formatSpokenTime(seconds * 1000)} / ${formatSpokenTime(narration.totalMs)}`,
  );

  let card: HTMLElement;

  async function toggle(): Promise<void> {
    if (narration.playing) return narration.pause();
    narration.play();
    // A phone has room for the caption and its pictures, but not for the headings too.
    await tick();
    if (phone.current) card.scrollIntoView({ block: 'start' });
  }

  function step(by: number): void {
    narration.goToLine(narration.index + by);
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (isModified || target.closest('input, dialog')) return;
    if (event.key === 'ArrowLeft') step(-1);
    if (event.key === 'ArrowRight') step(1);
    if (event.key === ' ' && target.matches('body, main')) {
      event.preventDefault();
      void toggle();
    }
  }
</script>

<svelte:window {onkeydown} />

<div class="card" bind:this={card}>
  <div class="captions" aria-live="polite">
    <!-- Every caption takes up room, so the height is that of the longest and nothing jumps. -->
    {#each narration.cues as cue (cue)}
      <p class={{ waiting: cue !== narration.cue }}><Rich text={tr(cue.line.caption)} /></p>
    {/each}
  </div>
  <div class="transport">
    <button class="button primary" onclick={toggle}>
      {narration.playing ? text.pause : text.play}
    </button>
    <button
      class="button"
      aria-label={text.previous}
      title={text.previous}
      onclick={() => step(-1)}
    >
      ‹
    </button>
    <button class="button" aria-label={text.next} title={text.next} onclick={() => step(1)}>
      ›
    </button>
    <input
      type="range"
      aria-label={text.position}
      aria-valuetext={time}
      max={narration.totalMs / 1000}
      value={seconds}
      oninput={({ currentTarget }) => narration.seek(currentTarget.valueAsNumber * 1000)}
    />
    <span class="muted mono">{time}</span>
  </div>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 27rem;
    align-items: center;
    gap: 0.4rem 2rem;
  }

  .captions {
    display: grid;
    align-items: center;
    font-size: 1.45rem;
    line-height: 1.35;
  }

  p {
    grid-area: 1 / 1;
  }

  .waiting {
    visibility: hidden;
  }

  .transport {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    white-space: nowrap;
  }

  .primary {
    min-width: 4.8rem;
  }

  input {
    flex: auto;
    width: 0;
    height: 24px;
  }

  @media (max-width: 1000px) {
    .card {
      grid-template-columns: minmax(0, 1fr);
    }

    .captions {
      font-size: 1.1rem;
    }
  }
</style>
