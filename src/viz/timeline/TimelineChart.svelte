<!-- States, rates and actions over the whole run. It does not change as the playhead moves. -->
<script lang="ts">
  import { ticks } from 'd3-array';
  import { curveStepAfter, line } from 'd3-shape';
  import { isCount } from '../../breaker/reasons';
  import { formatNumber } from '../../i18n/format';
  import { timelineText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { Run } from '../../sim/run';
  import MarkShape from '../MarkShape.svelte';
  import { callMarks } from './call-marks';
  import ChanceBand from './ChanceBand.svelte';
  import { labelWidth } from '../label-width';
  import {
    actionLabel,
    isObeyed,
    dropChances,
    rateLines,
    stateSpans,
    type Marker,
    type Point,
    type RateLine,
  } from './series';
  import StateBand from './StateBand.svelte';

  interface Props {
    runs: readonly Run[];
    dependency: number;
    /** Nothing after this time is drawn. */
    until: number;
    width: number;
    /** The room on the left for the threshold or the lanes' names. */
    inset: number;
    laneLabels: readonly string[];
    markers: readonly Marker[];
    rateHeight: number;
    /** Leaves out the rates, the labels and the axis. */
    bandsOnly?: boolean;
  }
  let {
    runs,
    dependency,
    until,
    width,
    inset,
    laneLabels,
    markers,
    rateHeight,
    bandsOnly = false,
  }: Props = $props();

  const RATE_TOP = 19;
  const BAND_HEIGHT = 17;
  const MARKS_HEIGHT = 12;
  const FONT_PX = 12;
  const THRESHOLD_LABEL_PX = 34;

  const text = $derived(tr(timelineText));
  const { durationMs, actions } = $derived(runs[0].scenario);
  const pxPerMs = $derived((width - inset) / durationMs);
  const rates = $derived(
    runs.length === 1 && !bandsOnly ? rateLines(runs[0], dependency, until) : [],
  );
  const bandsTop = $derived.by(() => {
    if (bandsOnly) return MARKS_HEIGHT;
    return runs.length === 1 ? RATE_TOP + rateHeight + 5 : RATE_TOP + 8;
  });
  const bandsBottom = $derived(bandsTop + runs.length * (BAND_HEIGHT + 3));
  const shown = $derived(actions.filter((action) => action.at <= until));
  const unit = $derived(
    durationMs > 300_000 ? { ms: 60_000, name: 'min' } : { ms: 1000, name: 's' },
  );
  const axisTicks = $derived(ticks(0, durationMs / unit.ms, Math.max(2, Math.min(8, width / 110))));

  /** A label goes to the right of its line or else the left. With no room, only the line stays. */
  const notes = $derived.by(() => {
    const taken: [number, number][] = [];
    const fromActions = shown.flatMap((action) => {
      const label = actionLabel(action, runs[0].scenario, text);
      const isMade = runs.some(({ scenario }) => isObeyed(action, scenario));
      return label && isMade ? [{ t: action.at, label, isStrong: false }] : [];
    });
    const given = markers
      .filter(({ t }) => t <= until)
      .map((marker) => ({ ...marker, isStrong: true }));
    return [...given, ...fromActions].map((note) => {
      const room = labelWidth(note.label, FONT_PX);
      const from = [x(note.t) + 4, x(note.t) - room - 4]
        .filter((start) => start >= inset && start + room <= width + 4)
        .find((start) => taken.every(([left, right]) => start > right || start + room < left));
      if (from === undefined) return { ...note, from: 0, label: '' };
      taken.push([from - 2, from + room]);
      return { ...note, from };
    });
  });

  // Whole pixels are much quicker to write into a long path.
  function x(t: number): number {
    return Math.round(inset + t * pxPerMs);
  }

  function y({ top }: RateLine, value: number): number {
    return Math.round(RATE_TOP + rateHeight * (1 - Math.min(1, value / top)));
  }

  function pathOf(rate: RateLine): string | null {
    return line<Point>()
      .defined(([, value]) => value !== null)
      .x(([t]) => x(t))
      .y(([, value]) => y(rate, value ?? 0))
      .curve(curveStepAfter)
      .digits(null)(rate.points);
  }

  /** On a count, > and ≥ are a whole failure apart. */
  function thresholdOf({ threshold, measure, inclusive }: RateLine): string {
    if (!isCount(measure)) return `${formatNumber(threshold)}%`;
    return (inclusive ? '' : '>') + formatNumber(threshold);
  }

  function colourOfRate({ measure }: RateLine): string {
    if (measure === 'dropChance') return 'var(--muted)';
    return measure === 'slowRate' ? 'var(--slow)' : 'var(--failure)';
  }
  const height = $derived(bandsBottom + (bandsOnly ? 0 : 15));
</script>

<svg
  {width}
  {height}
  viewBox="0 0 {width} {height}"
  font-size={FONT_PX}
  fill="var(--muted)"
  aria-hidden="true"
>
  {#each bandsOnly ? [] : notes as { t, label, from, isStrong }, index (index)}
    <path
      d="M{x(t)} {label ? 3 : RATE_TOP - 3}V{bandsBottom}"
      stroke={isStrong ? 'var(--ink)' : 'var(--line-strong)'}
      stroke-dasharray={isStrong ? '3 2' : undefined}
    />
    <text x={from} y="12" fill={isStrong ? 'var(--ink)' : undefined}>{label}</text>
  {/each}

  {#each rates as rate, index (index)}
    {const level = $derived(y(rate, rate.threshold))}
    <path
      d="M{x(rate.from)} {level}H{Math.min(width, x(rate.to))}"
      stroke={colourOfRate(rate)}
      stroke-dasharray="4 4"
      opacity="0.45"
    />
    {#if rate.from > rates[0].from}
      {#if Math.min(width, x(rate.to)) - x(rate.from) > THRESHOLD_LABEL_PX}
        <text
          x={x(rate.from) + 4}
          y={level + (level - RATE_TOP < FONT_PX ? FONT_PX : -3)}
          fill={colourOfRate(rate)}
        >
          {thresholdOf(rate)}
        </text>
      {/if}
    {:else if index === 0 || Math.abs(level - y(rates[0], rates[0].threshold)) > FONT_PX}
      <text x={inset - 4} y={level + 4} text-anchor="end" fill={colourOfRate(rate)}>
        {thresholdOf(rate)}
      </text>
    {/if}
    <path d={pathOf(rate)} fill="none" stroke={colourOfRate(rate)} stroke-width="1.8" />
  {/each}

  {#each runs as run, lane (lane)}
    {const spans = $derived(stateSpans(run, dependency, until, 1 / pxPerMs))}
    {const chances = $derived(dropChances(run, dependency, until))}
    <g transform="translate(0 {bandsTop + lane * (BAND_HEIGHT + 3)})" text-anchor="middle">
      <text x={inset - 6} y="12.5" text-anchor="end" fill="var(--ink)">
        {laneLabels[lane] ?? ''}
      </text>
      <rect x={inset} width={width - inset} height={BAND_HEIGHT} rx="3" fill="var(--well)" />
      {#if chances.length > 0}
        <ChanceBand points={chances} {x} height={BAND_HEIGHT} />
      {:else if spans.length > 0}
        <StateBand {spans} {x} height={BAND_HEIGHT} />
      {:else}
        <text x={(inset + width) / 2} y="12.5">{text.noBreaker}</text>
      {/if}
    </g>
  {/each}

  {#each callMarks(runs, until) as { t, kind }, index (index)}
    <MarkShape {kind} x={x(t)} y={bandsTop - 7} size={11} />
  {/each}

  {#each bandsOnly ? [] : axisTicks as tick (tick)}
    {const at = $derived(x(tick * unit.ms))}
    <text x={at} y={bandsBottom + 11} text-anchor={at > width - 20 ? 'end' : 'middle'}>
      {tick}
      {unit.name}
    </text>
  {/each}
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
</style>
