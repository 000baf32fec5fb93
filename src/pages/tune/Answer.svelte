<!-- The answer: one sentence, the settings to change, and what users got. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { withChanges } from '../../analysis/sweep/changes';
  import { questionOf } from '../../analysis/sweep/study';
  import { hangsFillBulkhead, troubleIn } from '../../analysis/sweep/trouble';
  import { CLEAR_SHARE } from '../../analysis/sweep/verdict';
  import { language, tr } from '../../i18n/language.svelte';
  import { adviser } from '../../player/adviser.svelte';
  import { proposalHref } from '../../player/proposal-link';
  import { navigate } from '../../player/route.svelte';
  import { breakerIndexOf } from '../../scenario/edits';
  import { hasSecondTimeout, mayPassSecondTimeout, SECOND_TIMEOUT } from '../config/second-timeout';
  import Alert from '../controls/Alert.svelte';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { wordAdvice } from './answer-words';
  import ChangeList from './ChangeList.svelte';
  import { tuneText } from './text';
  import type { UrlStudy } from './url-study.svelte';
  import UsersTable from './UsersTable.svelte';

  let { source }: { source: UrlStudy } = $props();

  let heading: HTMLElement;
  let isExporting = $state(false);

  const text = $derived(tr(tuneText));
  const { run, dependency, trial } = $derived(source.study);
  const question = $derived(questionOf(source.study));
  const { baseline, advice, hasFailed } = $derived(adviser);
  const proposal = $derived(advice?.proposal);
  const proposed = $derived(proposal && withChanges(question, proposal.changes));
  const isStuck = $derived(hangsFillBulkhead(run, dependency));
  const hasReadTimeout = $derived(hasSecondTimeout(run.dependencies[dependency]));
  const isBeyondHelp = $derived.by(() => {
    if (!isStuck || hasReadTimeout) return false;
    if (!baseline || !advice || proposal || advice.limit) return false;
    return baseline.current.incident.served < baseline.noBreaker.incident.served + CLEAR_SHARE;
  });
  const isHalted = $derived(
    [baseline?.current, baseline?.noBreaker, proposal?.row].some((row) =>
      Object.values(row ?? {}).some(({ halted }) => halted),
    ),
  );

  // Before the page is drawn, so that no answer is shown beside inputs that it is not for.
  $effect.pre(() => {
    const asked = [question, trial] as const;
    untrack(() => adviser.ask(...asked));
  });
  onDestroy(() => adviser.stop());

  export function focus(): void {
    heading.focus();
  }

  function backToAdvice(): void {
    source.edit({ trial: null });
    focus();
  }

  function compare(): void {
    source.leaveForCompare();
    try {
      if (proposed) navigate(proposalHref(run, proposed, dependency));
    } catch (error) {
      source.saver.error = error;
    }
  }
</script>

<div class="stack">
  <div role="status" aria-label={text.answer}>
    <h2 bind:this={heading} tabindex="-1" class={{ muted: !advice }}>
      {#if isBeyondHelp}
        {text.noSettingHelps}
      {:else if baseline && advice}
        {wordAdvice(baseline, advice, language.current)}
      {:else}
        {hasFailed ? text.answer : text.working}
      {/if}
    </h2>
  </div>
  {#if isStuck}
    <p>{hasReadTimeout ? text.hungInRunOnly : text.hungForGood}</p>
  {/if}
  {#if hasFailed}
    <Alert message={text.failed} />
    <div>
      <button class="button" onclick={() => adviser.ask(question, trial)}>{text.again}</button>
    </div>
  {:else}
    <UsersTable {baseline} proposed={proposal?.row ?? null} isWorking={!advice} />
  {/if}
  {#if proposal}
    <ChangeList subject={question} changes={proposal.changes} />
    {#if proposed && mayPassSecondTimeout(run.dependencies[dependency], proposed.dependencies[dependency])}
      <p>{tr(SECOND_TIMEOUT)}</p>
    {/if}
    <div class="row">
      <button class="button primary" onclick={compare}>{text.compare}</button>
      <button class="button" onclick={() => (isExporting = true)}>{text.export}</button>
      {#if trial}<button class="button" onclick={backToAdvice}>{text.backToAdvice}</button>{/if}
    </div>
    {#if advice?.limit}<p class="note">{text.limits[advice.limit](advice.tried)}</p>{/if}
  {/if}
  {#if isHalted}<p class="note">{text.halted}</p>{/if}
  {#if source.hasExampleBreaker}<p class="note">{text.exampleBreaker}</p>{/if}
  {#if !troubleIn(run, dependency)}<p class="note">{text.noTrouble}</p>{/if}
  <Fold title={text.model}>
    {#each text.assumptions as line, index (index)}<p class="note">{line}</p>{/each}
  </Fold>
</div>

{#if isExporting && proposed}
  <Lazy load={() => import('../config/ExportDialog.svelte')}>
    {#snippet children({ default: ExportDialog })}
      <ExportDialog
        scenario={proposed}
        breaker={proposed.breakers[breakerIndexOf(proposed, dependency)]}
        guards={proposed.dependencies[dependency].guards}
        onclose={() => (isExporting = false)}
      />
    {/snippet}
  </Lazy>
{/if}

<style>
  h2 {
    font-size: 1.15rem;
    line-height: 1.35;
  }

  @media (--phone) {
    h2 {
      font-size: 1.05rem;
    }
  }
</style>
