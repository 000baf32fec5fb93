<!-- The one thing to do next. -->
<script lang="ts">
  import { CATALOG, isLessonId, type LessonId } from '../../course/lessons/catalog';
  import type { Text } from '../../course/lessons/lesson';
  import { LESSON_QUESTIONS } from '../../course/lessons/lesson-questions';
  import { PATH } from '../../course/lessons/path';
  import { tr } from '../../i18n/language.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import LessonSketch from './LessonSketch.svelte';
  import { stepHref } from './links';
  import { pathHref } from './path';
  import { resumeStep } from './progress';
  import { END_LISTINGS, listText } from './list-text';
  import type { Offer } from './up-next';

  interface Card {
    listing?: { title: Text; question: Text };
    href: string;
    id?: LessonId;
    step?: number;
  }

  let { next, hasBegun }: { next: Offer; hasBegun: boolean } = $props();

  const text = $derived(tr(listText));
  const { listing, href, id, step = 1 } = $derived(cardOf(next));
  const lead = $derived(hasBegun ? text.upNext : text.startHere);

  function cardOf(offer: Offer): Card {
    if (typeof offer !== 'string') {
      const listing = PATH.find(({ steps }) => steps.includes(offer));
      return { listing, href: pathHref(offer), id: offer.lesson };
    }
    if (!isLessonId(offer)) return { listing: END_LISTINGS[offer], href: pathHref(offer) };
    const step = resumeStep(offer);
    const listing = { title: CATALOG[offer].title, question: LESSON_QUESTIONS[offer] };
    return { listing, href: stepHref(offer, step), id: offer, step };
  }
</script>

<section class="card" aria-label={lead}>
  <div class="picture"><LessonSketch {id} /></div>
  <div>
    <p class="note">{lead}{step > 1 ? ` · ${text.fromStep(step)}` : ''}</p>
    <h2 id="next-title">{listing && tr(listing.title)}</h2>
    <p class="muted">{listing && tr(listing.question)}</p>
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
