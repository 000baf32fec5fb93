<!--
  An SVG in pixels that fills its room, so that its text keeps its size.
  With no height to fill, it takes `--drawing-height`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    width: number;
    height: number;
    children: Snippet;
  }
  let { label, width = $bindable(), height = $bindable(), children }: Props = $props();
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg
    class="laid-out-alone"
    {width}
    {height}
    viewBox="0 0 {width} {height}"
    role="img"
    aria-label={label}
  >
    {#if width > 0 && height > 0}{@render children()}{/if}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1 1 var(--drawing-height, 13.5rem);
    min-height: 0;
    contain: size layout;
  }

  svg {
    overflow: visible;
    fill: var(--muted);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    text-anchor: middle;
    user-select: none;
  }
</style>
