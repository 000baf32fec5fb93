<!-- The shop and its threads, each in the colour of the service that it is waiting for. -->
<script lang="ts">
  import { tr } from '../../../i18n/language.svelte';
  import type { Frame, PoolFrame } from '../../../sim/frame';
  import MarkShape from '../../../viz/MarkShape.svelte';
  import { movesFreely, progress } from '../../../viz/motion';
  import { shopText } from './text';

  interface Props {
    frame: Frame;
    width: number;
    height: number;
  }
  let { frame, width, height }: Props = $props();

  const ROWS = 4;
  const PADDING = 9;
  const TEXT_HEIGHT = 24;
  const LEAVING_MS = 700;

  const words = $derived(tr(shopText));
  const { threads, t } = $derived(frame);
  const turnedAway = $derived(
    frame.recent.flatMap((entry) =>
      entry.kind === 'shed' && t - entry.t < LEAVING_MS ? entry : [],
    ),
  );
  const isFull = $derived(turnedAway.length > 0);

  function cellOf({ owners }: PoolFrame, thread: number): Record<string, number> {
    const columns = owners.length / ROWS;
    const across = (width - 2 * PADDING) / columns;
    const down = (height - 2 * TEXT_HEIGHT) / ROWS;
    return {
      x: PADDING + (thread % columns) * across + 1,
      y: TEXT_HEIGHT + Math.floor(thread / columns) * down + 1,
      width: across - 2,
      height: down - 2,
    };
  }
</script>

{#each turnedAway as { t: at, call } (call.number)}
  {const gone = $derived(movesFreely() ? progress(t, at, LEAVING_MS) : 0.5)}
  <MarkShape
    kind="rejected"
    x={-6 - 9 * gone}
    y={(height * (1 + ((call.number * 3) % 7))) / 8}
    size={13}
    opacity={1 - gone ** 3}
  />
{/each}

<rect
  {width}
  {height}
  rx="9"
  fill={isFull ? 'var(--failure-soft)' : 'var(--card)'}
  stroke={isFull ? 'var(--failure)' : 'var(--line-strong)'}
/>
<text x={width / 2} y={threads ? 17 : height / 2 + 4} font-weight="700" fill="var(--ink)">
  {words.shop}
</text>
{#if threads}
  {#each threads.owners as owner, thread (thread)}
    {const cell = $derived(cellOf(threads, thread))}
    <rect
      x={cell.x}
      y={cell.y}
      width={cell.width}
      height={cell.height}
      rx="3"
      fill={owner < 0 ? 'var(--line)' : `var(--series-${owner})`}
    />
  {/each}
  <text x={width / 2} y={height - 8} fill={isFull ? 'var(--failure)' : undefined}>
    {words.threads(threads.busy, threads.owners.length)}
  </text>
{/if}
