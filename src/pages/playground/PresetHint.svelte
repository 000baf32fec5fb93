<!-- One line on what to try in this run. -->
<script lang="ts">
  import { profileOf } from '../../breaker/libraries';
  import { tr } from '../../i18n/language.svelte';
  import type { UrlRun } from '../../player/url-run.svelte';
  import { FIRST_PRESET, isPresetId, presetScenario } from '../../scenario/presets/presets';
  import type { Scenario } from '../../scenario/scenario';
  import Rich from '../../viz/Rich.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { playgroundText } from './text';

  interface Props {
    urlRun: UrlRun;
    isEdited: boolean;
    onshow?: () => void;
  }
  let { urlRun, isEdited, onshow }: Props = $props();

  const ABOUT_THE_WINDOW = ['time-window', 'flapping'];

  const text = $derived(tr(playgroundText));
  const preset = $derived(urlRun.presetId && isPresetId(urlRun.presetId) ? urlRun.presetId : null);
  const given = $derived(preset && ruleOf(presetScenario(preset)));
  const now = $derived(ruleOf(urlRun.player.scenario));
  /** A hint speaks of its preset's library or streak, and a few of its kind of window. */
  const id = $derived(!given || !now || given === now ? preset : null);

  function ruleOf({ breakers: [spec] }: Scenario): string | undefined {
    if (!spec) return undefined;
    const { window, failures } = profileOf(spec);
    const kind = preset && ABOUT_THE_WINDOW.includes(preset) ? window.kind : '';
    return `${spec.library} ${failures?.measure === 'streak' ? 'streak' : kind}`;
  }
</script>

<p>
  {#if urlRun.player.isAsking}
    {text.askHint}
  {:else if id && id !== FIRST_PRESET}
    <Lazy load={() => import('./PresetAdvice.svelte')}>
      {#snippet children({ default: PresetAdvice })}<PresetAdvice
          {id}
          player={urlRun.player}
          {onshow}
        />{/snippet}
    </Lazy>
  {:else}
    <Rich text={id && !isEdited ? text.firstHint : text.customHint} />
  {/if}
</p>

<style>
  p {
    min-height: 2.6em;
    font-size: 0.92rem;
    line-height: 1.3;
  }

  @media (--phone) {
    p {
      font-size: 12px;
    }
  }
</style>
