<!-- The solution beside the stage. The line that made the latest decision is lit. -->
<script lang="ts">
  import { decidingPlace, lineAt, listingOf } from '../../../course/exercise/places';
  import { formatClock } from '../../../i18n/format';
  import { tr } from '../../../i18n/language.svelte';
  import { codeLanguage } from '../../../player/code-language.svelte';
  import type { Player } from '../../../player/player.svelte';
  import type { AdmissionEntry, ResultEntry } from '../../../sim/entry';
  import CodeListing from '../../../viz/code/CodeListing.svelte';
  import { colourOf, kindOfResult, type CallKind } from '../../../viz/kinds';
  import Mark from '../../../viz/Mark.svelte';
  import { phone } from '../../../viz/screen';
  import CodeLanguageChoice from '../../controls/CodeLanguageChoice.svelte';
  import '../../controls/touch-sliders';
  import PlayButton from '../../stage/PlayButton.svelte';
  import StageLayout from '../../stage/StageLayout.svelte';
  import { stageText } from '../../stage/text';
  import type { StageViews } from '../../stage/views';
  import CodeCard from './CodeCard.svelte';
  import { listingText } from './text';

  let { player, views }: { player: Player; views: StageViews } = $props();

  const text = $derived(tr(listingText));
  const controls = $derived(tr(stageText));
  const listing = $derived(listingOf(codeLanguage.current));
  const entry = $derived(
    player.frame.recent
      .filter((each) => each.kind === 'admission' || each.kind === 'result')
      .at(-1),
  );
  const place = $derived(entry && decidingPlace(entry));

  function kindOf(decided: AdmissionEntry | ResultEntry): CallKind {
    if (decided.kind === 'result') return kindOfResult(decided);
    if (decided.admission?.rule === 'probe') return 'probe';
    return decided.admission?.permitted ? 'pending' : 'rejected';
  }

  function scrub(slider: HTMLInputElement): void {
    player.pause();
    player.seek(slider.valueAsNumber);
    slider.valueAsNumber = player.playhead;
  }
</script>

<div class="beside">
  <CodeCard>
    <CodeLanguageChoice />
    <CodeListing
      code={listing.join('\n')}
      label={text.code}
      lit={place && lineAt(listing, place)}
      colour={entry && colourOf(kindOf(entry))}
    />
    <p aria-live={player.playing ? 'off' : 'polite'}>
      {#if entry && place}
        <Mark kind={kindOf(entry)} />
        {text.decided(entry.call.number, text.places[place])}
      {:else}
        {text.noCall}
      {/if}
    </p>
    <div class="transport">
      <button class="button small" aria-label={controls.stepBack} onclick={() => player.stepBack()}>
        ‹
      </button>
      <PlayButton {player} />
      <button
        class="button small"
        aria-label={controls.stepForward}
        onclick={() => player.stepForward()}
      >
        ›
      </button>
      <input
        type="range"
        aria-label={controls.timeline}
        aria-valuetext={player.playing ? undefined : formatClock(player.playhead)}
        min="0"
        max={player.scenario.durationMs}
        step="100"
        value={player.playhead}
        oninput={({ currentTarget }) => scrub(currentTarget)}
      />
    </div>
  </CodeCard>
  {#if !phone.current}
    <div class="stage"><StageLayout {player} {views} parts={['machine', 'window']} /></div>
  {/if}
</div>

<style>
  .beside,
  .stage,
  .transport {
    display: flex;
  }

  .beside {
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .stage {
    flex: 1 1 22rem;
    min-width: 0;
  }

  .transport {
    align-items: center;
    gap: 0.3rem;
  }

  .button {
    min-width: 2.3rem;
  }

  input {
    flex: auto;
    min-width: 0;
    min-height: 24px;
  }
</style>
