<script lang="ts">
  import { untrack } from 'svelte';
  import type { Question } from '../../../course/questions/question';
  import { formatDuration } from '../../../i18n/format';
  import { questionsText } from './text';
  import { tr } from '../../../i18n/language.svelte';
  import { usePlayer } from '../../../player/player.svelte';
  import { runHref } from '../../../player/run-link';
  import { scenarioOf } from '../../../scenario/draft';
  import { plainText } from '../../../viz/markup';
  import Rich from '../../../viz/Rich.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import Stage from '../../stage/Stage.svelte';
  import { partsToShow } from '../scene-parts';

  let { question, onclose }: { question: Question; onclose: () => void } = $props();

  const text = $derived(tr(questionsText));
  const ask = $derived(plainText(tr(question.text).ask));
  const options = $derived(
    question.proofs.flatMap(({ label }, value) => (label ? [{ value, label: tr(label) }] : [])),
  );
  let chosen = $state(0);
  let replayButton: HTMLElement;
  const proof = $derived(question.proofs[chosen]);
  const player = untrack(() => usePlayer(scenarioOf(proof.run), { playhead: proof.at }));

  function show(index: number): void {
    chosen = index;
    player.load(scenarioOf(proof.run), { playhead: proof.at });
  }

  function returnToMoment(): void {
    show(chosen);
    replayButton.focus();
  }

  function replay(): void {
    player.seek(proof.from ?? 0);
    player.playTo(proof.at);
  }
</script>

<Dialog
  title={question.kind ? `${text.quote(ask)} ${text.kinds[question.kind]}` : ask}
  width="84rem"
  {onclose}
>
  {#if options.length > 0}
    <div class="row">
      <span class="muted compare">{text.compare}</span>
      <Segmented label={text.runs} {options} value={chosen} onchange={show} />
    </div>
  {/if}
  <div class="row">
    <p aria-live="polite"><Rich text={tr(proof.look)} /></p>
    <button class="button primary" bind:this={replayButton} onclick={replay}>{text.replay}</button>
    <button class="button" disabled={player.playhead === proof.at} onclick={returnToMoment}>
      {text.backTo(formatDuration(proof.at))}
    </button>
  </div>
  <div class="pictures">
    <Stage {player} parts={[...partsToShow(proof), 'timeline']} highlight={proof.highlight}>
      {#snippet tools()}
        <a class="button small" href={runHref('playground', player.scenario, proof.at)}>
          {text.openInPlayground}
        </a>
      {/snippet}
    </Stage>
  </div>
</Dialog>

<style>
  p {
    flex: 1 1 20rem;
    font-size: 1.15rem;
  }

  /* A steady height, so that the dialog does not move when another run is chosen. */
  .pictures {
    --drawing-height: 11.5rem;
    display: flex;
    min-height: min(90vh - 12rem, 44rem);
  }

  @media (--phone) {
    .compare {
      display: none;
    }

    p {
      font-size: 1.05rem;
    }
  }
</style>
