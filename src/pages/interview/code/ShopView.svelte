<!-- The cascade with the reader's own breaker, above the same one with none. It plays once. -->
<script lang="ts">
  import { Tween } from 'svelte/motion';
  import { movesFreely } from '../../../viz/motion';
  import { CHECKOUT, type ShopRun } from '../../../analysis/judge/shop';
  import { formatClock } from '../../../i18n/format';
  import { tr } from '../../../i18n/language.svelte';
  import type { Frame } from '../../../sim/frame';
  import StateBand from '../../../viz/timeline/StateBand.svelte';
  import UsersChart from '../../../viz/UsersChart.svelte';
  import '../../controls/touch-sliders';
  import { codeText } from './text';

  let { yours, unguarded }: { yours: ShopRun; unguarded: ShopRun } = $props();

  const PLAY_MS = 6000;
  const BAND_HEIGHT = 18;

  const playhead = new Tween(0);
  let width = $state(0);

  const text = $derived(tr(codeText).shop);
  const { durationMs, caller } = $derived(yours.frame.scenario);
  const last = $derived(yours.samples.length - 1);
  const index = $derived(Math.round(playhead.current));
  const [mine, bare] = $derived([yours.samples[index], unguarded.samples[index]]);
  const entered = $derived(yours.states.filter(({ from }) => from <= mine.t));
  const spans = $derived(
    entered.map((span, place) => ({ ...span, to: entered[place + 1]?.from ?? mine.t })),
  );

  $effect(() => {
    void playhead.set(last, { duration: movesFreely() ? PLAY_MS : 0 });
  });

  function frameOf({ frame, samples }: ShopRun): Frame {
    const { t, totals } = samples[index];
    const dependencies = frame.dependencies.map((each, at) => ({ ...each, totals: totals[at] }));
    return { ...frame, t, dependencies };
  }
</script>

{#snippet chart(run: ShopRun, title: string)}
  <div class="chart">
    <UsersChart frame={frameOf(run)} samples={run.samples} dependency={CHECKOUT} {title} />
  </div>
{/snippet}

<div class="card stack" role="group" aria-label={text.title}>
  <p>{text.story}</p>
  {@render chart(unguarded, text.unguarded)}
  {@render chart(yours, text.yours)}
  <div bind:clientWidth={width}>
    <svg {width} height={BAND_HEIGHT} role="img" aria-label={text.states} text-anchor="middle">
      <StateBand {spans} x={(t) => (t * width) / durationMs} height={BAND_HEIGHT} />
    </svg>
    <input
      type="range"
      aria-label={text.time}
      aria-valuetext={formatClock(mine.t)}
      min="0"
      max={last}
      value={index}
      oninput={({ currentTarget }) => playhead.set(currentTarget.valueAsNumber, { duration: 0 })}
    />
  </div>
  <p>
    <span class="note">{text.threads(mine.busyThreads, bare.busyThreads, caller.threads)}</span>
    <br />
    <b>{text.lost(mine.totals[CHECKOUT].rejected, bare.totals[CHECKOUT].rejected)}</b>
  </p>
</div>

<style>
  .card {
    flex: 1 0 auto;
    font-variant-numeric: tabular-nums;
  }

  .chart {
    --drawing-height: 8rem;
    display: grid;
    flex: auto;
  }

  svg,
  input {
    display: block;
    width: 100%;
    margin: 0;
  }

  input {
    min-height: 28px;
  }
</style>
