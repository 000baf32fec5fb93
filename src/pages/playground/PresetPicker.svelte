<!-- The choice of scenario, and the way back to it once it has been edited. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import type { UrlRun } from '../../player/url-run.svelte';
  import { MAIN_PRESETS, PRESET_IDS, type PresetId } from '../../scenario/presets/presets';
  import { playgroundText } from './text';

  interface Props {
    urlRun: UrlRun;
    isEdited: boolean;
    /** Takes one line, as in a toolbar. */
    inline?: boolean;
  }
  let { urlRun, isEdited, inline = false }: Props = $props();

  const OTHER_PRESETS = PRESET_IDS.filter((each) => !MAIN_PRESETS.includes(each));
  const selectId = $props.id();

  let picker: HTMLElement;

  const text = $derived(tr(playgroundText));
  const id = $derived(PRESET_IDS.find((each) => each === urlRun.presetId));

  function reset(preset: PresetId): void {
    urlRun.replaceWithPreset(preset);
    // The button is about to go. On the list, the focus would take the letter keys.
    picker.focus();
  }
</script>

{#snippet options(ids: readonly PresetId[])}
  {#each ids as each (each)}<option value={each}>{text.presets[each]}</option>{/each}
{/snippet}

<div class={['picker', { inline }]} tabindex="-1" bind:this={picker}>
  <label class={inline ? 'sr-only' : 'note'} for={selectId}>{text.preset}</label>
  <select
    id={selectId}
    value={id ?? ''}
    onchange={(event) => urlRun.openPreset(event.currentTarget.value)}
  >
    {#if !id}<option value="">{text.custom}</option>{/if}
    {@render options(MAIN_PRESETS)}
    <optgroup label={text.morePresets}>{@render options(OTHER_PRESETS)}</optgroup>
  </select>
  <span class="edited note">
    {#if id && isEdited && !urlRun.player.isAsking}
      {text.edited}
      <button onclick={() => reset(id)}>{text.reset}</button>
    {/if}
  </span>
</div>

<style>
  .picker {
    display: grid;
    grid-template-areas: 'label edited' 'list list';
    align-items: center;
    outline: none;
  }

  select {
    grid-area: list;
    font-weight: 600;
  }

  .edited {
    display: flex;
    grid-area: edited;
    align-items: center;
    justify-content: end;
    min-height: 26px;
    white-space: nowrap;
  }

  button {
    align-self: stretch;
    padding: 0 0.2rem 0 0.5rem;
    border: 0;
    background: none;
    color: var(--focus);
    font-weight: 600;
  }

  .inline {
    flex: auto;
    grid-template: 'list edited' / minmax(0, 14rem) minmax(6.2rem, max-content);
    min-width: 0;
  }

  .inline select {
    min-height: 30px;
    padding: 0 0.2rem;
    text-overflow: ellipsis;
  }

  .inline .edited {
    align-self: stretch;
  }
</style>
