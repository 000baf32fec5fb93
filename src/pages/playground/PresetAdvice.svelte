<!-- What to try in a preset, and a way to the setting that it names. -->
<script lang="ts">
  import { presetHints, showSetting } from './preset-hints';
  import { settingsText } from '../settings/breaker-text';
  import { tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import type { PresetId } from '../../scenario/presets/presets';
  import Rich from '../../viz/Rich.svelte';
  import { wantedFold } from '../controls/wanted-fold.svelte';

  let { id, player, onshow }: { id: PresetId; player: Player; onshow?: () => void } = $props();

  type FoldId = keyof (typeof settingsText)['en']['folds'];

  const FOLDS: Partial<Record<PresetId, FoldId>> = {
    'slow-calls': 'slow',
    'time-window': 'traffic',
    'stuck-half-open': 'recovery',
    'cascade-protected': 'guards',
    'retry-storm': 'guards',
    chain: 'guards',
    'business-errors': 'counting',
    'surge-and-outage': 'guards',
    'faked-payment': 'fallback',
  };

  const fold = $derived(FOLDS[id]);

  function show(wanted: FoldId): void {
    // Each hint is about the first dependency, but for the chain's, which is about its far end.
    player.focus = id === 'chain' ? player.scenario.dependencies.length - 1 : 0;
    wantedFold.title = tr(settingsText).folds[wanted];
    onshow?.();
  }
</script>

<Rich text={tr(presetHints)[id]} />
{#if fold}<button onclick={() => show(fold)}>{tr(showSetting)}</button>{/if}

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--focus);
    text-decoration: underline;
  }
</style>
