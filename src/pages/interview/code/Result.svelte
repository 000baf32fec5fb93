<!-- The verdict on the last run, and the pictures behind it. -->
<script lang="ts">
  import { wordDifference } from '../../../course/exercise/difference';
  import { LAST_STAGE, RING_STAGE, STAGES } from '../../../course/exercise/stages';
  import { language, tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import type { Outcome } from '../../../player/sandbox/run-stage';
  import { safeText } from '../../../scenario/safe-text';
  import Rich from '../../../viz/Rich.svelte';
  import CodeSample from '../CodeSample.svelte';
  import RunView from './RunView.svelte';
  import ShopView from './ShopView.svelte';
  import { codeText, problemText } from './text';

  let { outcome, stage, isEdited }: { outcome?: Outcome; stage: number; isEdited: boolean } =
    $props();

  const text = $derived(tr(codeText));
  const words = $derived(tr(problemText));
  const problem = $derived(outcome && 'problem' in outcome ? outcome.problem : null);
  const report = $derived(outcome && 'report' in outcome ? outcome.report : null);
  const hasRing = $derived(stage >= RING_STAGE);
  const passes = $derived(report?.shown.differs === false);
</script>

<div class={['card stack verdict', { good: passes, bad: outcome && !passes }]}>
  {#if problem}
    <div role="alert">
      <h2>
        {problem.line ? words.line(problem.line) : ''}{words.kinds[problem.kind](
          safeText(problem.detail ?? ''),
        )}
      </h2>
      {#if problem.during}<p>{words.during(problem.during)}</p>{/if}
    </div>
    {#if problem.kind === 'syntax'}<p class="note">{text.onlyScript}</p>{/if}
    {#if problem.printed?.length}<CodeSample code={problem.printed.join('\n')} />{/if}
  {/if}
  <div class={{ 'sr-only': problem }} role="status">
    {#if report}
      {const { cases, shown } = $derived(report)}
      {const count = $derived(text.agree(cases.filter((each) => each.agrees).length, cases.length))}
      {#if passes}
        <h2>{count}</h2>
        <p>{stage < LAST_STAGE ? text.stagePassed(stage) : text.allPassed}</p>
      {:else}
        {const { headline, sentence } = $derived(wordDifference(shown, language.current, hasRing))}
        <h2>{count} {headline}</h2>
        <p><Rich text={sentence} /></p>
      {/if}
    {:else if !problem}
      <h2>{text.invitation}</h2>
      <p class="muted">{text.explanation}</p>
    {/if}
  </div>
  {#if outcome && isEdited}<p class="note">{text.edited}</p>{/if}
  {#if passes && stage < LAST_STAGE}
    <a class="button primary" href={hrefOf(`interview/code/${stage + 1}`)}>
      {text.next(tr(STAGES[stage]).title)}
    </a>
  {:else if passes}
    <a class="button" href={hrefOf('learn/cas-race/1')}>{text.followUp}</a>
  {/if}
</div>

{#if report}
  {#key report}
    {#if report.shop}<ShopView {...report.shop} />{/if}
    {#if !(report.shop && passes)}<RunView
        played={report.shown}
        name={tr(report.shownName)}
        showsRing={hasRing}
      />{/if}
  {/key}
  <details class="card">
    <summary>{text.runs}</summary>
    <ul>
      {#each report.cases as { name, agrees }, index (index)}
        <li>
          <b class={{ agrees }} role="img" aria-label={agrees ? text.agrees : text.differs}>
            {agrees ? '✓' : '✕'}
          </b>
          {tr(name)}
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  .verdict {
    gap: 0.5rem;
    overflow-wrap: anywhere;
    scroll-margin-bottom: 9rem;
  }

  .good {
    border-left: 4px solid var(--success);
  }

  .bad {
    border-left: 4px solid var(--failure);
  }

  h2 {
    margin-bottom: 0.25rem;
    font-size: 1.07rem;
  }

  a {
    align-self: flex-start;
  }

  details {
    padding-block: 0.5rem;
  }

  ul {
    margin: 0.4rem 0 0;
    padding: 0;
    list-style: none;
  }

  b {
    display: inline-block;
    width: 1.2rem;
    color: var(--failure);
  }

  .agrees {
    color: var(--success);
  }
</style>
