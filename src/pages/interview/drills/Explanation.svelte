<script lang="ts">
  import type { Guess } from '../../../analysis/drills/answer';
  import type { Drill } from '../../../analysis/drills/drill';
  import { drillText } from './text/page';
  import { explainAnswer, reasonLabel, twistNotes } from './text/reasons';
  import { language, tr } from '../../../i18n/language.svelte';
  import { runHref } from '../../../player/run-link';
  import Rich from '../../../viz/Rich.svelte';
  import SourceLinks from '../../controls/SourceLinks.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { DRILL_SOURCES } from '../../../course/drill-sources';

  interface Props {
    drill: Drill;
    guess: Guess;
    isRepeat: boolean;
    /** False on a return to a drill that was answered before. */
    isJustChecked: boolean;
    onreplay: () => void;
    onnext: () => void;
  }
  let { drill, guess, isRepeat, isJustChecked, onreplay, onnext }: Props = $props();

  const text = $derived(tr(drillText));
  const { scenario, answer, finePoints } = $derived(drill);
  const mark = $derived.by(() => {
    if (guess.state !== answer.state) return 'wrongState';
    return guess.reason === answer.reason ? 'right' : 'wrongReason';
  });

  /** The button that had the focus is gone, so the verdict takes it and is read out. */
  function arrive(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
    heading.parentElement?.scrollIntoView({ block: 'nearest' });
    heading.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="stack">
  <h2 tabindex="-1" class={mark} {@attach isJustChecked && arrive}>
    {answer.formula && mark !== 'wrongState' ? text.byChance[mark] : text.marks[mark]}
  </h2>
  <p class="answer">
    <Rich text={explainAnswer(answer, scenario.breakers[0], language.current)} />
  </p>
  {#if mark !== 'right'}
    <p class="note">
      {text.youSaid(
        answer.formula ? `“${text.states[guess.state]}”` : guess.state,
        reasonLabel(guess.reason, drill, language.current),
      )}
    </p>
  {/if}
  {#if isRepeat}<p class="note">{text.repeat}</p>{/if}
  {#if finePoints.length > 0}
    <div>
      <h3>{text.finePoints}</h3>
      <ul>
        {#each finePoints as point, index (index)}
          <li><Rich text={tr(twistNotes)[point]} /></li>
        {/each}
      </ul>
    </div>
  {/if}
  <div class="row">
    <button class="button primary" onclick={singleClick(onnext)}>{text.next}</button>
    <button class="button" onclick={singleClick(onreplay)}>{text.replay}</button>
  </div>
  <p class="note">
    <a onclick={singleClick()} href={runHref('playground', scenario, scenario.durationMs)}>
      {text.playground}
    </a>
    · {text.share}
  </p>
  <SourceLinks sources={DRILL_SOURCES[scenario.breakers[0].library]} />
</div>

<style>
  h2 {
    padding: 0.45rem 0.7rem;
    border-radius: 9px;
    outline: none;
    background: var(--failure-soft);
    font-size: 1.1rem;
  }

  .right {
    background: var(--success-soft);
  }

  .wrongReason {
    background: var(--slow-soft);
  }

  .answer {
    font-size: 1.05rem;
  }

  ul {
    margin: 0.2rem 0 0;
    padding-left: 1.1rem;
  }
</style>
