<!-- What is on the timeline besides phases: calls sent by hand, flips, orders and new rules. -->
<script lang="ts">
  import {
    otherActionsOf,
    withActionChanged,
    withoutAction,
    withoutOtherActions,
  } from '../../analysis/incident/actions';
  import { instancesOf } from '../../scenario/fleet';
  import { STATES } from '../../breaker/states';
  import { tr } from '../../i18n/language.svelte';
  import { LIMITS } from '../../scenario/limits';
  import type { Action, Scenario } from '../../scenario/scenario';
  import { SEND_KINDS, SERVICE_MODES } from '../../scenario/system-settings';
  import PushedRule from './PushedRule.svelte';
  import RemoveButton from './RemoveButton.svelte';
  import { incidentText } from './text';
  import { shownTime, typedTime } from './typed';
  import TypedField from './TypedField.svelte';

  interface Props {
    scenario: Scenario;
    dependency: number;
    /** Places in the scenario's actions, in order of time. */
    listed: readonly number[];
    onchange: (scenario: Scenario) => void;
    onproblem: (problem: string) => void;
    /** Called as the focused button goes away with the whole list. */
    onempty: () => void;
  }
  let { scenario, dependency, listed, onchange, onproblem, onempty }: Props = $props();

  const FIRST_SHOWN = 8;
  const id = $props.id();
  const text = $derived(tr(incidentText));
  let mostShown = $state(FIRST_SHOWN);
  let list = $state<HTMLElement>();

  interface Alternative {
    readonly label: string;
    readonly action: Action;
  }

  /** What an action can be turned into, itself among them. A pushed rule has a dialog instead. */
  function alternativesOf(action: Action): Alternative[] {
    const { at } = action;
    const say = text.actions;
    switch (action.type) {
      case 'send':
        return SEND_KINDS.map((kind) => ({
          label: say.send(kind, action.count),
          action: kind === action.kind ? action : { ...action, kind, latencyMs: undefined },
        }));
      case 'service':
        return SERVICE_MODES.map((mode) => ({
          label: say.host((action.host ?? 0) + 1, mode),
          action:
            mode === action.mode
              ? action
              : { type: 'service', at, dependency, mode, host: action.host },
        }));
      case 'override':
        return (['success', 'failure'] as const).map((outcome) => ({
          label: say.flip[outcome],
          action: outcome === action.outcome ? action : { ...action, outcome },
        }));
      case 'operate':
        return STATES.map((to) => ({
          label: say.operate(to),
          action: to === action.to ? action : { ...action, to },
        }));
      case 'restart':
        return Array.from({ length: instancesOf(scenario) }, (_, instance) => ({
          label: say.restart(instance + 1),
          action: instance === action.instance ? action : { ...action, instance },
        }));
      default:
        return [];
    }
  }

  function takeTime(index: number, typed: string): string | void {
    const at = typedTime(typed);
    if (at === null) return text.needsTime;
    if (at > LIMITS.durationMs) return text.tooLong;
    onchange(withActionChanged(scenario, index, { ...scenario.actions[index], at }));
  }

  function remove(edited: Scenario): void {
    if (otherActionsOf(edited, dependency).length === 0) onempty();
    else list?.focus();
    onchange(edited);
  }

  function showAll(): void {
    mostShown = Infinity;
    list?.focus({ preventScroll: true });
  }
</script>

<div class="row heading">
  <strong {id}>{text.others}</strong>
  <button
    class="button small quiet"
    onclick={() => remove(withoutOtherActions(scenario, dependency))}
  >
    {text.removeOthers}
  </button>
</div>
<ul bind:this={list} aria-labelledby={id} tabindex="-1">
  {#each listed.slice(0, mostShown) as index, place (index)}
    {const action = $derived(scenario.actions[index])}
    {const alternatives = $derived(alternativesOf(action))}
    <li>
      <!-- A flip belongs to its call, and moves only with it. -->
      {#if action.type === 'override'}
        <span class="time">{shownTime(action.at)}</span>
      {:else}
        <TypedField
          label={text.actionTime(place + 1)}
          shown={shownTime(action.at)}
          take={(typed) => takeTime(index, typed)}
          {onproblem}
        />
      {/if}
      {#if action.type === 'pushRule'}
        <PushedRule
          {action}
          onchange={(changed) => onchange(withActionChanged(scenario, index, changed))}
        />
      {:else if alternatives.length === 1}
        <span>{alternatives[0].label}</span>
      {:else}
        <select
          aria-label={text.action(place + 1)}
          value={alternatives.findIndex((each) => each.action === action)}
          onchange={({ currentTarget: { selectedIndex } }) =>
            onchange(withActionChanged(scenario, index, alternatives[selectedIndex].action))}
        >
          {#each alternatives as { label }, value (value)}<option {value}>{label}</option>{/each}
        </select>
      {/if}
      <RemoveButton
        label={text.removeAction(place + 1)}
        onclick={() => remove(withoutAction(scenario, index))}
      />
    </li>
  {/each}
</ul>
{#if listed.length > mostShown}
  <button class="button small" onclick={showAll}>{text.showAll(listed.length)}</button>
{/if}

<style>
  .heading {
    justify-content: space-between;
    margin-bottom: -0.5rem;
  }

  ul {
    margin: 0;
    padding: 0;
    outline: none;
    list-style: none;
  }

  li {
    display: grid;
    /* An action's time has milliseconds, as in 12:34.567. */
    grid-template-columns: max(22% - 0.25rem, 6.5em) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0 0.2rem 0.15rem;
  }

  .time {
    padding-right: calc(0.4rem + 1px);
    text-align: right;
  }

  select {
    border-color: var(--line);
  }
</style>
