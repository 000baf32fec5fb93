<!-- An SVG of 320 by 230 units that fills its room. `--drawing-height` is the least it takes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Units at each side that the picture leaves empty, and that may be cut off. */
    margin?: number;
    children: Snippet;
  }
  let { label, margin = 0, children }: Props = $props();

  let width = $state(0);
  let height = $state(0);
</script>

<!-- At 100% it would be resized in each pass of the flex layout, and reshape all its text. -->
<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg {width} {height} viewBox="{margin} 0 {320 - 2 * margin} 230" role="img" aria-label={label}>
    {@render children()}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: auto;
    min-height: var(--drawing-height, 13.5rem);
    contain: size layout;
  }

  svg {
    position: absolute;
    overflow: visible;
    fill: var(--muted);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-anchor: middle;
    user-select: none;
  }
</style>
