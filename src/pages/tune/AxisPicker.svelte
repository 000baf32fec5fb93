<!-- One swept setting and its range. -->
<script lang="ts">
  import { defaultAxis, STEPS } from '../../analysis/sweep/axes';
  import { knobOf, knobsOf, type Knob } from '../../analysis/sweep/knobs';
  import type { NumberSetting } from '../../breaker/setting';
  import { controlText } from '../controls/text';
  import { sweepText } from './sweep-text';
  import { tr } from '../../i18n/language.svelte';
  import { shownUnit, shownValue, typedValue } from '../controls/number-scale';
  import SettingKey from '../controls/SettingKey.svelte';
  import { knobName } from './knob-name';
  import { knobUnit } from './knob-value';
  import type { UrlStudy } from './url-study.svelte';

  type Part = 'from' | 'to' | 'steps';
  const PARTS: Part[] = ['from', 'to', 'steps'];

  let { source, name }: { source: UrlStudy; name: 'x' | 'y' } = $props();

  const id = $props.id();
  const text = $derived(tr(sweepText));
  const system = $derived(source.study.system);
  const axis = $derived(source.study[name]);
  const knob = $derived(knobOf(system, axis.field) as Knob);
  /** The part whose typed text was refused; any change to the axis clears it. */
  let refused = $derived.by((): Part | null => (void axis, null));

  function settingOf(part: Part): NumberSetting {
    return part === 'steps' ? STEPS : knob.setting;
  }

  function hintFor(setting: NumberSetting): string {
    const { needsNumber, needsWhole } = tr(controlText);
    const word = setting.fractional || shownUnit(setting).factor > 1 ? needsNumber : needsWhole;
    return word(shownValue(setting, setting.min), shownValue(setting, setting.max));
  }

  /** Picking the other axis's setting swaps the two. */
  function pick(field: string): void {
    const { x, y } = source.study;
    if (field === x.field || field === y.field) source.edit({ x: y, y: x });
    else source.edit({ [name]: defaultAxis(knobOf(system, field) as Knob, axis.steps) });
  }

  function commit(part: Part, input: HTMLInputElement): void {
    const value = typedValue(settingOf(part), input.value);
    refused = value === null ? part : null;
    if (value === null) return;
    input.value = shownValue(settingOf(part), value);
    source.edit({ [name]: { ...axis, [part]: value } });
  }
</script>

<div role="group" aria-labelledby={id}>
  <div class="fields">
    <label class="setting">
      <span {id}>{text.axes[name]}</span>
      <select value={axis.field} onchange={(event) => pick(event.currentTarget.value)}>
        {#each knobsOf(system) as each (each.field)}
          <option value={each.field}>{knobName(system, each)}</option>
        {/each}
      </select>
    </label>
    {#each PARTS as part (part)}
      <label>
        <span>{text.axisParts[part]}</span>
        <input
          type="text"
          inputmode="decimal"
          aria-invalid={refused === part}
          value={shownValue(settingOf(part), axis[part])}
          onchange={(event) => commit(part, event.currentTarget)}
        />
      </label>
    {/each}
  </div>
  <SettingKey key={[knob.setting.key, knobUnit(knob)].filter(Boolean).join(' · ')} />
  {#if refused}<p role="alert">{hintFor(settingOf(refused))}</p>{/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.6rem 4.6rem 2.9rem;
    gap: 0.3rem;
    margin-bottom: 0.2rem;
  }

  label {
    display: flex;
    flex-direction: column;
  }

  span {
    color: var(--muted);
    font-size: 0.88rem;
  }

  .setting span {
    color: inherit;
    font-weight: 600;
  }

  select,
  input {
    width: 100%;
    height: 2.3rem;
  }

  p {
    color: var(--failure);
    font-size: 0.88rem;
  }
</style>
