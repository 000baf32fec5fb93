<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { navigate } from '../../player/route.svelte';
  import { openedHref } from '../../player/run-link';
  import type { Scenario } from '../../scenario/scenario';
  import Lazy from '../controls/Lazy.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import PageTitle from '../shell/PageTitle.svelte';
  import { pageHref } from '../shell/sections';
  import { shellText } from '../shell/text';
  import { yourConfigText } from './text';

  const text = $derived(tr(yourConfigText));
  let isImporting = $state(false);

  function open(scenario: Scenario): void {
    navigate(openedHref(scenario));
  }
</script>

<PageTitle title={tr(shellText).pages.config} />

<div class="page stack">
  <h1>{text.title}</h1>
  <p class="muted">{text.purpose}</p>
  <div class="ways">
    <section class="card stack">
      <h2>{text.check.title}</h2>
      <p>{text.check.words}</p>
      <button class="button primary" onclick={singleClick(() => (isImporting = true))}>
        {text.check.action}
      </button>
    </section>
    <section class="card stack">
      <h2>{text.tune.title}</h2>
      <p>{text.tune.words}</p>
      <a class="button" href={pageHref('tune')}>{text.tune.action}</a>
    </section>
  </div>
</div>

{#if isImporting}
  <Lazy load={() => import('../config/ImportDialog.svelte')}>
    {#snippet children({ default: ImportDialog })}
      <ImportDialog onopen={open} onclose={() => (isImporting = false)} />
    {/snippet}
  </Lazy>
{/if}

<style>
  .page {
    max-width: 56rem;
    margin: 0 auto;
    padding: clamp(0.8rem, 6vw - 1rem, 5rem) 0.6rem 1rem;
    font-size: 1.1rem;
  }

  h1 {
    font-size: clamp(1.6rem, 4vw, 2.4rem);
    line-height: 1.2;
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1rem;
    margin-top: 0.6rem;
  }

  .card {
    padding: 1.1rem 1.2rem;
  }

  .button {
    min-height: 44px;
    margin-top: auto;
  }
</style>
