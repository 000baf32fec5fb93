<!-- What a reviewer needs, in that order: the outcome, the diff, the runs and what they assume. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Sides } from '../../../analysis/proposal/proposal';
  import { language, tr } from '../../../i18n/language.svelte';
  import { ProposalRuns } from '../../../player/proposal-runs.svelte';
  import type { Scenario } from '../../../scenario/scenario';
  import Alert from '../../controls/Alert.svelte';
  import { assumptionsOf } from './assumptions';
  import { changeOf } from './change';
  import ChangeView from './ChangeView.svelte';
  import DaysTable from './DaysTable.svelte';
  import { gainsOf, warningsOf } from './figures';
  import { outcomeSentence } from './outcome-text';
  import Strips from './Strips.svelte';
  import TakeAway from './TakeAway.svelte';
  import { proposalText } from './text';

  interface Props {
    scenario: Scenario;
    sides: Sides<Scenario>;
    dependency: number;
  }
  let { scenario, sides, dependency }: Props = $props();

  const runs = new ProposalRuns();
  const text = $derived(tr(proposalText));
  const { figures } = $derived(runs);
  // A number stays on one line with its unit.
  const outcome = $derived(
    figures.incident &&
      outcomeSentence(figures.incident, language.current).replace(
        /(\d) (m?s|min)\b/g,
        '$1\u00a0$2',
      ),
  );
  const change = $derived(changeOf(sides, language.current));
  const assumptions = $derived(assumptionsOf(sides.current, dependency, language.current));

  onMount(() => runs.start(sides, dependency));
</script>

<section class="card stack">
  <div>
    <h1>{text.title}{scenario.title && ` · ${scenario.title}`}</h1>
    {#if runs.hasFailed}
      <Alert message={text.failed} />
    {:else}
      <p class={['outcome', { muted: !figures.incident }]} role="status">
        {outcome ?? text.working}
      </p>
    {/if}
    <p class="note">{text.model}</p>
    {#each warningsOf(figures, language.current) as warning, index (index)}
      <p class="warning">{warning}</p>
    {/each}
    {#each gainsOf(figures, language.current) as gain, index (index)}<p>{gain}</p>{/each}
  </div>
  <div class="columns">
    <ChangeView {change} />
    <Strips got={figures.incident} strips={runs.strips} durationMs={scenario.durationMs} />
  </div>
</section>

<div class="columns cards">
  <section class="card stack">
    <DaysTable {figures} />
    <h2>{text.assumes}</h2>
    <ul>
      {#each assumptions as assumption, index (index)}<li>{assumption}</li>{/each}
    </ul>
  </section>
  <TakeAway {scenario} {dependency} {figures} {change} {assumptions} />
</div>

<style>
  h1 {
    color: var(--muted);
    font-size: 0.95rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  .outcome {
    margin-block: 0.2rem;
    font-size: clamp(1.15rem, 1.6vw, 1.45rem);
    font-weight: 650;
    line-height: 1.3;
  }

  .warning {
    margin-top: 0.4rem;
    padding: 0.35rem 0.7rem;
    border-radius: 8px;
    background: var(--slow-soft);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
    gap: 0.9rem 2rem;
  }

  .cards {
    gap: var(--gap);
  }

  .columns > :global(*) {
    min-width: 0;
  }

  .columns :global(h2) {
    font-size: 1rem;
  }

  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
