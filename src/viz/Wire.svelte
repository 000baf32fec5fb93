<!-- An arrow to a service, with calls going out above it and their results coming back below. -->
<script lang="ts">
  import type { Frame } from '../sim/frame';
  import MarkShape from './MarkShape.svelte';
  import { between, movesFreely } from './motion';
  import { wirePoses } from './wire-poses';

  let { frame, dependency }: { frame: Frame; dependency: number } = $props();

  const MARK_PX = 13;
  const MIDDLE = MARK_PX + 1;

  let width = $state(0);

  const hasRoom = $derived(width > 3 * MARK_PX);
  const poses = $derived(hasRoom && movesFreely() ? wirePoses(frame, dependency) : []);
</script>

<div style:height="{2 * MIDDLE}px" bind:clientWidth={width}>
  <svg {width} height={2 * MIDDLE} aria-hidden="true">
    <path class="arrow" d="M1 {MIDDLE}H{width - 2}m-5-4l5 4l-5 4" />
    {#each poses as { kind, share, isBack }, index (index)}
      {const x = $derived(between(MARK_PX / 2, width - MARK_PX, share))}
      {const y = $derived(MIDDLE + (isBack ? MIDDLE : -MIDDLE) / 2)}
      <g data-call={kind} transform="translate({x} {y}) scale({MARK_PX / 20})">
        <MarkShape {kind} />
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    contain: strict;
  }

  svg {
    display: block;
  }

  .arrow {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 2;
  }
</style>
