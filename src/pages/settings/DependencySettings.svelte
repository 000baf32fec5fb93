<!-- The caller's threads, and the dependencies that share them. -->
<script lang="ts">
  import { systemSettingsText } from './system-text';
  import { tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import { withDependency } from '../../scenario/edits';
  import { LIMITS } from '../../scenario/limits';
  import { withNewDependency, withoutDependency } from '../../scenario/system-edits';
  import { CALLER_SETTINGS } from '../../scenario/system-settings';
  import NumberControl from '../controls/NumberControl.svelte';
  import ChainSettings from './ChainSettings.svelte';
  import FleetSettings from './FleetSettings.svelte';

  let { player }: { player: Player } = $props();

  const text = $derived(tr(systemSettingsText));
  const { scenario } = $derived(player);
  const { caller, dependencies } = $derived(scenario);
  const fields = $derived(
    caller.threads > 0 ? (['threads', 'queue'] as const) : (['threads'] as const),
  );

  /** Any later change to the dependencies ends the refusal. */
  let refusedAmong = $state.raw<typeof dependencies>();

  function rename(index: number, typed: string): void {
    const name = typed.trim();
    const isRefused =
      name === '' || dependencies.some((other, place) => place !== index && other.name === name);
    refusedAmong = isRefused ? dependencies : undefined;
    if (!isRefused) player.edit(withDependency(scenario, index, { name }));
  }
</script>

{#each fields as field (field)}
  <NumberControl
    label={text[field]}
    setting={CALLER_SETTINGS[field]}
    value={caller[field]}
    onchange={(value, gesture) =>
      player.edit({ ...scenario, caller: { ...caller, [field]: value } }, gesture)}
  />
{/each}
{#each dependencies as { name }, index (index)}
  <div>
    <input
      type="text"
      aria-label="{text.name} {index + 1}"
      maxlength={LIMITS.nameLength}
      value={name}
      onchange={(event) => rename(index, event.currentTarget.value)}
    />
    <button
      class="button small"
      aria-label={text.remove(name)}
      disabled={dependencies.length === 1}
      onclick={() => player.edit(withoutDependency(scenario, index))}
    >
      ×
    </button>
  </div>
{/each}
{#if refusedAmong === dependencies}<p role="alert">{text.nameTaken}</p>{/if}
<button
  class="button small"
  disabled={dependencies.length >= LIMITS.dependencies || scenario.fleet !== undefined}
  onclick={() => player.edit(withNewDependency(scenario))}
>
  {text.addDependency}
</button>
{#if !scenario.fleet}<ChainSettings {player} />{/if}
{#if dependencies.length === 1}<FleetSettings {player} />{/if}

<style>
  div {
    display: flex;
    gap: 0.3rem;
  }

  input {
    flex: auto;
    width: 0;
  }

  p {
    color: var(--failure);
  }
</style>
