<!-- A lesson's small picture. Its room is kept while the sketches load. -->
<script lang="ts">
  import type { LessonId } from '../../course/lessons/catalog';

  /** Without a lesson, it is the sign for speaking. */
  let { id }: { id?: LessonId } = $props();

  const loading = import('./sketch/sketches');
</script>

<svg viewBox="-14 -12 168 94" aria-hidden="true" data-sketch={id}>
  {#if id}
    {#await loading then { SKETCHES }}
      {#each SKETCHES[id] as { d, fill, opacity, stroke, width, dashes, transform }, index (index)}
        <path
          {d}
          {fill}
          {opacity}
          {stroke}
          {transform}
          stroke-width={width}
          stroke-dasharray={dashes}
        />
      {/each}
    {:catch}
      <!-- The card says all that the picture would. -->
    {/await}
  {:else}
    <g stroke="var(--ink)" stroke-width="3">
      <path
        d="M38 4h64a9 9 0 0 1 9 9v30a9 9 0 0 1-9 9H64L48 67V52H38a9 9 0 0 1-9-9V13a9 9 0 0 1 9-9z"
      />
      <path d="M46 21h48M46 35h30" />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 9px;
    background: var(--page);
    fill: none;
    stroke-linejoin: round;
  }
</style>
