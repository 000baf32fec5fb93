<!-- The way into Interview: the mock interview first, then the other kinds of practice. -->
<script lang="ts">
  import { PATH_PARAMS, PATH_STEPS } from '../../course/lessons/path';
  import { tr } from '../../i18n/language.svelte';
  import { keepScroll } from '../../player/kept-scroll.svelte';
  import { hrefOf } from '../../player/route.svelte';
  import { practiceHref } from './links';
  import Setup from './mock/Setup.svelte';
  import { interviewText, overviewText } from './text';

  type Way = keyof typeof overviewText.en.ways;

  const GROUPS: Record<'practise' | 'prepare', Way[]> = {
    practise: ['drills', 'incidents', 'code'],
    prepare: ['answer', 'questions', 'cheat-sheet'],
  };

  const text = $derived(tr(overviewText));
  const [first] = PATH_STEPS;

  keepScroll();
</script>

<div class="stack overview">
  <Setup />
  {#each ['practise', 'prepare'] as const as group (group)}
    <h2>{text[group]}</h2>
    <div class="ways">
      {#each GROUPS[group] as way (way)}
        <a class="card" href={practiceHref(way)}>
          <b>{way === 'code' ? text.code : tr(interviewText).tabs[way]}</b>
          <span class="muted">{text.ways[way]}</span>
        </a>
      {/each}
    </div>
  {/each}
  <p>
    {text.newToIt}
    <a href={hrefOf(`learn/${first.lesson}/${first.step}`, PATH_PARAMS)}>{text.path}</a>
  </p>
</div>

<style>
  .overview {
    max-width: 56rem;
    margin: 0 auto 1rem;
  }

  h2,
  p {
    margin: 0.4rem 0.2rem 0;
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--gap);
  }

  .card {
    color: inherit;
    text-decoration: none;
  }

  .card:hover {
    border-color: var(--ink);
  }

  b {
    display: block;
    font-size: 1.1rem;
  }
</style>
