<!-- What every lane shares: the traffic, the services, the caller's threads and the dependencies. -->
<script lang="ts">
  import { formatNumber } from '../../i18n/format';
  import { settingsText } from './breaker-text';
  import { tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import OnDemand from './OnDemand.svelte';

  let { player }: { player: Player } = $props();

  const text = $derived(tr(settingsText));
  const { traffic } = $derived(player.frame.dependencies[player.focus]);
  const { caller, dependencies, fleet } = $derived(player.scenario);
  const rate = $derived(`${formatNumber(traffic.perSecond, 3)} / s`);
  const isShared = $derived(caller.threads > 0 || dependencies.length > 1 || fleet !== undefined);
</script>

<div>
  <Fold title={text.folds.traffic} summary={traffic.kind === 'off' ? text.off : rate}>
    <OnDemand part="TrafficSettings" props={{ player }} />
  </Fold>
  <Fold title={text.folds.incident}>
    <Lazy load={() => import('../incident/IncidentEditor.svelte')}>
      {#snippet children({ default: IncidentEditor })}
        <IncidentEditor scenario={player.scenario} onchange={(edited) => player.edit(edited)} />
      {/snippet}
    </Lazy>
  </Fold>
  <Fold title={text.folds.errors} summary={`${dependencies[player.focus].service.faults.length}`}>
    <OnDemand part="ErrorSettings" props={{ player }} />
  </Fold>
  <Fold title={text.folds.system} summary={isShared ? text.on : text.off}>
    <OnDemand part="DependencySettings" props={{ player }} />
  </Fold>
</div>
