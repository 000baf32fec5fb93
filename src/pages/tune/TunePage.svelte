<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Changes } from '../../analysis/sweep/changes';
  import { canSweep } from '../../analysis/sweep/knobs';
  import { keepScroll } from '../../player/kept-scroll.svelte';
  import { tuneText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import Alert from '../controls/Alert.svelte';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import Problem from '../controls/Problem.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import { isKeptCase } from '../your-config/kept-case';
  import PathSteps from '../your-config/PathSteps.svelte';
  import Answer from './Answer.svelte';
  import StudyInputs from './StudyInputs.svelte';
  import { tuning } from './tuning.svelte';
  import { isSameStudy, UrlStudy } from './url-study.svelte';

  keepScroll();

  const source = new UrlStudy((study, namesAxes) => {
    if (tuning.left && isSameStudy(study, tuning.left)) return;
    tuning.forget();
    tuning.showsMaps = namesAxes;
  });
  let answer: Answer;
  const text = $derived(tr(tuneText));

  $effect(() => {
    tuning.left = source.study;
  });
  onDestroy(() => tuning.sweeper.cancel());

  function tryOut(trial: Changes): void {
    source.edit({ trial });
    answer.focus();
  }
</script>

<PageTitle title={text.title} />

<div class="page">
  <div class="intro">
    {#if isKeptCase(source.study.run)}<div><PathSteps current="tune" /></div>{/if}
    <h1>{text.title}</h1>
    <p class="muted">{text.intro}</p>
    {#if source.saver.error}
      <Problem error={source.saver.error} ondismiss={() => (source.saver.error = null)} />
    {:else if source.unread.length > 0}
      <Alert message={text.unread(source.unread)} ondismiss={() => (source.unread = [])} />
    {/if}
  </div>

  <section class="card answer"><Answer bind:this={answer} {source} /></section>
  <section class="card inputs"><StudyInputs {source} /></section>

  {#if canSweep(source.study.system)}
    <section class="card maps">
      <Fold title={text.maps} bind:open={tuning.showsMaps}>
        <Lazy load={() => import('./SweepSection.svelte')}>
          {#snippet children({ default: SweepSection })}
            <SweepSection {source} ontry={tryOut} />
          {/snippet}
        </Lazy>
      </Fold>
    </section>
  {/if}
</div>

<style>
  .page {
    display: grid;
    grid-template: 'intro intro' 'answer inputs' 'maps maps' / minmax(0, 1fr) 400px;
    align-content: start;
    gap: var(--gap);
  }

  .intro {
    display: flex;
    flex-wrap: wrap;
    grid-area: intro;
    align-items: baseline;
    gap: 0.2rem 0.9rem;
    padding: 0.2rem 0.3rem 0;
  }

  .intro > :global(div) {
    flex-basis: 100%;
  }

  h1 {
    font-size: 1.25rem;
  }

  .inputs {
    grid-area: inputs;
    padding-bottom: 0.2rem;
  }

  .answer {
    grid-area: answer;
  }

  .maps {
    grid-area: maps;
    padding-block: 0.2rem;
  }

  .maps > :global(details) {
    border-top: 0;
  }

  @media (max-width: 900px) {
    .page {
      grid-template: 'intro' 'answer' 'inputs' 'maps' / minmax(0, 1fr);
    }
  }
</style>
