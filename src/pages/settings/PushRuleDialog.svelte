<!-- Changes a Sentinel rule at the playhead, as its dashboard does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BreakerSpec } from '../../breaker/libraries';
  import { tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import RuleDialog from './RuleDialog.svelte';
  import { systemSettingsText } from './system-text';

  interface Props {
    player: Player;
    inForce: BreakerSpec;
    onclose: () => void;
  }
  let { player, inForce, onclose }: Props = $props();

  // The clock waits, so that the rule lands on the moment at which the user asked.
  $effect(() => {
    const wasPlaying = untrack(() => player.playing);
    player.pause();
    return () => {
      if (wasPlaying) player.play();
    };
  });
</script>

<RuleDialog
  initial={inForce}
  note={tr(systemSettingsText).pushNote}
  confirmLabel={tr(systemSettingsText).push}
  onconfirm={(config) => player.act({ type: 'pushRule', config })}
  {onclose}
/>
