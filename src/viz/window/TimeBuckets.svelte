<script lang="ts">
  import { range, sum } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import type { BucketsView, BucketView } from '../../breaker/windows/view';
  import { formatCountdown, formatDuration, formatNumber } from '../../i18n/format';
  import { windowText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import Fitted from '../Fitted.svelte';
  import { between, movesFreely, tickScale } from '../motion';
  import type { Flight } from '../results';
  import { barsPerLabel, fallingOnto, fits, fullBar, slideAt } from './bucket-poses';
  import FlyingResult from './FlyingResult.svelte';
  import type { Point } from './ring-geometry';
  import StackedBar from './StackedBar.svelte';

  interface Props {
    view: BucketsView;
    t: number;
    /** When something last happened to a call sent by hand. */
    byHandAt?: number;
    label: string;
    flights: readonly Flight[];
    /** The time since the newest result was counted. */
    ageMs: number;
  }
  let { view, t, byHandAt, label, flights, ageMs }: Props = $props();

  const MOST_BARS = 60;
  const LINE = 15;
  const BELOW_TOTAL = 32;
  const UNCOUNTED_OPACITY = 0.35;

  let width = $state(0);
  let height = $state(0);

  const words = $derived(tr(windowText));
  const { style, lengthMs, buckets, expired, totals } = $derived(view);
  const newest = $derived(buckets[buckets.length - 1]);
  const endsAt = $derived(newest.start + lengthMs);
  const unseen = $derived(style === 'snapshot' ? 1 : 0);

  const perBar = $derived(Math.ceil((buckets.length - unseen) / MOST_BARS));

  function merged(group: readonly BucketView[]): BucketView {
    const total = (field: 'calls' | 'failed' | 'slow'): number => sum(group, (each) => each[field]);
    return {
      ...group[group.length - 1],
      calls: total('calls'),
      failed: total('failed'),
      slow: total('slow'),
    };
  }

  /** The expired bucket, then those in the window (several to a bar if they are many), then the unseen. */
  const bars = $derived.by(() => {
    if (style === 'allTime') return buckets;
    const counted = buckets.slice(0, buckets.length - unseen);
    const ends = range(counted.length, 0, -perBar).reverse();
    const grouped = ends.map((end) => merged(counted.slice(Math.max(0, end - perBar), end)));
    return [expired, ...grouped, ...buckets.slice(counted.length)];
  });
  const outside = $derived(style === 'allTime' ? 0 : 1);
  const span = $derived(Math.min(width, 130 * bars.length));
  const columns = $derived(scaleBand(range(bars.length), [(width - span) / 2, (width + span) / 2]));
  const step = $derived(columns.step());
  const barWidth = $derived(Math.max(step * 0.76, step - 24));
  const windowWidth = $derived((bars.length - outside - unseen) * step);
  const windowMiddle = $derived((width + (outside - unseen) * step) / 2);

  // The lines around the bars fold away as the room shrinks.
  const hasFooter = $derived(height >= 130 && width >= 220);
  const hasSlots = $derived(style === 'sliding' && height >= 150 && step > 24);
  const hasArrow = $derived(hasSlots && height >= 175);
  const hasHeading = $derived(height >= 175);
  const linesBelow = $derived(1 + [hasFooter, hasSlots, hasArrow].filter(Boolean).length);
  const base = $derived(height - linesBelow * LINE - 6);
  const tallest = $derived(Math.max(10, base - (hasHeading ? 56 : 42)));

  const heightPerCall = $derived(tallest / fullBar(bars));
  const hasCounts = $derived(
    bars.every(({ failed, calls }) => fits(`${failed}/${calls}`, step - 3)),
  );
  const labelEvery = $derived(barsPerLabel(timeOf(newest), step));
  const slides = $derived(movesFreely() && perBar === 1 && style !== 'allTime');
  const slide = $derived(slides ? slideAt(t, endsAt, lengthMs, byHandAt) : 0);
  const showsReuse = $derived(style === 'sliding' && expired.start >= 0);

  const heading = $derived.by(() => {
    if (style === 'allTime') return '';
    const word = unseen ? words.snapshotOf : words.buckets;
    const grouping = perBar > 1 ? ` · ${words.perBar(formatDuration(perBar * lengthMs))}` : '';
    return word(buckets.length - unseen, formatDuration(lengthMs)) + grouping;
  });
  const footer = $derived.by(() => {
    if (style === 'sliding') return showsReuse ? words.reused(newest.slot) : '';
    if (style === 'allTime') return words.neverForgets;
    return (unseen ? words.nextSnapshot : words.resetsIn)(formatCountdown(endsAt - t));
  });

  function timeOf({ start }: BucketView): string {
    return `${formatNumber(start / 1000)} s`;
  }

  function middleOf(index: number): number {
    return (columns(index) ?? 0) + step / 2;
  }

  /** A result that lands after the tick belongs to a bucket that is not there yet. */
  function targetOf({ landsAt }: Flight): Point {
    const last = bars.length - 1;
    if (landsAt >= endsAt && style !== 'allTime') return { x: middleOf(last), y: base - 6 };
    return { x: middleOf(last) - slide * step, y: base - bars[last].calls * heightPerCall - 6 };
  }

  /** A bar pales as it slides out of the window, and darkens as it slides in. */
  function opacityOf(index: number): number {
    const at = (place: number): number =>
      place < outside || place >= bars.length - unseen ? UNCOUNTED_OPACITY : 1;
    return between(at(index), at(index - 1), slide);
  }
</script>

<Fitted {label} bind:width bind:height>
  <rect
    x={windowMiddle - windowWidth / 2}
    y="4"
    width={windowWidth}
    height={Math.max(0, base + 1)}
    rx="8"
    fill="var(--probe-soft)"
  />
  <text
    transform="translate({windowMiddle} 20) scale({unseen ? 1 : tickScale(ageMs)})"
    fill="var(--ink)"
    font-size="13"
    font-weight="650"
  >
    {words.sum(totals.failed, totals.calls)}
  </text>
  {#if hasHeading && fits(heading, windowWidth)}<text x={windowMiddle} y="35">{heading}</text>{/if}

  {#each bars as bar, index (index)}
    {const isExpired = $derived(index < outside)}
    {const status = $derived(isExpired ? words.expired : words.unseen)}
    {const time = $derived(timeOf(bar))}
    {#if bar.start >= 0}
      <!-- The expired bucket sinks away with its counts, and the oldest takes its place. -->
      <g
        transform={isExpired
          ? `translate(${middleOf(0)} ${slide * 24})`
          : `translate(${middleOf(index) - slide * step} 0)`}
        opacity={isExpired ? 1 - slide : 1}
      >
        <g opacity={opacityOf(index)}>
          <StackedBar counts={bar} x={-barWidth / 2} width={barWidth} {base} {heightPerCall} />
        </g>
        {#if hasCounts}
          <text y={base - bar.calls * heightPerCall - 5}>{bar.failed}/{bar.calls}</text>
        {/if}
        {#if (isExpired || index >= bars.length - unseen) && fits(status, step + 6)}
          <text y="20" opacity={1 - slide}>{status}</text>
        {/if}
        {#if (bars.length - 1 - index) % labelEvery === 0 && style !== 'allTime'}
          {const overhang = $derived(
            fits(time, step) ? 0 : Math.max(0, middleOf(index) + time.length * 3 - width),
          )}
          <text x={-overhang} y={base + LINE + 3}>{time}</text>
        {/if}
        {#if hasSlots}
          <text
            y={base + 2 * LINE + 2}
            fill={showsReuse && bar.slot === newest.slot ? 'var(--probe)' : undefined}
          >
            [{bar.slot}]
          </text>
        {/if}
      </g>
    {/if}
  {/each}

  {#each flights as flight, index (index)}
    <FlyingResult
      {flight}
      size={16}
      route={(share) => fallingOnto(targetOf(flight), BELOW_TOTAL, share)}
    />
  {/each}

  {#if showsReuse && hasArrow}
    {const y = $derived(base + 2 * LINE + 8)}
    <path
      d="M{middleOf(0)} {y}Q{width / 2} {y + 16} {middleOf(bars.length - 1)} {y}m-8 -2l8 2l-6.5 5"
      fill="none"
      stroke="var(--probe)"
      stroke-width="1.4"
    />
  {/if}
  {#if hasFooter && fits(footer, width + 40)}
    <text x={width / 2} y={height - 3} fill="var(--probe)">{footer}</text>
  {/if}
</Fitted>
