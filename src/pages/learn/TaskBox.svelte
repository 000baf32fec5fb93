<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Text } from '../../course/lessons/lesson';
  import { lessonText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import Rich from '../../viz/Rich.svelte';
  import type { Attempt } from './attempt';
  import Feedback from './Feedback.svelte';
  import { keepInView } from './reply-in-view';
  import { singleClick } from '../controls/repeat-clicks';

  interface Props {
    task: { goal: Text; done: Text };
    attempt: Attempt;
    say: (text: Text) => string;
    children: Snippet;
  }
  let { task, attempt, say, children }: Props = $props();

  const text = $derived(tr(lessonText));
  const { whyNot } = $derived(attempt);
  const isStillPressing = $derived(attempt.isLive && !attempt.isSettled && whyNot !== undefined);
  let showMe: HTMLElement;

  function startOver(): void {
    showMe.focus({ preventScroll: true });
    attempt.startOver();
  }
</script>

{#snippet reply()}
  <div aria-live="polite" {@attach isStillPressing && keepInView}>
    {#if attempt.isSettled}
      <Feedback tone="good" lead={text.done} text={say(task.done)} />
    {:else if whyNot}
      <Feedback tone="bad" lead={text.notYet} text={say(whyNot)} staysPut={attempt.isLive} />
    {/if}
  </div>
{/snippet}

<div class="task" role="group" aria-labelledby="goal">
  <p id="goal">
    <span class={['tick', { done: attempt.isSettled }]} aria-hidden="true">✓</span>
    <b>{text.task}</b>
    <Rich text={say(task.goal)} />
  </p>
  {@render children()}
  <!-- Here it is in view with the buttons, and keeps Start over away from the finger. -->
  {#if attempt.isLive}{@render reply()}{/if}
  <div class="row">
    <button class="button small" bind:this={showMe} onclick={singleClick(() => attempt.showMe())}>
      {text.showMe}
    </button>
    {#if attempt.isTouched}
      <button class="button small quiet" onclick={singleClick(startOver)}>
        {text.startOver}
      </button>
    {/if}
  </div>
</div>

{#if !attempt.isLive}{@render reply()}{/if}

<style>
  .task {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }

  b {
    margin-right: 0.2em;
    color: var(--probe);
  }

  .tick {
    display: inline-block;
    width: 1.4em;
    border: 1.5px solid var(--line-strong);
    border-radius: 5px;
    color: transparent;
    font-size: 0.85em;
    line-height: 1.2;
    text-align: center;
  }

  .done {
    border-color: var(--success);
    background: var(--success);
    color: var(--on-fill);
  }
</style>
