<!-- The wait draining, the permits going off with their probes, and the surplus turned away. -->
<script lang="ts">
  import { scalePoint } from 'd3-scale';
  import type { Snippet } from 'svelte';
  import { tr } from '../../i18n/language.svelte';
  import type { BreakerFrame, Frame } from '../../sim/frame';
  import MarkShape from '../MarkShape.svelte';
  import { between, movesFreely } from '../motion';
  import { gateText } from './text';
  import { waitLeft } from './permit-count';
  import { fadingResults, hasSurplus, permitsPose } from './permit-poses';

  interface Props {
    frame: Frame;
    breaker: BreakerFrame;
    width: number;
    /** The width and height of a permit. */
    size: number;
    socketX: (socket: number) => number;
    emptySocket: Snippet<[socket: number]>;
  }
  let { frame, breaker, width, size, socketX, emptySocket }: Props = $props();

  const SURPLUS_WORDS_PX = 105;

  const { sockets, carried } = $derived(permitsPose(frame, breaker, movesFreely()));
  const fading = $derived(fadingResults(frame, breaker));
  const wait = $derived(waitLeft(frame.t, breaker));

  const start = $derived(socketX(sockets.length - 1) + size / 2 + 6);
  const lastBerth = $derived(width - size / 2);
  const firstBerth = $derived(lastBerth - Math.min(size * (sockets.length - 1), width * 0.2));
  const berths = $derived(scalePoint<number>(sockets.keys(), [lastBerth, firstBerth]));
</script>

{#if wait !== null}
  {const track = $derived(Math.max(0, width - start))}
  <rect x={start} y="-3" width={track} height="6" rx="3" fill="var(--well)" />
  <rect x={start} y="-3" width={track * wait} height="6" rx="3" fill="var(--failure)" />
{:else if hasSurplus(frame, breaker)}
  <path d="M{start} {-size / 2}v{size}" stroke="var(--ink)" stroke-width="3" />
  <MarkShape kind="rejected" x={start + 13} size={17} />
  {#if firstBerth - start > SURPLUS_WORDS_PX}
    <text x={start + 26} y="4">{tr(gateText).surplus}</text>
  {/if}
{:else if breaker.state === 'HALF_OPEN'}
  <path d="M{start} 0H{width}" stroke="var(--line-strong)" stroke-dasharray="3 2" />
{/if}

{#each sockets as kind, socket (socket)}
  {#if kind}
    <MarkShape {kind} x={socketX(socket)} {size} />
  {:else}
    {@render emptySocket(socket)}
  {/if}
{/each}
{#each fading.kinds as kind, socket (socket)}
  <MarkShape {kind} x={socketX(socket)} {size} opacity={movesFreely() ? fading.opacity : 1} />
{/each}
{#each carried as { kind, socket, berth, away }, index (index)}
  {const x = $derived(between(socketX(socket), berths(berth) ?? lastBerth, away))}
  <!-- Out by the upper side and home by the lower, like the wires. -->
  {const y = $derived((kind === 'probe' ? -1 : 1) * size * away * (1 - away))}
  {#if away < 1}<circle cx={x} cy={y} r={size * 0.48} fill="var(--card)" />{/if}
  <MarkShape {kind} {x} {y} {size} />
{/each}
