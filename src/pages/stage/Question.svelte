<!-- A link's title and question, and the guess that "ask first" waits for. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { stageText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { UrlRun } from '../../player/url-run.svelte';

  let { urlRun }: { urlRun: UrlRun } = $props();

  const words = $derived(tr(stageText).ask);
  const { title, question } = $derived(urlRun.player.scenario);
  const isAsking = $derived(urlRun.player.isAsking);
  const guessed = $derived(`${words.guessed} ${urlRun.guess}`);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    urlRun.reveal();
    await tick();
    document.querySelector<HTMLElement>('[data-play]')?.focus({ preventScroll: true });
  }
</script>

<div class={['card', 'row', { isTitleAlone: !question && !isAsking }]}>
  <p>
    {#if title}<strong>{title}</strong>{/if}
    <span>{question || (isAsking ? words.fallback : '')}</span>
    {#if !isAsking && urlRun.guess.trim()}<span class="muted">{guessed}</span>{/if}
  </p>
  {#if isAsking}
    <form class="row" {onsubmit}>
      <input
        type="text"
        aria-label={words.guess}
        placeholder={words.guess}
        maxlength="200"
        bind:value={urlRun.guess}
      />
      <button class="button primary">{words.reveal}</button>
    </form>
  {/if}
</div>

<style>
  .card {
    padding-block: 0.5rem;
    border-color: var(--probe);
    background: var(--probe-soft);
  }

  p {
    display: flex;
    flex: 1 1 20rem;
    flex-wrap: wrap;
    gap: 0 0.8rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  /* It takes only the room of a preset's hint, so that the timeline stays above the send buttons. */
  @media (--phone) {
    .isTitleAlone {
      padding: 0.15rem 0.6rem;
      font-size: 12px;
      line-height: 1.3;
    }
  }
</style>
