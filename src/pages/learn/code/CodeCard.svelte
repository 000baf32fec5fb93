<!-- A card whose listing takes the height that is left, and scrolls within it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="card">{@render children()}</div>

<style>
  .card {
    --listing-height: 7rem;
    display: flex;
    flex: 1.6 1 32rem;
    flex-direction: column;
    gap: 0.5rem;
    padding-inline: 0.6rem;
  }

  @media (--phone) {
    .card {
      --listing-height: max(7rem, 100vh - 42rem);
      flex-basis: auto;
      gap: 0.2rem;
      min-width: 100%;
      padding: 0.25rem 0.35rem;
    }
  }
</style>
