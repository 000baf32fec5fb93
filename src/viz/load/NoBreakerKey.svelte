<!-- Names the dashed line, and gives its present figure. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import DashedLine from './DashedLine.svelte';
  import { loadText } from './text';

  let { figure }: { figure: string } = $props();
</script>

<p class="note">
  <svg width="18" height="8" aria-hidden="true"><DashedLine path="M0 4h18" /></svg>
  {tr(loadText).noBreaker} <b>{figure}</b>
</p>

<style>
  p {
    flex: none;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  b {
    color: var(--ink);
  }
</style>
