<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import type { LeapBucket, LeapView } from '../../breaker/windows/view';
  import { formatCountdown, formatNumber } from '../../i18n/format';
  import { windowText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import Fitted from '../Fitted.svelte';
  import { AT_REST_MS, eased, movesFreely } from '../motion';
  import type { Flight } from '../results';
  import { fallingOnto, fits, fullBar } from './bucket-poses';
  import FlyingResult from './FlyingResult.svelte';
  import type { Point } from './ring-geometry';
  import StackedBar from './StackedBar.svelte';

  interface Props {
    view: LeapView;
    t: number;
    label: string;
    flights: readonly Flight[];
    /** The slow-ratio strategy counts slow calls where the others count errors. */
    countsSlow: boolean;
  }
  let { view, t, label, flights, countsSlow }: Props = $props();

  const LEFT = 48;
  const LINE = 15;
  const CLEARING_SHOWN_MS = 1500;

  let width = $state(0);
  let height = $state(0);

  const words = $derived(tr(windowText));
  const { slots, lengthMs, currentSlot, cleared } = $derived(view);
  const elapsed = $derived((t % lengthMs) / lengthMs);

  const allRows = $derived<[string, (bucket: LeapBucket) => number][]>([
    [`${words.rows.start} s`, ({ start }) => start / 1000],
    [words.rows.calls, ({ calls }) => calls],
    countsSlow
      ? [words.rows.slow, ({ slow }) => slow]
      : [words.rows.failed, ({ failed }) => failed],
    [words.rows.time, ({ totalDurationMs, calls }) => Math.round(totalDurationMs / calls)],
  ]);

  // The formula and the lesser rows fold away as the room shrinks.
  const formula = $derived(`${words.rows.slot} = floor(${t} / ${lengthMs}) % ${slots.length} =`);
  const hasFormula = $derived(height >= 150 && width >= 220);
  const rows = $derived(height >= 180 ? allRows : allRows.slice(1, 3));
  const top = $derived(hasFormula ? 22 : 3);
  const bottom = $derived(height - LINE - 2);
  const base = $derived(bottom - (rows.length + 1) * LINE - 6);

  const span = $derived(Math.min(width - LEFT, 150 * slots.length));
  const left = $derived((width + LEFT - span) / 2);
  const columns = $derived(scaleBand<number>(slots.keys(), [left, left + span]));
  const step = $derived(columns.step());
  const barWidth = $derived(Math.min(70, step * 0.7));
  const tallest = $derived(Math.max(8, base - top - 18));
  const heightPerCall = $derived(tallest / fullBar(slots));
  const clearing = $derived(cleared && movesFreely() ? eased(t, cleared.at, AT_REST_MS) : 1);

  function middleOf(slot: number): number {
    return (columns(slot) ?? 0) + step / 2;
  }

  /** A slot that holds an older bucket is cleared as the result lands. */
  function targetOf({ landsAt }: Flight): Point {
    const period = Math.floor(landsAt / lengthMs);
    const slot = period % slots.length;
    const calls = slots[slot].start === period * lengthMs ? slots[slot].calls : 0;
    return { x: middleOf(slot), y: base - calls * heightPerCall - 6 };
  }

  const total = $derived.by(() => {
    const { calls, failed, slow } = view.totals;
    return countsSlow ? `${words.slow(slow)} / ${calls}` : words.sum(failed, calls);
  });
  const footer = $derived.by(() => {
    if (slots[currentSlot].stale) return words.staleNote;
    if (cleared && t - cleared.at < Math.min(CLEARING_SHOWN_MS, lengthMs * 0.6)) {
      return words.cleared(cleared.slot, cleared.was.calls);
    }
    return slots.length === 1 ? words.resetsIn(formatCountdown(lengthMs * (1 - elapsed))) : total;
  });
</script>

<Fitted {label} bind:width bind:height>
  {#if hasFormula}
    <text x={width / 2} y="14" fill="var(--ink)">
      {formula}
      <tspan fill="var(--probe)" font-weight="700">{currentSlot}</tspan>
    </text>
  {/if}

  <g text-anchor="start">
    <text y={base + LINE + 1}>{words.rows.slot}</text>
    {#each rows as [name], row (row)}
      <text y={base + (row + 2) * LINE + 1}>{name}</text>
    {/each}
  </g>

  {#each slots as bucket, slot (slot)}
    {const isCurrent = $derived(slot === currentSlot)}
    <g transform="translate({middleOf(slot)} 0)">
      <rect
        x={-step * 0.48}
        y={top}
        width={step * 0.96}
        height={Math.max(0, bottom - top)}
        rx="6"
        fill={isCurrent ? 'var(--probe-soft)' : 'none'}
        stroke={isCurrent ? 'var(--probe)' : 'var(--line)'}
      />
      {#if isCurrent}
        <rect
          x={-step * 0.42}
          y={top + 3}
          width={step * 0.84 * elapsed}
          height="3"
          fill="var(--probe)"
        />
      {/if}
      {#if cleared?.slot === slot && clearing < 1}
        <g transform="translate(0 {clearing * 30})" opacity={0.3 * (1 - clearing)}>
          <StackedBar
            counts={cleared.was}
            x={-barWidth / 2}
            width={barWidth}
            {base}
            heightPerCall={Math.min(heightPerCall, tallest / cleared.was.calls)}
          />
        </g>
      {/if}
      <g opacity={bucket.stale ? 0.3 : 1}>
        <StackedBar counts={bucket} x={-barWidth / 2} width={barWidth} {base} {heightPerCall} />
      </g>
      {#if bucket.stale && fits(words.stale, step)}
        <text y={top + 20} font-weight="650">{words.stale}</text>
      {/if}
      {#if isCurrent || fits(`[${slot}]`, step)}
        <text y={base + LINE + 1} fill={isCurrent ? 'var(--probe)' : undefined}>[{slot}]</text>
      {/if}
      {#each rows as [, valueOf], row (row)}
        {const value = $derived(bucket.calls === 0 ? '–' : formatNumber(valueOf(bucket)))}
        {#if fits(value, step)}
          <text
            y={base + (row + 2) * LINE + 1}
            fill={bucket.stale ? undefined : 'var(--ink)'}
            text-decoration={bucket.stale ? 'line-through' : undefined}
          >
            {value}
          </text>
        {/if}
      {/each}
    </g>
  {/each}

  {#each flights as flight, index (index)}
    <FlyingResult
      {flight}
      size={16}
      route={(share) => fallingOnto(targetOf(flight), top + 10, share)}
    />
  {/each}

  <text x={width / 2} y={height - 3} fill="var(--probe)">
    {fits(footer, width + 16) ? footer : total}
  </text>
</Fitted>
