<!-- The conversation so far, the question on the table, and at the end the report. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { InterviewId } from '../../../course/mock/link';
  import { tr } from '../../../i18n/language.svelte';
  import Lazy from '../../controls/Lazy.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { formatSpokenTime } from '../answer/spoken-time';
  import Exchange from './Exchange.svelte';
  import Options from './Options.svelte';
  import { Sitting } from './sitting.svelte';
  import { mockText, setupText } from './text';

  let { id, take }: { id: InterviewId; take?: string } = $props();

  const TICK_MS = 500;

  const sitting = untrack(() => new Sitting(id, take));
  const { turns } = sitting;
  const text = $derived(tr(mockText));
  const { answers, at, draft, elapsedMs } = $derived(sitting.state);
  const isOver = $derived(sitting.isOver);
  const isAnswered = $derived(answers.length > at);
  let present = $state<HTMLElement>();

  $effect(() => {
    if (isOver) return;
    const timer = setInterval(() => {
      if (!document.hidden) sitting.addTime(TICK_MS);
    }, TICK_MS);
    return () => clearInterval(timer);
  });

  // The button that was pressed is gone, so the keyboard and the view go to what has just been said.
  $effect(() => {
    void at;
    const said = present?.querySelector<HTMLElement>(isAnswered ? '.reply' : '.ask');
    said?.focus({ preventScroll: true });
    if (!isAnswered) present?.scrollIntoView({ block: 'end' });
    // Where the options do not fit beneath it, the question comes first.
    said?.scrollIntoView({ block: isAnswered ? 'start' : 'nearest' });
  });
</script>

{#if isOver}
  <Lazy load={() => import('./Report.svelte')}>
    {#snippet children({ default: Report })}<Report {sitting} />{/snippet}
  </Lazy>
{:else}
  <div class="row status">
    <h1>{tr(setupText).title} · {text.progress(at + 1, turns.length)}</h1>
    <span class="mono" role="timer" aria-label={text.clock}>{formatSpokenTime(elapsedMs)}</span>
  </div>
  {#each turns.slice(0, at) as turn, index (turn.item.id)}
    <Exchange {turn} answer={answers[index]} />
  {/each}
  {#key at}
    <div class="stack present" bind:this={present}>
      <Exchange turn={turns[at]} answer={answers.at(at)} />
      {#if isAnswered}
        <div class="run">
          <Lazy load={() => import('./Evidence.svelte')}>
            {#snippet children({ default: Evidence })}<Evidence
                run={turns[at].item.run}
              />{/snippet}
          </Lazy>
        </div>
        <button class="button primary next" onclick={singleClick(() => sitting.goOn())}>
          {at + 1 < turns.length ? text.next : text.finish}
        </button>
      {:else}
        <Options
          item={turns[at].item}
          seed={id.seed}
          {draft}
          ontoggle={(option) => sitting.toggle(option)}
          onanswer={(chosen) => sitting.answer(chosen)}
        />
      {/if}
    </div>
  {/key}
{/if}

<style>
  .status {
    position: sticky;
    z-index: 3;
    top: 0;
    justify-content: space-between;
    padding: 0.5rem 0.2rem;
    background: var(--page);
    color: var(--muted);
  }

  h1 {
    font-size: 1rem;
    font-weight: 500;
  }

  .present {
    padding-bottom: 0.5rem;
  }

  /* Room for the run before it has loaded, so that the view can settle once. */
  .run {
    min-height: min(var(--page-height) - 12rem, 34rem);
  }

  .next {
    position: sticky;
    z-index: 3;
    bottom: calc(var(--bottom-bar-height) + 0.5rem);
    min-height: 3rem;
    box-shadow: var(--shadow);
  }
</style>
