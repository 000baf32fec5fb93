<!-- One lesson: the controls that stay in place, around the step that the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CATALOG, type LessonId } from '../../course/lessons/catalog';
  import type { Lesson } from '../../course/lessons/lesson';
  import { lessonText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import { resets } from '../../player/progress.svelte';
  import { hrefOf, navigate, route } from '../../player/route.svelte';
  import Alert from '../controls/Alert.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import { lessonGuide, pathGuide } from './guide';
  import { markDone, placeOnPath } from './path';
  import { finish, noteVisit } from './progress';
  import { singleClick } from '../controls/repeat-clicks';
  import StageStepView from './StageStepView.svelte';
  import StepDots from './StepDots.svelte';
  import StepLayout from './StepLayout.svelte';
  import { stepOfKey, turnsPage } from './step-keys';
  import { loadAhead, viewsOf } from './step-views';
  import { wantedStep } from './wanted-step';

  let { id, lesson }: { id: LessonId; lesson: Lesson } = $props();

  const text = $derived(tr(lessonText));
  const title = $derived(tr(CATALOG[id].title));
  const titles = $derived([...lesson.steps.map((step) => tr(step.title)), text.sayIt]);
  const { written, exists, number } = $derived(wantedStep(lesson));
  const step = $derived(lesson.steps.at(number - 1));
  const worksInPicture = $derived(step?.task && (step.kind === 'race' || step.kind === 'ladder'));
  const isLast = $derived(number === titles.length);

  let nextButton: HTMLElement;

  const onPath = $derived(placeOnPath(id, number));
  const guide = $derived(onPath ? pathGuide(onPath) : lessonGuide(id, titles, number));

  $effect(() => {
    const visit = [id, number, titles.length] as const;
    if (route.segments[0] === id && !onPath) untrack(() => noteVisit(...visit));
  });

  /** The link or button that led here is gone, so the keyboard goes on from the title. */
  function arrive(heading: HTMLElement): void {
    window.scrollTo(0, 0);
    if (untrack(() => route.visits) > 0) heading.focus();
  }

  function goBack(): void {
    if (guide.backHref) navigate(guide.backHref);
  }

  function goOn(): void {
    if (isLast) finish(id, number);
    if (onPath) markDone(onPath.step);
    navigate(guide.next.href);
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = stepOfKey(event);
    if (!direction) return;
    event.preventDefault();
    if (turnsPage(event)) return;
    // The step's own controls go with it.
    if ((event.target as Element).closest('section, .tools')) nextButton.focus();
    if (direction === 'back') goBack();
    else goOn();
  }
</script>

<svelte:window
  {onkeydown}
  onpointerdown={() => loadAhead(lesson)}
  onkeyup={() => loadAhead(lesson)}
/>
<PageTitle title="{title} {number}/{titles.length}" />

<div class={['lesson', { asks: step?.predict ?? step?.task, worksInPicture }]} data-lesson>
  <div class="head">
    <div class="names">
      <a
        href={hrefOf('learn')}
        class="button small quiet"
        aria-label={text.allLessons}
        onclick={singleClick()}
      >
        <span aria-hidden="true">←</span><span class="all">{text.allLessons}</span>
      </a>
      <h1 tabindex="-1" {@attach arrive}>{guide.heading}</h1>
    </div>
    <StepDots {guide} />
    {#if !exists}<Alert message={text.noSuchStep(written, titles.length)} />{/if}
    <p class="sr-only" aria-live="polite">{text.step(number, titles[number - 1])}</p>
  </div>

  {#key `${number} ${resets.count}`}
    {#if step?.kind === 'blanks'}
      <Lazy load={() => import('./code/BlanksView.svelte')}>
        {#snippet children({ default: BlanksView })}
          <BlanksView name="learn/{id}/{number}" {step} />
        {/snippet}
      </Lazy>
    {:else}
      <Lazy load={() => viewsOf(step)}>
        {#snippet waiting()}<StepLayout title={titles[number - 1]} />{/snippet}
        {#snippet children(views)}
          {#if !step}
            <views.closingStep {id} {lesson} />
          {:else if step.kind === 'stage'}
            <StageStepView name="learn/{id}/{number}" {lesson} {step} {views} />
          {:else}
            <views.pictureStep name="learn/{id}/{number}" {lesson} {step} />
          {/if}
        {/snippet}
      </Lazy>
    {/if}
  {/key}

  <div class="foot">
    <button class="button" aria-disabled={!guide.backHref} onclick={singleClick(goBack)}>
      {text.back}
    </button>
    {#if !isLast}<span class="note">{text.keys}</span>{/if}
    <button class="button primary" bind:this={nextButton} onclick={singleClick(goOn)}>
      {guide.next.label}
    </button>
  </div>
</div>

<style>
  /* A step fills the areas `words`, `tools` and `picture`. */
  .lesson {
    display: grid;
    grid-template:
      'head picture' auto
      'words picture' minmax(0, 1fr)
      'foot tools' auto
      / clamp(21rem, 31vw, 32rem) minmax(0, 1fr);
    gap: 0 var(--gap);
    max-width: 116rem;
    height: var(--page-height);
    min-height: 30rem;
    max-height: 66rem;
    margin: 0 auto;
  }

  .head,
  .foot {
    padding: 0.7rem 1.2rem;
    border: 1px solid var(--line);
    background: var(--card);
  }

  .head {
    display: grid;
    grid-area: head;
    gap: 0.4rem;
    border-bottom: 0;
    border-radius: var(--radius) var(--radius) 0 0;
  }

  .names {
    display: flex;
    align-items: center;
    min-width: 0;
    margin-left: -0.6rem;
  }

  .names a {
    flex: none;
  }

  h1 {
    outline: none;
    font-size: 1rem;
    line-height: 1.15;
  }

  .foot {
    display: flex;
    grid-area: foot;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    border-radius: 0 0 var(--radius) var(--radius);
  }

  .foot .button {
    min-width: 6rem;
    line-height: 1.15;
  }

  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.45;
  }

  @media (max-width: 1100px) {
    .note {
      display: none;
    }
  }

  @media (--phone) {
    .lesson {
      grid-template:
        'head' auto
        'picture' minmax(calc(min(13rem, 25vh) + 3.2rem), 1fr)
        'tools' auto
        'words' minmax(0, auto)
        'foot' auto
        / minmax(0, 1fr);
      min-height: 32rem;
    }

    /* Answers make the words grow. They grow downwards, so that no button moves under a finger. */
    .asks {
      grid-template-rows: auto minmax(32%, max-content) auto minmax(40%, 1fr) auto;
    }

    /* The task's controls are in the picture, so the words need less. */
    .worksInPicture {
      grid-template-rows: auto minmax(32%, max-content) auto minmax(32%, 1fr) auto;
    }

    @supports (height: 100dvh) {
      .lesson {
        height: calc(var(--page-height) - 100vh + 100dvh);
      }
    }

    .head {
      grid-template-columns: minmax(0, 1fr) auto;
      padding: 0 0 0.3rem 0.3rem;
      border: 0;
      background: none;
    }

    .all {
      display: none;
    }

    .head > :global(div:not(.names)) {
      grid-column: 1 / -1;
    }

    .foot {
      padding: 0.35rem 0.7rem;
    }
  }

  @media (--sideways-phone) {
    .lesson {
      grid-template:
        'head picture' auto
        'words picture' minmax(0, 1fr)
        'foot tools' auto
        / minmax(0, 1fr) minmax(0, 1.1fr);
      min-height: 16rem;
    }

    /* Many steps go beneath the title. */
    .head {
      display: flex;
      flex-wrap: wrap;
    }

    .names {
      flex: 1 1 9rem;
    }
  }

  @media print {
    .lesson {
      grid-template: 'head' 'words' 'picture' / minmax(0, 1fr);
      height: auto;
      max-height: none;
      print-color-adjust: exact;
    }

    .foot,
    .lesson :global(.tools) {
      display: none;
    }
  }
</style>
