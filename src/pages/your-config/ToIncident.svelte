<!-- Leads on with the config, in the incident that the user described before or in an example. -->
<script lang="ts">
  import { withIncidentOf } from '../../analysis/incident/edits';
  import { withExampleIncident } from '../../analysis/incident/example';
  import { tr } from '../../i18n/language.svelte';
  import { hrefOf, navigate } from '../../player/route.svelte';
  import { encodeLink } from '../../scenario/link';
  import type { Scenario } from '../../scenario/scenario';
  import { singleClick } from '../controls/repeat-clicks';
  import { keptCase } from './kept-case';
  import { yourConfigText } from './text';

  let { healthy }: { healthy: () => Scenario } = $props();

  function leadOn(): void {
    const earlier = keptCase.current;
    const scenario = earlier ? withIncidentOf(healthy(), earlier) : withExampleIncident(healthy());
    navigate(hrefOf('config/incident', { s: encodeLink(scenario, 0) }));
  }
</script>

<button class="button primary" onclick={singleClick(leadOn)}>
  {tr(yourConfigText).config.next}
</button>

<style>
  button {
    flex: none;
  }
</style>
