<!-- The state machine where there is no room for its diagram. The wait drains from its pill. -->
<script lang="ts">
  import { formatCountdown } from '../i18n/format';
  import { tr } from '../i18n/language.svelte';
  import type { BreakerFrame } from '../sim/frame';
  import { STATE_COLOURS } from './kinds';
  import { statesOf, waitLeft } from './machine-states';
  import { machineText } from './machine-text';
  import { pictureText } from './text';

  interface Props {
    breaker: BreakerFrame;
    t: number;
    /** Runs down the page instead of across it. */
    upright?: boolean;
    /** Given where the lit pill is the page's "Breaker state". */
    live?: 'polite' | 'off';
  }
  let { breaker, t, upright = false, live }: Props = $props();

  const text = $derived(tr(pictureText));
  const states = $derived(statesOf(breaker));
  const place = $derived(states.indexOf(breaker.state));
  const wait = $derived(waitLeft(breaker, t));
</script>

<div class={['pills', { upright }]} role="group" aria-label={tr(machineText).title}>
  {#each place < 0 ? [] : states as state, index (state)}
    <span class="pill" style:--place={index + 1} aria-hidden="true">
      {index === place ? '' : state}
    </span>
  {/each}
  <span
    class="pill lit"
    style:--place={Math.max(0, place) + 1}
    style:--colour={STATE_COLOURS[breaker.state]}
  >
    <span role={live && 'status'} aria-label={live && text.breakerState} aria-live={live}>
      {breaker.state}
    </span>
    {#if place < 0}<span class="more">{tr(machineText).byOperator}</span>{/if}
    {#if wait}
      {const left = $derived(formatCountdown(wait.ms))}
      <span class="more countdown" style:width="{left.length - 1}ch">
        <span class="laid-out-alone">{left}</span>
      </span>
      <span class="wait" style:transform="scaleX({wait.share})"></span>
    {/if}
  </span>
</div>

<style>
  .pills {
    display: grid;
    min-height: 26px;
    grid-auto-columns: minmax(0, 1fr);
    gap: 14px;
    font-size: max(12px, 0.86rem);
    font-weight: 700;
  }

  .pill {
    position: relative;
    display: flex;
    grid-area: 1 / var(--place) / span 1 / span 1;
    align-items: center;
    justify-content: center;
    gap: 0 0.5em;
    min-height: 26px;
    border: 1px solid var(--line-strong);
    border-radius: 13px;
    color: var(--muted);
    white-space: nowrap;
  }

  .pill:not(.lit, :first-child)::before {
    position: absolute;
    top: calc(50% - 3px);
    left: -12px;
    width: 6px;
    height: 6px;
    border: solid var(--muted);
    border-width: 1.5px 1.5px 0 0;
    content: '';
    transform: rotate(45deg);
  }

  .lit {
    overflow: hidden;
    isolation: isolate;
    border: 0;
    background: var(--colour);
    color: var(--on-fill);
  }

  .more {
    font-variant-numeric: tabular-nums;
    font-weight: 400;
  }

  .countdown {
    position: relative;
    flex: none;
    height: 1.4em;
    line-height: 1.4;
    white-space: nowrap;
  }

  .wait {
    position: absolute;
    z-index: -1;
    inset: 0;
    background: var(--ink);
    opacity: 0.22;
    transform-origin: left;
  }

  .upright {
    align-content: center;
    gap: 20px;
    width: 7.8em;
  }

  .upright .pill {
    grid-area: var(--place) / 1;
    flex-wrap: wrap;
    min-height: 34px;
    text-align: center;
    white-space: normal;
  }

  .upright .pill:not(.lit, :first-child)::before {
    top: -16px;
    left: calc(50% - 3px);
    transform: rotate(135deg);
  }
</style>
