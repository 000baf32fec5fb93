<!-- What is inside one of the folds under the incident. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { breakerIndexOf, withBreaker, withGuards } from '../../scenario/edits';
  import { CALLER_SETTINGS } from '../../scenario/system-settings';
  import NumberControl from '../controls/NumberControl.svelte';
  import BreakerSettings from '../settings/BreakerSettings.svelte';
  import GuardSettings from '../settings/GuardSettings.svelte';
  import { remembering, setAsideIn } from '../settings/set-aside';
  import { systemSettingsText } from '../settings/system-text';
  import ConditionField from './ConditionField.svelte';
  import { sweepText } from './sweep-text';
  import type { tuneText } from './text';
  import type { UrlStudy } from './url-study.svelte';

  let { source, group }: { source: UrlStudy; group: keyof typeof tuneText.en.groups } = $props();

  const text = $derived(tr(systemSettingsText));
  const { run, dependency } = $derived(source.study);
  const { guards } = $derived(run.dependencies[dependency]);
  const breaker = $derived(breakerIndexOf(run, dependency));
</script>

{#if group === 'breaker'}
  <div>
    <BreakerSettings
      spec={run.breakers[breaker]}
      onchange={(spec) => source.editRun(withBreaker(run, breaker, spec))}
    />
  </div>
{:else if group === 'guards'}
  <GuardSettings
    {guards}
    earlier={setAsideIn(run, dependency)}
    fleet={run.fleet}
    onchange={(changes) =>
      source.editRun(remembering(run, withGuards(run, dependency, changes), dependency))}
  />
{:else if group === 'caller'}
  {#each ['threads', 'queue'] as const as field (field)}
    <NumberControl
      label={text[field]}
      setting={CALLER_SETTINGS[field]}
      value={run.caller[field]}
      onchange={(value) => source.editRun({ ...run, caller: { ...run.caller, [field]: value } })}
    />
  {/each}
{:else}
  <ConditionField {source} name="seeds" />
  <ConditionField {source} name="budget" />
  <p class="note">{tr(sweepText).effortNote}</p>
{/if}
