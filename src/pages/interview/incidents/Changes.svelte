<!-- How a remedy differs from what was deployed, since some of it may be in a closed fold. -->
<script lang="ts">
  import type { Remedy } from '../../../course/incidents/incident';
  import { formatDuration } from '../../../i18n/format';
  import { incidentText } from '../../../course/incidents/text';
  import { settingsText } from '../../settings/breaker-text';
  import { tr } from '../../../i18n/language.svelte';
  import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
  import { describeField } from '../../settings/library-layouts';
  import { settingValue } from '../../settings/setting-value';

  let { start, remedy }: { start: Remedy; remedy: Remedy } = $props();

  const words = $derived(tr(settingsText));

  function valuesOf({ breaker, timeout }: Remedy): { key: string; value: string }[] {
    const settings = Object.keys(breaker.config).map((field) => ({
      key: describeField(breaker, field, words).setting.key,
      value: settingValue(breaker, field, words),
    }));
    const limit = timeout ? formatDuration(timeout.durationMs) : words.off;
    return [...settings, { key: GUARD_SETTINGS.timeout.durationMs.key, value: limit }];
  }

  const before = $derived(new Map(valuesOf(start).map(({ key, value }) => [key, value])));
  const changes = $derived(valuesOf(remedy).filter(({ key, value }) => before.get(key) !== value));
</script>

{#if changes.length > 0 || remedy.isPerHost}
  <div>
    <h3 class="note">{tr(incidentText).changes}</h3>
    <ul>
      {#each changes as { key, value }, index (index)}
        <li><code>{key}</code>: {before.get(key)} → <b>{value}</b></li>
      {/each}
      {#if remedy.isPerHost}<li>{tr(incidentText).perHost}</li>{/if}
    </ul>
  </div>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
