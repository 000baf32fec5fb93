<script lang="ts">
  import { isLessonId, loadLesson } from '../../course/lessons/catalog';
  import { learnText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import { route } from '../../player/route.svelte';
  import Lazy from '../controls/Lazy.svelte';

  const id = $derived(route.segments[0]);
  // A lesson brings the stage with it, which the list does not need.
  const load = $derived.by(() => {
    const known = id;
    if (!known || !isLessonId(known)) return null;
    return async () => {
      const [view, lesson] = await Promise.all([import('./LessonView.svelte'), loadLesson(known)]);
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
      <LessonList problem={id ? tr(learnText).noSuchLesson(id) : undefined} />
    {/snippet}
  </Lazy>
{/if}
