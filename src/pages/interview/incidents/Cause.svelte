<script lang="ts">
  import { INCIDENT_IDS } from '../../../course/incidents/ids';
  import type { Incident, Remedy } from '../../../course/incidents/incident';
  import { CATALOG } from '../../../course/lessons/catalog';
  import { incidentText } from '../../../course/incidents/text';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import SourceLinks from '../../controls/SourceLinks.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import Changes from './Changes.svelte';

  interface Props {
    incident: Incident;
    /** Given while it meets the goals. */
    remedy?: Remedy;
    isUncounted: boolean;
  }
  let { incident, remedy, isUncounted }: Props = $props();

  const text = $derived(tr(incidentText));
  const { cause, takeaway } = $derived(tr(incident.text));
  const next = $derived(INCIDENT_IDS.at(INCIDENT_IDS.indexOf(incident.id) + 1));
</script>

<div class="stack">
  <div>
    <h2>{text.cause}</h2>
    <p><Rich text={cause} /></p>
    <SourceLinks sources={incident.sources} />
  </div>
  {#if remedy}<Changes start={incident.start} {remedy} />{/if}
  {#if isUncounted}<p class="note">{text.howToCount}</p>{/if}
  <div class="takeaway">
    <h3 class="note">{text.takeaway}</h3>
    <p><Rich text={takeaway} /></p>
  </div>
  <div class="row">
    <a
      class="button primary"
      onclick={singleClick()}
      href={hrefOf(`interview/incidents${next ? `/${next}` : ''}`)}
    >
      {next ? text.next : text.all}
    </a>
    <a onclick={singleClick()} href={hrefOf(`learn/${incident.lesson}`)}>
      {text.lesson(tr(CATALOG[incident.lesson].title))}
    </a>
  </div>
</div>

<style>
  h2 {
    font-size: 1rem;
  }

  .takeaway {
    padding-left: 0.7rem;
    border-left: 3px solid var(--success);
  }
</style>
