<script lang="ts">
  import { LIBRARIES } from '../../../breaker/libraries';
  import { INCIDENTS } from '../../../course/incidents/catalog';
  import { incidentText } from '../../../course/incidents/text';
  import { tr } from '../../../i18n/language.svelte';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { wasSolved } from './solved';

  const text = $derived(tr(incidentText));
  const solved = $derived(INCIDENTS.filter(({ id }) => wasSolved(id)).length);

  keepScroll();
</script>

<div class="row top">
  <h1>{text.title}</h1>
  <p class="muted">{text.progress(solved, INCIDENTS.length)}</p>
</div>
<p>{text.intro}</p>
<ol>
  {#each INCIDENTS as incident, index (incident.id)}
    {const { title, symptom } = $derived(tr(incident.text))}
    <li class="card">
      <p class="row top note">
        <span>{index + 1} · {LIBRARIES[incident.start.breaker.library].title}</span>
        {#if wasSolved(incident.id)}<Rich text={`{success:${text.solved}}`} />{/if}
      </p>
      <h2>
        <a onclick={singleClick()} href={hrefOf(`interview/incidents/${incident.id}`)}>{title}</a>
      </h2>
      <p class="muted"><Rich text={symptom} /></p>
    </li>
  {/each}
</ol>

<style>
  .top {
    justify-content: space-between;
  }

  h1 {
    font-size: 1.3rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: var(--gap);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
  }

  li:hover {
    border-color: var(--ink);
  }

  h2 {
    margin: 0.1rem 0 0.25rem;
    font-size: 1.1rem;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  /* The whole card is the link. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>
