<!-- One drill. The stage appears only once it has been answered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Level } from '../../../analysis/drills/goals';
  import type { Guess } from '../../../analysis/drills/answer';
  import { attemptSchema } from '../../../analysis/drills/attempt';
  import { makeDrill } from '../../../libraries/drills';
  import { drillText } from './text/page';
  import { Kept } from '../../../player/kept.svelte';
  import { tr } from '../../../i18n/language.svelte';
  import { usePlayer } from '../../../player/player.svelte';
  import Lazy from '../../controls/Lazy.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { markAnswered, wasAnswered } from './answered';
  import CallTable from './CallTable.svelte';
  import DrillConfig from './DrillConfig.svelte';
  import GuessForm from './GuessForm.svelte';

  interface Props {
    level: Level;
    seed: number;
    takesFocus: boolean;
    onanswer: (isRight: boolean) => void;
    onnext: () => void;
  }
  let { level, seed, takesFocus, onanswer, onnext }: Props = $props();

  const drill = untrack(() => makeDrill(level, seed));
  const player = usePlayer(drill.scenario, { playhead: drill.scenario.durationMs });
  const text = $derived(tr(drillText));
  const id = untrack(() => `${level}/${seed}`);
  const attempt = new Kept(`interview/drill/${id}`, attemptSchema(drill), { isChecked: false });
  const guess = $derived(attempt.current.isChecked ? attempt.current : null);
  const isJustChecked = !attempt.current.isChecked;
  let stage = $state<HTMLElement>();

  function check(made: Guess): void {
    const isRepeat = wasAnswered(id);
    attempt.current = { ...made, isChecked: true, isRepeat };
    if (isRepeat) return;
    markAnswered(id);
    onanswer(made.reason === drill.answer.reason);
  }

  function replay(): void {
    player.restart();
    stage?.focus({ preventScroll: true });
    stage?.scrollIntoView();
  }
</script>

<div class="drill">
  <DrillConfig {drill} {takesFocus} />
  <CallTable {drill} isAnswered={guess !== null} />
  <div class="card ask">
    {#if guess}
      <Lazy load={() => import('./Explanation.svelte')}>
        {#snippet children({ default: Explanation })}
          <Explanation
            {drill}
            {guess}
            isRepeat={guess.isRepeat}
            {isJustChecked}
            onreplay={replay}
            {onnext}
          />
        {/snippet}
      </Lazy>
    {:else}
      <GuessForm
        {drill}
        choice={attempt.current}
        onchoose={(choice) => (attempt.current = { ...choice, isChecked: false })}
        oncheck={check}
        onskip={onnext}
      />
    {/if}
  </div>
</div>

{#if guess}
  <section aria-label={text.stage} tabindex="-1" bind:this={stage}>
    <Lazy load={() => import('../../stage/Stage.svelte')}>
      {#snippet children({ default: Stage })}
        <Stage {player} parts={['flow', 'sentence', 'machine', 'window', 'gate', 'timeline']}>
          {#snippet tools()}
            <button class="button small" onclick={singleClick(onnext)}>{text.next}</button>
          {/snippet}
        </Stage>
      {/snippet}
    </Lazy>
  </section>
{/if}

<style>
  .drill {
    display: grid;
    grid-template-columns: minmax(0, 23rem) minmax(0, 1fr) minmax(0, 25rem);
    gap: var(--gap);
  }

  section {
    outline: none;
    scroll-margin-top: var(--gap);
  }

  @media (max-width: 1150px) {
    .drill {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }

    .ask {
      grid-column: 1 / -1;
    }
  }

  @media (--phone) {
    .drill {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
