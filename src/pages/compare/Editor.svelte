<!-- One lane's settings, or those that all lanes share. -->
<script lang="ts">
  import { MIN_LANES, removeLane, withLane } from '../../analysis/compare/lanes';
  import { compareText } from './text/page';
  import { laneLetter, laneNames } from './text/lanes';
  import { language, tr } from '../../i18n/language.svelte';
  import type { Gesture, Player } from '../../player/player.svelte';
  import { laneOf, laneScenario } from '../../scenario/edits';
  import { LIMITS } from '../../scenario/limits';
  import type { Lane } from '../../scenario/scenario';
  import { singleClick } from '../controls/repeat-clicks';
  import DependencyChoice from '../settings/DependencyChoice.svelte';
  import ProtectionSettings from '../settings/ProtectionSettings.svelte';
  import PushRule from '../settings/PushRule.svelte';
  import { moveLanesUp } from '../settings/set-aside';
  import SystemSettings from '../settings/SystemSettings.svelte';

  interface Props {
    player: Player;
    subject: number | 'shared';
    onremoved: () => void;
  }
  let { player, subject, onremoved }: Props = $props();

  const text = $derived(tr(compareText));
  const { scenario } = $derived(player);

  function edit(index: number, lane: Lane, gesture?: Gesture): void {
    player.edit(withLane(scenario, index, lane), gesture);
  }

  function remove(index: number): void {
    onremoved();
    moveLanesUp(scenario, index);
    player.edit(removeLane(scenario, index));
  }
</script>

{#if subject === 'shared'}
  <p class="note">{text.sharedNote}</p>
  <DependencyChoice {player} />
  <SystemSettings {player} />
  <PushRule {player} />
{:else}
  {const index = $derived(subject)}
  {const lane = $derived(scenario.lanes[index])}
  <label>
    {text.label}
    <input
      type="text"
      maxlength={LIMITS.nameLength}
      placeholder={laneNames(scenario, language.current)[index]}
      value={lane.label}
      onchange={(event) => edit(index, { ...lane, label: event.currentTarget.value.trim() })}
    />
  </label>
  <DependencyChoice {player} />
  <ProtectionSettings
    scenario={laneScenario(scenario, index)}
    dependency={player.focus}
    lane={index}
    onchange={(edited, gesture) => edit(index, laneOf(edited, lane.label), gesture)}
  />
  {#if scenario.lanes.length > MIN_LANES}
    <button class="button" onclick={singleClick(() => remove(index))}>
      {text.removeLane(laneLetter(index))}
    </button>
  {/if}
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    white-space: nowrap;
  }

  input {
    flex: auto;
  }
</style>
