<!-- A step with no run. It is made afresh for each, so it reads its props once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { findingsOf } from '../../course/lessons/findings';
  import type { LadderStep, Lesson, RaceStep, ReadingStep } from '../../course/lessons/lesson';
  import Lazy from '../controls/Lazy.svelte';
  import { showsExtras, type Attempt } from './attempt';
  import Extras from './Extras.svelte';
  import { PictureAttempt } from './picture-attempt.svelte';
  import { LADDER_PICTURE, NO_PICTURE, racePicture } from './pictures';
  import StepLayout from './StepLayout.svelte';
  import StepWords from './StepWords.svelte';
  import TaskBox from './TaskBox.svelte';
  import { wordingOf } from './wording';

  /** `name` is the step's address, under which the reader's work is kept. */
  let props: { name: string; lesson: Lesson; step: RaceStep | LadderStep | ReadingStep } = $props();

  const { name, lesson, step } = untrack(() => ({ ...props }));
  const wording = wordingOf(findingsOf(lesson, step));

  const ladder = step.kind === 'ladder' ? new PictureAttempt(name, step, LADDER_PICTURE) : null;
  const race =
    step.kind === 'race' ? new PictureAttempt(name, step, racePicture(step.setup)) : null;
  const attempt: Attempt =
    ladder ??
    race ??
    new PictureAttempt<null, null>(
      name,
      { predict: step.kind === 'reading' ? step.predict : undefined, from: null, to: null },
      NO_PICTURE,
    );

  // A press while the guess plays out would take the picture away from the question.
  const locked = $derived(step.predict !== undefined && !attempt.isSettled);
</script>

<StepLayout title={wording.say(step.title)}>
  {#snippet words()}<StepWords taskBox={TaskBox} {name} {step} {wording} {attempt} />{/snippet}

  {#snippet picture()}
    <div class="card stack">
      {#if race && step.kind === 'race'}
        <Lazy load={() => import('./RacePicture.svelte')}>
          {#snippet children({ default: RacePicture })}
            <RacePicture {step} attempt={race} {locked} />
          {/snippet}
        </Lazy>
      {:else if ladder}
        <Lazy load={() => import('../../viz/PrecedenceLadder.svelte')}>
          {#snippet children({ default: PrecedenceLadder })}
            <PrecedenceLadder
              bind:present={() => ladder.value, (layers) => ladder.report(layers)}
              {locked}
              scrollsToRivals={step.predict !== undefined}
            />
          {/snippet}
        </Lazy>
      {:else if showsExtras(step, attempt)}
        <Extras {step} facts={wording.facts} />
      {:else}
        <span class="unknown" aria-hidden="true">?</span>
      {/if}
    </div>
  {/snippet}
</StepLayout>

<style>
  .card {
    flex: 1 0 auto;
    justify-content: center;
    padding: clamp(0.5rem, 2vw, 2rem);
    font-size: clamp(0.93rem, 1.15vw, 1.15rem);
  }

  .unknown {
    color: var(--muted);
    font-size: 5rem;
    text-align: center;
  }
</style>
