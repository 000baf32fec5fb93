<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { answerText } from './text';
  import { tr } from '../../../i18n/language.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { markDone } from '../../learn/path';
  import Debrief from './Debrief.svelte';
  import Pictures from './Pictures.svelte';
  import type { Narration } from './narration.svelte';
  import { formatSpokenTime } from './spoken-time';
  import { NEW_TAKE, type Take } from './take';

  interface Props {
    narration: Narration;
    take: Take;
    onwatch: (point: number) => void;
  }
  let { narration, take = $bindable(), onwatch }: Props = $props();

  const text = $derived(tr(answerText).rehearsal);
  const target = $derived(formatSpokenTime(narration.totalMs));
  const { spokenMs } = $derived(take);
  let isSpeaking = $state(false);
  let button = $state<HTMLElement>();
  const { prompt, action } = $derived.by(() => {
    if (isSpeaking) return { prompt: text.speaking, action: text.done };
    if (spokenMs > 0) return { prompt: text.paused, action: text.resume };
    return { prompt: text.ready(target), action: text.start };
  });

  function getReady(): void {
    narration.pause();
    if (spokenMs > 0) narration.seek(spokenMs);
    else narration.goToLine(0);
  }

  function startAgain(): void {
    take = NEW_TAKE;
    getReady();
    button?.focus();
  }

  onMount(getReady);

  $effect(() => button?.focus());

  // Real time, not the narration's: a speaker may run over, or talk with the tab hidden.
  $effect(() => {
    if (!isSpeaking) return;
    const startedAt = performance.now() - untrack(() => spokenMs);
    const timer = setInterval(
      () => (take = { ...take, spokenMs: performance.now() - startedAt }),
      200,
    );
    return () => clearInterval(timer);
  });

  function startOrFinish(): void {
    take = { ...take, isDone: isSpeaking };
    if (isSpeaking) markDone('answer');
    isSpeaking = !isSpeaking;
    if (isSpeaking) narration.play();
    else narration.pause();
  }

  /** Enter, held a moment too long, would start the clock and then stop it. */
  function ignoreHeldKey(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }
</script>

{#if take.isDone}
  <Debrief {narration} bind:take {onwatch} onagain={startAgain} />
{:else}
  <div class="card row">
    <p aria-live="polite">{prompt}</p>
    <span class="clock mono" role="timer" aria-label={text.clock}>
      <b class={{ over: spokenMs > narration.totalMs }}>{formatSpokenTime(spokenMs)}</b>
      <span class="muted">/ {target}</span>
    </span>
    <button
      class="button primary"
      bind:this={button}
      onclick={singleClick(startOrFinish)}
      onkeydown={ignoreHeldKey}
    >
      {action}
    </button>
    {#if !isSpeaking && spokenMs > 0}
      <button class="button" onclick={singleClick(startAgain)}>{text.again}</button>
    {/if}
  </div>
  <Pictures {narration} />
{/if}

<style>
  .row {
    justify-content: space-between;
    gap: 0.5rem 1.5rem;
  }

  p {
    flex: 1 1 20rem;
    font-size: 1.15rem;
  }

  b {
    font-size: 2.2rem;
  }

  .over {
    color: var(--slow);
  }

  button {
    min-width: 9rem;
  }
</style>
