<!-- The part of the breaker that a figure is about. -->
<script lang="ts">
  import type { Frame } from '../../../sim/frame';
  import Gate from '../../../viz/gate/Gate.svelte';
  import StateDiagram from '../../../viz/StateDiagram.svelte';
  import WindowPicture from '../../../viz/WindowPicture.svelte';
  import type { Figure } from '../figures/figure';

  let { kind, frame }: { kind: Figure['picture']; frame: Frame } = $props();

  const breaker = $derived(frame.breakers[0]);
  /** The story leaves slow calls to their lesson, so its gate has the failure rate alone. */
  const gated = $derived.by(() => {
    const simpler = { ...breaker, readings: breaker.readings.slice(0, 1) };
    return { frame: { ...frame, breakers: [simpler] }, breaker: simpler };
  });
</script>

{#if kind === 'states'}
  <StateDiagram {breaker} t={frame.t} />
{:else if kind === 'window'}
  <WindowPicture {frame} {breaker} />
{:else}
  <Gate {...gated} showsPermits={kind === 'gateAndPermits'} />
{/if}
