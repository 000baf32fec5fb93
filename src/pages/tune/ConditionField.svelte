<!-- The control for one of a study's conditions. -->
<script lang="ts">
  import { CONDITION_SETTINGS, BLIP_KINDS } from '../../analysis/sweep/study';
  import { sweepText } from './sweep-text';
  import { tr } from '../../i18n/language.svelte';
  import NumberControl from '../controls/NumberControl.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import type { UrlStudy } from './url-study.svelte';

  type Name = keyof typeof sweepText.en.conditions;

  let { source, name }: { source: UrlStudy; name: Name } = $props();

  const text = $derived(tr(sweepText));
  const label = $derived(text.conditions[name]);
  const setting = $derived(CONDITION_SETTINGS[name]);
  const value = $derived(source.study.conditions[name]);

  function onchange(changed: number | string): void {
    source.edit({ conditions: { ...source.study.conditions, [name]: changed } });
  }
</script>

{#if setting.kind === 'number'}
  <NumberControl {label} {setting} value={value as number} {onchange} />
{:else}
  {const options = $derived(BLIP_KINDS.map((kind) => ({ value: kind, label: text.kinds[kind] })))}
  <Segmented {label} {options} {value} {onchange} />
{/if}
