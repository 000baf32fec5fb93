<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { attemptSchema, firstAttempt, type Attempt } from '../../../course/incidents/attempt';
  import {
    dayIn,
    guardedIn,
    runsOf,
    scenarioFor,
    type Incident,
    type Remedy,
    type RunId,
  } from '../../../course/incidents/incident';
  import { areAllMet, judge } from '../../../course/incidents/judge';
  import { incidentText } from '../../../course/incidents/text';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { Kept } from '../../../player/kept.svelte';
  import { tr } from '../../../i18n/language.svelte';
  import { usePlayer } from '../../../player/player.svelte';
  import { openRun } from '../../../player/open-run';
  import type { Scenario } from '../../../scenario/scenario';
  import Flow from '../../../viz/flow/Flow.svelte';
  import Gate from '../../../viz/gate/Gate.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import Sentence from '../../../viz/Sentence.svelte';
  import WindowPicture from '../../../viz/WindowPicture.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { partsFor, type StagePart } from '../../stage/stage-parts';
  import StageLayout from '../../stage/StageLayout.svelte';
  import TimelinePanel from '../../stage/TimelinePanel.svelte';
  import Brief from './Brief.svelte';
  import Cause from './Cause.svelte';
  import GoalCount from './GoalCount.svelte';
  import Goals from './Goals.svelte';
  import Hints from './Hints.svelte';
  import RemedyControls from './RemedyControls.svelte';
  import { runName } from './run-name';
  import { markSolved, wasSolved } from './solved';

  let props: { incident: Incident } = $props();

  keepScroll();

  const incident = untrack(() => props.incident);
  const attempt = new Kept(
    `interview/incident/${incident.id}`,
    attemptSchema(incident),
    firstAttempt(incident),
  );
  const { remedy, run, hintsShown, showsCause, sawFix } = $derived(attempt.current);

  const opening = scenarioFor(incident, incident.reported, incident.start);
  const speed = opening.durationMs > 60_000 ? 10 : 2;
  const focus = guardedIn(opening);
  const player = usePlayer(untrack(watched), { playing: true, speed, focus });
  // Two pictures can be read on a laptop, and they stay the same while the settings change.
  const counting = partsFor(opening).includes('sorting') ? 'sorting' : 'window';
  const parts: StagePart[] = ['flow', 'sentence', counting, 'gate', 'timeline'];
  const views = {
    flow: Flow,
    sentence: Sentence,
    window: WindowPicture,
    gate: Gate,
    timeline: TimelinePanel,
  };

  const text = $derived(tr(incidentText));
  const runs = $derived(runsOf(incident).map((value) => ({ value, label: runName(value) })));
  const checks = $derived(judge(incident, remedy, run));
  const allMet = $derived(areAllMet(checks));
  const isCounted = $derived(wasSolved(incident.id));
  const isUncounted = $derived(sawFix && !isCounted);
  /** Whether a pointer is down, or a key repeats. */
  let isHeld = $state(false);
  let stage: HTMLElement;
  let help: HTMLElement;
  let fix: HTMLElement;

  function watched(): Scenario {
    return scenarioFor(incident, run, remedy);
  }

  function update(changes: Partial<Attempt>): void {
    attempt.current = { ...attempt.current, ...changes };
  }

  function apply(next: Remedy): void {
    update({ remedy: next });
    player.show(watched());
  }

  function noteSolved(): void {
    update({ showsCause: true });
    if (!sawFix) markSolved(incident.id);
  }

  // A slider that is dragged past the answer has not found it.
  $effect(() => {
    if (allMet && !isHeld) untrack(noteSolved);
  });

  function showFix(): void {
    update({ sawFix: true });
    apply(incident.fix);
    void tick().then(() => goTo(help));
  }

  function startOver(): void {
    update({ sawFix: false, showsCause: false });
    apply(incident.start);
  }

  function watch(next: RunId): void {
    update({ run: next });
    player.load(watched(), { playing: true, speed: player.speed, focus });
  }

  function watchMissed(missed: RunId): void {
    watch(missed);
    goTo(stage);
  }

  function goTo(part: HTMLElement): void {
    part.focus({ preventScroll: true });
    // Of a tall part above, `nearest` would show only the end.
    part.scrollIntoView({ block: part.getBoundingClientRect().top < 0 ? 'start' : 'nearest' });
  }

  function openInPlayground(): void {
    void openRun('playground', player.scenario, player.playhead);
  }
