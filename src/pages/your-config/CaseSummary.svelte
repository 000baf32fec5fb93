<!-- What came along from the config, and what each breaker will see. -->
<script lang="ts">
  import { instancesOf } from '../../scenario/fleet';
  import { phasesOf } from '../../analysis/incident/phases';
  import { formatDuration, roughly } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import type { Scenario } from '../../scenario/scenario';
  import { yourConfigText } from './text';

  let { scenario }: { scenario: Scenario } = $props();

  const text = $derived(tr(yourConfigText).summary);
  const { breaker, name, guards } = $derived(scenario.dependencies[0]);
  const { threads } = $derived(scenario.caller);
  const each = $derived(phasesOf(scenario)[0].perSecond / instancesOf(scenario));
  const rows = $derived([
    [text.timeout, guards.timeout ? formatDuration(guards.timeout.durationMs) : text.none],
    [text.attempts, String(guards.retry?.maxAttempts ?? 1)],
    [text.threads, threads > 0 ? String(threads) : text.noLimit],
    [text.each, roughly(each)],
  ]);
</script>

<h2>{breaker ?? name}</h2>
<dl>
  {#each rows as [label, value], index (index)}
    <dt class="muted">{label}</dt>
    <dd>{value}</dd>
  {/each}
</dl>

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem 1rem;
    margin: 0;
  }

  dd {
    margin: 0;
    font-weight: 600;
    text-align: right;
  }
</style>
