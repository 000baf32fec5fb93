<!-- What was reported, and the file that was deployed. -->
<script lang="ts">
  import { INCIDENT_IDS } from '../../../course/incidents/ids';
  import type { Incident } from '../../../course/incidents/incident';
  import { incidentText } from '../../../course/incidents/text';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import { singleClick } from '../../controls/repeat-clicks';

  let { incident }: { incident: Incident } = $props();

  const text = $derived(tr(incidentText));
  const { title, symptom } = $derived(tr(incident.text));
  const lines = $derived(incident.file.text.trimEnd().split('\n'));

  function arrive(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
  }
</script>

<div class="stack">
  <p class="row note">
    <a onclick={singleClick()} href={hrefOf('interview/incidents')}>‹ {text.all}</a>
    {text.numbered(INCIDENT_IDS.indexOf(incident.id) + 1, INCIDENT_IDS.length)}
  </p>
  <h1 tabindex="-1" {@attach arrive}>{title}</h1>
  <p><Rich text={symptom} /></p>
  <figure>
    <figcaption class="note">{text.deployed(incident.file.name)}</figcaption>
    <div class="mono file">
      {#if incident.file.comment}<div style:--indent="0ch"># {tr(incident.file.comment)}</div>{/if}
      {#each lines as line, index (index)}
        {const indent = $derived(line.search(/\S|$/))}
        <div class={{ item: line.includes('- ') }} style:--indent="{indent}ch">
          <span class="indent">{line.slice(0, indent)}</span>{line.slice(indent)}
        </div>
      {/each}
    </div>
  </figure>
</div>

<style>
  .row {
    justify-content: space-between;
  }

  h1 {
    outline: none;
    font-size: 1.25rem;
    line-height: 1.25;
  }

  figure {
    margin: 0;
  }

  .file {
    margin-top: 0.2rem;
    padding: 0.5rem 0.6rem;
    border-radius: 8px;
    background: var(--well);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }

  .item {
    word-break: break-all;
  }

  /* A long line wraps under its own start, where a `pre` would scroll sideways. */
  .file div {
    padding-left: calc(var(--indent) / 2 + 2ch);
    text-indent: calc(var(--indent) / -2 - 2ch);
  }

  /* Real spaces, so that a copy is still YAML, but half as wide. */
  .indent {
    letter-spacing: -0.5ch;
    white-space: pre;
  }
</style>
