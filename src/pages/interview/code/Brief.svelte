<!-- The stages, and every rule of the present one. -->
<script lang="ts">
  import { STAGES } from '../../../course/exercise/stages';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import SolutionDialog from './SolutionDialog.svelte';
  import { codeText } from './text';
  import { progress } from './work.svelte';

  let { stage }: { stage: number } = $props();

  let showsSolution = $state(false);

  const text = $derived(tr(codeText));
  const stages = $derived(STAGES.map(tr));
  const { title, rules, hint } = $derived(stages[stage - 1]);

  /** On a phone, the link to the next stage is far below its rules. Back may find a sheet open. */
  function bringIntoView(card: HTMLElement): void {
    showsSolution = false;
    if (stage) card.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet list(all: readonly string[])}
  <ul>
    {#each all as rule, index (index)}<li><Rich text={rule} /></li>{/each}
  </ul>
{/snippet}

<div class="card stack" {@attach bringIntoView}>
  <h1>{text.title}</h1>
  <nav aria-label={text.stages}>
    {#each stages as each, index (index)}
      {const isPassed = $derived(index < progress.current.passed)}
      <a
        href={hrefOf(`interview/code/${index + 1}`)}
        aria-current={index + 1 === stage ? 'step' : undefined}
      >
        <span class={['number', { passed: isPassed }]}>{index + 1}</span>
        <span class="title">{each.title}</span>
        {#if isPassed}<span class="tick" role="img" aria-label={text.passedMark}>✓</span>{/if}
      </a>
    {/each}
  </nav>
  <h2>{title}</h2>
  {@render list(rules)}
  {#key stage}
    {#if stage > 1}
      <details>
        <summary>{text.earlier}</summary>
        {#each stages.slice(0, stage - 1) as each (each.title)}
          <h3>{each.title}</h3>
          {@render list(each.rules)}
        {/each}
      </details>
    {/if}
    <details>
      <summary>{text.hint}</summary>
      <p><Rich text={hint} /></p>
    </details>
  {/key}
  <button class="button small" onclick={() => (showsSolution = true)}>{text.solution}</button>
</div>

{#if showsSolution}<SolutionDialog {stage} onclose={() => (showsSolution = false)} />{/if}

<style>
  .card {
    gap: 0.5rem;
    overflow-y: auto;
    scroll-margin-top: calc(var(--header-height) + var(--gap));
  }

  h1 {
    font-size: 1.35rem;
  }

  h2 {
    font-size: 1.1rem;
  }

  h3 {
    margin: 0.5rem 0 0.2rem;
  }

  nav {
    display: grid;
    margin: 0 -0.4rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.1rem;
    padding: 0 0.5rem;
    border-radius: 8px;
    color: var(--muted);
    text-decoration: none;
  }

  a:hover,
  [aria-current] {
    color: var(--ink);
  }

  [aria-current] {
    background: var(--well);
    font-weight: 650;
  }

  .passed,
  .tick {
    color: var(--success);
    font-weight: 700;
  }

  ul {
    display: grid;
    gap: 0.35rem;
    margin: 0;
    padding-left: 1.1rem;
  }

  summary {
    padding: 0.2rem 0;
    color: var(--muted);
  }

  button {
    flex: none;
    margin-top: auto;
  }

  @media (max-width: 1050px) {
    nav {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }

    a {
      position: relative;
      justify-content: center;
      gap: 0.15rem;
      min-height: 2.6rem;
    }

    .title {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
</style>
