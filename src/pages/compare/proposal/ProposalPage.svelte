<!-- Current against proposed, as the address gives them. The page has no state of its own. -->
<script lang="ts">
  import { sidesOf } from '../../../analysis/proposal/proposal';
  import { tr } from '../../../i18n/language.svelte';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { route } from '../../../player/route.svelte';
  import { decodeLink } from '../../../scenario/link';
  import type { Scenario } from '../../../scenario/scenario';
  import Lazy from '../../controls/Lazy.svelte';
  import Problem from '../../controls/Problem.svelte';
  import PageTitle from '../../shell/PageTitle.svelte';
  import { pageHref } from '../../shell/sections';
  import { isKeptCase } from '../../your-config/kept-case';
  import OpenSaved from './OpenSaved.svelte';
  import Review from './Review.svelte';
  import { proposalText } from './text';

  keepScroll();

  const text = $derived(tr(proposalText));
  const payload = $derived(route.params.s);
  const { scenario, error } = $derived.by((): { scenario?: Scenario; error?: unknown } => {
    try {
      return payload === undefined ? {} : decodeLink(payload);
    } catch (error) {
      return { error };
    }
  });
  const dependency = $derived.by(() => {
    const wanted = Number(route.params.dependency);
    return scenario?.dependencies[wanted] ? wanted : 0;
  });
  const sides = $derived(scenario && sidesOf(scenario, dependency));
</script>

<PageTitle title={text.title} />

<div class="page stack">
  {#if scenario && sides}
    {#if isKeptCase(scenario)}
      <Lazy load={() => import('../../your-config/PathSteps.svelte')}>
        {#snippet children({ default: PathSteps })}<PathSteps current="compare" />{/snippet}
      </Lazy>
    {/if}
    {#key sides}<Review {scenario} {sides} {dependency} />{/key}
  {:else}
    <div class="card stack">
      <h1>{text.title}</h1>
      {#if error}
        <Problem {error} />
      {:else}
        <p>{text.nothing}</p>
      {/if}
      <div class="row">
        <a class="button primary" href={pageHref('config')}>{text.toConfig}</a>
        <OpenSaved />
      </div>
    </div>
  {/if}
</div>

<style>
  .page {
    gap: var(--gap);
    max-width: 84rem;
    margin: auto;
  }
</style>
