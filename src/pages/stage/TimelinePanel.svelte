<!-- The transport, and the timeline with one state band for each lane. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatClock, formatPercent } from '../../i18n/format';
  import { stageText } from './text';
  import { language, tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import { breakerOf } from '../../sim/frame';
  import { chanceText, hasStates, standingName } from '../../viz/standing';
  import { labelWidth } from '../../viz/label-width';
  import type { Marker } from '../../viz/timeline/series';
  import { timelineText } from '../../viz/timeline/text';
  import TimelineChart from '../../viz/timeline/TimelineChart.svelte';
  import '../controls/touch-sliders';
  import IconButton from '../controls/IconButton.svelte';
  import Clock from './Clock.svelte';
  import PlayButton from './PlayButton.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    player: Player;
    /** Short names, drawn to the left of the lanes' bands. */
    laneLabels?: readonly string[];
    markers?: readonly Marker[];
    roomy?: boolean;
    /** One strip: Play, the states, the clock and Undo. */
    compact?: boolean;
    /** False where other buttons move the clock. */
    hasTransport?: boolean;
    /** More buttons, at the end of the transport. */
    tools?: Snippet;
  }
  let {
    player,
    laneLabels = [],
    markers = [],
    roomy = false,
    compact = false,
    hasTransport = true,
    tools,
  }: Props = $props();

  const KEY_STEPS: Record<string, number> = {
    ArrowRight: 1,
    ArrowUp: 1,
    ArrowLeft: -1,
    ArrowDown: -1,
  };
  const STEPS_PER_RUN = 100;
  const PLAYING_STEP_MS = 100;

  let width = $state(0);

  const text = $derived(tr(stageText));
  const { durationMs } = $derived(player.scenario);
  const inset = $derived(
    compact ? 0 : Math.max(40, ...laneLabels.map((label) => labelWidth(label, 12) + 8)),
  );
  const until = $derived(player.visibleUntil);
  const offset = $derived(Math.round(((width - inset) * player.playhead) / durationMs));
  // The slider is invisible, and each new value lays the page out again.
  const sliderAt = $derived(
    player.playing ? player.frame.t - (player.frame.t % PLAYING_STEP_MS) : player.playhead,
  );
  const states = $derived(
    player.frames.map((frame) => {
      const breaker = breakerOf(frame, player.focus);
      if (!breaker) return tr(timelineText).noBreaker;
      return hasStates(breaker) || !player.playing
        ? standingName(breaker, language.current)
        : tr(chanceText).caption;
    }),
  );
  // A value that changed on every frame would flood a screen reader that rests on the slider.
  const spoken = $derived(player.playing ? states : [formatClock(player.playhead), ...states]);

  function seekByKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    player.seek(player.playhead + (step * durationMs) / STEPS_PER_RUN);
  }

  function scrub(slider: HTMLInputElement): void {
    player.pause();
    player.seek(slider.valueAsNumber);
    slider.valueAsNumber = player.playhead;
  }
</script>

<div class={['panel', { compact }]}>
  {#if compact}<PlayButton {player} />{:else if hasTransport}<Transport {player} {tools} />{/if}
  <div class="timeline" bind:clientWidth={width} style:--inset="{inset}px">
    {#if width > 0}
      <div class="chart" data-timeline-chart={compact ? undefined : ''}>
        <TimelineChart
          runs={player.shownRuns}
          dependency={player.focus}
          {until}
          {width}
          {inset}
          {laneLabels}
          {markers}
          rateHeight={roomy ? 70 : 30}
          bandsOnly={compact}
        />
      </div>
    {/if}
    <div class="future">
      <div style:width="{Math.max(0, width - inset - offset)}px"></div>
    </div>
    <input
      type="range"
      aria-label={text.timeline}
      aria-valuetext={spoken.join(', ')}
      min="0"
      max={durationMs}
      value={sliderAt}
      oninput={(event) => scrub(event.currentTarget)}
      onkeydown={seekByKey}
    />
    <div class="playhead" style:transform="translateX({offset}px)"></div>
    {#if !player.work.isComplete}
      <span class="note working">
        {text.working(formatPercent((100 * player.work.reached) / durationMs, 0))}
      </span>
    {/if}
  </div>
  {#if compact}
    <Clock {player} />
    <IconButton
      icon="undo"
      label={text.commands.undo}
      disabled={player.isAsking}
      isIdle={!player.history.canUndo}
      onclick={() => player.history.canUndo && player.undo()}
    />
  {/if}
</div>

<style>
  .timeline {
    position: relative;
    min-height: 78px;
    margin-top: 0.4rem;
    zoom: var(--picture-zoom, 1);
  }

  @media screen {
    .chart {
      width: 0;
    }
  }

  .future,
  input,
  .playhead {
    position: absolute;
    top: 0;
    bottom: 16px;
    left: var(--inset);
  }

  /* Mirrored, so that its veil shrinks at its far edge and only that strip is painted again. */
  .future {
    top: 15px;
    right: 0;
    contain: strict;
    transform: scaleX(-1);
  }

  /* A pale veil would take the white names of the states beneath under a contrast of 4.5:1. */
  .future div {
    height: 100%;
    background: var(--veil);
  }

  input {
    width: calc(100% - var(--inset));
    height: 100%;
    margin: 0;
    appearance: none;
    background: none;
    contain: size layout;
    cursor: ew-resize;
    touch-action: pan-y;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    height: 90px;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 1px;
    border: 0;
    opacity: 0;
  }

  .playhead {
    width: 2px;
    margin-left: -1px;
    background: var(--ink);
    pointer-events: none;
    will-change: transform;
  }

  .playhead::before {
    position: absolute;
    top: -3px;
    left: -4px;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: inherit;
    content: '';
  }

  .working {
    position: absolute;
    top: -3px;
    right: 0;
    background: var(--card);
    pointer-events: none;
  }

  .compact {
    display: flex;
    align-items: center;
  }

  .compact .timeline {
    flex: auto;
    height: 34px;
    min-height: 0;
    margin: 0 0 0 10px;
  }

  .compact .future {
    top: 0;
    bottom: 0;
  }

  .compact .playhead {
    top: 5px;
    bottom: 2px;
  }

  /* On paper the chart shrinks to fit, and what is placed in pixels would stand at another time. */
  @media print {
    .future,
    .playhead {
      display: none;
    }
  }
</style>
