<!-- A scenario's incident: how many instances, and a table of phases. It has its own Undo. -->
<script lang="ts" module>
  // These outlive the editor, so that Undo still works after a trip to another page.
  const history = new UndoStack<Scenario>();
  let lastGiven = '';
  let leftWith = '';
</script>

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { otherActionsOf } from '../../analysis/incident/actions';
  import {
    canHaveInstances,
    withIncidentOf,
    withInstances,
    withPhaseAdded,
  } from '../../analysis/incident/edits';
  import { phasesOf, withPhases, type Phase } from '../../analysis/incident/phases';
  import { formatNumber } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { UndoStack } from '../../player/undo-stack.svelte';
  import { withDependency } from '../../scenario/edits';
  import { instancesOf } from '../../scenario/fleet';
  import type { Scenario } from '../../scenario/scenario';
  import { FLEET_SETTINGS, SERVICE_SETTINGS } from '../../scenario/system-settings';
  import Alert from '../controls/Alert.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Lazy from '../controls/Lazy.svelte';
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
  let problem = $state('');
  /** What the last edit did besides what was asked. */
  let sideEffect = $state('');
  let chosen = $state(0);
  let metrics = $state.raw<{ files?: File[] } | null>(null);
  let table: PhaseTable;
  let undoRow: HTMLElement;
  const dependencyCount = $derived(scenario.dependencies.length);
  const dependency = $derived(Math.min(chosen, dependencyCount - 1));
  const { service } = $derived(scenario.dependencies[dependency]);
  const otherActions = $derived(otherActionsOf(scenario, dependency));

  function timelineOf({ dependencies, actions }: Scenario): string {
    return JSON.stringify([dependencies.length, actions]);
  }

  function incidentOf(whole: Scenario): string {
    const phases = whole.dependencies.map((_, index) => phasesOf(whole, index));
    return JSON.stringify([phases, whole.actions.length, whole.durationMs, instancesOf(whole)]);
  }

  untrack(() => (lastGiven = incidentOf(scenario) === leftWith ? timelineOf(scenario) : ''));

  // After a change from outside, such as a call sent by hand, Undo would take that back as well.
  $effect(() => {
    if (timelineOf(scenario) === lastGiven) return;
    history.clear();
    sideEffect = '';
  });

  function give(edited: Scenario): void {
    problem = '';
    sideEffect = '';
    lastGiven = timelineOf(edited);
    leftWith = incidentOf(edited);
    onchange(edited);
  }

  function edit(edited: Scenario, note = ''): void {
    history.remember(scenario, undefined);
    give(edited);
    sideEffect = note;
  }

  function undo(): void {
    if (history.canUndo) give(withIncidentOf(scenario, history.undo(scenario)));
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

  function takeTail(typed: string): string | void {
    const { min, max } = SERVICE_SETTINGS.tailRatio;
    const tailRatio = typedNumber(typed) ?? 0;
    if (tailRatio < min || tailRatio > max) return text.needsTail(max);
    edit(withDependency(scenario, dependency, { service: { ...service, tailRatio } }));
  }

  function useMetrics(phases: readonly Phase[], durationMs: number): void {
    metrics = null;
    edit(withPhases({ ...scenario, durationMs }, phases, dependency));
  }

  /** The page around it may take a dropped file for a config. */
  function takeDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') metrics = { files: [...event.dataTransfer.files] };
  }
</script>

<div class="stack" role="group" aria-label={text.incident} ondragover={takeDrop} ondrop={takeDrop}>
  {#if dependencyCount > 1}
    <label class="row">
      {text.dependency}
      <select bind:value={chosen}>
        {#each scenario.dependencies as { name }, index (index)}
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
    <label class="figure">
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
  <label class="figure">
    <TypedField
      label={text.tail}
      shown="{formatNumber(service.tailRatio, 2)}×"
      inputmode="decimal"
      take={takeTail}
      onproblem={(found) => (problem = found)}
    />
    <span class="muted">{text.tail}</span>
  </label>
  {#if problem}
    {#key problem}
      <div {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
        <Alert message={problem} />
      </div>
    {/key}
  {:else if sideEffect}
    <p class="note" role="status">{sideEffect}</p>
  {/if}
  <div class="row" bind:this={undoRow}>
    <button class="button" onclick={singleClick(addPhase)}>{text.addPhase}</button>
    <button class="button" onclick={() => (metrics = {})}>{text.pasteMetrics}</button>
    <IconButton icon="undo" label={text.undo} isIdle={!history.canUndo} onclick={undo} />
  </div>
  {#if otherActions.length > 0}
    <Lazy load={() => import('./OtherActions.svelte')}>
      {#snippet children({ default: OtherActions })}
        <OtherActions
          {scenario}
          {dependency}
          listed={otherActions}
          onchange={edit}
          onproblem={(found) => (problem = found)}
          onempty={() => undoRow.querySelector<HTMLElement>('button:last-child')?.focus()}
        />
      {/snippet}
    </Lazy>
  {/if}
</div>

{#if metrics}
  {const { latencyMs, errorPercent } = $derived(service)}
  <Lazy load={() => import('./MetricsDialog.svelte')}>
    {#snippet children({ default: MetricsDialog })}
      <MetricsDialog
        usual={{ ...phasesOf(scenario, dependency)[0], latencyMs, errorPercent }}
        initialFiles={metrics?.files}
        onuse={useMetrics}
        onclose={() => (metrics = null)}
      />
    {/snippet}
  </Lazy>
{/if}

<style>
  .figure {
    --field-width: calc(22% - 0.25rem);
    display: flex;
    align-items: center;
    gap: 0.65rem;
    margin: -0.3rem 0 0 0.15rem;
  }

  .figure span {
    flex: 1;
  }
</style>
