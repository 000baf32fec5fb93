<!-- What the sweep will cost, and the button that starts or cancels it. -->
<script lang="ts">
  import { calmHours, isPlan, planSweep, withEnoughBudget } from '../../analysis/sweep/plan';
  import { blipCount, runCount } from '../../analysis/sweep/runs';
  import { roughly } from '../../i18n/format';
  import { sweepText } from './sweep-text';
  import { tr } from '../../i18n/language.svelte';
  import Rich from '../../viz/Rich.svelte';
  import Alert from '../controls/Alert.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import { tuning } from './tuning.svelte';
  import type { UrlStudy } from './url-study.svelte';

  let { source }: { source: UrlStudy } = $props();

  const { sweeper } = tuning;
  const text = $derived(tr(sweepText));
  const planned = $derived(planSweep(source.study));
  const isRunning = $derived(sweeper.status === 'running');

  function toggle(): void {
    if (isRunning) return sweeper.cancel();
    if (isPlan(planned)) void tuning.run(source.study, planned);
  }
</script>

<div class="bar">
  <button
    class="button primary"
    disabled={!isRunning && !isPlan(planned)}
    onclick={singleClick(toggle)}
  >
    {isRunning ? text.cancel : text.run}
  </button>
  <div class="estimate">
    {#if isPlan(planned)}
      {const seconds = $derived(Math.ceil(sweeper.expectedMs(planned) / 1000))}
      {const blips = $derived(blipCount(planned))}
      <p><Rich text={text.estimate(planned, runCount(planned), seconds)} /></p>
      <p class="note">
        {text.watched(roughly(calmHours(planned)), blips)}
        {#if blips === 0 && planned.conditions.blips > 0}<b>{text.noBlipFits}</b>{/if}
      </p>
    {:else if planned.code === 'overBudget'}
      <Alert message={text.overBudget(planned.neededCalls)} />
    {:else}
      <Alert message={text.problems[planned.code]} />
    {/if}
  </div>
  {#if !isPlan(planned) && planned.code === 'overBudget'}
    {const raised = $derived(withEnoughBudget(source.study))}
    {#if raised.conditions.budget * 1e6 > planned.neededCalls}
      <button class="button" onclick={() => source.edit(raised)}>
        {text.useBudget(raised.conditions.budget)}
      </button>
    {/if}
  {/if}
  <div class="row">
    <span class="note" role="status">{text.status[sweeper.status]}</span>
    {#if isRunning}<progress aria-label={text.progress} value={sweeper.progress}></progress>{/if}
  </div>
</div>
{#if sweeper.status === 'failed'}<Alert message={text.failed} />{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
  }

  .primary {
    min-width: 7.5rem;
  }

  .estimate {
    flex: 1 1 20rem;
    min-width: 0;
  }
</style>