</script>

<svelte:window
  onpointerdown={() => (isHeld = true)}
  onpointerup={() => (isHeld = false)}
  onpointercancel={() => (isHeld = false)}
  onkeydown={({ repeat }) => (isHeld = repeat)}
  onkeyup={() => (isHeld = false)}
/>

<div class="incident">
  <div class="card stack brief">
    <Brief {incident} />
    <button class="button small to-fix" onclick={singleClick(() => goTo(fix))}>{text.toFix}</button>
  </div>

  <div class="stack watch" tabindex="-1" bind:this={stage}>
    <div class="card run">
      <Segmented label={text.run} options={runs} value={run} onchange={watch} />
      <p><Rich text={tr(dayIn(incident, run).story)} /></p>
      <button class="button small quiet" onclick={singleClick(openInPlayground)}>
        {text.playground}
      </button>
    </div>
    <StageLayout {player} {views} {parts} />
  </div>

  <div class="stack fix" tabindex="-1" bind:this={fix}>
    <GoalCount {checks} {isCounted} {isUncounted} oncause={() => goTo(help)} />
    <div class="card goals"><Goals {checks} onwatch={watchMissed} /></div>
    <div class="card">
      <RemedyControls
        {remedy}
        start={incident.start}
        hasHosts={opening.fleet !== undefined}
        onchange={apply}
        onreset={startOver}
      />
    </div>
  </div>

  <div class={['card help', { solved: showsCause && allMet }]} tabindex="-1" bind:this={help}>
    {#if showsCause}
      <Cause {incident} remedy={allMet ? remedy : undefined} {isUncounted} />
    {:else}
      <Hints
        hints={tr(incident.text).hints}
        shown={hintsShown}
        onhint={() => update({ hintsShown: hintsShown + 1 })}
        onfix={showFix}
      />
    {/if}
  </div>
</div>

<style>
  .incident {
    display: grid;
    grid-template:
      'brief watch fix' auto
      'help watch fix' 1fr / 23.5rem minmax(0, 1fr) 21.5rem;
    align-items: start;
    gap: var(--gap);
  }

  .brief {
    grid-area: brief;
  }

  .watch {
    --drawing-height: 15rem;
    grid-area: watch;
    gap: var(--gap);
  }

  .fix {
    grid-area: fix;
    gap: var(--gap);
  }

  /* It slides under the count, so that the two read as one card. */
  .goals {
    margin-top: calc(-1 * var(--gap) - var(--radius));
    padding-top: calc(var(--radius) + 0.1rem);
    border-start-start-radius: 0;
    border-start-end-radius: 0;
  }

  .fix :global(:is(button, input, select, summary)) {
    scroll-margin-top: 4.5rem;
  }

  .help {
    grid-area: help;
  }

  .to-fix {
    display: none;
  }

  .solved {
    border-color: var(--success);
  }

  .run {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 0.8rem;
    padding-block: 0.5rem;
  }

  .run p {
    flex: 1 1 16rem;
    line-height: 1.3;
  }

  @media (max-width: 1439px) {
    .incident {
      grid-template-columns: 20.5rem minmax(0, 1fr) 20rem;
    }
  }

  @media (max-width: 1345px) {
    .incident {
      grid-template:
        'brief fix' auto
        'watch fix' auto
        'help fix' 1fr / minmax(0, 1fr) 21.5rem;
    }
  }

  @media (--phone) {
    .incident {
      grid-template: 'brief' 'watch' 'fix' 'help' / minmax(0, 1fr);
    }

    .to-fix {
      display: inline-flex;
    }

    .run p {
      order: 1;
    }
  }
</style>
