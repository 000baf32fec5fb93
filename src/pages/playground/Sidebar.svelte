<!-- The playground's settings, and the ways to take a run elsewhere. -->
<script lang="ts">
  import { profileOf } from '../../breaker/libraries';
  import { playgroundText } from './text';
  import { shellText } from '../shell/text';
  import type { Page } from '../../player/address';
  import { tr } from '../../i18n/language.svelte';
  import { hrefOf } from '../../player/route.svelte';
  import { runParams } from '../../player/run-link';
  import type { UrlRun } from '../../player/url-run.svelte';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import ProtectionSettings from '../settings/ProtectionSettings.svelte';
  import SystemSettings from '../settings/SystemSettings.svelte';
  import type { Tool } from './ToolDialog.svelte';
  import DependencyChoice from '../settings/DependencyChoice.svelte';
  import { leaveForTune } from '../your-config/trip-to-tune';

  interface Props {
    urlRun: UrlRun;
    isEdited: boolean;
    ontool: (tool: Tool) => void;
    /** Called as another run opens, which a sheet would cover. */
    onrun?: () => void;
  }
  let { urlRun, isEdited, ontool, onrun }: Props = $props();

  const text = $derived(tr(playgroundText));
  const { player } = $derived(urlRun);

  let showsTraps = $state(false);
  let looksForTraps = $state(false);

  // The search is not part of the first screen. It starts once the run is the user's own.
  $effect.pre(() => {
    if (showsTraps || isEdited || urlRun.presetId === null) looksForTraps = true;
  });

  function sendTo(page: Page): void {
    if (page === 'tune') leaveForTune();
    urlRun.handOver(() => hrefOf(page, runParams(player)));
  }
</script>

<fieldset disabled={player.isAsking}>
  {#if player.scenario.dependencies.length > 1}
    <div class="dependency">
      <DependencyChoice {player} />
    </div>
  {/if}
  <ProtectionSettings
    scenario={player.scenario}
    dependency={player.focus}
    onchange={(scenario, gesture) => player.edit(scenario, gesture)}
  >
    {#if player.scenario.breakers.some((spec) => profileOf(spec).operations.includes('reload'))}
      <Lazy load={() => import('../settings/PushRule.svelte')}>
        {#snippet children({ default: PushRule })}<PushRule {player} />{/snippet}
      </Lazy>
    {/if}
    <div class="traps">
      {#if looksForTraps}
        <Lazy load={() => import('../explain/TrapList.svelte')}>
          {#snippet children({ default: TrapList })}<TrapList
              {player}
              onshow={onrun}
              bind:open={showsTraps}
            />{/snippet}
        </Lazy>
      {:else}
        <Fold title={text.traps} bind:open={showsTraps} />
      {/if}
    </div>
  </ProtectionSettings>
  <SystemSettings {player} />

  <div class="tools">
    <button class="button small" onclick={() => ontool('import')}>{text.importConfig}</button>
    <button class="button small" onclick={() => ontool('export')}>{text.exportConfig}</button>
    {#each ['compare', 'tune'] as const as page (page)}
      <button
        class="button small"
        aria-label={text[page]}
        title={text[page]}
        onclick={() => sendTo(page)}
      >
        {tr(shellText).pages[page]}
      </button>
    {/each}
  </div>
  <button class="button small race" onclick={() => ontool('race')}>{text.race}</button>
</fieldset>

<style>
  fieldset {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .dependency {
    padding-bottom: 0.3rem;
  }

  .race {
    margin: 0.2rem 0 0.7rem;
  }

  .tools {
    display: flex;
    gap: 0.25rem;
    margin-block: 0.5rem 0.2rem;
  }

  .tools .button {
    flex: auto;
    padding-inline: 0.15rem;
    font-size: 0.86rem;
  }
</style>
