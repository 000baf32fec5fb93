<!-- The permits' row. What moves in it loads once the breaker has first changed state. -->
<script lang="ts">
  import { formatCountdown } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import type { BreakerFrame, Frame } from '../../sim/frame';
  import { GLYPHS } from '../kinds';
  import { gateText } from './text';
  import GateRow from './GateRow.svelte';
  import { countPermits, MOST_SOCKETS, waitLeft } from './permit-count';

  let { frame, breaker }: { frame: Frame; breaker: BreakerFrame } = $props();

  let width = $state(0);
  let height = $state(0);

  const words = $derived(tr(gateText));
  const { probes } = $derived(breaker);
  const isProbing = $derived(breaker.state === 'HALF_OPEN');
  const { back, out, left } = $derived(countPermits(breaker));
  const wait = $derived(waitLeft(frame.t, breaker));

  const count = $derived(Math.min(back + out + left, MOST_SOCKETS));
  const pitch = $derived(Math.min((width * 0.6) / count, height + 3));
  const size = $derived(pitch * 0.9);
  const socketX = (socket: number): number => socket * pitch + size / 2;

  const question = $derived.by(() => {
    if (!probes) return words.trial;
    return probes.permits === 1 ? words.oneProbe : words.permits;
  });
  const answers = $derived.by(() => {
    if (isProbing) return [words.tally(back, out, left), words.brief.left(left)];
    if (wait === 0) return [words.waitOver, words.waitOver];
    if (wait !== null) {
      const remaining = formatCountdown(breaker.until - frame.t);
      return [words.wait(remaining), remaining];
    }
    if (!probes) return [words.perSleep, ''];
    const many = probes.permits > MOST_SOCKETS ? String(probes.permits) : '';
    return [(many && `${many}, `) + words.usedInHalfOpen, many];
  });
</script>

{#snippet emptySocket(socket: number)}
  <path
    class="empty"
    d={GLYPHS.probe.body}
    transform="translate({socketX(socket)} 0) scale({size / 22})"
  />
{/snippet}

{#snippet emptySockets()}
  {#each { length: count } as _, socket (socket)}{@render emptySocket(socket)}{/each}
{/snippet}

<GateRow
  {question}
  answer={answers[0]}
  brief={[question, answers[1]]}
  colour={isProbing ? 'var(--probe)' : undefined}
>
  <div bind:clientWidth={width} bind:clientHeight={height}>
    <svg class="laid-out-alone" {width} {height} viewBox="0 0 {width} {height}" aria-hidden="true">
      <g transform="translate(0 {height / 2})">
        {#if breaker.lastMove}
          {#await import('./PermitLane.svelte')}
            {@render emptySockets()}
          {:then { default: PermitLane }}
            <PermitLane {frame} {breaker} {width} {size} {socketX} {emptySocket} />
          {:catch}
            {@render emptySockets()}
          {/await}
        {:else}
          {@render emptySockets()}
        {/if}
      </g>
    </svg>
  </div>
</GateRow>

<style>
  div {
    position: relative;
    height: calc(var(--bar) * 2);
    contain: size layout;
  }

  svg {
    overflow: visible;
    fill: var(--muted);
    font-size: 12px;
  }

  .empty {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 3 2;
    stroke-width: 1.4;
  }
</style>
