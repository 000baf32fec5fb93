<!-- The user's incident, and the breaker as it is today. What is in a fold loads as it opens. -->
<script lang="ts">
  import { rulesOf } from '../../breaker/libraries';
  import { formatDuration } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import IncidentEditor from '../incident/IncidentEditor.svelte';
  import { tuneText } from './text';
  import type { UrlStudy } from './url-study.svelte';

  let { source }: { source: UrlStudy } = $props();

  const GROUPS = ['breaker', 'guards', 'caller', 'advanced'] as const;

  const text = $derived(tr(tuneText));
  const { run, system } = $derived(source.study);
  const timeout = $derived(system.dependencies[0].guards.timeout);
  const summaries = $derived({
    breaker: rulesOf(system.breakers[0].library).title,
    guards: timeout ? formatDuration(timeout.durationMs) : '',
    caller: run.caller.threads > 0 ? String(run.caller.threads) : text.noLimit,
    advanced: '',
  });
</script>

<h2>{text.incident}</h2>
<div><IncidentEditor scenario={run} onchange={(edited) => source.editRun(edited)} /></div>
{#each GROUPS as group (group)}
  <Fold title={text.groups[group]} summary={summaries[group]}>
    <Lazy load={() => import('./FoldedInputs.svelte')}>
      {#snippet children({ default: FoldedInputs })}<FoldedInputs {source} {group} />{/snippet}
    </Lazy>
  </Fold>
{/each}

<style>
  h2 {
    margin-bottom: 0.5rem;
    font-size: 1rem;
  }

  div {
    margin-bottom: 0.8rem;
  }
</style>
