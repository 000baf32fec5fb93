<script lang="ts">
  import { lessonText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { Guide } from './guide';

  let { guide }: { guide: Guide } = $props();

  const { dots, current, showsParts } = $derived(guide);
  const text = $derived(tr(lessonText));
</script>

<!-- Parts are bars, since numbers would read as the steps that the heading counts. -->
<nav aria-label={text.steps} class={{ parts: showsParts }}>
  {#each dots as { href, label: title }, index (index)}
    {const number = $derived(index + 1)}
    <a
      {href}
      class={{ passed: number < current }}
      {title}
      aria-label={text.step(number, title)}
      aria-current={number === current ? 'step' : undefined}
    >
      {showsParts ? '' : number}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  a {
    flex: 1;
    min-width: 24px;
    border-radius: 6px;
    background: var(--well);
    color: var(--muted);
    font-size: 0.88rem;
    font-weight: 600;
    line-height: 24px;
    text-align: center;
    text-decoration: none;
  }

  .passed {
    background: var(--line-strong);
    color: var(--ink);
  }

  [aria-current] {
    background: var(--ink);
    color: var(--on-fill);
  }

  .parts a {
    height: 24px;
    padding-block: 9px;
    border-radius: 3px / 12px;
    background-clip: content-box;
  }

  .parts a:not([aria-current]) {
    background-color: var(--line);
  }

  .parts a.passed {
    background-color: var(--muted);
  }

  @media (--phone) {
    nav {
      gap: 2px;
    }
  }
</style>
