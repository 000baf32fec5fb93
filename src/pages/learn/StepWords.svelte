<!-- What a step says and asks, and what follows once the reader has answered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Step } from '../../course/lessons/lesson';
  import { optionOrder } from '../../course/lessons/option-order';
  import { tr } from '../../i18n/language.svelte';
  import { hrefOf } from '../../player/route.svelte';
  import Rich from '../../viz/Rich.svelte';
  import { showsExtras, type Attempt } from './attempt';
  import Extras from './Extras.svelte';
  import PredictionBox from './PredictionBox.svelte';
  import type TaskBoxComponent from './TaskBox.svelte';
  import type { Wording } from './wording';

  interface Props {
    name: string;
    step: Step;
    wording: Wording;
    attempt: Attempt;
    /** Only a step with a task loads it. */
    taskBox?: typeof TaskBoxComponent;
    taskControls?: Snippet;
  }
  let { name, step, wording, attempt, taskBox: TaskBox, taskControls }: Props = $props();

  const { facts, verdicts, say } = $derived(wording);
</script>

<p><Rich text={say(step.text)} /></p>
{#if step.link}
  <a class="button primary" href={hrefOf(step.link.path)}>{tr(step.link.label)}</a>
{/if}
{#if step.predict}
  <PredictionBox
    prediction={step.predict}
    {verdicts}
    order={optionOrder(name, verdicts)}
    {attempt}
    {say}
  />
{:else if step.task}
  <TaskBox task={step.task} {attempt} {say}>{@render taskControls?.()}</TaskBox>
{/if}
{#if step.kind !== 'reading' && showsExtras(step, attempt)}<Extras {step} {facts} />{/if}
