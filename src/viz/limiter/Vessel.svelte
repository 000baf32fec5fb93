<!-- A limiter's contents: permits in a tray, tokens in a bucket, or calls in a bucket with a hole. -->
<script lang="ts">
  import { movesFreely } from '../motion';
  import type { LimiterReading } from './reading';

  let { reading }: { reading: LimiterReading } = $props();

  const INSIDE = { left: 12, width: 96, bottom: 88, height: 60 };
  /** Above this, the contents are drawn as a level. */
  const MOST_CELLS = 40;
  const WALLS = {
    fixedWindow: 'M8 24H112V92H8Z',
    tokenBucket: 'M8 24V84q0 8 8 8H104q8 0 8-8V24M52 0v5h16v-5',
    leakyBucket: 'M8 24V84q0 8 8 8H51v6M69 98v-6H104q8 0 8-8V24',
  };

  const { held, size, progress } = $derived(reading);
  const { kind } = $derived(reading.config);
  const columns = $derived(size <= 15 ? Math.min(size, 5) : 8);
  const rows = $derived(Math.ceil(size / columns));
  const pitch = $derived(Math.min(INSIDE.width / columns, INSIDE.height / rows, 24));
  const level = $derived((INSIDE.height * held) / size);
  const travel = $derived(movesFreely() ? (progress ?? 0) : 0.5);

  function centreOf(cell: number): { cx: number; cy: number } {
    const fromMiddle = (cell % columns) - (columns - 1) / 2;
    return {
      cx: INSIDE.left + INSIDE.width / 2 + fromMiddle * pitch,
      cy: INSIDE.bottom - (Math.floor(cell / columns) + 0.5) * pitch,
    };
  }
</script>

<svg class={kind} viewBox="0 0 120 116" aria-hidden="true">
  <path class="wall" d={WALLS[kind]} />
  {#if size <= MOST_CELLS}
    {#each { length: size }, cell (cell)}
      {const { cx, cy } = $derived(centreOf(cell))}
      <circle class={cell < held ? 'held' : 'vacant'} {cx} {cy} r={pitch * 0.4} />
    {/each}
  {:else}
    <rect
      class="level"
      x={INSIDE.left}
      y={INSIDE.bottom - level}
      width={INSIDE.width}
      height={level}
      rx="4"
    />
  {/if}

  {#if kind === 'fixedWindow'}
    <rect class="vacant" x="8" y="100" width="104" height="6" rx="3" />
    <rect class="level" x="8" y="100" width={104 * (progress ?? 0)} height="6" rx="3" />
  {:else if progress !== null}
    <circle class="held" cx="60" cy={(kind === 'tokenBucket' ? 10 : 96) + 14 * travel} r="5" />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .wall {
    fill: none;
    stroke: var(--muted);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .vacant {
    fill: var(--well);
  }

  .held,
  .level {
    fill: var(--series-0);
  }

  /* A call whose result is not known yet is a hollow circle, here as on the wires. */
  .leakyBucket .held {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 1.6;
  }

  .leakyBucket .level {
    fill: var(--line-strong);
  }
</style>
