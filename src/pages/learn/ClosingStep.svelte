<script lang="ts">
  import type { LessonId } from '../../course/lessons/catalog';
  import { fill } from '../../course/lessons/facts';
  import type { Lesson } from '../../course/lessons/lesson';
  import { LESSON_QUESTIONS } from '../../course/lessons/lesson-questions';
  import { lessonText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import Rich from '../../viz/Rich.svelte';
  import OpenRunButton from './OpenRunButton.svelte';
  import StepLayout from './StepLayout.svelte';

  let { id, lesson }: { id: LessonId; lesson: Lesson } = $props();

  const text = $derived(tr(lessonText));
  const facts = $derived(lesson.facts?.() ?? {});
  // This step has no run, so it offers the lesson's first, and says which that is.
  const first = $derived(lesson.steps.find((step) => step.kind === 'stage' && !step.laneLabels));
</script>

<StepLayout title={text.sayIt}>
  {#snippet words()}
    <p>{text.sayItAloud}</p>
    <div class="hook">
      <h3>{text.hook}</h3>
      <p><Rich text={fill(tr(lesson.hook), facts)} /></p>
    </div>
  {/snippet}

  {#snippet picture()}
    <div class="card">
      <p class="question">{tr(LESSON_QUESTIONS[id])}</p>
      <blockquote><Rich text={fill(tr(lesson.sayIt), facts)} /></blockquote>
    </div>
  {/snippet}

  {#snippet tools()}
    {#if first?.kind === 'stage'}
      <OpenRunButton
        label={text.openStep(lesson.steps.indexOf(first) + 1)}
        scenario={first.scenario}
        at={first.from}
      />
    {/if}
  {/snippet}
</StepLayout>

<style>
  .hook {
    padding: 0.6em 0.9em;
    border-radius: 9px;
    background: var(--probe-soft);
  }

  h3 {
    color: var(--probe);
    font-size: 0.88em;
  }

  .hook p {
    font-size: 1.12em;
    font-weight: 600;
  }

  .card {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: center;
    gap: 1em;
    padding: 1em 7%;
    font-size: clamp(1.05rem, 1.5vw, 1.55rem);
    line-height: 1.55;
  }

  .question {
    align-self: flex-start;
    padding: 0.5em 1em;
    border-radius: 1em 1em 1em 0.2em;
    background: var(--well);
    font-weight: 600;
  }

  blockquote {
    margin: 0 0 0 6%;
    padding: 0.8em 1.1em;
    border: 2px solid var(--ink);
    border-radius: 1em 1em 0.2em;
  }

  @media (--phone) {
    .card {
      padding: 0.7em;
      line-height: 1.45;
    }
  }
</style>
