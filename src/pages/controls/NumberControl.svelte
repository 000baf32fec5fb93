<!-- A slider that also takes a typed value. -->
<script lang="ts">
  import { bisectCenter } from 'd3-array';
  import type { NumberSetting } from '../../breaker/setting';
  import { controlText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { Gesture } from '../../player/player.svelte';
  import { shownUnit, shownValue, sliderStops, typedValue } from './number-scale';
  import SettingKey from './SettingKey.svelte';
  import './touch-sliders';

  interface Props {
    label: string;
    setting: NumberSetting;
    value: number;
    onchange: (value: number, gesture?: Gesture) => void;
  }
  let { label, setting, value, onchange }: Props = $props();

  const id = $props.id();
  const text = $derived(tr(controlText));
  const stops = $derived(sliderStops(setting));
  const stop = $derived(bisectCenter(stops, value));
  const unit = $derived(text.units[shownUnit(setting).unit]);
  const shown = $derived(shownValue(setting, value));
  const hint = $derived.by(() => {
    const takesFractions = setting.fractional || shownUnit(setting).factor > 1;
    const word = takesFractions ? text.needsNumber : text.needsWhole;
    return word(shownValue(setting, setting.min), shownValue(setting, setting.max));
  });

  /** The value that was in force when the typed text was refused. */
  let refusedAt = $state<number | null>(null);
  let gesture = Symbol();

  function commit(field: HTMLInputElement): void {
    const typed = typedValue(setting, field.value);
    refusedAt = typed === null ? value : null;
    if (typed === null) return;
    field.value = shownValue(setting, typed);
    if (typed !== value) onchange(typed);
  }
</script>

<div class="control">
  <div class="top">
    <label for={id}>{label}</label>
    <input
      type="text"
      inputmode="decimal"
      aria-label={text.typed(label)}
      aria-invalid={refusedAt === value}
      value={shown}
      style:min-width="{shown.length + 2}ch"
      onchange={(event) => commit(event.currentTarget)}
    />
    {#if unit}<span class="unit">{unit}</span>{/if}
  </div>
  <SettingKey key={setting.key} />
  <input
    {id}
    type="range"
    min="0"
    max={stops.length - 1}
    value={stop}
    aria-valuetext="{shown} {unit}"
    style:--filled="{(100 * stop) / (stops.length - 1)}%"
    oninput={(event) => onchange(stops[event.currentTarget.valueAsNumber], gesture)}
    onchange={() => (gesture = Symbol())}
    onpointerdown={() => (gesture = Symbol())}
  />
  {#if refusedAt === value}<p role="alert">{hint}</p>{/if}
</div>

<style>
  /* So that moving one slider does not paint the others again. */
  .control {
    isolation: isolate;
  }

  .top {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  label {
    flex: auto;
    line-height: 1.25;
  }

  .control input[type='text'] {
    flex: none;
    width: 4.2rem;
    min-height: 24px;
    padding: 0 0.3rem;
    border-color: var(--line);
    border-radius: 6px;
    font-weight: 650;
    line-height: 1.2;
    text-align: right;
    outline-offset: -1px;
  }

  .unit {
    color: var(--muted);
    font-size: 0.9rem;
    white-space: nowrap;
  }

  input[type='range'] {
    display: block;
    width: 100%;
    height: 24px;
    margin: 0;
    border-radius: 6px;
    appearance: none;
    background: linear-gradient(to right, var(--ink) var(--filled), var(--line) var(--filled))
      center / 100% 4px no-repeat;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    appearance: none;
    background: var(--card);
  }

  input::-moz-range-thumb {
    width: 12px;
    height: 12px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--card);
  }

  p {
    color: var(--failure);
    font-size: 0.88rem;
  }
</style>
