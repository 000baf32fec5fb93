<!-- A step with a run. It is made afresh for each, so it reads its props once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { stageFindings } from '../../course/lessons/facts';
  import type { Lesson, StageStep } from '../../course/lessons/lesson';
  import Lazy from '../controls/Lazy.svelte';
  import { ShownParts } from './shown-parts.svelte';
  import { StageAttempt } from './stage-attempt.svelte';
  import StagePicture from './StagePicture.svelte';
  import StageTools from './StageTools.svelte';
  import type { StepViews } from './step-views';
  import StepLayout from './StepLayout.svelte';
  import StepWords from './StepWords.svelte';
  import { wordingOf } from './wording';

  /** `name` is the step's address, under which the reader's work is kept. */
  let props: { name: string; lesson: Lesson; step: StageStep; views: StepViews } = $props();

  const { name, lesson, step, views } = untrack(() => ({ ...props }));
  const wording = wordingOf(stageFindings(lesson, step));
  const { say } = wording;
  const attempt = new StageAttempt(name, step);
  const { player } = attempt;
  const shown = new ShownParts(step, () => attempt.guess === null);
</script>

<StepLayout title={say(step.title)}>
  {#snippet words()}
    <StepWords {name} {step} {wording} {attempt} taskBox={views.taskBox}>
      {#snippet taskControls()}
        {#if step.task}<views.task
            controls={step.task.controls}
            {attempt}
            hasTally={shown.hidesFlow}
            {say}
          />{/if}
      {/snippet}
    </StepWords>
  {/snippet}

  {#snippet picture()}
    {#if step.showsCode}
      <Lazy load={() => import('./code/CodeBeside.svelte')}>
        {#snippet children({ default: CodeBeside })}<CodeBeside {player} {views} />{/snippet}
      </Lazy>
    {:else}
      <StagePicture {step} {player} {views} {shown} {say} />
    {/if}
  {/snippet}

  {#snippet tools()}<StageTools {attempt} {shown} {say} />{/snippet}
</StepLayout>
