<script lang="ts">
  import { isLessonId, loadLesson, type LessonId } from '../../course/lessons/catalog';
  import type { Lesson } from '../../course/lessons/lesson';
  import { route } from '../../player/route.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { viewsOf } from './step-views';
  import { wantedStep } from './wanted-step';

  /** With the views of the step in the address, so that the lesson appears in one piece. */
  async function openLesson(id: LessonId): Promise<Lesson> {
    const lesson = await loadLesson(id);
    await viewsOf(lesson.steps[wantedStep(lesson).number - 1]);
    return lesson;
  }

  const id = $derived(route.segments[0]);
  // A lesson brings the stage with it, which the list does not need.
  const load = $derived.by(() => {
    const known = id;
    if (!known || !isLessonId(known)) return null;
    return async () => {
      const [view, lesson] = await Promise.all([import('./LessonView.svelte'), openLesson(known)]);
      return { LessonView: view.default, id: known, lesson };
    };
  });
</script>

{#if load}
  {#key load}
    <Lazy {load}>
      {#snippet children({ LessonView, ...props })}<LessonView {...props} />{/snippet}
    </Lazy>
  {/key}
{:else}
  <Lazy load={() => import('./LessonList.svelte')}>
    {#snippet children({ default: LessonList })}
      <LessonList unknownId={id} />
    {/snippet}
  </Lazy>
{/if}
