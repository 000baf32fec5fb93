<!-- The control for one of a breaker's settings. -->
<script lang="ts">
  import type { BreakerSpec } from '../../breaker/libraries';
  import type { Setting, Settings, ValuesOf } from '../../breaker/setting';
  import { language } from '../../i18n/language.svelte';
  import type { Gesture } from '../../player/player.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import { describeField, withField } from '../../libraries/registry';
  import SettingField from './SettingField.svelte';

  interface Props {
    spec: BreakerSpec;
    field: string;
    /** The settings that the reader was given, if they are not the library's defaults. */
    start?: BreakerSpec;
    /** Offers the teaching windows too. They are always offered while one is in use. */
    teaching?: boolean;
    onchange: (spec: BreakerSpec, gesture?: Gesture) => void;
  }
  let { spec, field, start, teaching = false, onchange }: Props = $props();

  const { label, setting, choices, note } = $derived(describeField(spec, field, language.current));
  const value = $derived((spec.config as ValuesOf<Settings>)[field]);
  const inUse = $derived(choices?.find((choice) => choice.value === value));
  const options = $derived(
    choices?.filter(({ isTeaching }) => !isTeaching || teaching || inUse?.isTeaching),
  );

  function change(to: Setting['default'], gesture?: Gesture): void {
    const isAsAtStart = (start?.config as ValuesOf<Settings> | undefined)?.[field] === to;
    onchange(withField(spec, field, to, isAsAtStart ? start : undefined), gesture);
  }
</script>

{#if options}
  <Segmented {label} {options} value={value as string | number} onchange={change} />
{:else}
  <SettingField {label} {setting} {value} onchange={change} />
{/if}
{#if note}<p class="note">{note}</p>{/if}
