<script lang="ts">
  import { tick } from 'svelte';
  import * as v from 'valibot';
  import { tr } from '../../i18n/language.svelte';
  import { AddressSaver } from '../../player/address-saver.svelte';
  import type { Page } from '../../player/address';
  import { Kept } from '../../player/kept.svelte';
  import { hrefOf, navigate, route } from '../../player/route.svelte';
  import { runHref } from '../../player/run-link';
  import { decodeLink, encodeLink } from '../../scenario/link';
  import type { Scenario } from '../../scenario/scenario';
  import Problem from '../controls/Problem.svelte';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import IncidentEditor from '../incident/IncidentEditor.svelte';
  import CaseSummary from './CaseSummary.svelte';
  import { keepCase, keptCase, scenarioSchema } from './kept-case';
  import { yourConfigText } from './text';
  import { beginTrip, endTrip, leaveForTune, takeEditFromTune } from './trip-to-tune';

  const text = $derived(tr(yourConfigText).incident);
  let scenario = $state.raw<Scenario | null>(null);
  const showsSecond = new Kept('your-config/second', v.boolean(), false);

  const saver = new AddressSaver<Scenario>({
    path: 'config/incident',
    schema: scenarioSchema,
    paramsOf: (work) => ({ s: encodeLink(work, 0) }),
    open(work) {
      const { s } = route.params;
      scenario = work ?? (s === undefined ? keptCase.current : decodeLink(s).scenario);
      const tuned = takeEditFromTune();
      if (!tuned) return;
      scenario = tuned;
      // The saver is still arriving, and would put its older work over this.
      void tick().then(() => saver.keep(tuned));
    },
  });

  function change(edited: Scenario): void {
    scenario = edited;
    saver.keep(edited);
    keepCase(edited);
    endTrip();
  }

  function openIn(page: Page): void {
    if (!scenario) return;
    try {
      const href = runHref(page, scenario);
      keepCase(scenario);
      beginTrip(scenario);
      if (page === 'tune') leaveForTune();
      navigate(href);
    } catch (error) {
      saver.error = error;
    }
  }
</script>

{#if saver.error}<Problem error={saver.error} />{/if}

{#if scenario}
  <p class="muted">{text.purpose}</p>
  <div class="columns">
    <div class="card">
      {#key route.visits}<IncidentEditor {scenario} onchange={change} />{/key}
    </div>
    <div class="card stack">
      <CaseSummary {scenario} />
      <button class="button primary" onclick={singleClick(() => openIn('tune'))}>
        {text.next}
      </button>
      <button class="button" onclick={singleClick(() => openIn('playground'))}>{text.watch}</button>
    </div>
  </div>
  {const current = $derived(scenario)}
  <div class="card second">
    <Fold title={text.second} bind:open={showsSecond.current}>
      <Lazy load={() => import('../compare/proposal/SecondConfig.svelte')}>
        {#snippet children({ default: SecondConfig })}<SecondConfig {current} />{/snippet}
      </Lazy>
    </Fold>
  </div>
{:else}
  <p><a href={hrefOf('config')}>{text.needsConfig}</a></p>
{/if}

<style>
  p {
    padding-inline: 0.4rem;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    align-items: start;
    gap: var(--gap);
  }

  .second {
    padding-block: 0.2rem;
  }

  .second > :global(details) {
    border-top: 0;
  }

  .button {
    min-height: 44px;
  }

  @media (--phone) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }

    .button {
      order: -1;
    }
  }
</style>
