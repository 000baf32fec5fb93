<!-- The path from a pasted config to a change that a reviewer can check. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { keepScroll } from '../../player/kept-scroll.svelte';
  import { route } from '../../player/route.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import { shellText } from '../shell/text';
  import PathSteps from './PathSteps.svelte';
  import { yourConfigText } from './text';

  keepScroll();

  const text = $derived(tr(yourConfigText));
  const step = $derived(route.isAt('config/incident') ? 'incident' : 'config');
  let heading: HTMLElement;
  let shown: string | undefined;

  // The button that led here has gone.
  $effect(() => {
    if (shown && shown !== step) heading.focus({ preventScroll: true });
    shown = step;
  });
</script>

<PageTitle title={tr(shellText).pages.config} />

<div class="page stack">
  <PathSteps current={step} />
  <h1 bind:this={heading} tabindex="-1">{text[step].title}</h1>
  {#if step === 'config'}
    <Lazy load={() => import('./ConfigStep.svelte')}>
      {#snippet children({ default: ConfigStep })}<ConfigStep />{/snippet}
    </Lazy>
  {:else}
    <Lazy load={() => import('./IncidentStep.svelte')}>
      {#snippet children({ default: IncidentStep })}<IncidentStep />{/snippet}
    </Lazy>
  {/if}
</div>

<style>
  .page {
    max-width: 70rem;
    margin: 0 auto;
    padding: clamp(0.2rem, 2vw - 0.4rem, 1.4rem) 0 1rem;
  }

  h1 {
    padding-inline: 0.4rem;
    outline: none;
    font-size: clamp(1.4rem, 3vw, 2rem);
    line-height: 1.2;
  }
</style>
