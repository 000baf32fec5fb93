<!-- Where the user is on the path. The steps behind them are links. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { hrefOf } from '../../player/route.svelte';
  import { runHref } from '../../player/run-link';
  import { keptCase } from './kept-case';
  import { yourConfigText } from './text';
  import { leaveForTune } from './trip-to-tune';

  const STEPS = ['config', 'incident', 'tune', 'compare'] as const;

  type Step = (typeof STEPS)[number];

  let { current }: { current: Step } = $props();

  const text = $derived(tr(yourConfigText));

  function hrefTo(step: Step): string {
    if (step === 'tune' && keptCase.current) return runHref('tune', keptCase.current);
    return hrefOf(step === 'incident' ? 'config/incident' : 'config');
  }
</script>

<nav aria-label={text.path}>
  <ol>
    {#each STEPS as step, index (step)}
      <li aria-current={step === current ? 'step' : undefined}>
        <span class="number" aria-hidden="true">{index + 1}</span>
        {#if index < STEPS.indexOf(current)}
          <a href={hrefTo(step)} onclick={step === 'tune' ? leaveForTune : undefined}>
            {text.steps[step]}
          </a>
        {:else}
          {text.steps[step]}
        {/if}
      </li>
    {/each}
  </ol>
</nav>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(0.6rem, 3vw, 1.6rem);
    margin: 0;
    padding: 0 0.4rem;
    color: var(--muted);
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2rem;
  }

  a {
    padding-block: 0.3rem;
  }

  .number {
    width: 20px;
    border-radius: 50%;
    background: var(--line);
    color: var(--ink);
    font-size: 12px;
    line-height: 20px;
    text-align: center;
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 600;
  }

  [aria-current] .number {
    background: var(--ink);
    color: var(--on-fill);
  }
</style>
