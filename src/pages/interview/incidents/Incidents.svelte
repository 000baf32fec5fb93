<script lang="ts">
  import type { Component } from 'svelte';
  import { INCIDENT_IDS, loadIncident } from '../../../course/incidents/ids';
  import type { Incident } from '../../../course/incidents/incident';
  import { incidentText } from '../../../course/incidents/text';
  import { tr } from '../../../i18n/language.svelte';
  import { route } from '../../../player/route.svelte';
  import Alert from '../../controls/Alert.svelte';
  import Lazy from '../../controls/Lazy.svelte';

  const id = $derived(route.segments[1]);

  function loadView(): Promise<[{ default: Component<{ incident: Incident }> }, Incident]> {
    return Promise.all([import('./IncidentView.svelte'), loadIncident(id)]);
  }
</script>

{#if INCIDENT_IDS.includes(id)}
  {#key id}
    <Lazy load={loadView}>
      {#snippet children([{ default: IncidentView }, incident])}
        <IncidentView {incident} />
      {/snippet}
    </Lazy>
  {/key}
{:else}
  <div class="stack list">
    {#if id}<Alert message={tr(incidentText).unknown} />{/if}
    <Lazy load={() => import('./IncidentList.svelte')}>
      {#snippet children({ default: IncidentList })}<IncidentList />{/snippet}
    </Lazy>
  </div>
{/if}

<style>
  .list {
    max-width: 68rem;
    margin: 0 auto;
  }
</style>
