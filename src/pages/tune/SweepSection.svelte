<!-- The maps: which two settings to sweep, the button, and the results. -->
<script lang="ts">
  import type { Changes } from '../../analysis/sweep/changes';
  import { MEASURES } from '../../analysis/sweep/study';
  import { tr } from '../../i18n/language.svelte';
  import Fold from '../controls/Fold.svelte';
  import AxisPicker from './AxisPicker.svelte';
  import ConditionField from './ConditionField.svelte';
  import { sweepText } from './sweep-text';
  import SweepBar from './SweepBar.svelte';
  import SweepResults from './SweepResults.svelte';
  import { tuning } from './tuning.svelte';
  import type { UrlStudy } from './url-study.svelte';

  let { source, ontry }: { source: UrlStudy; ontry: (changes: Changes) => void } = $props();

  const text = $derived(tr(sweepText));
  const { blipKind } = $derived(source.study.conditions);
</script>

<p class="muted">{text.purpose}</p>
<div class="columns">
  <AxisPicker {source} name="x" />
  <AxisPicker {source} name="y" />
</div>
<Fold title={text.calm}>
  <div class="columns">
    {#each ['quiet', 'blips', 'blipMs', 'blipKind'] as const as name (name)}
      <ConditionField {source} {name} />
    {/each}
    {#if blipKind === 'errors'}<ConditionField {source} name="blipErrors" />{/if}
    {#if blipKind === 'slow'}<ConditionField {source} name="blipLatency" />{/if}
  </div>
  <p class="note">{text.blipsNote}</p>
</Fold>
<SweepBar {source} />
{#if tuning.swept && tuning.sweeper.finished}
  <SweepResults {source} swept={tuning.swept} sweep={tuning.sweeper.finished} {ontry} />
{:else}
  <div class="columns">
    {#each MEASURES as measure (measure)}
      <p><b>{text.measures[measure]}</b><br /><span class="note">{text.meanings[measure]}</span></p>
    {/each}
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: 0.6rem 1.6rem;
  }
</style>
