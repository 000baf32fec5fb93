<script lang="ts">
  import { CATALOG, GROUPS, LESSON_IDS, type LessonId } from '../../course/lessons/catalog';
  import { LESSON_QUESTIONS } from '../../course/lessons/lesson-questions';
  import { PATH, PATH_ENDS } from '../../course/lessons/path';
  import { keepScroll } from '../../player/kept-scroll.svelte';
  import { END_LISTINGS, listText } from './list-text';
  import { tr } from '../../i18n/language.svelte';
  import Alert from '../controls/Alert.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import LessonLink from './LessonLink.svelte';
  import { stepHref } from './links';
  import { hasBegunPath, isDone, pathHref } from './path';
  import NextLesson from './NextLesson.svelte';
  import { isFinished, lastLesson, resumeStep } from './progress';
  import ResetProgress from './ResetProgress.svelte';
  import { upNext } from './up-next';

  let { unknownId }: { unknownId?: string } = $props();

  const text = $derived(tr(listText));
  const last = $derived(lastLesson());
  const next = $derived(upNext(last, isFinished, isDone));

  function standingOf(id: LessonId): string | undefined {
    if (isFinished(id)) return text.finished;
    return resumeStep(id) > 1 ? text.atStep(resumeStep(id)) : undefined;
  }

  keepScroll();
</script>

{#snippet link(id: LessonId)}
  <LessonLink
    {id}
    href={stepHref(id, resumeStep(id))}
    number={LESSON_IDS.indexOf(id) + 1}
    title={tr(CATALOG[id].title)}
    question={tr(LESSON_QUESTIONS[id])}
    isNext={id === next}
    standing={standingOf(id)}
    finished={isFinished(id)}
  />
{/snippet}

<PageTitle title={text.title} />

<div class="list">
  {#if unknownId}<Alert message={text.noSuchLesson(unknownId)} />{/if}
  <div class="top">
    <div>
      <h1>{text.heading}</h1>
      <p class="muted intro">{text.intro(LESSON_IDS.length)}</p>
    </div>
    <NextLesson {next} hasBegun={last !== undefined || hasBegunPath()} />
  </div>

  <section aria-labelledby="path-title">
    <div class="heading">
      <h2 id="path-title">{text.pathTitle}</h2>
      <p class="muted">{text.pathIntro}</p>
    </div>
    <ol class="path">
      {#each PATH as { title, steps }, index (index)}
        <LessonLink
          id={steps[0].lesson}
          href={pathHref(steps.find((step) => !isDone(step)) ?? steps[0])}
          number={index + 1}
          title={tr(title)}
          isNext={steps.some((step) => step === next)}
          standing={steps.every(isDone) ? text.finished : undefined}
          finished={steps.every(isDone)}
        />
      {/each}
      {#each PATH_ENDS as end, index (end)}
        <LessonLink
          href={pathHref(end)}
          number={PATH.length + index + 1}
          title={tr(END_LISTINGS[end].title)}
          isNext={next === end}
          standing={isDone(end) ? text.finished : undefined}
          finished={isDone(end)}
        />
      {/each}
    </ol>
  </section>

  {#each GROUPS as group (group)}
    <section aria-labelledby="group-{group}">
      <h2 id="group-{group}">{text.groups[group]}</h2>
      <ol>
        {#each LESSON_IDS.filter((id) => CATALOG[id].group === group) as id (id)}
          {@render link(id)}
        {/each}
      </ol>
    </section>
  {/each}

  <div class="row">
    <b>{text.finishedCount(LESSON_IDS.filter(isFinished).length, LESSON_IDS.length)}</b>
    <span class="muted">{text.keptHere}</span>
    <ResetProgress />
  </div>
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.6rem;
    max-width: 82rem;
    margin: 0 auto;
    padding: 1.4rem 1rem;
  }

  .top {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: center;
    gap: 0.9rem 3rem;
  }

  h1 {
    font-size: clamp(1.6rem, 2.7vw, 2.5rem);
    line-height: 1.15;
  }

  .intro {
    margin-top: 0.5rem;
    font-size: clamp(1rem, 1.3vw, 1.2rem);
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: var(--gap);
    margin: 0.5rem 0 0;
    padding: 0;
    list-style: none;
  }

  .path {
    grid-template-columns: repeat(auto-fit, minmax(7.2rem, 1fr));
  }

  @media (--phone) {
    .list {
      gap: 1.2rem;
      padding: 0.7rem 0.4rem;
    }
  }
</style>
