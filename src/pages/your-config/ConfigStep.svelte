<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import type { Scenario } from '../../scenario/scenario';
  import { navigate } from '../../player/route.svelte';
  import { openedHref } from '../../player/run-link';
  import { phone } from '../../viz/screen';
  import ConfigInput from '../config/ConfigInput.svelte';
  import { draft } from '../config/draft.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { lastParams } from '../../player/last-params.svelte';
  import { pageHref } from '../shell/sections';
  import { yourConfigText } from './text';

  const text = $derived(tr(yourConfigText).config);

  let card: HTMLElement;
  const hasText = $derived(draft.pasted.kind !== 'nothing');
  let hadText = draft.text !== '';

  // On a phone the findings would arrive below the screen.
  $effect(() => {
    if (hasText && !hadText && phone.current) card.scrollIntoView();
    hadText = hasText;
  });

  function open(scenario: Scenario): void {
    navigate(openedHref(scenario));
  }
</script>

<p class="muted">{text.purpose}</p>
<div class={['card stack', { hasText }]} bind:this={card}>
  <ConfigInput onopen={open}>
    {#snippet next(healthy)}
      <Lazy load={() => import('./ToIncident.svelte')}>
        {#snippet children({ default: ToIncident })}<ToIncident {healthy} />{/snippet}
      </Lazy>
    {/snippet}
  </ConfigInput>
</div>
{#if draft.text === ''}
  <p class="muted">
    {text.noConfig}
    <a href={pageHref('tune')}>{lastParams.tune?.s ? text.resumeTune : text.openTune}</a>
  </p>
{/if}

<style>
  p {
    padding-inline: 0.4rem;
  }

  .card {
    --footer-bottom: var(--bottom-bar-height);
    padding: 1rem 1.2rem 1.2rem;
    overflow: clip;
  }

  /* The findings load later, and until then the page would be too short to scroll. */
  @media (--phone) {
    .hasText {
      min-height: var(--screen-height);
    }
  }
</style>
