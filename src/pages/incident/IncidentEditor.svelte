<!-- A scenario's incident: how many instances, and a table of phases. It has its own Undo. -->
<script lang="ts">
  import { tick } from 'svelte';
  import {
    canHaveInstances,
    instancesOf,
    withIncidentOf,
    withInstances,
    withPhaseAdded,
  } from '../../analysis/incident/edits';
  import { tr } from '../../i18n/language.svelte';
  import { UndoStack } from '../../player/undo-stack.svelte';
  import type { Scenario } from '../../scenario/scenario';
  import { FLEET_SETTINGS } from '../../scenario/system-settings';
  import Alert from '../controls/Alert.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import PhaseTable from './PhaseTable.svelte';
  import { incidentText } from './text';
  import { typedNumber } from './typed';
  import TypedField from './TypedField.svelte';

  interface Props {
    scenario: Scenario;
    onchange: (scenario: Scenario) => void;
  }
  let { scenario, onchange }: Props = $props();

  const text = $derived(tr(incidentText));
  const history = new UndoStack<Scenario>();
  let problem = $state('');
  let chosen = $state(0);
  let table: PhaseTable;
  const dependencyCount = $derived(scenario.dependencies.length);
  const dependency = $derived(Math.min(chosen, dependencyCount - 1));

  // An earlier incident does not fit another set of dependencies.
  $effect(() => {
    void dependencyCount;
    history.clear();
  });

  function edit(edited: Scenario): void {
    problem = '';
    history.remember(scenario, undefined);
    onchange(edited);
  }

  function undo(): void {
    problem = '';
    if (history.canUndo) onchange(withIncidentOf(scenario, history.undo(scenario)));
  }

  async function addPhase(): Promise<void> {
    const longer = withPhaseAdded(scenario, dependency);
    if (!longer) {
      problem = text.full;
      return;
    }
    edit(longer);
    await tick();
    table.focusLastPhase();
  }

  function takeInstances(typed: string): string | void {
    const { min, max } = FLEET_SETTINGS.instances;
    const instances = typedNumber(typed) ?? 0;
    if (!Number.isInteger(instances) || instances < min) return text.needsInstances(max);
    return instances > max ? text.tooMany(max) : edit(withInstances(scenario, instances));
  }
</script>

<div class="stack">
  {#if dependencyCount > 1}
    <label class="row">
      {text.dependency}
      <select bind:value={chosen}>
        {#each scenario.dependencies as { name }, index (name)}
          <option value={index}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  <PhaseTable
    bind:this={table}
    {scenario}
    {dependency}
    onchange={edit}
    onproblem={(found) => (problem = found)}
  />
  {#if canHaveInstances(scenario)}
    <label class="instances">
      <TypedField
        label={text.instances}
        shown={String(instancesOf(scenario))}
        inputmode="numeric"
        take={takeInstances}
        onproblem={(found) => (problem = found)}
      />
      <span class="muted">{text.instancesShare}</span>
    </label>
  {/if}
  {#if problem}<Alert message={problem} />{/if}
  <div class="row">
    <button class="button" onclick={singleClick(addPhase)}>{text.addPhase}</button>
    <IconButton icon="undo" label={text.undo} aria-disabled={!history.canUndo} onclick={undo} />
  </div>
</div>

<style>
  .instances {
    --field-width: calc((100% - 2.3rem) / 4 - 0.3rem);
    display: flex;
    align-items: center;
    gap: 0.65rem;
    margin: -0.5rem 0 0 0.15rem;
  }

  .instances span {
    flex: 1;
  }
</style>
