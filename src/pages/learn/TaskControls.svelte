<script lang="ts">
  import {
    chosenOption,
    guardSettingOf,
    guardValueOf,
    type ButtonControl,
    type Control,
    type ControlValue,
  } from '../../course/lessons/controls';
  import type { Text } from '../../course/lessons/lesson';
  import Mark from '../../viz/Mark.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import NumberControl from '../controls/NumberControl.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import CallTally from './CallTally.svelte';
  import type { StageAttempt } from './stage-attempt.svelte';

  interface Props {
    controls: readonly Control[];
    attempt: StageAttempt;
    /** By default a lone choice has no label, as the task's goal says what it is. */
    showsLabels?: boolean;
    hasTally?: boolean;
    say: (text: Text) => string;
  }
  let {
    controls,
    attempt,
    showsLabels = controls.length > 1,
    hasTally = false,
    say,
  }: Props = $props();

  const scenario = $derived(attempt.player.scenario);
  const buttons = $derived(
    controls.filter((each): each is ButtonControl => each.kind === 'button'),
  );

  function valueIn(config: object, field: string): ControlValue {
    return (config as Record<string, ControlValue>)[field];
  }
</script>

<div class="controls">
  {#each controls as control, index (index)}
    {#if control.kind === 'setting'}
      <Lazy load={() => import('../settings/BreakerField.svelte')}>
        {#snippet children({ default: BreakerField })}
          <BreakerField
            spec={scenario.breakers[control.breaker ?? 0]}
            field={control.field}
            onchange={({ config }, gesture) =>
              attempt.set(control, valueIn(config, control.field), gesture)}
          />
        {/snippet}
      </Lazy>
    {:else if control.kind === 'guard'}
      <NumberControl
        label={say(control.label)}
        setting={guardSettingOf(control)}
        value={guardValueOf(scenario, control)}
        onchange={(value, gesture) => attempt.set(control, value, gesture)}
      />
    {:else if control.kind === 'choice'}
      <div>
        {#if showsLabels}<span class="note">{say(control.label)}</span>{/if}
        <Segmented
          label={say(control.label)}
          options={control.options.map(({ label }, value) => ({ value, label: say(label) }))}
          value={chosenOption(scenario, control)}
          onchange={(value) => attempt.set(control, value)}
        />
      </div>
    {/if}
  {/each}

  {#if buttons.length > 0}
    <div class="row">
      {#each buttons as button, index (index)}
        {const kind = $derived(button.action?.type === 'send' ? button.action.kind : null)}
        <button class="button" onclick={() => attempt.press(button)}>
          {#if kind === 'success' || kind === 'failure' || kind === 'slow'}<Mark {kind} />{/if}
          {say(button.label)}
        </button>
      {/each}
    </div>
    {#if hasTally}
      <CallTally totals={attempt.player.frame.dependencies[0].totals} />
    {/if}
  {/if}
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    font-size: 1rem;
  }

  .controls:empty {
    display: none;
  }

  .row {
    gap: 0.35rem;
  }

  .button {
    flex: auto;
    padding: 0.25rem 0.5rem;
  }
</style>
