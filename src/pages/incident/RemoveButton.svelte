<script lang="ts">
  import { singleClick } from '../controls/repeat-clicks';

  let { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button class="button quiet" aria-label={label} title={label} onclick={singleClick(onclick)}>
  <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M5 5l10 10M15 5L5 15" /></svg>
</button>

<style>
  .button {
    flex: none;
    width: 2.3rem;
    min-height: 2.3rem;
    padding: 0;
  }

  svg {
    width: 16px;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2;
  }
</style>
