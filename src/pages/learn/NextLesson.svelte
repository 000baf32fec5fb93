<!-- The one thing to do next. -->
<script lang="ts">
  import { CATALOG, type LessonId } from '../../course/lessons/catalog';
  import { LESSON_QUESTIONS } from '../../course/lessons/lesson-questions';
  import { PATH, type PathStep } from '../../course/lessons/path';
  import { tr } from '../../i18n/language.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import LessonSketch from './LessonSketch.svelte';
  import { answerHref, stepHref } from './links';
  import { pathHref } from './path';
  import { resumeStep } from './progress';
  import { listText } from './list-text';
  import { lessonText } from './text';

  /** A lesson, a step of the path, or with neither the two-minute answer. */
  let { next, hasBegun }: { next: LessonId | PathStep | null; hasBegun: boolean } = $props();

  const text = $derived(tr(listText));
  const id = $derived(typeof next === 'string' ? next : next?.lesson);
  const step = $derived(typeof next === 'string' ? resumeStep(next) : 1);
  const listing = $derived(
    typeof next === 'string'
      ? { title: CATALOG[next].title, question: LESSON_QUESTIONS[next] }
      : PATH.find(({ steps }) => next && steps.includes(next)),
  );
  const href = $derived.by(() => {
    if (typeof next === 'string') return stepHref(next, step);
    return next ? pathHref(next) : answerHref();
  });
  const lead = $derived(hasBegun ? text.upNext : text.startHere);
</script>

<section class="card" aria-label={lead}>
  <div class="picture"><LessonSketch {id} /></div>
  <div>
    <p class="note">{lead}{step > 1 ? ` · ${text.fromStep(step)}` : ''}</p>
    <h2 id="next-title">{listing ? tr(listing.title) : tr(lessonText).answer}</h2>
    <p class="muted">{listing ? tr(listing.question) : text.answerQuestion}</p>
  </div>
  <a class="button primary" {href} aria-describedby="next-title" onclick={singleClick()}>
    {hasBegun ? text.resume : text.start} <span aria-hidden="true">→</span>
  </a>
</section>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 0.7rem 1.1rem;
    padding: 1rem;
    border: 2px solid var(--ink);
  }

  .picture {
    grid-row: span 2;
  }

  h2 {
    font-size: 1.35rem;
    line-height: 1.25;
  }

  a {
    min-height: 3.2rem;
    font-size: 1.1rem;
  }

  @media (--phone) {
    .card {
      column-gap: 0.8rem;
      padding: 0.8rem;
    }

    .picture {
      grid-row: auto;
    }

    a {
      grid-column: span 2;
    }
  }
</style>
